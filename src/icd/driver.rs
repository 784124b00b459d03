//! The entry points that loaders look for in a driver.

use crate::c_api::function_types::{cl_icd_dispatch, clIcdGetPlatformIDsKHR_fn};
use core::ffi::{CStr, c_char, c_void};

/// Makes a `cdylib` a driver, for ocl-icd and for Khronos's loader.
///
/// ```standalone_crate
/// use opencl_ffi::*;
///
/// export_driver! {
///     table: &TABLE,
///     platforms: list_platforms,
/// }
///
/// static TABLE: cl_icd_dispatch = cl_icd_dispatch::UNSUPPORTED;
///
/// /// # Safety
/// /// As for `clGetPlatformIDs`.
/// unsafe extern "system" fn list_platforms(room: cl_uint, ids: *mut cl_platform_id, count: *mut cl_uint) -> cl_int {
///     // SAFETY: these are the arguments of `clGetPlatformIDs`.
///     unsafe { answer::platform_ids(&[], room, ids, count) }
/// }
/// # fn main() {}
/// ```
///
/// | Export | Does |
/// | --- | --- |
/// | `clIcdGetPlatformIDsKHR` | calls `platforms` |
/// | `clGetPlatformInfo` | calls that slot of `table`, a `&'static cl_icd_dispatch` |
/// | `clGetExtensionFunctionAddress` | gives the two functions above, and asks that slot for any other name |
///
/// An exported function must never be put into the table. The dynamic linker would replace it with the
/// loader's function of the same name, which would then call itself forever. To prevent that, the exports
/// cannot be named outside the macro.
///
/// # Safety
///
/// Using this macro is unsafe, although it needs no `unsafe` block and `forbid(unsafe_code)` does not reject it.
/// Loaders and programs trust the driver, so you must ensure that:
///
/// - `platforms`, and each function in `table`, is sound for every call that the specification allows, from any
///   thread, and writes its outputs as the specification describes;
/// - no slot of `table` is empty;
/// - every handle that the driver gives out points to an object that begins with the address of its table, and
///   stays there until it is released;
/// - nothing else in the library exports one of the three names.
///
/// The arguments themselves are checked as safe code.
#[macro_export]
macro_rules! export_driver {
    (table: $table:expr, platforms: $platforms:expr $(,)?) => {
        const _: () = {
            // The caller's expressions can see any free function that is defined here, and it would hide their own
            // of that name. They cannot see associated functions.
            enum __OpenClDriver {}

            impl __OpenClDriver {
                // Without `black_box`, the optimiser may find that an export has the same code as the
                // function that it calls, and put the export into the table after all.
                fn parts() -> (
                    &'static $crate::cl_icd_dispatch,
                    $crate::clIcdGetPlatformIDsKHR_fn,
                ) {
                    ::core::hint::black_box(($table, ::core::option::Option::Some($platforms)))
                }

                /// # Safety
                /// As for `clIcdGetPlatformIDsKHR` in the specification.
                #[unsafe(export_name = "clIcdGetPlatformIDsKHR")]
                unsafe extern "system" fn platform_ids(
                    room: $crate::cl_uint,
                    ids: *mut $crate::cl_platform_id,
                    count: *mut $crate::cl_uint,
                ) -> $crate::cl_int {
                    let function = Self::parts().1;
                    // SAFETY: the function has the same parameters as this one.
                    function.map_or($crate::CL_INVALID_OPERATION, |function| unsafe {
                        function(room, ids, count)
                    })
                }

                /// # Safety
                /// As for `clGetPlatformInfo` in the specification.
                #[unsafe(export_name = "clGetPlatformInfo")]
                unsafe extern "system" fn platform_info(
                    platform: $crate::cl_platform_id,
                    query: $crate::cl_platform_info,
                    size: usize,
                    value: *mut ::core::ffi::c_void,
                    size_ret: *mut usize,
                ) -> $crate::cl_int {
                    let function = Self::parts().0.clGetPlatformInfo;
                    // SAFETY: the function has the same parameters as this one.
                    function.map_or($crate::CL_INVALID_OPERATION, |function| unsafe {
                        function(platform, query, size, value, size_ret)
                    })
                }

                /// # Safety
                /// `name` must be null or a C string.
                #[unsafe(export_name = "clGetExtensionFunctionAddress")]
                unsafe extern "system" fn function_address(
                    name: *const ::core::ffi::c_char,
                ) -> *mut ::core::ffi::c_void {
                    let (table, platforms) = Self::parts();
                    // SAFETY: the caller ensures that `name` is null or a C string.
                    unsafe { $crate::macro_support::function_address(table, platforms, name) }
                }
            }
        };
    };
}

/// Does the work of the exported `clGetExtensionFunctionAddress`.
///
/// # Safety
/// `name` must be null or a C string.
pub unsafe fn function_address(
    table: &cl_icd_dispatch,
    platforms: clIcdGetPlatformIDsKHR_fn,
    name: *const c_char,
) -> *mut c_void {
    if name.is_null() {
        return core::ptr::null_mut();
    }
    // SAFETY: `name` is not null, so it is a C string.
    let text = unsafe { CStr::from_ptr(name) }.to_bytes();
    let other_names = table.clGetExtensionFunctionAddress;
    match (text, platforms, table.clGetPlatformInfo) {
        (b"clIcdGetPlatformIDsKHR", Some(function), _) => function as *mut c_void,
        (b"clGetPlatformInfo", _, Some(function)) => function as *mut c_void,
        // SAFETY: `name` is a C string.
        _ => other_names.map_or(core::ptr::null_mut(), |function| unsafe { function(name) }),
    }
}
