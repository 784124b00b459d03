//! The queries of a context and its objects.

use crate::bindings::*;

query_enum! {
    /// A query of `clGetContextInfo`.
    ///
    /// `PerfHintQcom` is a key of property lists, which no driver need answer as a query.
    ContextInfo: cl_context_info {
        ReferenceCount = CL_CONTEXT_REFERENCE_COUNT "CL_CONTEXT_REFERENCE_COUNT" => Uint,
        Devices = CL_CONTEXT_DEVICES "CL_CONTEXT_DEVICES" => VecIntPtr,
        Properties = CL_CONTEXT_PROPERTIES "CL_CONTEXT_PROPERTIES" => VecIntPtr,
        NumDevices = CL_CONTEXT_NUM_DEVICES "CL_CONTEXT_NUM_DEVICES" => Uint,
        D3d10PreferSharedResourcesKhr = CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR "CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR" => Uint,
        D3d11PreferSharedResourcesKhr = CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR "CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR" => Uint,
        PerfHintQcom = CL_CONTEXT_PERF_HINT_QCOM "CL_CONTEXT_PERF_HINT_QCOM" => Uint,
    }
}

query_enum! {
    /// A query of `clGetCommandQueueInfo`.
    CommandQueueInfo: cl_command_queue_info {
        Context = CL_QUEUE_CONTEXT "CL_QUEUE_CONTEXT" => Ptr,
        Device = CL_QUEUE_DEVICE "CL_QUEUE_DEVICE" => Ptr,
        ReferenceCount = CL_QUEUE_REFERENCE_COUNT "CL_QUEUE_REFERENCE_COUNT" => Uint,
        Properties = CL_QUEUE_PROPERTIES "CL_QUEUE_PROPERTIES" => Ulong,
        Size = CL_QUEUE_SIZE "CL_QUEUE_SIZE" => Uint,
        DeviceDefault = CL_QUEUE_DEVICE_DEFAULT "CL_QUEUE_DEVICE_DEFAULT" => Ptr,
        PropertiesArray = CL_QUEUE_PROPERTIES_ARRAY "CL_QUEUE_PROPERTIES_ARRAY" => VecUlong,
        FamilyIntel = CL_QUEUE_FAMILY_INTEL "CL_QUEUE_FAMILY_INTEL" => Uint,
        IndexIntel = CL_QUEUE_INDEX_INTEL "CL_QUEUE_INDEX_INTEL" => Uint,
    }
}

query_enum! {
    /// A query of `clGetMemObjectInfo`.
    MemInfo: cl_mem_info {
        Type = CL_MEM_TYPE "CL_MEM_TYPE" => Uint,
        Flags = CL_MEM_FLAGS "CL_MEM_FLAGS" => Ulong,
        Size = CL_MEM_SIZE "CL_MEM_SIZE" => Size,
        HostPtr = CL_MEM_HOST_PTR "CL_MEM_HOST_PTR" => Ptr,
        MapCount = CL_MEM_MAP_COUNT "CL_MEM_MAP_COUNT" => Uint,
        ReferenceCount = CL_MEM_REFERENCE_COUNT "CL_MEM_REFERENCE_COUNT" => Uint,
        Context = CL_MEM_CONTEXT "CL_MEM_CONTEXT" => Ptr,
        AssociatedMemobject = CL_MEM_ASSOCIATED_MEMOBJECT "CL_MEM_ASSOCIATED_MEMOBJECT" => Ptr,
        Offset = CL_MEM_OFFSET "CL_MEM_OFFSET" => Size,
        UsesSvmPointer = CL_MEM_USES_SVM_POINTER "CL_MEM_USES_SVM_POINTER" => Uint,
        Properties = CL_MEM_PROPERTIES "CL_MEM_PROPERTIES" => VecUlong,
        Dx9MediaAdapterTypeKhr = CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR "CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR" => Uint,
        Dx9MediaSurfaceInfoKhr = CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR "CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR" => TwoPtrs,
        D3d10ResourceKhr = CL_MEM_D3D10_RESOURCE_KHR "CL_MEM_D3D10_RESOURCE_KHR" => Ptr,
        D3d11ResourceKhr = CL_MEM_D3D11_RESOURCE_KHR "CL_MEM_D3D11_RESOURCE_KHR" => Ptr,
        Dx9ResourceIntel = CL_MEM_DX9_RESOURCE_INTEL "CL_MEM_DX9_RESOURCE_INTEL" => Ptr,
        Dx9SharedHandleIntel = CL_MEM_DX9_SHARED_HANDLE_INTEL "CL_MEM_DX9_SHARED_HANDLE_INTEL" => Ptr,
        VaApiMediaSurfaceIntel = CL_MEM_VA_API_MEDIA_SURFACE_INTEL "CL_MEM_VA_API_MEDIA_SURFACE_INTEL" => Ptr,
        UsesSvmPointerArm = CL_MEM_USES_SVM_POINTER_ARM "CL_MEM_USES_SVM_POINTER_ARM" => Uint,
        DeviceAddressExt = CL_MEM_DEVICE_ADDRESS_EXT "CL_MEM_DEVICE_ADDRESS_EXT" => VecUlong,
    }
    aliases {
        D3d9ResourceNv = CL_MEM_D3D9_RESOURCE_NV "CL_MEM_D3D9_RESOURCE_NV",
        D3d10ResourceNv = CL_MEM_D3D10_RESOURCE_NV "CL_MEM_D3D10_RESOURCE_NV",
        D3d11ResourceNv = CL_MEM_D3D11_RESOURCE_NV "CL_MEM_D3D11_RESOURCE_NV",
    }
}

