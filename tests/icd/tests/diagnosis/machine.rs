//! What is at fixed paths: a GPU's device files, and ROCm.

use crate::installation::{Installation, PROGRAM, assert_absent, assert_line};
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use support::command::succeed;

/// With the installation's `dev` and `opt` in place of the machine's.
fn diagnose_as_root_folder(installation: &Installation) -> String {
    installation.compile("libother_root.so", &["other_root.c"]);
    set_mode(installation, "", 0o755);
    let mut command = Command::new(PROGRAM);
    command.arg("diagnose").current_dir(installation.path(""));
    command.env("LD_LIBRARY_PATH", installation.library_path());
    command.env("LD_PRELOAD", "libother_root.so");
    succeed(command.env("OCL_ICD_VENDORS", installation.path(""))).stdout
}

fn set_mode(installation: &Installation, file: &str, mode: u32) {
    fs::set_permissions(installation.path(file), Permissions::from_mode(mode)).unwrap();
}

#[test]
fn the_device_files_are_named_with_those_that_the_user_may_not_use() {
    let installation = Installation::new();
    installation.write("dev/null", "");
    let text = diagnose_as_root_folder(&installation);
    assert_line(&text, &["GPU device files: none"]);

    for (file, mode) in [
        ("dev/dri/renderD128", 0o000),
        ("dev/dri/renderD129", 0o666),
        ("dev/kfd", 0o444),
        ("dev/nvidia0", 0o666),
        ("dev/nvidia-caps/other", 0o666),
    ] {
        installation.write(file, "");
        set_mode(&installation, file, mode);
    }
    set_mode(&installation, "dev", 0o755);
    set_mode(&installation, "dev/dri", 0o755);
    let text = diagnose_as_root_folder(&installation);
    assert_line(&text, &["/dev/dri/renderD128 is closed", "Permission"]);
    assert_line(&text, &["/dev/kfd is closed"]);
    for usable in ["  /dev/dri/renderD129", "  /dev/nvidia0"] {
        assert!(text.lines().any(|line| line == usable), "{text}");
    }
    assert_absent(&text, "/dev/null");
    assert_absent(&text, "nvidia-caps");
}

#[test]
fn rocm_is_found_in_its_own_folder() {
    let installation = Installation::new();
    let library = "/opt/rocm/lib/opencl/libamdocl64.so";
    installation.install(&library[1..]);
    let text = diagnose_as_root_folder(&installation);
    assert_line(&text, &["not registered", library]);

    installation.write("amdocl64.icd", "libamdocl64.so");
    let text = diagnose_as_root_folder(&installation);
    assert_line(&text, &["cannot be opened", library, "is installed"]);
}
