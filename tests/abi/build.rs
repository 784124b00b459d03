//! Writes the facts of the whole snapshot, and compiles their C side.

use facts::Facts;
use std::{env, fs, path::PathBuf};

fn vector_names() -> impl Iterator<Item = &'static str> {
    let source = include_str!("../../src/c_api/types.rs");
    let rows = source.split_once("vectors! {").unwrap().1;
    let words = rows.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.filter(|word| word.starts_with("cl_") && word.ends_with(char::is_numeric))
}

fn main() {
    let include = env::var("DEP_OPENCL_FFI_INCLUDE").unwrap_or_default();
    let versions = fs::read_to_string(format!("{include}/CL/cl_version.h")).unwrap_or_default();
    if !versions.contains("CL_VERSION_3_1") {
        return println!(
            "cargo::error=these tests need the pinned headers. Run `scripts/test`, which installs what the whole \
             workspace needs, or `cargo test` without `--workspace`."
        );
    }

    let snapshot = generator::files::read("../../src/c_api/snapshot".as_ref()).unwrap();
    let mut facts = Facts::new(&snapshot, "");
    for declaration in &snapshot {
        facts.add(declaration);
    }
    for name in vector_names() {
        facts.vector(name);
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap());
    fs::write(out.join("facts.inc"), facts.c()).unwrap();
    fs::write(out.join("facts.rs"), facts.rust()).unwrap();

    let mut build = cc::Build::new();
    build
        .file("probe.c")
        .include("../..")
        .include(&out)
        .include(include)
        .warnings(false);
    // After the system's, so that Windows is judged by its own Direct3D headers.
    build
        .flag("-idirafter")
        .flag("../../opencl-headers/stand-ins");
    build.compile("probe");

    let headers = build.clone().flag("-dD").flag("-DHEADERS_ONLY").expand();
    fs::write(out.join("headers.i"), headers).unwrap();
    println!("cargo::rerun-if-changed=probe.c");
    println!("cargo::rerun-if-changed=../../src/c_api/snapshot");
    println!("cargo::rerun-if-changed=../../opencl-headers/vendors.h");
    println!("cargo::rerun-if-changed=../../wrapper.h");
}
