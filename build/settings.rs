//! The variables that steer generation.

use super::cargo::{self, Setting};
use super::error::Error;
use std::path::PathBuf;
use std::{env, fs};

pub enum Mode {
    /// Generate when that is possible.
    Auto,
    /// Falling back is an error.
    Generate(Setting),
    Snapshot,
}

pub struct Settings {
    pub mode: Mode,
    /// `OPENCL_FFI_HEADERS`. Any fault in the headers that it names is an error.
    pub headers: Option<Setting>,
    /// `OPENCL_FFI_EXTRA_HEADERS`.
    pub extra: Option<Setting>,
    /// The files that `extra` lists.
    #[cfg_attr(not(feature = "bindgen"), expect(dead_code))]
    pub extra_headers: Vec<PathBuf>,
}

impl Settings {
    pub fn from_env() -> Result<Self, Error> {
        let extra = cargo::setting("OPENCL_FFI_EXTRA_HEADERS")?;
        let mode = mode()?;
        let headers = cargo::setting("OPENCL_FFI_HEADERS")?;
        let extra_headers = match &extra {
            Some(list) => files(list)?,
            None => Vec::new(),
        };
        Ok(Self {
            mode,
            headers,
            extra,
            extra_headers,
        })
    }
}

fn mode() -> Result<Mode, Error> {
    let Some(setting) = cargo::setting("OPENCL_FFI_BINDINGS")? else {
        return Ok(Mode::Auto);
    };
    match setting.value.as_str() {
        "generate" => Ok(Mode::Generate(setting)),
        "snapshot" => Ok(Mode::Snapshot),
        other => Err(setting.error(format!("is '{other}'; it must be 'generate' or 'snapshot'"))),
    }
}

fn files(list: &Setting) -> Result<Vec<PathBuf>, Error> {
    let mut files = Vec::new();
    for path in env::split_paths(&list.value).filter(|path| !path.as_os_str().is_empty()) {
        let file = cargo::absolute(path);
        let error = |problem: &str| list.error(format!("names '{}': {problem}", file.display()));
        let metadata = fs::metadata(&file).map_err(|cause| error(&cause.to_string()))?;
        if !metadata.is_file() {
            return Err(error("it is not a file"));
        }
        if file.to_string_lossy().contains('"') {
            return Err(error("C cannot include a path that has a \""));
        }
        cargo::watch(&file)?;
        files.push(file);
    }
    Ok(files)
}
