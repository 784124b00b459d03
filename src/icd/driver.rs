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
/// unsafe extern "system" fn list_platforms(
///     room: cl_uint,
///     ids: *mut cl_platform_id,
///     count: *mut cl_uint,
/// ) -> cl_int {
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
        // The block keeps these names out of the caller's scope.
        const _: () = {
            // The functions below are associated with this type. A free function would be visible to the caller's
            // expressions, and would hide the caller's own function of that name.
            enum __OpenClDriver {}

            impl __OpenClDriver {
                // The caller's expressions stand in a safe function, so that they are checked as safe code.
                fn table_and_platforms() -> (
                    &'static $crate::cl_icd_dispatch,
                    $crate::clIcdGetPlatformIDsKHR_fn,
                ) {
                    // Without `black_box`, the optimiser may find that an export has the same code as the
                    // function that it calls, and put the export into the table after all.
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
                    let (_, platforms) = Self::table_and_platforms();
                    let ::core::option::Option::Some(function) = platforms else {
                        return $crate::CL_INVALID_OPERATION;
                    };
                    // SAFETY: the function has the same contract as this one, whose arguments it gets.
                    unsafe { function(room, ids, count) }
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
                    let (table, _) = Self::table_and_platforms();
                    let ::core::option::Option::Some(function) = table.clGetPlatformInfo else {
                        return $crate::CL_INVALID_OPERATION;
                    };
                    // SAFETY: the function has the same contract as this one, whose arguments it gets.
                    unsafe { function(platform, query, size, value, size_ret) }
                }

                /// # Safety
                /// `name` must be null or a C string.
                #[unsafe(export_name = "clGetExtensionFunctionAddress")]
                unsafe extern "system" fn function_address(
                    name: *const ::core::ffi::c_char,
                ) -> *mut ::core::ffi::c_void {
                    let (table, platforms) = Self::table_and_platforms();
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
    let text = unsafe { CStr::from_ptr(name) };
    if text == c"clIcdGetPlatformIDsKHR"
        && let Some(function) = platforms
    {
        return function as *mut c_void;
    }
    if text == c"clGetPlatformInfo"
        && let Some(function) = table.clGetPlatformInfo
    {
        return function as *mut c_void;
    }
    match table.clGetExtensionFunctionAddress {
        // SAFETY: `name` is a C string.
        Some(look_up) => unsafe { look_up(name) },
        None => core::ptr::null_mut(),
    }
}
