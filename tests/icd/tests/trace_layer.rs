//! The example layer, over a real driver.

use icd_tests::{example, program, run, shell, vendors};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use support::command::outcome;

const TARGET: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/icd");

fn traced(scenario: &str) -> Command {
    let mut command = program(env!("CARGO_BIN_EXE_icd-tests"));
    command
        .arg(scenario)
        .env_remove("OPENCL_TRACE")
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

fn total(leaks: usize) -> String {
    format!(
        "objects not released: {leaks} (counts the core API's objects and SVM allocations, \
         not what extension functions make, such as command buffers and USM allocations)"
    )
}

#[track_caller]
fn assert_no_leak(trace: &str) {
    assert_eq!(lines(trace, "leak"), [""; 0]);
    assert_eq!(lines(trace, "objects"), [total(0)]);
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
    assert_eq!(lines(&output.stderr, "objects"), [total(expected.len())]);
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
        ("clEnqueueNDRangeKernel(", r#" "add_one", work_dim: 1"#, ""),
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
fn replies_are_shown_by_their_types() {
    let vendors = vendors(&example("null_driver", "dev", TARGET));
    let trace = run(traced("null").env("OCL_ICD_VENDORS", vendors.path())).stderr;
    let queries = lines(&trace, "clGet");
    for (query, reply) in [
        ("CL_DEVICE_NAME", r#""Null device""#),
        ("CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS", "3"),
        ("CL_DEVICE_GLOBAL_MEM_SIZE", "1048576"),
        ("CL_DEVICE_MAX_WORK_ITEM_SIZES", "[1, 1, 1]"),
        ("CL_DEVICE_PARENT_DEVICE", "0x0"),
        (
            "CL_PLATFORM_EXTENSIONS_WITH_VERSION",
            r#"["cl_khr_icd" 1.0.0]"#,
        ),
    ] {
        let parts = [format!(" {query},"), format!(" param_value: {reply},")];
        let has_both = |line: &&str| parts.iter().all(|part| line.contains(part));
        assert!(queries.iter().any(has_both), "{parts:?} {queries:#?}");
    }
}

#[test]
fn the_call_that_crashes_is_the_last_line() {
    let output = outcome(&mut traced("crash"));
    assert!(!output.success);
    assert_eq!(
        lines(&output.stderr, "").last(),
        Some(&"thread 1 calls clFinish(command_queue: 0x8)")
    );
}

#[test]
fn a_call_that_hangs_is_shown_while_it_hangs() {
    let mut command = traced("hang");
    let command = command.stdin(Stdio::piped()).stderr(Stdio::piped());
    let mut program = command.stdout(Stdio::null()).spawn().unwrap();
    let mut trace = BufReader::new(program.stderr.take().unwrap()).lines();
    let is_the_wait = |line: &String| line.starts_with("[trace] thread 1 calls clWaitForEvents(");
    let found = trace.by_ref().map(Result::unwrap).find(is_the_wait);
    // This closes its input, which ends it.
    assert!(!program.wait().unwrap().success());
    assert!(found.is_some());
    let rest: String = trace.map(Result::unwrap).collect();
    assert!(!rest.contains("[trace]"), "{rest}");
}

#[test]
fn the_variable_chooses_what_is_shown() {
    let trace = |setting| run(traced("leaky").env("OPENCL_TRACE", setting)).stderr;
    let first_words = |trace: &str| -> Vec<String> {
        let first_word = |line: &str| line.split(['(', ' ']).next().unwrap().to_owned();
        lines(trace, "").into_iter().map(first_word).collect()
    };
    let failed = trace("failed");
    assert!(!failed.contains("CL_SUCCESS"), "{failed}");
    // One of the machine's platforms may have no device.
    let failed = failed.replace("[trace] clGetDeviceIDs(", "");
    assert_eq!(
        first_words(&failed),
        ["clCreateKernel", "clEnqueueMarkerWithWaitList"]
    );
    assert_eq!(
        first_words(&trace("leaks")),
        ["leak:", "leak:", "leak:", "objects"]
    );

    let all = first_words(&trace("all"));
    assert!(all.contains(&"clCreateBuffer".into()) && all.contains(&"leak:".into()));
    assert_eq!(first_words(&trace("")), all);

    let mistaken = trace("some\nthing");
    assert_eq!(
        lines(&mistaken, "")[0],
        r#"error: OPENCL_TRACE is "some\nthing", and not all, failed or leaks. All is shown."#
    );
    assert_eq!(first_words(&mistaken)[1..], all);
}

#[test]
#[ignore = "needs a driver with USM: run scripts/test-drivers"]
fn what_an_extension_makes_is_not_counted_as_the_total_says() {
    assert_no_leak(&run(&mut traced("usm")).stderr);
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
    assert_eq!(lines(&trace, "objects"), [total(0), total(0)]);
}

#[test]
fn the_trace_layer_watches_clinfo() {
    let output = shell(
        "
cargo build -p opencl-ffi --release --example trace_layer --no-default-features
OPENCL_LAYERS=$PWD/target/release/examples/libtrace_layer.so clinfo --list
",
        TARGET,
    );
    let device = output
        .stdout
        .lines()
        .find_map(|line| line.split_once("Device #0: "));
    let reply = format!("param_value: {:?}", device.unwrap().1);
    assert!(output.stderr.contains(&reply), "{reply}\n{}", output.stderr);
}
