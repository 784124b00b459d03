//! The enums, held against the constants of the bindings.

use opencl_ffi::*;
use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use support::snapshot;
use support::snapshot::Constant;

struct Table {
    name: &'static str,
    group: &'static str,
    /// Each variant's Rust name, C name and value.
    variants: Vec<(String, &'static str, i64)>,
}

macro_rules! tables {
    ($($(#[$cfg:meta])? $name:ident: $raw:ident,)*) => {
        vec![$($(#[$cfg])? {
            let hasher = BuildHasherDefault::<DefaultHasher>::default();
            for &variant in $name::ALL {
                let raw = $raw::from(variant);
                assert_eq!(($name::from(raw), $name::from_raw(raw)), (variant, Some(variant)));
                assert_eq!(($raw::from(&variant), variant.as_raw()), (raw, raw));
                assert_eq!(format!("{variant:>70}"), format!("{:>70}", variant.name()));
                for &other in $name::ALL {
                    assert_eq!(variant.partial_cmp(&other), raw.partial_cmp(&other.as_raw()));
                    assert_eq!(hasher.hash_one(variant) == hasher.hash_one(other), variant == other);
                }
            }
            for raw in [0x7FFF_0000, i32::MAX as $raw, $raw::MAX - 4] {
                assert_eq!(($name::from(raw), $name::from_raw(raw)), ($name::Unknown, None));
            }
            assert_eq!((size_of::<$name>(), $name::Unknown as i32), (4, i32::MAX));
            Table {
                name: stringify!($name),
                group: match stringify!($raw) {
                    "cl_int" => "Command execution status",
                    c_type => c_type,
                },
                variants: $name::ALL.iter().map(|&v| (format!("{v:?}"), v.name(), v as i64)).collect(),
            }
        },)*]
    };
}

fn tables() -> Vec<Table> {
    tables! {
        AcceleratorInfoIntel: cl_accelerator_info_intel,
        AcceleratorTypeIntel: cl_accelerator_type_intel,
        AddressingMode: cl_addressing_mode,
        BufferCreateType: cl_buffer_create_type,
        BuildStatus: cl_build_status,
        ChannelOrder: cl_channel_order,
        ChannelType: cl_channel_type,
        #[cfg(feature = "beta")]
        CommandBufferInfoKhr: cl_command_buffer_info_khr,
        #[cfg(feature = "beta")]
        CommandBufferStateKhr: cl_command_buffer_state_khr,
        CommandExecutionStatus: cl_int,
        CommandQueueInfo: cl_command_queue_info,
        CommandType: cl_command_type,
        ContextInfo: cl_context_info,
        ContextProperties: cl_context_properties,
        DeviceInfo: cl_device_info,
        DeviceLocalMemType: cl_device_local_mem_type,
        DeviceMemCacheType: cl_device_mem_cache_type,
        DevicePartitionProperty: cl_device_partition_property,
        Dx9MediaAdapterTypeKhr: cl_dx9_media_adapter_type_khr,
        EventInfo: cl_event_info,
        ExternalMemoryHandleTypeKhr: cl_external_memory_handle_type_khr,
        ExternalSemaphoreHandleTypeKhr: cl_external_semaphore_handle_type_khr,
        FilterMode: cl_filter_mode,
        GlContextInfo: cl_gl_context_info,
        GlObjectType: cl_gl_object_type,
        GlPlatformInfo: cl_gl_platform_info,
        GlTextureInfo: cl_gl_texture_info,
        IcdlInfo: cl_icdl_info,
        ImageInfo: cl_image_info,
        ImagePitchInfoQcom: cl_image_pitch_info_qcom,
        ImageRequirementsInfoExt: cl_image_requirements_info_ext,
        KernelArgAccessQualifier: cl_kernel_arg_access_qualifier,
        KernelArgAddressQualifier: cl_kernel_arg_address_qualifier,
        KernelArgInfo: cl_kernel_arg_info,
        KernelAttributeNv: cl_kernel_attribute_nv,
        KernelExecInfo: cl_kernel_exec_info,
        KernelExecInfoArm: cl_kernel_exec_info_arm,
        KernelInfo: cl_kernel_info,
        KernelSubGroupInfo: cl_kernel_sub_group_info,
        KernelWorkGroupInfo: cl_kernel_work_group_info,
        LayerInfo: cl_layer_info,
        MemInfo: cl_mem_info,
        MemInfoIntel: cl_mem_info_intel,
        MemObjectType: cl_mem_object_type,
        #[cfg(feature = "beta")]
        MutableCommandInfoKhr: cl_mutable_command_info_khr,
        PipeInfo: cl_pipe_info,
        PlatformInfo: cl_platform_info,
        ProfilingInfo: cl_profiling_info,
        ProgramBinaryType: cl_program_binary_type,
        ProgramBuildInfo: cl_program_build_info,
        ProgramInfo: cl_program_info,
        SamplerInfo: cl_sampler_info,
        SemaphoreInfoKhr: cl_semaphore_info_khr,
        SemaphoreTypeKhr: cl_semaphore_type_khr,
        #[cfg(feature = "beta")]
        SvmPointerInfoKhr: cl_svm_pointer_info_khr,
        UnifiedSharedMemoryTypeIntel: cl_unified_shared_memory_type_intel,
    }
}

fn available_constants() -> Vec<Constant> {
    let mut constants = snapshot::constants();
    constants.retain(|constant| cfg!(feature = "beta") || !constant.beta);
    constants
}

fn camel_case(name: &str) -> String {
    name.split('_')
        .map(|word| word[..1].to_uppercase() + &word[1..].to_lowercase())
        .collect()
}

const QUERY_ROWS: &str = concat!(
    include_str!("../src/enums/queries/beta.rs"),
    include_str!("../src/enums/queries/device.rs"),
    include_str!("../src/enums/queries/extension.rs"),
    include_str!("../src/enums/queries/object.rs"),
);

/// The rows and aliases in the source of some enums, each under the constant that follows its `=`.
fn rows_by_constant(source: &str) -> HashMap<&str, &str> {
    let rows = source.lines().filter_map(|line| {
        let (constant, _) = line.split_once(" = ")?.1.split_once(' ')?;
        Some((constant, line))
    });
    rows.collect()
}

#[test]
fn exactly_the_constants_that_have_a_key_link_to_one() {
    let rows = rows_by_constant(QUERY_ROWS);
    for constant in snapshot::constants() {
        let has_key = rows.contains_key(constant.name);
        assert_eq!(constant.links_to_key, has_key, "{}", constant.name);
    }
}

#[test]
fn every_constant_of_a_group_has_a_variant() {
    let constants = available_constants();
    let sources = [
        QUERY_ROWS,
        include_str!("../src/enums/extension_values.rs"),
        include_str!("../src/enums/values.rs"),
    ]
    .concat();
    let rows = rows_by_constant(&sources);
    for table in tables() {
        let members = constants
            .iter()
            .filter(|c| c.group == table.group && !c.name.contains("LIST_END"));
        for constant @ Constant { name, .. } in members {
            let has_value = table
                .variants
                .iter()
                .any(|variant| variant.2 == constant.number());
            assert!(has_value, "{} has no variant for {name}", table.name);
            // A row of values repeats the name, as its alias in the documentation.
            let is_whole = |row: &&str| row.contains("=>") || row.contains(&format!("\"{name}\""));
            assert!(
                rows.get(name).is_some_and(is_whole),
                "{name} has no row or alias"
            );
        }
    }
}

#[test]
fn every_info_type_has_an_enum() {
    let (tables, constants) = (tables(), snapshot::constants());
    for (c_type, target) in snapshot::aliases() {
        let is_beta = constants
            .iter()
            .find(|c| c.group == c_type)
            .is_some_and(|c| c.beta);
        if c_type.contains("_info") && target == "cl_uint" && (cfg!(feature = "beta") || !is_beta) {
            assert!(
                tables
                    .iter()
                    .any(|table| table.name == camel_case(&c_type[3..])),
                "{c_type}"
            );
        }
    }
}

#[test]
fn every_variant_has_its_constants_name_and_value() {
    let constants = available_constants();
    for table in tables() {
        for (variant, c_name, value) in table.variants {
            let constant = constants
                .iter()
                .find(|constant| constant.name == c_name)
                .unwrap();
            assert_eq!(constant.number(), value, "{c_name}");
            assert!(
                camel_case(c_name).ends_with(&variant),
                "{variant} is not named after {c_name}"
            );
        }
    }
}

#[test]
fn the_fixed_variants_have_consecutive_values() {
    {
        use MemInfo::*;
        let fixed = [
            Type,
            Flags,
            Size,
            HostPtr,
            MapCount,
            ReferenceCount,
            Context,
            AssociatedMemobject,
            Offset,
        ];
        assert!(fixed.iter().map(u32::from).eq(4352..4361));
    }
    {
        use KernelArgInfo::*;
        let fixed = [
            AddressQualifier,
            AccessQualifier,
            TypeName,
            TypeQualifier,
            Name,
        ];
        assert!(fixed.iter().map(u32::from).eq(4502..4507));
    }
    use PlatformInfo::*;
    assert!(
        [Profile, Version, Name, Vendor, Extensions]
            .iter()
            .map(u32::from)
            .eq(2304..2309)
    );
}

#[test]
fn a_second_name_is_the_same_variant() {
    assert!(matches!(
        DeviceInfo::from(CL_DEVICE_UUID_KHR),
        DeviceInfo::UuidKhr
    ));
    assert_eq!(DeviceInfo::UuidKhr.name(), "CL_DEVICE_UUID");
    assert_eq!(
        DeviceInfo::QueueProperties,
        DeviceInfo::QueueOnHostProperties
    );
}

#[test]
fn a_negative_execution_status_is_an_error() {
    assert_eq!(
        CommandExecutionStatus::from_status(CL_RUNNING),
        Ok(CommandExecutionStatus::Running)
    );
    assert_eq!(
        CommandExecutionStatus::from_status(-5),
        Err(ClError(CL_OUT_OF_RESOURCES))
    );
}

#[test]
fn a_command_that_recovered_from_a_memory_error_is_complete() {
    let status = CommandExecutionStatus::from_status(CL_ECC_RECOVERED_IMG);
    assert_eq!(status, Ok(CommandExecutionStatus::Complete));
}

#[test]
fn every_status_code_has_a_name() {
    let mut codes = snapshot::constants();
    codes.retain(|constant| constant.group == "Status code");
    assert!(codes.len() > 100);
    for code in &codes {
        let first = codes
            .iter()
            .find(|other| other.value == code.value)
            .unwrap();
        assert_eq!(ClError(code.number() as cl_int).name(), Some(first.name));
    }
    assert_eq!(ClError(-30).to_string(), "CL_INVALID_VALUE (-30)");
    assert_eq!(
        ClError(-1010).name(),
        Some("CL_INVALID_DX9_MEDIA_ADAPTER_KHR")
    );
    assert_eq!(ClError(-9999).to_string(), "unknown OpenCL status (-9999)");
}
