//! How the target's C compiler reads a header.

#[cfg(feature = "bindgen")]
mod arguments;
#[cfg(feature = "bindgen")]
mod preprocessor;

use super::cargo;
use super::error::Error;
use std::path::PathBuf;
#[cfg(feature = "bindgen")]
use std::{env, ffi::OsString, fs};

#[derive(Default)]
pub struct Compiler {
    /// Its include path.
    pub folders: Vec<PathBuf>,
    /// What else clang needs to read a header alike, such as the macros of `CFLAGS`.
    #[cfg(feature = "bindgen")]
    pub flags: Vec<String>,
    /// Those that change the layout of types, such as `-fshort-enums`. They are not among `flags`.
    #[cfg(feature = "bindgen")]
    pub layout_flags: Vec<String>,
    /// A sentence that quotes the compiler, if it did not run with all of its flags.
    failure: Option<String>,
}

impl Compiler {
    /// Adds the compiler's failure to a problem that it may have caused. A header may need a flag that it refused, or lie
    /// in a folder that it would have shown.
    pub fn quote_after(&self, problem: String) -> String {
        match &self.failure {
            Some(failure) => format!("{problem}. {failure}"),
            None => problem,
        }
    }
}

fn is_native() -> bool {
    cargo::var("HOST") == cargo::var("TARGET")
}

#[cfg(not(feature = "bindgen"))]
impl Compiler {
    /// Without `cc` to ask, only a native build's usual folder is known.
    pub fn of_target() -> Result<Self, Error> {
        let folders = Vec::from_iter(is_native().then(|| "/usr/include".into()));
        Ok(Self {
            folders,
            failure: None,
        })
    }
}

#[cfg(feature = "bindgen")]
impl Compiler {
    pub fn of_target() -> Result<Self, Error> {
        for name in ["CPATH", "C_INCLUDE_PATH", "INCLUDE"] {
            cargo::emit("rerun-if-env-changed", name)?;
        }
        // A compiler may leave files where it runs, as it does for `-MD`. They must not go into the source.
        let scratch = cargo::absolute(cargo::var("OUT_DIR")).join("compiler");
        let entered = fs::create_dir_all(&scratch).and_then(|()| env::set_current_dir(&scratch));
        entered.expect("a build script can write to OUT_DIR");
        let mut compiler = Self::find();
        _ = env::set_current_dir(cargo::package()).and_then(|()| fs::remove_dir_all(scratch));

        compiler.folders.retain(|folder| folder.is_dir());
        if let Some(failure) = &compiler.failure {
            eprintln!("{failure}");
        }
        Ok(compiler)
    }

    fn find() -> Self {
        let mut build = cc::Build::new();
        // With debug information on, `cc` would first compile a file to try out a flag.
        build.debug(false).cargo_warnings(false);
        let with_defaults = build.try_get_compiler();
        let without_defaults = match build.no_default_flags(true).try_get_compiler() {
            Ok(tool) => tool,
            Err(error) => return Self::default().with_failure(&error),
        };
        let users_flags = without_defaults.args();
        match with_defaults {
            Ok(tool) => Self::from_tool(&tool, users_flags),
            // `cc`'s default flags may need an SDK that is missing.
            Err(_) if is_native() => Self::from_tool(&without_defaults, users_flags),
            // Without them, the compiler would describe the host.
            Err(error) => arguments::read(&without_defaults).with_failure(&error),
        }
    }

    fn from_tool(tool: &cc::Tool, users_flags: &[OsString]) -> Self {
        let mut compiler = arguments::read(tool);
        if tool.is_like_msvc() {
            compiler.folders.extend(msvc_folders(tool));
        } else {
            preprocessor::ask(tool, users_flags, &mut compiler);
        }
        compiler
    }

    fn with_failure(mut self, error: &cc::Error) -> Self {
        self.failure = Some(format!("The C compiler cannot be set up: {error}"));
        self
    }
}

/// `cc` sets `INCLUDE` for the compiler, unless the build runs in a developer's prompt that has it.
#[cfg(feature = "bindgen")]
fn msvc_folders(tool: &cc::Tool) -> Vec<PathBuf> {
    let command = tool.to_command();
    let list = match command.get_envs().find(|&(name, _)| name == "INCLUDE") {
        Some((_, Some(list))) => list.display().to_string(),
        _ => cargo::var("INCLUDE"),
    };
    let folders = list.split(';').filter(|folder| !folder.is_empty());
    folders.map(cargo::absolute).collect()
}
