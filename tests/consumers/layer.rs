//! The example layer, built with no features and loaded by the real ICD loader.

use crate::program::{PACKAGE, Program, SAXPY, TARGET, cargo, succeed};

#[test]
fn the_loader_calls_through_the_layer() {
    let mut program = Program::new(&["dynamic"], SAXPY);
    succeed(cargo(&PACKAGE).args(["build", "--example", "trace_layer", "--no-default-features"]));
    let outcome = program
        .set(
            "OPENCL_LAYERS",
            format!("{TARGET}/debug/examples/libtrace_layer.so"),
        )
        .run();
    assert!(outcome.stdout.contains("all 1024 values are right"));

    let trace: Vec<_> = outcome
        .stderr
        .lines()
        .filter_map(|line| line.strip_prefix("[trace] "))
        .collect();
    let lengths: Vec<u32> = trace[0]
        .split(' ')
        .filter_map(|word| word.parse().ok())
        .collect();
    assert!(
        lengths[0] < lengths[1],
        "this loader's table is not the shorter one: {}",
        trace[0]
    );
    let calls = |name: &str| trace.iter().filter(|line| line.starts_with(name)).count();
    assert_eq!(
        [
            calls("clCreateKernel("),
            calls("clCreateBuffer("),
            calls("clSetKernelArg(")
        ],
        [1, 2, 3]
    );
}
