//! Tells a program's end user why it has no device, or not the one that they expect.
//!
//! Every function here is `#[inline]`, so that only a program that calls `diagnose` waits for its code.

#[cfg(all(unix, not(any(target_vendor = "apple", target_os = "android"))))]
mod drivers;
mod platforms;
mod report;

use crate::calls::loader::{self, search::PATH_VARIABLE, system};
use report::Report;
use std::fmt;

/// What steers a loader or the dynamic linker, or hides a driver's devices.
const VARIABLES: &[&str] = &[
    PATH_VARIABLE,
    "OCL_ICD_VENDORS",
    "OCL_ICD_FILENAMES",
    "OCL_ICD_ASSUME_ICD_EXTENSION",
    "OCL_ICD_DEFAULT_PLATFORM",
    "OCL_ICD_PLATFORM_SORT",
    "OCL_ICD_ENABLE_TRACE",
    "OPENCL_VENDOR_PATH",
    "OPENCL_LAYERS",
    "OPENCL_LAYER_PATH",
    "LD_LIBRARY_PATH",
    "LD_PRELOAD",
    "DYLD_LIBRARY_PATH",
    "DYLD_INSERT_LIBRARIES",
    "CUDA_VISIBLE_DEVICES",
    "ROCR_VISIBLE_DEVICES",
    "GPU_DEVICE_ORDINAL",
    "POCL_DEVICES",
    "RUSTICL_ENABLE",
];

/// What [`diagnose`] found. `Display` gives several lines for people to read, whose wording may change.
#[derive(Clone, Debug)]
pub struct Diagnosis {
    text: String,
}

impl fmt::Display for Diagnosis {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// Describes this machine's OpenCL installation, and what is wrong with it. Print it when the program
/// finds no device. [Troubleshooting](crate::manual::troubleshooting) explains the text.
///
/// This loads the library and starts its drivers, as listing the devices does, and changes no file. It
/// works on a thread of its own, and gives up on a step that takes more than eight seconds.
#[inline]
#[must_use]
pub fn diagnose() -> Diagnosis {
    let text = Report::written_by(|report| {
        describe_variables(report);
        report.line(0, "OpenCL library:");
        match (loader::load(), loader::path()) {
            (Err(error), _) => report.add(error),
            (Ok(()), Some(path)) => report.add(path.display()),
            (Ok(()), None) => report.add("none, since the program installed a table of its own"),
        }
        #[cfg(all(unix, not(any(target_vendor = "apple", target_os = "android"))))]
        let offers = drivers::describe(report);
        #[cfg(not(all(unix, not(any(target_vendor = "apple", target_os = "android")))))]
        let offers = Vec::new();
        platforms::describe(report, &offers);
    });
    Diagnosis { text }
}

#[inline]
fn describe_variables(report: &Report) {
    report.line(0, "Variables:");
    let mut are_any_set = false;
    for name in VARIABLES {
        if let Some(value) = std::env::var_os(name) {
            report.line(1, format_args!("{name}={}", value.display()));
            are_any_set = true;
        }
    }
    if !are_any_set {
        report.add("none that matters is set");
    } else if system::is_privileged() {
        report.line(
            1,
            "The program is privileged, so this report does not follow them.",
        );
    }
}
