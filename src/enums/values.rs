//! The closed sets of values in core OpenCL.

use crate::ClError;
use crate::bindings::*;

c_enum! {
    /// What a sampler does with coordinates outside the image.
    AddressingMode: cl_addressing_mode {
        None = CL_ADDRESS_NONE "CL_ADDRESS_NONE",
        ClampToEdge = CL_ADDRESS_CLAMP_TO_EDGE "CL_ADDRESS_CLAMP_TO_EDGE",
        Clamp = CL_ADDRESS_CLAMP "CL_ADDRESS_CLAMP",
        Repeat = CL_ADDRESS_REPEAT "CL_ADDRESS_REPEAT",
        MirroredRepeat = CL_ADDRESS_MIRRORED_REPEAT "CL_ADDRESS_MIRRORED_REPEAT",
    }
}

c_enum! {
    /// How a sub-buffer is described.
    BufferCreateType: cl_buffer_create_type {
        Region = CL_BUFFER_CREATE_TYPE_REGION "CL_BUFFER_CREATE_TYPE_REGION",
    }
}

c_enum! {
    /// The state of a program's last build.
    BuildStatus: cl_build_status {
        InProgress = CL_BUILD_IN_PROGRESS "CL_BUILD_IN_PROGRESS",
        Error = CL_BUILD_ERROR "CL_BUILD_ERROR",
        None = CL_BUILD_NONE "CL_BUILD_NONE",
        Success = CL_BUILD_SUCCESS "CL_BUILD_SUCCESS",
    }
}

c_enum! {
    /// The channels of an image, and their order.
    ChannelOrder: cl_channel_order {
        R = CL_R "CL_R",
        A = CL_A "CL_A",
        Rg = CL_RG "CL_RG",
        Ra = CL_RA "CL_RA",
        Rgb = CL_RGB "CL_RGB",
        Rgba = CL_RGBA "CL_RGBA",
        Bgra = CL_BGRA "CL_BGRA",
        Argb = CL_ARGB "CL_ARGB",
        Intensity = CL_INTENSITY "CL_INTENSITY",
        Luminance = CL_LUMINANCE "CL_LUMINANCE",
        Rx = CL_Rx "CL_Rx",
        Rgx = CL_RGx "CL_RGx",
        Rgbx = CL_RGBx "CL_RGBx",
        Depth = CL_DEPTH "CL_DEPTH",
        DepthStencil = CL_DEPTH_STENCIL "CL_DEPTH_STENCIL",
        Srgb = CL_sRGB "CL_sRGB",
        Srgbx = CL_sRGBx "CL_sRGBx",
        Srgba = CL_sRGBA "CL_sRGBA",
        Sbgra = CL_sBGRA "CL_sBGRA",
        Abgr = CL_ABGR "CL_ABGR",
        YuyvIntel = CL_YUYV_INTEL "CL_YUYV_INTEL",
        UyvyIntel = CL_UYVY_INTEL "CL_UYVY_INTEL",
        YvyuIntel = CL_YVYU_INTEL "CL_YVYU_INTEL",
        VyuyIntel = CL_VYUY_INTEL "CL_VYUY_INTEL",
        Nv21Img = CL_NV21_IMG "CL_NV21_IMG",
        Yv12Img = CL_YV12_IMG "CL_YV12_IMG",
        Nv12Intel = CL_NV12_INTEL "CL_NV12_INTEL",
    }
    aliases {
        Nv21 = CL_NV21 "CL_NV21",
        Yv12 = CL_YV12 "CL_YV12",
    }
}

