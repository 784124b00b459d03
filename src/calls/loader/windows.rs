//! What the loader needs of Windows.

use core::ffi::{CStr, c_void};
use core::ptr::{NonNull, null_mut};
use libloading::os::windows::{LOAD_LIBRARY_SEARCH_DEFAULT_DIRS, LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR};
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::{Path, PathBuf};

pub use libloading::os::windows::Library;

/// # Safety
/// The library's initialisers must be sound.
pub unsafe fn open(path: &Path) -> Result<Library, String> {
    // Unlike the default search, these flags leave out the current folder and `PATH`.
    let mut flags = LOAD_LIBRARY_SEARCH_DEFAULT_DIRS;
    let mut path = path.to_owned();
    if path.components().count() > 1 {
        // The DLLs that it needs may lie beside it. This flag takes only an absolute path.
        flags |= LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR;
        path = std::path::absolute(path).map_err(|error| error.to_string())?;
    }
    // SAFETY: the initialisers are sound, which the caller ensures.
    unsafe { Library::load_with_flags(&path, flags) }.map_err(reason)
}

/// The system's own words, where it gave any.
fn reason(error: libloading::Error) -> String {
    match error {
        libloading::Error::LoadLibraryExW { source } => source.to_string(),
        other => other.to_string(),
    }
}

pub fn symbol(library: &Library, name: &CStr) -> Option<NonNull<c_void>> {
    // SAFETY: any symbol can be read as an untyped address.
    let symbol = unsafe { library.get::<*mut c_void>(name) }.ok()?;
    NonNull::new(*symbol)
}

/// The file that holds `address`.
///
/// # Safety
/// That file must stay loaded during the call.
pub unsafe fn file_of(address: NonNull<c_void>) -> Option<PathBuf> {
    const UNCHANGED_REFCOUNT: u32 = 2;
    const FROM_ADDRESS: u32 = 4;
    const LONGEST_PATH: u32 = 32_768;

    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn GetModuleHandleExW(flags: u32, at: NonNull<c_void>, module: *mut *mut c_void) -> i32;
        fn GetModuleFileNameW(module: *mut c_void, name: *mut u16, capacity: u32) -> u32;
    }

    let mut module = null_mut();
    let flags = FROM_ADDRESS | UNCHANGED_REFCOUNT;
    // SAFETY: the function takes any address, and `module` is writable.
    if unsafe { GetModuleHandleExW(flags, address, &raw mut module) } == 0 {
        return None;
    }
    let mut name = vec![0; LONGEST_PATH as usize];
    // SAFETY: `name` has this capacity, and the module stays loaded, which the caller ensures.
    let length = unsafe { GetModuleFileNameW(module, name.as_mut_ptr(), LONGEST_PATH) };
    if length == 0 {
        return None;
    }
    Some(OsString::from_wide(&name[..length as usize]).into())
}

/// Windows has no setuid programs.
pub fn is_privileged() -> bool {
    false
}
