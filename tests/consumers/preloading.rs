//! Programs under `LD_PRELOAD`.

use crate::program::{PACKAGE, Program, SAXPY, TARGET, cargo, folder};
use std::path::{Path, PathBuf};
use std::{fs, process::Command};
use support::command::{Outcome, succeed};

/// `LD_PRELOAD` is split at spaces, so a tool is named without its folder.
const TOOL: &str = "libtool.so";

fn compile(tool: &str) -> PathBuf {
    let source = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tools")
        .join(tool);
    let folder = folder(tool);
    let mut command = Command::new("cc");
    command.args(["-shared", "-fPIC", "-o", TOOL]).arg(source);
    succeed(command.current_dir(&folder));
    folder
}

fn under(tool_folder: &Path, executable: &str) -> Command {
    let mut command = Command::new(format!("{TARGET}/debug/{executable}"));
    command
        .env("LD_LIBRARY_PATH", tool_folder)
        .env("LD_PRELOAD", TOOL);
    command
}

fn build(program: &Program) {
    succeed(&mut program.cargo(&["build"]));
}

#[track_caller]
fn assert_ran_saxpy(outcome: &Outcome) {
    assert!(outcome.stdout.contains("all 1024 values are right"));
}

#[test]
fn a_tool_that_wraps_one_function_sees_it_unless_a_library_is_named() {
    let program = Program::new(&["dynamic"], SAXPY);
    build(&program);
    let mut command = under(&compile("tracer.c"), "program");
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
    let executable = format!("{TARGET}/debug/program");
    let exports = succeed(Command::new("nm").arg("-D").arg(&executable)).stdout;
    assert!(exports.contains(" T clCreateKernel"));
    assert_ran_saxpy(&succeed(&mut Command::new(executable)));
}

#[test]
fn every_example_gets_past_a_broken_platform() {
    let readme = fs::read_to_string(PACKAGE.join("README.md")).unwrap();
    let example = readme.split_once("```rust,no_run").unwrap().1;
    let program = Program::new(&["dynamic"], example.split_once("```").unwrap().0);
    build(&program);
    let options = ["--examples", "--no-default-features", "--features=dynamic"];
    succeed(cargo(&PACKAGE).arg("build").args(options));

    let devices = succeed(&mut Command::new(format!("{TARGET}/debug/program"))).stdout;
    assert!(!devices.is_empty());
    let tool = compile("broken_platform.c");
    for executable in ["program", "examples/clinfo", "examples/saxpy"] {
        let outcome = succeed(&mut under(&tool, executable));
        assert!(outcome.stderr.contains("[broken platform]"), "{executable}");
        let is_listed = |device| outcome.stdout.contains(device);
        assert!(
            devices.lines().any(is_listed),
            "{executable}: {}",
            outcome.stdout
        );
    }
}
