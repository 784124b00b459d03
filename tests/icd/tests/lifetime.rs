//! When a layer ends, in C++ programs.

use icd_tests::{example, library, program, run, vendors};
use std::path::Path;
use std::process::Command;
use support::command::{Outcome, succeed};

const TARGET: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/icd");

fn compile(source: &str, output: &Path) -> Command {
    let mut command = Command::new("c++");
    command.arg(format!("hosts/{source}")).arg("-o").arg(output);
    command
}

fn run_on_the_null_driver(host: &Path, layers: &[&Path]) -> Outcome {
    let vendors = vendors(&example("null_driver", "dev", TARGET));
    run(program(host.to_str().unwrap())
        .env("OCL_ICD_VENDORS", vendors.path())
        .env("OPENCL_LAYERS", std::env::join_paths(layers).unwrap()))
}

#[test]
fn a_host_may_close_the_loader_and_open_it_again() {
    let folder = tempfile::tempdir().unwrap();
    let host = folder.path().join("host");
    succeed(compile("reopening.cpp", &host).arg("-ldl"));
    let trace = example("trace_layer", "dev", TARGET);
    // Its `stop` calls `next`.
    let bare = library(
        "asking",
        include_str!("../libraries/bare.rs"),
        "",
        "dev",
        TARGET,
    );

    for layers in [&[&*trace][..], &[&bare], &[&trace, &bare], &[&bare, &trace]] {
        let Outcome { stdout, stderr, .. } = run_on_the_null_driver(&host, layers);
        let once_if_loaded = |layer| usize::from(layers.contains(&layer));
        let second_round = "[trace] clGetPlatformIDs(num_entries: 2,";
        assert_eq!(
            stderr.matches(second_round).count(),
            once_if_loaded(&trace),
            "{stderr}"
        );
        assert_eq!(
            stdout.matches("stopped with 1 platform").count(),
            once_if_loaded(&bare),
            "{stdout}"
        );
    }
}

#[test]
fn stop_comes_after_the_destructors_of_a_program_and_its_library() {
    let folder = tempfile::tempdir().unwrap();
    let [host, library] = ["host", "libglobal.so"].map(|name| folder.path().join(name));
    succeed(compile("globals.cpp", &library).args(["-DLIBRARY", "-shared", "-fPIC", "-lOpenCL"]));
    succeed(compile("globals.cpp", &host).arg(&library).arg("-lOpenCL"));

    let trace = run_on_the_null_driver(&host, &[&example("trace_layer", "dev", TARGET)]).stderr;
    assert_eq!(
        trace.matches("[trace] clCreateContext(").count(),
        2,
        "{trace}"
    );
    assert_eq!(
        trace.matches("[trace] clReleaseContext(").count(),
        2,
        "{trace}"
    );
    let last = trace.lines().last().unwrap();
    assert!(
        last.starts_with("[trace] objects not released: 0 "),
        "{trace}"
    );
}
