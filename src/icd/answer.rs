//! Writes a driver's or a layer's reply into the caller's buffers, by the specification's rules.
//!
//! ```
//! use opencl_ffi::*;
//! use std::ffi::c_void;
//!
//! /// # Safety
//! /// As for `clGetDeviceInfo`.
//! unsafe extern "system" fn device_info(
//!     _: cl_device_id,
//!     query: cl_device_info,
//!     size: size_t,
//!     value: *mut c_void,
//!     size_ret: *mut size_t,
//! ) -> cl_int {
//!     // SAFETY: these are the last three arguments of `clGetDeviceInfo`.
//!     let answer = unsafe { answer::Info::new(size, value, size_ret) };
//!     match DeviceInfo::from(query) {
//!         DeviceInfo::Name => answer.text("Abacus"),
//!         DeviceInfo::Available => answer.value(&CL_TRUE),
//!         DeviceInfo::MaxWorkItemSizes => answer.list::<size_t>(&[64, 1, 1]),
//!         other => answer.blank(other.reply_type()),
//!     }
//! }
//! ```

use crate::c_api::constants::{
    CL_DEVICE_NOT_FOUND, CL_INVALID_VALUE, CL_PLATFORM_NOT_FOUND_KHR, CL_SUCCESS,
};
use crate::c_api::types::{cl_device_id, cl_image_format, cl_int, cl_platform_id, cl_uint, size_t};
use crate::calls::missing::store;
use crate::enums::reply::ReplyType;
use core::ffi::c_void;

/// The place for the reply to one `clGet*Info` call.
///
/// Each method returns the status for that call. A null pointer is skipped. If the buffer is too
/// small, the status is `CL_INVALID_VALUE` and nothing is written.
#[derive(Debug)]
#[must_use = "nothing is written until a method is called"]
pub struct Info {
    capacity: size_t,
    buffer: *mut u8,
    size_ret: *mut size_t,
}

impl Info {
    /// Takes the last three arguments of the call.
    ///
    /// # Safety
    /// Until the reply is written, `param_value` must be null or writable for `param_value_size` bytes,
    /// and `param_value_size_ret` must be null or writable. The buffer need not be aligned.
    ///
    /// Every byte of what is then passed to [`value`](Self::value) or [`list`](Self::list) must be initialised, since
    /// the driver's caller reads them all. That rules out `MaybeUninit` that was not written, and a struct with padding:
    /// give such a struct a field for each gap.
    pub const unsafe fn new(
        param_value_size: size_t,
        param_value: *mut c_void,
        param_value_size_ret: *mut size_t,
    ) -> Self {
        Self {
            capacity: param_value_size,
            buffer: param_value.cast(),
            size_ret: param_value_size_ret,
        }
    }

    /// Replies with a number, a handle or a struct. `T` must be the query's C type, so write
    /// `value::<cl_ulong>(&1)` for a literal.
    ///
    /// A Rust `bool` does not compile, since a `cl_bool` has four bytes:
    ///
    /// ```compile_fail,E0080
    /// # use std::ptr::null_mut;
    /// # let answer = unsafe { opencl_ffi::answer::Info::new(0, null_mut(), null_mut()) };
    /// // error: no query has a value this small
    /// answer.value(&true);
    /// ```
    #[must_use]
    pub fn value<T: Copy>(self, value: &T) -> cl_int {
        const { assert!(size_of::<T>() >= 4, "no query has a value this small") };
        self.list(core::slice::from_ref(value))
    }

    /// Replies with an array, which may be empty.
    #[must_use]
    pub fn list<T: Copy>(self, entries: &[T]) -> cl_int {
        self.write(entries, 0)
    }

    /// Replies with a text, and adds its NUL.
    #[must_use]
    pub fn text(self, text: &str) -> cl_int {
        self.write(text.as_bytes(), 1)
    }

    /// Replies with zero, false, null, an empty text or an empty list, whichever the type is.
    ///
    /// `None` stands for an unknown query, and gives `CL_INVALID_VALUE`.
    #[must_use]
    pub fn blank(self, reply_type: Option<ReplyType>) -> cl_int {
        match reply_type {
            None => CL_INVALID_VALUE,
            Some(ReplyType::Text) => self.text(""),
            Some(other) => {
                // A list has no fixed size, and an empty one has no bytes.
                let size = other.size().unwrap_or(0);
                self.write::<u8>(&[], size)
            }
        }
    }

