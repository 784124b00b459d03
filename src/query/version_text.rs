//! Reads the version in a text such as `OpenCL 3.0 PoCL`.

use crate::c_api::constants::{CL_VERSION_MAJOR_MASK, CL_VERSION_MINOR_MASK};
use crate::c_api::types::{cl_uint, cl_version};
use crate::c_api::version::CL_MAKE_VERSION;

/// The version in a text that starts with `<prefix><major>.<minor>`.
pub fn parse(prefix: &[u8], text: &[u8]) -> Option<cl_version> {
    let rest = text.strip_prefix(prefix)?;
    let (major, rest) = split_number(rest)?;
    let rest = rest.strip_prefix(b".")?;
    let (minor, _) = split_number(rest)?;
    // `CL_MAKE_VERSION` would cut such a number to the width of its field.
    if major > CL_VERSION_MAJOR_MASK || minor > CL_VERSION_MINOR_MASK {
        return None;
    }
    Some(CL_MAKE_VERSION(major, minor, 0))
}

/// The decimal number that `text` starts with, and the text after it.
fn split_number(text: &[u8]) -> Option<(cl_uint, &[u8])> {
    let length = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let (digits, rest) = text.split_at(length);
    let digits = str::from_utf8(digits).ok()?;
    let number = digits.parse().ok()?;
    Some((number, rest))
}
