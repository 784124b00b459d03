//! Replies as people read them: units, versions, flags and the names of values.

use opencl_ffi::*;
use std::fmt::Debug;

macro_rules! flags {
    ($value:expr, $prefix:literal: $($flag:ident)*) => {
        flag_names($value, $prefix, &[$(($flag, stringify!($flag))),*])
    };
}

pub fn platform(query: PlatformInfo, value: &InfoType) -> String {
    match (query, value) {
        (PlatformInfo::NumericVersion, &InfoType::Uint(packed)) => version(packed),
        (PlatformInfo::HostTimerResolution, _) => format!("{value} ns"),
        (PlatformInfo::Extensions, _) => one_a_line(value),
        (PlatformInfo::UnloadableKhr, &InfoType::Uint(truth)) => yes_or_no(truth),
        _ => by_type(query.name(), value),
    }
}

pub fn device(query: DeviceInfo, value: &InfoType) -> String {
    use DeviceInfo::*;
    use InfoType::{Size, Uint, Ulong};

    match (query, value) {
        (Extensions, _) => one_a_line(value),
        (MaxClockFrequency, _) => format!("{value} MHz"),
        (ProfilingTimerResolution, _) => format!("{value} ns"),
        (MemBaseAddrAlign, _) => format!("{value} bits"),
        (VendorId, Uint(id)) => format!("{id:#06x}"),
        (Uuid | DriverUuid | Luid | TopologyAmd, InfoType::VecUchar(bytes)) => {
            bytes.iter().map(|byte| format!("{byte:02x}")).collect()
        }
        (
            NumericVersion
            | OpenclCNumericVersionKhr
            | CxxForOpenclNumericVersionExt
            | IpVersionIntel,
            &Uint(packed),
        ) => version(packed),
        (
            GlobalMemCachelineSize
            | MaxLocalMemoryPerSmNv
            | MinDataTypeAlignSize
            | PipeMaxPacketSize
            | QueueOnDeviceMaxSize
            | QueueOnDevicePreferredSize,
            &Uint(size),
        ) => bytes(size.into()),
        (
            GlobalMemSize
            | GlobalMemCacheSize
            | LocalMemSize
            | MaxMemAllocSize
            | MaxConstantBufferSize,
            &Ulong(size),
        ) => bytes(size),
        (
            MaxParameterSize
            | PrintfBufferSize
            | MaxGlobalVariableSize
            | GlobalVariablePreferredTotalSize,
            &Size(size),
        ) => bytes(size as u64),
        (
            Available
            | CompilerAvailable
            | LinkerAvailable
            | EndianLittle
            | HostUnifiedMemory
            | PreferredInteropUserSync
            | SubGroupIndependentForwardProgress
            | LuidValid
            | GpuOverlapNv
            | KernelExecTimeoutNv
            | IntegratedMemoryNv,
            &Uint(truth),
        ) => yes_or_no(truth),
        (_, &Uint(truth)) if query.name().ends_with("_SUPPORT") => yes_or_no(truth),
        (GlobalMemCacheType, &Uint(raw)) => format!("{:?}", DeviceMemCacheType::from(raw)),
        (LocalMemType, &Uint(raw)) => format!("{:?}", DeviceLocalMemType::from(raw)),
        (PartitionProperties, InfoType::VecIntPtr(ways)) => {
            let ways = ways.iter().filter(|&&way| way != 0);
            named(ways.map(|&way| DevicePartitionProperty::from(way)))
        }
        (Type, &Ulong(bits)) => flags!(bits, "CL_DEVICE_TYPE_":
            CL_DEVICE_TYPE_DEFAULT CL_DEVICE_TYPE_CPU CL_DEVICE_TYPE_GPU
            CL_DEVICE_TYPE_ACCELERATOR CL_DEVICE_TYPE_CUSTOM),
        (HalfFpConfig | SingleFpConfig | DoubleFpConfig, &Ulong(bits)) => flags!(bits, "CL_FP_":
            CL_FP_DENORM CL_FP_INF_NAN CL_FP_ROUND_TO_NEAREST CL_FP_ROUND_TO_ZERO
            CL_FP_ROUND_TO_INF CL_FP_FMA CL_FP_SOFT_FLOAT CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT),
        (QueueOnHostProperties | QueueOnDeviceProperties, &Ulong(bits)) => {
            flags!(bits, "CL_QUEUE_":
            CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE CL_QUEUE_PROFILING_ENABLE)
        }
        (ExecutionCapabilities, &Ulong(bits)) => {
            flags!(bits, "CL_EXEC_": CL_EXEC_KERNEL CL_EXEC_NATIVE_KERNEL)
        }
        (SvmCapabilities, &Ulong(bits)) => flags!(bits, "CL_DEVICE_SVM_":
            CL_DEVICE_SVM_COARSE_GRAIN_BUFFER CL_DEVICE_SVM_FINE_GRAIN_BUFFER
            CL_DEVICE_SVM_FINE_GRAIN_SYSTEM CL_DEVICE_SVM_ATOMICS),
        (AtomicMemoryCapabilities | AtomicFenceCapabilities, &Ulong(bits)) => {
            flags!(bits, "CL_DEVICE_ATOMIC_":
                CL_DEVICE_ATOMIC_ORDER_RELAXED CL_DEVICE_ATOMIC_ORDER_ACQ_REL
                CL_DEVICE_ATOMIC_ORDER_SEQ_CST CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM
                CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP CL_DEVICE_ATOMIC_SCOPE_DEVICE
                CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES)
        }
        _ => by_type(query.name(), value),
    }
}