    /// The reply is `entries`, and then `zeros` bytes of zero.
    fn write<T>(self, entries: &[T], zeros: usize) -> cl_int {
        let entries_size = size_of_val(entries);
        let reply_size = entries_size + zeros;
        if !self.buffer.is_null() {
            if self.capacity < reply_size {
                return CL_INVALID_VALUE;
            }
            // SAFETY: `new` requires `capacity` writable bytes, and the reply is no longer. It also requires
            // that every byte of the entries is initialised.
            unsafe {
                self.buffer.copy_from(entries.as_ptr().cast(), entries_size);
                self.buffer.add(entries_size).write_bytes(0, zeros);
            }
        }
        // SAFETY: `new` requires that the pointer is null or writable.
        unsafe { store(self.size_ret, reply_size) };
        CL_SUCCESS
    }
}

/// Answers a function that makes an object: returns the handle or null, and fills `errcode_ret`.
///
/// # Safety
/// `errcode_ret` must be null or writable.
pub unsafe fn object<T>(made: Result<*mut T, cl_int>, errcode_ret: *mut cl_int) -> *mut T {
    let status = match made {
        Ok(_) => CL_SUCCESS,
        Err(status) => status,
    };
    // SAFETY: the caller ensures that the pointer is null or writable.
    unsafe { store(errcode_ret, status) };
    made.unwrap_or_default()
}

/// Answers `clGetPlatformIDs` or `clIcdGetPlatformIDsKHR`, as [`device_ids`] does. With no platforms,
/// the status is `CL_PLATFORM_NOT_FOUND_KHR`.
///
/// # Safety
/// `platforms` must be null or writable for `num_entries` entries, and `num_platforms` null or writable.
#[must_use]
pub unsafe fn platform_ids(
    all: &[cl_platform_id],
    num_entries: cl_uint,
    platforms: *mut cl_platform_id,
    num_platforms: *mut cl_uint,
) -> cl_int {
    // SAFETY: the caller ensures that the pointers are null or writable.
    unsafe {
        ids(
            all,
            CL_PLATFORM_NOT_FOUND_KHR,
            num_entries,
            platforms,
            num_platforms,
        )
    }
}

/// Answers `clGetDeviceIDs`, given the devices of the type that was asked for.
///
/// Writes as many as fit, and counts them all. The status is `CL_INVALID_VALUE` if both pointers are null
/// or the array has no room, and `CL_DEVICE_NOT_FOUND` if there are no devices.
///
/// # Safety
/// `devices` must be null or writable for `num_entries` entries, and `num_devices` null or writable.
#[must_use]
pub unsafe fn device_ids(
    all: &[cl_device_id],
    num_entries: cl_uint,
    devices: *mut cl_device_id,
    num_devices: *mut cl_uint,
) -> cl_int {
    // SAFETY: the caller ensures that the pointers are null or writable.
    unsafe { ids(all, CL_DEVICE_NOT_FOUND, num_entries, devices, num_devices) }
}

/// Answers `clGetSupportedImageFormats`, as [`device_ids`] does. But this succeeds when the list is
/// empty, and when both pointers are null.
///
/// # Safety
/// `formats` must be null or writable for `num_entries` entries, and `num_formats` null or writable.
#[must_use]
pub unsafe fn image_formats(
    all: &[cl_image_format],
    num_entries: cl_uint,
    formats: *mut cl_image_format,
    num_formats: *mut cl_uint,
) -> cl_int {
    // SAFETY: the caller ensures that the pointers are null or writable.
    unsafe { counted(all, num_entries, formats, num_formats) }
}

/// Answers with a list of platforms or devices. An empty one gives `empty_status`.
///
/// # Safety
/// As for [`counted`].
unsafe fn ids<T: Copy>(
    all: &[T],
    empty_status: cl_int,
    capacity: cl_uint,
    entries: *mut T,
    count: *mut cl_uint,
) -> cl_int {
    if entries.is_null() && count.is_null() {
        return CL_INVALID_VALUE;
    }
    // SAFETY: the caller ensures that the pointers are null or writable.
    let status = unsafe { counted(all, capacity, entries, count) };
    if status == CL_SUCCESS && all.is_empty() {
        return empty_status;
    }
    status
}

/// Writes as many entries as fit, and counts them all.
///
/// # Safety
/// `entries` must be null or writable for `capacity` entries, and `count` null or writable.
unsafe fn counted<T: Copy>(
    all: &[T],
    capacity: cl_uint,
    entries: *mut T,
    count: *mut cl_uint,
) -> cl_int {
    if !entries.is_null() {
        if capacity == 0 {
            return CL_INVALID_VALUE;
        }
        let fitting = all.len().min(capacity as usize);
        // SAFETY: no more is copied than `all` holds, or than `entries` has room for.
        unsafe { entries.copy_from(all.as_ptr(), fitting) };
    }
    // SAFETY: the caller ensures that the pointer is null or writable.
    unsafe { store(count, all.len() as cl_uint) };
    CL_SUCCESS
}