c_enum! {
    /// The data type of an image's channels.
    ChannelType: cl_channel_type {
        SnormInt8 = CL_SNORM_INT8 "CL_SNORM_INT8",
        SnormInt16 = CL_SNORM_INT16 "CL_SNORM_INT16",
        UnormInt8 = CL_UNORM_INT8 "CL_UNORM_INT8",
        UnormInt16 = CL_UNORM_INT16 "CL_UNORM_INT16",
        UnormShort565 = CL_UNORM_SHORT_565 "CL_UNORM_SHORT_565",
        UnormShort555 = CL_UNORM_SHORT_555 "CL_UNORM_SHORT_555",
        UnormInt101010 = CL_UNORM_INT_101010 "CL_UNORM_INT_101010",
        SignedInt8 = CL_SIGNED_INT8 "CL_SIGNED_INT8",
        SignedInt16 = CL_SIGNED_INT16 "CL_SIGNED_INT16",
        SignedInt32 = CL_SIGNED_INT32 "CL_SIGNED_INT32",
        UnsignedInt8 = CL_UNSIGNED_INT8 "CL_UNSIGNED_INT8",
        UnsignedInt16 = CL_UNSIGNED_INT16 "CL_UNSIGNED_INT16",
        UnsignedInt32 = CL_UNSIGNED_INT32 "CL_UNSIGNED_INT32",
        HalfFloat = CL_HALF_FLOAT "CL_HALF_FLOAT",
        Float = CL_FLOAT "CL_FLOAT",
        UnormInt24 = CL_UNORM_INT24 "CL_UNORM_INT24",
        UnormInt1010102 = CL_UNORM_INT_101010_2 "CL_UNORM_INT_101010_2",
        UnormInt10x6Ext = CL_UNORM_INT10X6_EXT "CL_UNORM_INT10X6_EXT",
        UnsignedIntRaw10Ext = CL_UNSIGNED_INT_RAW10_EXT "CL_UNSIGNED_INT_RAW10_EXT",
        UnsignedIntRaw12Ext = CL_UNSIGNED_INT_RAW12_EXT "CL_UNSIGNED_INT_RAW12_EXT",
        UnormInt2101010Ext = CL_UNORM_INT_2_101010_EXT "CL_UNORM_INT_2_101010_EXT",
        UnsignedInt10x6Ext = CL_UNSIGNED_INT10X6_EXT "CL_UNSIGNED_INT10X6_EXT",
        UnsignedInt12x4Ext = CL_UNSIGNED_INT12X4_EXT "CL_UNSIGNED_INT12X4_EXT",
        UnsignedInt14x2Ext = CL_UNSIGNED_INT14X2_EXT "CL_UNSIGNED_INT14X2_EXT",
        UnormInt12x4Ext = CL_UNORM_INT12X4_EXT "CL_UNORM_INT12X4_EXT",
        UnormInt14x2Ext = CL_UNORM_INT14X2_EXT "CL_UNORM_INT14X2_EXT",
    }
}

