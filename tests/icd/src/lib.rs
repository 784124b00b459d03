//! Builds the layers and drivers, and runs programs on them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use support::command::{CHECKOUT, Outcome, succeed};

const MANIFEST: &str = r#"
[lib]
crate-type = ["cdylib"]

[dependencies]
opencl-ffi = { path = "path/to/this/checkout", default-features = false }
"#;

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

/// Runs commands that are meant for a checkout, in a folder where they can leave files.
pub fn shell(commands: &str, target: &str) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(target).unwrap();
    std::os::unix::fs::symlink(target, folder.path().join("target")).unwrap();
    let script = format!(
        r#"cargo() (cd "$CHECKOUT" && "$CARGO" "$@")
        {commands}
        clinfo | grep 'ICD loader Name'"#
    );
    run(program("sh")
        .args(["-ec", &script])
        .current_dir(folder.path())
        .envs([("CHECKOUT", CHECKOUT), ("CARGO_TARGET_DIR", target)]))
}

/// Whether a program that [`run`] accepts had Khronos's loader, and not ocl-icd.
pub fn had_khronos_loader(stdout: &str) -> bool {
    stdout.contains("ICD loader Name Khronos")
}

/// Builds an example with no features, and gives its library. `profile` is `dev` or `release`.
pub fn example(name: &str, profile: &str, target: &str) -> PathBuf {
    let options = ["-p=opencl-ffi", "--no-default-features", "--example", name];
    build(CHECKOUT.as_ref(), &options, profile, target).join(format!("examples/lib{name}.so"))
}

/// Builds a crate with the manual's manifest, to which it adds `settings`. It is outside the workspace,
/// whose members would turn features on.
pub fn library(name: &str, source: &str, settings: &str, profile: &str, target: &str) -> PathBuf {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let manifest = format!(
        "[package]\nname = '{name}'\nedition = '2024'\n[workspace]\n{}{settings}",
        MANIFEST.replace("path/to/this/checkout", CHECKOUT)
    );
    fs::create_dir(folder.join("src")).unwrap();
    fs::write(folder.join("src/lib.rs"), source).unwrap();
    fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    fs::copy(format!("{CHECKOUT}/Cargo.lock"), folder.join("Cargo.lock")).unwrap();
    build(folder, &[], profile, target).join(format!("lib{name}.so"))
}

/// Gives the folder of the profile's output.
fn build(folder: &Path, options: &[&str], profile: &str, target: &str) -> PathBuf {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--profile", profile, "--target-dir", target]);
    succeed(cargo.args(options).current_dir(folder));
    Path::new(target).join(if profile == "dev" { "debug" } else { profile })
}

/// A folder for `OCL_ICD_VENDORS` that names only this driver.
pub fn vendors(driver: &Path) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("only.icd"),
        format!("{}\n", driver.display()),
    )
    .unwrap();
    folder
}
