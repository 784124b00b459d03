//! Reads the version numbers in drivers' texts.

use crate::c_api::constants::CL_VERSION_MINOR_MASK;
use crate::c_api::types::cl_version;
use crate::c_api::version::CL_MAKE_VERSION;

/// The version in a text that starts with `<prefix><major>.<minor>`.
#[inline]
pub fn parse(prefix: &[u8], text: &[u8]) -> Option<cl_version> {
    let (major, rest) = leading_number(text.strip_prefix(prefix)?)?;
    let (minor, _) = leading_number(rest.strip_prefix(b".")?)?;
    // Both fields of a `cl_version` are equally wide.
    (major.max(minor) <= CL_VERSION_MINOR_MASK).then(|| CL_MAKE_VERSION(major, minor, 0))
}

#[inline]
fn leading_number(text: &[u8]) -> Option<(u32, &[u8])> {
    let digits = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let (number, rest) = text.split_at(digits);
    Some((str::from_utf8(number).ok()?.parse().ok()?, rest))
}
