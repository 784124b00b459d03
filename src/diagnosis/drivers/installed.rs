//! Finds libraries that are installed, and that no `.icd` file names.
//!
//! None of them is loaded: a driver may have been unregistered because it crashes.

use super::locate::{Location, locate};
use super::presence::{Presence, presence};
use crate::diagnosis::icd_loader::IcdLoader;
use crate::diagnosis::report::Report;
use std::path::{Path, PathBuf};

struct Driver {
    library: &'static str,
    /// The usual name of the file that registers it.
    icd_file: &'static str,
}

const DRIVERS: &[Driver] = &[
    Driver {
        library: "libnvidia-opencl.so.1",
        icd_file: "nvidia.icd",
    },
    Driver {
        library: "libamdocl64.so",
        icd_file: "amdocl64.icd",
    },
    Driver {
        library: "libigdrcl.so",
        icd_file: "intel.icd",
    },
    Driver {
        library: "libigdrcl_legacy1.so",
        icd_file: "intel_legacy1.icd",
    },
    Driver {
        library: "libMaliOpenCL.so.1",
        icd_file: "mali.icd",
    },
    Driver {
        library: "libOpenCL_adreno.so.1",
        icd_file: "adreno.icd",
    },
    Driver {
        library: "libRusticlOpenCL.so.1",
        icd_file: "rusticl.icd",
    },
    Driver {
        library: "libpocl.so.2",
        icd_file: "pocl.icd",
    },
];

/// Where packages, and builds from source, put them. The first stands for the dynamic linker's own folders.
const FOLDERS: &[&str] = &[
    "",
    "/opt/rocm/lib",
    "/opt/rocm/lib/opencl",
    "/opt/rocm/opencl/lib",
    "/usr/lib/x86_64-linux-gnu/intel-opencl",
    "/usr/lib64/intel-opencl",
    "/usr/lib/intel-opencl",
    "/usr/local/lib/intel-opencl",
    "/usr/local/lib64/intel-opencl",
];

impl Driver {
    fn places(&self) -> impl Iterator<Item = PathBuf> {
        FOLDERS
            .iter()
            .map(|folder| Path::new(folder).join(self.library))
    }

    /// An `.icd` file may give a folder, or another version.
    fn is_meant_by(&self, name: &Path) -> bool {
        let is_version = |c: char| c == '.' || c.is_ascii_digit();
        let unversioned = self.library.trim_end_matches(is_version);
        name.to_string_lossy().contains(unversioned)
    }
}

/// `named` are the libraries that some file or variable names. `folder` is where the loader would read a new file.
pub fn describe_unregistered(
    report: &mut Report,
    named: &[PathBuf],
    loader: Option<&IcdLoader>,
    folder: Option<&Path>,
) {
    for driver in DRIVERS {
        if named.iter().any(|name| driver.is_meant_by(name)) {
            continue;
        }
        // One that is loaded is in use, whatever names it.
        let Some(library) = driver
            .places()
            .find(|place| presence(place) == Presence::OnDisk)
        else {
            continue;
        };
        report.line(0, "Installed, but not registered:");
        report.add(library.display());
        if let (Some(loader), Some(folder)) = (loader, folder) {
            describe_remedy(report, library, &folder.join(driver.icd_file), loader);
        }
    }
}

fn describe_remedy(report: &mut Report, library: PathBuf, icd_file: &Path, loader: &IcdLoader) {
    // The user would overwrite another driver's file.
    if icd_file.exists() {
        return;
    }
    let line = match locate(&library, loader.file) {
        Location::OnlyForProgram(file) => file,
        Location::Known(_) | Location::OneOf(_) => library,
    };
    report.line(
        1,
        format!("To use it, write the line {} into", line.display()),
    );
    report.add(icd_file.display());
}

/// What an update may have left in place of a missing library: its name with a shorter version, or a known driver.
pub fn successor(missing: &Path, loader: &Path) -> Option<PathBuf> {
    let mut names = with_shorter_versions(missing);
    for driver in DRIVERS {
        if driver.is_meant_by(missing) {
            names.extend(driver.places());
        }
    }
    names.into_iter().find(|name| is_installed(name, loader))
}

/// `libx.so.2` and `libx.so` for `libx.so.2.8`.
fn with_shorter_versions(library: &Path) -> Vec<PathBuf> {
    let mut names = Vec::new();
    let mut name = library.to_owned();
    while ends_in_number(&name) {
        name.set_extension("");
        names.push(name.clone());
    }
    names
}

fn ends_in_number(name: &Path) -> bool {
    let last_part = name.extension().unwrap_or_default();
    last_part.to_string_lossy().parse::<u32>().is_ok()
}

/// Whether the loader would find a library of this name.
fn is_installed(name: &Path, loader: &Path) -> bool {
    match locate(name, loader) {
        Location::Known(library) => presence(&library) != Presence::Unusable,
        Location::OneOf(_) => true,
        Location::OnlyForProgram(_) => false,
    }
}
