//! The environment variables that steer a loader or the dynamic linker, or hide a driver's devices.

use super::icd_loader::IcdLoader;
use super::report::Report;
use crate::calls::loader::search::PATH_VARIABLE;
use crate::calls::loader::system::is_privileged;
use std::collections::BTreeMap;
use std::env;
use std::ffi::OsString;

// A variable counts if its name starts with one of these.
const OF_LOADERS: &[&str] = &["OCL_ICD_", "OPENCL_VENDOR_PATH", "OPENCL_LAYER"];
const OF_LINKERS: &[&str] = &[PATH_VARIABLE, "LD_LIBRARY_PATH", "LD_PRELOAD", "DYLD_"];
const OF_GPUS: &[&str] = &["CUDA_VISIBLE_", "ROCR_VISIBLE_", "GPU_DEVICE_ORDINAL"];
const OF_OTHER_DRIVERS: &[&str] = &["POCL_DEVICES", "POCL_CACHE_DIR", "RUSTICL_ENABLE"];

pub type Variables = BTreeMap<String, OsString>;

pub fn read() -> Variables {
    let mut variables = Variables::new();
    // `vars_os` panics where there is no environment.
    if cfg!(target_os = "unknown") {
        return variables;
    }
    let prefixes = [OF_LOADERS, OF_LINKERS, OF_GPUS, OF_OTHER_DRIVERS].concat();
    for (name, value) in env::vars_os() {
        let name = name.to_string_lossy().into_owned();
        if starts_with_any(&name, &prefixes) {
            // Where a name is set twice, the loader gets the first value.
            variables.entry(name).or_insert(value);
        }
    }
    variables
}

/// A privileged program must not read or open the files that its caller chooses.
pub fn are_trusted(variables: &Variables) -> bool {
    variables.is_empty() || !is_privileged()
}

pub fn describe(report: &mut Report, variables: &Variables, loader: Option<&IcdLoader>) {
    report.line(0, "Variables:");
    if variables.is_empty() {
        report.add("none of the usual ones is set");
    } else if !are_trusted(variables) {
        report.add("the program is privileged, so this report does not follow them");
    }
    for (name, value) in variables {
        report.line(1, format!("{name}={}", value.display()));
        if let Some(note) = note_on(name, loader) {
            report.line(2, note);
        }
    }
}

/// Why setting this variable may have had no effect.
fn note_on(name: &str, loader: Option<&IcdLoader>) -> Option<String> {
    let loader = loader?;
    if starts_with_any(name, OF_LOADERS) && loader.ignores(name) {
        return Some(format!("This loader ignores {name}."));
    }
    if cfg!(windows) && starts_with_any(name, &["OCL_ICD_FILENAMES", "OPENCL_LAYERS"]) {
        return Some("The loader ignores it in an elevated process.".to_owned());
    }
    None
}

fn starts_with_any(name: &str, prefixes: &[&str]) -> bool {
    prefixes.iter().any(|prefix| name.starts_with(prefix))
}
