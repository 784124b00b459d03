//! A table of functions for each extension. [The manual](crate::manual::extensions) has an example.
//!
//! # What `load` checks
//!
//! A loader may give an address for a function that the driver lacks, and calling it can crash. So:
//!
//! - **The extension must be advertised,** by the device or its platform, or by the platform or one of its devices.
//!   A vendor's name for it counts, such as `cl_APPLE_gl_sharing` or `cl_intel_subgroups`. [`LoaderInfo`] and
//!   [`IntelFpgaHostPipe`] are also there if their function is.
//! - **Its version must have this crate's signatures.** A version from before a change of signatures is refused. So is
//!   any later version than the headers' 0.x, and a later major version. The error names both versions.
//!   Intel's drivers report 1.0.0 for experimental extensions, whatever revision they have, and `load` accepts that.
//!
//! On OpenCL 1.0 and 1.1, the loader picks the driver by a function's suffix. A function counts as missing there if
//! its name ends in another platform's `CL_PLATFORM_ICD_SUFFIX_KHR`.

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
