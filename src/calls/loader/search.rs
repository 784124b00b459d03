//! Looks for the library: where `OPENCL_DYLIB_PATH` says, or else under the system's names.

use super::error::{Attempt, LoadError};
use super::library::{OpenCl, Scope};
use super::system;
use std::ffi::{OsStr, OsString};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub const PATH_VARIABLE: &str = "OPENCL_DYLIB_PATH";

/// What is tried without the variable, in the same form.
const SYSTEM_NAMES: &str = if cfg!(windows) {
    "OpenCL.dll"
} else if cfg!(target_vendor = "apple") {
    // Absolute, since dyld looks for a bare name in the current folder.
    "/System/Library/Frameworks/OpenCL.framework/OpenCL"
} else if cfg!(target_os = "android") {
    // An app may open a vendor's library only by its bare name. From a shell, Mali's needs its path.
    "libOpenCL.so;libOpenCL-pixel.so;libOpenCL-car.so;libGLES_mali.so;libmali.so;libPVROCL.so;\
     /vendor/lib64/egl/libGLES_mali.so;/vendor/lib/egl/libGLES_mali.so"
} else {
    "libOpenCL.so.1;libOpenCL.so"
};

/// A variable that may name a library. A privileged program must not load what its caller chooses.
pub fn trusted_variable(name: &str) -> Option<OsString> {
    match system::is_privileged() {
        true => None,
        false => std::env::var_os(name),
    }
}

pub fn find() -> Result<OpenCl, LoadError> {
    let setting = trusted_variable(PATH_VARIABLE).unwrap_or_default();
    let (list, scope, variable) = match paths(&setting).next() {
        Some(_) => (&*setting, Scope::Library, Some(PATH_VARIABLE)),
        None => (SYSTEM_NAMES.as_ref(), Scope::Program, None),
    };
    let mut attempts = Vec::new();
    for path in paths(list) {
        // SAFETY: the system's OpenCL library, or the one that the user names, must be sound to load.
        // A program that links it makes the same assumption.
        match unsafe { OpenCl::open(path, scope) } {
            Ok(library) => return Ok(library),
            Err(reason) => attempts.push(Attempt::new(path, reason)),
        }
    }
    FAILED_SETTING.store(hash(&setting), Relaxed);
    Err(LoadError::of_search(variable, attempts))
}

/// Opening a library that is then refused would run its initialisers again on every call.
pub fn unless_it_failed_before() -> Option<OpenCl> {
    let setting = trusted_variable(PATH_VARIABLE).unwrap_or_default();
    if FAILED_SETTING.load(Relaxed) == hash(&setting) {
        return None;
    }
    find().ok()
}

/// The hash of the value of `OPENCL_DYLIB_PATH` with which the search last failed, or 0. The value itself would
/// need a lock, and a forked child could inherit that while it is held.
static FAILED_SETTING: AtomicUsize = AtomicUsize::new(0);

/// Never 0.
fn hash(setting: &OsStr) -> usize {
    (BuildHasherDefault::<DefaultHasher>::new().hash_one(setting) as usize).max(1)
}

fn paths(setting: &OsStr) -> impl Iterator<Item = &Path> {
    let entries = setting.as_encoded_bytes().split(|&byte| byte == b';');
    entries
        .filter(|entry| !entry.is_empty())
        // SAFETY: an `OsStr` may be split next to an ASCII character.
        .map(|entry| unsafe { OsStr::from_encoded_bytes_unchecked(entry) }.as_ref())
}
