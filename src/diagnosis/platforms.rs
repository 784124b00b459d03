//! Describes the platforms and devices that a program sees.

use super::report::{Report, count};
use crate::c_api::constants::{CL_DEVICE_TYPE_ALL, CL_DEVICE_TYPE_CUSTOM};
use crate::c_api::types::{cl_device_id, cl_platform_id};
use crate::query::error::InfoError;
use crate::query::info;
use crate::query::lists::device_ids;

/// # Safety
/// The platforms must be valid.
pub unsafe fn describe(report: &mut Report, listing: &Result<Vec<cl_platform_id>, InfoError>) {
    report.line(0, "Platforms:");
    match listing {
        Ok(platforms) => {
            report.add(platforms.len());
            for &platform in platforms {
                // SAFETY: the platform is valid, which the caller ensures.
                unsafe { describe_platform(report, platform) };
            }
        }
        Err(error) => report.add(error),
    }
}

/// # Safety
/// `platform` must be valid.
unsafe fn describe_platform(report: &mut Report, platform: cl_platform_id) {
    // SAFETY: the platform is valid, which the caller ensures.
    let name = text_or_error(unsafe { info::CL_PLATFORM_NAME.get(platform) });
    // SAFETY: the platform is valid, which the caller ensures.
    let version = text_or_error(unsafe { info::CL_PLATFORM_VERSION.get(platform) });
    report.line(1, format!("{name} ({version}):"));

    // SAFETY: the platform is valid, which the caller ensures.
    let devices = match unsafe { device_ids(platform, CL_DEVICE_TYPE_ALL) } {
        Ok(devices) => devices,
        Err(error) => {
            report.add(error);
            return;
        }
    };
    // Until 2024, "all" left out custom devices. Before OpenCL 1.2, asking for them is an error.
    // SAFETY: the platform is valid, which the caller ensures.
    let mut custom = unsafe { device_ids(platform, CL_DEVICE_TYPE_CUSTOM) }.unwrap_or_default();
    custom.retain(|device| !devices.contains(device));

    report.add(count(devices.len() + custom.len(), "device"));
    for device in devices {
        // SAFETY: the driver listed the device.
        unsafe { describe_device(report, device) };
    }
    for device in custom {
        // SAFETY: the driver listed the device.
        unsafe { describe_device(report, device) };
        report.add("(listed only for CL_DEVICE_TYPE_CUSTOM)");
    }
}

/// # Safety
/// `device` must be valid.
unsafe fn describe_device(report: &mut Report, device: cl_device_id) {
    // SAFETY: the device is valid, which the caller ensures.
    let name = unsafe { info::CL_DEVICE_NAME.get(device) };
    report.line(2, text_or_error(name));
}

fn text_or_error(reply: Result<String, InfoError>) -> String {
    reply.unwrap_or_else(|error| format!("<{error}>"))
}
