//! Loads the library, or installs a table. `crate::loader` exports the public part.

pub mod destination;
pub mod error;
mod library;
#[cfg(elf)]
mod modules;
pub mod opening;
#[cfg(elf)]
mod preloaded;
pub mod search;
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(any(unix, windows)), path = "no_linker.rs")]
pub mod system;
mod table;

use crate::c_api::function_types::cl_icd_dispatch;
use core::ffi::{CStr, c_void};
use core::ptr::NonNull;
use destination::Destination;
use error::LoadError;
use library::{OpenCl, Scope};
use std::ffi::CString;
use std::path::Path;
use table::InstalledTable;

/// Where calls of an OpenCL function go. Loads the library if need be.
pub fn function(name: &CStr) -> Option<NonNull<c_void>> {
    Destination::chosen_or_loaded()?.function(name)
}

/// Loads the system's OpenCL library, unless there is a library or a table already. Calls then reach
/// the functions that a linked program's would, so on Linux a tool in `LD_PRELOAD` sees them. The library's names become
/// global only when the program calls a function that such a tool wraps. The current folder is never searched.
///
/// If `OPENCL_DYLIB_PATH` is set, only the library that it names is tried, and calls go straight to
/// it. The variable may list several paths, separated by `;`. The first that works is used.
/// On Unix, a privileged program, such as a setuid one, ignores the variable. An elevated one on Windows obeys it.
///
/// # Errors
/// Lists each name that was tried, and why it failed.
pub fn load() -> Result<(), LoadError> {
    if Destination::chosen().is_none() {
        let library = search::find()?;
        Destination::Library(library).choose();
    }
    Ok(())
}

/// Loads the library at `path`. Calls go straight to that library.
///
/// On Unix, a bare file name is looked up as `dlopen` does. On Windows it is looked up in the
/// program's folder and the system's, and not in `PATH`.
///
/// # Errors
/// Fails if `path` is not an OpenCL library, if a library was already loaded from another path, or if
/// a table is installed.
///
/// # Safety
/// Loading runs the library's initialisers. They must be sound, and its `cl*` functions must have
/// OpenCL's signatures.
pub unsafe fn load_from(path: impl AsRef<Path>) -> Result<(), LoadError> {
    let path = path.as_ref();
    let chosen = match Destination::chosen() {
        Some(chosen) => chosen,
        None => {
            // SAFETY: the library is sound, which the caller ensures.
            let library = unsafe { OpenCl::open(path, Scope::Library) }
                .map_err(|reason| LoadError::of_path(path, reason))?;
            Destination::Library(library).choose()
        }
    };
    match chosen {
        Destination::Library(library) if library.path == path => Ok(()),
        other => Err(LoadError::of_path(path, other.conflict())),
    }
}

/// Sends every loaded function, and so `info` and `ext`, to `table`. No library is opened, and an empty
/// slot is a missing function. [Testing](crate::manual::testing) has examples.
///
/// Call it before the first OpenCL call. Installing the table at the same address again succeeds, from
/// any thread, so every test of a program can do it.
///
/// # Errors
/// Fails if a library is loaded, or if another table is installed.
///
/// # Safety
/// Each slot must be empty or hold a function that is sound for every call that the specification allows,
/// from any thread. Its results are trusted: a listed platform or device must stay valid for the other slots,
/// and an address must be that of a function with the right signature. A `cl_khr_icd` 2.0 tag is not a function.
pub unsafe fn install(table: &'static cl_icd_dispatch) -> Result<(), LoadError> {
    let chosen = Destination::Table(InstalledTable::new(table)).choose();
    match chosen {
        Destination::Table(installed) if core::ptr::eq(installed.table, table) => Ok(()),
        other => Err(LoadError::of_table(&other.conflict())),
    }
}

/// The functions that [`load`] would choose, without choosing them. A test can replace a few, and
/// [`install`] the result. A slot is empty if the library lacks its function.
///
/// If a library is loaded already, these are its functions. An installed table makes no difference.
///
/// # Errors
/// As for [`load`].
pub fn system_table() -> Result<cl_icd_dispatch, LoadError> {
    if let Some(Destination::Library(library)) = Destination::chosen() {
        return Ok(table::of(library));
    }
    let library = search::find()?;
    Ok(table::of(&library))
}

/// The file that calls go to, with links resolved where the system can. `None` before a load, and for
/// an installed table.
///
/// Under a tool that replaces the whole library, such as `oclgrind`, this is the tool's file.
pub fn path() -> Option<&'static Path> {
    match Destination::chosen()? {
        Destination::Library(library) => Some(&library.file),
        Destination::Table(_) => None,
    }
}

/// Whether the library or the installed table has the function `name`. Loads the library if need be.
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
    let name = CString::new(name.trim_end_matches('\0')).ok()?;
    let has_slot = table::SLOT_NAMES.contains(&name.as_c_str());
    match Destination::chosen_or_loaded()? {
        // A lookup also searches the libraries that this one needs, where it would find `malloc`, say.
        // So a name that is not one of OpenCL's counts only if the library itself defines it.
        Destination::Library(library) if !has_slot && !library.defines(&name) => None,
        destination => destination.function(&name),
    }
}
