//! Sets a kernel's argument from a Rust value.

use super::functions::clSetKernelArg;
use crate::c_api::constants::CL_INVALID_ARG_VALUE;
use crate::c_api::status::ClError;
use crate::c_api::types::{cl_kernel, cl_uint};

/// Calls [`clSetKernelArg`] with the size of `value`. For a buffer, pass `&mem`.
///
/// A `local` argument has a size but no value, so it needs `clSetKernelArg` itself.
///
/// # Errors
/// Fails if the driver refuses the argument. Fails with [`CL_INVALID_ARG_VALUE`] if `T` is itself a reference, as
/// with `&mem` in `for mem in &buffers`. Pass `mem` there.
///
/// # Safety
/// `kernel` must be valid, and no other thread may be using it. `T` must have the layout of the
/// kernel's parameter, and a handle in `value` must be valid or null.
///
/// For a `global` or `constant` pointer, `value` must hold a `cl_mem`. The driver takes any other address for a
/// buffer too, and can crash. Shared virtual memory needs `clSetKernelArgSVMPointer`.
#[inline]
pub unsafe fn set_kernel_arg<T: Copy>(
    kernel: cl_kernel,
    index: cl_uint,
    value: &T,
) -> Result<(), ClError> {
    // No bound can exclude references and still accept every other `T: Copy`. The optimiser removes this test.
    if core::any::type_name::<T>().starts_with('&') {
        return Err(ClError(CL_INVALID_ARG_VALUE));
    }
    let value = core::ptr::from_ref(value).cast();
    // SAFETY: `value` is readable for the size given. The caller ensures the rest.
    ClError::check(unsafe { clSetKernelArg(kernel, index, size_of::<T>(), value) })
}
