//! A `cl_khr_icd` 2.0 driver with one device. A loader that knows only 1.0 can use it too.

use opencl_ffi::*;
use std::ffi::{CStr, c_char, c_void};
use std::mem::MaybeUninit;
use std::ptr::null_mut;
use std::sync::atomic::{AtomicPtr, Ordering::Relaxed};

export_driver! {
    table: &TABLE,
    platforms: list_platforms,
}

static TABLE: cl_icd_dispatch = {
    let mut table = cl_icd_dispatch::UNSUPPORTED;
    table.clGetExtensionFunctionAddress = Some(extension_function);
    table.clGetPlatformInfo = Some(platform_info);
    table.clGetDeviceIDs = Some(list_devices);
    table.clGetDeviceInfo = Some(device_info);
    table
};

/// The compiler allows a tag in a `static` only inside `MaybeUninit`.
static TAGGED_TABLE: MaybeUninit<cl_icd_dispatch> = {
    let mut table = TABLE;
    table.set_icd2_tags();
    MaybeUninit::new(table)
};

/// The start of every object.
#[repr(C)]
struct Object {
    table: &'static MaybeUninit<cl_icd_dispatch>,
    dispatch_data: AtomicPtr<c_void>,
}

static PLATFORM: Object = Object {
    table: &TAGGED_TABLE,
    dispatch_data: AtomicPtr::new(null_mut()),
};

fn new_object() -> Object {
    Object {
        table: &TAGGED_TABLE,
        dispatch_data: AtomicPtr::new(PLATFORM.dispatch_data.load(Relaxed)),
    }
}

extern "system" fn set_dispatch_data(_: cl_platform_id, data: *mut c_void) -> cl_int {
    PLATFORM.dispatch_data.store(data, Relaxed);
    CL_SUCCESS
}

/// # Safety
/// `name` must be a C string.
unsafe extern "system" fn core_function(_: cl_platform_id, name: *const c_char) -> *mut c_void {
    macro_rules! by_name {
        ($(fn $name:ident $parameters:tt -> $result:ty $(| $errcode:ident)?;)*) => {
            // SAFETY: the caller passes a C string.
            match unsafe { CStr::from_ptr(name) }.to_str() {
                $(Ok(stringify!($name)) => TABLE.$name.map_or(null_mut(), |slot| slot as _),)*
                _ => null_mut(),
            }
        };
    }
    for_each_dispatch_entry!(by_name)
}

/// # Safety
/// `name` must be a C string.
unsafe extern "system" fn extension_function(name: *const c_char) -> *mut c_void {
    // SAFETY: the caller passes a C string.
    match unsafe { CStr::from_ptr(name) }.to_bytes() {
        b"clIcdGetFunctionAddressForPlatformKHR" => core_function as _,
        b"clIcdSetPlatformDispatchDataKHR" => set_dispatch_data as _,
        _ => null_mut(),
    }
}

// The compiler checks that the two have the headers' signatures.
const _: clIcdGetFunctionAddressForPlatformKHR_fn = Some(core_function);
const _: clIcdSetPlatformDispatchDataKHR_fn = Some(set_dispatch_data);

fn handle<T>(object: &'static Object) -> *mut T {
    std::ptr::from_ref(object).cast_mut().cast()
}

/// # Safety
/// As for `clGetPlatformIDs`.
unsafe extern "system" fn list_platforms(
    room: cl_uint,
    ids: *mut cl_platform_id,
    count: *mut cl_uint,
) -> cl_int {
    // SAFETY: these are the arguments of `clGetPlatformIDs`.
    unsafe { answer::platform_ids(&[handle(&PLATFORM)], room, ids, count) }
}

/// # Safety
/// As for `clGetDeviceIDs`.
unsafe extern "system" fn list_devices(
    _: cl_platform_id,
    _: cl_device_type,
    room: cl_uint,
    ids: *mut cl_device_id,
    count: *mut cl_uint,
) -> cl_int {
    // A loader sets the platform's data before it asks for devices.
    static DEVICE: std::sync::LazyLock<Object> = std::sync::LazyLock::new(new_object);
    // SAFETY: these are the last three arguments of `clGetDeviceIDs`.
    unsafe { answer::device_ids(&[handle(&DEVICE)], room, ids, count) }
}

/// # Safety
/// As for `clGetPlatformInfo`.
unsafe extern "system" fn platform_info(
    _: cl_platform_id,
    query: cl_platform_info,
    size: size_t,
    value: *mut c_void,
    size_ret: *mut size_t,
) -> cl_int {
    // SAFETY: these are the last three arguments of `clGetPlatformInfo`.
    let answer = unsafe { answer::Info::new(size, value, size_ret) };
    match PlatformInfo::from(query) {
        PlatformInfo::Extensions => answer.text("cl_khr_icd"),
        PlatformInfo::IcdSuffixKhr => answer.text("TWO"),
        other => answer.blank(other.reply_type()),
    }
}

/// The device's name tells which version of `cl_khr_icd` the loader used.
///
/// # Safety
/// As for `clGetDeviceInfo`.
unsafe extern "system" fn device_info(
    _: cl_device_id,
    query: cl_device_info,
    size: size_t,
    value: *mut c_void,
    size_ret: *mut size_t,
) -> cl_int {
    // SAFETY: these are the last three arguments of `clGetDeviceInfo`.
    let answer = unsafe { answer::Info::new(size, value, size_ret) };
    match DeviceInfo::from(query) {
        DeviceInfo::Name if PLATFORM.dispatch_data.load(Relaxed).is_null() => answer.text("1.0"),
        DeviceInfo::Name => answer.text("2.0"),
        other => answer.blank(other.reply_type()),
    }
}
