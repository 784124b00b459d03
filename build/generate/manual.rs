//! The documentation of generated items. None of its text comes from the headers.

use super::scan::Origin;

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
    ("clCreateFromGLTexture2D", "clCreateFromGLTexture"),
    ("clCreateFromGLTexture3D", "clCreateFromGLTexture"),
    ("clCreateCommandQueueWithPropertiesKHR", "cl_khr_create_command_queue"),
    ("clCreateProgramWithILKHR", "cl_khr_il_program"),
    ("clGetKernelSubGroupInfoKHR", "cl_khr_subgroups"),
];

/// Extensions that have a document of their own instead of reference pages, by name prefix.
/// An empty path leads to the registry's index, for those that have no published document.
#[rustfmt::skip]
const DOCUMENTS: &[(&str, &str)] = &[
    ("cl_APPLE_", ""),
    ("cl_arm_import_memory", "extensions/arm/cl_arm_import_memory.txt"),
    ("cl_arm_shared_virtual_memory", "extensions/arm/cl_arm_shared_virtual_memory.txt"),
    ("cl_ext_device_fission", "extensions/ext/cl_ext_device_fission.txt"),
    ("cl_ext_migrate_memobject", "extensions/ext/cl_ext_migrate_memobject.txt"),
    ("cl_img_cancel_command", ""),
    ("cl_intel_accelerator", "extensions/intel/cl_intel_accelerator.txt"),
    ("cl_intel_dx9_media_sharing", "extensions/intel/cl_intel_dx9_media_sharing.txt"),
    ("cl_intel_program_scope_host_pipe", ""),
    ("cl_intel_sharing_format_query", "extensions/intel/cl_intel_sharing_format_query.html"),
    ("cl_intel_va_api_media_sharing", "extensions/intel/cl_intel_va_api_media_sharing.txt"),
    ("cl_khr_unified_svm", "specs/3.0-unified/html/OpenCL_API.html#cl_khr_unified_svm"),
    ("cl_qcom_ext_host_ptr", "extensions/qcom/cl_qcom_ext_host_ptr.txt"),
];

/// The version or extension that a name belongs to.
pub fn belongs_to(origin: &Origin) -> String {
    match &origin.extension {
        Some(extension) if origin.beta => format!("`{extension}` (feature `beta`)"),
        Some(extension) => format!("`{extension}`"),
        None => format!("OpenCL {}", origin.version.as_deref().unwrap_or("1.0")),
    }
}

/// One line of documentation for a function.
pub fn function(name: &str, origin: &Origin) -> String {
    let page = format!("{REGISTRY}/{}", page(name, origin));
    let mut text = format!("{}. [Khronos reference]({page}).", belongs_to(origin));
    if let Some((_, version, replacement)) = SUPERSEDED.iter().find(|row| row.0 == name) {
        text += &format!(" Deprecated since OpenCL {version}: use {replacement}.");
    }
    text
}

fn page(function: &str, origin: &Origin) -> String {
    let extension = origin.extension.as_deref().unwrap_or_default();
    if let Some((_, path)) = DOCUMENTS.iter().find(|row| extension.starts_with(row.0)) {
        return (*path).to_owned();
    }
    match extension.split('_').nth(1) {
        None | Some("khr" | "ext") => {
            let shared = SHARED_PAGES.iter().find(|row| row.0 == function);
            format!(
                "sdk/3.0/docs/man/html/{}.html",
                shared.map_or(function, |row| row.1)
            )
        }
        Some(vendor) => format!("extensions/{vendor}/{extension}.html"),
    }
}
