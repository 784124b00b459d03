//! What the loader needs of a Unix system.

use super::error::Refusal;
use crate::calls::owner;
use core::ffi::{CStr, c_int, c_void};
use core::ptr::NonNull;
use libloading::os::unix::{RTLD_LAZY, RTLD_LOCAL};
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

pub use libloading::os::unix::Library;

/// Opens a library, whose names other code in the process does not see.
///
/// # Safety
/// The library's initialisers must be sound.
pub unsafe fn open(path: &Path) -> Result<Library, Refusal> {
    // glibc lets a static program open a library, which then crashes on its second copy of libc.
    if cfg!(target_os = "linux") && global_symbol(c"malloc").is_none() {
        return Err(Refusal::StaticProgram);
    }
    // SAFETY: the initialisers are sound, which the caller ensures.
    unsafe { open_with(Some(path), RTLD_LAZY | RTLD_LOCAL) }.map_err(Refusal::System)
}

/// `dlopen`.
///
/// # Safety
/// If this loads a library, its initialisers must be sound.
pub unsafe fn open_with(path: Option<&Path>, flags: c_int) -> Result<Library, libloading::Error> {
    // SAFETY: no initialiser runs, or they are sound. The caller ensures that.
    unsafe { Library::open(path, flags) }
}

#[cold]
pub fn symbol(library: &Library, name: &CStr) -> Option<NonNull<c_void>> {
    // SAFETY: any symbol can be read as an untyped address.
    NonNull::new(unsafe { library.get::<*mut c_void>(name) }.ok()?.into_raw())
}

/// Looks in the program, the libraries that it started with, and those opened with `RTLD_GLOBAL`.
pub fn global_symbol(name: &CStr) -> Option<NonNull<c_void>> {
    // SAFETY: the program is loaded already.
    symbol(&unsafe { open_with(None, RTLD_LAZY) }.ok()?, name)
}

/// The file that holds `address`.
///
/// # Safety
/// That file must stay loaded during the call.
#[inline]
pub unsafe fn file_of(address: NonNull<c_void>) -> Option<PathBuf> {
    let name = owner::file_name(address.as_ptr())?;
    // SAFETY: the name is a C string for as long as the file is loaded, which the caller ensures.
    let name = OsStr::from_bytes(unsafe { CStr::from_ptr(name) }.to_bytes());
    Some(std::fs::canonicalize(name).unwrap_or_else(|_| name.into()))
}

/// Whether the program has rights that its caller lacks, as through setuid or file capabilities.
#[cfg(any(target_os = "linux", target_os = "android"))]
pub fn is_privileged() -> bool {
    use core::ffi::c_ulong;

    const AT_SECURE: c_ulong = 23;
    unsafe extern "C" {
        safe fn getauxval(key: c_ulong) -> c_ulong;
    }
    getauxval(AT_SECURE) != 0
}

/// Whether the program has rights that its caller lacks, as through setuid.
#[cfg(not(any(target_os = "linux", target_os = "android")))]
pub fn is_privileged() -> bool {
    unsafe extern "C" {
        safe fn issetugid() -> c_int;
    }
    issetugid() != 0
}
