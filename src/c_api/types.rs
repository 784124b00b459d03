//! OpenCL's numbers, handles, structs and vectors. The page of a type lists its constants.

#![allow(clippy::upper_case_acronyms, reason = "the names are C's")]

use core::ffi::*;

/// C's `size_t`.
pub type size_t = usize;
/// C's `intptr_t`.
pub type intptr_t = isize;

include_bindings!("types.rs");

vectors!(cl_char (Eq, Hash), cl_char3 = cl_char4: cl_char2 [2] 2, cl_char4 [4] 4, cl_char8 [8] 8, cl_char16 [16] 16);
vectors!(cl_uchar (Eq, Hash), cl_uchar3 = cl_uchar4: cl_uchar2 [2] 2, cl_uchar4 [4] 4, cl_uchar8 [8] 8, cl_uchar16 [16] 16);
vectors!(cl_short (Eq, Hash), cl_short3 = cl_short4: cl_short2 [2] 4, cl_short4 [4] 8, cl_short8 [8] 16, cl_short16 [16] 32);
vectors!(cl_ushort (Eq, Hash), cl_ushort3 = cl_ushort4: cl_ushort2 [2] 4, cl_ushort4 [4] 8, cl_ushort8 [8] 16, cl_ushort16 [16] 32);
vectors!(cl_half (Eq, Hash), cl_half3 = cl_half4: cl_half2 [2] 4, cl_half4 [4] 8, cl_half8 [8] 16, cl_half16 [16] 32);
vectors!(cl_int (Eq, Hash), cl_int3 = cl_int4: cl_int2 [2] 8, cl_int4 [4] 16, cl_int8 [8] 32, cl_int16 [16] 64);
vectors!(cl_uint (Eq, Hash), cl_uint3 = cl_uint4: cl_uint2 [2] 8, cl_uint4 [4] 16, cl_uint8 [8] 32, cl_uint16 [16] 64);
vectors!(cl_float (), cl_float3 = cl_float4: cl_float2 [2] 8, cl_float4 [4] 16, cl_float8 [8] 32, cl_float16 [16] 64);
vectors!(cl_long (Eq, Hash), cl_long3 = cl_long4: cl_long2 [2] 16, cl_long4 [4] 32, cl_long8 [8] 64, cl_long16 [16] 128);
vectors!(cl_ulong (Eq, Hash), cl_ulong3 = cl_ulong4: cl_ulong2 [2] 16, cl_ulong4 [4] 32, cl_ulong8 [8] 64, cl_ulong16 [16] 128);
vectors!(cl_double (), cl_double3 = cl_double4: cl_double2 [2] 16, cl_double4 [4] 32, cl_double8 [8] 64, cl_double16 [16] 128);
