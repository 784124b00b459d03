//! What a function returns when the library or the driver lacks it.

use crate::{CL_INVALID_OPERATION, CL_PLATFORM_NOT_FOUND_KHR, cl_int, cl_uint};

pub trait Missing {
    const RESULT: Self;
}

impl Missing for cl_int {
    const RESULT: Self = CL_INVALID_OPERATION;
}

impl<T> Missing for *mut T {
    const RESULT: Self = core::ptr::null_mut();
}

impl Missing for () {
    const RESULT: Self = ();
}

/// Fills an optional output parameter.
///
/// # Safety
/// `output` must be null or writable.
#[inline]
pub unsafe fn store<T>(output: *mut T, value: T) {
    if !output.is_null() {
        // SAFETY: the caller vouches for a non-null pointer.
        unsafe { output.write(value) };
    }
}

/// `clGetPlatformIDs` without a library answers as a loader without drivers does.
///
/// # Safety
/// `count` must be null or writable.
#[cfg_attr(not(feature = "dynamic"), expect(dead_code))]
pub unsafe fn no_platforms(count: *mut cl_uint) -> cl_int {
    // SAFETY: the caller vouches for the pointer.
    unsafe { store(count, 0) };
    CL_PLATFORM_NOT_FOUND_KHR
}

/// The result of a missing function. Needs an `unsafe` block, as it writes to output parameters.
macro_rules! missing {
    (clGetPlatformIDs($entries:ident, $platforms:ident, $count:ident)) => {
        $crate::missing::no_platforms($count)
    };
    ($name:ident $parameters:tt $($errcode:ident)?) => {{
        $($crate::missing::store($errcode, $crate::CL_INVALID_OPERATION);)?
        $crate::missing::Missing::RESULT
    }};
}
pub(crate) use missing;
