//! Pointers to OpenCL's functions, and the structs that hold them, such as [`cl_icd_dispatch`].

#![allow(clippy::upper_case_acronyms, reason = "the names are C's")]

use super::types::*;
use core::ffi::*;

include_bindings!("mod_function_types.rs");
