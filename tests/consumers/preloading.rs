//! Programs under `LD_PRELOAD`.

use crate::examples::{NAMES, TOOL, compile, example, under};
use crate::package::folder;
use crate::program::{Program, SAXPY};
use std::process::Command;
use support::command::{Outcome, succeed};

#[track_caller]
fn assert_ran_saxpy(outcome: &Outcome) {
    assert!(outcome.stdout.contains("all 1024 values are right"));
}

#[test]
fn a_tool_that_wraps_one_function_sees_it_unless_a_library_is_named() {
    let mut command = under(&compile("tools/tracer.c"), "saxpy");
    for (setting, is_seen) in [("", true), (";", true), ("libOpenCL.so.1", false)] {
        let outcome = succeed(command.env("OPENCL_DYLIB_PATH", setting));
        assert_ran_saxpy(&outcome);
        assert_eq!(
            outcome.stderr.contains("[tracer] saxpy"),
            is_seen,
            "{setting}"
        );
    }
}

#[test]
fn a_tool_that_is_written_with_this_crate_reaches_the_library() {
    let main = format!(
        r#"{SAXPY}
        #[unsafe(export_name = "clCreateKernel")]
        unsafe extern "system" fn wrapper(
            program: cl_program, name: *const std::ffi::c_char, status: *mut cl_int,
        ) -> cl_kernel {{
            eprintln!("[wrapper]");
            unsafe {{ clCreateKernel(program, name, status) }}
        }}"#
    );
    let program = Program::new(&["dynamic"], &main);
    let export = "-Clink-arg=-Wl,--export-dynamic-symbol=clCreateKernel,--undefined=clCreateKernel";
    succeed(&mut program.cargo(&["rustc", "--", export]));
    let executable = program.executable("program");
    let exports = succeed(Command::new("nm").arg("-D").arg(&executable)).stdout;
    assert!(exports.contains(" T clCreateKernel"));
    assert_ran_saxpy(&succeed(&mut Command::new(executable)));
}

const WRAPPER: &str = r#"use opencl_ffi::*;
    #[unsafe(export_name = "clCreateKernel")]
    unsafe extern "system" fn wrapper(
        program: cl_program, name: *const std::ffi::c_char, status: *mut cl_int,
    ) -> cl_kernel {
        eprintln!("[wrapper]");
        let kernel = unsafe { clCreateKernel(program, name, status) };
        println!("{}", loader::path().unwrap().file_name().unwrap().display());
        kernel
    }"#;

#[test]
fn a_tool_that_is_written_with_this_crate_passes_by_stubs_and_earlier_tools() {
    let program = Program::new(&["dynamic"], "fn main() {}");
    program.write("src/lib.rs", WRAPPER);
    program.add_to_manifest("[lib]\nname = 'wrapper'\ncrate-type = ['cdylib']\n");
    succeed(&mut program.cargo(&["build", "--lib"]));
    let folder = folder("stubs");
    program.keep("libwrapper.so", &folder);
    drop(program);

    let cc = |source: &str, options: &str| {
        let source = format!("{}/tools/{source}", env!("CARGO_MANIFEST_DIR"));
        succeed(
            Command::new("cc")
                .arg(source)
                .args(options.split(' '))
                .current_dir(&folder),
        );
    };
    cc("stubs.c", "-fno-pie -no-pie -lOpenCL -o fixed");
    cc("stubs.c", "-fpie -pie -lOpenCL -o movable");
    cc("tracer.c", "-shared -fPIC -o libtracer.so");
    cc("whole_library.c", "-shared -fPIC -o libwhole.so");

    for name in ["fixed", "movable"] {
        for (tools, output, file) in [
            ("libwrapper.so", "[wrapper]", "libOpenCL.so"),
            (
                "libtracer.so libwrapper.so",
                "[tracer] add\n[wrapper]",
                "libOpenCL.so",
            ),
            (
                "libwrapper.so libtracer.so",
                "[wrapper]\n[tracer] add",
                "libOpenCL.so",
            ),
            (
                "libwrapper.so libwhole.so",
                "[wrapper]\n[whole]",
                "libwhole.so",
            ),
        ] {
            let mut command = Command::new(folder.join(name));
            command
                .env("LD_LIBRARY_PATH", &folder)
                .env("LD_PRELOAD", tools);
            let Outcome { stdout, stderr, .. } = succeed(&mut command);
            assert_eq!(stderr.trim_end(), output, "{name} under {tools}");
            assert!(stdout.starts_with(file), "{name} under {tools}: {stdout}");
        }
    }
}

#[test]
fn a_tool_supplies_only_opencl_functions() {
    let main = r#"use opencl_ffi::*;
        fn main() {
            assert!(!platform_ids().unwrap().is_empty());
            assert!(!loader::has("clAcmeSetup"));
        }"#;
    let program = Program::new(&["dynamic"], main);
    succeed(&mut program.cargo(&["build"]));
    let outcome = succeed(
        Command::new(program.executable("program"))
            .env("LD_LIBRARY_PATH", compile("../mock/driver/pointer.c"))
            .env("LD_PRELOAD", TOOL),
    );
    // The system only warns of a tool that it cannot preload.
    assert!(!outcome.stderr.contains(TOOL), "{}", outcome.stderr);
}

#[test]
fn every_example_gets_past_a_broken_platform_and_a_broken_device() {
    let devices = succeed(&mut example("program")).stdout;
    assert!(!devices.is_empty());
    let tool = compile("tools/broken_first.c");
    for name in NAMES {
        let Outcome { stdout, stderr, .. } = succeed(&mut under(&tool, name));
        let has_met = |what| stderr.contains(&format!("[broken {what}]"));
        assert!(has_met("platform") && has_met("device"), "{name}: {stderr}");
        let is_listed = |device| stdout.contains(device);
        assert!(devices.lines().any(is_listed), "{name}: {stdout}");
    }
}
