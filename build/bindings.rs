//! Chooses between generating the bindings and the snapshot.

use super::cargo;
use super::headers::{Headers, Located};

pub enum Mode {
    /// Generate when that is possible.
    Auto,
    /// Falling back is an error. Holds the name of the variable that said so.
    Generate(String),
    Snapshot,
}

impl Mode {
    pub fn from_env() -> Result<Self, String> {
        let Some(cargo::Setting { name, value }) = cargo::setting("OPENCL_FFI_BINDINGS")? else {
            return Ok(Self::Auto);
        };
        match value.as_str() {
            "generate" => Ok(Self::Generate(name)),
            "snapshot" => Ok(Self::Snapshot),
            _ => Err(format!(
                "{name} is '{value}'; it must be 'generate' or 'snapshot'"
            )),
        }
    }
}

/// Writes the bindings to `OUT_DIR` and returns true, or returns false for the snapshot.
pub fn prepare(mode: Mode, headers: &Located) -> Result<bool, String> {
    let obstacle = match (&mode, headers) {
        (Mode::Snapshot, _) => return Ok(false),
        (_, Ok(headers)) => generate(headers)?,
        (_, Err(reason)) => Some(reason.clone()),
    };
    match (obstacle, mode) {
        (None, _) => Ok(true),
        (Some(reason), Mode::Generate(variable)) => {
            Err(format!("{variable} is 'generate', but {reason}"))
        }
        (Some(reason), _) => {
            eprintln!("using the snapshot: {reason}");
            Ok(false)
        }
    }
}

/// Returns what kept bindgen from running, if the snapshot may serve instead.
#[cfg(feature = "bindgen")]
fn generate(headers: &Headers) -> Result<Option<String>, String> {
    use super::{generate, headers::unusable, merge};

    cargo::emit("rerun-if-changed", "wrapper.h")?;
    cargo::emit("rerun-if-changed", "opencl-headers/stand-ins")?;
    cargo::emit("rerun-if-changed", "src/snapshot")?;
    cargo::emit("rerun-if-env-changed", "LIBCLANG_PATH")?;

    // bindgen has no other way to say that libclang is missing.
    if std::panic::catch_unwind(bindgen::clang_version).is_err() {
        let reason = "libclang was not found; install it, or set LIBCLANG_PATH";
        return Ok(Some(reason.to_owned()));
    }
    let package = cargo::var("CARGO_MANIFEST_DIR");
    let generated = match (generate::run(&package, &headers.include), &headers.asked_by) {
        (Ok(generated), _) => generated,
        (Err(fault), None) => return Ok(Some(unusable(&headers.include, &fault))),
        (Err(fault), Some(variable)) => {
            return Err(format!(
                "{variable}: {}",
                unusable(&headers.include, &fault)
            ));
        }
    };
    let merged = merge::with_snapshot(generated.items, &cargo::absolute("src/snapshot"))?;
    for note in merged.notes {
        cargo::report(
            "warning",
            &format!("headers in '{}': {note}", headers.include),
        );
    }
    for reason in generated.unsupported {
        eprintln!("left out: {reason}");
    }
    generate::write(&merged.items, &cargo::var("OUT_DIR"))?;
    Ok(None)
}

#[cfg(not(feature = "bindgen"))]
fn generate(_: &Headers) -> Result<Option<String>, String> {
    Ok(Some("the `bindgen` feature is off".to_owned()))
}
