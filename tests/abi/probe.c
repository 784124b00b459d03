/* What the C compiler makes of the pinned headers, and of ours. */

#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* wrapper.h undefines this, and cl_version.h prints a note without it. */
#define CL_TARGET_OPENCL_VERSION 310
#include <CL/cl_version.h>
#include "wrapper.h"
#include "opencl-headers/vendors.h"

#ifndef HEADERS_ONLY

#include "facts.inc"

/* The scalars around the vectors show a wrong register or stack slot. */
cl_float2 probe_float2(cl_int scale, cl_float2 a, cl_float2 b, cl_int offset) {
    cl_float2 sum = {{scale * a.s[0] + b.s[0] + offset, scale * a.s[1] + b.s[1] + offset}};
    return sum;
}

cl_double2 probe_double2(cl_int scale, cl_double2 a, cl_double2 b, cl_int offset) {
    cl_double2 sum = {{scale * a.s[0] + b.s[0] + offset, scale * a.s[1] + b.s[1] + offset}};
    return sum;
}

/* Floats travel as bits, since an x87 register would quiet a signalling NaN. */
cl_half probe_half_from_float(uint32_t value, cl_half_rounding_mode mode) {
    union { uint32_t bits; cl_float value; } number = {value};
    return cl_half_from_float(number.value, mode);
}

cl_half probe_half_from_double(uint64_t value, cl_half_rounding_mode mode) {
    union { uint64_t bits; cl_double value; } number = {value};
    return cl_half_from_double(number.value, mode);
}

uint32_t probe_half_to_float(cl_half half) {
    union { cl_float value; uint32_t bits; } number = {cl_half_to_float(half)};
    return number.bits;
}

void probe_versions(cl_uint a, cl_uint b, cl_uint c, cl_uint results[8]) {
    cl_uint all[8] = {
        CL_MAKE_VERSION(a, b, c), CL_VERSION_MAJOR(a), CL_VERSION_MINOR(a), CL_VERSION_PATCH(a),
        CL_MAKE_VERSION_KHR(a, b, c), CL_VERSION_MAJOR_KHR(a), CL_VERSION_MINOR_KHR(a),
        CL_VERSION_PATCH_KHR(a),
    };
    memcpy(results, all, sizeof all);
}

#endif
