//! The lists that OpenCL counts in entries instead of bytes.

use super::ask;
use super::check_size::{Plain, copied};
use super::error::{InfoError, InfoErrorKind};
use super::timed_lock::TimedLock;
use crate::c_api::constants::{CL_DEVICE_NOT_FOUND, CL_INVALID_VALUE, CL_PLATFORM_NOT_FOUND_KHR};
use crate::c_api::status::ClError;
use crate::c_api::types::*;
use crate::calls::functions::{clGetDeviceIDs, clGetPlatformIDs, clGetSupportedImageFormats};
use crate::enums::info_type::InfoType;
use core::ffi::c_void;
use std::time::Duration;

/// Lets one thread at a time list platforms or devices. The first listing starts the driver, and while
/// PoCL starts, it tells other threads that it has no devices.
static LISTING: TimedLock = TimedLock::new();

/// After this, a thread lists without the lock. The driver or a layer may be waiting for that very thread.
const LOCK_TIMEOUT: Duration = Duration::from_secs(3);

/// Every platform. The list is empty if there is no driver or no OpenCL library.
///
/// # Errors
/// Fails if the loader does, or if its reply is unusable.
#[inline]
pub fn platform_ids() -> Result<Vec<cl_platform_id>, InfoError> {
    // SAFETY: `counted` passes a buffer for `capacity` entries.
    let list = |capacity, entries, count| unsafe { clGetPlatformIDs(capacity, entries, count) };
    let _guard = LISTING.try_lock_for(LOCK_TIMEOUT);
    handles(counted(Some(CL_PLATFORM_NOT_FOUND_KHR), &list))
        .map_err(|kind| InfoError::new("clGetPlatformIDs", kind))
}

/// A platform's devices of the given types. The list is empty if it has none.
///
/// Threads take turns here and in [`platform_ids`], since some drivers do not start safely from two
/// threads at once. [`clGetDeviceIDs`] has no such guard.
///
/// # Errors
/// Fails if the driver does, or if its reply is unusable.
///
/// # Safety
/// `platform` must be a valid platform.
#[inline]
pub unsafe fn device_ids(
    platform: cl_platform_id,
    device_type: cl_device_type,
) -> Result<Vec<cl_device_id>, InfoError> {
    // SAFETY: the caller ensures that the platform is valid. `counted` passes room for `capacity` entries.
    let list = |capacity, entries, count| unsafe {
        clGetDeviceIDs(platform, device_type, capacity, entries, count)
    };
    let _guard = LISTING.try_lock_for(LOCK_TIMEOUT);
    handles(counted(Some(CL_DEVICE_NOT_FOUND), &list))
        .map_err(|kind| InfoError::new("clGetDeviceIDs", kind))
}

/// The image formats that a context supports, as [`InfoType::VecImageFormat`].
///
/// # Errors
/// Fails if the driver does, or if its reply is unusable.
///
/// # Safety
/// `context` must be a valid context.
#[inline]
pub unsafe fn supported_image_formats(
    context: cl_context,
    flags: cl_mem_flags,
    image_type: cl_mem_object_type,
) -> Result<InfoType, InfoError> {
    // SAFETY: the caller ensures that the context is valid. `counted` passes room for `capacity` entries.
    let list = |capacity, entries, count| unsafe {
        clGetSupportedImageFormats(context, flags, image_type, capacity, entries, count)
    };
    (counted(None, &list).map(InfoType::VecImageFormat))
        .map_err(|kind| InfoError::new("clGetSupportedImageFormats", kind))
}

/// Asks for a list as for any other reply. The status `none` means that it is empty.
pub fn counted<T: Plain>(
    none: Option<cl_int>,
    list: &dyn Fn(cl_uint, *mut T, *mut cl_uint) -> cl_int,
) -> Result<Vec<T>, InfoErrorKind> {
    const UNCOUNTED: cl_uint = ask::UNREPORTED as cl_uint;
    let getter = |_query, size: size_t, buffer: *mut c_void, reported: *mut size_t| {
        let (capacity, mut count) = ((size / size_of::<T>()) as cl_uint, UNCOUNTED);
        let status = list(capacity, buffer.cast(), &raw mut count);
        if count != UNCOUNTED {
            // SAFETY: `ask` always passes a writable pointer for the size.
            unsafe { reported.write((count as usize).saturating_mul(size_of::<T>())) };
        }
        status
    };
    match ask::size_first(&getter, 0) {
        Ok(reply) => copied(reply.list()?),
        Err(InfoErrorKind::Status(ClError(status))) if Some(status) == none => Ok(Vec::new()),
        // These functions take no query, so `CL_INVALID_VALUE` is an ordinary error.
        Err(InfoErrorKind::Unsupported) => Err(InfoErrorKind::Status(ClError(CL_INVALID_VALUE))),
        Err(other) => Err(other),
    }
}

/// Refuses a list that holds a null handle. The driver counted that entry, but did not write it.
fn handles<T>(list: Result<Vec<*mut T>, InfoErrorKind>) -> Result<Vec<*mut T>, InfoErrorKind> {
    match list {
        Ok(handles) if handles.contains(&core::ptr::null_mut()) => Err(InfoErrorKind::NullEntry),
        other => other,
    }
}
