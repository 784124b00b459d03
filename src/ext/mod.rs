//! A table of functions for each extension. [The manual](crate::manual::extensions) has an example.
//!
//! # What `load` checks
//!
//! A loader may give an address for a function that the driver lacks, and calling it can crash. So:
//!
//! - **The extension must be advertised,** by the device or its platform, or by the platform or one of its devices.
//!   A vendor's name for it counts, such as `cl_APPLE_gl_sharing` or `cl_intel_subgroups`. [`LoaderInfo`] and
//!   [`IntelFpgaHostPipe`] are also there if their function is.
//! - **Its version must not be newer than this crate's signatures.** That rules out any later version than the headers'
//!   0.x, and a later major version. Intel's drivers report 1.0.0 for experimental extensions, whatever revision they
//!   have, and `load` accepts that. It also accepts PoCL's 2.1.0 for `cl_khr_il_program`.
//! - **An extension that has changed its signatures needs at least the version in this table.** It is also refused where
//!   the driver reports no version, as is usual before OpenCL 3.0.
//!
//! | Extension | Lowest version |
//! | --- | --- |
//! | `cl_khr_command_buffer` | 0.9.5 |
//! | `cl_khr_command_buffer_mutable_dispatch` | 0.9.2 |
//! | `cl_ext_buffer_device_address` | 1.0.2 |
//!
//! The error names the driver's version, and the one that this crate needs.
//!
//! # Where the functions come from
//!
//! Their addresses come from `clGetExtensionFunctionAddressForPlatform`. If that gives null for a function of
//! `cl_khr_gl_sharing` or of Apple's extensions, the OpenCL library's own export is taken.
//!
//! [`LoaderInfo`] and platforms of OpenCL 1.0 and 1.1 ask `clGetExtensionFunctionAddress` instead. The loader then picks
//! the driver by a function's suffix. So a function counts as missing on such a platform if its name ends in another
//! platform's `CL_PLATFORM_ICD_SUFFIX_KHR`. Intel's FPGA runtime reports 1.0, but is asked as a newer platform is.

mod check;
mod define;
mod error;
mod queries;
mod resolve;
mod rules;
mod tables;

pub use crate::query::identify::Source;
pub use error::{ExtensionError, ExtensionErrorKind};
pub use tables::*;
