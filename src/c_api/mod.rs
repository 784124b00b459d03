//! The types and constants of the C API, sorted for browsing. All of them are at the crate root too.
//!
//! They need no feature and no OpenCL library.

#[macro_use]
mod define;
#[macro_use]
mod entries;
#[macro_use]
mod vector;

pub mod added;
pub mod constants;
pub mod function_types;
pub mod half;
pub(crate) mod list_keys;
mod names;
pub(crate) mod properties;
pub(crate) mod send_handle;
pub(crate) mod status;
pub mod types;
pub mod version;
pub(crate) mod wait_list;
