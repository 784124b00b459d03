//! Functions that fill a table's empty slots, and refuse every call as a missing function does.
//!
//! There is one generic function for each number of parameters. Writing one for each slot would make
//! every build slower.

use super::missing::{refusal, store};
use crate::c_api::constants::CL_INVALID_OPERATION;
use crate::c_api::types::cl_int;
use core::any::Any;

/// The type of a pointer to an OpenCL function.
pub trait Function: Copy {
    /// A function of this type that behaves as a missing one.
    const REFUSING: Self;
    /// The same, for a function whose last parameter is `errcode_ret`.
    const REFUSING_IN_ERRCODE: Self;
}

/// The refusing function of whichever type is wanted. The argument is the name of its `errcode_ret`,
/// if it has one.
macro_rules! refusing {
    () => {
        $crate::calls::refusing::Function::REFUSING
    };
    ($errcode:ident) => {
        $crate::calls::refusing::Function::REFUSING_IN_ERRCODE
    };
}
pub(crate) use refusing;

/// # Safety
/// Zero must be a valid `R`. If `is_errcode` is true, `last` must be null or writable.
unsafe fn refuse<Last: Any, R: Any>(last: Last, is_errcode: bool) -> R {
    // SAFETY: `errcode` is null or writable, and zero is a valid `R`. The caller ensures both.
    unsafe {
        if is_errcode && let Some(&errcode) = <dyn Any>::downcast_ref::<*mut cl_int>(&last) {
            store(errcode, CL_INVALID_OPERATION);
        }
        refusal()
    }
}

/// Implements [`Function`] for functions with these parameters and one more, then for every shorter list.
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
                // SAFETY: zero is a valid `R`, and `errcode_ret` is null or writable. The caller ensures both.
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
