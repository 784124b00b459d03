//! Tells a program's end user why it has no device, or not the one that they expect.

#[cfg(all(elf, not(target_os = "android")))]
mod drivers;
mod files;
mod icd_loader;
mod platforms;
mod report;
mod variables;

use crate::calls::loader::{self, error::LoadError};
use crate::query::lists::platform_ids;
use icd_loader::IcdLoader;
use report::Report;
use std::{env, fmt};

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
/// so its messages can appear twice. Only on Linux and the BSDs does the text explain drivers and device files, and
/// not for an installed table. With glibc it also finds the unregistered drivers of NVIDIA, AMD, Intel, Mali, Adreno,
/// rusticl and PoCL, without loading them.
#[must_use]
pub fn diagnose() -> Diagnosis {
    // These are read before the listing, since some loaders cut a list at its first `:` in the environment itself.
    let variables = variables::read();
    // Unlike the listing, this searches for the library again after a failure.
    let loaded = loader::load();
    // The loader starts the drivers, in its own order, before anything here asks one.
    let listing = platform_ids();
    let icd_loader = IcdLoader::in_use();

    let mut report = Report::default();
    variables::describe(&mut report, &variables, icd_loader.as_ref());
    describe_library(&mut report, &loaded);
    // SAFETY: the library listed these platforms.
    unsafe { platforms::describe(&mut report, &listing) };
    #[cfg(all(elf, not(target_os = "android")))]
    if variables::are_trusted(&variables) && !is_table_installed() {
        let listed = listing.as_deref().ok();
        drivers::describe(&mut report, icd_loader.as_ref(), &variables, listed);
    }
    if let Some(setting) = icd_loader.and_then(|loader| loader.trace_setting()) {
        report.line(
            0,
            "To see each driver that the loader tries, run again with",
        );
        report.add(setting);
    }
    Diagnosis {
        text: report.into_text(),
    }
}

#[cfg(all(elf, not(target_os = "android")))]
fn is_table_installed() -> bool {
    use loader::destination::Destination;

    matches!(Destination::chosen(), Some(Destination::Table(_)))
}

fn describe_library(report: &mut Report, loaded: &Result<(), LoadError>) {
    report.line(0, "OpenCL library:");
    if let Err(error) = loaded {
        report.add(error);
        if cfg!(windows) {
            describe_dll_on_path(report);
        }
        return;
    }
    match loader::path() {
        Some(path) => report.add(path.display()),
        None => report.add("none, since the program installed a table of its own"),
    }
}

fn describe_dll_on_path(report: &mut Report) {
    let path = env::var_os("PATH").unwrap_or_default();
    for folder in env::split_paths(&path) {
        let file = folder.join("OpenCL.dll");
        // The system's folder was searched, whether or not it is on `PATH`.
        let is_systems = folder.to_string_lossy().to_lowercase().contains("system32");
        if file.is_file() && !is_systems {
            report.line(1, "PATH is not searched. To use the library there, set");
            report.add(format!("OPENCL_DYLIB_PATH={}", file.display()));
            return;
        }
    }
}
