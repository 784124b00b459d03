//! The `properties!` macro.

use super::constants::*;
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
/// Nor does it compile with a float. Drivers read a float's bits, so write `4.5_f32.to_bits()`.
///
/// ```compile_fail,E0283
/// # use opencl_ffi::*;
/// // error: FloatNeedsToBits
/// let list: [cl_sampler_properties; 3] = properties![CL_SAMPLER_LOD_MAX_KHR => 4.5];
/// ```
///
/// # Panics
///
/// Panics on a key that takes a list of its own, such as `CL_MEM_DEVICE_HANDLE_LIST_KHR`. In a `const`, that is
/// a compile error. Write such an array by hand:
///
/// ```
/// # use opencl_ffi::*;
/// # let device = 64 as cl_device_id;
/// let list = [CL_MEM_DEVICE_HANDLE_LIST_KHR, device as _, CL_MEM_DEVICE_HANDLE_LIST_END_KHR, 0];
/// ```
#[macro_export]
macro_rules! properties {
    // Rust makes an array of constants `'static`, so its `as_ptr()` stays valid, but not if an entry comes from a
    // call. A name or a number can be read twice, so here the check stands beside the key and not around it.
    ($($($name:ident)::* $($number:literal)? $(as $type:ty)? => $value:expr),* $(,)?) => {
        [
            $(
                {
                    $crate::macro_support::single_value_key($($name)::* $($number)? $(as $type)? as u64);
                    $($name)::* $($number)? $(as $type)? as _
                },
                $crate::property_value!($value),
            )*
            <_ as $crate::macro_support::PropertyType>::END,
        ]
    };
    ($($key:expr => $value:expr),* $(,)?) => {{
        [
            $($crate::macro_support::single_value_key($key as u64) as _, $crate::property_value!($value),)*
            <_ as $crate::macro_support::PropertyType>::END,
        ]
    }};
}

/// `$value as _`, unless it is a float.
#[doc(hidden)]
#[macro_export]
macro_rules! property_value {
    ($value:expr) => {{
        // This branch is only there for the type check.
        if false {
            $crate::macro_support::refuse_float($value)
        }
        $value as _
    }};
}

/// The two types that property lists are made of. If the macro ended the list with a plain `0`, the
/// compiler could infer `i32` for its entries, which is too small for a handle.
pub trait PropertyType {
    /// The zero at the end of a list.
    const END: Self;
}

impl PropertyType for cl_properties {
    const END: Self = 0;
}

impl PropertyType for intptr_t {
    const END: Self = 0;
}

/// Rust has no bound for "any type but a float". So floats have this trait twice, and the compiler refuses to
/// choose. Its error shows the trait's name.
pub trait FloatNeedsToBits<Choice> {}
impl<T> FloatNeedsToBits<()> for T {}
impl FloatNeedsToBits<f32> for f32 {}
impl FloatNeedsToBits<f64> for f64 {}

/// A call compiles with any argument but a float. It is never run.
pub const fn refuse_float<Choice>(_value: impl FloatNeedsToBits<Choice>) -> ! {
    unreachable!()
}

/// Returns `key`, and panics if it takes a list.
#[inline]
#[track_caller]
pub const fn single_value_key(key: u64) -> u64 {
    macro_rules! refuse {
        ($($list_key:ident),*) => {$(
            assert!(
                key != $list_key as u64,
                concat!("`properties!` cannot end the list that follows ", stringify!($list_key), "; write the array by hand"),
            );
        )*};
    }
    // `CL_DEVICE_PARTITION_BY_NAMES_INTEL` has the value of the last.
    refuse!(
        CL_MEM_DEVICE_HANDLE_LIST_KHR,
        CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR,
        CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR,
        CL_DEVICE_PARTITION_BY_COUNTS,
        CL_DEVICE_PARTITION_BY_COUNTS_EXT,
        CL_DEVICE_PARTITION_BY_NAMES_EXT
    );
    key
}
