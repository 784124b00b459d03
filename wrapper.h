/* What bindgen reads. opencl-headers/stand-ins supplies the D3D and VA-API types. */

#define CL_ENABLE_BETA_EXTENSIONS
#define CL_USE_DEPRECATED_OPENCL_1_0_APIS
#define CL_USE_DEPRECATED_OPENCL_1_1_APIS
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#define CL_USE_DEPRECATED_OPENCL_2_0_APIS
#define CL_USE_DEPRECATED_OPENCL_2_1_APIS
#define CL_USE_DEPRECATED_OPENCL_2_2_APIS

/* CFLAGS may set these for other code. They would hide what the OpenCL headers declare. */
#ifndef ONLY_OPENCL_H
#undef CL_TARGET_OPENCL_VERSION
#undef CL_NO_PROTOTYPES
#undef CL_NO_CORE_PROTOTYPES
#undef CL_NO_EXTENSION_PROTOTYPES
#undef CL_NO_ICD_DISPATCH_EXTENSION_PROTOTYPES
#undef CL_NO_NON_ICD_DISPATCH_EXTENSION_PROTOTYPES
#endif

/* CUDA 12.1 has this one inside cl_platform.h. */
#ifndef WITHOUT_CL_VERSION_H
#include <CL/cl_version.h>
#endif

/* The intrinsics belong to one version of one compiler, and take long to read. Without them, the vector
 * types lack members such as `v4`, but keep their layout. */
#ifdef WITHOUT_INTRINSICS
/* SSE's header would include this one, whose macros an extra header may test. */
#if defined ONLY_OPENCL_H && defined __SSE__ && !defined WITHOUT_LIBC
#include <stdlib.h>
#endif
#pragma push_macro("__MMX__")
#pragma push_macro("__SSE__")
#pragma push_macro("__SSE2__")
#pragma push_macro("__AVX__")
#pragma push_macro("__VEC__")
#undef __MMX__
#undef __SSE__
#undef __SSE2__
#undef __AVX__
#undef __VEC__
#include <CL/cl_platform.h>
#pragma pop_macro("__MMX__")
#pragma pop_macro("__SSE__")
#pragma pop_macro("__SSE2__")
#pragma pop_macro("__AVX__")
#pragma pop_macro("__VEC__")
#endif

/* No CL_TARGET_OPENCL_VERSION: each release defaults to the newest version it has. */
#include <CL/cl.h>
#include <CL/cl_ext.h>
#include <CL/cl_gl.h>

/* An extra header follows only what <CL/opencl.h> includes. */
#ifndef ONLY_OPENCL_H

/* The API is the same on every target, so the Windows-only declarations are always read.
 * cl.h has chosen the calling convention by now. */
#pragma push_macro("_WIN32")
#ifndef _WIN32
#define _WIN32
#endif

/* Vendor SDKs ship only some of these. The generator defines a WITHOUT_ macro for each that its
 * folder lacks, because __has_include would find another release's copy among the system's. */
#ifndef WITHOUT_CL_EGL_H
#include <CL/cl_egl.h>
#endif
#ifndef WITHOUT_CL_D3D10_H
#include <CL/cl_d3d10.h>
#endif
#ifndef WITHOUT_CL_D3D11_H
#include <CL/cl_d3d11.h>
#endif
#ifndef WITHOUT_CL_DX9_MEDIA_SHARING_H
#include <CL/cl_dx9_media_sharing.h>
#endif
#ifndef WITHOUT_CL_VA_API_MEDIA_SHARING_INTEL_H
#include <CL/cl_va_api_media_sharing_intel.h>
#endif
#ifndef WITHOUT_CL_HALF_H
#include <CL/cl_half.h>
#endif
#ifndef WITHOUT_CL_FUNCTION_TYPES_H
#include <CL/cl_function_types.h>
#endif
#ifndef WITHOUT_CL_ICD_H
#include <CL/cl_icd.h>
#endif
#ifndef WITHOUT_CL_LAYER_H
#include <CL/cl_layer.h>
#endif

#pragma pop_macro("_WIN32")
#endif
