//! What the build script reads from Cargo and says to it.

use super::error::Error;
use std::env::{self, VarError};
use std::path::{Path, PathBuf};

/// Prints one instruction. A line break would let `value` start another, so it is refused.
pub fn emit(instruction: &str, value: &str) -> Result<(), Error> {
    if value.contains(['\n', '\r']) {
        return Err(Error::LineBreak(value.to_owned()));
    }
    println!("cargo::{instruction}={value}");
    Ok(())
}

/// Reruns the build script when a file, or anything in a folder, changes.
pub fn watch(path: &Path) -> Result<(), Error> {
    emit("rerun-if-changed", &path.to_string_lossy())
}

/// Prints a `warning` or an `error`, on one line.
pub fn report(level: &str, message: &str) {
    println!("cargo::{level}={}", message.replace(['\n', '\r'], " "));
}

/// A variable that Cargo gives to every build script.
pub fn var(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

/// A variable that the user has set.
pub struct Setting {
    pub name: String,
    pub value: String,
}

impl Setting {
    /// `problem` continues a sentence that starts with the variable's name.
    pub fn error(&self, problem: String) -> Error {
        let name = self.name.clone();
        Error::Setting { name, problem }
    }
}

/// Reads a variable, preferring its form for the target (`AARCH64_LINUX_ANDROID_NAME`).
/// An empty one counts as unset.
pub fn setting(name: &str) -> Result<Option<Setting>, Error> {
    let target = var("TARGET").replace(['-', '.'], "_").to_uppercase();
    if let Some(for_target) = read_and_watch(format!("{target}_{name}"))? {
        return Ok(Some(for_target));
    }
    read_and_watch(name.to_owned())
}

fn read_and_watch(name: String) -> Result<Option<Setting>, Error> {
    emit("rerun-if-env-changed", &name)?;
    match env::var(&name) {
        Ok(value) if !value.is_empty() => Ok(Some(Setting { name, value })),
        Err(VarError::NotUnicode(_)) => {
            let problem = "is not valid Unicode".to_owned();
            Err(Error::Setting { name, problem })
        }
        _ => Ok(None),
    }
}

/// This crate's folder.
pub fn package() -> PathBuf {
    without_verbatim_prefix(var("CARGO_MANIFEST_DIR").as_ref())
}

/// Makes a path absolute, since dependants and the linker run in other folders.
pub fn absolute(path: impl AsRef<Path>) -> PathBuf {
    package().join(without_verbatim_prefix(path.as_ref()))
}

/// On Windows, `fs::canonicalize` starts a path with `\\?\`. Such a path takes no `/`, as in `CL/cl.h`.
fn without_verbatim_prefix(path: &Path) -> PathBuf {
    let text = path.to_string_lossy().replace(r"\\?\UNC\", r"\\");
    text.trim_start_matches(r"\\?\").into()
}
