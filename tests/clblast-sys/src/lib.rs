//! Raw bindings to CLBlast.
#![allow(non_camel_case_types, non_upper_case_globals)]

use opencl_ffi::*;

include!(concat!(env!("OUT_DIR"), "/bindings.rs"));
