//! The example driver, under Debian's `clinfo` and under this crate's own queries.

use icd_tests::{example, program, run, shell, vendors};
use std::collections::BTreeSet;

const TARGET: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/icd");

/// The optimiser can merge an export with a slot's function, so both profiles are tried.
#[test]
fn clinfo_prints_it_to_the_end_with_no_refused_query() {
    let layer = example("trace_layer", "dev", TARGET);
    for profile in ["dev", "release"] {
        let vendors = vendors(&example("null_driver", profile, TARGET));
        let mut clinfo = program("clinfo");
        let text = run(clinfo.env("OCL_ICD_VENDORS", vendors.path())).stdout;
        assert!(
            text.contains("Null device") && !text.contains('<'),
            "{text}"
        );

        // `clinfo` hides some refusals, but the trace has them. Khronos's loader refuses a null platform.
        let trace = run(clinfo.env("OPENCL_LAYERS", &layer)).stderr;
        let is_query = |line: &&str| {
            line.starts_with("[trace] clGet")
                && line.contains("Info(")
                && !line.contains("platform: 0x0,")
        };
        let queries: Vec<_> = trace.lines().filter(is_query).collect();
        assert!(queries.len() > 80, "{trace}");
        for query in queries {
            assert!(query.ends_with("-> CL_SUCCESS"), "{query}");
        }
    }
}

#[test]
fn it_answers_every_query_and_really_those_that_its_docs_list() {
    let vendors = vendors(&example("null_driver", "dev", TARGET));
    let output = run(program(env!("CARGO_BIN_EXE_icd-tests"))
        .arg("null")
        .env("OCL_ICD_VENDORS", vendors.path()));
    let real = output.stdout.lines();
    let real = BTreeSet::from_iter(real.filter_map(|line| line.strip_prefix("real ")));

    let source = include_str!("../../../examples/null_driver/main.rs");
    let rows = source.lines().filter(|line| line.starts_with("//! |"));
    let listed = rows.flat_map(|row| row.split('`').skip(1).step_by(2));
    assert_eq!(BTreeSet::from_iter(listed), real);
}

#[test]
fn clinfo_shows_the_null_driver() {
    let output = shell(
        "
cargo build -p opencl-ffi --example null_driver --no-default-features
mkdir vendors
echo $PWD/target/debug/examples/libnull_driver.so > vendors/null.icd
OCL_ICD_VENDORS=vendors/ clinfo
",
        TARGET,
    );
    assert!(output.stdout.contains("Null device"), "{}", output.stdout);
}
