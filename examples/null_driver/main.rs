//! A driver with one device that runs nothing. It answers every query and makes contexts.
//!
//! ```sh
//! cargo build -p opencl-ffi --example null_driver --no-default-features
//! mkdir vendors
//! echo $PWD/target/debug/examples/libnull_driver.so > vendors/null.icd
//! OCL_ICD_VENDORS=vendors/ clinfo
//! ```

mod context;
mod device;
mod platform;

use opencl_ffi::{cl_icd_dispatch, export_driver};

export_driver! {
    table: &TABLE,
    platforms: platform::list,
}

/// The first field of every object. A loader follows it to find the object's driver.
type Dispatch = &'static cl_icd_dispatch;

static TABLE: cl_icd_dispatch = {
    let mut table = cl_icd_dispatch::UNSUPPORTED;
    table.clGetPlatformIDs = Some(platform::list);
    table.clGetPlatformInfo = Some(platform::info);
    table.clGetDeviceIDs = Some(device::list);
    table.clGetDeviceInfo = Some(device::info);
    table.clRetainDevice = Some(device::keep);
    table.clReleaseDevice = Some(device::keep);
    table.clCreateContext = Some(context::from_devices);
    table.clCreateContextFromType = Some(context::from_type);
    table.clRetainContext = Some(context::retain);
    table.clReleaseContext = Some(context::release);
    table.clGetContextInfo = Some(context::info);
    table.clGetSupportedImageFormats = Some(context::image_formats);
    table
};
