//! A layer that sees an extension's function, which has no slot.

use opencl_ffi::*;
use std::ffi::{CStr, c_char, c_void};
use std::sync::OnceLock;

export_layer! {
    name: "address_lookup",
    table: &TABLE,
    next: mod next,
}

static TABLE: cl_icd_dispatch = {
    let mut table = cl_icd_dispatch::EMPTY;
    table.clGetExtensionFunctionAddressForPlatform = Some(look_up);
    table
};

/// Each driver has its own function. This is that of the first driver that was asked.
static FREE: OnceLock<usize> = OnceLock::new();

/// # Safety
/// As for `clGetExtensionFunctionAddressForPlatform`.
unsafe extern "system" fn look_up(platform: cl_platform_id, name: *const c_char) -> *mut c_void {
    // SAFETY: these are the program's arguments, and a name that was found is a C string.
    unsafe {
        let address = next::clGetExtensionFunctionAddressForPlatform(platform, name);
        let is_wrapped = !address.is_null()
            && CStr::from_ptr(name) == c"clMemFreeINTEL"
            && *FREE.get_or_init(|| address as usize) == address as usize;
        if is_wrapped { free as _ } else { address }
    }
}

/// # Safety
/// As for `clMemFreeINTEL`.
unsafe extern "system" fn free(context: cl_context, memory: *mut c_void) -> cl_int {
    eprintln!("freeing {memory:?}");
    // SAFETY: `look_up` stored the address of this function, and these are the program's arguments.
    unsafe {
        let function: clMemFreeINTEL_fn = std::mem::transmute(*FREE.wait());
        function.map_or(CL_INVALID_OPERATION, |function| function(context, memory))
    }
}