c_enum! {
    /// The command behind an event.
    CommandType: cl_command_type {
        NdrangeKernel = CL_COMMAND_NDRANGE_KERNEL "CL_COMMAND_NDRANGE_KERNEL",
        Task = CL_COMMAND_TASK "CL_COMMAND_TASK",
        NativeKernel = CL_COMMAND_NATIVE_KERNEL "CL_COMMAND_NATIVE_KERNEL",
        ReadBuffer = CL_COMMAND_READ_BUFFER "CL_COMMAND_READ_BUFFER",
        WriteBuffer = CL_COMMAND_WRITE_BUFFER "CL_COMMAND_WRITE_BUFFER",
        CopyBuffer = CL_COMMAND_COPY_BUFFER "CL_COMMAND_COPY_BUFFER",
        ReadImage = CL_COMMAND_READ_IMAGE "CL_COMMAND_READ_IMAGE",
        WriteImage = CL_COMMAND_WRITE_IMAGE "CL_COMMAND_WRITE_IMAGE",
        CopyImage = CL_COMMAND_COPY_IMAGE "CL_COMMAND_COPY_IMAGE",
        CopyImageToBuffer = CL_COMMAND_COPY_IMAGE_TO_BUFFER "CL_COMMAND_COPY_IMAGE_TO_BUFFER",
        CopyBufferToImage = CL_COMMAND_COPY_BUFFER_TO_IMAGE "CL_COMMAND_COPY_BUFFER_TO_IMAGE",
        MapBuffer = CL_COMMAND_MAP_BUFFER "CL_COMMAND_MAP_BUFFER",
        MapImage = CL_COMMAND_MAP_IMAGE "CL_COMMAND_MAP_IMAGE",
        UnmapMemObject = CL_COMMAND_UNMAP_MEM_OBJECT "CL_COMMAND_UNMAP_MEM_OBJECT",
        Marker = CL_COMMAND_MARKER "CL_COMMAND_MARKER",
        AcquireGlObjects = CL_COMMAND_ACQUIRE_GL_OBJECTS "CL_COMMAND_ACQUIRE_GL_OBJECTS",
        ReleaseGlObjects = CL_COMMAND_RELEASE_GL_OBJECTS "CL_COMMAND_RELEASE_GL_OBJECTS",
        ReadBufferRect = CL_COMMAND_READ_BUFFER_RECT "CL_COMMAND_READ_BUFFER_RECT",
        WriteBufferRect = CL_COMMAND_WRITE_BUFFER_RECT "CL_COMMAND_WRITE_BUFFER_RECT",
        CopyBufferRect = CL_COMMAND_COPY_BUFFER_RECT "CL_COMMAND_COPY_BUFFER_RECT",
        User = CL_COMMAND_USER "CL_COMMAND_USER",
        Barrier = CL_COMMAND_BARRIER "CL_COMMAND_BARRIER",
        MigrateMemObjects = CL_COMMAND_MIGRATE_MEM_OBJECTS "CL_COMMAND_MIGRATE_MEM_OBJECTS",
        FillBuffer = CL_COMMAND_FILL_BUFFER "CL_COMMAND_FILL_BUFFER",
        FillImage = CL_COMMAND_FILL_IMAGE "CL_COMMAND_FILL_IMAGE",
        SvmFree = CL_COMMAND_SVM_FREE "CL_COMMAND_SVM_FREE",
        SvmMemcpy = CL_COMMAND_SVM_MEMCPY "CL_COMMAND_SVM_MEMCPY",
        SvmMemfill = CL_COMMAND_SVM_MEMFILL "CL_COMMAND_SVM_MEMFILL",
        SvmMap = CL_COMMAND_SVM_MAP "CL_COMMAND_SVM_MAP",
        SvmUnmap = CL_COMMAND_SVM_UNMAP "CL_COMMAND_SVM_UNMAP",
        SvmMigrateMem = CL_COMMAND_SVM_MIGRATE_MEM "CL_COMMAND_SVM_MIGRATE_MEM",
        #[cfg(feature = "beta")]
        CommandBufferKhr = CL_COMMAND_COMMAND_BUFFER_KHR "CL_COMMAND_COMMAND_BUFFER_KHR",
        GlFenceSyncObjectKhr = CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR "CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR",
        AcquireDx9MediaSurfacesKhr = CL_COMMAND_ACQUIRE_DX9_MEDIA_SURFACES_KHR "CL_COMMAND_ACQUIRE_DX9_MEDIA_SURFACES_KHR",
        ReleaseDx9MediaSurfacesKhr = CL_COMMAND_RELEASE_DX9_MEDIA_SURFACES_KHR "CL_COMMAND_RELEASE_DX9_MEDIA_SURFACES_KHR",
        AcquireEglObjectsKhr = CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR "CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR",
        ReleaseEglObjectsKhr = CL_COMMAND_RELEASE_EGL_OBJECTS_KHR "CL_COMMAND_RELEASE_EGL_OBJECTS_KHR",
        EglFenceSyncObjectKhr = CL_COMMAND_EGL_FENCE_SYNC_OBJECT_KHR "CL_COMMAND_EGL_FENCE_SYNC_OBJECT_KHR",
        SemaphoreWaitKhr = CL_COMMAND_SEMAPHORE_WAIT_KHR "CL_COMMAND_SEMAPHORE_WAIT_KHR",
        SemaphoreSignalKhr = CL_COMMAND_SEMAPHORE_SIGNAL_KHR "CL_COMMAND_SEMAPHORE_SIGNAL_KHR",
        AcquireExternalMemObjectsKhr = CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR "CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR",
        ReleaseExternalMemObjectsKhr = CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR "CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR",
        AcquireD3d10ObjectsKhr = CL_COMMAND_ACQUIRE_D3D10_OBJECTS_KHR "CL_COMMAND_ACQUIRE_D3D10_OBJECTS_KHR",
        ReleaseD3d10ObjectsKhr = CL_COMMAND_RELEASE_D3D10_OBJECTS_KHR "CL_COMMAND_RELEASE_D3D10_OBJECTS_KHR",
        AcquireD3d11ObjectsKhr = CL_COMMAND_ACQUIRE_D3D11_OBJECTS_KHR "CL_COMMAND_ACQUIRE_D3D11_OBJECTS_KHR",
        ReleaseD3d11ObjectsKhr = CL_COMMAND_RELEASE_D3D11_OBJECTS_KHR "CL_COMMAND_RELEASE_D3D11_OBJECTS_KHR",
        AcquireDx9ObjectsIntel = CL_COMMAND_ACQUIRE_DX9_OBJECTS_INTEL "CL_COMMAND_ACQUIRE_DX9_OBJECTS_INTEL",
        ReleaseDx9ObjectsIntel = CL_COMMAND_RELEASE_DX9_OBJECTS_INTEL "CL_COMMAND_RELEASE_DX9_OBJECTS_INTEL",
        MigrateMemObjectExt = CL_COMMAND_MIGRATE_MEM_OBJECT_EXT "CL_COMMAND_MIGRATE_MEM_OBJECT_EXT",
        AcquireVaApiMediaSurfacesIntel = CL_COMMAND_ACQUIRE_VA_API_MEDIA_SURFACES_INTEL "CL_COMMAND_ACQUIRE_VA_API_MEDIA_SURFACES_INTEL",
        ReleaseVaApiMediaSurfacesIntel = CL_COMMAND_RELEASE_VA_API_MEDIA_SURFACES_INTEL "CL_COMMAND_RELEASE_VA_API_MEDIA_SURFACES_INTEL",
        SvmFreeArm = CL_COMMAND_SVM_FREE_ARM "CL_COMMAND_SVM_FREE_ARM",
        SvmMemcpyArm = CL_COMMAND_SVM_MEMCPY_ARM "CL_COMMAND_SVM_MEMCPY_ARM",
        SvmMemfillArm = CL_COMMAND_SVM_MEMFILL_ARM "CL_COMMAND_SVM_MEMFILL_ARM",
        SvmMapArm = CL_COMMAND_SVM_MAP_ARM "CL_COMMAND_SVM_MAP_ARM",
        SvmUnmapArm = CL_COMMAND_SVM_UNMAP_ARM "CL_COMMAND_SVM_UNMAP_ARM",
        AcquireGrallocObjectsImg = CL_COMMAND_ACQUIRE_GRALLOC_OBJECTS_IMG "CL_COMMAND_ACQUIRE_GRALLOC_OBJECTS_IMG",
        ReleaseGrallocObjectsImg = CL_COMMAND_RELEASE_GRALLOC_OBJECTS_IMG "CL_COMMAND_RELEASE_GRALLOC_OBJECTS_IMG",
        GenerateMipmapImg = CL_COMMAND_GENERATE_MIPMAP_IMG "CL_COMMAND_GENERATE_MIPMAP_IMG",
        MemfillIntel = CL_COMMAND_MEMFILL_INTEL "CL_COMMAND_MEMFILL_INTEL",
        MemcpyIntel = CL_COMMAND_MEMCPY_INTEL "CL_COMMAND_MEMCPY_INTEL",
        MigratememIntel = CL_COMMAND_MIGRATEMEM_INTEL "CL_COMMAND_MIGRATEMEM_INTEL",
        MemadviseIntel = CL_COMMAND_MEMADVISE_INTEL "CL_COMMAND_MEMADVISE_INTEL",
        ReadHostPipeIntel = CL_COMMAND_READ_HOST_PIPE_INTEL "CL_COMMAND_READ_HOST_PIPE_INTEL",
        WriteHostPipeIntel = CL_COMMAND_WRITE_HOST_PIPE_INTEL "CL_COMMAND_WRITE_HOST_PIPE_INTEL",
        WaitSignalAmd = CL_COMMAND_WAIT_SIGNAL_AMD "CL_COMMAND_WAIT_SIGNAL_AMD",
        WriteSignalAmd = CL_COMMAND_WRITE_SIGNAL_AMD "CL_COMMAND_WRITE_SIGNAL_AMD",
        MakeBuffersResidentAmd = CL_COMMAND_MAKE_BUFFERS_RESIDENT_AMD "CL_COMMAND_MAKE_BUFFERS_RESIDENT_AMD",
    }
    aliases {
        AcquireD3d9ObjectsIntel = CL_COMMAND_ACQUIRE_D3D9_OBJECTS_INTEL "CL_COMMAND_ACQUIRE_D3D9_OBJECTS_INTEL",
        ReleaseD3d9ObjectsIntel = CL_COMMAND_RELEASE_D3D9_OBJECTS_INTEL "CL_COMMAND_RELEASE_D3D9_OBJECTS_INTEL",
        AcquireD3d9ObjectsNv = CL_COMMAND_ACQUIRE_D3D9_OBJECTS_NV "CL_COMMAND_ACQUIRE_D3D9_OBJECTS_NV",
        ReleaseD3d9ObjectsNv = CL_COMMAND_RELEASE_D3D9_OBJECTS_NV "CL_COMMAND_RELEASE_D3D9_OBJECTS_NV",
        AcquireD3d10ObjectsNv = CL_COMMAND_ACQUIRE_D3D10_OBJECTS_NV "CL_COMMAND_ACQUIRE_D3D10_OBJECTS_NV",
        ReleaseD3d10ObjectsNv = CL_COMMAND_RELEASE_D3D10_OBJECTS_NV "CL_COMMAND_RELEASE_D3D10_OBJECTS_NV",
        AcquireD3d11ObjectsNv = CL_COMMAND_ACQUIRE_D3D11_OBJECTS_NV "CL_COMMAND_ACQUIRE_D3D11_OBJECTS_NV",
        ReleaseD3d11ObjectsNv = CL_COMMAND_RELEASE_D3D11_OBJECTS_NV "CL_COMMAND_RELEASE_D3D11_OBJECTS_NV",
    }
}

