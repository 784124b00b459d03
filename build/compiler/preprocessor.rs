//! Asks a compiler of gcc's or clang's kind for its folders and macros.

use super::super::cargo;
use super::{Compiler, is_native};
use std::ffi::OsString;
use std::fs;
use std::process::{Command, Output};

/// Adds the compiler's own folders, and what comes from a wrapper such as those of Android's NDK.
///
/// `users_flags` are those of the tool's flags that come from `CFLAGS`. The others are `cc`'s defaults.
pub fn ask(tool: &cc::Tool, users_flags: &[OsString], compiler: &mut Compiler) {
    let mut flags = tool.args().to_vec();
    // `CFLAGS` may be meant for another compiler or another folder, and `zig cc` refuses some of `cc`'s defaults.
    if let Err(failure) = preprocess(tool, &flags, &[]) {
        compiler.failure = Some(failure);
        flags = accepted_flags(tool);
        let mut defaults = tool
            .args()
            .iter()
            .filter(|flag| !users_flags.contains(flag));
        let takes_defaults = defaults.all(|flag| flags.contains(flag));
        if !is_native() && !takes_defaults {
            // The defaults choose the target, so the compiler may now describe the host.
            return;
        }
    }
    let Ok(output) = preprocess(tool, &flags, &["-dD", "-v"]) else {
        return;
    };
    let log = String::from_utf8_lossy(&output.stderr);
    // The compiler lists the command line's folders too. It ran elsewhere, so it misses those that are relative to this
    // package.
    compiler
        .folders
        .retain(|folder| folder.starts_with(cargo::package()));
    read_folders(&log, compiler);
    read_macros(&String::from_utf8_lossy(&output.stdout), compiler);
}

/// Preprocesses an empty file, with `flags` in place of the tool's own. An error quotes the compiler.
fn preprocess(tool: &cc::Tool, flags: &[OsString], options: &[&str]) -> Result<Output, String> {
    let usual = tool.to_command();
    // These are part of the compiler's name, as in `zig cc`.
    let leading_count = usual.get_args().len().saturating_sub(tool.args().len());
    let mut command = Command::new(usual.get_program());
    command.args(usual.get_args().take(leading_count));
    command.args(flags).arg("-E").args(options);
    command.args(["-xc", "-"]);
    for (name, value) in usual.get_envs() {
        command.env(name, value.unwrap_or_default());
    }

    let name = tool.path().display();
    match command.output() {
        Ok(output) if output.status.success() => Ok(output),
        Ok(output) => {
            let (status, log) = (output.status, String::from_utf8_lossy(&output.stderr));
            Err(format!(
                "The C compiler '{name}' failed ({status}): {}",
                log.trim()
            ))
        }
        Err(error) => Err(format!("The C compiler '{name}' cannot be run: {error}")),
    }
}

/// Offers the tool's flags one after the other, and keeps those with which it still runs.
fn accepted_flags(tool: &cc::Tool) -> Vec<OsString> {
    let mut accepted = Vec::new();
    let mut remaining = tool.args().iter().peekable();
    while let Some(flag) = remaining.next() {
        let mut trial = accepted.clone();
        trial.push(flag.clone());
        if preprocess(tool, &trial, &[]).is_ok() {
            accepted = trial;
            continue;
        }
        // It may need the next argument as its value, as `--sysroot` does.
        if let Some(&value) = remaining.peek() {
            trial.push(value.clone());
            if preprocess(tool, &trial, &[]).is_ok() {
                accepted = trial;
                remaining.next();
            }
        }
    }
    accepted
}

/// `-v` lists the folders, each after a space.
fn read_folders(log: &str, compiler: &mut Compiler) {
    for line in log.lines().filter_map(|line| line.strip_prefix(' ')) {
        if let Some(folder) = line.strip_suffix(" (framework directory)") {
            compiler.flags.push(format!("-iframework{folder}"));
        } else if let Ok(folder) = fs::canonicalize(line) {
            compiler.folders.push(cargo::absolute(folder));
        }
    }
}

/// `-dD` lists the macros, each under a line that says where it comes from.
fn read_macros(listing: &str, compiler: &mut Compiler) {
    let mut is_given = false;
    for line in listing.lines() {
        match line.split_once(' ').unwrap_or_default() {
            ("#", place) => is_given = place.contains("\"<command"),
            // Cargo's name for the target lacks Android's API level.
            ("#define", text) if is_given || text.starts_with("__ANDROID_") => {
                let definition = text.replacen(' ', "=", 1);
                compiler.flags.push(format!("-D{definition}"));
            }
            ("#undef", name) if is_given => compiler.flags.push(format!("-U{name}")),
            _ => {}
        }
    }
}
