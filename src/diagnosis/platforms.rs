//! Describes the platforms and devices that a program sees.

use super::report::{Report, count};
use crate::c_api::constants::CL_DEVICE_TYPE_ALL;
use crate::c_api::types::cl_platform_id;
use crate::query::lists::{device_ids, platform_ids};
use crate::query::{error::InfoError, info};
use std::path::PathBuf;

/// A platform that a registered driver gives when it is asked directly.
pub struct Offer {
    pub driver: PathBuf,
    pub platform: cl_platform_id,
}

#[inline]
pub fn describe(report: &Report, offers: &[Offer]) {
    report.line(0, "Platforms:");
    let platforms = match platform_ids() {
        Ok(platforms) => platforms,
        Err(error) => return report.add(error),
    };
    report.add(platforms.len());
    for &platform in &platforms {
        // SAFETY: the loader listed the platform.
        unsafe { describe_one(report, platform) };
    }
    for Offer { driver, platform } in offers {
        if !platforms.contains(platform) {
            let driver = driver.display();
            report.line(
                1,
                format_args!("The loader or a layer dropped a platform of {driver}."),
            );
        }
    }
}

/// # Safety
/// `platform` must be valid.
#[inline]
unsafe fn describe_one(report: &Report, platform: cl_platform_id) {
    let shown = |text: Result<String, InfoError>| text.unwrap_or_else(|error| format!("<{error}>"));
    // SAFETY: the platform is valid, which the caller ensures, and its driver listed the devices.
    unsafe {
        let [name, version] =
            [info::CL_PLATFORM_NAME, info::CL_PLATFORM_VERSION].map(|key| shown(key.get(platform)));
        report.line(1, format_args!("{name} ({version}):"));
        let devices = match device_ids(platform, CL_DEVICE_TYPE_ALL) {
            Ok(devices) => devices,
            Err(error) => return report.add(error),
        };
        report.add(count(devices.len(), "device"));
        for device in devices {
            report.line(2, shown(info::CL_DEVICE_NAME.get(device)));
        }
    }
}
