//! Tells a program's end user why it has no device, or not the one that they expect.

#[cfg(all(elf, not(target_os = "android")))]
mod drivers;
mod icd_loader;
mod platforms;
mod report;
mod variables;

use crate::calls::loader;
use crate::query::lists::platform_ids;
use icd_loader::IcdLoader;
use report::Report;
use std::{env, fmt, path::Path};

/// What [`diagnose`] found. `Display` gives several lines for people to read, whose wording may change.
#[derive(Clone, Debug)]
pub struct Diagnosis {
    text: String,
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// Describes this machine's OpenCL installation, and what is wrong with it. Print it when the program
/// finds no device. [Troubleshooting](crate::manual::troubleshooting) explains the text.
///
/// It lists the platforms and devices on the caller's thread, and takes as long as that does. Then it asks the
/// drivers that the loader tried for their platforms. One that the loader has closed is opened, and closed again,
/// so its messages can appear twice. Only on Linux does the text explain drivers and device files. With glibc it also
/// finds, without loading them, the unregistered drivers of NVIDIA, AMD, Intel, Mali, Adreno, rusticl and PoCL.
#[must_use]
pub fn diagnose() -> Diagnosis {
    // Read first, since some loaders cut a list at its first `:` in the environment itself.
    let variables = variables::read();
    let (loaded, listing) = (loader::load(), platform_ids());
    let icd_loader = IcdLoader::in_use().unwrap_or_default();

    let mut report = Report::default();
    variables::describe(&mut report, &variables, &icd_loader);
    report.line(0, "OpenCL library:");
    match (&loaded, loader::path()) {
        (Err(error), _) => report.add(error),
        (Ok(()), Some(path)) => report.add(path.display()),
        (Ok(()), None) => report.add("none, since the program installed a table of its own"),
    }
    if cfg!(windows) && loaded.is_err() {
        describe_dll_on_path(&mut report);
    }
    // SAFETY: the library listed these platforms.
    unsafe { platforms::describe(&mut report, &listing) };
    #[cfg(all(elf, not(target_os = "android")))]
    if variables::are_trusted(&variables) {
        let listed = listing.unwrap_or_default();
        drivers::describe(&mut report, &icd_loader, &variables, &listed);
    }
    if let Some(setting) = icd_loader.trace_setting() {
        let advice = format!("To see each driver that the loader tries, run again with {setting}");
        report.line(0, advice);
    }
    Diagnosis { text: report.0 }
}

fn describe_dll_on_path(report: &mut Report) {
    let path = env::var_os("PATH").unwrap_or_default();
    let mut files = env::split_paths(&path).map(|folder| folder.join("OpenCL.dll"));
    let is_searched = |file: &Path| file.to_string_lossy().to_lowercase().contains("system32");
    if let Some(file) = files.find(|file| file.is_file() && !is_searched(file)) {
        report.line(1, "PATH is not searched. To use the library there, set");
        report.add(format!("OPENCL_DYLIB_PATH={}", file.display()));
    }
}
