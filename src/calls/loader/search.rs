//! Looks for the library: where `OPENCL_DYLIB_PATH` says, or else under the system's names.

use super::error::{Attempt, LoadError};
use super::library::{OpenCl, Scope};
use super::system;
use std::ffi::{OsStr, OsString};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub const PATH_VARIABLE: &str = "OPENCL_DYLIB_PATH";

/// What is tried without the variable. As in the variable, `;` separates the names.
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

/// The hash of the value of `OPENCL_DYLIB_PATH` with which the search last failed, or 0. The value itself would
/// need a lock, and a forked child could inherit that while it is held.
static FAILED_SETTING: AtomicUsize = AtomicUsize::new(0);

pub fn find() -> Result<OpenCl, LoadError> {
    let setting = read_setting();
    let named = split_paths(&setting);
    let result = if named.is_empty() {
        let system_names = split_paths(OsStr::new(SYSTEM_NAMES));
        open_first(&system_names, Scope::Program)
            .map_err(|attempts| LoadError::of_search(None, attempts))
    } else {
        open_first(&named, Scope::Library)
            .map_err(|attempts| LoadError::of_search(Some(PATH_VARIABLE), attempts))
    };
    if result.is_err() {
        FAILED_SETTING.store(nonzero_hash(&setting), Relaxed);
    }
    result
}

/// Does not repeat a search that failed. Otherwise every OpenCL call would run the initialisers of a library
/// that is then refused.
pub fn find_unless_it_failed_before() -> Option<OpenCl> {
    if FAILED_SETTING.load(Relaxed) == nonzero_hash(&read_setting()) {
        return None;
    }
    find().ok()
}

/// The value of `OPENCL_DYLIB_PATH`. It is empty in a privileged program, which must not load what its caller chooses.
fn read_setting() -> OsString {
    if system::is_privileged() {
        return OsString::new();
    }
    std::env::var_os(PATH_VARIABLE).unwrap_or_default()
}

fn open_first(paths: &[&Path], scope: Scope) -> Result<OpenCl, Vec<Attempt>> {
    let mut attempts = Vec::new();
    for path in paths {
        // SAFETY: the system's OpenCL library, or the one that the user names, must be sound to load.
        // A program that links it makes the same assumption.
        match unsafe { OpenCl::open(path, scope) } {
            Ok(library) => return Ok(library),
            Err(reason) => attempts.push(Attempt::new(path, reason)),
        }
    }
    Err(attempts)
}

fn nonzero_hash(setting: &OsStr) -> usize {
    let mut hasher = DefaultHasher::new();
    setting.hash(&mut hasher);
    (hasher.finish() as usize).max(1)
}

/// Splits at each `;`, on every system, as cl3 does.
fn split_paths(list: &OsStr) -> Vec<&Path> {
    let mut paths = Vec::new();
    for entry in list.as_encoded_bytes().split(|&byte| byte == b';') {
        // SAFETY: an `OsStr` may be split next to an ASCII character.
        let entry = unsafe { OsStr::from_encoded_bytes_unchecked(entry) };
        if !entry.is_empty() {
            paths.push(Path::new(entry));
        }
    }
    paths
}
