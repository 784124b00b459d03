//! Sets a kernel's argument from a Rust value.

use super::functions::clSetKernelArg;
use crate::c_api::status::ClError;
use crate::c_api::types::{cl_kernel, cl_uint};

/// Calls [`clSetKernelArg`] with the size of `value`. For a buffer, pass `&mem`.
///
/// A `local` argument has a size but no value, so it needs `clSetKernelArg` itself.
///
/// # Errors
/// Fails if the driver refuses the argument.
///
/// # Safety
/// `kernel` must be valid, and no other thread may be using it. `T` must have the layout of the
/// kernel's parameter, and a handle in `value` must be valid or null.
///
/// For a `global` or `constant` pointer, `T` must be `cl_mem` itself. The driver takes any other address for a
/// buffer, and can crash. These two mistakes compile:
///
/// - `&mem` where `mem` is already a reference, as in `for mem in &buffers`. Pass `mem` there.
/// - A pointer to shared virtual memory. It needs `clSetKernelArgSVMPointer`.
#[inline]
pub unsafe fn set_kernel_arg<T: Copy>(
    kernel: cl_kernel,
    index: cl_uint,
    value: &T,
) -> Result<(), ClError> {
    let value = core::ptr::from_ref(value).cast();
    // SAFETY: `value` is readable for the size given. The caller ensures the rest.
    ClError::check(unsafe { clSetKernelArg(kernel, index, size_of::<T>(), value) })
}
