//! The closed sets of values that extensions declare.

use super::define::values;
use crate::c_api::constants::*;
use crate::c_api::types::*;

values! {
    /// The kind of an accelerator.
    AcceleratorTypeIntel: cl_accelerator_type_intel {
        MotionEstimationIntel = CL_ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL "CL_ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL",
    }
}

#[cfg(feature = "beta")]
values! {
    /// The state of a command buffer.
    ///
    /// Before version 0.9.8 of the extension, the value of `FinalizedKhr` meant that the buffer was
    /// pending: enqueued, and not yet complete.
    #[cfg_attr(docsrs, doc(cfg(feature = "beta")))]
    CommandBufferStateKhr: cl_command_buffer_state_khr {
        RecordingKhr = CL_COMMAND_BUFFER_STATE_RECORDING_KHR "CL_COMMAND_BUFFER_STATE_RECORDING_KHR",
        ExecutableKhr = CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR "CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR",
        FinalizedKhr = CL_COMMAND_BUFFER_STATE_FINALIZED_KHR "CL_COMMAND_BUFFER_STATE_FINALIZED_KHR",
    }
}

values! {
    /// The kind of a media adapter.
    Dx9MediaAdapterTypeKhr: cl_dx9_media_adapter_type_khr {
        D3d9Khr = CL_ADAPTER_D3D9_KHR "CL_ADAPTER_D3D9_KHR",
        D3d9exKhr = CL_ADAPTER_D3D9EX_KHR "CL_ADAPTER_D3D9EX_KHR",
        DxvaKhr = CL_ADAPTER_DXVA_KHR "CL_ADAPTER_DXVA_KHR",
    }
}

values! {
    /// A kind of handle to external memory.
    ExternalMemoryHandleTypeKhr: cl_external_memory_handle_type_khr {
        OpaqueFdKhr = CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR",
        OpaqueWin32Khr = CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR",
        OpaqueWin32KmtKhr = CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR",
        DmaBufKhr = CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR "CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR",
        OpaqueWin32NameKhr = CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR",
        #[cfg(feature = "beta")]
        AndroidHardwareBufferKhr = CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR "CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR",
    }
}

values! {
    /// A kind of handle to an external semaphore.
    ExternalSemaphoreHandleTypeKhr: cl_external_semaphore_handle_type_khr {
        OpaqueFdKhr = CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR "CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR",
        #[cfg(feature = "beta")]
        OpaqueWin32Khr = CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR",
        #[cfg(feature = "beta")]
        OpaqueWin32KmtKhr = CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR",
        SyncFdKhr = CL_SEMAPHORE_HANDLE_SYNC_FD_KHR "CL_SEMAPHORE_HANDLE_SYNC_FD_KHR",
        #[cfg(feature = "beta")]
        D3d12FenceKhr = CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR "CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR",
        #[cfg(feature = "beta")]
        OpaqueWin32NameKhr = CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR",
    }
}

values! {
    /// The kind of GL object behind a memory object.
    GlObjectType: cl_gl_object_type {
        Buffer = CL_GL_OBJECT_BUFFER "CL_GL_OBJECT_BUFFER",
        Texture2d = CL_GL_OBJECT_TEXTURE2D "CL_GL_OBJECT_TEXTURE2D",
        Texture3d = CL_GL_OBJECT_TEXTURE3D "CL_GL_OBJECT_TEXTURE3D",
        Renderbuffer = CL_GL_OBJECT_RENDERBUFFER "CL_GL_OBJECT_RENDERBUFFER",
        Texture2dArray = CL_GL_OBJECT_TEXTURE2D_ARRAY "CL_GL_OBJECT_TEXTURE2D_ARRAY",
        Texture1d = CL_GL_OBJECT_TEXTURE1D "CL_GL_OBJECT_TEXTURE1D",
        Texture1dArray = CL_GL_OBJECT_TEXTURE1D_ARRAY "CL_GL_OBJECT_TEXTURE1D_ARRAY",
        TextureBuffer = CL_GL_OBJECT_TEXTURE_BUFFER "CL_GL_OBJECT_TEXTURE_BUFFER",
    }
}

values! {
    /// What `clSetKernelAttributeNV` sets.
    KernelAttributeNv: cl_kernel_attribute_nv {
        PreferredLocalMemorySizeNv = CL_KERNEL_PREFERRED_LOCAL_MEMORY_SIZE_NV "CL_KERNEL_PREFERRED_LOCAL_MEMORY_SIZE_NV",
    }
}

values! {
    /// What `clSetKernelExecInfoARM` sets.
    KernelExecInfoArm: cl_kernel_exec_info_arm {
        SvmPtrsArm = CL_KERNEL_EXEC_INFO_SVM_PTRS_ARM "CL_KERNEL_EXEC_INFO_SVM_PTRS_ARM",
        SvmFineGrainSystemArm = CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_ARM "CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_ARM",
    }
}

values! {
    /// What a loader asks a layer's `clGetLayerInfo`.
    LayerInfo: cl_layer_info {
        ApiVersion = CL_LAYER_API_VERSION "CL_LAYER_API_VERSION",
        Name = CL_LAYER_NAME "CL_LAYER_NAME",
    }
}

values! {
    /// The kind of a semaphore.
    SemaphoreTypeKhr: cl_semaphore_type_khr {
        BinaryKhr = CL_SEMAPHORE_TYPE_BINARY_KHR "CL_SEMAPHORE_TYPE_BINARY_KHR",
    }
}

values! {
    /// The kind of a unified shared memory allocation.
    UnifiedSharedMemoryTypeIntel: cl_unified_shared_memory_type_intel {
        UnknownIntel = CL_MEM_TYPE_UNKNOWN_INTEL "CL_MEM_TYPE_UNKNOWN_INTEL",
        HostIntel = CL_MEM_TYPE_HOST_INTEL "CL_MEM_TYPE_HOST_INTEL",
        DeviceIntel = CL_MEM_TYPE_DEVICE_INTEL "CL_MEM_TYPE_DEVICE_INTEL",
        SharedIntel = CL_MEM_TYPE_SHARED_INTEL "CL_MEM_TYPE_SHARED_INTEL",
    }
}
