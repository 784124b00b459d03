//! Tells Cargo how to link the OpenCL library.

use super::cargo::{self, Setting};
use super::error::Error;

const FRAMEWORK: &str = "framework=OpenCL";
const LIBRARY: &str = "dylib=OpenCL";
const ARCHIVE: &str = "static=OpenCL";
/// Without a `-dev` package, Linux has the library only under this name.
const VERSIONED_LIBRARY: &str = "dylib:+verbatim=libOpenCL.so.1";

pub fn link() -> Result<(), Error> {
    let os = cargo::var("CARGO_CFG_TARGET_OS");
    if let Some(folder) = cargo::setting("OPENCL_LIB_DIR")? {
        return link_from(&folder, &os);
    }
    if os == "windows" {
        // `src/calls/linked.rs` imports from OpenCL.dll directly, so no SDK is needed.
        return Ok(());
    }
    if cargo::var("CARGO_CFG_TARGET_VENDOR") == "apple" {
        return cargo::emit("rustc-link-lib", FRAMEWORK);
    }
    let Ok(package) = find_package() else {
        let library = if os == "linux" {
            VERSIONED_LIBRARY
        } else {
            LIBRARY
        };
        return cargo::emit("rustc-link-lib", library);
    };
    for path in &package.link_paths {
        cargo::emit("rustc-link-search", &format!("native={}", path.display()))?;
    }
    for name in &package.libs {
        cargo::emit("rustc-link-lib", &format!("dylib={name}"))?;
    }
    Ok(())
}

fn find_package() -> Result<pkg_config::Library, pkg_config::Error> {
    let mut config = pkg_config::Config::new();
    config.cargo_metadata(false).print_system_libs(false);
    let package = config.probe("OpenCL")?;
    let folders = &package.link_paths;
    let has = |file| folders.iter().any(|folder| folder.join(file).exists());
    if has("libOpenCL.a") && !has("libOpenCL.so") {
        // The linker takes the archive, which needs the package's private libraries too.
        return config.statik(true).probe("OpenCL");
    }
    Ok(package)
}

fn link_from(setting: &Setting, os: &str) -> Result<(), Error> {
    let folder = cargo::absolute(&setting.value);
    let shown = folder.display();
    let candidates = library_files(os);
    let found = candidates
        .iter()
        .find(|(file, _)| folder.join(file).exists());
    let Some(&(_, library)) = found else {
        let files: Vec<_> = candidates.iter().map(|&(file, _)| file).collect();
        let tried = files.join(" ");
        return Err(setting.error(format!("is set, but '{shown}' holds none of: {tried}")));
    };
    let kind = if library == FRAMEWORK {
        "framework"
    } else {
        "native"
    };
    cargo::emit("rustc-link-search", &format!("{kind}={shown}"))?;
    if os == "windows" {
        cargo::emit("rustc-cfg", "windows_import_library")?;
    }
    cargo::emit("rustc-link-lib", library)
}

/// Each name that the library's file may have, and how to link it. The preferred one comes first.
fn library_files(os: &str) -> &'static [(&'static str, &'static str)] {
    match os {
        "windows" => &[
            ("OpenCL.lib", LIBRARY),
            ("libOpenCL.dll.a", LIBRARY),
            ("libOpenCL.a", LIBRARY),
        ],
        "macos" => &[
            ("libOpenCL.dylib", LIBRARY),
            ("OpenCL.framework", FRAMEWORK),
            ("libOpenCL.a", ARCHIVE),
        ],
        _ => &[
            ("libOpenCL.so", LIBRARY),
            ("libOpenCL.so.1", VERSIONED_LIBRARY),
            ("libOpenCL.a", ARCHIVE),
        ],
    }
}
