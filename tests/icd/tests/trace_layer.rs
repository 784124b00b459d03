//! The example layer, over a real driver.

use icd_tests::{example, program, run, vendors};
use std::process::Command;

const TARGET: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/icd");

fn traced(scenario: &str) -> Command {
    let mut command = program(env!("CARGO_BIN_EXE_icd-tests"));
    command
        .arg(scenario)
        .env("OPENCL_LAYERS", example("trace_layer", "dev", TARGET));
    command
}

/// The lines of the trace that start with `start`, without their prefix.
fn lines<'a>(trace: &'a str, start: &str) -> Vec<&'a str> {
    let lines = trace
        .lines()
        .filter_map(|line| line.strip_prefix("[trace] "));
    lines.filter(|line| line.starts_with(start)).collect()
}

#[track_caller]
fn assert_no_leak(trace: &str) {
    assert_eq!(lines(trace, "leak"), [""; 0]);
    assert_eq!(lines(trace, "objects"), ["objects not released: 0"]);
}

/// The scenario prints the addresses that it keeps. `expected` has the type, the count and the maker of each.
#[track_caller]
fn assert_leaks(scenario: &str, expected: &[(&str, u32, &str)]) {
    let output = run(&mut traced(scenario));
    let kept = output
        .stdout
        .lines()
        .find_map(|line| line.strip_prefix("kept "))
        .unwrap();
    let leaks = lines(&output.stderr, "leak");
    assert_eq!(leaks.len(), expected.len(), "{leaks:#?}");
    for ((leak, address), (kind, count, maker)) in leaks.iter().zip(kept.split(' ')).zip(expected) {
        let start = format!("leak: {kind} {address}, reference count {count}, made by {maker}(");
        assert!(leak.starts_with(&start), "{leak}\n{start}");
    }
    assert_eq!(
        lines(&output.stderr, "objects"),
        [format!("objects not released: {}", expected.len())]
    );
}

#[test]
fn calls_are_printed_with_names() {
    let trace = run(&mut traced("clean")).stderr;
    for (function, middle, end) in [
        (
            "clGetDeviceInfo(",
            "param_name: CL_DEVICE_NAME,",
            ") -> CL_SUCCESS",
        ),
        (
            "clCreateBuffer(",
            "flags: CL_MEM_COPY_HOST_PTR, size: 12,",
            ", CL_SUCCESS",
        ),
        ("clEnqueueNDRangeKernel(", "global_work_size: [3],", ""),
        ("clEnqueueNDRangeKernel(", ") -> CL_SUCCESS, event 0x", ""),
        (
            "clEnqueueMarkerWithWaitList(",
            "",
            ") -> CL_INVALID_EVENT_WAIT_LIST",
        ),
        (
            "clCreateKernel(",
            r#""two\nlines", errcode_ret: 0x0"#,
            ") -> 0x0, CL_INVALID_KERNEL_NAME",
        ),
    ] {
        let calls = lines(&trace, function);
        assert!(
            calls
                .iter()
                .any(|line| line.contains(middle) && line.ends_with(end)),
            "{middle} {end} {calls:#?}"
        );
    }
    assert_eq!(lines(&trace, "clCreateKernelsInProgram(").len(), 1);
}

#[test]
fn a_clean_program_has_no_leak() {
    assert_no_leak(&run(&mut traced("clean")).stderr);
}

#[test]
fn planted_leaks_are_reported_with_their_makers() {
    assert_leaks(
        "leaky",
        &[
            ("cl_mem", 1, "clCreateBuffer"),
            ("cl_kernel", 1, "clCreateKernelsInProgram"),
            ("cl_event", 2, "clEnqueueNDRangeKernel"),
        ],
    );
}

#[test]
#[ignore = "needs a driver with SVM and sub-devices: run scripts/test-drivers"]
fn shared_memory_and_sub_devices_are_counted() {
    assert_leaks(
        "svm",
        &[
            ("SVM allocation", 1, "clSVMAlloc"),
            ("cl_device_id", 1, "clCreateSubDevices"),
        ],
    );
}

#[test]
fn threads_mix_neither_lines_nor_counts() {
    let trace = run(&mut traced("threads")).stderr;
    let releases = lines(&trace, "clReleaseEvent(");
    assert_eq!(
        releases
            .iter()
            .filter(|line| line.ends_with(") -> CL_SUCCESS"))
            .count(),
        2000
    );
    assert_no_leak(&trace);
}

#[test]
fn an_object_that_an_exit_handler_releases_is_no_leak() {
    let vendors = vendors(&example("null_driver", "dev", TARGET));
    let trace = run(traced("late").env("OCL_ICD_VENDORS", vendors.path())).stderr;
    assert_eq!(lines(&trace, "clReleaseContext(").len(), 1);
    assert_no_leak(&trace);
}

#[test]
fn two_layers_stack() {
    let layer = example("trace_layer", "dev", TARGET);
    let folder = tempfile::Builder::new().prefix("été 2").tempdir().unwrap();
    let copy = folder.path().join("copy.so");
    std::fs::copy(&layer, &copy).unwrap();
    let both = std::env::join_paths([layer, copy]).unwrap();
    let trace = run(traced("clean").env("OPENCL_LAYERS", both)).stderr;
    assert_eq!(lines(&trace, "clCreateBuffer(").len(), 2);
    assert_eq!(lines(&trace, "objects"), ["objects not released: 0"; 2]);
}
