//! The `properties!` macro.

use super::types::{cl_properties, intptr_t};

/// A property list: an array of keys and values that ends in a zero.
///
/// Each key and value is converted with `as`, to whichever property type the array is used as.
///
/// ```
/// use opencl_ffi::*;
///
/// # let platform: cl_platform_id = std::ptr::null_mut();
/// let for_context: [cl_context_properties; 3] = properties![CL_CONTEXT_PLATFORM => platform];
///
/// const FOR_QUEUE: &[cl_queue_properties] = &properties![
///     CL_QUEUE_PROPERTIES => CL_QUEUE_PROFILING_ENABLE,
///     CL_QUEUE_PRIORITY_KHR => CL_QUEUE_PRIORITY_LOW_KHR,
/// ];
/// assert_eq!(FOR_QUEUE, [0x1093, 2, 0x1096, 4, 0]);
/// ```
///
/// Passing `list.as_ptr()` to a function is enough to fix the type. Where nothing fixes it, the macro
/// does not compile:
///
/// ```compile_fail,E0282
/// // error: type annotations needed
/// let list = opencl_ffi::properties![opencl_ffi::CL_QUEUE_SIZE => 1024];
/// ```
///
/// # Two values that need care
///
/// The macro does not know the keys, so it cannot notice these mistakes.
///
/// Drivers read a float's bits, but `as` rounds it to an integer. Pass the bits:
///
/// ```
/// # use opencl_ffi::*;
/// let wrong: [cl_sampler_properties; 3] = properties![CL_SAMPLER_LOD_MAX_KHR => 4.5];
/// let right: [cl_sampler_properties; 3] = properties![CL_SAMPLER_LOD_MAX_KHR => 4.5_f32.to_bits()];
/// assert_eq!((wrong[1], right[1]), (4, 0x4090_0000));
/// ```
///
/// Some keys are followed by a list with an end of its own, such as `CL_MEM_DEVICE_HANDLE_LIST_KHR` and
/// `CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR`. The macro writes one zero, so the driver would read past the array.
/// Write such an array by hand:
///
/// ```
/// # use opencl_ffi::*;
/// # let device = 64 as cl_device_id;
/// let wrong: [cl_mem_properties; 3] = properties![CL_MEM_DEVICE_HANDLE_LIST_KHR => device];
/// let right = [CL_MEM_DEVICE_HANDLE_LIST_KHR, device as _, CL_MEM_DEVICE_HANDLE_LIST_END_KHR, 0];
/// assert_eq!((&wrong[1..], &right[1..]), (&[64, 0][..], &[64, 0, 0][..]));
/// ```
#[macro_export]
macro_rules! properties {
    ($($key:expr => $value:expr),* $(,)?) => {
        [$($key as _, $value as _,)* <_ as $crate::PropertyType>::END]
    };
}

/// The two types that property lists are made of. If the macro ended the list with a plain `0`, the
/// compiler could infer `i32` for its entries, which is too small for a handle.
#[doc(hidden)]
pub trait PropertyType {
    const END: Self;
}

impl PropertyType for cl_properties {
    const END: Self = 0;
}

impl PropertyType for intptr_t {
    const END: Self = 0;
}
