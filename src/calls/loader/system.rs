//! How each system names and opens the library.

use super::error::Refusal;
use core::ffi::c_void;
use core::ptr::NonNull;
use libloading::Library;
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
        "libOpenCL-pixel.so",
        "libGLES_mali.so",
        "libmali.so",
        "libPVROCL.so",
    ]
} else {
    &["libOpenCL.so.1", "libOpenCL.so"]
};

/// Where functions are looked for.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    /// In the library alone.
    Library,
    /// As for a linked program: in preloaded libraries first.
    Program,
}

/// # Safety
/// The library's initialisers must be sound.
#[cfg(not(windows))]
pub unsafe fn open(path: &Path, scope: Scope) -> Result<Library, Refusal> {
    use libloading::os::unix;

    // A preloaded tool looks for the real functions with `RTLD_NEXT`, which sees only global ones.
    // Android's libraries stay local, since some of them hold a GL driver too.
    let visibility = match scope {
        Scope::Program if !cfg!(target_os = "android") => unix::RTLD_GLOBAL,
        _ => unix::RTLD_LOCAL,
    };
    // SAFETY: the initialisers are sound, which the caller ensures.
    let library = unsafe { unix::Library::open(Some(path), unix::RTLD_LAZY | visibility) };
    library.map(Library::from).map_err(Refusal::System)
}

/// # Safety
/// The library's initialisers must be sound.
#[cfg(windows)]
pub unsafe fn open(path: &Path, _: Scope) -> Result<Library, Refusal> {
    use libloading::os::windows;

    // Unlike the default search, these flags leave out the current folder.
    let mut flags = windows::LOAD_LIBRARY_SEARCH_DEFAULT_DIRS;
    let mut path = path.to_owned();
    if path.components().count() > 1 {
        flags |= windows::LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR;
        path = std::path::absolute(path).map_err(Refusal::Path)?;
    }
    // SAFETY: the initialisers are sound, which the caller ensures.
    let library = unsafe { windows::Library::load_with_flags(&path, flags) };
    library.map(Library::from).map_err(Refusal::System)
}

pub fn exported(library: &Library, name: &str) -> Option<NonNull<c_void>> {
    // SAFETY: any symbol can be read as an untyped address.
    NonNull::new(*unsafe { library.get::<*mut c_void>(name) }.ok()?)
}
