//! Runs the generator for a build, and tells Cargo what came of it.

use super::cargo;
use super::compiler::Compiler;
use super::error::Error;
use super::generate::{self, Generated, Joined, Request, files};
use super::settings::Settings;
use std::process::{Command, Stdio};
use std::{env, path::Path};

/// Runs this build script again, with an argument, and waits for it.
///
/// bindgen can panic and libclang can crash. In a process of its own neither ends the build, even
/// with `panic = "abort"`.
pub fn run_script_as_child() -> Result<(), String> {
    let child = env::current_exe().and_then(|script| {
        let mut command = Command::new(script);
        command.arg("generate").env_remove("RUST_BACKTRACE");
        command.stdout(Stdio::inherit()).output()
    });
    let child = child.map_err(|e| format!("bindgen cannot start: {e}"))?;
    let (log, status) = (String::from_utf8_lossy(&child.stderr), child.status);
    eprint!("{log}");
    match status.success() {
        true => Ok(()),
        false => Err(format!("bindgen failed ({status}): {log}")),
    }
}

/// Writes the bindings to `OUT_DIR`.
pub fn run(include: &Path, settings: &Settings, compiler: &Compiler) -> Result<(), Error> {
    for input in [
        "wrapper.h",
        "opencl-headers/stand-ins",
        "src/c_api/snapshot",
    ] {
        cargo::watch(input.as_ref())?;
    }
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
    let explain = |error| match (error, &settings.extra) {
        (generate::Error::Headers(cause), _) => {
            let include = include.to_owned();
            Error::UnusableHeaders { include, cause }
        }
        (error @ generate::Error::ExtraHeader(..), Some(extra)) => {
            extra.error(compiler.quote_after(format!("names {error}")))
        }
        (generate::Error::Flags(cause), Some(extra)) => {
            extra.error(compiler.quote_after(format!("is set, but {cause}")))
        }
        (error, _) => Error::NoGenerator(error.to_string()),
    };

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

fn generate_and_join(request: &Request) -> Result<(Generated, Joined), generate::Error> {
    let generated = generate::generate(request)?;
    let snapshot = files::read(&request.package.join("src/c_api/snapshot"))?;
    let joined = generate::join(snapshot, &generated);
    Ok((generated, joined))
}

/// A flag such as `-fpack-struct` changes OpenCL's own types too. That is no fault of the headers, so it is only logged.
fn excuse_layout_flags(disagreements: &mut Vec<String>, request: &Request, compiler: &Compiler) {
    let without_layout_flags = Request {
        flags: &compiler.flags,
        ..request.clone()
    };
    let Ok((_, usual)) = generate_and_join(&without_layout_flags) else {
        return;
    };
    let flags = compiler.layout_flags.join(" ");
    for disagreement in disagreements.iter() {
        eprintln!("with the C compiler's flags `{flags}`, {disagreement}");
    }
    *disagreements = usual.disagreements;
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
