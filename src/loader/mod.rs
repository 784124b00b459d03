//! Opens the OpenCL library for the `dynamic` functions.
//!
//! The first call of any function loads it, so [`load`] is optional: call it to learn why there is
//! no library. Without one, `clGetPlatformIDs` gives `CL_PLATFORM_NOT_FOUND_KHR` and a count of 0.
//! Any other missing function gives `CL_INVALID_OPERATION`, or null with that in `errcode_ret`.
//!
//! A process has one library, which is never unloaded. A failed load can be followed by another.

mod error;
mod system;

pub use error::{Attempt, LoadError};

use core::ffi::c_void;
use core::ptr::NonNull;
use libloading::Library;
use std::ffi::OsStr;
use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

const PATH_VARIABLE: &str = "OPENCL_DYLIB_PATH";

struct Loaded {
    library: ManuallyDrop<Library>,
    path: PathBuf,
}

static LOADED: OnceLock<Loaded> = OnceLock::new();

/// Loads the system's OpenCL library, unless a library is loaded already.
///
/// `OPENCL_DYLIB_PATH`, if set, names the library, or several separated by `;` of which the first
/// that works is taken. Nothing else is tried then.
///
/// # Errors
/// Lists each name that was tried, and why it failed.
pub fn load() -> Result<(), LoadError> {
    if LOADED.get().is_some() {
        return Ok(());
    }
    let mut attempts = Vec::new();
    let mut opens = |path: &OsStr| {
        // SAFETY: the system's OpenCL library, or the one that the user names, is trusted as a
        // linked one is.
        let outcome = unsafe { adopt(Path::new(path)) };
        outcome.map_err(|attempt| attempts.push(attempt)).is_ok()
    };
    let list = std::env::var_os(PATH_VARIABLE).filter(|list| !list.is_empty());
    let opened = match &list {
        Some(list) => list
            .as_encoded_bytes()
            .split(|&byte| byte == b';')
            .any(|path| {
                // SAFETY: an `OsStr` may be split next to an ASCII character.
                opens(unsafe { OsStr::from_encoded_bytes_unchecked(path) })
            }),
        None => system::NAMES.iter().any(|name| opens(OsStr::new(name))),
    };
    if opened {
        return Ok(());
    }
    Err(LoadError::new(list.map(|_| PATH_VARIABLE), attempts))
}

/// Loads the library at `path`. A bare file name is looked up as the system does.
///
/// # Errors
/// Fails if `path` is no OpenCL library, or if one was loaded from another path.
///
/// # Safety
/// Loading runs the library's initialisers. They must be sound, and its `cl*` functions must have
/// OpenCL's signatures.
pub unsafe fn load_from(path: impl AsRef<Path>) -> Result<(), LoadError> {
    let path = path.as_ref();
    let loaded = match LOADED.get() {
        Some(loaded) => Ok(loaded),
        // SAFETY: the caller vouches for the library.
        None => unsafe { adopt(path) },
    };
    let attempt = match loaded {
        Ok(loaded) if loaded.path == path => return Ok(()),
        Ok(loaded) => Attempt::new(
            path,
            format!("'{}' is already loaded", loaded.path.display()),
        ),
        Err(attempt) => attempt,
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

pub(crate) fn address(name: &str) -> Option<NonNull<c_void>> {
    load().ok()?;
    symbol(&LOADED.get()?.library, name)
}

fn symbol(library: &Library, name: &str) -> Option<NonNull<c_void>> {
    // SAFETY: any symbol can be read as an untyped address.
    NonNull::new(*unsafe { library.get::<*mut c_void>(name) }.ok()?)
}

/// Opens a library and makes it the process's, unless another thread was first. No lock is held
/// meanwhile, since a library's initialisers may call back into this crate.
///
/// # Safety
/// As for [`load_from`].
unsafe fn adopt(path: &Path) -> Result<&'static Loaded, Attempt> {
    // SAFETY: the caller vouches for the library.
    let library = unsafe { system::open(path) }.map_err(|reason| Attempt::new(path, reason))?;
    if symbol(&library, "clGetPlatformIDs").is_none() {
        return Err(Attempt::new(
            path,
            "it does not export clGetPlatformIDs".to_owned(),
        ));
    }
    let loaded = Loaded {
        library: ManuallyDrop::new(library),
        path: path.to_owned(),
    };
    Ok(LOADED.get_or_init(|| loaded))
}
