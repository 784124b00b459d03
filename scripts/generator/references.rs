//! The links to Khronos's pages and the remarks in the snapshot's documentation.
//!
//! A build reads them from the snapshot, so it need not compile these tables.

use generator::model::{Declaration, Kind, Origin};

const REGISTRY: &str = "https://registry.khronos.org/OpenCL";

/// The function, the version that deprecated it, and what to use instead.
#[rustfmt::skip]
const SUPERSEDED: &[(&str, &str, &str)] = &[
    ("clSetCommandQueueProperty", "1.1", "the `properties` of `clCreateCommandQueue`"),
    ("clCreateImage2D", "1.2", "`clCreateImage`"),
    ("clCreateImage3D", "1.2", "`clCreateImage`"),
    ("clEnqueueMarker", "1.2", "`clEnqueueMarkerWithWaitList`"),
    ("clEnqueueWaitForEvents", "1.2", "`clEnqueueBarrierWithWaitList`"),
    ("clEnqueueBarrier", "1.2", "`clEnqueueBarrierWithWaitList`"),
    ("clUnloadCompiler", "1.2", "`clUnloadPlatformCompiler`"),
    ("clGetExtensionFunctionAddress", "1.2", "`clGetExtensionFunctionAddressForPlatform`"),
    ("clCreateFromGLTexture2D", "1.2", "`clCreateFromGLTexture`"),
    ("clCreateFromGLTexture3D", "1.2", "`clCreateFromGLTexture`"),
    ("clCreateCommandQueue", "2.0", "`clCreateCommandQueueWithProperties`"),
    ("clCreateSampler", "2.0", "`clCreateSamplerWithProperties`"),
    ("clEnqueueTask", "2.0", "`clEnqueueNDRangeKernel` with one work-item"),
    ("clGetKernelSubGroupInfoKHR", "2.1", "`clGetKernelSubGroupInfo`"),
    ("clSetProgramReleaseCallback", "3.0", "`clSetContextDestructorCallback`, the nearest there is"),
];

/// Functions that are described on another's reference page.
#[rustfmt::skip]
const SHARED_PAGES: &[(&str, &str)] = &[
    ("clCreateBufferWithProperties", "clCreateBuffer"),
    ("clCreateImageWithProperties", "clCreateImage"),
    ("clEnqueueWriteBuffer", "clEnqueueReadBuffer"),
    ("clEnqueueWriteBufferRect", "clEnqueueReadBufferRect"),
    ("clEnqueueWriteImage", "clEnqueueReadImage"),
    ("clGetExtensionFunctionAddress", "clGetExtensionFunctionAddressForPlatform"),
    ("clGetKernelSuggestedLocalWorkSize", "clGetKernelSuggestedLocalWorkSizeKHR"),
    ("clCreateCommandQueueWithPropertiesKHR", "cl_khr_create_command_queue"),
    ("clCreateProgramWithILKHR", "cl_khr_il_program"),
];

/// Functions that only an older version's reference pages describe, and that version.
const OLDER_PAGES: &[(&str, &str)] = &[
    ("clCreateFromGLTexture2D", "1.1"),
    ("clCreateFromGLTexture3D", "1.1"),
    ("clGetKernelSubGroupInfoKHR", "2.0"),
];

/// The specification only names `cl_khr_unified_svm`, and refers to this draft for the rest.
const UNIFIED_SVM_DRAFT: &str = "https://github.com/KhronosGroup/OpenCL-Docs/pull/1282";

/// A further sentence for one name.
#[rustfmt::skip]
const REMARKS: &[(&str, &str)] = &[
    ("CL_ARM_GET_CORE_ID_EXTENSION_NAME", "Drivers advertise it as `cl_arm_core_id`, so look for that name."),
    ("CL_ARM_GET_CORE_ID_EXTENSION_VERSION", "Drivers advertise it as `cl_arm_core_id`."),
    ("CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM", "Drivers advertise it as `cl_arm_core_id`."),
    ("clEnqueueMemsetINTEL", "That document describes only its successor, `clEnqueueMemFillINTEL`."),
];

