//! Describes the platforms and devices that a program sees.

use super::report::{Report, count};
use crate::c_api::constants::{CL_DEVICE_TYPE_ALL, CL_DEVICE_TYPE_CUSTOM};
use crate::c_api::types::cl_platform_id;
use crate::query::{error::InfoError, info, lists::device_ids};

/// # Safety
/// The platforms must be valid.
pub unsafe fn describe(report: &mut Report, listing: &Result<Vec<cl_platform_id>, InfoError>) {
    let shown = |text: Result<String, InfoError>| text.unwrap_or_else(|error| format!("<{error}>"));
    report.line(0, "Platforms:");
    match listing {
        Ok(platforms) => report.add(platforms.len()),
        Err(error) => report.add(error),
    }
    for &platform in listing.iter().flatten() {
        // SAFETY: the platform is valid, which the caller ensures, and its driver lists the devices.
        unsafe {
            let name = shown(info::CL_PLATFORM_NAME.get(platform));
            let version = shown(info::CL_PLATFORM_VERSION.get(platform));
            report.line(1, format!("{name} ({version}):"));
            let all = device_ids(platform, CL_DEVICE_TYPE_ALL);
            // Until 2024, "all" left out custom devices. Before OpenCL 1.2, asking for them is an error.
            let mut custom = device_ids(platform, CL_DEVICE_TYPE_CUSTOM).unwrap_or_default();
            custom.retain(|device| all.as_ref().is_ok_and(|all| !all.contains(device)));
            match &all {
                Ok(all) => report.add(count(all.len() + custom.len(), "device")),
                Err(error) => report.add(error),
            }
            for &device in all.iter().flatten().chain(&custom) {
                report.line(2, shown(info::CL_DEVICE_NAME.get(device)));
                if custom.contains(&device) {
                    report.add("(listed only for CL_DEVICE_TYPE_CUSTOM)");
                }
            }
        }
    }
}
