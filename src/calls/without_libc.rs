//! What layers ask of the system's dynamic linker. They have no dependencies, so its functions are declared here.

use core::ffi::{CStr, c_char, c_int, c_void};
use core::ptr::{null, null_mut};

/// The name of the file that holds `address`.
///
/// # Safety
/// That file must stay loaded for `'file`.
pub unsafe fn file_name_at<'file>(address: *const c_void) -> Option<&'file CStr> {
    #[repr(C)]
    struct Dl_info {
        dli_fname: *const c_char,
        dli_fbase: *mut c_void,
        dli_sname: *const c_char,
        dli_saddr: *mut c_void,
    }
    unsafe extern "C" {
        fn dladdr(address: *const c_void, info: *mut Dl_info) -> c_int;
    }

    let mut info = Dl_info {
        dli_fname: null(),
        dli_fbase: null_mut(),
        dli_sname: null(),
        dli_saddr: null_mut(),
    };
    // SAFETY: `dladdr` takes any address, and writes only to `info`.
    let is_found = unsafe { dladdr(address, &raw mut info) } != 0;
    if !is_found || info.dli_fname.is_null() {
        return None;
    }
    // SAFETY: the name is a C string for as long as its file is loaded, which the caller ensures.
    Some(unsafe { CStr::from_ptr(info.dli_fname) })
}

/// Keeps the library that holds `address` open until the process ends.
#[cfg(target_os = "linux")]
pub fn keep_open_by_address(address: *const c_void) {
    // SAFETY: a layer passes addresses from its next table, which are valid while the loader starts it.
    if let Some(name) = unsafe { file_name_at(address) } {
        keep_open(name);
    }
}

/// Keeps a library open until the process ends, if it is open now.
#[cfg(target_os = "linux")]
pub fn keep_open(name: &CStr) {
    const IS_MIPS: bool = cfg!(any(target_arch = "mips", target_arch = "mips64"));
    const IS_GLIBC: bool = cfg!(target_env = "gnu");
    const RTLD_NOLOAD: c_int = if IS_MIPS && IS_GLIBC { 8 } else { 4 };
    const RTLD_LAZY: c_int = 1;
    unsafe extern "C" {
        fn dlopen(name: *const c_char, flags: c_int) -> *mut c_void;
    }
    // SAFETY: the name is a C string. `RTLD_NOLOAD` runs no code: it only adds a reference.
    unsafe { dlopen(name.as_ptr(), RTLD_LAZY | RTLD_NOLOAD) };
}
