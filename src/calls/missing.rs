//! What a function returns when the library or the driver lacks it.

use crate::c_api::constants::{CL_INVALID_OPERATION, CL_PLATFORM_NOT_FOUND_KHR};
use crate::c_api::types::{cl_int, cl_uint};
use core::any::Any;

/// `CL_INVALID_OPERATION` for a status, and zero or null for any other result.
///
/// # Safety
/// Zero must be a valid `T`, as it is for every type that the generator writes.
// Kept out of line, since every method of an extension calls it, and those are inlined.
#[cold]
#[inline(never)]
pub unsafe fn result<T: Any>() -> T {
    // SAFETY: zero is a valid `T`, which the caller ensures.
    let mut result: T = unsafe { core::mem::zeroed() };
    if let Some(status) = <dyn Any>::downcast_mut::<cl_int>(&mut result) {
        *status = CL_INVALID_OPERATION;
    }
    result
}

/// Fills an optional output parameter.
///
/// # Safety
/// `output` must be null or writable.
pub unsafe fn store<T>(output: *mut T, value: T) {
    if !output.is_null() {
        // SAFETY: the pointer is not null, so it is writable, which the caller ensures.
        unsafe { output.write(value) };
    }
}

/// What `clGetPlatformIDs` does when there is no library: the same as a loader that has no drivers.
///
/// # Safety
/// `count` must be null or writable.
pub unsafe fn no_platforms(count: *mut cl_uint) -> cl_int {
    // SAFETY: `count` is null or writable, which the caller ensures.
    unsafe { store(count, 0) };
    CL_PLATFORM_NOT_FOUND_KHR
}

/// The result of a missing function, as in `missing!(clCreateUserEvent(context, errcode_ret) errcode_ret)`.
/// The last name is given only if the function reports its status through that parameter.
///
/// It needs an `unsafe` block, as it writes to output parameters.
macro_rules! missing {
    (clGetPlatformIDs($entries:ident, $platforms:ident, $count:ident)) => {
        $crate::calls::missing::no_platforms($count)
    };
    ($name:ident $parameters:tt $($errcode:ident)?) => {{
        $($crate::calls::missing::store($errcode, $crate::c_api::constants::CL_INVALID_OPERATION);)?
        $crate::calls::missing::result()
    }};
}
pub(crate) use missing;