c_enum! {
    /// A key in a context's property list.
    ContextProperties: cl_context_properties {
        Platform = CL_CONTEXT_PLATFORM "CL_CONTEXT_PLATFORM",
        InteropUserSync = CL_CONTEXT_INTEROP_USER_SYNC "CL_CONTEXT_INTEROP_USER_SYNC",
        GlContextKhr = CL_GL_CONTEXT_KHR "CL_GL_CONTEXT_KHR",
        EglDisplayKhr = CL_EGL_DISPLAY_KHR "CL_EGL_DISPLAY_KHR",
        GlxDisplayKhr = CL_GLX_DISPLAY_KHR "CL_GLX_DISPLAY_KHR",
        WglHdcKhr = CL_WGL_HDC_KHR "CL_WGL_HDC_KHR",
        CglSharegroupKhr = CL_CGL_SHAREGROUP_KHR "CL_CGL_SHAREGROUP_KHR",
        AdapterD3d9Khr = CL_CONTEXT_ADAPTER_D3D9_KHR "CL_CONTEXT_ADAPTER_D3D9_KHR",
        AdapterD3d9exKhr = CL_CONTEXT_ADAPTER_D3D9EX_KHR "CL_CONTEXT_ADAPTER_D3D9EX_KHR",
        AdapterDxvaKhr = CL_CONTEXT_ADAPTER_DXVA_KHR "CL_CONTEXT_ADAPTER_DXVA_KHR",
        MemoryInitializeKhr = CL_CONTEXT_MEMORY_INITIALIZE_KHR "CL_CONTEXT_MEMORY_INITIALIZE_KHR",
        TerminateKhr = CL_CONTEXT_TERMINATE_KHR "CL_CONTEXT_TERMINATE_KHR",
        D3d10DeviceKhr = CL_CONTEXT_D3D10_DEVICE_KHR "CL_CONTEXT_D3D10_DEVICE_KHR",
        D3d11DeviceKhr = CL_CONTEXT_D3D11_DEVICE_KHR "CL_CONTEXT_D3D11_DEVICE_KHR",
        D3d9DeviceIntel = CL_CONTEXT_D3D9_DEVICE_INTEL "CL_CONTEXT_D3D9_DEVICE_INTEL",
        D3d9exDeviceIntel = CL_CONTEXT_D3D9EX_DEVICE_INTEL "CL_CONTEXT_D3D9EX_DEVICE_INTEL",
        DxvaDeviceIntel = CL_CONTEXT_DXVA_DEVICE_INTEL "CL_CONTEXT_DXVA_DEVICE_INTEL",
        VaApiDisplayIntel = CL_CONTEXT_VA_API_DISPLAY_INTEL "CL_CONTEXT_VA_API_DISPLAY_INTEL",
        PrintfCallbackArm = CL_PRINTF_CALLBACK_ARM "CL_PRINTF_CALLBACK_ARM",
        PrintfBuffersizeArm = CL_PRINTF_BUFFERSIZE_ARM "CL_PRINTF_BUFFERSIZE_ARM",
        PerfHintQcom = CL_CONTEXT_PERF_HINT_QCOM "CL_CONTEXT_PERF_HINT_QCOM",
        SafetyPropertiesImg = CL_CONTEXT_SAFETY_PROPERTIES_IMG "CL_CONTEXT_SAFETY_PROPERTIES_IMG",
        ShowDiagnosticsIntel = CL_CONTEXT_SHOW_DIAGNOSTICS_INTEL "CL_CONTEXT_SHOW_DIAGNOSTICS_INTEL",
        OfflineDevicesAmd = CL_CONTEXT_OFFLINE_DEVICES_AMD "CL_CONTEXT_OFFLINE_DEVICES_AMD",
        CompilerModeAltera = CL_CONTEXT_COMPILER_MODE_ALTERA "CL_CONTEXT_COMPILER_MODE_ALTERA",
        ProgramExeLibraryRootAltera = CL_CONTEXT_PROGRAM_EXE_LIBRARY_ROOT_ALTERA "CL_CONTEXT_PROGRAM_EXE_LIBRARY_ROOT_ALTERA",
        OfflineDeviceAltera = CL_CONTEXT_OFFLINE_DEVICE_ALTERA "CL_CONTEXT_OFFLINE_DEVICE_ALTERA",
        PropertyUseCglSharegroupApple = CL_CONTEXT_PROPERTY_USE_CGL_SHAREGROUP_APPLE "CL_CONTEXT_PROPERTY_USE_CGL_SHAREGROUP_APPLE",
    }
    aliases {
        D3d9DeviceNv = CL_CONTEXT_D3D9_DEVICE_NV "CL_CONTEXT_D3D9_DEVICE_NV",
        D3d10DeviceNv = CL_CONTEXT_D3D10_DEVICE_NV "CL_CONTEXT_D3D10_DEVICE_NV",
        D3d11DeviceNv = CL_CONTEXT_D3D11_DEVICE_NV "CL_CONTEXT_D3D11_DEVICE_NV",
    }
}

