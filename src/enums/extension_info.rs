//! The `cl_*_info` types that extensions declare.

use crate::bindings::*;

query_enum! {
    /// A query of `clGetAcceleratorInfoINTEL`.
    AcceleratorInfoIntel: cl_accelerator_info_intel {
        DescriptorIntel = CL_ACCELERATOR_DESCRIPTOR_INTEL "CL_ACCELERATOR_DESCRIPTOR_INTEL" => VecUchar,
        ReferenceCountIntel = CL_ACCELERATOR_REFERENCE_COUNT_INTEL "CL_ACCELERATOR_REFERENCE_COUNT_INTEL" => Uint,
        ContextIntel = CL_ACCELERATOR_CONTEXT_INTEL "CL_ACCELERATOR_CONTEXT_INTEL" => Ptr,
        TypeIntel = CL_ACCELERATOR_TYPE_INTEL "CL_ACCELERATOR_TYPE_INTEL" => Uint,
    }
}

#[cfg(feature = "beta")]
query_enum! {
    /// A query of `clGetCommandBufferInfoKHR`.
    CommandBufferInfoKhr: cl_command_buffer_info_khr {
        QueuesKhr = CL_COMMAND_BUFFER_QUEUES_KHR "CL_COMMAND_BUFFER_QUEUES_KHR" => VecIntPtr,
        NumQueuesKhr = CL_COMMAND_BUFFER_NUM_QUEUES_KHR "CL_COMMAND_BUFFER_NUM_QUEUES_KHR" => Uint,
        ReferenceCountKhr = CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR "CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR" => Uint,
        StateKhr = CL_COMMAND_BUFFER_STATE_KHR "CL_COMMAND_BUFFER_STATE_KHR" => Uint,
        PropertiesArrayKhr = CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR "CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR" => VecUlong,
        ContextKhr = CL_COMMAND_BUFFER_CONTEXT_KHR "CL_COMMAND_BUFFER_CONTEXT_KHR" => Ptr,
    }
}

query_enum! {
    /// A query of `clGetGLContextInfoKHR`.
    GlContextInfo: cl_gl_context_info {
        CurrentDeviceForGlContextKhr = CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR "CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR" => Ptr,
        DevicesForGlContextKhr = CL_DEVICES_FOR_GL_CONTEXT_KHR "CL_DEVICES_FOR_GL_CONTEXT_KHR" => VecIntPtr,
    }
}

query_enum! {
    /// A query of `clGetGLContextInfoAPPLE`.
    GlPlatformInfo: cl_gl_platform_info {
        CglDeviceForCurrentVirtualScreenApple = CL_CGL_DEVICE_FOR_CURRENT_VIRTUAL_SCREEN_APPLE "CL_CGL_DEVICE_FOR_CURRENT_VIRTUAL_SCREEN_APPLE" => Ptr,
        CglDevicesForSupportedVirtualScreensApple = CL_CGL_DEVICES_FOR_SUPPORTED_VIRTUAL_SCREENS_APPLE "CL_CGL_DEVICES_FOR_SUPPORTED_VIRTUAL_SCREENS_APPLE" => VecIntPtr,
    }
}

query_enum! {
    /// A query of `clGetGLTextureInfo`.
    GlTextureInfo: cl_gl_texture_info {
        TextureTarget = CL_GL_TEXTURE_TARGET "CL_GL_TEXTURE_TARGET" => Uint,
        MipmapLevel = CL_GL_MIPMAP_LEVEL "CL_GL_MIPMAP_LEVEL" => Int,
        NumSamples = CL_GL_NUM_SAMPLES "CL_GL_NUM_SAMPLES" => Int,
    }
}

query_enum! {
    /// A query of `clGetICDLoaderInfoOCLICD`.
    IcdlInfo: cl_icdl_info {
        OclVersion = CL_ICDL_OCL_VERSION "CL_ICDL_OCL_VERSION" => Text,
        Version = CL_ICDL_VERSION "CL_ICDL_VERSION" => Text,
        Name = CL_ICDL_NAME "CL_ICDL_NAME" => Text,
        Vendor = CL_ICDL_VENDOR "CL_ICDL_VENDOR" => Text,
    }
}

query_enum! {
    /// A query of `clGetDeviceImageInfoQCOM`.
    ImagePitchInfoQcom: cl_image_pitch_info_qcom {
        RowAlignmentQcom = CL_IMAGE_ROW_ALIGNMENT_QCOM "CL_IMAGE_ROW_ALIGNMENT_QCOM" => Uint,
        SliceAlignmentQcom = CL_IMAGE_SLICE_ALIGNMENT_QCOM "CL_IMAGE_SLICE_ALIGNMENT_QCOM" => Uint,
    }
}

query_enum! {
    /// A query of `clGetImageRequirementsInfoEXT`.
    ImageRequirementsInfoExt: cl_image_requirements_info_ext {
        RowPitchAlignmentExt = CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT "CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT" => Size,
        SlicePitchAlignmentExt = CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT "CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT" => Size,
        BaseAddressAlignmentExt = CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT "CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT" => Size,
        SizeExt = CL_IMAGE_REQUIREMENTS_SIZE_EXT "CL_IMAGE_REQUIREMENTS_SIZE_EXT" => Size,
        MaxWidthExt = CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT "CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT" => Uint,
        MaxHeightExt = CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT "CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT" => Uint,
        MaxDepthExt = CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT "CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT" => Uint,
        MaxArraySizeExt = CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT "CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT" => Uint,
    }
}

c_enum! {
    /// What `clSetKernelAttributeNV` sets.
    KernelAttributeNv: cl_kernel_attribute_nv {
        PreferredLocalMemorySizeNv = CL_KERNEL_PREFERRED_LOCAL_MEMORY_SIZE_NV "CL_KERNEL_PREFERRED_LOCAL_MEMORY_SIZE_NV",
    }
}

