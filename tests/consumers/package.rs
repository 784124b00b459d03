//! The crate as `cargo package` gives it, and the folders that the tests work in.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use support::command::{CHECKOUT, succeed};

pub const TEMPORARY: &str = env!("CARGO_TARGET_TMPDIR");

pub static PACKAGE: LazyLock<PathBuf> = LazyLock::new(|| unpack("package"));

static ARCHIVE: LazyLock<PathBuf> = LazyLock::new(|| {
    let target = folder("archive");
    let options = [
        "package",
        "-p",
        "opencl-ffi",
        "--allow-dirty",
        "--no-verify",
    ];
    succeed(cargo(CHECKOUT.as_ref(), &target).args(options));
    let files = fs::read_dir(target.join("package")).unwrap();
    let mut files = files.map(|entry| entry.unwrap().path());
    let is_archive = |path: &PathBuf| path.extension() == Some("crate".as_ref());
    files.find(is_archive).unwrap()
});

/// A new copy of the packaged crate.
pub fn unpack(name: &str) -> PathBuf {
    let copy = folder(name);
    let mut tar = Command::new("tar");
    tar.args(["--strip-components=1", "-xmf"]).arg(&*ARCHIVE);
    succeed(tar.current_dir(&copy));
    copy
}

/// An empty folder, which replaces any earlier one of that name. Tests run side by side, so each
/// needs its own names. The path has a space and an accent, as users' folders do.
pub fn folder(name: &str) -> PathBuf {
    let folder = Path::new(TEMPORARY).join("consumers été").join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// Also makes the folders that `name` has.
pub fn write(folder: &Path, name: &str, text: &str) -> PathBuf {
    let file = folder.join(name);
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(&file, text).unwrap();
    file
}

pub fn files_in(path: &Path) -> Vec<PathBuf> {
    if path.is_file() {
        return vec![path.to_owned()];
    }
    let entries = fs::read_dir(path).unwrap().map(Result::unwrap);
    entries.flat_map(|entry| files_in(&entry.path())).collect()
}

#[track_caller]
pub fn assert_same_files(expected: &Path, found: &Path) {
    succeed(Command::new("diff").arg("-ru").args([expected, found]));
}

pub fn cargo(folder: &Path, target: &Path) -> Command {
    building(env!("CARGO"), folder, target)
}

/// Cargo, or a program that runs it.
pub fn building(program: &str, folder: &Path, target: &Path) -> Command {
    let mut command = without_settings(program.as_ref());
    command
        .current_dir(folder)
        .env("CARGO_TARGET_DIR", target)
        // The same crate is built again and again, with small changes.
        .env("CARGO_INCREMENTAL", "1")
        .env("CARGO_TERM_COLOR", "never");
    command
}

/// A command that does not see the settings with which the tests were built.
pub fn without_settings(program: &Path) -> Command {
    let mut command = Command::new(program);
    command
        .env_remove("OPENCL_FFI_HEADERS")
        .env_remove("OPENCL_FFI_EXTRA_HEADERS")
        .env_remove("OPENCL_FFI_BINDINGS");
    command
}
