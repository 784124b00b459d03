//! The version of OpenCL that a device or a platform supports.

use super::error::{InfoError, InfoErrorKind};
use super::info;
use super::source::{Handle, Source};
use super::version_text::parse;
use crate::c_api::types::cl_version;
use crate::enums::queries::{DeviceInfo, PlatformInfo};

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
