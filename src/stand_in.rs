//! A function of any signature that only refuses, for the slots of a table.
//!
//! There is one generic function for each number of parameters. One for each slot would make every
//! build slower.

use crate::bindings::{CL_INVALID_OPERATION, cl_int};
use crate::missing::{refusal, store};
use core::any::Any;

/// The type of a pointer to an OpenCL function.
pub trait Function: Copy {
    /// Returns what a missing function does.
    const REFUSING: Self;
    /// The same, for a function whose last parameter is `errcode_ret`.
    const REFUSING_IN_ERRCODE: Self;
}

/// The stand-in for a function. The argument is the name of its `errcode_ret`, if it has one.
macro_rules! stand_in {
    () => {
        $crate::stand_in::Function::REFUSING
    };
    ($errcode:ident) => {
        $crate::stand_in::Function::REFUSING_IN_ERRCODE
    };
}
pub(crate) use stand_in;

/// # Safety
/// Zero must be a valid `R`. If `is_errcode` is true, `last` must be null or writable.
unsafe fn refuse<Last: Any, R: Any>(last: Last, is_errcode: bool) -> R {
    // SAFETY: `store` and `refusal` have the conditions of this function.
    unsafe {
        if is_errcode && let Some(&errcode) = <dyn Any>::downcast_ref::<*mut cl_int>(&last) {
            store(errcode, CL_INVALID_OPERATION);
        }
        refusal()
    }
}

/// Implements [`Function`] for these parameters and a last one, and then for fewer.
macro_rules! functions {
    (@fewer) => {};
    (@fewer $first:ident $($rest:ident)*) => {
        functions!($($rest)*);
    };
    ($($p:ident)*) => {
        const _: () = {
            /// # Safety
            /// As for [`refuse`].
            unsafe extern "system" fn refusing<const ERRCODE: bool, $($p,)* Last: Any, R: Any>(
                $(_: $p,)*
                last: Last,
            ) -> R {
                // SAFETY: `refuse` has the conditions of this function.
                unsafe { refuse(last, ERRCODE) }
            }

            impl<$($p,)* Last: Any, R: Any> Function for unsafe extern "system" fn($($p,)* Last) -> R {
                const REFUSING: Self = refusing::<false, $($p,)* Last, R>;
                const REFUSING_IN_ERRCODE: Self = refusing::<true, $($p,)* Last, R>;
            }
        };
        functions!(@fewer $($p)*);
    };
}

// Up to 20 parameters. `build/generate/join/additions.rs` leaves out a function that has more.
functions!(P1 P2 P3 P4 P5 P6 P7 P8 P9 P10 P11 P12 P13 P14 P15 P16 P17 P18 P19);

/// # Safety
/// Zero must be a valid `R`.
unsafe extern "system" fn refusing_without_parameters<R: Any>() -> R {
    // SAFETY: zero is a valid `R`, which the caller ensures.
    unsafe { refusal() }
}

impl<R: Any> Function for unsafe extern "system" fn() -> R {
    const REFUSING: Self = refusing_without_parameters;
    const REFUSING_IN_ERRCODE: Self = refusing_without_parameters;
}
