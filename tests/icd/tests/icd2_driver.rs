//! A `cl_khr_icd` 2.0 driver, under loaders that know that version and those that do not.

use icd_tests::{had_khronos_loader, library, program, run, vendors};

const TARGET: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/icd");

#[test]
fn the_icd2_driver_answers_by_the_version_that_the_loader_knows() {
    let source = include_str!("../libraries/icd2_driver.rs");
    let vendors = vendors(&library("icd2", source, "", "dev", TARGET));
    let mut command = program(env!("CARGO_BIN_EXE_icd-tests"));
    let text = run(command.arg("name").env("OCL_ICD_VENDORS", vendors.path())).stdout;
    let version = if had_khronos_loader(&text) {
        "2.0"
    } else {
        "1.0"
    };
    assert!(text.contains(&format!("device {version}\n")), "{text}");
}
