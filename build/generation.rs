//! Runs the generator for a build, and tells Cargo what came of it.

use super::cargo;
use super::error::{Error, Obstacle};
use super::generate::{self, Fault, Generated, Index, Joined, Request, files};
use super::settings::Settings;
use std::path::{Path, PathBuf};
use std::{panic, thread};

/// Writes the bindings to `OUT_DIR`, or returns what stood in the way.
pub fn run(
    include: &Path,
    settings: &Settings,
    system_folders: &[PathBuf],
) -> Result<Option<Obstacle>, Error> {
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

    let package = cargo::package();
    let request = Request {
        package: &package,
        include,
        extra_headers: &settings.extra_headers,
        system_folders,
        target: None,
    };
    let index = match Index::new(&request) {
        Ok(index) => index,
        Err(fault) => return obstacle(fault, include, settings).map(Some),
    };
    for file in &index.files {
        cargo::watch(&file.path)?;
    }

    // A build script is not optimised, so reading the snapshot is worth doing while bindgen runs.
    let snapshot_folder = package.join("src/c_api/snapshot");
    let reader = thread::spawn(move || files::read(&snapshot_folder));
    let generated = generate::generate(&request, &index);
    let snapshot = reader.join().unwrap_or_else(|e| panic::resume_unwind(e));
    let generated: Generated = match generated {
        Ok(generated) => generated,
        Err(fault) => return obstacle(fault, include, settings).map(Some),
    };

    let joined = snapshot
        .and_then(|snapshot| generate::join(snapshot, &generated, &package.join("src")))
        .map_err(Error::Files)?;
    report(&joined, include);
    files::write(&joined.declarations, cargo::var("OUT_DIR").as_ref()).map_err(Error::Files)?;
    Ok(None)
}

/// A fault in an extra header is an error, since the user asked for that header.
fn obstacle(fault: Fault, include: &Path, settings: &Settings) -> Result<Obstacle, Error> {
    let cause = fault.to_string();
    match (fault, &settings.extra) {
        (Fault::NoLibclang | Fault::Bindgen(_), _) => Ok(Obstacle::NoGenerator(cause)),
        (Fault::ExtraHeader(..), Some(extra)) => Err(extra.error(format!("names {cause}"))),
        (Fault::Io(path, _), Some(extra)) if !path.starts_with(include.join("CL")) => {
            Err(extra.error(format!("needs {cause}")))
        }
        _ => {
            let include = include.to_owned();
            Ok(Obstacle::UnusableHeaders { include, cause })
        }
    }
}

fn report(joined: &Joined, include: &Path) {
    let include = include.display();
    eprintln!("generated from the headers in '{include}'");
    for disagreement in &joined.disagreements {
        cargo::report(
            "warning",
            &format!("in the headers in '{include}', {disagreement}; the snapshot's is kept"),
        );
    }
    for item in &joined.left_out {
        eprintln!("{} is left out: {}", item.name, item.reason);
    }
}