/// Extensions that have a document of their own instead of reference pages, by name prefix.
/// An empty path leads to the registry's index, for those that have no published document.
#[rustfmt::skip]
const DOCUMENTS: &[(&str, &str)] = &[
    ("cl_APPLE_", ""),
    ("cl_amd_bus_addressable_memory", "extensions/amd/cl_amd_bus_addressable_memory.txt"),
    ("cl_amd_copy_buffer_p2p", ""),
    ("cl_amd_planar_yuv", "extensions/amd/cl_amd_planar_yuv.txt"),
    ("cl_arm_import_memory", "extensions/arm/cl_arm_import_memory.txt"),
    ("cl_arm_shared_virtual_memory", "extensions/arm/cl_arm_shared_virtual_memory.txt"),
    ("cl_ext_device_fission", "extensions/ext/cl_ext_device_fission.txt"),
    ("cl_ext_migrate_memobject", "extensions/ext/cl_ext_migrate_memobject.txt"),
    ("cl_img_cancel_command", ""),
    ("cl_intel_accelerator", "extensions/intel/cl_intel_accelerator.txt"),
    ("cl_intel_dx9_media_sharing", "extensions/intel/cl_intel_dx9_media_sharing.txt"),
    ("cl_intel_fpga_host_pipe", ""),
    ("cl_intel_program_scope_host_pipe", ""),
    ("cl_intel_sharing_format_query", "extensions/intel/cl_intel_sharing_format_query.html"),
    ("cl_intel_va_api_media_sharing", "extensions/intel/cl_intel_va_api_media_sharing.txt"),
    ("cl_nv_create_buffer", ""),
    ("cl_nv_d3d9_sharing", "extensions/nv/cl_nv_d3d9_sharing.txt"),
    ("cl_nv_d3d10_sharing", "extensions/nv/cl_nv_d3d10_sharing.txt"),
    ("cl_nv_d3d11_sharing", "extensions/nv/cl_nv_d3d11_sharing.txt"),
    ("cl_nv_kernel_attribute", ""),
    ("cl_qcom_ext_host_ptr", "extensions/qcom/cl_qcom_ext_host_ptr.txt"),
];

/// The sentences that follow a declaration's own, each with a space before it.
pub fn of(
    Declaration {
        name, kind, origin, ..
    }: &Declaration,
) -> String {
    let mut text = String::new();
    if let Kind::Function(_) = kind {
        text += &format!(" [Khronos reference]({}).", page(name, origin));
        if let Some((_, version, replacement)) = SUPERSEDED.iter().find(|row| row.0 == name) {
            text += &format!(" Deprecated since OpenCL {version}: use {replacement}.");
        }
    }
    if let Some((_, remark)) = REMARKS.iter().find(|row| row.0 == name) {
        text += &format!(" {remark}");
    }
    text
}

/// The address of the page that describes a function.
fn page(function: &str, origin: &Origin) -> String {
    let extension = origin.extension().unwrap_or_default();
    if let Some((_, path)) = DOCUMENTS.iter().find(|row| extension.starts_with(row.0)) {
        return format!("{REGISTRY}/{path}");
    }
    if let Some((_, version)) = OLDER_PAGES.iter().find(|row| row.0 == function) {
        return format!("{REGISTRY}/sdk/{version}/docs/man/xhtml/{function}.html");
    }
    if extension == "cl_khr_unified_svm" {
        return UNIFIED_SVM_DRAFT.to_owned();
    }
    match extension.split('_').nth(1) {
        None | Some("khr" | "ext") => {
            let shared = SHARED_PAGES.iter().find(|row| row.0 == function);
            format!(
                "{REGISTRY}/sdk/3.0/docs/man/html/{}.html",
                shared.map_or(function, |row| row.1)
            )
        }
        Some(vendor) => format!("{REGISTRY}/extensions/{vendor}/{extension}.html"),
    }
}
