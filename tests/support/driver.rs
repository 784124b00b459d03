//! Sets up a real driver. Without one, every test that uses this fails.
#![allow(
    clippy::not_unsafe_ptr_arg_deref,
    reason = "the tests pass only handles that the driver gave them"
)]

use opencl_ffi::*;
use std::ffi::{CStr, c_void};
use std::ptr::{null, null_mut};

pub const ADD_ONE: &CStr =
    c"kernel void add_one(global int *values) { values[get_global_id(0)] += 1; }";

#[track_caller]
pub fn ok(status: cl_int) {
    ClError::check(status).unwrap();
}

pub fn try_create<T>(create: impl FnOnce(*mut cl_int) -> T) -> Result<T, ClError> {
    let mut status = cl_int::MIN;
    let object = create(&mut status);
    ClError::check(status).map(|()| object)
}

#[track_caller]
pub fn create<T>(create: impl FnOnce(*mut cl_int) -> T) -> T {
    try_create(create).unwrap()
}

/// Every device of every platform; at least one.
pub fn devices() -> Vec<cl_device_id> {
    // SAFETY: the loader listed the platform.
    let of = |platform| unsafe { device_ids(platform, CL_DEVICE_TYPE_ALL) }.unwrap();
    let devices: Vec<_> = platform_ids().unwrap().into_iter().flat_map(of).collect();
    assert!(
        !devices.is_empty(),
        "no OpenCL device; scripts/test installs a driver"
    );
    devices
}

/// A context and a queue on one device. Its objects live until the test process ends.
pub struct Rig {
    pub platform: cl_platform_id,
    pub device: cl_device_id,
    pub context: cl_context,
    pub queue: cl_command_queue,
}

impl Rig {
    pub fn first() -> Self {
        Self::on(devices()[0])
    }

    /// The first device whose `CL_PLATFORM_VERSION` and name contain `text`.
    pub fn with_driver(text: &str) -> Self {
        let found = devices()
            .into_iter()
            .find(|&device| describe(device).contains(text));
        Self::on(found.unwrap_or_else(|| panic!("no driver that calls itself {text:?}")))
    }

    pub fn on(device: cl_device_id) -> Self {
        // SAFETY: `device` comes from `devices`.
        Self::in_context(
            device,
            create(|status| unsafe {
                clCreateContext(null(), 1, &device, None, null_mut(), status)
            }),
        )
    }

    pub fn in_context(device: cl_device_id, context: cl_context) -> Self {
        println!("{}", describe(device));
        // SAFETY: the context is this device's.
        let queue = create(|status| unsafe {
            clCreateCommandQueue(context, device, CL_QUEUE_PROFILING_ENABLE, status)
        });
        Self {
            platform: platform_of(device),
            device,
            context,
            queue,
        }
    }

    pub fn buffer<T: Copy>(&self, values: &[T]) -> cl_mem {
        let (size, values) = (size_of_val(values), values.as_ptr() as *mut c_void);
        // SAFETY: the driver only copies from the slice.
        create(|status| unsafe {
            clCreateBuffer(self.context, CL_MEM_COPY_HOST_PTR, size, values, status)
        })
    }

    pub fn read<T: Copy + Default>(&self, buffer: cl_mem, count: usize) -> Vec<T> {
        let mut values = vec![T::default(); count];
        let (size, target) = (size_of_val(values.as_slice()), values.as_mut_ptr().cast());
        // SAFETY: the read blocks, and fits the vector.
        ok(unsafe {
            clEnqueueReadBuffer(
                self.queue,
                buffer,
                CL_BLOCKING,
                0,
                size,
                target,
                0,
                null(),
                null_mut(),
            )
        });
        values
    }

    /// The program, and the status of its build.
    pub fn build(&self, source: &CStr) -> (cl_program, cl_int) {
        // SAFETY: both strings end in a NUL.
        unsafe {
            let program = create(|status| {
                clCreateProgramWithSource(self.context, 1, &mut source.as_ptr(), null(), status)
            });
            let options = c"-cl-kernel-arg-info".as_ptr();
            (
                program,
                clBuildProgram(program, 0, null(), options, None, null_mut()),
            )
        }
    }

    pub fn kernel(&self, source: &CStr, name: &CStr) -> cl_kernel {
        let (program, status) = self.build(source);
        ok(status);
        // SAFETY: the program is built, and the name ends in a NUL.
        create(|status| unsafe { clCreateKernel(program, name.as_ptr(), status) })
    }

    /// Runs a kernel on buffers, and waits for it.
    pub fn run(&self, kernel: cl_kernel, buffers: &[cl_mem], items: usize) -> cl_event {
        let mut event = null_mut();
        // SAFETY: the tests' kernels take these buffers, and stay within them.
        unsafe {
            for (index, buffer) in (0..).zip(buffers) {
                set_kernel_arg(kernel, index, buffer).unwrap();
            }
            ok(clEnqueueNDRangeKernel(
                self.queue,
                kernel,
                1,
                null(),
                &items,
                null(),
                0,
                null(),
                &mut event,
            ));
            ok(clWaitForEvents(1, &event));
        }
        event
    }

    /// Four by two RGBA pixels, whose bytes count up from 0.
    pub fn image(&self) -> cl_mem {
        let description = cl_image_desc {
            image_type: CL_MEM_OBJECT_IMAGE2D,
            image_width: 4,
            image_height: 2,
            ..Default::default()
        };
        let mut pixels: Vec<u8> = (0..32).collect();
        let flags = CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR;
        // SAFETY: the pixels fill the image.
        create(|status| unsafe {
            clCreateImage(
                self.context,
                flags,
                &RGBA8,
                &description,
                pixels.as_mut_ptr().cast(),
                status,
            )
        })
    }
}

pub const RGBA8: cl_image_format = cl_image_format {
    image_channel_order: CL_RGBA,
    image_channel_data_type: CL_UNSIGNED_INT8,
};

fn platform_of(device: cl_device_id) -> cl_platform_id {
    // SAFETY: `device` comes from `devices`.
    unsafe { DeviceInfo::Platform.get(device) }
        .unwrap()
        .to_ptr() as cl_platform_id
}

pub fn describe(device: cl_device_id) -> String {
    let platform = platform_of(device);
    // SAFETY: `device` comes from `devices`.
    let [name, version, device] = unsafe {
        [
            PlatformInfo::Name.get(platform),
            PlatformInfo::Version.get(platform),
            DeviceInfo::Name.get(device),
        ]
    }
    .map(Result::unwrap);
    format!("{name}, {version}: {device}")
}
