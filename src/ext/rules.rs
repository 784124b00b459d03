//! What the headers do not say about loading each extension.

use crate::c_api::types::cl_version;
use crate::c_api::version::{CL_MAKE_VERSION, CL_VERSION_MAJOR};
use core::ffi::CStr;

pub const LOADER_INFO: &str = "cl_loader_info";
const GL_SHARING: &[&str] = &["cl_khr_gl_sharing", "cl_APPLE_gl_sharing"];
const FORMAT_QUERY: &[&str] = &["cl_intel_sharing_format_query"];

/// The names to look for, if the extension is not simply advertised under its own. A driver must
/// advertise at least one name from each of the lists.
pub fn advertised_as(extension: &str) -> Option<&'static [&'static [&'static str]]> {
    Some(match extension {
        "cl_khr_gl_sharing" => &[GL_SHARING],
        "cl_khr_subgroups" => &[&["cl_khr_subgroups", "cl_intel_subgroups"]],
        "cl_intel_unified_shared_memory" => &[&[
            "cl_intel_unified_shared_memory",
            "cl_intel_unified_shared_memory_preview",
        ]],
        "cl_intel_sharing_format_query_gl" => &[FORMAT_QUERY, GL_SHARING],
        "cl_intel_sharing_format_query_d3d10" => &[FORMAT_QUERY, &["cl_khr_d3d10_sharing"]],
        "cl_intel_sharing_format_query_d3d11" => &[FORMAT_QUERY, &["cl_khr_d3d11_sharing"]],
        "cl_intel_sharing_format_query_dx9" => &[
            FORMAT_QUERY,
            &["cl_khr_dx9_media_sharing", "cl_intel_dx9_media_sharing"],
        ],
        "cl_intel_sharing_format_query_va_api" => {
            &[FORMAT_QUERY, &["cl_intel_va_api_media_sharing"]]
        }
        _ => return None,
    })
}

/// Some extensions work without being advertised. Such an extension is there if this function has an address.
pub fn function_to_look_for(extension: &str) -> Option<&'static CStr> {
    match extension {
        LOADER_INFO => Some(c"clGetICDLoaderInfoOCLICD"),
        "cl_intel_fpga_host_pipe" => Some(c"clReadPipeIntelFPGA"),
        _ => None,
    }
}

/// Whether a platform that reports an older version has the functions of OpenCL 1.2 all the same. Intel's
/// FPGA runtime does.
pub fn is_really_1_2(version: &str, icd_suffix: &str) -> bool {
    version.starts_with("OpenCL 1.0") && icd_suffix == "IntelFPGA"
}

/// The first version with today's signatures, for an extension whose signatures have changed.
pub fn signatures_since(extension: &str) -> Option<cl_version> {
    Some(match extension {
        // Every `clCommand*` function gained a `properties` argument.
        "cl_khr_command_buffer" => CL_MAKE_VERSION(0, 9, 5),
        // `clUpdateMutableCommandsKHR` took a linked list.
        "cl_khr_command_buffer_mutable_dispatch" => CL_MAKE_VERSION(0, 9, 2),
        // `clSetKernelArgDevicePointerEXT` took a pointer to the address.
        "cl_ext_buffer_device_address" => CL_MAKE_VERSION(1, 0, 2),
        _ => return None,
    })
}

/// Whether a driver's version may have other signatures than `ours`, the version in the headers.
pub fn is_too_new(extension: &str, ours: cl_version, found: cl_version) -> bool {
    const FIRST_STABLE: cl_version = CL_MAKE_VERSION(1, 0, 0);
    const OPENCL_2_1: cl_version = CL_MAKE_VERSION(2, 1, 0);

    // Intel's drivers report 1.0.0 for an experimental extension too, whose real version is 0.x. So
    // 1.0.0 does not show that the extension has changed since our headers.
    if found == FIRST_STABLE {
        return false;
    }
    // PoCL reports 2.1.0 here, which is the version of OpenCL that adopted the extension.
    if extension == "cl_khr_il_program" && found == OPENCL_2_1 {
        return false;
    }
    // 0 means that the headers have no version.
    let ours = if ours == 0 { FIRST_STABLE } else { ours };
    if ours < FIRST_STABLE {
        // Before 1.0.0 even a patch can change signatures.
        return found > ours;
    }
    CL_VERSION_MAJOR(found) > CL_VERSION_MAJOR(ours)
}

/// Whether the OpenCL library may export the functions itself, so that it is worth a look when the
/// driver gives no address.
pub fn exported_by_library(extension: &str) -> bool {
    extension == "cl_khr_gl_sharing" || extension.starts_with("cl_APPLE_")
}
