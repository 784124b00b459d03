//! Raw bindings to all of OpenCL 1.0 to 3.1 and its extensions, for `-sys` crates and low-level GPU
//! code. Building needs no SDK. Running needs an OpenCL driver.
//!
//! ```no_run
//! use opencl_ffi::*;
//!
//! # #[cfg(all(feature = "std", any(feature = "dynamic", feature = "link")))]
//! for platform in platform_ids().unwrap_or_default() {
//!     // SAFETY: the loader listed the platform. If its driver is broken, skip it.
//!     for device in unsafe { device_ids(platform, CL_DEVICE_TYPE_ALL) }.unwrap_or_default() {
//!         // SAFETY: the driver listed the device. It may be broken too.
//!         if let Ok(name) = unsafe { info::CL_DEVICE_NAME.get(device) } {
//!             println!("{name}");
//!         }
//!     }
//! }
//! ```
//!
//! `examples/saxpy.rs` goes on from there to run a kernel. `examples/image.rs` has an image and a callback.
//!
//! # The C names
//!
//! Every C name is at the crate root, so `use opencl_ffi::*` is the only import that a program needs.
//! To browse them, open these modules:
//!
//! | Module | Holds | For example |
//! | --- | --- | --- |
//! | [`dynamic`] | the core functions | [`clCreateBuffer`] |
//! | [`ext`] | a table of functions for each extension | [`ext::KhrGlSharing`] |
//! | [`c_api::types`] | numbers, handles, structs and vectors | [`cl_mem_flags`], [`cl_image_desc`] |
//! | [`c_api::constants`] | constants and status codes | [`CL_MEM_READ_WRITE`] |
//! | [`c_api::function_types`] | pointers to functions, and the dispatch table | [`clFinish_fn`] |
//! | [`c_api::half`] | conversions of 16-bit floats | [`cl_half_from_float`] |
//! | [`c_api::version`] | the version macros | [`CL_MAKE_VERSION`] |
//! | [`c_api::added`] | what this machine's headers add | |
//!
//! # Common tasks
//!
//! | To | Use |
//! | --- | --- |
//! | list platforms and devices | [`platform_ids`], [`device_ids`] |
//! | learn what a driver can do | [`opencl_version`], [`has_extension`] |
//! | ask a `clGet*Info` query | its key in [`info`], which knows the reply's type |
//! | choose the query at run time | an enum such as [`DeviceInfo`], which gives an [`InfoType`] |
//! | turn a status into a `Result` | [`ClError::check`], [`ClError::catch`] |
//! | pass arguments, properties and events | [`set_kernel_arg`], [`properties!`], [`wait_list`] |
//! | print a bitfield or a version | [`flags`], [`DottedVersion`] |
//! | give a handle to another thread | [`SendHandle`] |
//! | tell a user why there is no device | [`loader::diagnose`] |
//! | test without a driver, or make a call fail | [`loader::install`] |
//! | write a layer or a driver | [`export_layer!`], [`export_driver!`], [`answer`] |
//!
//! # Read on
//!
//! By default the OpenCL library is loaded on the first call. [Building](manual::building) has the features that
//! change that, and the [`manual`] the other topics. Read [its page on calling](manual::calling) first.

// The guide links to items that need the feature `dynamic`.
#![cfg_attr(not(feature = "dynamic"), allow(rustdoc::broken_intra_doc_links))]
#![cfg_attr(docsrs, feature(doc_cfg))]
// `build.rs` sets `queries` from the features. Users know only those, so three labels below name them in its place.
#![cfg_attr(docsrs, doc(auto_cfg(hide(queries))))]
#![cfg_attr(not(feature = "std"), no_std)]
#![allow(non_camel_case_types, non_snake_case, non_upper_case_globals)]
#![allow(clippy::too_many_arguments, reason = "the signatures are OpenCL's")]
#![allow(
    hidden_glob_reexports,
    reason = "an added type may have a private module's name"
)]
#![warn(missing_docs)]

// Each folder uses only those before it.
#[macro_use]
pub mod c_api;

mod enums;

mod calls;

#[cfg(queries)]
#[cfg_attr(
    docsrs,
    doc(cfg(all(feature = "std", any(feature = "dynamic", feature = "link"))))
)]
mod query;

#[cfg(queries)]
#[cfg_attr(
    docsrs,
    doc(cfg(all(feature = "std", any(feature = "dynamic", feature = "link"))))
)]
pub mod ext;

