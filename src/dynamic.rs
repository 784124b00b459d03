//! The core functions, each resolved on its first call.

use crate::bindings::*;
use crate::missing::missing;
use core::ffi::*;
use core::mem::transmute;
use core::sync::atomic::{AtomicPtr, Ordering};

/// Points `slot` at the library's function, if it is there. A failure is not remembered, since a
/// later load may work.
#[cold]
fn resolve(slot: &AtomicPtr<c_void>, name: &str) -> Option<*mut c_void> {
    let address = crate::loader::address(name)?.as_ptr();
    slot.store(address, Ordering::Release);
    Some(address)
}

macro_rules! function {
    (
        $(#[$doc:meta])*
        fn $name:ident($($parameter:ident: $type:ty),*) $(-> $result:ty)? $(| $errcode:ident)?;
    ) => {
        $(#[$doc])*
        ///
        /// # Safety
        /// The arguments must be valid as the specification describes.
        #[inline]
        pub unsafe extern "system" fn $name($($parameter: $type),*) $(-> $result)? {
            type Function = unsafe extern "system" fn($($type),*) $(-> $result)?;

            // A slot of its own lets the linker drop the functions that a program does not call.
            // It starts at `first_call`, so that no call has to test it.
            static SLOT: AtomicPtr<c_void> = AtomicPtr::new(first_call as *mut c_void);

            /// # Safety
            /// As for the public function.
            unsafe extern "system" fn first_call($($parameter: $type),*) $(-> $result)? {
                // SAFETY: as below; the caller vouches for the output pointers too.
                unsafe {
                    match resolve(&SLOT, stringify!($name)) {
                        Some(address) => transmute::<*mut c_void, Function>(address)($($parameter),*),
                        None => missing!($name($($parameter),*) $($errcode)?),
                    }
                }
            }

            // SAFETY: the slot holds `first_call` or the function of this name in a library that
            // stays loaded. Both have this signature, and the caller vouches for the arguments.
            unsafe { transmute::<*mut c_void, Function>(SLOT.load(Ordering::Acquire))($($parameter),*) }
        }
    };
}

include_bindings!("functions.rs");
