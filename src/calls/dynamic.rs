//! The core functions. Each is looked up in the OpenCL library on its first call.
//!
//! All of them are at the crate root too. [`loader`](crate::loader) says what a call returns if the
//! library or the function is missing. The feature `link` gives the same functions as imports.

use super::missing::missing;
use super::{c_name, loader};
#[allow(unused_imports, reason = "an added function may take a callback type")]
use crate::c_api::function_types::*;
use crate::c_api::types::*;
use core::ffi::*;
use core::mem::transmute;
use core::sync::atomic::{AtomicPtr, Ordering};

macro_rules! function {
    (
        $(#[$doc:meta])*
        fn $name:ident($($parameter:ident: $type:ty),*) $(-> $result:ty)? $(| $errcode:ident)?;
    ) => {
        $(#[$doc])*
        ///
        /// # Safety
        /// The arguments must be valid as the specification describes, for as long as the driver uses them.
        /// The driver must have this function: an ICD loader calls it without checking.
        #[inline]
        pub unsafe extern "system" fn $name($($parameter: $type),*) $(-> $result)? {
            type Function = unsafe extern "system" fn($($type),*) $(-> $result)?;

            // Each function has its own slot, so the linker can drop those that a program never calls.
            // The slot first points to `first_call`, so a call need not test it for null.
            static SLOT: AtomicPtr<c_void> = AtomicPtr::new(first_call as *mut c_void);

            /// # Safety
            /// As for the public function.
            unsafe extern "system" fn first_call($($parameter: $type),*) $(-> $result)? {
                // A failure is not remembered, since a later load may work.
                let Some(address) = loader::function(c_name!($name)) else {
                    // SAFETY: the outputs are null or writable, which the caller ensures.
                    return unsafe { missing!($name($($parameter),*) $($errcode)?) };
                };
                SLOT.store(address.as_ptr(), Ordering::Release);
                // SAFETY: the library's function of this name has this signature.
                let function = unsafe { transmute::<*mut c_void, Function>(address.as_ptr()) };
                // SAFETY: the arguments are valid, which the caller ensures.
                unsafe { function($($parameter),*) }
            }

            let address = SLOT.load(Ordering::Acquire);
            // SAFETY: the slot holds `first_call`, or the function of this name in a library that
            // stays loaded. Both have this signature.
            let function = unsafe { transmute::<*mut c_void, Function>(address) };
            // SAFETY: the arguments are valid, which the caller ensures.
            unsafe { function($($parameter),*) }
        }
    };
}

include_bindings!("mod_functions.rs");