fn by_type(query: &str, value: &InfoType) -> String {
    match value {
        InfoType::Ulong(bits) if query.contains("CAPABILITIES") => format!("{bits:#x}"),
        InfoType::VecUint(types) if query.contains("EXTERNAL_MEMORY") => named(
            types
                .iter()
                .map(|&raw| ExternalMemoryHandleTypeKhr::from(raw)),
        ),
        InfoType::VecUint(types) if query.contains("PORT_HANDLE_TYPES") => named(
            types
                .iter()
                .map(|&raw| ExternalSemaphoreHandleTypeKhr::from(raw)),
        ),
        InfoType::VecNameVersion(list) => joined(list.iter().map(ToString::to_string), "\n"),
        InfoType::VecVecUchar(list) => joined(
            list.iter()
                .map(|text| String::from_utf8_lossy(text).into_owned()),
            "\n",
        ),
        _ => format!("{value}"),
    }
}

fn joined(parts: impl Iterator<Item = String>, separator: &str) -> String {
    let text = parts.collect::<Vec<_>>().join(separator);
    if text.is_empty() {
        "none".to_owned()
    } else {
        text
    }
}

fn named(values: impl Iterator<Item = impl Debug>) -> String {
    joined(values.map(|value| format!("{value:?}")), ", ")
}

fn one_a_line(words: &InfoType) -> String {
    joined(
        format!("{words}").split_whitespace().map(str::to_owned),
        "\n",
    )
}

fn yes_or_no(truth: cl_bool) -> String {
    if truth == CL_FALSE { "no" } else { "yes" }.to_owned()
}

fn version(packed: cl_version) -> String {
    format!(
        "{}.{}.{}",
        CL_VERSION_MAJOR(packed),
        CL_VERSION_MINOR(packed),
        CL_VERSION_PATCH(packed)
    )
}

fn bytes(size: u64) -> String {
    let power = size.checked_ilog(1024).unwrap_or(0);
    let unit = ["B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"][power as usize];
    let amount = size as f64 / 1024_f64.powi(power as i32);
    format!("{} {unit}", (amount * 100.0).round() / 100.0)
}

fn flag_names(bits: cl_bitfield, prefix: &str, known: &[(cl_bitfield, &str)]) -> String {
    let set = known.iter().filter(|(flag, _)| bits & flag != 0);
    let names = set.map(|(_, name)| name.trim_start_matches(prefix).to_owned());
    let unknown = known.iter().fold(bits, |rest, (flag, _)| rest & !flag);
    joined(
        names.chain((unknown != 0).then(|| format!("{unknown:#x}"))),
        " | ",
    )
}
