//! Replies as people read them: units, versions, flags and the names of values.

use opencl_ffi::*;
use std::fmt::Display;

/// A row is `function => keys`: the function turns those keys' replies into text, and the compiler
/// checks that it takes their type. Any other query is shown by its `InfoType`.
macro_rules! show {
    ($query:ident, $object:ident; $($show:expr => $($key:ident)*;)*) => {
        match $query.as_raw() {
            $($($key => info::$key.get($object).map($show).map(|text| text.to_string()),)*)*
            _ => $query.get($object).map(|value| by_type($query.name(), &value)),
        }
    };
}

/// # Safety
/// `platform` must be valid.
pub unsafe fn platform(query: PlatformInfo, platform: cl_platform_id) -> Result<String, InfoError> {
    // SAFETY: the platform is valid, which the caller ensures.
    unsafe {
        show! {
            query, platform;
            DottedVersion => CL_PLATFORM_NUMERIC_VERSION;
            unit("ns") => CL_PLATFORM_HOST_TIMER_RESOLUTION;
            one_a_line => CL_PLATFORM_EXTENSIONS;
            yes_or_no => CL_PLATFORM_UNLOADABLE_KHR;
            lines => CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR
                CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR;
        }
    }
}

/// # Safety
/// `device` must be valid.
pub unsafe fn device(query: DeviceInfo, device: cl_device_id) -> Result<String, InfoError> {
    // SAFETY: the device is valid, which the caller ensures.
    unsafe {
        show! {
            query, device;
            one_a_line => CL_DEVICE_EXTENSIONS;
            unit("MHz") => CL_DEVICE_MAX_CLOCK_FREQUENCY;
            unit("ns") => CL_DEVICE_PROFILING_TIMER_RESOLUTION;
            unit("bits") => CL_DEVICE_MEM_BASE_ADDR_ALIGN;
            |id| format!("{id:#06x}") => CL_DEVICE_VENDOR_ID;
            hex => CL_DEVICE_UUID CL_DRIVER_UUID CL_DEVICE_LUID;
            DottedVersion => CL_DEVICE_NUMERIC_VERSION CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR
                CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT CL_DEVICE_IP_VERSION_INTEL;
            |size| bytes(size as f64) => CL_DEVICE_GLOBAL_MEM_SIZE CL_DEVICE_GLOBAL_MEM_CACHE_SIZE
                CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE CL_DEVICE_LOCAL_MEM_SIZE CL_DEVICE_MAX_MEM_ALLOC_SIZE
                CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE CL_DEVICE_MAX_PARAMETER_SIZE CL_DEVICE_PRINTF_BUFFER_SIZE
                CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE
                CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE CL_DEVICE_PIPE_MAX_PACKET_SIZE
                CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE
                CL_DEVICE_MAX_LOCAL_MEMORY_PER_SM_NV;
            yes_or_no => CL_DEVICE_AVAILABLE CL_DEVICE_COMPILER_AVAILABLE CL_DEVICE_LINKER_AVAILABLE
                CL_DEVICE_ENDIAN_LITTLE CL_DEVICE_HOST_UNIFIED_MEMORY CL_DEVICE_LUID_VALID
                CL_DEVICE_PREFERRED_INTEROP_USER_SYNC CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS
                CL_DEVICE_GPU_OVERLAP_NV CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV CL_DEVICE_INTEGRATED_MEMORY_NV;
            |kind| format!("{kind:?}") => CL_DEVICE_GLOBAL_MEM_CACHE_TYPE CL_DEVICE_LOCAL_MEM_TYPE;
            lines => CL_DEVICE_SPIRV_EXTENSIONS CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS
                CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR
                CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR
                CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR;
            |ways| lines(ways.into_iter().filter_map(DevicePartitionProperty::from_raw))
                => CL_DEVICE_PARTITION_PROPERTIES;
            flags::cl_device_type => CL_DEVICE_TYPE;
            flags::cl_device_fp_config
                => CL_DEVICE_HALF_FP_CONFIG CL_DEVICE_SINGLE_FP_CONFIG CL_DEVICE_DOUBLE_FP_CONFIG;
            flags::cl_command_queue_properties
                => CL_DEVICE_QUEUE_ON_HOST_PROPERTIES CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES;
            flags::cl_device_exec_capabilities => CL_DEVICE_EXECUTION_CAPABILITIES;
            flags::cl_device_svm_capabilities => CL_DEVICE_SVM_CAPABILITIES;
            flags::cl_device_atomic_capabilities
                => CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES CL_DEVICE_ATOMIC_FENCE_CAPABILITIES;
        }
    }
}

fn by_type(query: &str, value: &InfoType) -> String {
    match value {
        InfoType::Uint(truth) if query.ends_with("_SUPPORT") => yes_or_no(*truth != 0).into(),
        InfoType::Ulong(bits) if query.contains("CAPABILITIES") => format!("{bits:#x}"),
        InfoType::VecUchar(bytes) if query.contains("TOPOLOGY") => hex(bytes),
        InfoType::VecNameVersion(list) => lines(list),
        _ => format!("{value}"),
    }
}

fn lines(entries: impl IntoIterator<Item = impl Display>) -> String {
    let lines = entries.into_iter().map(|entry| entry.to_string());
    (lines.reduce(|text, line| text + "\n" + &line)).unwrap_or("none".into())
}

fn one_a_line(words: String) -> String {
    lines(words.split_whitespace())
}

fn yes_or_no(truth: bool) -> &'static str {
    if truth { "yes" } else { "no" }
}

fn unit<T: Display>(unit: &str) -> impl Fn(T) -> String {
    move |amount| format!("{amount} {unit}")
}

fn hex(bytes: impl AsRef<[u8]>) -> String {
    bytes.as_ref().iter().map(|b| format!("{b:02x}")).collect()
}

fn bytes(mut amount: f64) -> String {
    let mut unit = "B";
    for larger in ["KiB", "MiB", "GiB", "TiB"] {
        if amount >= 1024.0 {
            (amount, unit) = (amount / 1024.0, larger);
        }
    }
    format!("{} {unit}", (amount * 100.0).round() / 100.0)
}
