//! Finds the target's C compiler with `cc`.

use super::super::cargo;
use super::super::error::Error;
use super::{Compiler, arguments, is_native, preprocessor};
use std::ffi::OsString;
use std::path::PathBuf;
use std::{env, fs};

pub fn compiler() -> Result<Compiler, Error> {
    for name in ["CPATH", "C_INCLUDE_PATH", "INCLUDE"] {
        cargo::emit("rerun-if-env-changed", name)?;
    }
    let mut compiler = in_scratch_folder(ask_cc);
    compiler.folders.retain(|folder| folder.is_dir());
    if let Some(failure) = &compiler.failure {
        eprintln!("{failure}");
    }
    Ok(compiler)
}

/// A compiler may leave files where it runs, as it does for `-MD`. They must not go into the source.
fn in_scratch_folder(work: fn() -> Compiler) -> Compiler {
    let scratch = cargo::absolute(cargo::var("OUT_DIR")).join("compiler");
    fs::create_dir_all(&scratch)
        .and_then(|()| env::set_current_dir(&scratch))
        .expect("a build script can write to OUT_DIR");
    let compiler = work();
    if env::set_current_dir(cargo::package()).is_ok() {
        // It does no harm if the folder stays.
        _ = fs::remove_dir_all(scratch);
    }
    compiler
}

fn ask_cc() -> Compiler {
    let mut build = cc::Build::new();
    // With debug information on, `cc` would first compile a file to try out a flag.
    build.debug(false).cargo_warnings(false);
    let with_defaults = build.try_get_compiler();
    build.no_default_flags(true);
    let without_defaults = match build.try_get_compiler() {
        Ok(tool) => tool,
        Err(error) => return with_failure(Compiler::default(), &error),
    };
    let users_flags = without_defaults.args();
    match with_defaults {
        Ok(tool) => describe(&tool, users_flags),
        // `cc`'s default flags may need an SDK that is missing. A native build can do without them.
        Err(_) if is_native() => describe(&without_defaults, users_flags),
        // Without them, the compiler would describe the host. So only its command line is read.
        Err(error) => with_failure(arguments::read(&without_defaults), &error),
    }
}

fn describe(tool: &cc::Tool, users_flags: &[OsString]) -> Compiler {
    let mut compiler = arguments::read(tool);
    if tool.is_like_msvc() {
        compiler.folders.extend(msvc_folders(tool));
    } else {
        preprocessor::ask(tool, users_flags, &mut compiler);
    }
    compiler
}

fn with_failure(mut compiler: Compiler, error: &cc::Error) -> Compiler {
    compiler.failure = Some(format!("The C compiler cannot be set up: {error}"));
    compiler
}

/// `cc` sets `INCLUDE` for the compiler, unless the build runs in a developer's prompt that has it.
fn msvc_folders(tool: &cc::Tool) -> Vec<PathBuf> {
    let command = tool.to_command();
    let list = match command.get_envs().find(|&(name, _)| name == "INCLUDE") {
        Some((_, Some(list))) => list.display().to_string(),
        _ => cargo::var("INCLUDE"),
    };
    list.split(';')
        .filter(|folder| !folder.is_empty())
        .map(cargo::absolute)
        .collect()
}
