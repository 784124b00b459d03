//! Drivers that the loader tries.

use crate::installation::{Installation, PROGRAM, assert_absent, assert_line, had_ocl_icd};
use icd_tests::program;
use std::fs;
use std::process::Command;
use support::command::{CHECKOUT, Outcome, succeed};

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
        &["is not listed", "mute.so"],
        &["is not listed", "mute_and_bare.so"],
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
    assert_eq!(text.matches("is not listed").count(), 2, "{text}");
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
fn a_library_that_the_user_may_not_read_has_no_other_remedy() {
    for name in ["closed/libacme.so.2.8", "libacme.so.2.8"] {
        let installation = Installation::new();
        let library = installation.install(name);
        installation.set_mode(name, 0o000);
        installation.install(name.strip_suffix(".8").unwrap());
        let is_bare = !name.contains('/');
        installation.write("acme.icd", if is_bare { name } else { &library });
        let text = installation.diagnose_as_whole_machine();
        assert_line(&text, &["acme.icd", &library, "Permission denied"]);
        assert_absent(&text, "is installed");
        assert_absent(&text, "No such file");
    }
}

/// The folder `closed` comes first in `LD_LIBRARY_PATH`.
fn diagnose_searching_a_closed_folder(installation: &Installation) -> String {
    let closed = installation.path("closed");
    let folders = format!("{closed}:{}", installation.library_path());
    installation.diagnose_with_closed("closed", &[("LD_LIBRARY_PATH", &folders)])
}

#[test]
fn a_closed_folder_that_may_hold_the_library_is_named() {
    let installation = Installation::new();
    installation.install("closed/libacme.so.2.8");
    installation.install("libacme.so.2");
    installation.write("acme.icd", "libacme.so.2.8");
    let text = diagnose_searching_a_closed_folder(&installation);
    assert_line(&text, &["acme.icd", "closed/libacme", "Permission denied"]);
    assert_absent(&text, "is installed");
}

#[test]
fn a_closed_folder_does_not_hide_the_library_that_is_closed() {
    let installation = Installation::new();
    installation.write("closed/other", "");
    let library = installation.install("libacme.so");
    installation.write("acme.icd", "libacme.so");
    installation.set_mode("libacme.so", 0o000);
    let text = diagnose_searching_a_closed_folder(&installation);
    assert_line(&text, &["acme.icd", &library, "Permission denied"]);
    assert_absent(&text, "closed/libacme");
}

#[test]
fn without_a_library_a_missing_folder_is_still_named() {
    let mut command = program(PROGRAM);
    command
        .arg("diagnose-only")
        .env("OPENCL_DYLIB_PATH", "/no/library.so");
    let text = succeed(command.env("OCL_ICD_VENDORS", "/no/folder")).stdout;
    assert_line(&text, &["  /no/folder: No such file"]);
}

#[test]
fn a_file_whose_first_line_is_blank_is_not_called_empty() {
    let installation = Installation::new();
    let driver = installation.install("good.so");
    installation.write("late.icd", &format!("\n{driver}\n"));
    let text = installation.diagnose(&[]);
    assert_absent(&text, "the file is empty");
    if had_ocl_icd(&text) {
        assert_line(&text, &["late.icd: its first line is empty"]);
    } else {
        assert_line(&text, &["late.icd: '\\n/", "No such file"]);
    }
}

