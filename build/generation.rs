//! Runs the generator for a build, and tells Cargo what came of it.

use super::cargo;
use super::compiler::Compiler;
use super::error::Error;
use super::generate::{self, Generated, Joined, Request, files};
use super::settings::Settings;
use std::env;
use std::io;
use std::path::Path;
use std::process::{Command, Output, Stdio};

const SNAPSHOT: &str = "src/c_api/snapshot";

/// Runs this build script again, with an argument, and waits for it.
///
/// bindgen can panic and libclang can crash. In a process of its own neither ends the build, even
/// with `panic = "abort"`.
pub fn run_script_as_child() -> Result<(), String> {
    let output = child_output().map_err(|error| format!("bindgen cannot start: {error}"))?;
    let log = String::from_utf8_lossy(&output.stderr);
    eprint!("{log}");
    if !output.status.success() {
        return Err(format!("bindgen failed ({}): {log}", output.status));
    }
    Ok(())
}

/// The child's instructions go straight to Cargo. Its log is captured, since a message may quote it.
fn child_output() -> io::Result<Output> {
    Command::new(env::current_exe()?)
        .arg("generate")
        .env_remove("RUST_BACKTRACE")
        .stdout(Stdio::inherit())
        .output()
}

/// Writes the bindings to `OUT_DIR`.
pub fn run(include: &Path, settings: &Settings, compiler: &Compiler) -> Result<(), Error> {
    cargo::watch("wrapper.h".as_ref())?;
    cargo::watch("opencl-headers/stand-ins".as_ref())?;
    cargo::watch(SNAPSHOT.as_ref())?;
    cargo::emit("rerun-if-env-changed", "LIBCLANG_PATH")?;
    // SAFETY: the build script has one thread.
    unsafe { generate::ignore_foreign_settings() };

    let request = Request {
        package: &cargo::package(),
        include,
        extra_headers: &settings.extra_headers,
        system_folders: &compiler.folders,
        flags: &[compiler.flags.clone(), compiler.layout_flags.clone()].concat(),
        target: &cargo::var("TARGET"),
        scratch: cargo::absolute(cargo::var("OUT_DIR")),
    };
    let explain = |error| blame(error, include, settings, compiler);

    let (generated, mut joined) = generate_and_join(&request).map_err(explain)?;
    for file in &generated.files {
        cargo::watch(file)?;
    }
    if !compiler.layout_flags.is_empty() {
        excuse_layout_flags(&mut joined.disagreements, &request, compiler);
    }
    report(&joined, &generated, include);
    files::write(&joined.declarations, cargo::var("OUT_DIR").as_ref()).map_err(explain)
}

/// Lays an error of the generator on the headers or the variable that caused it, if one did.
fn blame(
    error: generate::Error,
    include: &Path,
    settings: &Settings,
    compiler: &Compiler,
) -> Error {
    match (error, &settings.extra) {
        (generate::Error::Headers(cause), _) => Error::UnusableHeaders {
            include: include.to_owned(),
            cause,
        },
        (error @ generate::Error::ExtraHeader(..), Some(extra)) => {
            extra.error(compiler.quote_after(format!("names {error}")))
        }
        (generate::Error::Flags(cause), Some(extra)) => {
            extra.error(compiler.quote_after(format!("is set, but {cause}")))
        }
        (error, _) => Error::NoGenerator(error.to_string()),
    }
}

fn generate_and_join(request: &Request) -> Result<(Generated, Joined), generate::Error> {
    let generated = generate::generate(request)?;
    let snapshot = files::read(&request.package.join(SNAPSHOT))?;
    let joined = generate::join(snapshot, &generated);
    Ok((generated, joined))
}

/// A flag such as `-fpack-struct` changes OpenCL's own types too, which is no fault of the headers. So the
/// disagreements are only logged, and those that remain without such flags take their place.
fn excuse_layout_flags(disagreements: &mut Vec<String>, request: &Request, compiler: &Compiler) {
    let without_layout_flags = Request {
        flags: &compiler.flags,
        ..request.clone()
    };
    let Ok((_, without_flags)) = generate_and_join(&without_layout_flags) else {
        return;
    };
    let flags = compiler.layout_flags.join(" ");
    for disagreement in disagreements.iter() {
        eprintln!("with the C compiler's flags `{flags}`, {disagreement}");
    }
    *disagreements = without_flags.disagreements;
}

fn report(joined: &Joined, generated: &Generated, include: &Path) {
    eprintln!("generated from the headers in '{}'", include.display());
    let switches = generated.switches.join(" ");
    eprintln!("their switches and helpers are not bound: {switches}");
    for warning in generated.warnings.iter().chain(&joined.disagreements) {
        cargo::report("warning", warning);
    }
    for (name, reason) in &joined.left_out {
        eprintln!("{name} is left out: {reason}");
    }
}
