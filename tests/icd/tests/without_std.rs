//! A layer and a driver need neither a feature nor `std`.

use icd_tests::{library, program, run, vendors};
use support::command::succeed;

const TARGET: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/icd-without-std");

const PROFILES: &str = r#"
[profile.dev]
panic = "abort"

[profile.release]
panic = "abort"
lto = true
"#;

#[test]
fn a_bare_layer_stops_once_and_can_still_ask_a_bare_driver() {
    for profile in ["dev", "release"] {
        let source = include_str!("../libraries/bare.rs");
        let library = library("bare", source, PROFILES, profile, TARGET);

        // With link-time optimisation an export can take the place of a slot's function. The dynamic
        // linker would then fill that slot by name, with the loader's function.
        let relocations = succeed(program("readelf").arg("-rW").arg(&library)).stdout;
        assert!(relocations.contains(" printf"), "{relocations}");
        assert!(
            !relocations.contains(" clGet") && !relocations.contains(" clIcd"),
            "{relocations}"
        );

        let vendors = vendors(&library);
        let mut list = program(env!("CARGO_BIN_EXE_icd-tests"));
        let output = run(list
            .arg("list")
            .env("OCL_ICD_VENDORS", vendors.path())
            .env("OPENCL_LAYERS", &library));
        let stops: Vec<_> = output
            .stdout
            .lines()
            .filter(|line| line.starts_with("stopped"))
            .collect();
        assert_eq!(stops, ["stopped with 1 platform"]);
    }
}
