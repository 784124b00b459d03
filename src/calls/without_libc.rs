//! What layers and linked programs ask of the system's dynamic linker. They have no dependencies, so they cannot use libc.

#[allow(unused_imports, reason = "each target needs other types")]
use core::{ffi::*, ptr::NonNull};

/// Looks in the linked library. Importing the function would make linking fail if the library lacks it.
#[cfg(all(queries, not(feature = "dynamic"), not(windows)))]
pub fn linked_function(name: &CStr) -> Option<NonNull<c_void>> {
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

/// Looks in the linked library. Importing the function would keep a program from starting if the library lacks it.
#[cfg(all(queries, not(feature = "dynamic"), windows))]
pub fn linked_function(name: &CStr) -> Option<NonNull<c_void>> {
    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn GetModuleHandleA(name: *const c_char) -> *mut c_void;
        fn GetProcAddress(module: *mut c_void, name: *const c_char) -> Option<NonNull<c_void>>;
    }
    // SAFETY: the program imports from this module, so it is loaded. Both names are C strings.
    unsafe { GetProcAddress(GetModuleHandleA(c"OpenCL.dll".as_ptr()), name.as_ptr()) }
}

/// Keeps the library that holds `address` open until the process ends.
#[cfg(target_os = "linux")]
pub fn keep_open_by_address(address: *const c_void) {
    unsafe extern "C" {
        /// `Dl_info` is four pointers, and the first is the file's name.
        fn dladdr(address: *const c_void, info: *mut [*const c_char; 4]) -> c_int;
    }
    let mut info = [core::ptr::null(); 4];
    // SAFETY: `dladdr` takes any address, and writes only to `info`.
    if unsafe { dladdr(address, &raw mut info) } != 0 && !info[0].is_null() {
        // SAFETY: `dladdr` gave this C string.
        keep_open(unsafe { CStr::from_ptr(info[0]) });
    }
}

/// Keeps a library open until the process ends, if it is open now.
#[cfg(target_os = "linux")]
pub fn keep_open(name: &CStr) {
    const IS_MIPS: bool = cfg!(any(target_arch = "mips", target_arch = "mips64"));
    const RTLD_NOLOAD: c_int = if IS_MIPS && cfg!(target_env = "gnu") {
        8
    } else {
        4
    };
    const RTLD_LAZY: c_int = 1;
    unsafe extern "C" {
        fn dlopen(name: *const c_char, flags: c_int) -> *mut c_void;
    }
    // SAFETY: the name is a C string. `RTLD_NOLOAD` runs no code: it only adds a reference.
    unsafe { dlopen(name.as_ptr(), RTLD_LAZY | RTLD_NOLOAD) };
}
