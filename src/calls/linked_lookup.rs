//! Looks a function up in the linked library.
//!
//! A program that imported the function instead would fail to link, or on Windows to start, if the library lacks it.
//! The feature `link` has no dependencies, so the system's functions are declared here.

use core::ffi::{CStr, c_char, c_void};
use core::ptr::NonNull;

#[cfg(not(windows))]
pub fn function(name: &CStr) -> Option<NonNull<c_void>> {
    const RTLD_DEFAULT: isize = match std::env::consts::OS.as_bytes() {
        b"macos" | b"ios" | b"tvos" | b"watchos" | b"visionos" | b"solaris" | b"illumos" => -2,
        b"freebsd" | b"netbsd" | b"openbsd" | b"dragonfly" | b"nto" => -2,
        b"android" if usize::BITS == 32 => -1,
        b"aix" => -1,
        _ => 0,
    };
    unsafe extern "C" {
        fn dlsym(handle: *mut c_void, name: *const c_char) -> Option<NonNull<c_void>>;
    }
    // SAFETY: `RTLD_DEFAULT` is a valid handle, and the name is a C string.
    unsafe { dlsym(RTLD_DEFAULT as *mut c_void, name.as_ptr()) }
}

#[cfg(windows)]
pub fn function(name: &CStr) -> Option<NonNull<c_void>> {
    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn GetModuleHandleA(name: *const c_char) -> *mut c_void;
        fn GetProcAddress(module: *mut c_void, name: *const c_char) -> Option<NonNull<c_void>>;
    }
    // SAFETY: the name is a C string.
    let module = unsafe { GetModuleHandleA(c"OpenCL.dll".as_ptr()) };
    // SAFETY: the program imports from this module, so it is loaded. The name is a C string.
    unsafe { GetProcAddress(module, name.as_ptr()) }
}
