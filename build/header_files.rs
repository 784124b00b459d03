//! The Khronos headers that `wrapper.h` reads.

/// Each name, and whether it is required. In the order of their includes, so that a scan first
/// meets a name where it is declared.
pub const HEADER_FILES: [(&str, bool); 14] = [
    ("cl_version.h", true),
    ("cl_platform.h", true),
    ("cl.h", true),
    ("cl_ext.h", true),
    ("cl_gl.h", true),
    ("cl_egl.h", false),
    ("cl_d3d10.h", false),
    ("cl_d3d11.h", false),
    ("cl_dx9_media_sharing.h", false),
    ("cl_va_api_media_sharing_intel.h", false),
    ("cl_half.h", false),
    ("cl_function_types.h", false),
    ("cl_icd.h", false),
    ("cl_layer.h", false),
];
