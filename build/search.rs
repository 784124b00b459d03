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

/// The include path of the target's C compiler. It is empty where there is no such compiler.
#[cfg(feature = "bindgen")]
pub fn system_folders() -> Result<Vec<PathBuf>, Error> {
    for name in ["CPATH", "C_INCLUDE_PATH", "INCLUDE"] {
        cargo::emit("rerun-if-env-changed", name)?;
    }
    let mut build = cc::Build::new();
    // With debug information on, `cc` would first compile a file to try out a flag.
    build.cargo_warnings(false).debug(false);
    let Ok(compiler) = build.try_get_compiler() else {
        return Ok(Vec::new());
    };
    let mut folders: Vec<PathBuf> = Vec::new();
    if compiler.is_like_msvc() {
        let from_cc = compiler.get_envs().find(|&(name, _)| name == "INCLUDE");
        let list = from_cc.map_or_else(|| cargo::var("INCLUDE"), |(_, v)| v.display().to_string());
        folders.extend(list.split(';').map(PathBuf::from));
    } else if let Ok(output) = compiler
        .to_command()
        .args(["-E", "-v", "-xc", "-"])
        .output()
    {
        let log = String::from_utf8_lossy(&output.stderr);
        let listed = log.lines().filter_map(|line| line.strip_prefix(' '));
        folders.extend(listed.map(PathBuf::from));
    }
    folders.retain(|folder| folder.is_dir());
    Ok(folders)
}

/// Without `cc` to ask, only a native build's usual folder is known.
#[cfg(not(feature = "bindgen"))]
pub fn system_folders() -> Result<Vec<PathBuf>, Error> {
    let mut folders = Vec::new();
    if cargo::var("HOST") == cargo::var("TARGET") {
        folders.push(PathBuf::from("/usr/include"));
    }
    Ok(folders)
}
