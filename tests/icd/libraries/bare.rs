//! A layer and a driver in one library, with no `std` and no allocator.

// As a member of the workspace it is only linted, and there it has `std`.
#![cfg_attr(panic = "abort", no_std)]
#![allow(non_snake_case)]

use core::ffi::{c_char, c_int, c_void};
use core::ptr::null_mut;
use opencl_ffi::*;

#[cfg(panic = "abort")]
mod runtime {
    #[link(name = "c")]
    unsafe extern "C" {
        safe fn abort() -> !;
    }

    #[panic_handler]
    fn panic(_: &core::panic::PanicInfo) -> ! {
        abort()
    }

    /// In a debug build `core` names this function. Nothing unwinds, so it is never called.
    #[unsafe(no_mangle)]
    extern "C" fn rust_eh_personality() {}
}

unsafe extern "C" {
    fn printf(format: *const c_char, ...) -> c_int;
}

export_layer! {
    name: "bare",
    table: &cl_icd_dispatch::EMPTY,
    next: mod next,
    stop: stop,
}

fn stop() {
    let mut count = 0;
    // SAFETY: `count` is writable, and the format takes one number.
    unsafe {
        next::clGetPlatformIDs(0, null_mut(), &mut count);
        printf(c"stopped with %u platform\n".as_ptr(), count);
    }
}

// The functions have the names of the exports, as a driver's author may well choose.
export_driver! {
    table: &TABLE,
    platforms: clIcdGetPlatformIDsKHR,
}

static TABLE: cl_icd_dispatch = {
    let mut table = cl_icd_dispatch::UNSUPPORTED;
    table.clGetPlatformInfo = Some(clGetPlatformInfo);
    table
};
static PLATFORM: &cl_icd_dispatch = &TABLE;

/// # Safety
/// As for `clGetPlatformIDs`.
unsafe extern "system" fn clIcdGetPlatformIDsKHR(
    room: cl_uint,
    ids: *mut cl_platform_id,
    count: *mut cl_uint,
) -> cl_int {
    // SAFETY: these are the arguments of `clGetPlatformIDs`.
    unsafe { answer::platform_ids(&[(&raw const PLATFORM).cast_mut().cast()], room, ids, count) }
}

/// # Safety
/// As for `clGetPlatformInfo`.
unsafe extern "system" fn clGetPlatformInfo(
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
        PlatformInfo::IcdSuffixKhr => answer.text("BARE"),
        other => answer.blank(other.reply_type()),
    }
}