query_enum! {
    /// A query of `clGetImageInfo`.
    ImageInfo: cl_image_info {
        Format = CL_IMAGE_FORMAT "CL_IMAGE_FORMAT" => ImageFormat,
        ElementSize = CL_IMAGE_ELEMENT_SIZE "CL_IMAGE_ELEMENT_SIZE" => Size,
        RowPitch = CL_IMAGE_ROW_PITCH "CL_IMAGE_ROW_PITCH" => Size,
        SlicePitch = CL_IMAGE_SLICE_PITCH "CL_IMAGE_SLICE_PITCH" => Size,
        Width = CL_IMAGE_WIDTH "CL_IMAGE_WIDTH" => Size,
        Height = CL_IMAGE_HEIGHT "CL_IMAGE_HEIGHT" => Size,
        Depth = CL_IMAGE_DEPTH "CL_IMAGE_DEPTH" => Size,
        ArraySize = CL_IMAGE_ARRAY_SIZE "CL_IMAGE_ARRAY_SIZE" => Size,
        Buffer = CL_IMAGE_BUFFER "CL_IMAGE_BUFFER" => Ptr,
        NumMipLevels = CL_IMAGE_NUM_MIP_LEVELS "CL_IMAGE_NUM_MIP_LEVELS" => Uint,
        NumSamples = CL_IMAGE_NUM_SAMPLES "CL_IMAGE_NUM_SAMPLES" => Uint,
        Dx9MediaPlaneKhr = CL_IMAGE_DX9_MEDIA_PLANE_KHR "CL_IMAGE_DX9_MEDIA_PLANE_KHR" => Uint,
        D3d10SubresourceKhr = CL_IMAGE_D3D10_SUBRESOURCE_KHR "CL_IMAGE_D3D10_SUBRESOURCE_KHR" => Uint,
        D3d11SubresourceKhr = CL_IMAGE_D3D11_SUBRESOURCE_KHR "CL_IMAGE_D3D11_SUBRESOURCE_KHR" => Uint,
        Dx9PlaneIntel = CL_IMAGE_DX9_PLANE_INTEL "CL_IMAGE_DX9_PLANE_INTEL" => Uint,
        VaApiPlaneIntel = CL_IMAGE_VA_API_PLANE_INTEL "CL_IMAGE_VA_API_PLANE_INTEL" => Uint,
        D3d9FaceNv = CL_IMAGE_D3D9_FACE_NV "CL_IMAGE_D3D9_FACE_NV" => Uint,
        D3d9LevelNv = CL_IMAGE_D3D9_LEVEL_NV "CL_IMAGE_D3D9_LEVEL_NV" => Uint,
        BytePitchAmd = CL_IMAGE_BYTE_PITCH_AMD "CL_IMAGE_BYTE_PITCH_AMD" => Size,
    }
    aliases {
        D3d10SubresourceNv = CL_IMAGE_D3D10_SUBRESOURCE_NV "CL_IMAGE_D3D10_SUBRESOURCE_NV",
        D3d11SubresourceNv = CL_IMAGE_D3D11_SUBRESOURCE_NV "CL_IMAGE_D3D11_SUBRESOURCE_NV",
    }
}

