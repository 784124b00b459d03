//! `loader::diagnose` in programs that are built or started in a special way. `tests/icd` has the diagnosis of drivers.

use crate::examples::{NAMES, TOOL, compile, example, first_program, under};
use crate::program::Program;
use crate::variables::{EMPTY_FOLDER, Variables};
use std::fs;
use std::path::Path;
use std::process::Command;
use support::command::{outcome, succeed};

/// What the README's program says as it fails.
#[track_caller]
fn complaint(command: &mut Command) -> String {
    let outcome = outcome(command);
    assert!(!outcome.success, "{}", outcome.stdout);
    assert!(
        outcome.stderr.contains("No OpenCL device."),
        "{}",
        outcome.stderr
    );
    outcome.stderr
}

#[test]
fn every_example_gives_the_reason() {
    for name in NAMES {
        for (variable, reason) in [
            ("OCL_ICD_VENDORS", "no driver is registered"),
            ("OPENCL_DYLIB_PATH", "cannot load the OpenCL library"),
        ] {
            let outcome = outcome(example(name).env(variable, &*EMPTY_FOLDER));
            let text = outcome.stdout + &outcome.stderr;
            assert!(text.contains(reason), "{name}: {text}");
        }
    }
}

#[test]
fn a_driver_is_not_taken_for_a_loader() {
    let folder = compile("../icd/named_driver.c");
    let text = complaint(example("program").env("OPENCL_DYLIB_PATH", folder.join(TOOL)));
    assert!(
        text.contains("it is a driver, which belongs in an .icd file"),
        "{text}"
    );
}

/// A program that prints the diagnosis, and has its own folder as its `RUNPATH`.
fn diagnosing_program_in(folder: &Path) -> Command {
    let main = r#"fn main() { print!("{}", opencl_ffi::loader::diagnose()); }"#;
    let program = Program::new(&["dynamic"], main);
    let runpath = "-Clink-arg=-Wl,--enable-new-dtags,-rpath,$ORIGIN";
    succeed(&mut program.cargo(&["rustc", "--", runpath]));
    Command::new(program.keep("program", folder))
}

#[test]
fn a_slow_driver_is_waited_for_and_one_that_only_the_program_finds_is_not_opened() {
    let folder = compile("../icd/named_driver.c");
    let slow = folder.join("slow.so");
    fs::copy(folder.join(TOOL), &slow).unwrap();
    fs::write(folder.join("slow.icd"), slow.to_str().unwrap()).unwrap();
    fs::write(folder.join("beside.icd"), TOOL).unwrap();

    let mut command = diagnosing_program_in(&folder);
    let output = succeed(command.env("OCL_ICD_VENDORS", &folder));
    for part in ["device of slow.so", "'libtool.so' is only in the program's"] {
        assert!(output.stdout.contains(part), "{}", output.stdout);
    }
    assert_eq!(output.stderr, "opened slow.so\nstarted slow.so\n");
}

/// Only the diagnosis reads this test's cache. The dynamic linker keeps the machine's, which only root can change.
#[test]
fn a_driver_in_ldconfigs_cache_is_opened_only_if_it_has_no_namesake() {
    let folder = compile("../icd/other_root.c");
    let cc = |arguments: &str| {
        let mut command = Command::new("cc");
        command.args(["-shared", "-fPIC", "-Wl,--no-as-needed"]);
        command.arg(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/../icd/named_driver.c"
        ));
        succeed(command.args(arguments.split(' ')).current_dir(&folder));
    };
    let ldconfig = |folders: &[&Path]| {
        let mut command = Command::new("/sbin/ldconfig");
        command.args(["-X", "-f", "/dev/null", "-C"]);
        succeed(command.arg(folder.join("etc/ld.so.cache")).args(folders));
    };
    let other_folder = folder.join("etc");
    fs::create_dir(&other_folder).unwrap();
    cc("-o absent -Wl,-soname,libabsent.so.7");
    cc("-o libneedy.so.1 -Wl,-soname,libneedy.so.1 absent");
    cc("-o etc/libneedy.so.1 -Wl,-soname,libneedy.so.1");
    fs::write(folder.join("needy.icd"), "libneedy.so.1").unwrap();

    let mut command = diagnosing_program_in(&folder);
    command.current_dir(&folder).env("OCL_ICD_VENDORS", &folder);
    command.env("LD_PRELOAD", format!("./{TOOL}"));
    ldconfig(&[&folder]);
    let text = succeed(&mut command).stdout;
    assert!(text.contains("cannot be opened: libabsent.so.7"), "{text}");

    ldconfig(&[&folder, &other_folder]);
    let output = succeed(&mut command);
    assert!(output.stdout.contains("not opened"), "{}", output.stdout);
    assert_eq!(output.stderr, "");
}

#[test]
fn a_privileged_program_loads_nothing_that_its_caller_names() {
    let tool = compile("tools/privileged.c");
    let named = compile("../mock/driver/refused.c");
    fs::write(named.join("named.icd"), named.join(TOOL).to_str().unwrap()).unwrap();
    let mut command = under(&tool, "program");
    command
        .current_dir(&named)
        .env("OPENCL_DYLIB_PATH", named.join(TOOL));
    succeed(&mut command);

    // This preloads a library without platforms, so that the loader does not read the variable itself.
    let no_platforms = compile("tools/no_platforms.c");
    fs::rename(no_platforms.join(TOOL), tool.join("libnone.so")).unwrap();
    command.env("LD_PRELOAD", format!("{TOOL} libnone.so"));
    let text = complaint(command.env("OCL_ICD_VENDORS", &named));
    assert!(
        text.contains("privileged") && !text.contains("named.icd"),
        "{text}"
    );
    assert!(!named.join("openings").exists());
}

#[test]
fn a_static_program_has_no_platforms_but_takes_a_table() {
    let program = Program::new(&["dynamic"], &first_program("README.md"));
    let build = ["rustc", "--", "-Ctarget-feature=+crt-static"];
    succeed(&mut program.cargo(&build));
    let text = complaint(&mut Command::new(program.executable("program")));
    assert!(
        text.contains("statically linked") && text.contains("Platforms: 0"),
        "{text}"
    );

    program.replace_main(&first_program("docs/testing.md"));
    succeed(&mut program.cargo(&build));
    succeed(&mut Command::new(program.executable("program")));
}

/// No Android runs here, so this compiles the crate's Android code for the host.
#[test]
fn androids_names_are_tried() {
    let main = r#"fn main() { print!("{}", opencl_ffi::loader::diagnose()); }"#;
    let mut program = Program::new(&["dynamic"], main);
    program.add_to_manifest(
        r#"[profile.dev.package.opencl-ffi]
        rustflags = ["-Aexplicit_builtin_cfgs_in_flags", '--cfg=target_os="android"']"#,
    );
    program.set("RUSTC_BOOTSTRAP", "1");
    succeed(&mut program.cargo(&["build", "-Zprofile-rustflags"]));

    let folder = compile("../mock/driver/pixel.c");
    fs::write(folder.join("libOpenCL.so"), "hides the host's").unwrap();
    let mut command = Command::new(program.executable("program"));
    let text = succeed(command.env("LD_LIBRARY_PATH", &folder)).stdout;
    assert!(
        text.contains("tried '/vendor/lib64/egl/libGLES_mali.so'"),
        "{text}"
    );

    fs::rename(folder.join(TOOL), folder.join("libOpenCL-car.so")).unwrap();
    let text = succeed(&mut command).stdout;
    assert!(text.contains("libOpenCL-car.so\nPlatforms: 1"), "{text}");
}
