//! What the loader needs of a system that has no dynamic linker, such as WebAssembly.

use core::ffi::{CStr, c_void};
use core::ptr::NonNull;
use std::path::{Path, PathBuf};

pub struct Library;

/// # Safety
/// None is needed here. The signature is that of the other systems.
pub unsafe fn open(_: &Path) -> Result<Library, String> {
    Err("this target has no dynamic linker".into())
}

pub fn symbol(_: &Library, _: &CStr) -> Option<NonNull<c_void>> {
    None
}

/// # Safety
/// As for [`open`].
pub unsafe fn file_of(_: NonNull<c_void>) -> Option<PathBuf> {
    None
}

pub fn is_privileged() -> bool {
    false
}