c_enum! {
    /// What `clSetKernelExecInfoARM` sets.
    KernelExecInfoArm: cl_kernel_exec_info_arm {
        SvmPtrsArm = CL_KERNEL_EXEC_INFO_SVM_PTRS_ARM "CL_KERNEL_EXEC_INFO_SVM_PTRS_ARM",
        SvmFineGrainSystemArm = CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_ARM "CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_ARM",
    }
}

c_enum! {
    /// What a loader asks a layer's `clGetLayerInfo`.
    LayerInfo: cl_layer_info {
        ApiVersion = CL_LAYER_API_VERSION "CL_LAYER_API_VERSION",
        Name = CL_LAYER_NAME "CL_LAYER_NAME",
    }
}

query_enum! {
    /// A query of `clGetMemAllocInfoINTEL`.
    MemInfoIntel: cl_mem_info_intel {
        FlagsIntel = CL_MEM_ALLOC_FLAGS_INTEL "CL_MEM_ALLOC_FLAGS_INTEL" => Ulong,
        TypeIntel = CL_MEM_ALLOC_TYPE_INTEL "CL_MEM_ALLOC_TYPE_INTEL" => Uint,
        BasePtrIntel = CL_MEM_ALLOC_BASE_PTR_INTEL "CL_MEM_ALLOC_BASE_PTR_INTEL" => Ptr,
        SizeIntel = CL_MEM_ALLOC_SIZE_INTEL "CL_MEM_ALLOC_SIZE_INTEL" => Size,
        DeviceIntel = CL_MEM_ALLOC_DEVICE_INTEL "CL_MEM_ALLOC_DEVICE_INTEL" => Ptr,
        BufferLocationIntel = CL_MEM_ALLOC_BUFFER_LOCATION_INTEL "CL_MEM_ALLOC_BUFFER_LOCATION_INTEL" => Uint,
    }
}

#[cfg(feature = "beta")]
query_enum! {
    /// A query of `clGetMutableCommandInfoKHR`.
    MutableCommandInfoKhr: cl_mutable_command_info_khr {
        CommandQueueKhr = CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR "CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR" => Ptr,
        CommandBufferKhr = CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR "CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR" => Ptr,
        PropertiesArrayKhr = CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR "CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR" => VecUlong,
        MutableDispatchKernelKhr = CL_MUTABLE_DISPATCH_KERNEL_KHR "CL_MUTABLE_DISPATCH_KERNEL_KHR" => Ptr,
        MutableDispatchDimensionsKhr = CL_MUTABLE_DISPATCH_DIMENSIONS_KHR "CL_MUTABLE_DISPATCH_DIMENSIONS_KHR" => Uint,
        MutableDispatchGlobalWorkOffsetKhr = CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR "CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR" => VecSize,
        MutableDispatchGlobalWorkSizeKhr = CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR "CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR" => VecSize,
        MutableDispatchLocalWorkSizeKhr = CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR "CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR" => VecSize,
        CommandTypeKhr = CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR "CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR" => Uint,
    }
}

query_enum! {
    /// A query of `clGetSemaphoreInfoKHR`.
    SemaphoreInfoKhr: cl_semaphore_info_khr {
        ContextKhr = CL_SEMAPHORE_CONTEXT_KHR "CL_SEMAPHORE_CONTEXT_KHR" => Ptr,
        ReferenceCountKhr = CL_SEMAPHORE_REFERENCE_COUNT_KHR "CL_SEMAPHORE_REFERENCE_COUNT_KHR" => Uint,
        PropertiesKhr = CL_SEMAPHORE_PROPERTIES_KHR "CL_SEMAPHORE_PROPERTIES_KHR" => VecUlong,
        PayloadKhr = CL_SEMAPHORE_PAYLOAD_KHR "CL_SEMAPHORE_PAYLOAD_KHR" => Ulong,
        TypeKhr = CL_SEMAPHORE_TYPE_KHR "CL_SEMAPHORE_TYPE_KHR" => Uint,
        ExportHandleTypesKhr = CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR "CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR" => VecUint,
        DeviceHandleListKhr = CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR "CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR" => VecIntPtr,
        ExportableKhr = CL_SEMAPHORE_EXPORTABLE_KHR "CL_SEMAPHORE_EXPORTABLE_KHR" => VecUint,
    }
}

#[cfg(feature = "beta")]
query_enum! {
    /// A query of `clGetSVMPointerInfoKHR`.
    SvmPointerInfoKhr: cl_svm_pointer_info_khr {
        TypeIndexKhr = CL_SVM_INFO_TYPE_INDEX_KHR "CL_SVM_INFO_TYPE_INDEX_KHR" => Uint,
        CapabilitiesKhr = CL_SVM_INFO_CAPABILITIES_KHR "CL_SVM_INFO_CAPABILITIES_KHR" => Ulong,
        PropertiesKhr = CL_SVM_INFO_PROPERTIES_KHR "CL_SVM_INFO_PROPERTIES_KHR" => VecUlong,
        AccessFlagsKhr = CL_SVM_INFO_ACCESS_FLAGS_KHR "CL_SVM_INFO_ACCESS_FLAGS_KHR" => Ulong,
        BasePtrKhr = CL_SVM_INFO_BASE_PTR_KHR "CL_SVM_INFO_BASE_PTR_KHR" => Ptr,
        SizeKhr = CL_SVM_INFO_SIZE_KHR "CL_SVM_INFO_SIZE_KHR" => Size,
        AssociatedDeviceHandleKhr = CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR "CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR" => Ptr,
    }
}
