//! Drivers that the loader tries.

use crate::installation::{Installation, PROGRAM, assert_absent, assert_line, had_ocl_icd};
use icd_tests::program;
use std::fs;
use support::command::{CHECKOUT, succeed};

/// With its names global, Khronos's loader would take itself for the empty file's driver, and hang.
#[test]
fn each_broken_driver_has_its_cause_and_hides_no_other() {
    let installation = Installation::new();
    let driver = installation.install("spare.so");
    for (file, text) in [
        ("blank.icd", ""),
        ("newline.icd", "\n"),
        ("windows.icd", &format!("{driver}\r\n")),
        ("marked.icd", &format!("\u{feff}{driver}\n")),
        ("gone.icd", "libgone.so\n"),
        ("other.icd", "libm.so.6\n"),
        ("terminal.icd", "\x1b[2J\n"),
    ] {
        installation.write(file, text);
    }
    for name in ["good", "idle", "failing", "mute", "mute_and_bare"] {
        installation.register(name);
    }
    let unresolved = ["named_driver.c", "-DABSENT=absent"];
    let unresolved = installation.compile("idle_unresolved.so", &unresolved);
    installation.write("unresolved.icd", &unresolved);

    let text = installation.diagnose(&[]);
    for parts in [
        &["blank.icd", "empty"][..],
        &["newline.icd", "empty"],
        &["windows.icd", "CRLF"],
        &["marked.icd", "\\u{feff}", "No such file"],
        &["gone.icd", "libgone.so", "No such file"],
        &["other.icd", "libm.so.6", "not an OpenCL driver"],
        &["terminal.icd", "\\u{1b}[2J"],
        &["idle.icd", "has 0 platforms"],
        &["failing.icd", "cannot list", "CL_OUT_OF_HOST_MEMORY"],
        &["dropped", "mute.so"],
        &["dropped", "mute_and_bare.so"],
        &["good.icd", "has 1 platform"],
        &["Platforms: 1"],
        &["good.so (", "1 device"],
        match had_ocl_icd(&text) {
            true => &["unresolved.icd", "has 0 platforms"],
            false => &["unresolved.icd", "undefined symbol: absent"],
        },
    ] {
        assert_line(&text, parts);
    }
    assert_eq!(text.matches("dropped").count(), 2, "{text}");
    assert!(!text.contains(['\x1b', '\r']), "{text:?}");
}

#[test]
fn a_file_that_cannot_be_read_is_named() {
    let installation = Installation::new();
    std::os::unix::fs::symlink("nowhere", installation.path("dangling.icd")).unwrap();
    assert_line(&installation.diagnose(&[]), &["dangling.icd", "No such"]);
}

/// Always under the system's ocl-icd, since Khronos's loader hangs on such a file.
#[test]
fn a_file_that_names_the_loader_is_refused() {
    let installation = Installation::new();
    installation.write("loader.icd", "libOpenCL.so.1");
    let text = installation.diagnose(&[("OPENCL_DYLIB_PATH", ""), ("LD_LIBRARY_PATH", "")]);
    assert_line(
        &text,
        &["loader.icd", "not an OpenCL driver, but the loader"],
    );
}

#[test]
fn a_library_that_a_driver_needs_is_named() {
    let installation = Installation::new();
    let needy = installation.install_needy("needy.so.1");
    installation.install("needy.so");
    installation.write("needy.icd", &needy);
    let text = installation.diagnose(&[]);
    assert_line(&text, &["needy.icd", "libneeded.so.7", "No such file"]);
    assert_absent(&text, "is installed");
}

#[test]
fn the_library_that_an_update_left_is_named() {
    let installation = Installation::new();
    let acme = installation.install("libacme.so.2");
    installation.install("libnvidia-opencl.so.1");
    installation.write("acme.icd", &format!("{acme}.8.0"));
    installation.write("nvidia.icd", "libnvidia-opencl.so.535.54");
    let text = installation.diagnose(&[("LD_LIBRARY_PATH", &installation.library_path())]);
    assert_line(&text, &["acme.icd", &format!("but {acme} is installed")]);
    assert_line(&text, &["nvidia.icd", "but libnvidia-opencl.so.1 is"]);
    assert_absent(&text, "not registered: libnvidia");
}

#[test]
fn drivers_start_in_the_loaders_order() {
    let installation = Installation::new();
    // The loaders follow the folder's order, which is hardly that of the alphabet.
    for name in ["d", "a", "f", "idle", "c", "e", "b"] {
        installation.register(name);
    }
    assert_line(&installation.diagnose(&[]), &["Platforms: 6"]);
}

#[test]
fn a_driver_whose_handles_change_is_not_called_dropped() {
    let installation = Installation::new();
    installation.register("fresh");
    assert_absent(&installation.diagnose(&[]), "dropped");
}

#[test]
fn a_custom_device_is_listed_once() {
    let installation = Installation::new();
    installation.register("custom");
    installation.register("good");
    let text = installation.diagnose(&[]);
    assert_line(&text, &["custom.so (", "1 device"]);
    assert_line(&text, &["device of custom.so", "CL_DEVICE_TYPE_CUSTOM"]);
    assert_line(&text, &["good.so (", "1 device"]);
}

#[test]
fn no_driver_is_opened_if_a_tool_lists_in_the_loaders_place() {
    let installation = Installation::new();
    installation.register("good");
    installation.compile("libtool.so", &["../consumers/tools/no_platforms.c"]);
    let mut command = program(PROGRAM);
    command.arg("diagnose-only").env("LD_PRELOAD", "libtool.so");
    command.env("LD_LIBRARY_PATH", installation.library_path());
    command.env_remove("OPENCL_DYLIB_PATH");
    let output = succeed(command.env("OCL_ICD_VENDORS", installation.path("")));
    assert_line(&output.stdout, &["good.icd", "not opened"]);
    assert_eq!(output.stderr, "");
}

const ONE_AT_A_TIME: &str = r#"for file in /etc/OpenCL/vendors/*.icd; do
    folder=$(mktemp -d) && cp "$file" "$folder"
    OCL_ICD_VENDORS=$folder/ timeout 60 ./program
    echo "$file: status $?"
    rm -r "$folder"
done"#;

#[test]
fn the_manuals_loop_names_the_driver_that_hangs_or_crashes() {
    let manual = fs::read_to_string(format!("{CHECKOUT}/docs/troubleshooting.md")).unwrap();
    assert!(manual.contains(ONE_AT_A_TIME));
    let installation = Installation::new();
    for name in ["crash", "good", "stuck"] {
        installation.register(name);
    }
    let script = (ONE_AT_A_TIME.replace("/etc/OpenCL/vendors/", ""))
        .replace("60 ./program", r#"3 "$0" devices"#);
    let mut shell = program("sh");
    shell.args(["-c", &script, PROGRAM]);
    let text = succeed(shell.current_dir(installation.path(""))).stdout;
    for line in [
        "crash.icd: status 134",
        "good.icd: status 0",
        "stuck.icd: status 124",
    ] {
        assert_line(&text, &[line]);
    }
}
