//! Asks a driver that the loader has tried for its platforms.
//!
//! No other library is opened, since it could crash a program that works. An error here continues a sentence that
//! starts with the library's name.

use super::changes::changed_part;
use super::entries::Entry;
use super::installed;
use super::locate::{Location, files_named, is_bare_name, locate};
use super::presence::{Presence, presence};
use super::rules::Rules;
use crate::c_api::constants::CL_PLATFORM_NOT_FOUND_KHR;
use crate::c_api::function_types::{clGetExtensionFunctionAddress_fn, clIcdGetPlatformIDsKHR_fn};
use crate::c_api::types::cl_platform_id;
use crate::calls::loader::search::PATH_VARIABLE;
use crate::calls::loader::system::{self, Library, symbol};
use crate::query::lists::counted;
use core::ffi::{CStr, c_void};
use core::mem::transmute;
use core::ptr::NonNull;
use libc::{RTLD_LAZY, RTLD_LOCAL, RTLD_NOW};
use std::fs::File;
use std::path::{Path, PathBuf};

type Address = NonNull<c_void>;

const NOT_A_DRIVER: &str = "is not an OpenCL driver";

/// `name` is the library that `entry` names. A driver that the loader has closed is closed again, so its platforms are
/// only good for comparing.
pub fn platforms(entry: &Entry, name: &Path, rules: &Rules) -> Result<Vec<cl_platform_id>, String> {
    let Some(loader) = rules.loader.filter(|loader| loader.does_the_listing) else {
        return Err("was not opened, since calls do not go straight to a known ICD loader".into());
    };
    let library = library_tried_by_loader(name, loader.file)?;
    let before_opening = presence(&library);
    // Opening a library runs none of its code if it is loaded already, or cannot be found.
    let may_run_code = matches!(before_opening, Presence::OnDisk | Presence::Unknown);
    if may_run_code && let Some(what) = changed_part(entry, name, rules) {
        return Err(format!(
            "was not opened, since {what} changed after this program loaded OpenCL"
        ));
    }

    // The flags are the loader's. With `RTLD_NOW`, a driver that needs a missing function fails to open, as it did there.
    let binding = if rules.is_ocl_icd {
        RTLD_LAZY
    } else {
        RTLD_NOW
    };
    // SAFETY: the loader has tried this library with these flags, so it must be sound to load.
    let driver = match unsafe { Library::open(Some(&library), binding | RTLD_LOCAL) } {
        Ok(driver) => driver,
        Err(error) => {
            let mut reason = system::reason(error);
            // If the linker found the library itself, its words are about something that the library needs.
            if before_opening == Presence::Unusable {
                reason = why_not_found(name, loader.file, reason);
            }
            return Err(format!("cannot be opened: {reason}"));
        }
    };
    // ocl-icd closes a driver only if it refuses all its platforms. Starting it again would tell no more.
    if rules.is_ocl_icd && before_opening == Presence::OnDisk {
        return Err("opens, but is not listed".into());
    }
    if leads_to_loader(&driver, loader.file) {
        return Err(format!("{NOT_A_DRIVER}, but the loader or a user of it"));
    }
    ask(&driver, &library, rules)
}

/// `driver` is the open `library`.
fn ask(driver: &Library, library: &Path, rules: &Rules) -> Result<Vec<cl_platform_id>, String> {
    let address = driver_function(driver, c"clIcdGetPlatformIDsKHR", rules);
    // SAFETY: a function of this name has this signature.
    let list_platforms =
        unsafe { transmute::<Option<Address>, clIcdGetPlatformIDsKHR_fn>(address) };
    let Some(list_platforms) = list_platforms else {
        return Err(why_not_listed(driver, library));
    };
    // The loader has not started such a driver, so it is not started here.
    if rules.needs_platform_info() && driver_function(driver, c"clGetPlatformInfo", rules).is_none()
    {
        return Err("has no clGetPlatformInfo, so it is not listed".into());
    }
    // SAFETY: `counted` passes a buffer for `capacity` entries, and the driver is still open.
    let list = |capacity, entries, count| unsafe { list_platforms(capacity, entries, count) };
    counted(Some(CL_PLATFORM_NOT_FOUND_KHR), &list)
        .map_err(|error| format!("cannot list its platforms: {error}"))
}

