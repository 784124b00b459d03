//! The conversions of `cl_half.h` between 16-bit and wider floats, written from IEEE 754.
//!
//! They convert one number at a time, in any of OpenCL's four rounding modes. To convert a whole slice
//! with rounding to nearest, the `half` crate is faster, since it uses the processor's instructions.
//! Its `f16` has the same bits as a `cl_half`.

use super::constants::{CL_HALF_RTN, CL_HALF_RTP, CL_HALF_RTZ};
use super::types::{cl_double, cl_float, cl_half, cl_half_rounding_mode};

const FRACTION_BITS: u32 = 10;
const MIN_EXPONENT: i32 = -14;
const SIGN: cl_half = 0x8000;
const INFINITY: cl_half = 0x7C00;
const QUIET: cl_half = 1 << (FRACTION_BITS - 1);

/// Rounds a float to a half. An unknown rounding mode counts as `CL_HALF_RTE`.
///
/// A NaN becomes quiet, and keeps its sign and the top of its payload.
pub const fn cl_half_from_float(f: cl_float, rounding_mode: cl_half_rounding_mode) -> cl_half {
    narrow(
        f.to_bits() as u64,
        32,
        f32::MANTISSA_DIGITS - 1,
        rounding_mode,
    )
}

/// Rounds a double to a half, in one step. Modes and NaNs are treated as by [`cl_half_from_float`].
pub const fn cl_half_from_double(d: cl_double, rounding_mode: cl_half_rounding_mode) -> cl_half {
    narrow(d.to_bits(), 64, f64::MANTISSA_DIGITS - 1, rounding_mode)
}

/// Widens a half, which is exact. A NaN becomes quiet.
pub const fn cl_half_to_float(h: cl_half) -> cl_float {
    const EXTRA_BITS: u32 = f32::MANTISSA_DIGITS - 1 - FRACTION_BITS;
    const EXTRA_BIAS: u32 = ((MIN_EXPONENT - (f32::MIN_EXP - 1)) as u32) << FRACTION_BITS;
    const SMALLEST: f32 = 1.0 / (1 << (FRACTION_BITS as i32 - MIN_EXPONENT)) as f32;

    let magnitude = h & !SIGN;
    let bits = if magnitude >= INFINITY {
        let quiet = if magnitude > INFINITY { QUIET } else { 0 };
        f32::INFINITY.to_bits() | ((magnitude | quiet) as u32) << EXTRA_BITS
    } else if magnitude >> FRACTION_BITS == 0 {
        (magnitude as f32 * SMALLEST).to_bits()
    } else {
        (magnitude as u32 + EXTRA_BIAS) << EXTRA_BITS
    };
    f32::from_bits(((h & SIGN) as u32) << 16 | bits)
}

/// Rounds a float or a double to a half. It is given as its `bits`, of which there are `width`.
const fn narrow(bits: u64, width: u32, fraction_bits: u32, mode: cl_half_rounding_mode) -> cl_half {
    let negative = bits >> (width - 1) != 0;
    let sign = if negative { SIGN } else { 0 };
    let all_ones = (1 << (width - 1 - fraction_bits)) - 1;
    let field = (bits >> fraction_bits) as i32 & all_ones;
    let fraction = bits & ((1 << fraction_bits) - 1);
    let extra_bits = fraction_bits - FRACTION_BITS;
    if field == all_ones {
        let quiet = if fraction != 0 { QUIET } else { 0 };
        return sign | INFINITY | quiet | (fraction >> extra_bits) as cl_half;
    }

    // A subnormal float or double gets a slightly wrong exponent here. It is so far below the smallest
    // half that rounding depends only on whether it is zero.
    let significand = fraction | ((field != 0) as u64) << fraction_bits;
    let above_minimum = field - all_ones / 2 - MIN_EXPONENT;
    let (binade, dropped_bits) = match above_minimum {
        0.. => (above_minimum as u64, extra_bits),
        -12..0 => (0, extra_bits + above_minimum.unsigned_abs()),
        _ => (0, extra_bits + 13),
    };
    // The significand's leading bit lands in the exponent field, and adds one to it. So does a carry
    // from rounding.
    let truncated = (binade << FRACTION_BITS) + (significand >> dropped_bits);
    let dropped = significand & ((1 << dropped_bits) - 1);
    let midpoint = 1 << (dropped_bits - 1);

    let overflows = truncated >= INFINITY as u64;
    let away_from_zero = match mode {
        CL_HALF_RTZ => false,
        CL_HALF_RTP => !negative && (overflows || dropped != 0),
        CL_HALF_RTN => negative && (overflows || dropped != 0),
        _ => overflows || dropped + (truncated & 1) > midpoint,
    };
    let toward_zero = if overflows {
        INFINITY - 1
    } else {
        truncated as cl_half
    };
    sign | (toward_zero + away_from_zero as cl_half)
}
