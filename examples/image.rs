//! Mirrors an image on the first device that has images. A closure gets the pixels when they are ready.

use opencl_ffi::*;
use std::error::Error;
use std::ffi::{CStr, c_void};
use std::process::ExitCode;
use std::ptr::{null, null_mut};
use std::sync::mpsc;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const WIDTH: usize = 16;
const HEIGHT: usize = 8;

/// Red, green, blue and alpha, which is the layout of [`FORMAT`].
type Pixel = [u8; 4];
type Row = [Pixel; WIDTH];

const FORMAT: cl_image_format = cl_image_format {
    image_channel_order: CL_RGBA,
    image_channel_data_type: CL_UNSIGNED_INT8,
};

const SOURCE: &CStr = c"
constant sampler_t exact = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_NONE | CLK_FILTER_NEAREST;

kernel void mirror(read_only image2d_t input, write_only image2d_t output) {
    int2 place = (int2)(get_global_id(0), get_global_id(1));
    int2 opposite = (int2)(get_image_width(input) - 1 - place.x, place.y);
    write_imageui(output, place, read_imageui(input, exact, opposite));
}";

fn main() -> ExitCode {
    if let Err(error) = run() {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run() -> Result<()> {
    let device = device_with_images()?;
    // SAFETY: the driver listed the device.
    println!("device: {}", unsafe { info::CL_DEVICE_NAME.get(device) }?);

    let row = |y| std::array::from_fn(|x| [x as u8, y as u8, (x * y) as u8, 255]);
    let rows: [Row; HEIGHT] = std::array::from_fn(row);
    // SAFETY: the driver listed the device, and it has OpenCL 1.2.
    let mirrored = unsafe { mirror(device, &rows) }?;

    if let Some(y) = (0..HEIGHT).find(|&y| !mirrored[y].iter().eq(rows[y].iter().rev())) {
        return Err(format!("wrong pixels in row {y}: {:?}", mirrored[y]).into());
    }
    println!("result: all {} pixels are right", WIDTH * HEIGHT);
    Ok(())
}

/// Images are optional, and `clCreateImage` came with OpenCL 1.2.
fn device_with_images() -> Result<cl_device_id> {
    let needs = [
        info::CL_DEVICE_AVAILABLE,
        info::CL_DEVICE_COMPILER_AVAILABLE,
        info::CL_DEVICE_IMAGE_SUPPORT,
    ];
    for platform in platform_ids().unwrap_or_default() {
        // SAFETY: the driver listed these handles.
        unsafe {
            if opencl_version(platform).unwrap_or(0) < CL_MAKE_VERSION(1, 2, 0) {
                continue;
            }
            for device in device_ids(platform, CL_DEVICE_TYPE_ALL).unwrap_or_default() {
                if needs.iter().all(|need| need.get(device) == Ok(true)) {
                    return Ok(device);
                }
            }
        }
    }
    Err(format!("no OpenCL 1.2 device has images\n{}", loader::diagnose()).into())
}

/// # Safety
/// `device` must be valid, and its platform must have OpenCL 1.2.
#[rustfmt::skip]
unsafe fn mirror(device: cl_device_id, rows: &[Row; HEIGHT]) -> Result<Vec<Row>> {
    // SAFETY: each handle is checked before its use, and both arrays of rows have the images' size.
    unsafe {
        let context = ClError::catch(|e| clCreateContext(null(), 1, &device, None, null_mut(), e))?;
        let queue = ClError::catch(|e| clCreateCommandQueue(context, device, 0, e))?;
        let source = &mut SOURCE.as_ptr();
        let program = ClError::catch(|e| clCreateProgramWithSource(context, 1, source, null(), e))?;
        if clBuildProgram(program, 1, &device, null(), None, null_mut()) != CL_SUCCESS {
            return Err(info::CL_PROGRAM_BUILD_LOG.get(program, device)?.into());
        }
        let kernel = ClError::catch(|e| clCreateKernel(program, c"mirror".as_ptr(), e))?;

        // The fields that are left out are zero. For `image_row_pitch`, that means no gap between rows.
        let description = cl_image_desc {
            image_type: CL_MEM_OBJECT_IMAGE2D,
            image_width: WIDTH,
            image_height: HEIGHT,
            ..Default::default()
        };
        let image = |flags, pixels| {
            ClError::catch(|e| clCreateImage(context, flags, &FORMAT, &description, pixels, e))
        };
        let input = image(CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR, rows.as_ptr().cast_mut().cast())?;
        let output = image(CL_MEM_WRITE_ONLY, null_mut())?;
        set_kernel_arg(kernel, 0, &input)?;
        set_kernel_arg(kernel, 1, &output)?;

        let (origin, region) = ([0; 3], [WIDTH, HEIGHT, 1]);
        let mut events = [null_mut()];
        ClError::check(clEnqueueNDRangeKernel(
            queue, kernel, 2, null(), region.as_ptr(), null(), 0, null(), &mut events[0],
        ))?;

        let mut mirrored = vec![[[0; 4]; WIDTH]; HEIGHT];
        let ((count, earlier), mut read) = (wait_list(&events), null_mut());
        ClError::check(clEnqueueReadImage(
            queue, output, CL_NON_BLOCKING, origin.as_ptr(), region.as_ptr(), 0, 0,
            mirrored.as_mut_ptr().cast(), count, earlier, &mut read,
        ))?;
        // The closure owns the rows, so they stay allocated for as long as the driver writes to them.
        let (sender, receiver) = mpsc::channel();
        when_done(read, move || drop(sender.send(mirrored)))?;
        // Some drivers never call back for a command that failed, and PoCL 7.1 calls back with success.
        // Only the event's own status is right on all of them.
        let wait_status = clWaitForEvents(1, &read);
        if let Err(failure) = info::CL_EVENT_COMMAND_EXECUTION_STATUS.get(read)? {
            return Err(failure.into());
        }
        ClError::check(wait_status)?;
        let mirrored = receiver.recv()?;

        clReleaseEvent(read);
        clReleaseEvent(events[0]);
        clReleaseMemObject(output);
        clReleaseMemObject(input);
        clReleaseKernel(kernel);
        clReleaseProgram(program);
        clReleaseCommandQueue(queue);
        clReleaseContext(context);
        Ok(mirrored)
    }
}

/// Calls `work` when the event's command has completed. If the command fails, `work` may or may not be called.
///
/// The call may be on any thread, so `work` must not wait for OpenCL. Nor may it ask about the event: rusticl 22.3 holds
/// the event's lock meanwhile. If `work` panics, the program aborts.
///
/// # Safety
/// `event` must be valid.
unsafe fn when_done<F: FnOnce() + Send + 'static>(event: cl_event, work: F) -> Result<()> {
    /// C cannot call a closure, so it calls this, with the closure as `user_data`.
    ///
    /// # Safety
    /// `work` must come from a `Box<F>`, and must not be used again.
    unsafe extern "system" fn call<F: FnOnce()>(_: cl_event, _: cl_int, work: *mut c_void) {
        // SAFETY: the caller hands over the box.
        let work = unsafe { Box::from_raw(work.cast::<F>()) };
        work();
    }

    // If the driver refuses, the box is leaked on purpose: the command may still use what it owns.
    let work = Box::into_raw(Box::new(work)).cast();
    // SAFETY: the event is valid, and a driver calls each callback at most once.
    let status = unsafe { clSetEventCallback(event, CL_COMPLETE, Some(call::<F>), work) };
    Ok(ClError::check(status)?)
}
