//! Lists the folders that hold OpenCL headers.

use super::cargo;
use super::error::Error;
use std::path::{Path, PathBuf};

const SDK_ROOTS: &[&str] = &[
    "OPENCL_ROOT",
    "OCL_ROOT",
    "INTELOCLSDKROOT",
    "AMDAPPSDKROOT",
    "ROCM_PATH",
    "CUDA_PATH",
];

pub fn holds_headers(include: &Path) -> bool {
    include.join("CL/cl.h").is_file()
}

/// The preferred folder comes first.
pub fn candidates(system_folders: &[PathBuf]) -> Result<Vec<PathBuf>, Error> {
    let mut found = Vec::new();
    let mut consider = |folder: &Path| {
        let include = cargo::absolute(folder);
        if holds_headers(&include) && !found.contains(&include) {
            found.push(include);
        }
    };
    // Watching the parent notices a `CL/` that is downloaded later.
    let downloaded = Path::new("opencl-headers");
    cargo::watch(downloaded)?;
    consider(downloaded);

    #[cfg(any(feature = "bindgen", feature = "link"))]
    if let Ok(package) = pkg_config::Config::new()
        .cargo_metadata(false)
        .probe("OpenCL-Headers")
    {
        for folder in &package.include_paths {
            consider(folder);
        }
    }
    for name in SDK_ROOTS {
        if let Some(root) = cargo::setting(name)? {
            consider(&Path::new(&root.value).join("include"));
        }
    }
    for folder in system_folders {
        consider(folder);
    }
    Ok(found)
}
