//! The queries of extensions that have a `clGet*Info` function of their own.

use super::*;

queries! {
    /// A query of `clGetAcceleratorInfoINTEL`.
    enum AcceleratorInfoIntel: cl_accelerator_info_intel {
        DescriptorIntel = CL_ACCELERATOR_DESCRIPTOR_INTEL => (Vec<cl_uchar>),
        ReferenceCountIntel = CL_ACCELERATOR_REFERENCE_COUNT_INTEL => (cl_uint),
        ContextIntel = CL_ACCELERATOR_CONTEXT_INTEL => (cl_context),
        TypeIntel = CL_ACCELERATOR_TYPE_INTEL => (AcceleratorTypeIntel),
    }

    /// A query of `clGetGLContextInfoKHR`. The current device is null if none matches.
    enum GlContextInfo: cl_gl_context_info {
        CurrentDeviceForGlContextKhr = CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR => (cl_device_id),
        DevicesForGlContextKhr = CL_DEVICES_FOR_GL_CONTEXT_KHR => (Vec<cl_device_id>),
    }

    /// A query of `clGetGLContextInfoAPPLE`.
    enum GlPlatformInfo: cl_gl_platform_info {
        CglDeviceForCurrentVirtualScreenApple = CL_CGL_DEVICE_FOR_CURRENT_VIRTUAL_SCREEN_APPLE => (cl_device_id),
        CglDevicesForSupportedVirtualScreensApple = CL_CGL_DEVICES_FOR_SUPPORTED_VIRTUAL_SCREENS_APPLE => (Vec<cl_device_id>),
    }

    /// A query of `clGetGLTextureInfo`.
    enum GlTextureInfo: cl_gl_texture_info {
        TextureTarget = CL_GL_TEXTURE_TARGET => (cl_GLenum),
        MipmapLevel = CL_GL_MIPMAP_LEVEL => (cl_GLint),
        NumSamples = CL_GL_NUM_SAMPLES => (cl_GLint),
    }

    /// A query of `clGetICDLoaderInfoOCLICD`.
    enum IcdlInfo: cl_icdl_info {
        OclVersion = CL_ICDL_OCL_VERSION => (String),
        Version = CL_ICDL_VERSION => (String),
        Name = CL_ICDL_NAME => (String),
        Vendor = CL_ICDL_VENDOR => (String),
    }

    /// A query of `clGetImageRequirementsInfoEXT`.
    enum ImageRequirementsInfoExt: cl_image_requirements_info_ext {
        RowPitchAlignmentExt = CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT => (size_t),
        SlicePitchAlignmentExt = CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT => (size_t),
        BaseAddressAlignmentExt = CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT => (size_t),
        SizeExt = CL_IMAGE_REQUIREMENTS_SIZE_EXT => (size_t),
        MaxWidthExt = CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT => (cl_uint),
        MaxHeightExt = CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT => (cl_uint),
        MaxDepthExt = CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT => (cl_uint),
        MaxArraySizeExt = CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT => (cl_uint),
    }

    /// A query of `clGetMemAllocInfoINTEL`.
    enum MemInfoIntel: cl_mem_info_intel {
        FlagsIntel = CL_MEM_ALLOC_FLAGS_INTEL as cl_uint => (cl_mem_alloc_flags_intel),
        TypeIntel = CL_MEM_ALLOC_TYPE_INTEL => (UnifiedSharedMemoryTypeIntel),
        BasePtrIntel = CL_MEM_ALLOC_BASE_PTR_INTEL => (*mut c_void),
        SizeIntel = CL_MEM_ALLOC_SIZE_INTEL => (size_t),
        DeviceIntel = CL_MEM_ALLOC_DEVICE_INTEL => (cl_device_id),
        BufferLocationIntel = CL_MEM_ALLOC_BUFFER_LOCATION_INTEL as cl_uint => (cl_uint),
    }

    /// A query of `clGetSemaphoreInfoKHR`.
    enum SemaphoreInfoKhr: cl_semaphore_info_khr {
        ContextKhr = CL_SEMAPHORE_CONTEXT_KHR => (cl_context),
        ReferenceCountKhr = CL_SEMAPHORE_REFERENCE_COUNT_KHR => (cl_uint),
        PropertiesKhr = CL_SEMAPHORE_PROPERTIES_KHR => (Vec<cl_semaphore_properties_khr>),
        PayloadKhr = CL_SEMAPHORE_PAYLOAD_KHR => (cl_semaphore_payload_khr),
        TypeKhr = CL_SEMAPHORE_TYPE_KHR => (SemaphoreTypeKhr),
        ExportHandleTypesKhr = CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR as cl_uint => (Vec<ExternalSemaphoreHandleTypeKhr>),
        DeviceHandleListKhr = CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR => (Vec<cl_device_id>),
        ExportableKhr = CL_SEMAPHORE_EXPORTABLE_KHR => (Vec<bool>),
    }
}
