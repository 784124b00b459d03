//! Runs the generator for a build, and tells Cargo what came of it.

use super::cargo;
use super::error::Error;
use super::generate::{self, Joined, Request, files};
use super::settings::Settings;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, panic, thread};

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
pub fn run(include: &Path, settings: &Settings, system_folders: &[PathBuf]) -> Result<(), Error> {
    for input in [
        "wrapper.h",
        "opencl-headers/stand-ins",
        "src/c_api/snapshot",
    ] {
        cargo::watch(input.as_ref())?;
    }
    cargo::emit("rerun-if-env-changed", "LIBCLANG_PATH")?;
    // SAFETY: the build script's only other thread starts below, and ends before this returns.
    unsafe { generate::ignore_foreign_settings() };

    let request = Request {
        package: &cargo::package(),
        include,
        extra_headers: &settings.extra_headers,
        system_folders,
        target: &cargo::var("TARGET"),
    };
    let explain = |error| match (error, &settings.extra) {
        (generate::Error::Headers(cause), _) => {
            let include = include.to_owned();
            Error::UnusableHeaders { include, cause }
        }
        (error @ generate::Error::ExtraHeader(..), Some(extra)) => {
            extra.error(format!("names {error}"))
        }
        (error, _) => Error::NoGenerator(error.to_string()),
    };

    // A build script is not optimised, so reading the snapshot is worth doing while bindgen runs.
    let snapshot_folder = request.package.join("src/c_api/snapshot");
    let reader = thread::spawn(move || files::read(&snapshot_folder));
    let generated = generate::generate(&request);
    let snapshot = reader.join().unwrap_or_else(|e| panic::resume_unwind(e));
    let generated = generated.map_err(explain)?;
    for file in &generated.files {
        cargo::watch(file)?;
    }

    let joined = generate::join(snapshot.map_err(explain)?, &generated);
    report(&joined, &generated.switches, include);
    files::write(&joined.declarations, cargo::var("OUT_DIR").as_ref()).map_err(explain)
}

fn report(joined: &Joined, switches: &[String], include: &Path) {
    let include = include.display();
    eprintln!("generated from the headers in '{include}'");
    eprintln!(
        "their switches and helpers are not bound: {}",
        switches.join(" ")
    );
    for disagreement in &joined.disagreements {
        cargo::report(
            "warning",
            &format!("in the headers in '{include}', {disagreement}; the snapshot's is kept"),
        );
    }
    for (name, reason) in &joined.left_out {
        eprintln!("{name} is left out: {reason}");
    }
}
