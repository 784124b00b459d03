//! How long a layer lives under a loader that starts it with `clInitLayer`. Such a loader never says
//! that it is done with the layer.

use core::ffi::c_void;

/// Has `$handler` called at exit, if the layer has a `$stop`. On Linux that happens even if this statement is
/// never reached.
#[doc(hidden)]
#[macro_export]
macro_rules! call_at_exit {
    ($handler:path) => {};
    ($handler:path, $stop:expr) => {
        // A handler from `atexit` would run before the destructors of C++ globals, which may still call
        // OpenCL. A library's own destructor runs after them.
        #[cfg(target_os = "linux")]
        {
            #[used]
            #[unsafe(link_section = ".fini_array")]
            static DESTRUCTOR: extern "C" fn() = $handler;
        }
        #[cfg(not(target_os = "linux"))]
        {
            unsafe extern "C" {
                safe fn atexit(handler: extern "C" fn()) -> ::core::ffi::c_int;
            }
            atexit($handler);
        }
    };
}

/// Keeps the loader, and the libraries that hold these functions, open until the process ends.
///
/// A host may close ocl-icd, which leaves its layers open. The next table would then point at nothing, and
/// a second copy of the loader would find this layer already running.
#[cfg(target_os = "linux")]
#[inline]
pub fn keep_open(next_functions: impl Iterator<Item = *const c_void>) {
    use core::ffi::{c_char, c_int};

    const RTLD_LAZY: c_int = 1;
    const RTLD_NOLOAD: c_int = 4;

    unsafe extern "C" {
        fn dlopen(file: *const c_char, flags: c_int) -> *mut c_void;
    }

    let owners = next_functions.filter_map(crate::calls::owner::file_name);
    // Another layer may fill the whole table, so the loader is also asked for by its usual name.
    for file in owners.chain([c"libOpenCL.so.1".as_ptr()]) {
        // SAFETY: the name is a C string. `RTLD_NOLOAD` runs no code: it only adds a reference to a
        // library that is open.
        unsafe { dlopen(file, RTLD_LAZY | RTLD_NOLOAD) };
    }
}

/// The loader is left alone on other systems, where this cannot be tested.
#[cfg(not(target_os = "linux"))]
#[inline]
pub fn keep_open(_: impl Iterator<Item = *const c_void>) {}
