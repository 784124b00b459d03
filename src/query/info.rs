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

use crate::c_api::constants::{CL_LUID_SIZE, CL_UUID_SIZE};
use crate::c_api::status::ClError;
use crate::c_api::types::*;
use crate::enums::{extension_values::*, queries::*, values::*};
use core::ffi::c_void;
use core::fmt;
use core::marker::PhantomData;

/// A query whose reply is a `T`. `E` is the enum of its kind, such as [`DeviceInfo`], and decides
/// which arguments `get` takes.
pub struct Query<E, T> {
    pub(crate) number: cl_uint,
    /// The C name, for errors. Looking it up in `E` would put all of `E`'s names into the program.
    pub(crate) name: Option<&'static str>,
    types: PhantomData<fn() -> (E, T)>,
}

impl<E, T> Query<E, T> {
    /// A key for a query that this crate lacks. `T` can be any [`Value`].
    ///
    /// ```
    /// use opencl_ffi::{DeviceInfo, cl_uint, info};
    ///
    /// const TEMPERATURE: info::Query<DeviceInfo, cl_uint> = info::Query::new(0x4FF0);
    /// ```
    ///
    /// `get` fails if the reply's size does not fit `T`. It cannot notice another type of the same size.
    pub const fn new(number: cl_uint) -> Self {
        Self {
            number,
            name: None,
            types: PhantomData,
        }
    }

    const fn named(number: cl_uint, name: &'static str) -> Self {
        Self {
            number,
            name: Some(name),
            types: PhantomData,
        }
    }

    /// The query's number, which C calls `param_name`.
    pub const fn as_raw(self) -> cl_uint {
        self.number
    }
}

// Written out, because deriving would ask the same of `T`.
impl<E, T> Copy for Query<E, T> {}

impl<E, T> Clone for Query<E, T> {
    fn clone(&self) -> Self {
        *self
    }
}

/// The C name, or the number of a key from [`Query::new`].
impl<E, T> fmt::Debug for Query<E, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name {
            Some(name) => f.pad(name),
            None => write!(f, "{:#06X}", self.number),
        }
    }
}

macro_rules! queries {
    (
        $(#[$doc:meta])*
        $name:ident: $raw:ident {
            $($(#[cfg $cfg:tt])? $variant:ident = $constant:ident $(as $cast:ident)? => $type:ty,)*
        }
        $(aliases { $($aliases:tt)* })?
    ) => {
        $(
            $(#[cfg $cfg])?
            #[doc = concat!("The typed key of [`", stringify!($name), "::", stringify!($variant), "`].")]
            pub const $constant: Query<$name, $type> = Query::named(crate::c_api::constants::$constant as cl_uint, stringify!($constant));
        )*
        $(queries! { $name: $raw { $($aliases)* } })?
    };
}

include!("../enums/queries/device.rs");
include!("../enums/queries/extension.rs");
include!("../enums/queries/object.rs");

/// The keys of `clGetDeviceImageInfoQCOM`. Outside this module, `CL_IMAGE_ROW_PITCH` and
/// `CL_IMAGE_SLICE_PITCH` are the keys of `clGetImageInfo`, which give a `size_t`.
pub mod qcom {
    use super::*;
    include!("../enums/queries/qcom.rs");
}
#[doc(inline)]
pub use qcom::{CL_IMAGE_ROW_ALIGNMENT_QCOM, CL_IMAGE_SLICE_ALIGNMENT_QCOM};

// In a module, so that rustdoc shows which feature they need.
#[cfg(feature = "beta")]
mod beta {
    use super::*;
    include!("../enums/queries/beta.rs");
}
#[cfg(feature = "beta")]
pub use beta::*;
