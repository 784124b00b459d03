//! How each system names and opens the library.

use libloading::{Error, Library};
use std::path::Path;

pub const NAMES: &[&str] = if cfg!(windows) {
    &["OpenCL.dll"]
} else if cfg!(target_vendor = "apple") {
    // Absolute, since dyld looks for a bare name in the current folder.
    &["/System/Library/Frameworks/OpenCL.framework/OpenCL"]
} else if cfg!(target_os = "android") {
    // Bare names, since an app may not open a vendor's library by its path.
    &[
        "libOpenCL.so",
        "libGLES_mali.so",
        "libmali.so",
        "libPVROCL.so",
    ]
} else {
    &["libOpenCL.so.1", "libOpenCL.so"]
};

/// # Safety
/// The library's initialisers must be sound.
#[cfg(not(windows))]
pub unsafe fn open(path: &Path) -> Result<Library, String> {
    // SAFETY: the caller vouches for the initialisers.
    unsafe { Library::new(path) }.map_err(reason)
}

/// # Safety
/// The library's initialisers must be sound.
#[cfg(windows)]
pub unsafe fn open(path: &Path) -> Result<Library, String> {
    use libloading::os::windows;

    // Unlike the default search, these flags leave out the current folder.
    let mut flags = windows::LOAD_LIBRARY_SEARCH_DEFAULT_DIRS;
    let mut path = path.to_owned();
    if path.components().count() > 1 {
        flags |= windows::LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR;
        path = std::path::absolute(path).map_err(|error| error.to_string())?;
    }
    // SAFETY: the caller vouches for the initialisers.
    let library = unsafe { windows::Library::load_with_flags(&path, flags) };
    library.map(Library::from).map_err(reason)
}

/// The system's own words, where it gave any.
fn reason(error: Error) -> String {
    match error {
        #[cfg(not(windows))]
        Error::DlOpen { source } => source.to_string(),
        #[cfg(windows)]
        Error::LoadLibraryExW { source } => source.to_string(),
        other => other.to_string(),
    }
}