mod icd;

#[cfg(feature = "dynamic")]
mod diagnosis;

#[cfg(feature = "dynamic")]
pub mod loader;

#[cfg(doc)]
pub mod manual;

// `no_inline` keeps some two thousand C names off the front page.
#[doc(no_inline)]
#[allow(unused_imports, reason = "the headers may add nothing")]
pub use c_api::added::*;
#[doc(no_inline)]
pub use c_api::{constants::*, function_types::*, types::*};
#[cfg(feature = "dynamic")]
#[doc(no_inline)]
pub use dynamic::*;
#[cfg(all(feature = "link", not(feature = "dynamic")))]
#[doc(no_inline)]
pub use linked::*;

// The crate's own names are listed one by one, since that lets them win over an added name.
#[doc(no_inline)]
pub use c_api::{
    half::{cl_half_from_double, cl_half_from_float, cl_half_to_float},
    version::{
        CL_MAKE_VERSION, CL_MAKE_VERSION_KHR, CL_VERSION_MAJOR, CL_VERSION_MAJOR_KHR,
        CL_VERSION_MINOR, CL_VERSION_MINOR_KHR, CL_VERSION_PATCH, CL_VERSION_PATCH_KHR,
        DottedVersion,
    },
};
pub use c_api::{send_handle::SendHandle, status::ClError, wait_list::wait_list};
#[cfg(feature = "dynamic")]
pub use calls::dynamic;
#[cfg(any(feature = "dynamic", feature = "link"))]
pub use calls::kernel_arg::set_kernel_arg;
#[cfg(feature = "link")]
pub use calls::linked;
#[cfg(feature = "std")]
pub use enums::info_type::{self, InfoType};
#[cfg(feature = "beta")]
pub use enums::{
    extension_values::CommandBufferStateKhr,
    queries::beta::{CommandBufferInfoKhr, MutableCommandInfoKhr, SvmPointerInfoKhr},
};
pub use enums::{
    extension_values::{
        AcceleratorTypeIntel, Dx9MediaAdapterTypeKhr, ExternalMemoryHandleTypeKhr,
        ExternalSemaphoreHandleTypeKhr, GlObjectType, KernelAttributeNv, KernelExecInfoArm,
        LayerInfo, SemaphoreTypeKhr, UnifiedSharedMemoryTypeIntel,
    },
    flags,
    queries::device::{DeviceInfo, PlatformInfo},
    queries::extension::{
        AcceleratorInfoIntel, GlContextInfo, GlPlatformInfo, GlTextureInfo, IcdlInfo,
        ImageRequirementsInfoExt, MemInfoIntel, SemaphoreInfoKhr,
    },
    queries::object::{
        CommandQueueInfo, ContextInfo, EventInfo, ImageInfo, KernelArgInfo, KernelInfo,
        KernelSubGroupInfo, KernelWorkGroupInfo, MemInfo, PipeInfo, ProfilingInfo,
        ProgramBuildInfo, ProgramInfo, SamplerInfo,
    },
    queries::qcom::ImagePitchInfoQcom,
    reply::ReplyType,
    values::{
        AddressingMode, BufferCreateType, BuildStatus, ChannelOrder, ChannelType,
        CommandExecutionStatus, CommandType, ContextProperties, DeviceLocalMemType,
        DeviceMemCacheType, DevicePartitionProperty, FilterMode, KernelArgAccessQualifier,
        KernelArgAddressQualifier, KernelExecInfo, MemObjectType, ProgramBinaryType,
    },
};
pub use icd::answer;
#[cfg(queries)]
#[cfg_attr(
    docsrs,
    doc(cfg(all(feature = "std", any(feature = "dynamic", feature = "link"))))
)]
pub use query::{
    error::{InfoError, InfoErrorKind, MAX_REPLY_SIZE},
    identify::{has_extension, opencl_version, pci_address},
    info,
    lists::{device_ids, platform_ids, supported_image_formats},
};

/// What the exported macros expand to. It may change in any release.
#[doc(hidden)]
pub mod macro_support {
    pub use crate::c_api::list_keys::{Entry, refuse_unended_lists};
    pub use crate::c_api::properties::{PropertyType, never, refuse_float};
    pub use crate::icd::driver::function_address;
    pub use crate::icd::layer::{Layer, layer_info};
}

/// Whether this build generated from the machine's headers. If not, the bindings are the snapshot's.
pub const GENERATED_AT_BUILD: bool = cfg!(generated);
