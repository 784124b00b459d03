//! The half conversions against those of `cl_half.h`, bit for bit.

use abi_tests::*;
use opencl_ffi::*;
use proptest::prelude::any;
use support::property::for_all;

const MODES: [cl_half_rounding_mode; 4] = [CL_HALF_RTE, CL_HALF_RTZ, CL_HALF_RTP, CL_HALF_RTN];

fn check_float(bits: u32) {
    for mode in MODES {
        let ours = cl_half_from_float(f32::from_bits(bits), mode);
        assert_eq!(
            ours,
            probe_half_from_float(bits, mode),
            "{bits:#x} in mode {mode}"
        );
    }
}

fn check_double(bits: u64) {
    for mode in MODES {
        let ours = cl_half_from_double(f64::from_bits(bits), mode);
        assert_eq!(
            ours,
            probe_half_from_double(bits, mode),
            "{bits:#x} in mode {mode}"
        );
    }
}

#[test]
fn every_half_widens_alike() {
    for half in 0..=cl_half::MAX {
        assert_eq!(
            cl_half_to_float(half).to_bits(),
            probe_half_to_float(half),
            "{half:#x}"
        );
    }
}

#[test]
fn every_half_every_midpoint_and_their_neighbours_round_alike() {
    for half in 0..0x7C00 {
        let value = f64::from(cl_half_to_float(half));
        let next = f64::from(cl_half_to_float(half + 1)).min(65536.0);
        for point in [value, (value + next) / 2.0, next]
            .into_iter()
            .flat_map(|point| [point, -point])
        {
            for step in -1..=1 {
                check_float((point as f32).to_bits().wrapping_add_signed(step));
                check_double(point.to_bits().wrapping_add_signed(step.into()));
            }
        }
    }
}

#[test]
fn both_ends_of_every_binade_round_alike() {
    for sign_and_exponent in 0..1 << 9 {
        for fraction in [0, 1, 1 << 22, (1 << 23) - 1] {
            check_float(sign_and_exponent << 23 | fraction);
        }
    }
    for sign_and_exponent in 0..1 << 12 {
        for fraction in [0, 1, 1 << 51, (1 << 52) - 1] {
            check_double(sign_and_exponent << 52 | fraction);
        }
    }
}

#[test]
fn random_numbers_round_alike() {
    // Few random doubles are anywhere near the halves, so one of the two gets such an exponent.
    let near_the_halves = 1023 - 30..1023 + 20_u64;
    let numbers = (any::<u32>(), any::<u64>(), near_the_halves);
    for_all(30_000, numbers, |(float, double, exponent)| {
        check_float(float);
        check_double(double);
        check_double(double & !(0x7FF << 52) | exponent << 52);
    });
}
