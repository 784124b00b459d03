//! What the loader needs of a Unix system.

use core::ffi::{CStr, c_void};
use core::ptr::NonNull;
use libloading::os::unix::{RTLD_LAZY, RTLD_LOCAL};
use std::path::{Path, PathBuf};

pub use libloading::os::unix::Library;

/// Opens a library, whose names other code in the process does not see.
///
/// # Safety
/// The library's initialisers must be sound.
pub unsafe fn open(path: &Path) -> Result<Library, String> {
    // glibc lets a static program open a library, which then crashes on its second copy of libc.
    if cfg!(target_os = "linux") && global_symbol(c"malloc").is_none() {
        return Err("the program is statically linked, and OpenCL needs the shared libc".into());
    }
    // SAFETY: the initialisers are sound, which the caller ensures.
    unsafe { Library::open(Some(path), RTLD_LAZY | RTLD_LOCAL) }.map_err(reason)
}

/// The system's own words, where it gave any.
pub fn reason(error: libloading::Error) -> String {
    match error {
        libloading::Error::DlOpen { source } => source.to_string(),
        other => other.to_string(),
    }
}

pub fn symbol(library: &Library, name: &CStr) -> Option<NonNull<c_void>> {
    // SAFETY: any symbol can be read as an untyped address.
    let symbol = unsafe { library.get::<*mut c_void>(name) }.ok()?;
    NonNull::new(symbol.into_raw())
}

/// Looks in the program, the libraries that it started with, and those opened with `RTLD_GLOBAL`.
pub fn global_symbol(name: &CStr) -> Option<NonNull<c_void>> {
    // SAFETY: the program is loaded already.
    let program = unsafe { Library::open(None::<&Path>, RTLD_LAZY) }.ok()?;
    symbol(&program, name)
}

/// The file that holds `address`.
///
/// # Safety
/// That file must stay loaded during the call.
#[cfg(dladdr)]
pub unsafe fn file_of(address: NonNull<c_void>) -> Option<PathBuf> {
    use crate::calls::without_libc::file_name_at;
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    // SAFETY: the file stays loaded during this call, which the caller ensures.
    let name = unsafe { file_name_at(address.as_ptr()) }?;
    let path = PathBuf::from(OsStr::from_bytes(name.to_bytes()));
    Some(path.canonicalize().unwrap_or(path))
}

/// This system is not known to tell which file holds an address.
///
/// # Safety
/// None is needed here. The signature is that of the other systems.
#[cfg(not(dladdr))]
pub unsafe fn file_of(_: NonNull<c_void>) -> Option<PathBuf> {
    None
}

/// Whether the program has rights that its caller lacks, as through setuid or file capabilities.
#[cfg(any(target_os = "linux", target_os = "android"))]
pub fn is_privileged() -> bool {
    use core::ffi::c_ulong;

    // For 32-bit Android, libc has this function only from 0.2.172 on.
    unsafe extern "C" {
        safe fn getauxval(key: c_ulong) -> c_ulong;
    }
    const AT_SECURE: c_ulong = 23;
    getauxval(AT_SECURE) != 0
}

/// Whether the program has rights that its caller lacks, as through setuid.
#[cfg(not(any(target_os = "linux", target_os = "android")))]
pub fn is_privileged() -> bool {
    // libc declares it only for the BSDs and Haiku.
    unsafe extern "C" {
        safe fn issetugid() -> libc::c_int;
    }
    issetugid() != 0
}
