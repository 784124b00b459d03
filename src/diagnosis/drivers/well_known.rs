//! Finds drivers that are installed, and that no `.icd` file names.

use super::super::report::Report;
use crate::calls::loader::system::open_with;
use core::ffi::c_int;
use libloading::os::unix::RTLD_LAZY;
use std::path::{Path, PathBuf};

struct Driver {
    icd_file: &'static str,
    library: &'static str,
    /// Where its packages put the library, if the dynamic linker does not look there.
    folders: &'static [&'static str],
}

const DRIVERS: &[Driver] = &[
    Driver {
        icd_file: "nvidia.icd",
        library: "libnvidia-opencl.so.1",
        folders: &[],
    },
    Driver {
        icd_file: "amdocl64.icd",
        library: "libamdocl64.so",
        folders: &["/opt/rocm/lib", "/opt/rocm/opencl/lib"],
    },
    Driver {
        icd_file: "intel.icd",
        library: "libigdrcl.so",
        folders: &[
            "/usr/lib/x86_64-linux-gnu/intel-opencl",
            "/usr/lib64/intel-opencl",
            "/usr/lib/intel-opencl",
        ],
    },
    Driver {
        icd_file: "rusticl.icd",
        library: "libRusticlOpenCL.so.1",
        folders: &[],
    },
    Driver {
        icd_file: "pocl.icd",
        library: "libpocl.so.2",
        folders: &[],
    },
];

#[inline]
pub fn describe_unregistered(report: &Report, registered: &[PathBuf], vendors: &Path) {
    for driver in DRIVERS {
        // An `.icd` file may give a folder, or another version.
        let stem = driver
            .library
            .trim_end_matches(|c: char| c == '.' || c.is_ascii_digit());
        if (registered.iter()).any(|library| library.to_string_lossy().contains(stem)) {
            continue;
        }
        let mut candidates = ([""].iter().chain(driver.folders))
            .map(|folder| Path::new(folder).join(driver.library));
        if let Some(library) = candidates.find(|library| is_installed(library)) {
            let icd_file = vendors.join(driver.icd_file);
            let (library, icd_file) = (library.display(), icd_file.display());
            report.line(0, format_args!("Installed, but not registered: {library}"));
            report.line(
                1,
                format_args!("To use it, write the line {library} into {icd_file}"),
            );
        }
    }
}

/// Does not load the library: it may be unregistered because it crashes. Always false without glibc.
#[inline]
fn is_installed(library: &Path) -> bool {
    const RTLD_NOLOAD: c_int = if cfg!(any(target_arch = "mips", target_arch = "mips64")) {
        8
    } else {
        4
    };
    // With this flag glibc searches as usual, and gives an error's text only if it finds no file.
    cfg!(all(target_os = "linux", target_env = "gnu"))
        && matches!(
            // SAFETY: with `RTLD_NOLOAD`, only a library that is loaded already is opened.
            unsafe { open_with(Some(library), RTLD_LAZY | RTLD_NOLOAD) },
            Ok(_) | Err(libloading::Error::DlOpenUnknown)
        )
}
