//! OpenCL's numbers, handles, structs and vectors. The page of a type lists its constants.

#![allow(clippy::upper_case_acronyms, reason = "the names are C's")]

use core::ffi::*;

/// C's `size_t`.
pub type size_t = usize;
/// C's `intptr_t`.
pub type intptr_t = isize;

include_bindings!("mod_types.rs");

vectors! {
    element cl_char, derive(Eq, Hash);
    struct cl_char2: length 2, align 2;
    struct cl_char4: length 4, align 4;
    struct cl_char8: length 8, align 8;
    struct cl_char16: length 16, align 16;
    type cl_char3 = cl_char4;
}

vectors! {
    element cl_uchar, derive(Eq, Hash);
    struct cl_uchar2: length 2, align 2;
    struct cl_uchar4: length 4, align 4;
    struct cl_uchar8: length 8, align 8;
    struct cl_uchar16: length 16, align 16;
    type cl_uchar3 = cl_uchar4;
}

vectors! {
    element cl_short, derive(Eq, Hash);
    struct cl_short2: length 2, align 4;
    struct cl_short4: length 4, align 8;
    struct cl_short8: length 8, align 16;
    struct cl_short16: length 16, align 32;
    type cl_short3 = cl_short4;
}

vectors! {
    element cl_ushort, derive(Eq, Hash);
    struct cl_ushort2: length 2, align 4;
    struct cl_ushort4: length 4, align 8;
    struct cl_ushort8: length 8, align 16;
    struct cl_ushort16: length 16, align 32;
    type cl_ushort3 = cl_ushort4;
}

vectors! {
    element cl_half, derive(Eq, Hash);
    struct cl_half2: length 2, align 4;
    struct cl_half4: length 4, align 8;
    struct cl_half8: length 8, align 16;
    struct cl_half16: length 16, align 32;
    type cl_half3 = cl_half4;
}

vectors! {
    element cl_int, derive(Eq, Hash);
    struct cl_int2: length 2, align 8;
    struct cl_int4: length 4, align 16;
    struct cl_int8: length 8, align 32;
    struct cl_int16: length 16, align 64;
    type cl_int3 = cl_int4;
}

vectors! {
    element cl_uint, derive(Eq, Hash);
    struct cl_uint2: length 2, align 8;
    struct cl_uint4: length 4, align 16;
    struct cl_uint8: length 8, align 32;
    struct cl_uint16: length 16, align 64;
    type cl_uint3 = cl_uint4;
}

vectors! {
    element cl_float, derive();
    struct cl_float2: length 2, align 8;
    struct cl_float4: length 4, align 16;
    struct cl_float8: length 8, align 32;
    struct cl_float16: length 16, align 64;
    type cl_float3 = cl_float4;
}

vectors! {
    element cl_long, derive(Eq, Hash);
    struct cl_long2: length 2, align 16;
    struct cl_long4: length 4, align 32;
    struct cl_long8: length 8, align 64;
    struct cl_long16: length 16, align 128;
    type cl_long3 = cl_long4;
}

vectors! {
    element cl_ulong, derive(Eq, Hash);
    struct cl_ulong2: length 2, align 16;
    struct cl_ulong4: length 4, align 32;
    struct cl_ulong8: length 8, align 64;
    struct cl_ulong16: length 16, align 128;
    type cl_ulong3 = cl_ulong4;
}

vectors! {
    element cl_double, derive();
    struct cl_double2: length 2, align 16;
    struct cl_double4: length 4, align 32;
    struct cl_double8: length 8, align 64;
    struct cl_double16: length 16, align 128;
    type cl_double3 = cl_double4;
}
