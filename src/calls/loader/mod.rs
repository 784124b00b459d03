//! Opens the OpenCL library for the `dynamic` functions.
//!
//! The first call of any function loads it, so [`load`] is optional: call it to learn why there is
//! no library. Without one, `clGetPlatformIDs` gives `CL_PLATFORM_NOT_FOUND_KHR` and a count of 0.
//! Any other missing function gives `CL_INVALID_OPERATION`, or null with that in `errcode_ret`.
//!
//! A process has one library, which is never unloaded. After a failed load, OpenCL calls do not search
//! again until `OPENCL_DYLIB_PATH` changes. [`load`] and [`load_from`] always try again.

mod error;
mod library;
#[cfg(all(unix, not(target_vendor = "apple")))]
mod preload;
mod system;

pub use error::{Attempt, LoadError};

use core::ffi::c_void;
use core::ptr::NonNull;
use error::Refusal;
use library::OpenCl;
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use system::Scope;

const PATH_VARIABLE: &str = "OPENCL_DYLIB_PATH";

static LOADED: OnceLock<OpenCl> = OnceLock::new();

/// Loads the system's OpenCL library, unless a library is loaded already. Calls then reach the
/// functions that a linked program's would, so a tool in `LD_PRELOAD` sees them.
///
/// If `OPENCL_DYLIB_PATH` is set, only the library that it names is tried, and calls go straight to
/// it. The variable may list several paths, separated by `;`. The first that works is used.
///
/// # Errors
/// Lists each name that was tried, and why it failed.
#[inline]
pub fn load() -> Result<(), LoadError> {
    if LOADED.get().is_some() {
        return Ok(());
    }
    let (setting, mut attempts) = (setting(), Vec::new());
    let variable = paths(&setting).next().map(|_| PATH_VARIABLE);
    search(setting, &mut |path, why| {
        attempts.push(Attempt::new(path, why.reason()))
    });
    match LOADED.get() {
        Some(_) => Ok(()),
        None => Err(LoadError::new(variable, attempts)),
    }
}

/// Loads the library at `path`. A bare file name is looked up as the system does. Calls go straight
/// to that library.
///
/// # Errors
/// Fails if `path` is not an OpenCL library, or if a library was already loaded from another path.
///
/// # Safety
/// Loading runs the library's initialisers. They must be sound, and its `cl*` functions must have
/// OpenCL's signatures.
pub unsafe fn load_from(path: impl AsRef<Path>) -> Result<(), LoadError> {
    let path = path.as_ref();
    let loaded = match LOADED.get() {
        Some(loaded) => Ok(loaded),
        // SAFETY: the library is sound, which the caller ensures.
        None => unsafe { adopt(path, Scope::Library) },
    };
    let attempt = match loaded {
        Ok(loaded) if loaded.path == path => return Ok(()),
        Ok(loaded) => Attempt::new(
            path,
            format!("'{}' is already loaded", loaded.path.display()),
        ),
        Err(refusal) => Attempt::new(path, refusal.reason()),
    };
    Err(LoadError::new(None, vec![attempt]))
}

/// Whether the library exports the function `name`. Loads the library if need be.
///
/// An ICD loader exports functions that an older driver behind it lacks: check the platform's
/// version too.
pub fn has(name: &str) -> bool {
    address(name).is_some()
}

/// The address that calls of the function `name` go to, for a crate that keeps its own table of
/// functions. `None` where [`has`] is false. It stays valid until the process ends.
///
/// ```no_run
/// use opencl_ffi::*;
///
/// // SAFETY: `clFinish_fn` is an optional pointer with this function's signature.
/// let finish: clFinish_fn = unsafe { std::mem::transmute(loader::address("clFinish")) };
/// ```
pub fn address(name: &str) -> Option<NonNull<c_void>> {
    if LOADED.get().is_none() {
        let setting = setting();
        // Opening a library that is then refused would run its initialisers again on every call.
        if failed_setting().as_ref() != Some(&setting) {
            search(setting, &mut |_, _| {});
        }
    }
    LOADED.get()?.address(name)
}

/// Loads the first usable library of those that `setting` names, or else of the system's.
fn search(setting: OsString, refused: &mut dyn FnMut(&Path, Refusal)) {
    let mut opens = |name: &OsStr, scope| {
        // SAFETY: the system's OpenCL library, or the one that the user names, must be sound to load.
        // A program that links it makes the same assumption.
        let outcome = unsafe { adopt(name.as_ref(), scope) };
        outcome.map_err(|why| refused(name.as_ref(), why)).is_ok()
    };
    let opened = match paths(&setting).next() {
        Some(_) => paths(&setting).any(|path| opens(path, Scope::Library)),
        None => (system::NAMES.iter()).any(|name| opens(name.as_ref(), Scope::Program)),
    };
    if !opened {
        *failed_setting() = Some(setting);
    }
}

fn setting() -> OsString {
    std::env::var_os(PATH_VARIABLE).unwrap_or_default()
}

/// The setting with which [`search`] last failed.
fn failed_setting() -> MutexGuard<'static, Option<OsString>> {
    static FAILED: Mutex<Option<OsString>> = Mutex::new(None);
    FAILED.lock().unwrap_or_else(PoisonError::into_inner)
}

fn paths(setting: &OsStr) -> impl Iterator<Item = &OsStr> {
    let entries = setting.as_encoded_bytes().split(|&byte| byte == b';');
    entries
        .filter(|entry| !entry.is_empty())
        // SAFETY: an `OsStr` may be split next to an ASCII character.
        .map(|entry| unsafe { OsStr::from_encoded_bytes_unchecked(entry) })
}

/// Opens a library and stores it in `LOADED`, unless another thread was first. No lock is held
/// while it opens, since a library's initialisers may call back into this crate.
///
/// # Safety
/// As for [`load_from`].
unsafe fn adopt(path: &Path, scope: Scope) -> Result<&'static OpenCl, Refusal> {
    // SAFETY: the library is sound, which the caller ensures.
    let opened = unsafe { OpenCl::open(path, scope) }?;
    Ok(LOADED.get_or_init(|| opened))
}
