//! What the enums do. `source_text` holds their variants against the constants.

use opencl_ffi::*;
use std::collections::BTreeSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// Calls a macro with the name and the C type of every enum.
macro_rules! with_enums {
    ($macro:ident) => {
        $macro! {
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
    };
}
pub(crate) use with_enums;

#[test]
fn every_variant_converts_prints_orders_and_hashes_as_its_number() {
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    macro_rules! check {
        ($($(#[$cfg:meta])? $name:ident: $raw:ident,)*) => {$($(#[$cfg])? {
            for &variant in $name::ALL {
                let raw = $raw::from(variant);
                assert_eq!(($name::from(raw), $name::from_raw(raw)), (variant, Some(variant)));
                assert_eq!(($raw::from(&variant), variant.as_raw()), (raw, raw));
                assert_eq!(format!("{variant:>70}"), format!("{:>70}", variant.name()));
                for &other in $name::ALL {
                    assert_eq!(variant.partial_cmp(&other), raw.partial_cmp(&other.as_raw()));
                }
            }
            let twice = $name::ALL.iter().chain($name::ALL);
            let hashes = BTreeSet::from_iter(twice.map(|variant| hasher.hash_one(variant)));
            assert_eq!(hashes.len(), $name::ALL.len());
            for raw in [0x7FFF_0000, i32::MAX as $raw, $raw::MAX - 4] {
                assert_eq!(($name::from(raw), $name::from_raw(raw)), ($name::Unknown, None));
            }
            assert_eq!((size_of::<$name>(), $name::Unknown as i32), (4, i32::MAX));
        })*};
    }
    with_enums!(check);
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
fn a_status_prints_its_name_and_number() {
    assert_eq!(ClError(-30).to_string(), "CL_INVALID_VALUE (-30)");
    assert_eq!(
        ClError(-1010).name(),
        Some("CL_INVALID_DX9_MEDIA_ADAPTER_KHR")
    );
    assert_eq!(ClError(-9999).to_string(), "unknown OpenCL status (-9999)");
}
