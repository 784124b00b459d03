//! The core functions, imported from the OpenCL library when the program is linked.
//!
//! A program that calls one which the library lacks fails to link, or on Windows to start.

use crate::bindings::*;
use core::ffi::*;

macro_rules! function {
    ($(#[$doc:meta])* fn $name:ident $parameters:tt $(-> $result:ty)? $(| $errcode:ident)?;) => {
        // `raw-dylib` needs no import library, and so no SDK.
        #[cfg_attr(
            all(windows, not(windows_import_library)),
            cfg_attr(
                target_arch = "x86",
                link(name = "OpenCL", kind = "raw-dylib", import_name_type = "undecorated")
            ),
            cfg_attr(not(target_arch = "x86"), link(name = "OpenCL", kind = "raw-dylib"))
        )]
        unsafe extern "system" {
            $(#[$doc])*
            pub fn $name $parameters $(-> $result)?;
        }
    };
}

include_bindings!("functions.rs");
