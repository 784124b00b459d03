//! Runs a kernel through `link` on MSVC. It has no `std`, so it needs no SDK. `scripts/test-targets` runs it.

#![no_std]
#![no_main]

use core::ffi::{CStr, c_char};
use core::ptr::{null, null_mut};
use opencl_ffi::*;

const SOURCE: &CStr = c"kernel void scale(global int *x, int a) { x[get_global_id(0)] *= a; }";

unsafe extern "C" {
    fn puts(text: *const c_char) -> i32;
    safe fn exit(status: i32) -> !;
}

/// MSVC's C runtime would define this for code that uses floats.
#[unsafe(export_name = "_fltused")]
static USES_FLOATS: i32 = 0;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    exit(101)
}

#[unsafe(no_mangle)]
extern "C" fn start() -> ! {
    let mut values = [1, 2, 3, 4];
    if let Err(ClError(status)) = scale(&mut values, 3) {
        exit(-status);
    }
    assert_eq!(values, [3, 6, 9, 12]);
    // SAFETY: the text is a C string.
    unsafe { puts(c"the values are right".as_ptr()) };
    exit(0)
}

#[rustfmt::skip]
fn scale(values: &mut [cl_int], factor: cl_int) -> Result<(), ClError> {
    let (count, size, data) = (values.len(), size_of_val(values), values.as_mut_ptr().cast());
    let (mut platform, mut device) = (null_mut(), null_mut());
    // SAFETY: each handle is checked before its use, and each pointer fits the size given with it.
    unsafe {
        ClError::check(clGetPlatformIDs(1, &mut platform, null_mut()))?;
        ClError::check(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &mut device, null_mut()))?;
        let context = ClError::catch(|e| clCreateContext(null(), 1, &device, None, null_mut(), e))?;
        let queue = ClError::catch(|e| clCreateCommandQueue(context, device, 0, e))?;
        let source = &mut SOURCE.as_ptr();
        let program = ClError::catch(|e| clCreateProgramWithSource(context, 1, source, null(), e))?;
        ClError::check(clBuildProgram(program, 1, &device, null(), None, null_mut()))?;
        let kernel = ClError::catch(|e| clCreateKernel(program, c"scale".as_ptr(), e))?;
        let buffer = ClError::catch(|e| clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, size, data, e))?;
        set_kernel_arg(kernel, 0, &buffer)?;
        set_kernel_arg(kernel, 1, &factor)?;
        ClError::check(clEnqueueNDRangeKernel(queue, kernel, 1, null(), &count, null(), 0, null(), null_mut()))?;
        ClError::check(clEnqueueReadBuffer(queue, buffer, CL_BLOCKING, 0, size, data, 0, null(), null_mut()))
    }
}
