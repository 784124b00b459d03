//! The queries of experimental extensions that have a `clGet*Info` function of their own.

use super::*;

queries! {
    /// A query of `clGetCommandBufferInfoKHR`.
    enum CommandBufferInfoKhr: cl_command_buffer_info_khr {
        QueuesKhr = CL_COMMAND_BUFFER_QUEUES_KHR => (Vec<cl_command_queue>),
        NumQueuesKhr = CL_COMMAND_BUFFER_NUM_QUEUES_KHR => (cl_uint),
        ReferenceCountKhr = CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR => (cl_uint),
        StateKhr = CL_COMMAND_BUFFER_STATE_KHR => (CommandBufferStateKhr),
        PropertiesArrayKhr = CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR => (Vec<cl_command_buffer_properties_khr>),
        ContextKhr = CL_COMMAND_BUFFER_CONTEXT_KHR => (cl_context),
    }

    /// A query of `clGetMutableCommandInfoKHR`.
    enum MutableCommandInfoKhr: cl_mutable_command_info_khr {
        CommandQueueKhr = CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR => (cl_command_queue),
        CommandBufferKhr = CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR => (cl_command_buffer_khr),
        PropertiesArrayKhr = CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR => (Vec<cl_command_properties_khr>),
        MutableDispatchKernelKhr = CL_MUTABLE_DISPATCH_KERNEL_KHR => (cl_kernel),
        MutableDispatchDimensionsKhr = CL_MUTABLE_DISPATCH_DIMENSIONS_KHR => (cl_uint),
        MutableDispatchGlobalWorkOffsetKhr = CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR => (Vec<size_t>),
        MutableDispatchGlobalWorkSizeKhr = CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR => (Vec<size_t>),
        MutableDispatchLocalWorkSizeKhr = CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR => (Vec<size_t>),
        CommandTypeKhr = CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR => (CommandType),
    }

    /// A query of `clGetSVMPointerInfoKHR`.
    enum SvmPointerInfoKhr: cl_svm_pointer_info_khr {
        TypeIndexKhr = CL_SVM_INFO_TYPE_INDEX_KHR => (cl_uint),
        CapabilitiesKhr = CL_SVM_INFO_CAPABILITIES_KHR => (cl_svm_capabilities_khr),
        PropertiesKhr = CL_SVM_INFO_PROPERTIES_KHR => (Vec<cl_svm_alloc_properties_khr>),
        AccessFlagsKhr = CL_SVM_INFO_ACCESS_FLAGS_KHR => (cl_svm_alloc_access_flags_khr),
        BasePtrKhr = CL_SVM_INFO_BASE_PTR_KHR => (*mut c_void),
        SizeKhr = CL_SVM_INFO_SIZE_KHR => (size_t),
        AssociatedDeviceHandleKhr = CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR => (cl_device_id),
    }
}
