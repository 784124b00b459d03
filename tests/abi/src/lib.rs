//! The functions of `probe.c`.

use opencl_ffi::*;
use std::ffi::c_char;

unsafe extern "C" {
    pub safe fn probe_facts(
        number: unsafe extern "C" fn(*const c_char, u64),
        text: unsafe extern "C" fn(*const c_char, *const c_char),
    );
    pub safe fn probe_float2(
        scale: cl_int,
        a: cl_float2,
        b: cl_float2,
        offset: cl_int,
    ) -> cl_float2;
    pub safe fn probe_double2(
        scale: cl_int,
        a: cl_double2,
        b: cl_double2,
        offset: cl_int,
    ) -> cl_double2;
    pub safe fn probe_half_from_float(bits: u32, mode: cl_half_rounding_mode) -> cl_half;
    pub safe fn probe_half_from_double(bits: u64, mode: cl_half_rounding_mode) -> cl_half;
    pub safe fn probe_half_to_float(half: cl_half) -> u32;
    pub safe fn probe_versions(a: cl_uint, b: cl_uint, c: cl_uint, results: &mut [cl_uint; 8]);
}
