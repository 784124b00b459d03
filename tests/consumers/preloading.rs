//! Programs under `LD_PRELOAD`.

use crate::package::{PACKAGE, folder};
use crate::program::{Program, SAXPY};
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

fn under(tool_folder: &Path, executable: &Path) -> Command {
    let mut command = Command::new(executable);
    command
        .env("LD_LIBRARY_PATH", tool_folder)
        .env("LD_PRELOAD", TOOL);
    command
}

#[track_caller]
fn assert_ran_saxpy(outcome: &Outcome) {
    assert!(outcome.stdout.contains("all 1024 values are right"));
}

#[test]
fn a_tool_that_wraps_one_function_sees_it_unless_a_library_is_named() {
    let program = Program::new(&["dynamic"], SAXPY);
    succeed(&mut program.cargo(&["build"]));
    let mut command = under(&compile("tracer.c"), &program.executable("program"));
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

#[test]
fn every_example_gets_past_a_broken_platform() {
    let readme = fs::read_to_string(PACKAGE.join("README.md")).unwrap();
    let example = readme.split_once("```rust,no_run").unwrap().1;
    let program = Program::new(&["dynamic"], example.split_once("```").unwrap().0);
    for (name, file) in [("clinfo", "clinfo/main.rs"), ("saxpy", "saxpy.rs")] {
        let path = PACKAGE.join("examples").join(file);
        program.add_to_manifest(&format!("[[example]]\nname = {name:?}\npath = {path:?}\n"));
    }
    succeed(&mut program.cargo(&["build", "--bins", "--examples"]));

    let devices = succeed(&mut Command::new(program.executable("program"))).stdout;
    assert!(!devices.is_empty());
    let tool = compile("broken_platform.c");
    for executable in ["program", "examples/clinfo", "examples/saxpy"] {
        let outcome = succeed(&mut under(&tool, &program.executable(executable)));
        assert!(outcome.stderr.contains("[broken platform]"), "{executable}");
        let is_listed = |device| outcome.stdout.contains(device);
        assert!(
            devices.lines().any(is_listed),
            "{executable}: {}",
            outcome.stdout
        );
    }
}
