//! What is at fixed paths: a GPU's device files, and drivers' own folders. And what hides a GPU.

use crate::installation::{Installation, assert_absent, assert_line};

#[test]
fn the_device_files_are_named_with_those_that_the_user_may_not_use() {
    let installation = Installation::new();
    installation.write("dev/null", "");
    let text = installation.diagnose_as_whole_machine();
    assert_line(&text, &["GPU device files: none"]);

    for (file, mode) in [
        ("dev/dri/renderD128", 0o000),
        ("dev/dri/renderD129", 0o666),
        ("dev/kfd", 0o444),
        ("dev/nvidia0", 0o666),
        ("dev/nvidia-caps/other", 0o666),
    ] {
        installation.write(file, "");
        installation.set_mode(file, mode);
    }
    let text = installation.diagnose_as_whole_machine();
    assert_line(&text, &["/dev/dri/renderD128 is closed", "Permission"]);
    assert_line(&text, &["/dev/kfd is closed"]);
    for usable in ["  /dev/dri/renderD129", "  /dev/nvidia0"] {
        assert!(text.lines().any(|line| line == usable), "{text}");
    }
    assert_absent(&text, "/dev/null");
    assert_absent(&text, "nvidia-caps");
}

#[test]
fn a_closed_folder_of_device_files_is_named() {
    let installation = Installation::new();
    installation.write("dev/dri/renderD128", "");
    let text = installation.diagnose_with_closed("dev/dri", &[]);
    assert_line(&text, &["/dev/dri is closed", "Permission denied"]);
    assert_absent(&text, "device files: none");
}

#[test]
fn each_variable_that_hides_a_gpu_is_shown() {
    let variables = [
        ("CUDA_VISIBLE_DEVICES", ""),
        ("ROCR_VISIBLE_DEVICES", "7"),
        ("GPU_DEVICE_ORDINAL", "8"),
    ];
    let text = Installation::new().diagnose(&variables);
    for (name, value) in variables {
        assert_line(&text, &[&format!("  {name}={value}")]);
    }
}

#[test]
fn intels_driver_is_found_where_a_build_from_source_puts_it() {
    let installation = Installation::new();
    let library = "/usr/local/lib/intel-opencl/libigdrcl.so";
    installation.install(&library[1..]);
    let text = installation.diagnose_as_whole_machine();
    assert_line(&text, &["Installed, but not registered", library]);
}

#[test]
fn rocm_is_found_in_its_own_folder() {
    let installation = Installation::new();
    let library = "/opt/rocm/lib/opencl/libamdocl64.so";
    installation.install(&library[1..]);
    let text = installation.diagnose_as_whole_machine();
    assert_line(&text, &["not registered", library]);

    installation.write("amdocl64.icd", "libamdocl64.so");
    let text = installation.diagnose_as_whole_machine();
    assert_line(&text, &["cannot be opened", library, "is installed"]);
}