c_enum! {
    /// Where a device's local memory lies. A device without any reports `CL_NONE`, which is `Unknown`.
    DeviceLocalMemType: cl_device_local_mem_type {
        Local = CL_LOCAL "CL_LOCAL",
        Global = CL_GLOBAL "CL_GLOBAL",
    }
}

c_enum! {
    /// The kind of a device's global memory cache.
    DeviceMemCacheType: cl_device_mem_cache_type {
        None = CL_NONE "CL_NONE",
        ReadOnlyCache = CL_READ_ONLY_CACHE "CL_READ_ONLY_CACHE",
        ReadWriteCache = CL_READ_WRITE_CACHE "CL_READ_WRITE_CACHE",
    }
}

c_enum! {
    /// A way to partition a device.
    DevicePartitionProperty: cl_device_partition_property {
        Equally = CL_DEVICE_PARTITION_EQUALLY "CL_DEVICE_PARTITION_EQUALLY",
        ByCounts = CL_DEVICE_PARTITION_BY_COUNTS "CL_DEVICE_PARTITION_BY_COUNTS",
        ByAffinityDomain = CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN "CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN",
        ByNamesIntel = CL_DEVICE_PARTITION_BY_NAMES_INTEL "CL_DEVICE_PARTITION_BY_NAMES_INTEL",
    }
}

