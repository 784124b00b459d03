//! The one platform.

use crate::{Dispatch, TABLE};
use opencl_ffi::*;
use std::ffi::c_void;

/// Only this profile allows a device without a compiler.
pub const PROFILE: &str = "EMBEDDED_PROFILE";
pub const VENDOR: &str = "opencl-ffi";
pub const VERSION: &str = "OpenCL 3.0 null_driver";
pub const NUMERIC_VERSION: cl_version = CL_MAKE_VERSION(3, 0, 0);

static PLATFORM: Dispatch = &TABLE;

pub fn handle() -> cl_platform_id {
    (&raw const PLATFORM).cast_mut().cast()
}

/// # Safety
/// As for `clGetPlatformIDs`.
pub unsafe extern "system" fn list(
    room: cl_uint,
    ids: *mut cl_platform_id,
    count: *mut cl_uint,
) -> cl_int {
    // SAFETY: these are the arguments of `clGetPlatformIDs`.
    unsafe { answer::platform_ids(&[handle()], room, ids, count) }
}

/// # Safety
/// As for `clGetPlatformInfo`.
pub unsafe extern "system" fn info(
    platform: cl_platform_id,
    query: cl_platform_info,
    size: size_t,
    value: *mut c_void,
    size_ret: *mut size_t,
) -> cl_int {
    if !platform.is_null() && platform != handle() {
        return CL_INVALID_PLATFORM;
    }
    // SAFETY: these are the last three arguments of `clGetPlatformInfo`.
    let answer = unsafe { answer::Info::new(size, value, size_ret) };
    match PlatformInfo::from(query) {
        PlatformInfo::Name => answer.text("Null platform"),
        PlatformInfo::Vendor => answer.text(VENDOR),
        PlatformInfo::Profile => answer.text(PROFILE),
        PlatformInfo::Version => answer.text(VERSION),
        PlatformInfo::NumericVersion => answer.value(&NUMERIC_VERSION),
        // ocl-icd skips a platform without this extension.
        PlatformInfo::Extensions => answer.text("cl_khr_icd"),
        PlatformInfo::ExtensionsWithVersion => answer.list(&[first_version_of("cl_khr_icd")]),
        // A loader sends this driver the requests for functions whose names end in this suffix.
        PlatformInfo::IcdSuffixKhr => answer.text("NULL"),
        other => answer.blank(other.reply_type()),
    }
}

fn first_version_of(name: &str) -> cl_name_version {
    let mut entry = cl_name_version {
        version: CL_MAKE_VERSION(1, 0, 0),
        ..Default::default()
    };
    for (letter, byte) in entry.name.iter_mut().zip(name.bytes()) {
        *letter = byte as _;
    }
    entry
}
