//! An OpenCL layer that prints some calls and their results. It needs none of the crate's features.
//!
//! ```sh
//! cargo build --example trace_layer --no-default-features
//! OPENCL_LAYERS=$PWD/target/debug/examples/libtrace_layer.so some-opencl-program
//! ```

#![allow(non_snake_case, reason = "the names are OpenCL's")]

use opencl_ffi::*;
use std::ffi::{c_char, c_void};
use std::io::Write;
use std::sync::OnceLock;

/// The next layer, or the loader's own table.
static NEXT: OnceLock<cl_icd_dispatch> = OnceLock::new();

macro_rules! traced {
    ($($name:ident($($parameter:ident: $type:ty),*) -> $result:ty, $missing:expr;)*) => {
        /// The loader passes calls that have no entry here straight on.
        static LAYER: cl_icd_dispatch = {
            let mut table = cl_icd_dispatch::EMPTY;
            $(table.$name = Some($name);)*
            table
        };

        $(
            /// # Safety
            /// As for the function that it stands in for.
            unsafe extern "system" fn $name($($parameter: $type),*) -> $result {
                let result = match NEXT.get().and_then(|next| next.$name) {
                    // SAFETY: the arguments are the caller's own.
                    Some(next) => unsafe { next($($parameter),*) },
                    None => $missing,
                };
                let arguments = [$(format!("{:?}", $parameter)),*].join(", ");
                // A closed stderr must not stop the traced program.
                let _ = writeln!(std::io::stderr(), "[trace] {}({arguments}) -> {result:?}", stringify!($name));
                result
            }
        )*
    };
}

traced! {
    clCreateBuffer(context: cl_context, flags: cl_mem_flags, size: size_t, host: *mut c_void, status: *mut cl_int)
        -> cl_mem, std::ptr::null_mut();
    clCreateKernel(program: cl_program, name: *const c_char, status: *mut cl_int)
        -> cl_kernel, std::ptr::null_mut();
    clSetKernelArg(kernel: cl_kernel, index: cl_uint, size: size_t, value: *const c_void)
        -> cl_int, CL_INVALID_OPERATION;
    clReleaseMemObject(mem: cl_mem) -> cl_int, CL_INVALID_OPERATION;
    clFinish(queue: cl_command_queue) -> cl_int, CL_INVALID_OPERATION;
}

/// # Safety
/// `value` must be null or writable for `size` bytes, and `size_ret` null or writable.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn clGetLayerInfo(
    query: cl_layer_info,
    size: size_t,
    value: *mut c_void,
    size_ret: *mut size_t,
) -> cl_int {
    let reply: &[u8] = match LayerInfo::from(query) {
        LayerInfo::ApiVersion => &CL_LAYER_API_VERSION_100.to_ne_bytes(),
        LayerInfo::Name => b"trace_layer\0",
        _ => return CL_INVALID_VALUE,
    };
    if !value.is_null() {
        if size < reply.len() {
            return CL_INVALID_VALUE;
        }
        // SAFETY: the caller's buffer is large enough.
        unsafe { value.copy_from(reply.as_ptr().cast(), reply.len()) };
    }
    if !size_ret.is_null() {
        // SAFETY: the caller vouches for the pointer.
        unsafe { size_ret.write(reply.len()) };
    }
    CL_SUCCESS
}

/// # Safety
/// Each pointer must be null or valid, `next` for `num_entries` entries.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn clInitLayer(
    num_entries: cl_uint,
    next: *const cl_icd_dispatch,
    num_entries_ret: *mut cl_uint,
    layer_ret: *mut *const cl_icd_dispatch,
) -> cl_int {
    if next.is_null() || num_entries_ret.is_null() || layer_ret.is_null() {
        return CL_INVALID_VALUE;
    }
    // SAFETY: the pointers are not null, so the caller vouches for them.
    unsafe {
        // The loader's table may be shorter than ours. Refusing it would drop the layer silently.
        NEXT.get_or_init(|| cl_icd_dispatch::from_entries(next, num_entries));
        num_entries_ret.write(num_entries.min(cl_icd_dispatch::LEN));
        layer_ret.write(&LAYER);
    }
    let ours = cl_icd_dispatch::LEN;
    let _ = writeln!(
        std::io::stderr(),
        "[trace] the loader has {num_entries} entries, the layer {ours}"
    );
    CL_SUCCESS
}

// The entry points must have the headers' signatures.
const _: (clGetLayerInfo_fn, clInitLayer_fn) = (Some(clGetLayerInfo), Some(clInitLayer));