query_enum! {
    /// A query of `clGetPipeInfo`.
    PipeInfo: cl_pipe_info {
        PacketSize = CL_PIPE_PACKET_SIZE "CL_PIPE_PACKET_SIZE" => Uint,
        MaxPackets = CL_PIPE_MAX_PACKETS "CL_PIPE_MAX_PACKETS" => Uint,
        Properties = CL_PIPE_PROPERTIES "CL_PIPE_PROPERTIES" => VecIntPtr,
    }
}

query_enum! {
    /// A query of `clGetSamplerInfo`.
    SamplerInfo: cl_sampler_info {
        ReferenceCount = CL_SAMPLER_REFERENCE_COUNT "CL_SAMPLER_REFERENCE_COUNT" => Uint,
        Context = CL_SAMPLER_CONTEXT "CL_SAMPLER_CONTEXT" => Ptr,
        NormalizedCoords = CL_SAMPLER_NORMALIZED_COORDS "CL_SAMPLER_NORMALIZED_COORDS" => Uint,
        AddressingMode = CL_SAMPLER_ADDRESSING_MODE "CL_SAMPLER_ADDRESSING_MODE" => Uint,
        FilterMode = CL_SAMPLER_FILTER_MODE "CL_SAMPLER_FILTER_MODE" => Uint,
        MipFilterMode = CL_SAMPLER_MIP_FILTER_MODE "CL_SAMPLER_MIP_FILTER_MODE" => Uint,
        LodMin = CL_SAMPLER_LOD_MIN "CL_SAMPLER_LOD_MIN" => Float,
        LodMax = CL_SAMPLER_LOD_MAX "CL_SAMPLER_LOD_MAX" => Float,
        Properties = CL_SAMPLER_PROPERTIES "CL_SAMPLER_PROPERTIES" => VecUlong,
    }
    aliases {
        MipFilterModeKhr = CL_SAMPLER_MIP_FILTER_MODE_KHR "CL_SAMPLER_MIP_FILTER_MODE_KHR",
        LodMinKhr = CL_SAMPLER_LOD_MIN_KHR "CL_SAMPLER_LOD_MIN_KHR",
        LodMaxKhr = CL_SAMPLER_LOD_MAX_KHR "CL_SAMPLER_LOD_MAX_KHR",
    }
}

query_enum! {
    /// A query of `clGetProgramInfo`.
    ProgramInfo: cl_program_info {
        ReferenceCount = CL_PROGRAM_REFERENCE_COUNT "CL_PROGRAM_REFERENCE_COUNT" => Uint,
        Context = CL_PROGRAM_CONTEXT "CL_PROGRAM_CONTEXT" => Ptr,
        NumDevices = CL_PROGRAM_NUM_DEVICES "CL_PROGRAM_NUM_DEVICES" => Uint,
        Devices = CL_PROGRAM_DEVICES "CL_PROGRAM_DEVICES" => VecIntPtr,
        Source = CL_PROGRAM_SOURCE "CL_PROGRAM_SOURCE" => Text,
        BinarySizes = CL_PROGRAM_BINARY_SIZES "CL_PROGRAM_BINARY_SIZES" => VecSize,
        Binaries = CL_PROGRAM_BINARIES "CL_PROGRAM_BINARIES" => Binaries,
        NumKernels = CL_PROGRAM_NUM_KERNELS "CL_PROGRAM_NUM_KERNELS" => Size,
        KernelNames = CL_PROGRAM_KERNEL_NAMES "CL_PROGRAM_KERNEL_NAMES" => Text,
        Il = CL_PROGRAM_IL "CL_PROGRAM_IL" => VecUchar,
        ScopeGlobalCtorsPresent = CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT "CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT" => Uint,
        ScopeGlobalDtorsPresent = CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT "CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT" => Uint,
        NumHostPipesIntel = CL_PROGRAM_NUM_HOST_PIPES_INTEL "CL_PROGRAM_NUM_HOST_PIPES_INTEL" => Size,
        HostPipeNamesIntel = CL_PROGRAM_HOST_PIPE_NAMES_INTEL "CL_PROGRAM_HOST_PIPE_NAMES_INTEL" => Text,
    }
    aliases {
        IlKhr = CL_PROGRAM_IL_KHR "CL_PROGRAM_IL_KHR",
    }
}