fn library_tried_by_loader(name: &Path, loader: &Path) -> Result<PathBuf, String> {
    match locate(name, loader) {
        Location::Known(library) => Ok(library),
        Location::OnlyForProgram(file) => Err(format!(
            "is only in the program's RUNPATH, which the loader does not search: {}",
            file.display()
        )),
        Location::OneOf(files) => {
            let files: Vec<_> = files.iter().map(|file| file.to_string_lossy()).collect();
            Err(format!(
                "was not opened, since it may be {}",
                files.join(" or ")
            ))
        }
    }
}

/// Adds to the linker's `reason` what the files of this name show.
fn why_not_found(name: &Path, loader: &Path, reason: String) -> String {
    // A file in a closed folder is among those named, but does not seem to exist.
    let (existing, in_closed_folders): (Vec<_>, Vec<_>) = files_named(name, loader)
        .into_iter()
        .partition(|file| file.exists());
    // In a search the linker skips a file that it may not read, and may then report only that it found none.
    if !existing.is_empty() {
        return first_denial(&existing).unwrap_or(reason);
    }
    if let Some(denial) = first_denial(&in_closed_folders) {
        // For a path, the linker gives the denial itself.
        if !is_bare_name(name) {
            return reason;
        }
        return format!("{reason}; {denial}");
    }
    match installed::successor(name, loader) {
        Some(other) => format!("{reason}; but {} is installed", other.display()),
        None => reason,
    }
}

fn first_denial(files: &[PathBuf]) -> Option<String> {
    files.iter().find_map(|file| {
        let error = File::open(file).err()?;
        Some(format!("{}: {error}", file.display()))
    })
}

/// A lookup also searches the libraries that this one needs, so a user of the loader has the loader's functions.
fn leads_to_loader(library: &Library, loader: &Path) -> bool {
    let Some(function) = symbol(library, c"clGetExtensionFunctionAddress") else {
        return false;
    };
    // SAFETY: the library is open, and so are those that it needs.
    let file = unsafe { system::file_of(function) };
    file.as_deref() == Some(loader)
}

/// Finds a function as the loader does.
fn driver_function(driver: &Library, name: &CStr, rules: &Rules) -> Option<Address> {
    let address = symbol(driver, c"clGetExtensionFunctionAddress");
    // SAFETY: a function of this name has this signature.
    let look_up =
        unsafe { transmute::<Option<Address>, clGetExtensionFunctionAddress_fn>(address) }?;
    // SAFETY: the name is a C string.
    let function = NonNull::new(unsafe { look_up(name.as_ptr()) });
    if function.is_none() && rules.is_ocl_icd {
        return symbol(driver, name);
    }
    function
}

/// Why the loader gets no `clIcdGetPlatformIDsKHR` from this library.
fn why_not_listed(opened: &Library, library: &Path) -> String {
    if symbol(opened, c"clIcdGetPlatformIDsKHR").is_some() {
        return "gives no clIcdGetPlatformIDsKHR through clGetExtensionFunctionAddress, so it is not listed".to_owned();
    }
    // Some vendors, such as Arm for Mali, also ship a whole OpenCL library. A privileged program ignores the variable.
    if symbol(opened, c"clGetPlatformIDs").is_none() || system::is_privileged() {
        return NOT_A_DRIVER.to_owned();
    }
    format!(
        "{NOT_A_DRIVER}, but it has clGetPlatformIDs. To use it in the loader's place, set {PATH_VARIABLE}={}",
        library.display()
    )
}
