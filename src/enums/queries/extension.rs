// The queries of extensions that have a `clGet*Info` function of their own.

queries! {
    /// A query of `clGetAcceleratorInfoINTEL`.
    AcceleratorInfoIntel: cl_accelerator_info_intel {
        DescriptorIntel = CL_ACCELERATOR_DESCRIPTOR_INTEL => Vec<cl_uchar>,
        ReferenceCountIntel = CL_ACCELERATOR_REFERENCE_COUNT_INTEL => cl_uint,
        ContextIntel = CL_ACCELERATOR_CONTEXT_INTEL => cl_context,
        TypeIntel = CL_ACCELERATOR_TYPE_INTEL => AcceleratorTypeIntel,
    }
}

#[cfg(feature = "beta")]
queries! {
    /// A query of `clGetCommandBufferInfoKHR`.
    CommandBufferInfoKhr: cl_command_buffer_info_khr {
        QueuesKhr = CL_COMMAND_BUFFER_QUEUES_KHR => Vec<cl_command_queue>,
        NumQueuesKhr = CL_COMMAND_BUFFER_NUM_QUEUES_KHR => cl_uint,
        ReferenceCountKhr = CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR => cl_uint,
        StateKhr = CL_COMMAND_BUFFER_STATE_KHR => CommandBufferStateKhr,
        PropertiesArrayKhr = CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR => Vec<cl_command_buffer_properties_khr>,
        ContextKhr = CL_COMMAND_BUFFER_CONTEXT_KHR => cl_context,
    }
}

queries! {
    /// A query of `clGetGLContextInfoKHR`.
    GlContextInfo: cl_gl_context_info {
        CurrentDeviceForGlContextKhr = CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR => cl_device_id,
        DevicesForGlContextKhr = CL_DEVICES_FOR_GL_CONTEXT_KHR => Vec<cl_device_id>,
    }
}

queries! {
    /// A query of `clGetGLContextInfoAPPLE`.
    GlPlatformInfo: cl_gl_platform_info {
        CglDeviceForCurrentVirtualScreenApple = CL_CGL_DEVICE_FOR_CURRENT_VIRTUAL_SCREEN_APPLE => cl_device_id,
        CglDevicesForSupportedVirtualScreensApple = CL_CGL_DEVICES_FOR_SUPPORTED_VIRTUAL_SCREENS_APPLE => Vec<cl_device_id>,
    }
}

queries! {
    /// A query of `clGetGLTextureInfo`.
    GlTextureInfo: cl_gl_texture_info {
        TextureTarget = CL_GL_TEXTURE_TARGET => cl_GLenum,
        MipmapLevel = CL_GL_MIPMAP_LEVEL => cl_GLint,
        NumSamples = CL_GL_NUM_SAMPLES => cl_GLint,
    }
}

queries! {
    /// A query of `clGetICDLoaderInfoOCLICD`.
    IcdlInfo: cl_icdl_info {
        OclVersion = CL_ICDL_OCL_VERSION => String,
        Version = CL_ICDL_VERSION => String,
        Name = CL_ICDL_NAME => String,
        Vendor = CL_ICDL_VENDOR => String,
    }
}

queries! {
    /// A query of `clGetDeviceImageInfoQCOM`.
    ImagePitchInfoQcom: cl_image_pitch_info_qcom {
        RowAlignmentQcom = CL_IMAGE_ROW_ALIGNMENT_QCOM => cl_uint,
        SliceAlignmentQcom = CL_IMAGE_SLICE_ALIGNMENT_QCOM => cl_uint,
    }
}

queries! {
    /// A query of `clGetImageRequirementsInfoEXT`.
    ImageRequirementsInfoExt: cl_image_requirements_info_ext {
        RowPitchAlignmentExt = CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT => size_t,
        SlicePitchAlignmentExt = CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT => size_t,
        BaseAddressAlignmentExt = CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT => size_t,
        SizeExt = CL_IMAGE_REQUIREMENTS_SIZE_EXT => size_t,
        MaxWidthExt = CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT => cl_uint,
        MaxHeightExt = CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT => cl_uint,
        MaxDepthExt = CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT => cl_uint,
        MaxArraySizeExt = CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT => cl_uint,
    }
}

