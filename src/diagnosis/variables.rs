//! The environment variables that steer a loader or the dynamic linker, or hide a driver's devices.

use super::{icd_loader::IcdLoader, report::Report};
use crate::calls::loader::{search::PATH_VARIABLE, system::is_privileged};
use std::{env, ffi::OsString};

// A variable counts if its name starts with one of these.
const OF_LOADERS: &[&str] = &["OCL_ICD_", "OPENCL_VENDOR_PATH", "OPENCL_LAYER"];
const OF_LINKERS: &[&str] = &[PATH_VARIABLE, "LD_LIBRARY_PATH", "LD_PRELOAD", "DYLD_"];
const OF_GPUS: &[&str] = &["CUDA_VISIBLE_", "ROCR_VISIBLE_", "GPU_DEVICE_ORDINAL"];
const OF_OTHER_DRIVERS: &[&str] = &["POCL_DEVICES", "POCL_CACHE_DIR", "RUSTICL_ENABLE"];

pub type Variables = Vec<(String, OsString)>;

pub fn read() -> Variables {
    // `vars_os` panics where there is no environment.
    if cfg!(target_os = "unknown") {
        return Variables::new();
    }
    let starts = [OF_LOADERS, OF_LINKERS, OF_GPUS, OF_OTHER_DRIVERS].concat();
    let all = env::vars_os().map(|(name, value)| (name.display().to_string(), value));
    all.filter(|(name, _)| has_start(name, &starts)).collect()
}

/// A privileged program must not read or open the files that its caller chooses.
pub fn are_trusted(variables: &Variables) -> bool {
    variables.is_empty() || !is_privileged()
}

pub fn describe(report: &mut Report, variables: &Variables, loader: &IcdLoader) {
    report.line(0, "Variables:");
    if variables.is_empty() {
        report.add("none that matters is set");
    } else if !are_trusted(variables) {
        report.add("the program is privileged, so this report does not follow them");
    }
    for (name, value) in variables {
        report.line(1, format!("{name}={}", value.display()));
        if has_start(name, OF_LOADERS) && loader.ignores(name) {
            report.line(2, format!("This loader ignores {name}."));
        } else if cfg!(windows) && name == "OCL_ICD_VENDORS" {
            report.line(2, "Every loader for Windows ignores it.");
        } else if cfg!(windows) && has_start(name, &["OCL_ICD_FILENAMES", "OPENCL_LAYERS"]) {
            report.line(2, "The loader ignores it in an elevated process.");
        }
    }
}

fn has_start(name: &str, starts: &[&str]) -> bool {
    starts.iter().any(|start| name.starts_with(start))
}
