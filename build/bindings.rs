//! Generates the bindings from the first usable headers, or settles for the snapshot.

use super::error::{Error, Obstacle};
use super::settings::{Mode, Settings};
use super::{cargo, headers, search};
use std::path::{Path, PathBuf};

pub struct Bindings {
    /// Whether they are in `OUT_DIR`. If not, the snapshot serves.
    pub generated: bool,
    /// The folder that holds `CL/`, if there are usable headers.
    pub include: Option<PathBuf>,
}

pub fn prepare() -> Result<Bindings, Error> {
    let settings = Settings::from_env()?;
    let system_folders = search::system_folders()?;
    let candidates = match &settings.headers {
        Some(setting) => vec![cargo::absolute(setting.value.as_ref())],
        None => search::candidates(&system_folders)?,
    };

    let mut last_obstacle = Obstacle::NoHeaders;
    for include in candidates {
        match (
            attempt(&include, &settings, &system_folders)?,
            &settings.headers,
        ) {
            (None, _) => {
                return Ok(Bindings {
                    generated: !matches!(settings.mode, Mode::Snapshot),
                    include: Some(include),
                });
            }
            (Some(obstacle @ Obstacle::NoGenerator(_)), _) => {
                return fall_back(&obstacle, &settings, Some(include));
            }
            (Some(obstacle), Some(setting)) => {
                return Err(setting.error(format!("is set, but {obstacle}")));
            }
            (Some(obstacle), None) => {
                eprintln!("searching on: {obstacle}");
                last_obstacle = obstacle;
            }
        }
    }
    fall_back(&last_obstacle, &settings, None)
}

/// Checks one folder's headers and generates from them. Returns what stood in the way.
#[cfg_attr(not(feature = "bindgen"), expect(unused_variables))]
fn attempt(
    include: &Path,
    settings: &Settings,
    system_folders: &[PathBuf],
) -> Result<Option<Obstacle>, Error> {
    if search::holds_headers(include) {
        cargo::watch(&include.join("CL"))?;
    }
    match (headers::check(include), &settings.mode) {
        (Err(obstacle), _) => Ok(Some(obstacle)),
        (Ok(()), Mode::Snapshot) => Ok(None),
        #[cfg(feature = "bindgen")]
        _ => super::generation::run(include, settings, system_folders),
        #[cfg(not(feature = "bindgen"))]
        _ => Ok(Some(Obstacle::NoGenerator(
            "the `bindgen` feature is off".to_owned(),
        ))),
    }
}

fn fall_back(
    obstacle: &Obstacle,
    settings: &Settings,
    include: Option<PathBuf>,
) -> Result<Bindings, Error> {
    match (&settings.mode, &settings.extra) {
        (Mode::Generate(setting), _) => {
            return Err(setting.error(format!("is 'generate', but {obstacle}")));
        }
        (Mode::Auto, Some(extra)) => {
            cargo::report(
                "warning",
                &format!("{} has no effect: {obstacle}", extra.name),
            );
        }
        _ => eprintln!("using the snapshot: {obstacle}"),
    }
    Ok(Bindings {
        generated: false,
        include,
    })
}
