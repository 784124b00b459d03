//! `get` and `get_raw` for the queries that an extension's function answers.

use super::tables::*;
use crate::c_api::types::*;
use crate::enums::info_type::InfoType;
use crate::enums::key::Query;
#[cfg(feature = "beta")]
use crate::enums::queries::beta::*;
use crate::enums::queries::{extension::*, object::KernelSubGroupInfo, qcom::*};
use crate::query::get::{get_methods, name_in_error, pointer_to};
use crate::query::{ask::Getter, decode, error::InfoError, value};
use core::ffi::c_void;

// A function that the driver lacks gives `CL_INVALID_OPERATION`, which must not look like an unknown query.
get_methods! {
    invalid_operation_is_unsupported: false;
    AcceleratorInfoIntel(table: &IntelAccelerator, accelerator: cl_accelerator_intel)
        => table.[clGetAcceleratorInfoINTEL](accelerator);
    #[cfg(feature = "beta")]
    CommandBufferInfoKhr(table: &KhrCommandBuffer, buffer: cl_command_buffer_khr)
        => table.[clGetCommandBufferInfoKHR](buffer);
    GlContextInfo(table: &KhrGlSharing, properties: *const cl_context_properties)
        => table.[clGetGLContextInfoKHR](properties);
    GlPlatformInfo(table: &AppleGlSharing, context: cl_context, gl_context: *mut c_void)
        => table.[clGetGLContextInfoAPPLE](context, gl_context);
    GlTextureInfo(table: &KhrGlSharing, mem: cl_mem) => table.[clGetGLTextureInfo](mem);
    IcdlInfo(table: &LoaderInfo) => table.[clGetICDLoaderInfoOCLICD]();
    ImagePitchInfoQcom(
        table: &QcomExtHostPtr,
        device: cl_device_id,
        width: size_t,
        height: size_t,
        format: *const cl_image_format
    ) => table.[clGetDeviceImageInfoQCOM](device, width, height, format);
    ImageRequirementsInfoExt(
        table: &ExtImageRequirementsInfo,
        context: cl_context,
        properties: *const cl_mem_properties,
        flags: cl_mem_flags,
        format: *const cl_image_format,
        description: *const cl_image_desc
    ) => table.[clGetImageRequirementsInfoEXT](context, properties, flags, format, description);
    MemInfoIntel(table: &IntelUnifiedSharedMemory, context: cl_context, pointer: *const c_void)
        => table.[clGetMemAllocInfoINTEL](context, pointer);
    #[cfg(feature = "beta")]
    MutableCommandInfoKhr(table: &KhrCommandBufferMutableDispatch, command: cl_mutable_command_khr)
        => table.[clGetMutableCommandInfoKHR](command);
    SemaphoreInfoKhr(table: &KhrSemaphore, semaphore: cl_semaphore_khr)
        => table.[clGetSemaphoreInfoKHR](semaphore);
    #[cfg(feature = "beta")]
    SvmPointerInfoKhr(
        table: &KhrUnifiedSvm,
        context: cl_context,
        device: cl_device_id,
        pointer: *const c_void
    ) => table.[clGetSVMPointerInfoKHR](context, device, pointer);
}

get_methods! {
    /// For drivers older than OpenCL 2.1, which have sub-groups as an extension.
    methods: getter_khr, get_khr, get_raw_khr;
    invalid_operation_is_unsupported: false;
    KernelSubGroupInfo(
        table: &KhrSubgroups,
        kernel: cl_kernel,
        device: cl_device_id,
        input: &[size_t]
    ) => table.[clGetKernelSubGroupInfoKHR](kernel, device; size_of_val(input), pointer_to(input));
}