c_enum! {
    /// How a sampler interpolates.
    FilterMode: cl_filter_mode {
        Nearest = CL_FILTER_NEAREST "CL_FILTER_NEAREST",
        Linear = CL_FILTER_LINEAR "CL_FILTER_LINEAR",
    }
}

c_enum! {
    /// The access qualifier of a kernel argument.
    KernelArgAccessQualifier: cl_kernel_arg_access_qualifier {
        ReadOnly = CL_KERNEL_ARG_ACCESS_READ_ONLY "CL_KERNEL_ARG_ACCESS_READ_ONLY",
        WriteOnly = CL_KERNEL_ARG_ACCESS_WRITE_ONLY "CL_KERNEL_ARG_ACCESS_WRITE_ONLY",
        ReadWrite = CL_KERNEL_ARG_ACCESS_READ_WRITE "CL_KERNEL_ARG_ACCESS_READ_WRITE",
        None = CL_KERNEL_ARG_ACCESS_NONE "CL_KERNEL_ARG_ACCESS_NONE",
    }
}

c_enum! {
    /// The address space of a kernel argument.
    KernelArgAddressQualifier: cl_kernel_arg_address_qualifier {
        Global = CL_KERNEL_ARG_ADDRESS_GLOBAL "CL_KERNEL_ARG_ADDRESS_GLOBAL",
        Local = CL_KERNEL_ARG_ADDRESS_LOCAL "CL_KERNEL_ARG_ADDRESS_LOCAL",
        Constant = CL_KERNEL_ARG_ADDRESS_CONSTANT "CL_KERNEL_ARG_ADDRESS_CONSTANT",
        Private = CL_KERNEL_ARG_ADDRESS_PRIVATE "CL_KERNEL_ARG_ADDRESS_PRIVATE",
    }
}

