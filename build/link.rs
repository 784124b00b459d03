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
        return match os.as_str() {
            "linux" => cargo::emit("rustc-link-lib", VERSIONED_LIBRARY),
            _ => cargo::emit("rustc-link-lib", LIBRARY),
        };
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
    // The linker then takes the archive, which needs the package's private libraries too.
    match has("libOpenCL.a") && !has("libOpenCL.so") {
        true => config.statik(true).probe("OpenCL"),
        false => Ok(package),
    }
}

fn link_from(setting: &Setting, os: &str) -> Result<(), Error> {
    let candidates: &[(&str, &str)] = match os {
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
    };
    let folder = cargo::absolute(&setting.value);
    let shown = folder.display();
    let Some(&(_, library)) = candidates.iter().find(|row| folder.join(row.0).exists()) else {
        let tried = Vec::from_iter(candidates.iter().map(|row| row.0)).join(" ");
        return Err(setting.error(format!("is set, but '{shown}' holds none of: {tried}")));
    };
    let kind = match library {
        FRAMEWORK => "framework",
        _ => "native",
    };
    cargo::emit("rustc-link-search", &format!("{kind}={shown}"))?;
    if os == "windows" {
        cargo::emit("rustc-cfg", "windows_import_library")?;
    }
    cargo::emit("rustc-link-lib", library)
}
