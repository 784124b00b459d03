//! Opens a registered driver and asks for its platforms, as a loader does.

use crate::c_api::constants::CL_PLATFORM_NOT_FOUND_KHR;
use crate::c_api::function_types::{clGetExtensionFunctionAddress_fn, clIcdGetPlatformIDsKHR_fn};
use crate::c_api::types::cl_platform_id;
use crate::calls::loader;
use crate::calls::loader::error::Refusal;
use crate::calls::loader::system::{file_of, open_with, symbol};
use crate::query::lists::counted;
use core::ffi::{c_int, c_void};
use core::mem::{ManuallyDrop, transmute};
use core::ptr::NonNull;
use std::path::Path;

const NOT_A_DRIVER: &str = "is not an OpenCL driver";

/// An error continues a sentence that starts with the library's name.
#[inline]
pub fn platforms(library: &Path, flags: c_int) -> Result<Vec<cl_platform_id>, String> {
    // SAFETY: the loader opens this library on any listing, so it must be sound to load.
    let opened = unsafe { open_with(Some(library), flags) }
        .map_err(|error| format!("cannot be opened: {}", Refusal::System(error).reason()))?;
    // It stays open, since a driver that has started may have threads of its own.
    let opened = ManuallyDrop::new(opened);
    let lookup = symbol(&opened, c"clGetExtensionFunctionAddress").ok_or(NOT_A_DRIVER)?;
    // SAFETY: the library is never closed.
    if unsafe { file_of(lookup) }.as_deref() == loader::path() {
        return Err(format!("{NOT_A_DRIVER}, but the loader or a user of it"));
    }
    // SAFETY: functions of these names have these signatures, and the name is a C string.
    let list = unsafe {
        let name = c"clIcdGetPlatformIDsKHR";
        let lookup = transmute::<NonNull<c_void>, clGetExtensionFunctionAddress_fn>(lookup);
        let list = lookup.and_then(|lookup| NonNull::new(lookup(name.as_ptr())));
        transmute::<Option<NonNull<c_void>>, clIcdGetPlatformIDsKHR_fn>(
            list.or(symbol(&opened, name)),
        )
    };
    let list = list.ok_or(NOT_A_DRIVER)?;
    // SAFETY: `counted` passes a buffer for `capacity` entries.
    let list = |capacity, entries, count| unsafe { list(capacity, entries, count) };
    counted(Some(CL_PLATFORM_NOT_FOUND_KHR), &list)
        .map_err(|error| format!("cannot list its platforms: {error}"))
}
