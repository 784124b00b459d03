/* What bindgen reads. opencl-headers/stand-ins supplies the D3D and VA-API types. */

#define CL_ENABLE_BETA_EXTENSIONS
#define CL_USE_DEPRECATED_OPENCL_1_0_APIS
#define CL_USE_DEPRECATED_OPENCL_1_1_APIS
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#define CL_USE_DEPRECATED_OPENCL_2_0_APIS
#define CL_USE_DEPRECATED_OPENCL_2_1_APIS
#define CL_USE_DEPRECATED_OPENCL_2_2_APIS

/* No CL_TARGET_OPENCL_VERSION: each release defaults to the newest version it has. */
#include <CL/cl.h>
#include <CL/cl_ext.h>
#include <CL/cl_gl.h>

/* The API is the same on every target, so the Windows-only declarations are always read.
 * cl.h has chosen the calling convention by now. */
#ifndef _WIN32
#define _WIN32
#endif

/* Vendor SDKs ship only some of these. */
#if __has_include(<CL/cl_egl.h>)
#include <CL/cl_egl.h>
#endif
#if __has_include(<CL/cl_d3d10.h>)
#include <CL/cl_d3d10.h>
#endif
#if __has_include(<CL/cl_d3d11.h>)
#include <CL/cl_d3d11.h>
#endif
#if __has_include(<CL/cl_dx9_media_sharing.h>)
#include <CL/cl_dx9_media_sharing.h>
#endif
#if __has_include(<CL/cl_va_api_media_sharing_intel.h>)
#include <CL/cl_va_api_media_sharing_intel.h>
#endif
#if __has_include(<CL/cl_half.h>)
#include <CL/cl_half.h>
#endif
#if __has_include(<CL/cl_function_types.h>)
#include <CL/cl_function_types.h>
#endif
#if __has_include(<CL/cl_icd.h>)
#include <CL/cl_icd.h>
#endif
#if __has_include(<CL/cl_layer.h>)
#include <CL/cl_layer.h>
#endif
