//! A key for each query, under its C name. The compiler knows the type of its reply.
//!
//! ```no_run
//! # use opencl_ffi::*;
//! # fn example(device: cl_device_id, mem: cl_mem) -> Result<(), InfoError> {
//! // SAFETY: both handles are valid.
//! unsafe {
//!     let name: String = info::CL_DEVICE_NAME.get(device)?;
//!     let bytes: cl_ulong = info::CL_DEVICE_LOCAL_MEM_SIZE.get(device)?;
//!     let context: cl_context = info::CL_MEM_CONTEXT.get(mem)?;
//! }
//! # Ok(()) }
//! ```
//!
//! Write `info::` before a key: at the crate root, the same name is the plain number. The
//! [manual](crate::manual::queries) lists the types, and what is done about drivers' wrong replies.
//!
//! # What does not compile
//!
//! Another type for the reply:
//!
//! ```compile_fail,E0308
//! # use opencl_ffi::*;
//! # fn example(device: cl_device_id) -> Result<(), InfoError> {
//! // error: expected `usize`, found `u64`
//! let bytes: usize = unsafe { info::CL_DEVICE_LOCAL_MEM_SIZE.get(device) }?;
//! # Ok(()) }
//! ```
//!
//! Another kind of handle for the reply:
//!
//! ```compile_fail,E0308
//! # use opencl_ffi::*;
//! # fn example(mem: cl_mem) -> Result<(), InfoError> {
//! // error: expected `*mut _cl_command_queue`, found `*mut _cl_context`
//! let queue: cl_command_queue = unsafe { info::CL_MEM_CONTEXT.get(mem) }?;
//! # Ok(()) }
//! ```
//!
//! Another kind of object to ask:
//!
//! ```compile_fail,E0308
//! # use opencl_ffi::*;
//! # fn example(mem: cl_mem) -> Result<(), InfoError> {
//! // error: expected `*mut _cl_device_id`, found `*mut _cl_mem`
//! let name: String = unsafe { info::CL_DEVICE_NAME.get(mem) }?;
//! # Ok(()) }
//! ```
//!
//! A key of your own whose type does not implement [`Value`]:
//!
//! ```compile_fail,E0277
//! # use opencl_ffi::*;
//! # fn example(device: cl_device_id) -> Result<(), InfoError> {
//! // error: a query cannot give a `char`
//! let letter = unsafe { info::Query::<DeviceInfo, char>::new(0x4FF0).get(device) }?;
//! # Ok(()) }
//! ```

pub use super::value::Value;
pub use crate::enums::key::Query;
#[cfg(feature = "beta")]
pub use crate::enums::queries::beta::keys::*;
pub use crate::enums::queries::device::keys::*;
pub use crate::enums::queries::extension::keys::*;
pub use crate::enums::queries::object::keys::*;
#[doc(inline)]
pub use qcom::{CL_IMAGE_ROW_ALIGNMENT_QCOM, CL_IMAGE_SLICE_ALIGNMENT_QCOM};

/// The keys of `clGetDeviceImageInfoQCOM`. Outside this module, `CL_IMAGE_ROW_PITCH` and
/// `CL_IMAGE_SLICE_PITCH` are the keys of `clGetImageInfo`, which give a `size_t`.
pub mod qcom {
    pub use crate::enums::queries::qcom::keys::*;
}
