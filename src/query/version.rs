//! Reads the version numbers in drivers' texts.

use super::source::{Handle, Source};
use super::{InfoError, InfoErrorKind, info};
use crate::{CL_MAKE_VERSION, CL_VERSION_MINOR_MASK, DeviceInfo, PlatformInfo, cl_version};

/// The version of OpenCL that a device or a platform supports, with a patch number of 0.
///
/// It comes from `CL_DEVICE_VERSION` or `CL_PLATFORM_VERSION`. The numeric queries are missing
/// before OpenCL 3.0, and ROCm answers `CL_DEVICE_NUMERIC_VERSION` with its build number.
///
/// # Errors
/// Fails if the driver refuses, or if its text does not start with `OpenCL <major>.<minor>`.
///
/// # Safety
/// `source` must be a valid handle.
pub unsafe fn opencl_version(source: impl Source) -> Result<cl_version, InfoError> {
    let handle = source.handle();
    // SAFETY: the handle is valid, which the caller ensures.
    let text = unsafe { handle.get(info::CL_DEVICE_VERSION, info::CL_PLATFORM_VERSION) }?;
    let query = match handle {
        Handle::Device(_) => DeviceInfo::Version.name(),
        Handle::Platform(_) => PlatformInfo::Version.name(),
    };
    parse(b"OpenCL ", text.as_bytes()).ok_or(InfoError::new(query, None, InfoErrorKind::NoVersion))
}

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