queries! {
    /// A query of `clGetMemAllocInfoINTEL`.
    MemInfoIntel: cl_mem_info_intel {
        FlagsIntel = CL_MEM_ALLOC_FLAGS_INTEL as cl_uint => cl_mem_alloc_flags_intel,
        TypeIntel = CL_MEM_ALLOC_TYPE_INTEL => UnifiedSharedMemoryTypeIntel,
        BasePtrIntel = CL_MEM_ALLOC_BASE_PTR_INTEL => *mut c_void,
        SizeIntel = CL_MEM_ALLOC_SIZE_INTEL => size_t,
        DeviceIntel = CL_MEM_ALLOC_DEVICE_INTEL => cl_device_id,
        BufferLocationIntel = CL_MEM_ALLOC_BUFFER_LOCATION_INTEL as cl_uint => cl_uint,
    }
}

#[cfg(feature = "beta")]
queries! {
    /// A query of `clGetMutableCommandInfoKHR`.
    MutableCommandInfoKhr: cl_mutable_command_info_khr {
        CommandQueueKhr = CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR => cl_command_queue,
        CommandBufferKhr = CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR => cl_command_buffer_khr,
        PropertiesArrayKhr = CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR => Vec<cl_command_properties_khr>,
        MutableDispatchKernelKhr = CL_MUTABLE_DISPATCH_KERNEL_KHR => cl_kernel,
        MutableDispatchDimensionsKhr = CL_MUTABLE_DISPATCH_DIMENSIONS_KHR => cl_uint,
        MutableDispatchGlobalWorkOffsetKhr = CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR => Vec<size_t>,
        MutableDispatchGlobalWorkSizeKhr = CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR => Vec<size_t>,
        MutableDispatchLocalWorkSizeKhr = CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR => Vec<size_t>,
        CommandTypeKhr = CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR => CommandType,
    }
}

queries! {
    /// A query of `clGetSemaphoreInfoKHR`.
    SemaphoreInfoKhr: cl_semaphore_info_khr {
        ContextKhr = CL_SEMAPHORE_CONTEXT_KHR => cl_context,
        ReferenceCountKhr = CL_SEMAPHORE_REFERENCE_COUNT_KHR => cl_uint,
        PropertiesKhr = CL_SEMAPHORE_PROPERTIES_KHR => Vec<cl_semaphore_properties_khr>,
        PayloadKhr = CL_SEMAPHORE_PAYLOAD_KHR => cl_semaphore_payload_khr,
        TypeKhr = CL_SEMAPHORE_TYPE_KHR => SemaphoreTypeKhr,
        ExportHandleTypesKhr = CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR as cl_uint => Vec<ExternalSemaphoreHandleTypeKhr>,
        DeviceHandleListKhr = CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR => Vec<cl_device_id>,
        ExportableKhr = CL_SEMAPHORE_EXPORTABLE_KHR => Vec<bool>,
    }
}

#[cfg(feature = "beta")]
queries! {
    /// A query of `clGetSVMPointerInfoKHR`.
    SvmPointerInfoKhr: cl_svm_pointer_info_khr {
        TypeIndexKhr = CL_SVM_INFO_TYPE_INDEX_KHR => cl_uint,
        CapabilitiesKhr = CL_SVM_INFO_CAPABILITIES_KHR => cl_svm_capabilities_khr,
        PropertiesKhr = CL_SVM_INFO_PROPERTIES_KHR => Vec<cl_svm_alloc_properties_khr>,
        AccessFlagsKhr = CL_SVM_INFO_ACCESS_FLAGS_KHR => cl_svm_alloc_access_flags_khr,
        BasePtrKhr = CL_SVM_INFO_BASE_PTR_KHR => *mut c_void,
        SizeKhr = CL_SVM_INFO_SIZE_KHR => size_t,
        AssociatedDeviceHandleKhr = CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR => cl_device_id,
    }
}
