//! Contexts, which hold the one device.

use crate::{Dispatch, TABLE, device, platform};
use opencl_ffi::*;
use std::ffi::{c_char, c_void};
use std::mem::ManuallyDrop;
use std::sync::Arc;

/// A handle is an `Arc` of this.
#[repr(C)]
struct Context {
    dispatch: Dispatch,
    properties: Vec<cl_context_properties>,
}

/// The program's callback for errors. Nothing runs here, so it is never called.
type Notify = Option<unsafe extern "system" fn(*const c_char, *const c_void, size_t, *mut c_void)>;

/// # Safety
/// As for `clCreateContext`.
pub unsafe extern "system" fn from_devices(
    properties: *const cl_context_properties,
    count: cl_uint,
    devices: *const cl_device_id,
    _: Notify,
    _: *mut c_void,
    errcode_ret: *mut cl_int,
) -> cl_context {
    // SAFETY: `devices` is null or has `count` entries, and the other pointers are passed on as given.
    unsafe {
        let made = if count == 0 || devices.is_null() {
            Err(CL_INVALID_VALUE)
        } else if (0..count as usize).any(|index| *devices.add(index) != device::handle()) {
            Err(CL_INVALID_DEVICE)
        } else {
            create(properties)
        };
        answer::object(made, errcode_ret)
    }
}

/// # Safety
/// As for `clCreateContextFromType`.
pub unsafe extern "system" fn from_type(
    properties: *const cl_context_properties,
    wanted: cl_device_type,
    _: Notify,
    _: *mut c_void,
    errcode_ret: *mut cl_int,
) -> cl_context {
    // SAFETY: both pointers are passed on as the program gave them.
    unsafe {
        let made = match device::of_type(wanted) {
            Ok(devices) if devices.is_empty() => Err(CL_DEVICE_NOT_FOUND),
            Ok(_) => create(properties),
            Err(status) => Err(status),
        };
        answer::object(made, errcode_ret)
    }
}

/// # Safety
/// `list` must be null, or pairs of a key and a value that end in a zero.
unsafe fn create(list: *const cl_context_properties) -> Result<cl_context, cl_int> {
    let mut properties = Vec::new();
    if !list.is_null() {
        // SAFETY: nothing is read beyond the zero at the list's end.
        let at = |index| unsafe { *list.add(index) };
        while at(properties.len()) != 0 {
            let (key, value) = (at(properties.len()), at(properties.len() + 1));
            match key {
                CL_CONTEXT_PLATFORM if value != platform::handle() as _ => {
                    return Err(CL_INVALID_PLATFORM);
                }
                CL_CONTEXT_PLATFORM | CL_CONTEXT_INTEROP_USER_SYNC => {
                    properties.extend([key, value])
                }
                _ => return Err(CL_INVALID_PROPERTY),
            }
        }
        properties.push(0);
    }
    let context = Arc::new(Context {
        dispatch: &TABLE,
        properties,
    });
    Ok(Arc::into_raw(context).cast_mut().cast())
}

/// # Safety
/// `context` must be a live context of this driver.
pub unsafe extern "system" fn retain(context: cl_context) -> cl_int {
    // SAFETY: the handle came from `Arc::into_raw`, and still has a reference.
    unsafe { Arc::increment_strong_count(context.cast::<Context>()) };
    CL_SUCCESS
}

/// # Safety
/// `context` must be a context of this driver, to which the caller holds a reference.
pub unsafe extern "system" fn release(context: cl_context) -> cl_int {
    // SAFETY: the handle came from `Arc::into_raw`, and the caller gives up one reference.
    unsafe { Arc::decrement_strong_count(context.cast::<Context>()) };
    CL_SUCCESS
}

/// # Safety
/// As for `clGetContextInfo`.
pub unsafe extern "system" fn info(
    context: cl_context,
    query: cl_context_info,
    size: size_t,
    value: *mut c_void,
    size_ret: *mut size_t,
) -> cl_int {
    // SAFETY: the handle came from `Arc::into_raw`, and its reference stays with the caller.
    let context = ManuallyDrop::new(unsafe { Arc::from_raw(context.cast::<Context>()) });
    // SAFETY: these are the last three arguments of `clGetContextInfo`.
    let answer = unsafe { answer::Info::new(size, value, size_ret) };
    match ContextInfo::from(query) {
        ContextInfo::ReferenceCount => answer.value(&(Arc::strong_count(&context) as cl_uint)),
        ContextInfo::NumDevices => answer.value::<cl_uint>(&1),
        ContextInfo::Devices => answer.list(&[device::handle()]),
        ContextInfo::Properties => answer.list(&context.properties),
        other => answer.blank(other.reply_type()),
    }
}

/// # Safety
/// As for `clGetSupportedImageFormats`.
pub unsafe extern "system" fn image_formats(
    _: cl_context,
    _: cl_mem_flags,
    _: cl_mem_object_type,
    room: cl_uint,
    formats: *mut cl_image_format,
    count: *mut cl_uint,
) -> cl_int {
    // SAFETY: these are the last three arguments of `clGetSupportedImageFormats`.
    unsafe { answer::image_formats(&[], room, formats, count) }
}
