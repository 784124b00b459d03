//! The core functions, imported from the OpenCL library when the program is linked.
//!
//! If the library lacks a function that the program calls, the program fails to link. On Windows it
//! links, and fails to start. Without the feature `dynamic`, these functions are at the crate root too.
//! If the library's folder has only `libOpenCL.a`, the loader is linked statically. It still opens drivers at run time.

#![allow(
    clippy::duplicate_mod,
    reason = "`dynamic` reads the same declarations with another macro"
)]

#[allow(unused_imports, reason = "an added function may take a callback type")]
use crate::c_api::function_types::*;
use crate::c_api::types::*;
use core::ffi::*;

macro_rules! function {
    ($(#[$doc:meta])* fn $name:ident $parameters:tt $(-> $result:ty)? $(| $errcode:ident)?;) => {
        // With `raw-dylib` the linker needs no import library, so no SDK has to be installed.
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
            ///
            /// # Safety
            /// The arguments must be valid as the specification describes, for as long as the driver uses them.
            /// The driver must have this function: an ICD loader calls it without checking.
            pub fn $name $parameters $(-> $result)?;
        }
    };
}

include_bindings!("mod_functions.rs");
