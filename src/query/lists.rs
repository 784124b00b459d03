//! The lists that OpenCL counts in entries instead of bytes.

use super::ask;
use super::check_size::{Plain, copied};
use super::error::{InfoError, InfoErrorKind};
use super::listing_lock;
use crate::c_api::constants::{CL_DEVICE_NOT_FOUND, CL_INVALID_VALUE, CL_PLATFORM_NOT_FOUND_KHR};
use crate::c_api::status::ClError;
use crate::c_api::types::*;
use crate::calls::functions::{clGetDeviceIDs, clGetPlatformIDs, clGetSupportedImageFormats};
use crate::enums::info_type::InfoType;
use core::ffi::c_void;
use std::time::Duration;

/// This only has to end a deadlock, where a driver or a layer waits for a thread that lists too.
const LOCK_TIMEOUT: Duration = Duration::from_secs(60);

/// Every platform. The list is empty if there is no driver or no OpenCL library.
///
/// # Errors
/// Fails if the loader does, or if its reply is unusable. Threads take turns, as [`device_ids`] describes.
pub fn platform_ids() -> Result<Vec<cl_platform_id>, InfoError> {
    // SAFETY: `counted` passes a buffer for `capacity` entries.
    let list = |capacity, entries, count| unsafe { clGetPlatformIDs(capacity, entries, count) };
    handles("clGetPlatformIDs", LOCK_TIMEOUT, || {
        counted(Some(CL_PLATFORM_NOT_FOUND_KHR), &list)
    })
}

/// A platform's devices of the given types. The list is empty if it has none.
///
/// Threads take turns here and in [`platform_ids`]: the first listing starts PoCL, which meanwhile tells other
/// threads that it has no devices. After waiting for a minute, a thread lists out of turn, in case the driver is
/// itself waiting for that thread. A forked child does not wait for its parent.
///
/// [`clGetDeviceIDs`], `clCreateContextFromType` and a second copy of this crate in the process do not take turns.
/// With those, make the first call before you start threads.
///
/// # Errors
/// Fails if the driver does, or if its reply is unusable. An empty list that came out of turn is
/// [`Unstable`](InfoErrorKind::Unstable), since the driver may still be starting.
///
/// # Safety
/// `platform` must be a valid platform.
pub unsafe fn device_ids(
    platform: cl_platform_id,
    device_type: cl_device_type,
) -> Result<Vec<cl_device_id>, InfoError> {
    // SAFETY: the caller ensures that the platform is valid. `counted` passes room for `capacity` entries.
    let list = |capacity, entries, count| unsafe {
        clGetDeviceIDs(platform, device_type, capacity, entries, count)
    };
    handles("clGetDeviceIDs", LOCK_TIMEOUT, || {
        counted(Some(CL_DEVICE_NOT_FOUND), &list)
    })
}

/// The image formats that a context supports, as [`InfoType::VecImageFormat`].
///
/// # Errors
/// Fails if the driver does, or if its reply is unusable.
///
/// # Safety
/// `context` must be a valid context.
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

/// Lists platforms or devices, under the lock if that is free within `timeout`.
fn handles<T>(
    function: &'static str,
    timeout: Duration,
    list: impl FnOnce() -> Result<Vec<*mut T>, InfoErrorKind>,
) -> Result<Vec<*mut T>, InfoError> {
    let guard = listing_lock::lock(timeout);
    let handles = list().map_err(|kind| InfoError::new(function, kind))?;
    if handles.is_empty() && guard.is_none() {
        return Err(InfoError::new(function, InfoErrorKind::Unstable).because(
            "nothing was listed, but the driver is still busy with another thread's listing",
        ));
    }
    // The driver counted a null entry, but did not write it.
    if handles.contains(&core::ptr::null_mut()) {
        return Err(InfoError::new(function, InfoErrorKind::NullEntry));
    }
    Ok(handles)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::thread;

    /// Lists `count` handles, and gives how many came back.
    fn list(count: usize, timeout: Duration) -> Result<usize, InfoError> {
        handles("list", timeout, || Ok(vec![16 as cl_device_id; count])).map(|list| list.len())
    }

    fn list_on_another_thread(count: usize, timeout: Duration) -> Result<usize, InfoError> {
        thread::spawn(move || list(count, timeout)).join().unwrap()
    }

    #[test]
    fn a_thread_that_gives_up_waiting_reports_no_empty_list() {
        // Twice, since the first round must leave the lock as it found it.
        for timeout in [Duration::ZERO, Duration::from_millis(5)] {
            let guard = listing_lock::lock(Duration::ZERO).unwrap();
            assert_eq!(list(0, timeout), Ok(0), "a thread waited for itself");
            assert_eq!(list_on_another_thread(2, timeout), Ok(2));
            let error = list_on_another_thread(0, timeout).unwrap_err();
            assert_eq!(error.kind(), InfoErrorKind::Unstable);
            assert!(error.to_string().contains("another thread's listing"));
            drop(guard);
            assert_eq!(list_on_another_thread(0, timeout), Ok(0));
        }
    }
}
