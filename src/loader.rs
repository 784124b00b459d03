//! Chooses where the `dynamic` functions' calls go: to the OpenCL library, or to a test's own table.
//!
//! The first call of any function loads the library, so [`load`] is optional. Without one,
//! `clGetPlatformIDs` gives `CL_PLATFORM_NOT_FOUND_KHR` and a count of 0. Any other missing function
//! gives `CL_INVALID_OPERATION`, or null with that in `errcode_ret`. A query's error says that no library is loaded.
//!
//! A process has one library or table, and a library is never unloaded. After a failed load, OpenCL calls
//! do not search again until `OPENCL_DYLIB_PATH` changes. [`load`] and [`load_from`] always try again.

pub use crate::calls::loader::error::{Attempt, LoadError};
pub use crate::calls::loader::{address, has, install, load, load_from, path, system_table};
pub use crate::diagnosis::{Diagnosis, diagnose};
