//! The one device.

use crate::{Dispatch, TABLE, platform};
use opencl_ffi::*;
use std::ffi::c_void;

const TYPE: cl_device_type = CL_DEVICE_TYPE_ACCELERATOR;

static DEVICE: Dispatch = &TABLE;

pub fn handle() -> cl_device_id {
    (&raw const DEVICE).cast_mut().cast()
}

/// The devices that a request for this type gets.
pub fn of_type(wanted: cl_device_type) -> Result<Vec<cl_device_id>, cl_int> {
    let known = CL_DEVICE_TYPE_DEFAULT
        | CL_DEVICE_TYPE_CPU
        | CL_DEVICE_TYPE_GPU
        | CL_DEVICE_TYPE_ACCELERATOR
        | CL_DEVICE_TYPE_CUSTOM;
    if wanted & known == 0 {
        Err(CL_INVALID_DEVICE_TYPE)
    } else if wanted & (TYPE | CL_DEVICE_TYPE_DEFAULT) == 0 {
        Ok(Vec::new())
    } else {
        Ok(vec![handle()])
    }
}

/// # Safety
/// As for `clGetDeviceIDs`.
pub unsafe extern "system" fn list(
    _: cl_platform_id,
    wanted: cl_device_type,
    room: cl_uint,
    ids: *mut cl_device_id,
    count: *mut cl_uint,
) -> cl_int {
    match of_type(wanted) {
        // SAFETY: these are the last three arguments of `clGetDeviceIDs`.
        Ok(devices) => unsafe { answer::device_ids(&devices, room, ids, count) },
        Err(status) => status,
    }
}

/// Retains or releases the device, which changes nothing for one that is not a sub-device.
pub extern "system" fn keep(device: cl_device_id) -> cl_int {
    if device == handle() {
        CL_SUCCESS
    } else {
        CL_INVALID_DEVICE
    }
}

/// # Safety
/// As for `clGetDeviceInfo`.
pub unsafe extern "system" fn info(
    device: cl_device_id,
    query: cl_device_info,
    size: size_t,
    value: *mut c_void,
    size_ret: *mut size_t,
) -> cl_int {
    use DeviceInfo::*;

    if device != handle() {
        return CL_INVALID_DEVICE;
    }
    // SAFETY: these are the last three arguments of `clGetDeviceInfo`.
    let answer = unsafe { answer::Info::new(size, value, size_ret) };
    match DeviceInfo::from(query) {
        Name => answer.text("Null device"),
        Vendor => answer.text(platform::VENDOR),
        Profile => answer.text(platform::PROFILE),
        Version => answer.text(platform::VERSION),
        NumericVersion => answer.value(&platform::NUMERIC_VERSION),
        DriverVersion => answer.text(env!("CARGO_PKG_VERSION")),
        OpenclCVersion => answer.text("OpenCL C 1.2 "),
        Platform => answer.value(&platform::handle()),
        Type => answer.value(&TYPE),
        Available => answer.value(&CL_TRUE),
        EndianLittle => answer.value(&cl_bool::from(cfg!(target_endian = "little"))),
        AddressBits => answer.value::<cl_uint>(&usize::BITS),
        MaxComputeUnits | ReferenceCount => answer.value::<cl_uint>(&1),
        MaxWorkItemDimensions => answer.value::<cl_uint>(&3),
        MaxWorkItemSizes => answer.list::<size_t>(&[1; 3]),
        MaxWorkGroupSize | PreferredWorkGroupSizeMultiple => answer.value::<size_t>(&1),
        GlobalMemSize | MaxMemAllocSize => answer.value::<cl_ulong>(&(1 << 20)),
        LocalMemType => answer.value(&CL_GLOBAL),
        ExecutionCapabilities => answer.value(&CL_EXEC_KERNEL),
        PartitionProperties => answer.list::<cl_device_partition_property>(&[0]),
        // No compiler, no images, no extensions, and so on.
        other => answer.blank(other.reply_type()),
    }
}
