//! The queries of a context and its objects.

use super::*;

queries! {
    /// A query of `clGetContextInfo`.
    ///
    /// `PerfHintQcom` is meant for property lists. Drivers do not have to answer it as a query.
    enum ContextInfo: cl_context_info {
        ReferenceCount = CL_CONTEXT_REFERENCE_COUNT => (cl_uint),
        Devices = CL_CONTEXT_DEVICES => (Vec<cl_device_id>),
        Properties = CL_CONTEXT_PROPERTIES => (Vec<cl_context_properties>),
        NumDevices = CL_CONTEXT_NUM_DEVICES => (cl_uint),
        D3d10PreferSharedResourcesKhr = CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR => (bool),
        D3d11PreferSharedResourcesKhr = CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR => (bool),
        PerfHintQcom = CL_CONTEXT_PERF_HINT_QCOM => (cl_perf_hint_qcom),
    }

    /// A query of `clGetCommandQueueInfo`.
    enum CommandQueueInfo: cl_command_queue_info {
        Context = CL_QUEUE_CONTEXT => (cl_context),
        Device = CL_QUEUE_DEVICE => (cl_device_id),
        ReferenceCount = CL_QUEUE_REFERENCE_COUNT => (cl_uint),
        Properties = CL_QUEUE_PROPERTIES => (cl_command_queue_properties),
        Size = CL_QUEUE_SIZE => (cl_uint),
        DeviceDefault = CL_QUEUE_DEVICE_DEFAULT => (cl_command_queue),
        PropertiesArray = CL_QUEUE_PROPERTIES_ARRAY => (Vec<cl_queue_properties>),
        FamilyIntel = CL_QUEUE_FAMILY_INTEL as cl_uint => (cl_uint),
        IndexIntel = CL_QUEUE_INDEX_INTEL as cl_uint => (cl_uint),
    }

    /// A query of `clGetMemObjectInfo`.
    enum MemInfo: cl_mem_info {
        Type = CL_MEM_TYPE => (MemObjectType),
        Flags = CL_MEM_FLAGS => (cl_mem_flags),
        Size = CL_MEM_SIZE => (size_t),
        HostPtr = CL_MEM_HOST_PTR => (*mut c_void),
        MapCount = CL_MEM_MAP_COUNT => (cl_uint),
        ReferenceCount = CL_MEM_REFERENCE_COUNT => (cl_uint),
        Context = CL_MEM_CONTEXT => (cl_context),
        AssociatedMemobject = CL_MEM_ASSOCIATED_MEMOBJECT => (cl_mem),
        Offset = CL_MEM_OFFSET => (size_t),
        UsesSvmPointer = CL_MEM_USES_SVM_POINTER => (bool),
        Properties = CL_MEM_PROPERTIES => (Vec<cl_mem_properties>),
        Dx9MediaAdapterTypeKhr = CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR => (Dx9MediaAdapterTypeKhr),
        Dx9MediaSurfaceInfoKhr = CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR => (cl_dx9_surface_info_khr),
        D3d10ResourceKhr = CL_MEM_D3D10_RESOURCE_KHR => (*mut c_void),
        D3d11ResourceKhr = CL_MEM_D3D11_RESOURCE_KHR => (*mut c_void),
        Dx9ResourceIntel = CL_MEM_DX9_RESOURCE_INTEL => (*mut IDirect3DSurface9),
        Dx9SharedHandleIntel = CL_MEM_DX9_SHARED_HANDLE_INTEL => (HANDLE),
        VaApiMediaSurfaceIntel = CL_MEM_VA_API_MEDIA_SURFACE_INTEL => (*mut VASurfaceID),
        UsesSvmPointerArm = CL_MEM_USES_SVM_POINTER_ARM => (bool),
        DeviceAddressExt = CL_MEM_DEVICE_ADDRESS_EXT => (Vec<cl_mem_device_address_ext>),
    }
    aliases {
        D3d9ResourceNv = CL_MEM_D3D9_RESOURCE_NV => (*mut c_void),
        D3d10ResourceNv = CL_MEM_D3D10_RESOURCE_NV => (*mut c_void),
        D3d11ResourceNv = CL_MEM_D3D11_RESOURCE_NV => (*mut c_void),
    }

    /// A query of `clGetImageInfo`.
    enum ImageInfo: cl_image_info {
        Format = CL_IMAGE_FORMAT => (cl_image_format),
        ElementSize = CL_IMAGE_ELEMENT_SIZE => (size_t),
        RowPitch = CL_IMAGE_ROW_PITCH => (size_t),
        SlicePitch = CL_IMAGE_SLICE_PITCH => (size_t),
        Width = CL_IMAGE_WIDTH => (size_t),
        Height = CL_IMAGE_HEIGHT => (size_t),
        Depth = CL_IMAGE_DEPTH => (size_t),
        ArraySize = CL_IMAGE_ARRAY_SIZE => (size_t),
        Buffer = CL_IMAGE_BUFFER => (cl_mem),
        NumMipLevels = CL_IMAGE_NUM_MIP_LEVELS => (cl_uint),
        NumSamples = CL_IMAGE_NUM_SAMPLES => (cl_uint),
        Dx9MediaPlaneKhr = CL_IMAGE_DX9_MEDIA_PLANE_KHR => (cl_uint),
        D3d10SubresourceKhr = CL_IMAGE_D3D10_SUBRESOURCE_KHR => (cl_uint),
        D3d11SubresourceKhr = CL_IMAGE_D3D11_SUBRESOURCE_KHR => (cl_uint),
        Dx9PlaneIntel = CL_IMAGE_DX9_PLANE_INTEL => (cl_uint),
        VaApiPlaneIntel = CL_IMAGE_VA_API_PLANE_INTEL => (cl_uint),
        D3d9FaceNv = CL_IMAGE_D3D9_FACE_NV => (D3DCUBEMAP_FACES),
        D3d9LevelNv = CL_IMAGE_D3D9_LEVEL_NV => (cl_uint),
        BytePitchAmd = CL_IMAGE_BYTE_PITCH_AMD => (size_t),
    }
    aliases {
        D3d10SubresourceNv = CL_IMAGE_D3D10_SUBRESOURCE_NV => (cl_uint),
        D3d11SubresourceNv = CL_IMAGE_D3D11_SUBRESOURCE_NV => (cl_uint),
    }

    /// A query of `clGetPipeInfo`.
    enum PipeInfo: cl_pipe_info {
        PacketSize = CL_PIPE_PACKET_SIZE => (cl_uint),
        MaxPackets = CL_PIPE_MAX_PACKETS => (cl_uint),
        Properties = CL_PIPE_PROPERTIES => (Vec<cl_pipe_properties>),
    }

    /// A query of `clGetSamplerInfo`.
    enum SamplerInfo: cl_sampler_info {
        ReferenceCount = CL_SAMPLER_REFERENCE_COUNT => (cl_uint),
        Context = CL_SAMPLER_CONTEXT => (cl_context),
        NormalizedCoords = CL_SAMPLER_NORMALIZED_COORDS => (bool),
        AddressingMode = CL_SAMPLER_ADDRESSING_MODE => (AddressingMode),
        FilterMode = CL_SAMPLER_FILTER_MODE => (FilterMode),
        MipFilterMode = CL_SAMPLER_MIP_FILTER_MODE => (FilterMode),
        LodMin = CL_SAMPLER_LOD_MIN => (cl_float),
        LodMax = CL_SAMPLER_LOD_MAX => (cl_float),
        Properties = CL_SAMPLER_PROPERTIES => (Vec<cl_sampler_properties>),
    }
    aliases {
        MipFilterModeKhr = CL_SAMPLER_MIP_FILTER_MODE_KHR => (FilterMode),
        LodMinKhr = CL_SAMPLER_LOD_MIN_KHR => (cl_float),
        LodMaxKhr = CL_SAMPLER_LOD_MAX_KHR => (cl_float),
    }

    /// A query of `clGetProgramInfo`.
    enum ProgramInfo: cl_program_info {
        ReferenceCount = CL_PROGRAM_REFERENCE_COUNT => (cl_uint),
        Context = CL_PROGRAM_CONTEXT => (cl_context),
        NumDevices = CL_PROGRAM_NUM_DEVICES => (cl_uint),
        Devices = CL_PROGRAM_DEVICES => (Vec<cl_device_id>),
        Source = CL_PROGRAM_SOURCE => (String),
        BinarySizes = CL_PROGRAM_BINARY_SIZES => (Vec<size_t>),
        Binaries = CL_PROGRAM_BINARIES => (Vec<Vec<cl_uchar>>),
        NumKernels = CL_PROGRAM_NUM_KERNELS => (size_t),
        KernelNames = CL_PROGRAM_KERNEL_NAMES => (String),
        Il = CL_PROGRAM_IL => (Vec<cl_uchar>),
        ScopeGlobalCtorsPresent = CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT => (bool),
        ScopeGlobalDtorsPresent = CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT => (bool),
        NumHostPipesIntel = CL_PROGRAM_NUM_HOST_PIPES_INTEL => (size_t),
        HostPipeNamesIntel = CL_PROGRAM_HOST_PIPE_NAMES_INTEL => (String),
    }
    aliases {
        IlKhr = CL_PROGRAM_IL_KHR => (Vec<cl_uchar>),
    }

    /// A query of `clGetProgramBuildInfo`.
    enum ProgramBuildInfo: cl_program_build_info {
        Status = CL_PROGRAM_BUILD_STATUS => (BuildStatus),
        Options = CL_PROGRAM_BUILD_OPTIONS => (String),
        Log = CL_PROGRAM_BUILD_LOG => (String),
        ProgramBinaryType = CL_PROGRAM_BINARY_TYPE => (ProgramBinaryType),
        GlobalVariableTotalSize = CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE => (size_t),
    }

    /// A query of `clGetKernelInfo`.
    enum KernelInfo: cl_kernel_info {
        FunctionName = CL_KERNEL_FUNCTION_NAME => (String),
        NumArgs = CL_KERNEL_NUM_ARGS => (cl_uint),
        ReferenceCount = CL_KERNEL_REFERENCE_COUNT => (cl_uint),
        Context = CL_KERNEL_CONTEXT => (cl_context),
        Program = CL_KERNEL_PROGRAM => (cl_program),
        Attributes = CL_KERNEL_ATTRIBUTES => (String),
        MaxWarpCountArm = CL_KERNEL_MAX_WARP_COUNT_ARM => (cl_uint),
    }

    /// A query of `clGetKernelArgInfo`.
    enum KernelArgInfo: cl_kernel_arg_info {
        AddressQualifier = CL_KERNEL_ARG_ADDRESS_QUALIFIER => (KernelArgAddressQualifier),
        AccessQualifier = CL_KERNEL_ARG_ACCESS_QUALIFIER => (KernelArgAccessQualifier),
        TypeName = CL_KERNEL_ARG_TYPE_NAME => (String),
        TypeQualifier = CL_KERNEL_ARG_TYPE_QUALIFIER => (cl_kernel_arg_type_qualifier),
        Name = CL_KERNEL_ARG_NAME => (String),
        HostAccessiblePipeIntel = CL_KERNEL_ARG_HOST_ACCESSIBLE_PIPE_INTEL => (bool),
    }

    /// A query of `clGetKernelWorkGroupInfo`.
    enum KernelWorkGroupInfo: cl_kernel_work_group_info {
        WorkGroupSize = CL_KERNEL_WORK_GROUP_SIZE => (size_t),
        CompileWorkGroupSize = CL_KERNEL_COMPILE_WORK_GROUP_SIZE => ([size_t; 3]),
        LocalMemSize = CL_KERNEL_LOCAL_MEM_SIZE => (cl_ulong),
        PreferredWorkGroupSizeMultiple = CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE => (size_t),
        PrivateMemSize = CL_KERNEL_PRIVATE_MEM_SIZE => (cl_ulong),
        GlobalWorkSize = CL_KERNEL_GLOBAL_WORK_SIZE => ([size_t; 3]),
        SpillMemSizeIntel = CL_KERNEL_SPILL_MEM_SIZE_INTEL => (cl_ulong),
        AllocationsInfoIntel = CL_KERNEL_ALLOCATIONS_INFO_INTEL => (Vec<cl_kernel_allocation_info_intel>),
    }

    /// A query of `clGetKernelSubGroupInfo`. `LocalSizeForSubGroupCount` asks for three dimensions.
    enum KernelSubGroupInfo: cl_kernel_sub_group_info {
        LocalSizeForSubGroupCount = CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT => (Vec<size_t>),
        MaxNumSubGroups = CL_KERNEL_MAX_NUM_SUB_GROUPS => (size_t),
        CompileNumSubGroups = CL_KERNEL_COMPILE_NUM_SUB_GROUPS => (size_t),
        MaxSubGroupSizeForNdrange = CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE => (size_t),
        SubGroupCountForNdrange = CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE => (size_t),
        CompileSubGroupSizeIntel = CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL => (size_t),
    }
    aliases {
        MaxSubGroupSizeForNdrangeKhr = CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR => (size_t),
        SubGroupCountForNdrangeKhr = CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR => (size_t),
    }

    /// A query of `clGetEventInfo`.
    enum EventInfo: cl_event_info {
        CommandQueue = CL_EVENT_COMMAND_QUEUE => (cl_command_queue),
        CommandType = CL_EVENT_COMMAND_TYPE => (CommandType),
        ReferenceCount = CL_EVENT_REFERENCE_COUNT => (cl_uint),
        CommandExecutionStatus = CL_EVENT_COMMAND_EXECUTION_STATUS => (Result<CommandExecutionStatus, ClError>),
        Context = CL_EVENT_CONTEXT => (cl_context),
        CommandTerminationReasonArm = CL_EVENT_COMMAND_TERMINATION_REASON_ARM => (cl_uint),
    }

    /// A query of `clGetEventProfilingInfo`.
    enum ProfilingInfo: cl_profiling_info {
        Queued = CL_PROFILING_COMMAND_QUEUED => (cl_ulong),
        Submit = CL_PROFILING_COMMAND_SUBMIT => (cl_ulong),
        Start = CL_PROFILING_COMMAND_START => (cl_ulong),
        End = CL_PROFILING_COMMAND_END => (cl_ulong),
        Complete = CL_PROFILING_COMMAND_COMPLETE => (cl_ulong),
    }
}
