//! The conversions of `cl_half.h` between 16-bit and wider floats, written from IEEE 754.
//!
//! They convert one number at a time, in any of OpenCL's four rounding modes. To convert a whole slice
//! with rounding to nearest, the `half` crate is faster, since it uses the processor's instructions.
//! Its `f16` has the same bits as a `cl_half`.

use super::constants::{CL_HALF_RTN, CL_HALF_RTP, CL_HALF_RTZ};
use super::types::{cl_double, cl_float, cl_half, cl_half_rounding_mode};

// A half has a sign bit, 5 bits of exponent and 10 bits of fraction.
const FRACTION_BITS: u32 = 10;
const BIAS: i32 = 15;
/// The exponent of the smallest normal half, and of every subnormal one.
const MIN_EXPONENT: i32 = 1 - BIAS;
const MAX_EXPONENT: i32 = BIAS;
const SMALLEST_SUBNORMAL_EXPONENT: i32 = MIN_EXPONENT - FRACTION_BITS as i32;

const SIGN: cl_half = 0x8000;
const SMALLEST_NORMAL: cl_half = 1 << FRACTION_BITS;
const LARGEST_FINITE: cl_half = INFINITY - 1;
/// Any greater magnitude is a NaN.
const INFINITY: cl_half = 0x7C00;
/// The bit that makes a NaN quiet.
const QUIET: cl_half = 1 << (FRACTION_BITS - 1);

/// The widths of the fields of a float or a double.
struct Format {
    exponent_bits: u32,
    fraction_bits: u32,
}

const FLOAT: Format = Format {
    exponent_bits: 8,
    fraction_bits: 23,
};
const DOUBLE: Format = Format {
    exponent_bits: 11,
    fraction_bits: 52,
};

impl Format {
    /// What is added to an exponent before it is stored.
    const fn bias(&self) -> i32 {
        (1 << (self.exponent_bits - 1)) - 1
    }

    /// How many more bits of fraction this has than a half.
    const fn extra_bits(&self) -> u32 {
        self.fraction_bits - FRACTION_BITS
    }
}

/// Rounds a float to a half. An unknown rounding mode counts as `CL_HALF_RTE`.
///
/// A NaN becomes quiet, and keeps its sign and the top of its payload.
pub const fn cl_half_from_float(f: cl_float, rounding_mode: cl_half_rounding_mode) -> cl_half {
    narrow(f.to_bits() as u64, FLOAT, rounding_mode)
}

/// Rounds a double to a half, in one step. Modes and NaNs are treated as by [`cl_half_from_float`].
pub const fn cl_half_from_double(d: cl_double, rounding_mode: cl_half_rounding_mode) -> cl_half {
    narrow(d.to_bits(), DOUBLE, rounding_mode)
}

/// Widens a half, which is exact. A NaN becomes quiet.
pub const fn cl_half_to_float(h: cl_half) -> cl_float {
    let sign = ((h & SIGN) as u32) << (u32::BITS - cl_half::BITS);
    let magnitude = widen_magnitude(h & !SIGN);
    f32::from_bits(sign | magnitude)
}

/// The bits of the float that equals a half without its sign.
const fn widen_magnitude(magnitude: cl_half) -> u32 {
    const SMALLEST_SUBNORMAL: f32 = 1.0 / (1 << -SMALLEST_SUBNORMAL_EXPONENT) as f32;
    const EXTRA_BIAS: u32 = (FLOAT.bias() - BIAS) as u32;

    if magnitude > INFINITY {
        let quiet_nan = (magnitude | QUIET) as u32;
        return f32::INFINITY.to_bits() | (quiet_nan << FLOAT.extra_bits());
    }
    if magnitude == INFINITY {
        return f32::INFINITY.to_bits();
    }
    if magnitude < SMALLEST_NORMAL {
        return (magnitude as f32 * SMALLEST_SUBNORMAL).to_bits();
    }
    let exponent_and_fraction = (magnitude as u32) << FLOAT.extra_bits();
    exponent_and_fraction + (EXTRA_BIAS << FLOAT.fraction_bits)
}

