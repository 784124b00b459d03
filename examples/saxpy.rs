//! Runs `y = a * x + y` on the first usable device, and checks the result.

use opencl_ffi::*;
use std::error::Error;
use std::process::ExitCode;
use std::ptr::{null, null_mut};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const SOURCE: &std::ffi::CStr = c"
kernel void saxpy(float a, global const float *x, global float *y) {
    size_t i = get_global_id(0);
    y[i] = a * x[i] + y[i];
}";

fn main() -> ExitCode {
    if let Err(error) = run() {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run() -> Result<()> {
    let device = usable_device()?;
    // SAFETY: the driver listed the device.
    println!("device: {}", unsafe { info::CL_DEVICE_NAME.get(device) }?);
    match GENERATED_AT_BUILD {
        true => println!("bindings: generated"),
        false => println!("bindings: snapshot"),
    }

    let x: Vec<f32> = (0..1024_u16).map(f32::from).collect();
    let mut y = vec![1.0; x.len()];
    // SAFETY: the driver listed the device, and the slices are equally long.
    unsafe { saxpy(device, 2.0, &x, &mut y) }?;

    if let Some(i) = (0..x.len()).find(|&i| y[i] != 2.0 * x[i] + 1.0) {
        return Err(format!("wrong result at {i}: {}", y[i]).into());
    }
    println!("result: all {} values are right", y.len());
    Ok(())
}

/// Prefers a GPU. A platform may have no devices, and a device no compiler.
fn usable_device() -> Result<cl_device_id> {
    let needs = [
        info::CL_DEVICE_AVAILABLE,
        info::CL_DEVICE_COMPILER_AVAILABLE,
    ];
    for device_type in [CL_DEVICE_TYPE_GPU, CL_DEVICE_TYPE_ALL] {
        for platform in platform_ids().unwrap_or_default() {
            // SAFETY: the driver listed these handles.
            unsafe {
                for device in device_ids(platform, device_type).unwrap_or_default() {
                    if needs.iter().all(|need| need.get(device) == Ok(true)) {
                        return Ok(device);
                    }
                }
            }
        }
    }
    Err(format!("no usable OpenCL device\n{}", loader::diagnose()).into())
}

/// # Safety
/// `device` must be valid, and `x` as long as `y`.
#[rustfmt::skip]
unsafe fn saxpy(device: cl_device_id, a: f32, x: &[f32], y: &mut [f32]) -> Result<()> {
    // SAFETY: each handle is checked before its use, and each pointer fits the size given with it.
    unsafe {
        let context = ClError::catch(|e| clCreateContext(null(), 1, &device, None, null_mut(), e))?;
        let queue = ClError::catch(|e| clCreateCommandQueue(context, device, 0, e))?;
        let source = &mut SOURCE.as_ptr();
        let program = ClError::catch(|e| clCreateProgramWithSource(context, 1, source, null(), e))?;
        if clBuildProgram(program, 1, &device, null(), None, null_mut()) != CL_SUCCESS {
            return Err(info::CL_PROGRAM_BUILD_LOG.get(program, device)?.into());
        }
        let kernel = ClError::catch(|e| clCreateKernel(program, c"saxpy".as_ptr(), e))?;

        let (count, size) = (y.len(), size_of_val(y));
        let copy_of = |values: &[f32]| {
            let values = values.as_ptr().cast_mut().cast();
            ClError::catch(|e| clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, size, values, e))
        };
        let (x_buffer, y_buffer) = (copy_of(x)?, copy_of(y)?);
        set_kernel_arg(kernel, 0, &a)?;
        set_kernel_arg(kernel, 1, &x_buffer)?;
        set_kernel_arg(kernel, 2, &y_buffer)?;

        ClError::check(clEnqueueNDRangeKernel(
            queue, kernel, 1, null(), &count, null(), 0, null(), null_mut(),
        ))?;
        ClError::check(clEnqueueReadBuffer(
            queue, y_buffer, CL_BLOCKING, 0, size, y.as_mut_ptr().cast(), 0, null(), null_mut(),
        ))?;

        clReleaseMemObject(y_buffer);
        clReleaseMemObject(x_buffer);
        clReleaseKernel(kernel);
        clReleaseProgram(program);
        clReleaseCommandQueue(queue);
        clReleaseContext(context);
    }
    Ok(())
}