c_enum! {
    /// The kind of a memory object.
    MemObjectType: cl_mem_object_type {
        Buffer = CL_MEM_OBJECT_BUFFER "CL_MEM_OBJECT_BUFFER",
        Image2d = CL_MEM_OBJECT_IMAGE2D "CL_MEM_OBJECT_IMAGE2D",
        Image3d = CL_MEM_OBJECT_IMAGE3D "CL_MEM_OBJECT_IMAGE3D",
        Image2dArray = CL_MEM_OBJECT_IMAGE2D_ARRAY "CL_MEM_OBJECT_IMAGE2D_ARRAY",
        Image1d = CL_MEM_OBJECT_IMAGE1D "CL_MEM_OBJECT_IMAGE1D",
        Image1dArray = CL_MEM_OBJECT_IMAGE1D_ARRAY "CL_MEM_OBJECT_IMAGE1D_ARRAY",
        Image1dBuffer = CL_MEM_OBJECT_IMAGE1D_BUFFER "CL_MEM_OBJECT_IMAGE1D_BUFFER",
        Pipe = CL_MEM_OBJECT_PIPE "CL_MEM_OBJECT_PIPE",
    }
}

c_enum! {
    /// The kind of a program's binary.
    ProgramBinaryType: cl_program_binary_type {
        None = CL_PROGRAM_BINARY_TYPE_NONE "CL_PROGRAM_BINARY_TYPE_NONE",
        CompiledObject = CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT "CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT",
        Library = CL_PROGRAM_BINARY_TYPE_LIBRARY "CL_PROGRAM_BINARY_TYPE_LIBRARY",
        Executable = CL_PROGRAM_BINARY_TYPE_EXECUTABLE "CL_PROGRAM_BINARY_TYPE_EXECUTABLE",
        Intermediate = CL_PROGRAM_BINARY_TYPE_INTERMEDIATE "CL_PROGRAM_BINARY_TYPE_INTERMEDIATE",
    }
}

c_enum! {
    /// How far a command has come.
    CommandExecutionStatus: cl_int {
        Complete = CL_COMPLETE "CL_COMPLETE",
        Running = CL_RUNNING "CL_RUNNING",
        Submitted = CL_SUBMITTED "CL_SUBMITTED",
        Queued = CL_QUEUED "CL_QUEUED",
    }
}

impl CommandExecutionStatus {
    /// Converts an event's status. Poll with this, since it knows every way in which a command ends:
    /// [`CL_ECC_RECOVERED_IMG`] is `Complete` too.
    ///
    /// # Errors
    /// A negative status, which is the error that ended the command.
    #[inline]
    pub fn from_status(status: cl_int) -> Result<Self, ClError> {
        match status {
            ..0 => Err(ClError(status)),
            CL_ECC_RECOVERED_IMG => Ok(Self::Complete),
            _ => Ok(status.into()),
        }
    }
}
