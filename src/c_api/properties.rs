//! The `properties!` macro.

use super::types::{cl_properties, intptr_t};

/// A property list: an array of keys and values that ends in a zero.
///
/// `properties![key => value]` behaves as `[key as _, value as _, 0]`, of whichever property type it is used as. Each
/// expression is evaluated once, its temporaries live as long as in that array, and a list of constants is `'static`.
/// A list that has an `if`, a `match` or a call, even `to_bits()`, is not. If its pointer outlives the statement, keep
/// the list in a variable or a `const`.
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
/// Some keys are followed by a list with an end of its own. Such a key does not compile either, unless that
/// end follows it, by its name or as a plain `0` or `-1`:
///
/// ```compile_fail,E0080
/// # use opencl_ffi::*;
/// # let device = 64 as cl_device_id;
/// // error: does not end the list that follows CL_MEM_DEVICE_HANDLE_LIST_KHR
/// let list: [cl_mem_properties; 3] = properties![CL_MEM_DEVICE_HANDLE_LIST_KHR => device];
/// ```
///
/// The macro sees only a key's text: the name of the constant or variant, perhaps converted. **It cannot notice such a key
/// in a variable,** or in any other expression, and the driver would then read past the array. Write such an array by hand:
///
/// ```
/// # use opencl_ffi::*;
/// # let device = 64 as cl_device_id;
/// let list = [CL_MEM_DEVICE_HANDLE_LIST_KHR, device as _, CL_MEM_DEVICE_HANDLE_LIST_END_KHR, 0];
/// ```
///
/// The check for floats compiles each value a second time. So define an `impl` or a `#[no_mangle]` function outside
/// the macro.
#[macro_export]
macro_rules! properties {
    // A block around a key or a value would drop its temporaries early, and a call would keep a list of constants
    // from being `'static`. So all the checks stand in the last entry.
    ($($key:expr => $value:expr),* $(,)?) => {
        [
            $($key as _, $value as _,)*
            {
                const _: () = $crate::macro_support::refuse_unended_lists(&[$(
                    $crate::macro_support::Entry {
                        key: ::core::stringify!($key),
                        value: ::core::stringify!($value),
                        complaint: ::core::concat!(
                            "`properties!` does not end the list that follows ",
                            ::core::stringify!($key),
                            "; write the array by hand",
                        ),
                    },
                )*]);
                $(
                    // This only has to compile, and never runs. The array above may have moved `$value`, but
                    // code after `never()` may use it again. The `false &&` avoids a warning that the code
                    // is unreachable.
                    if false && $crate::macro_support::never() {
                        $crate::macro_support::refuse_float($value)
                    }
                )*
                <_ as $crate::macro_support::PropertyType>::END
            },
        ]
    };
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

/// Rust has no bound for "any type but a float". So every type implements this trait once, and a float twice. For a
/// float the compiler cannot infer `Choice`, and its error shows the trait's name.
pub trait FloatNeedsToBits<Choice> {}
impl<T> FloatNeedsToBits<()> for T {}
impl FloatNeedsToBits<f32> for f32 {}
impl FloatNeedsToBits<f64> for f64 {}

/// A call compiles with any argument but a float. It is never run.
pub const fn refuse_float<Choice>(_value: impl FloatNeedsToBits<Choice>) -> ! {
    unreachable!()
}

/// Makes the code after it unreachable. It is never run.
pub const fn never() -> ! {
    unreachable!()
}
