//! A driver with one device that runs nothing. It answers every query and makes contexts.
//!
//! ```sh
//! cargo build -p opencl-ffi --example null_driver --no-default-features
//! mkdir vendors
//! echo $PWD/target/debug/examples/libnull_driver.so > vendors/null.icd
//! OCL_ICD_VENDORS=vendors/ clinfo
//! ```
//!
//! # Real answers
//!
//! Most queries get `answer.blank(query.reply_type())`. That reports success, and programs believe it: given a null
//! platform for a device, pyopencl raises an exception. These queries need real answers:
//!
//! | Programs use them to | Queries |
//! | --- | --- |
//! | find the driver | `CL_PLATFORM_EXTENSIONS`, `CL_PLATFORM_EXTENSIONS_WITH_VERSION`, `CL_PLATFORM_ICD_SUFFIX_KHR` |
//! | get from one object to another | `CL_DEVICE_PLATFORM`, `CL_CONTEXT_DEVICES`, `CL_CONTEXT_NUM_DEVICES`, `CL_CONTEXT_PROPERTIES` |
//! | decide what they may call | `CL_PLATFORM_VERSION`, `CL_PLATFORM_NUMERIC_VERSION`, `CL_PLATFORM_PROFILE`, `CL_DEVICE_VERSION`, `CL_DEVICE_NUMERIC_VERSION`, `CL_DEVICE_OPENCL_C_VERSION`, `CL_DEVICE_PROFILE`, `CL_DEVICE_EXECUTION_CAPABILITIES` |
//! | choose a device | `CL_PLATFORM_NAME`, `CL_PLATFORM_VENDOR`, `CL_DEVICE_NAME`, `CL_DEVICE_VENDOR`, `CL_DRIVER_VERSION`, `CL_DEVICE_TYPE`, `CL_DEVICE_AVAILABLE` |
//! | divide work | `CL_DEVICE_MAX_COMPUTE_UNITS`, `CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS`, `CL_DEVICE_MAX_WORK_ITEM_SIZES`, `CL_DEVICE_MAX_WORK_GROUP_SIZE`, `CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE` |
//! | lay out memory | `CL_DEVICE_ADDRESS_BITS`, `CL_DEVICE_ENDIAN_LITTLE`, `CL_DEVICE_GLOBAL_MEM_SIZE`, `CL_DEVICE_MAX_MEM_ALLOC_SIZE`, `CL_DEVICE_LOCAL_MEM_TYPE` |
//! | look for leaks | `CL_DEVICE_REFERENCE_COUNT`, `CL_CONTEXT_REFERENCE_COUNT` |
//!
//! In a driver that makes other objects, so do their reference counts, and each query for an object's context, device,
//! queue or program. A conforming driver needs more: the specification sets a minimum for most limits.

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
