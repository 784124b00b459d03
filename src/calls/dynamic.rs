//! The core functions. Each is looked up in the OpenCL library on its first call.
//!
//! All of them are at the crate root too. [`loader`](crate::loader) says what a call returns if the
//! library or the function is missing. The feature `link` gives the same functions as imports.

use super::{c_name, loader, missing::missing};
#[allow(unused_imports, reason = "an added function may take a callback type")]
use crate::c_api::function_types::*;
use crate::c_api::types::*;
use core::sync::atomic::{AtomicPtr, Ordering};
use core::{ffi::*, mem::transmute, ptr::NonNull};

/// Points `slot` at the library's function. A failure is not remembered, since a later load may work.
fn resolve(slot: &AtomicPtr<c_void>, name: &str) -> Option<NonNull<c_void>> {
    loader::function(c_name(name)).inspect(|found| slot.store(found.as_ptr(), Ordering::Release))
}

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
                match resolve(&SLOT, concat!(stringify!($name), "\0")) {
                    // SAFETY: the library's function of this name has this signature, and the caller passes valid arguments.
                    Some(address) => unsafe { transmute::<NonNull<c_void>, Function>(address)($($parameter),*) },
                    // SAFETY: the outputs are null or writable, which the caller ensures.
                    None => unsafe { missing!($name($($parameter),*) $($errcode)?) },
                }
            }

            // SAFETY: the slot holds `first_call` or the function of this name in a library that
            // stays loaded. Both have this signature, and the caller passes valid arguments.
            unsafe { transmute::<*mut c_void, Function>(SLOT.load(Ordering::Acquire))($($parameter),*) }
        }
    };
}

include_bindings!("functions.rs");