/// Rounds a float or a double, which is given as its `bits`, to a half.
const fn narrow(bits: u64, format: Format, mode: cl_half_rounding_mode) -> cl_half {
    let fraction = bits & mask(format.fraction_bits);
    let exponent_field = (bits >> format.fraction_bits) & mask(format.exponent_bits);
    let is_negative = (bits >> (format.fraction_bits + format.exponent_bits)) != 0;
    let sign = if is_negative { SIGN } else { 0 };

    if exponent_field == mask(format.exponent_bits) {
        if fraction == 0 {
            return sign | INFINITY;
        }
        let payload = (fraction >> format.extra_bits()) as cl_half;
        return sign | INFINITY | QUIET | payload;
    }

    let truncated = truncate(exponent_field, fraction, format);
    let rounds_away_from_zero = match mode {
        CL_HALF_RTZ => false,
        CL_HALF_RTP => !is_negative && !matches!(truncated.rest, Rest::Zero),
        CL_HALF_RTN => is_negative && !matches!(truncated.rest, Rest::Zero),
        _ => match truncated.rest {
            Rest::Zero | Rest::BelowMidpoint => false,
            // A tie goes to the even neighbour.
            Rest::Midpoint => truncated.magnitude % 2 == 1,
            Rest::AboveMidpoint => true,
        },
    };
    if rounds_away_from_zero {
        // A carry out of the fraction raises the exponent, and after the largest finite half comes infinity.
        sign | (truncated.magnitude + 1)
    } else {
        sign | truncated.magnitude
    }
}

/// A magnitude that was rounded toward zero.
struct Truncated {
    magnitude: cl_half,
    rest: Rest,
}

/// What was cut off, compared with the step to the next half.
enum Rest {
    Zero,
    BelowMidpoint,
    Midpoint,
    AboveMidpoint,
}

/// Rounds the magnitude of a finite float or double toward zero.
const fn truncate(exponent_field: u64, fraction: u64, format: Format) -> Truncated {
    // A subnormal float or double is so far below the smallest half that only whether it is zero matters.
    if exponent_field == 0 {
        let rest = if fraction == 0 {
            Rest::Zero
        } else {
            Rest::BelowMidpoint
        };
        return Truncated { magnitude: 0, rest };
    }

    let exponent = exponent_field as i32 - format.bias();
    if exponent > MAX_EXPONENT {
        return Truncated {
            magnitude: LARGEST_FINITE,
            rest: Rest::AboveMidpoint,
        };
    }
    // Such a number is closer to zero than to the smallest subnormal half.
    if exponent < SMALLEST_SUBNORMAL_EXPONENT - 1 {
        return Truncated {
            magnitude: 0,
            rest: Rest::BelowMidpoint,
        };
    }

    if exponent < MIN_EXPONENT {
        // A subnormal half stores its leading one, and has a bit less for each step below the minimum.
        let significand = (1 << format.fraction_bits) | fraction;
        let steps_below = (MIN_EXPONENT - exponent) as u32;
        return cut_off(significand, format.extra_bits() + steps_below);
    }
    let half_exponent_field = (exponent + BIAS) as u64;
    let exponent_and_fraction = (half_exponent_field << format.fraction_bits) | fraction;
    cut_off(exponent_and_fraction, format.extra_bits())
}

/// Drops the lowest `count` of `bits`.
const fn cut_off(bits: u64, count: u32) -> Truncated {
    let dropped = bits & mask(count);
    let midpoint = 1 << (count - 1);
    let rest = if dropped == 0 {
        Rest::Zero
    } else if dropped < midpoint {
        Rest::BelowMidpoint
    } else if dropped == midpoint {
        Rest::Midpoint
    } else {
        Rest::AboveMidpoint
    };
    Truncated {
        magnitude: (bits >> count) as cl_half,
        rest,
    }
}

/// A number whose lowest `count` bits are set.
const fn mask(count: u32) -> u64 {
    (1 << count) - 1
}
