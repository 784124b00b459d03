//! OpenCL's constants. Each has the type that it is passed as.
//!
//! To see the constants of one kind together, open their type, such as [`cl_mem_flags`] or
//! [`cl_device_info`]. The status codes are under [`cl_int`].

#![allow(
    clippy::approx_constant,
    reason = "the headers define pi and its friends"
)]

use super::types::*;
use core::ffi::*;

include_bindings!("constants.rs");