#[test]
fn the_advice_for_a_whole_opencl_library_gives_its_device() {
    let installation = Installation::new();
    let library = installation.compile("libwhole.so", &["named_driver.c", "-DWHOLE_LIBRARY"]);
    installation.write("whole.icd", &library);
    let text = installation.diagnose(&[]);
    assert_line(&text, &["whole.icd", "not an OpenCL driver"]);

    let advice = text.split_once("set OPENCL_DYLIB_PATH=").expect(&text).1;
    let mut command = program(PROGRAM);
    command.env("OPENCL_DYLIB_PATH", advice.lines().next().unwrap());
    let followed = succeed(command.arg("diagnose-only")).stdout;
    assert_line(&followed, &["device of libwhole.so"]);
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
fn a_driver_whose_handles_change_is_not_called_unlisted() {
    let installation = Installation::new();
    installation.register("fresh");
    assert_absent(&installation.diagnose(&[]), "is not listed");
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

/// A diagnosis under a preloaded tool that hides every platform. `LD_LIBRARY_PATH` must lead to the installation.
fn under_a_listing_tool(installation: &Installation) -> Command {
    installation.compile("libtool.so", &["../consumers/tools/no_platforms.c"]);
    let mut command = program(PROGRAM);
    command.arg("diagnose-only").env("LD_PRELOAD", "libtool.so");
    command.env_remove("OPENCL_DYLIB_PATH");
    command
}

#[test]
fn no_driver_is_opened_if_a_tool_lists_in_the_loaders_place() {
    let installation = Installation::new();
    installation.register("good");
    let mut command = under_a_listing_tool(&installation);
    command.env("LD_LIBRARY_PATH", installation.library_path());
    let output = succeed(command.env("OCL_ICD_VENDORS", installation.path("")));
    assert_line(&output.stdout, &["good.icd", "not opened"]);
    assert_eq!(output.stderr, "");
}

#[test]
fn under_a_tool_the_loaders_rules_still_hold() {
    let installation = Installation::new();
    installation.register("vendors/good");
    let mut command = under_a_listing_tool(&installation);
    // This leaves the system's ocl-icd, whose rules these are.
    command.env("LD_LIBRARY_PATH", installation.path(""));
    command.env("OPENCL_VENDOR_PATH", installation.path("vendors"));

    let text = succeed(command.env("OCL_ICD_VENDORS", "good.icd")).stdout;
    assert_line(&text, &["vendors/good.icd", "good.so", "not opened"]);
    let text = succeed(command.env("OCL_ICD_VENDORS", installation.path(""))).stdout;
    assert_line(&text, &["vendors is hidden by OCL_ICD_VENDORS"]);
}

/// Runs a scenario in the installation's folder.
fn run_inside(installation: &Installation, scenario: &str) -> Outcome {
    let mut command = program(PROGRAM);
    command.arg(scenario).current_dir(installation.path(""));
    succeed(command.env("OCL_ICD_VENDORS", installation.path("")))
}

#[test]
fn a_driver_that_a_variable_names_after_the_listing_is_not_opened() {
    let installation = Installation::new();
    installation.register("other/late");
    let mut command = program(PROGRAM);
    command
        .arg("diagnose-late-variable")
        .current_dir(installation.path(""));
    let output = succeed(command.env("OCL_ICD_VENDORS", "/no/folder/"));
    assert_absent(&output.stdout, "is hidden");
    assert_line(
        &output.stdout,
        &["late.icd", "OCL_ICD_VENDORS changed after"],
    );
    assert_eq!(output.stderr, "");
}

#[test]
fn a_folder_that_a_variable_hides_after_the_load_is_named() {
    let text = run_inside(&Installation::new(), "diagnose-hidden-after-load").stdout;
    assert_line(&text, &["Platforms: 0"]);
    assert_line(
        &text,
        &[
            "vendors",
            "may be hidden by",
            "OCL_ICD_VENDORS changed after",
        ],
    );
    assert_line(&text, &["vendors/", ".icd"]);
}

#[test]
fn a_file_that_was_written_before_the_first_listing_is_explained() {
    let installation = Installation::new();
    installation.install("good.so");
    let text = run_inside(&installation, "diagnose-after-load").stdout;
    assert_line(&text, &["good.icd", "has 1 platform"]);
    assert_line(&text, &["gone.icd", "No such file"]);
}

#[test]
fn a_driver_that_was_registered_after_the_listing_is_not_opened() {
    let installation = Installation::new();
    installation.install("late.so");
    let output = run_inside(&installation, "diagnose-late");
    assert_line(&output.stdout, &["late.icd", "the file changed after"]);
    assert_absent(&output.stdout, "is not listed");
    assert_eq!(output.stderr, "");
}

#[test]
fn a_library_that_was_installed_after_the_listing_is_not_opened() {
    let installation = Installation::new();
    installation.install("download.so");
    installation.write("late.icd", &installation.path("late.so"));
    let output = run_inside(&installation, "diagnose-late-library");
    assert_line(&output.stdout, &["late.icd", "the library changed after"]);
    assert_eq!(output.stderr, "");
}

#[test]
fn a_driver_that_only_some_loaders_take_is_still_a_driver() {
    let installation = Installation::new();
    let library = installation.compile("exporting.so", &["named_driver.c", "-DEXPORT_LISTING"]);
    installation.write("exporting.icd", &library);
    let text = installation.diagnose(&[]);
    assert_absent(&text, "not an OpenCL driver");
    assert_eq!(
        text.contains("is not listed"),
        !had_ocl_icd(&text),
        "{text}"
    );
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
