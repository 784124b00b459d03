//! Asks a compiler of gcc's or clang's kind for its folders and macros.

use super::super::cargo;
use super::{Compiler, is_native};
use std::ffi::OsString;
use std::fs;
use std::process::{Command, Output};

/// These make the compiler list its macros and its folders.
const LISTING: &[&str] = &["-dD", "-v"];

/// Adds the compiler's own folders, and what comes from a wrapper such as those of Android's NDK.
///
/// `users_flags` are those of the tool's flags that come from `CFLAGS`. The others are `cc`'s defaults.
pub fn ask(tool: &cc::Tool, users_flags: &[OsString], compiler: &mut Compiler) {
    let mut output = preprocess(tool, tool.args(), LISTING).ok();
    if output.is_none() {
        // It runs again without `LISTING`, whose output would bury its complaint.
        compiler.failure = preprocess(tool, tool.args(), &[]).err();
        output = list_with_accepted_flags(tool, users_flags);
    }
    let Some(output) = output else { return };
    // The compiler's list includes the command line's folders, so it replaces them. Only those that are
    // relative to this package are kept: the compiler ran in another folder, and could not find them.
    let package = cargo::package();
    compiler
        .folders
        .retain(|folder| folder.starts_with(&package));
    read_folders(&String::from_utf8_lossy(&output.stderr), compiler);
    read_macros(&String::from_utf8_lossy(&output.stdout), compiler);
}

/// `CFLAGS` may be meant for another compiler or another folder, and `zig cc` refuses some of `cc`'s defaults.
fn list_with_accepted_flags(tool: &cc::Tool, users_flags: &[OsString]) -> Option<Output> {
    let accepted = accepted_flags(tool);
    let mut refused = tool.args().iter().filter(|flag| !accepted.contains(flag));
    let refuses_only_users_flags = refused.all(|flag| users_flags.contains(flag));
    // The defaults choose the target. Without one of them, the compiler may describe the host.
    if is_native() || refuses_only_users_flags {
        preprocess(tool, &accepted, LISTING).ok()
    } else {
        None
    }
}

/// Preprocesses an empty file, with `flags` in place of the tool's own. An error quotes the compiler.
fn preprocess(tool: &cc::Tool, flags: &[OsString], options: &[&str]) -> Result<Output, String> {
    let name = tool.path().display();
    let output = command_without_flags(tool)
        .args(flags)
        .arg("-E")
        .args(options)
        .args(["-xc", "-"])
        .output()
        .map_err(|error| format!("The C compiler '{name}' cannot be run: {error}"))?;
    if !output.status.success() {
        let status = output.status;
        let log = String::from_utf8_lossy(&output.stderr);
        let log = log.trim();
        return Err(format!("The C compiler '{name}' failed ({status}): {log}"));
    }
    Ok(output)
}

fn command_without_flags(tool: &cc::Tool) -> Command {
    let with_flags = tool.to_command();
    let mut command = Command::new(with_flags.get_program());
    // The arguments before the flags are part of the compiler's name, as in `zig cc`.
    let leading_count = with_flags
        .get_args()
        .len()
        .saturating_sub(tool.args().len());
    command.args(with_flags.get_args().take(leading_count));
    for (name, value) in with_flags.get_envs() {
        command.env(name, value.unwrap_or_default());
    }
    command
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
    let mut is_from_command_line = false;
    for line in listing.lines() {
        match line.split_once(' ').unwrap_or_default() {
            ("#", place) => is_from_command_line = place.contains("\"<command"),
            // Android's macros are needed too, since Cargo's name for the target lacks the API level.
            ("#define", text) if is_from_command_line || text.starts_with("__ANDROID_") => {
                let definition = text.replacen(' ', "=", 1);
                compiler.flags.push(format!("-D{definition}"));
            }
            ("#undef", name) if is_from_command_line => compiler.flags.push(format!("-U{name}")),
            _ => {}
        }
    }
}
