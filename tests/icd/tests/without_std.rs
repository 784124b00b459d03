//! A layer and a driver need neither a feature nor `std`.

use icd_tests::{cargo_build, program, run, vendors};
use std::fs;
use support::command::{CHECKOUT, succeed};

const TARGET: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/icd");

#[test]
fn a_bare_layer_stops_once_and_can_still_ask_a_bare_driver() {
    // In this workspace, other members would turn `std` on.
    let folder = tempfile::tempdir().unwrap();
    let manifest = format!(
        "[package]\nname = 'bare'\nedition = '2024'\n[workspace]\n\
         [lib]\npath = 'lib.rs'\ncrate-type = ['cdylib']\n\
         [profile.release]\npanic = 'abort'\nlto = true\n\
         [dependencies]\nopencl-ffi = {{ path = {CHECKOUT:?}, default-features = false }}\n"
    );
    fs::write(folder.path().join("Cargo.toml"), manifest).unwrap();
    fs::write(folder.path().join("lib.rs"), include_str!("../bare.rs")).unwrap();
    fs::copy(
        format!("{CHECKOUT}/Cargo.lock"),
        folder.path().join("Cargo.lock"),
    )
    .unwrap();
    succeed(cargo_build(folder.path(), TARGET).arg("--release"));

    let library = format!("{TARGET}/release/libbare.so");
    // With link-time optimisation an export can take the place of a slot's function. The dynamic linker
    // would then fill that slot by name, with the loader's function.
    let relocations = succeed(program("readelf").args(["--relocs", "--wide", &library])).stdout;
    assert!(relocations.contains(" printf"), "{relocations}");
    assert!(
        !relocations.contains(" clGet") && !relocations.contains(" clIcd"),
        "{relocations}"
    );

    let vendors = vendors(library.as_ref());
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
