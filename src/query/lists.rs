//! The lists that OpenCL counts in entries instead of bytes.

use super::ask;
use super::error::{InfoError, InfoErrorKind};
use super::listing_lock;
use super::plain::Plain;
use crate::c_api::constants::{CL_DEVICE_NOT_FOUND, CL_INVALID_VALUE, CL_PLATFORM_NOT_FOUND_KHR};
use crate::c_api::status::ClError;
use crate::c_api::types::*;
use crate::calls::functions::{clGetDeviceIDs, clGetPlatformIDs, clGetSupportedImageFormats};
use crate::enums::info_type::InfoType;
use core::ffi::c_void;
use std::time::Duration;

/// After this, a thread lists without the lock, since a driver or a layer may be waiting for that very thread.
/// It only has to end such a deadlock, so it is far longer than a driver takes to start.
const LOCK_TIMEOUT: Duration = Duration::from_secs(60);

/// Every platform. The list is empty if there is no driver or no OpenCL library.
///
/// # Errors
/// Fails if the loader does, or if its reply is unusable. Threads take turns, as [`device_ids`] describes.
pub fn platform_ids() -> Result<Vec<cl_platform_id>, InfoError> {
    // SAFETY: `counted` passes a buffer for `capacity` entries.
    let function = |capacity, entries, count| unsafe { clGetPlatformIDs(capacity, entries, count) };
    list_in_turn("clGetPlatformIDs", LOCK_TIMEOUT, || {
        counted(Some(CL_PLATFORM_NOT_FOUND_KHR), &function)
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
    // SAFETY: the caller ensures that the platform is valid. `counted` passes a buffer for `capacity` entries.
    let function = |capacity, entries, count| unsafe {
        clGetDeviceIDs(platform, device_type, capacity, entries, count)
    };
    list_in_turn("clGetDeviceIDs", LOCK_TIMEOUT, || {
        counted(Some(CL_DEVICE_NOT_FOUND), &function)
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
    // SAFETY: the caller ensures that the context is valid. `counted` passes a buffer for `capacity` entries.
    let function = |capacity, entries, count| unsafe {
        clGetSupportedImageFormats(context, flags, image_type, capacity, entries, count)
    };
    match counted(None, &function) {
        Ok(formats) => Ok(InfoType::VecImageFormat(formats)),
        Err(kind) => Err(InfoError::new("clGetSupportedImageFormats", kind)),
    }
}

/// Asks for a list as for any other reply. The status `empty_status` means that the list is empty.
///
/// `function` gets a capacity in entries, a buffer that is null or has that capacity, and a pointer for the count.
pub fn counted<T: Plain>(
    empty_status: Option<cl_int>,
    function: &dyn Fn(cl_uint, *mut T, *mut cl_uint) -> cl_int,
) -> Result<Vec<T>, InfoErrorKind> {
    /// Left in the count by a driver that does not set it.
    const UNREPORTED: cl_uint = ask::UNREPORTED as cl_uint;
    /// `ask` needs a query, but these functions take none.
    const NO_QUERY: cl_uint = 0;

    // `ask` counts in bytes, so this converts to entries and back.
    let getter = |_query, capacity_in_bytes: size_t, buffer: *mut c_void, size_ret: *mut size_t| {
        let capacity = (capacity_in_bytes / size_of::<T>()) as cl_uint;
        let mut count = UNREPORTED;
        let status = function(capacity, buffer.cast(), &raw mut count);
        if count != UNREPORTED {
            let size = (count as usize).saturating_mul(size_of::<T>());
            // SAFETY: `ask` always passes a writable pointer for the size.
            unsafe { size_ret.write(size) };
        }
        status
    };
    match ask::size_first(&getter, NO_QUERY) {
        Ok(reply) => reply.to_vec(),
        Err(InfoErrorKind::Status(ClError(status))) if Some(status) == empty_status => {
            Ok(Vec::new())
        }
        // With no query that could be unknown, `CL_INVALID_VALUE` is an ordinary error.
        Err(InfoErrorKind::Unsupported) => Err(InfoErrorKind::Status(ClError(CL_INVALID_VALUE))),
        Err(other) => Err(other),
    }
}

/// Lists platforms or devices, under the lock if that is free within `timeout`.
fn list_in_turn<T>(
    function_name: &'static str,
    timeout: Duration,
    list: impl FnOnce() -> Result<Vec<*mut T>, InfoErrorKind>,
) -> Result<Vec<*mut T>, InfoError> {
    let guard = listing_lock::lock(timeout);
    let is_out_of_turn = guard.is_none();
    let handles = list().map_err(|kind| InfoError::new(function_name, kind))?;
    if handles.is_empty() && is_out_of_turn {
        let cause =
            "nothing was listed, but the driver is still busy with another thread's listing";
        return Err(InfoError::new(function_name, InfoErrorKind::Unstable).because(cause));
    }
    // A null entry is one that the driver counted, but did not write.
    if handles.contains(&core::ptr::null_mut()) {
        return Err(InfoError::new(function_name, InfoErrorKind::NullEntry));
    }
    Ok(handles)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::thread;

    /// Lists `count` handles, and gives how many came back.
    fn list(count: usize, timeout: Duration) -> Result<usize, InfoError> {
        let devices = list_in_turn("list", timeout, || Ok(vec![16 as cl_device_id; count]))?;
        Ok(devices.len())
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
