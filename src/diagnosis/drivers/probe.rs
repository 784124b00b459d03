//! Asks a driver that the loader has tried for its platforms.

use super::installed;
use super::linker::{Presence, as_found_by, presence};
use crate::c_api::constants::CL_PLATFORM_NOT_FOUND_KHR;
use crate::c_api::function_types::{clGetExtensionFunctionAddress_fn, clIcdGetPlatformIDsKHR_fn};
use crate::c_api::types::cl_platform_id;
use crate::calls::loader::system::{Library, file_of, reason, symbol};
use crate::{diagnosis::icd_loader::IcdLoader, query::lists::counted};
use core::{ffi::c_void, mem::transmute, ptr::NonNull};
use libc::{RTLD_LAZY, RTLD_LOCAL, RTLD_NOW};
use std::path::Path;

const NOT_A_DRIVER: &str = "is not an OpenCL driver";
const IN_RUNPATH: &str = "is only in the program's RUNPATH, which the loader does not search";

/// A driver that the loader has closed is closed again, so its platforms are only good for comparing.
/// An error continues a sentence that starts with the library's name.
pub fn platforms(name: &Path, loader: &IcdLoader) -> Result<Vec<cl_platform_id>, String> {
    let not_tried = "was not opened, since calls do not go straight to a known ICD loader";
    let loader_file = loader.file.as_deref().ok_or(not_tried)?;
    let library = as_found_by(loader_file, name).ok_or(IN_RUNPATH)?;
    let (before, is_ocl_icd) = (presence(&library), loader.is_ocl_icd());
    let flags = RTLD_LOCAL | if is_ocl_icd { RTLD_LAZY } else { RTLD_NOW };
    // SAFETY: the loader has tried this library with these flags, so it must be sound to load.
    let opened = unsafe { Library::open(Some(&library), flags) }.map_err(|error| {
        let fault = format!("cannot be opened: {}", reason(error));
        match installed::successor(name, loader_file).filter(|_| before == Presence::Missing) {
            Some(other) => format!("{fault}; but {} is installed", other.display()),
            None => fault,
        }
    })?;
    // ocl-icd closes a driver only if it refuses all its platforms. Starting it again would tell no more.
    if is_ocl_icd && before == Presence::OnDisk {
        return Err("opens, but the loader dropped it".into());
    }
    let lookup = symbol(&opened, c"clGetExtensionFunctionAddress").ok_or(NOT_A_DRIVER)?;
    // SAFETY: the library is open.
    if unsafe { file_of(lookup) }.as_deref() == Some(loader_file) {
        return Err(format!("{NOT_A_DRIVER}, but the loader or a user of it"));
    }
    // SAFETY: functions of these names have these signatures, and the name is a C string.
    let list = unsafe {
        let name = c"clIcdGetPlatformIDsKHR";
        let lookup = transmute::<NonNull<c_void>, clGetExtensionFunctionAddress_fn>(lookup);
        let list = lookup.and_then(|lookup| NonNull::new(lookup(name.as_ptr())));
        let list = list.or(symbol(&opened, name));
        transmute::<Option<NonNull<c_void>>, clIcdGetPlatformIDsKHR_fn>(list).ok_or(NOT_A_DRIVER)?
    };
    // SAFETY: `counted` passes a buffer for `capacity` entries.
    let list = |capacity, entries, count| unsafe { list(capacity, entries, count) };
    counted(Some(CL_PLATFORM_NOT_FOUND_KHR), &list)
        .map_err(|error| format!("cannot list its platforms: {error}"))
}
