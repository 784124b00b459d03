//! Builds the layers and drivers, and runs programs on them.

use std::path::{Path, PathBuf};
use std::process::Command;
use support::command::{CHECKOUT, Outcome, succeed};

/// A command that is killed if it hangs, as a driver that calls the loader's function does.
pub fn program(path: &str) -> Command {
    let mut command = Command::new("timeout");
    command.args(["300", path]).env_remove("OPENCL_LAYERS");
    command
}

/// Runs a program that prints its loader's name as `clinfo` does. If `EXPECTED_LOADER` is set, it must be
/// that loader: the system's is silently taken when another fails to open.
#[track_caller]
pub fn run(command: &mut Command) -> Outcome {
    let output = succeed(command);
    let name = output
        .stdout
        .lines()
        .find_map(|line| line.trim().strip_prefix("ICD loader Name"));
    let name = name.expect("the program ran to its end").trim();
    if let Ok(expected) = std::env::var("EXPECTED_LOADER") {
        assert_eq!(name, expected);
    }
    output
}

/// Builds an example with no features, and gives its library. `profile` is `dev` or `release`.
pub fn example(name: &str, profile: &str, target: &str) -> PathBuf {
    let options = [
        "--no-default-features",
        "--example",
        name,
        "--profile",
        profile,
    ];
    succeed(cargo_build(Path::new(CHECKOUT), target).args(options));
    let folder = if profile == "dev" { "debug" } else { profile };
    format!("{target}/{folder}/examples/lib{name}.so").into()
}

pub fn cargo_build(folder: &Path, target: &str) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command
        .current_dir(folder)
        .args(["build", "--target-dir", target]);
    command
}

/// A folder for `OCL_ICD_VENDORS` that names only this driver.
pub fn vendors(driver: &Path) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("only.icd"),
        format!("{}\n", driver.display()),
    )
    .unwrap();
    folder
}
