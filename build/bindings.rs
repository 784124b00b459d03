//! Generates the bindings from the first usable headers, or settles for the snapshot.

use super::compiler::Compiler;
use super::error::Error;
use super::settings::{Mode, Settings};
use super::{cargo, headers, search};
use std::path::{Path, PathBuf};

const NO_HEADERS: &str = "no OpenCL headers were found; install them, \
    or set OPENCL_FFI_HEADERS to a folder that holds CL/";

/// Writes bindings from the headers in a folder.
pub type Generator<'a> = &'a dyn Fn(&Path, &Settings, &Compiler) -> Result<(), Error>;

pub struct Bindings {
    /// Whether they are in `OUT_DIR`. If not, the snapshot serves.
    pub generated: bool,
    /// The folder that holds `CL/`, if there are usable headers.
    pub include: Option<PathBuf>,
}

pub fn prepare(generator: Generator) -> Result<Bindings, Error> {
    let settings = Settings::from_env()?;
    let compiler = Compiler::of_target()?;
    let candidates = match &settings.headers {
        Some(setting) => vec![cargo::absolute(&setting.value)],
        None => search::candidates(&compiler.folders)?,
    };

    let mut last_error = Error::NoHeaders(compiler.quote_after(NO_HEADERS.to_owned()));
    for include in candidates {
        match use_headers(&include, generator, &settings, &compiler) {
            Ok(bindings) => return Ok(bindings),
            Err(error @ Error::NoGenerator(_)) => {
                return fall_back(&error, &settings, Some(include));
            }
            Err(error @ Error::UnusableHeaders { .. }) => {
                if let Some(setting) = &settings.headers {
                    return Err(setting.error(format!("is set, but {error}")));
                }
                eprintln!("searching on: {error}");
                last_error = error;
            }
            Err(error) => return Err(error),
        }
    }
    fall_back(&last_error, &settings, None)
}

/// The headers are checked even if the snapshot is wanted, since dependants are told their folder.
fn use_headers(
    include: &Path,
    generator: Generator,
    settings: &Settings,
    compiler: &Compiler,
) -> Result<Bindings, Error> {
    if search::holds_headers(include) {
        cargo::watch(&include.join("CL"))?;
    }
    headers::check(include)?;
    let generated = !matches!(settings.mode, Mode::Snapshot);
    if generated {
        generator(include, settings, compiler)?;
    }
    Ok(Bindings {
        generated,
        include: Some(include.to_owned()),
    })
}

/// Settles for the snapshot, unless the user insists on generating.
fn fall_back(
    why: &Error,
    settings: &Settings,
    include: Option<PathBuf>,
) -> Result<Bindings, Error> {
    match (&settings.mode, &settings.extra) {
        (Mode::Generate(setting), _) => {
            return Err(setting.error(format!("is 'generate', but {why}")));
        }
        (Mode::Auto, Some(extra)) => {
            cargo::report("warning", &format!("{} has no effect: {why}", extra.name));
        }
        _ => eprintln!("using the snapshot: {why}"),
    }
    Ok(Bindings {
        generated: false,
        include,
    })
}