query_enum! {
    /// A query of `clGetProgramBuildInfo`.
    ProgramBuildInfo: cl_program_build_info {
        Status = CL_PROGRAM_BUILD_STATUS "CL_PROGRAM_BUILD_STATUS" => Int,
        Options = CL_PROGRAM_BUILD_OPTIONS "CL_PROGRAM_BUILD_OPTIONS" => Text,
        Log = CL_PROGRAM_BUILD_LOG "CL_PROGRAM_BUILD_LOG" => Text,
        ProgramBinaryType = CL_PROGRAM_BINARY_TYPE "CL_PROGRAM_BINARY_TYPE" => Uint,
        GlobalVariableTotalSize = CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE "CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE" => Size,
    }
}

query_enum! {
    /// A query of `clGetKernelInfo`.
    KernelInfo: cl_kernel_info {
        FunctionName = CL_KERNEL_FUNCTION_NAME "CL_KERNEL_FUNCTION_NAME" => Text,
        NumArgs = CL_KERNEL_NUM_ARGS "CL_KERNEL_NUM_ARGS" => Uint,
        ReferenceCount = CL_KERNEL_REFERENCE_COUNT "CL_KERNEL_REFERENCE_COUNT" => Uint,
        Context = CL_KERNEL_CONTEXT "CL_KERNEL_CONTEXT" => Ptr,
        Program = CL_KERNEL_PROGRAM "CL_KERNEL_PROGRAM" => Ptr,
        Attributes = CL_KERNEL_ATTRIBUTES "CL_KERNEL_ATTRIBUTES" => Text,
        MaxWarpCountArm = CL_KERNEL_MAX_WARP_COUNT_ARM "CL_KERNEL_MAX_WARP_COUNT_ARM" => Uint,
    }
}

query_enum! {
    /// A query of `clGetKernelArgInfo`.
    KernelArgInfo: cl_kernel_arg_info {
        AddressQualifier = CL_KERNEL_ARG_ADDRESS_QUALIFIER "CL_KERNEL_ARG_ADDRESS_QUALIFIER" => Uint,
        AccessQualifier = CL_KERNEL_ARG_ACCESS_QUALIFIER "CL_KERNEL_ARG_ACCESS_QUALIFIER" => Uint,
        TypeName = CL_KERNEL_ARG_TYPE_NAME "CL_KERNEL_ARG_TYPE_NAME" => Text,
        TypeQualifier = CL_KERNEL_ARG_TYPE_QUALIFIER "CL_KERNEL_ARG_TYPE_QUALIFIER" => Ulong,
        Name = CL_KERNEL_ARG_NAME "CL_KERNEL_ARG_NAME" => Text,
        HostAccessiblePipeIntel = CL_KERNEL_ARG_HOST_ACCESSIBLE_PIPE_INTEL "CL_KERNEL_ARG_HOST_ACCESSIBLE_PIPE_INTEL" => Uint,
    }
}

query_enum! {
    /// A query of `clGetKernelWorkGroupInfo`.
    KernelWorkGroupInfo: cl_kernel_work_group_info {
        WorkGroupSize = CL_KERNEL_WORK_GROUP_SIZE "CL_KERNEL_WORK_GROUP_SIZE" => Size,
        CompileWorkGroupSize = CL_KERNEL_COMPILE_WORK_GROUP_SIZE "CL_KERNEL_COMPILE_WORK_GROUP_SIZE" => ThreeSizes,
        LocalMemSize = CL_KERNEL_LOCAL_MEM_SIZE "CL_KERNEL_LOCAL_MEM_SIZE" => Ulong,
        PreferredWorkGroupSizeMultiple = CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE "CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE" => Size,
        PrivateMemSize = CL_KERNEL_PRIVATE_MEM_SIZE "CL_KERNEL_PRIVATE_MEM_SIZE" => Ulong,
        GlobalWorkSize = CL_KERNEL_GLOBAL_WORK_SIZE "CL_KERNEL_GLOBAL_WORK_SIZE" => ThreeSizes,
        SpillMemSizeIntel = CL_KERNEL_SPILL_MEM_SIZE_INTEL "CL_KERNEL_SPILL_MEM_SIZE_INTEL" => Ulong,
        AllocationsInfoIntel = CL_KERNEL_ALLOCATIONS_INFO_INTEL "CL_KERNEL_ALLOCATIONS_INFO_INTEL" => VecKernelAllocation,
    }
}

