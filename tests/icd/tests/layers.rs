//! What a layer sees of a program's calls, and of other layers'.

use icd_tests::{example, library, program, run, vendors};
use std::path::{Path, PathBuf};
use std::process::Command;

const TARGET: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/icd");

fn build(name: &str, source: &str) -> PathBuf {
    library(name, source, "", "dev", TARGET)
}

fn under(layers: &[&Path], scenario: &str) -> Command {
    let mut command = program(env!("CARGO_BIN_EXE_icd-tests"));
    let layers = std::env::join_paths(layers).unwrap();
    command.arg(scenario).env("OPENCL_LAYERS", layers);
    command
}

/// The trace asks for the name of each new kernel, and only a layer behind it sees those calls.
#[test]
fn the_counter_counts_every_call_and_the_last_layer_is_nearest_the_program() {
    let manual = include_str!("../../../docs/layers.md");
    let code = manual.split_once("```rust,standalone_crate\n").unwrap().1;
    let counter = build("counter", code.split_once("```").unwrap().0);
    let trace = example("trace_layer", "dev", TARGET);
    let traced_and_counted = |layers: &[&Path]| -> (usize, usize) {
        let text = run(&mut under(layers, "clean")).stderr;
        let counted = text.lines().find_map(|line| line.strip_suffix(" calls"));
        let traced = text.matches("[trace] thread 1 calls ").count();
        (traced, counted.unwrap().parse().unwrap())
    };
    let (traced, counted) = traced_and_counted(&[&trace, &counter]);
    assert!(traced > 20);
    assert_eq!(counted, traced);
    let (traced, counted) = traced_and_counted(&[&counter, &trace]);
    assert!(counted > traced, "{counted} {traced}");
}

#[test]
#[ignore = "needs a driver with USM: run scripts/test-drivers"]
fn a_layer_that_wraps_the_lookup_sees_an_extensions_function() {
    let layer = build("lookup", include_str!("../libraries/address_lookup.rs"));
    let output = run(&mut under(&[&layer], "usm"));
    let after = |text: &str, word| -> Vec<String> {
        let rests = text.lines().filter_map(|line| line.strip_prefix(word));
        rests.map(String::from).collect()
    };
    let freed = after(&output.stdout, "freed ");
    assert_eq!(freed.len(), 1);
    assert_eq!(after(&output.stderr, "freeing "), freed);
}

#[test]
fn any_layer_sees_the_extension_functions_that_have_slots() {
    let vendors = vendors(&example("null_driver", "dev", TARGET));
    let mut command = under(&[&example("trace_layer", "dev", TARGET)], "slots");
    let output = run(command.env("OCL_ICD_VENDORS", vendors.path()));
    for function in [
        "clCreateEventFromGLsyncKHR",
        "clCreateEventFromEGLSyncKHR",
        "clRetainDeviceEXT",
        "clGetKernelSubGroupInfoKHR",
    ] {
        let call = format!("[trace] {function}(");
        assert!(output.stderr.contains(&call), "{call}\n{}", output.stderr);
    }
}
