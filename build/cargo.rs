//! What the build script reads from Cargo and says to it.

use std::env::{self, VarError};

/// Prints one instruction. A line break would let `value` start another, so it is refused.
pub fn emit(instruction: &str, value: &str) -> Result<(), String> {
    if value.contains('\n') || value.contains('\r') {
        return Err(format!("Cargo cannot take a line break, as in {value:?}"));
    }
    println!("cargo::{instruction}={value}");
    Ok(())
}

/// Prints a `warning` or an `error`, on one line.
pub fn report(level: &str, message: &str) {
    let line = message.replace("\n", " ").replace("\r", " ");
    println!("cargo::{level}={line}");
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

/// Reads a variable, preferring its form for the target (`AARCH64_LINUX_ANDROID_NAME`).
/// An empty one counts as unset.
pub fn setting(name: &str) -> Result<Option<Setting>, String> {
    let mut target = var("TARGET").replace("-", "_").replace(".", "_");
    target.make_ascii_uppercase();
    match watched(&format!("{target}_{name}"))? {
        None => watched(name),
        for_target => Ok(for_target),
    }
}

fn watched(name: &str) -> Result<Option<Setting>, String> {
    emit("rerun-if-env-changed", name)?;
    match env::var(name) {
        Ok(value) if !value.is_empty() => Ok(Some(Setting {
            name: name.to_owned(),
            value,
        })),
        Err(VarError::NotUnicode(_)) => Err(format!("{name} is not valid Unicode")),
        _ => Ok(None),
    }
}

/// Makes a path absolute, since dependants and the linker run in other folders.
pub fn absolute(path: &str) -> String {
    let package = var("CARGO_MANIFEST_DIR");
    let path = std::path::Path::new(&package).join(path);
    path.display().to_string()
}