query_enum! {
    /// A query of `clGetKernelSubGroupInfo`.
    KernelSubGroupInfo: cl_kernel_sub_group_info {
        LocalSizeForSubGroupCount = CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT "CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT" => UpToThreeSizes,
        MaxNumSubGroups = CL_KERNEL_MAX_NUM_SUB_GROUPS "CL_KERNEL_MAX_NUM_SUB_GROUPS" => Size,
        CompileNumSubGroups = CL_KERNEL_COMPILE_NUM_SUB_GROUPS "CL_KERNEL_COMPILE_NUM_SUB_GROUPS" => Size,
        MaxSubGroupSizeForNdrange = CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE" => Size,
        SubGroupCountForNdrange = CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE" => Size,
        CompileSubGroupSizeIntel = CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL "CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL" => Size,
    }
    aliases {
        MaxSubGroupSizeForNdrangeKhr = CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR",
        SubGroupCountForNdrangeKhr = CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR",
    }
}

c_enum! {
    /// What `clSetKernelExecInfo` sets.
    KernelExecInfo: cl_kernel_exec_info {
        SvmPtrs = CL_KERNEL_EXEC_INFO_SVM_PTRS "CL_KERNEL_EXEC_INFO_SVM_PTRS",
        SvmFineGrainSystem = CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM "CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM",
        #[cfg(feature = "beta")]
        SvmIndirectAccessKhr = CL_KERNEL_EXEC_INFO_SVM_INDIRECT_ACCESS_KHR "CL_KERNEL_EXEC_INFO_SVM_INDIRECT_ACCESS_KHR",
        WorkgroupBatchSizeArm = CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_ARM "CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_ARM",
        WorkgroupBatchSizeModifierArm = CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_MODIFIER_ARM "CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_MODIFIER_ARM",
        WarpCountLimitArm = CL_KERNEL_EXEC_INFO_WARP_COUNT_LIMIT_ARM "CL_KERNEL_EXEC_INFO_WARP_COUNT_LIMIT_ARM",
        ComputeUnitMaxQueuedBatchesArm = CL_KERNEL_EXEC_INFO_COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM "CL_KERNEL_EXEC_INFO_COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM",
        IndirectHostAccessIntel = CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL "CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL",
        IndirectDeviceAccessIntel = CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL "CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL",
        IndirectSharedAccessIntel = CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL "CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL",
        UsmPtrsIntel = CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL "CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL",
        DevicePtrsExt = CL_KERNEL_EXEC_INFO_DEVICE_PTRS_EXT "CL_KERNEL_EXEC_INFO_DEVICE_PTRS_EXT",
    }
}

query_enum! {
    /// A query of `clGetEventInfo`.
    EventInfo: cl_event_info {
        CommandQueue = CL_EVENT_COMMAND_QUEUE "CL_EVENT_COMMAND_QUEUE" => Ptr,
        CommandType = CL_EVENT_COMMAND_TYPE "CL_EVENT_COMMAND_TYPE" => Uint,
        ReferenceCount = CL_EVENT_REFERENCE_COUNT "CL_EVENT_REFERENCE_COUNT" => Uint,
        CommandExecutionStatus = CL_EVENT_COMMAND_EXECUTION_STATUS "CL_EVENT_COMMAND_EXECUTION_STATUS" => Int,
        Context = CL_EVENT_CONTEXT "CL_EVENT_CONTEXT" => Ptr,
        CommandTerminationReasonArm = CL_EVENT_COMMAND_TERMINATION_REASON_ARM "CL_EVENT_COMMAND_TERMINATION_REASON_ARM" => Uint,
    }
}

query_enum! {
    /// A query of `clGetEventProfilingInfo`.
    ProfilingInfo: cl_profiling_info {
        Queued = CL_PROFILING_COMMAND_QUEUED "CL_PROFILING_COMMAND_QUEUED" => Ulong,
        Submit = CL_PROFILING_COMMAND_SUBMIT "CL_PROFILING_COMMAND_SUBMIT" => Ulong,
        Start = CL_PROFILING_COMMAND_START "CL_PROFILING_COMMAND_START" => Ulong,
        End = CL_PROFILING_COMMAND_END "CL_PROFILING_COMMAND_END" => Ulong,
        Complete = CL_PROFILING_COMMAND_COMPLETE "CL_PROFILING_COMMAND_COMPLETE" => Ulong,
    }
}
