//! Runs `y = a * x + y` on the first usable device, and checks the result.

use opencl_ffi::*;
use std::error::Error;
use std::ptr::{null, null_mut};

const SOURCE: &std::ffi::CStr = c"
kernel void saxpy(float a, global const float *x, global float *y) {
    size_t i = get_global_id(0);
    y[i] = a * x[i] + y[i];
}";

fn main() -> std::process::ExitCode {
    match run() {
        Ok(()) => std::process::ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            std::process::ExitCode::FAILURE
        }
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    loader::load()?;
    let device = usable_device()?;
    // SAFETY: the driver listed the device.
    println!("device: {}", unsafe { DeviceInfo::Name.get(device) }?);
    println!(
        "bindings: {}",
        if GENERATED_AT_BUILD {
            "generated"
        } else {
            "snapshot"
        }
    );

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
fn usable_device() -> Result<cl_device_id, Box<dyn Error>> {
    for device_type in [CL_DEVICE_TYPE_GPU, CL_DEVICE_TYPE_ALL] {
        for platform in platform_ids()? {
            // SAFETY: the loader listed the platform.
            for device in unsafe { device_ids(platform, device_type) }.unwrap_or_default() {
                // SAFETY: the driver listed the device.
                let is =
                    |query: DeviceInfo| unsafe { query.get(device) } == Ok(InfoType::Uint(CL_TRUE));
                if is(DeviceInfo::Available) && is(DeviceInfo::CompilerAvailable) {
                    return Ok(device);
                }
            }
        }
    }
    Err("no usable OpenCL device; install a driver, such as PoCL".into())
}

/// # Safety
/// `device` must be valid, and `x` as long as `y`.
unsafe fn saxpy(
    device: cl_device_id,
    a: f32,
    x: &[f32],
    y: &mut [f32],
) -> Result<(), Box<dyn Error>> {
    // SAFETY: each handle is checked before its use, and each pointer fits the size given with it.
    unsafe {
        let context =
            created(|status| clCreateContext(null(), 1, &device, None, null_mut(), status))?;
        let queue = created(|status| clCreateCommandQueue(context, device, 0, status))?;
        let program = created(|status| {
            clCreateProgramWithSource(context, 1, &mut SOURCE.as_ptr(), null(), status)
        })?;
        if clBuildProgram(program, 1, &device, null(), None, null_mut()) != CL_SUCCESS {
            return Err(ProgramBuildInfo::Log
                .get(program, device)?
                .to_string()
                .into());
        }
        let kernel = created(|status| clCreateKernel(program, c"saxpy".as_ptr(), status))?;

        let size = size_of_val(y);
        let [x_buffer, y_buffer] = [x, y].map(|values| {
            let values = values.as_ptr().cast_mut().cast();
            created(|status| clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, size, values, status))
        });
        let (x_buffer, y_buffer) = (x_buffer?, y_buffer?);

        ClError::check(clSetKernelArg(
            kernel,
            0,
            size_of::<f32>(),
            (&raw const a).cast(),
        ))?;
        ClError::check(clSetKernelArg(
            kernel,
            1,
            size_of::<cl_mem>(),
            (&raw const x_buffer).cast(),
        ))?;
        ClError::check(clSetKernelArg(
            kernel,
            2,
            size_of::<cl_mem>(),
            (&raw const y_buffer).cast(),
        ))?;
        ClError::check(clEnqueueNDRangeKernel(
            queue,
            kernel,
            1,
            null(),
            &y.len(),
            null(),
            0,
            null(),
            null_mut(),
        ))?;
        let result = y.as_mut_ptr().cast();
        ClError::check(clEnqueueReadBuffer(
            queue,
            y_buffer,
            CL_BLOCKING,
            0,
            size,
            result,
            0,
            null(),
            null_mut(),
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

/// Calls a function that reports through `errcode_ret`.
fn created<T>(create: impl FnOnce(*mut cl_int) -> T) -> Result<T, ClError> {
    let mut status = CL_SUCCESS;
    let object = create(&mut status);
    ClError::check(status).map(|()| object)
}
