//! Finds libraries that are installed, and that no `.icd` file names.

use super::linker::{Presence, as_found_by, presence};
use crate::diagnosis::report::Report;
use std::{iter, path::Path, path::PathBuf};

/// Each driver's library, and the usual name of its file.
const DRIVERS: &[(&str, &str)] = &[
    ("libnvidia-opencl.so.1", "nvidia.icd"),
    ("libamdocl64.so", "amdocl64.icd"),
    ("libigdrcl.so", "intel.icd"),
    ("libigdrcl_legacy1.so", "intel_legacy1.icd"),
    ("libMaliOpenCL.so.1", "mali.icd"),
    ("libOpenCL_adreno.so.1", "adreno.icd"),
    ("libRusticlOpenCL.so.1", "rusticl.icd"),
    ("libpocl.so.2", "pocl.icd"),
];

/// Where packages put them. The first stands for the dynamic linker's own folders.
const FOLDERS: &[&str] = &[
    "",
    "/opt/rocm/lib",
    "/opt/rocm/lib/opencl",
    "/opt/rocm/opencl/lib",
    "/usr/lib/x86_64-linux-gnu/intel-opencl",
    "/usr/lib64/intel-opencl",
    "/usr/lib/intel-opencl",
];

/// `vendors` is the folder in which the loader would read a new file.
pub fn describe_unregistered(report: &mut Report, registered: &[PathBuf], vendors: Option<&Path>) {
    for (name, icd_file) in DRIVERS {
        // One that is loaded is in use, whatever names it.
        if !registered.iter().any(|other| is_version_of(name, other))
            && let Some(library) = places(name).find(|file| presence(file) == Presence::OnDisk)
        {
            let library = library.display();
            report.line(0, format!("Installed, but not registered: {library}"));
            let icd_file = vendors.map(|folder| folder.join(icd_file));
            if let Some(file) = icd_file.filter(|file| !file.exists()) {
                report.line(1, format!("To use it, write the line {library} into"));
                report.add(file.display());
            }
        }
    }
}

/// What an update may have left in place of a missing library: its name with a shorter version, or a known driver.
pub fn successor(missing: &Path, loader: &Path) -> Option<PathBuf> {
    let shorter = iter::successors(Some(missing.to_owned()), |name| {
        name.extension()?.to_str()?.parse::<u32>().ok()?;
        Some(name.with_extension(""))
    });
    let known = DRIVERS.iter().filter(|row| is_version_of(row.0, missing));
    let exists = |file: PathBuf| presence(&file) != Presence::Missing;
    let mut names = shorter.chain(known.flat_map(|row| places(row.0)));
    names.find(|name| as_found_by(loader, name).is_some_and(exists))
}

fn places(name: &str) -> impl Iterator<Item = PathBuf> {
    FOLDERS.iter().map(move |at| Path::new(at).join(name))
}

fn is_version_of(name: &str, library: &Path) -> bool {
    let stem = name.trim_end_matches(|c: char| c == '.' || c.is_ascii_digit());
    library.to_string_lossy().contains(stem)
}
