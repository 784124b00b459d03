//! Whatever the headers, the API is the snapshot's, or that and more.

use crate::program::{Program, REPORT, pinned_headers};
use std::{env, fs, path::Path};

#[track_caller]
fn assert_gives_the_snapshot(include: &Path) {
    let mut program = Program::new(&["bindgen", "beta"], REPORT);
    let outcome = program.set("OPENCL_FFI_HEADERS", include).run();
    assert_eq!(
        outcome.stdout,
        format!("true generated {}", include.display())
    );
    assert!(!outcome.stderr.contains("warning"), "{}", outcome.stderr);
    assert!(program.generated_the_snapshot());
}

#[test]
#[ignore = "needs the older header releases: run scripts/test-headers"]
fn every_release_gives_the_snapshot() {
    let releases = env::var("HEADER_RELEASES").unwrap();
    for release in ["2023.02.06", "2024.10.24", "2025.06.13"] {
        assert_gives_the_snapshot(Path::new(&format!("{releases}/headers-{release}/include")));
    }
}

#[test]
fn the_pin_and_the_systems_headers_give_the_snapshot() {
    assert_gives_the_snapshot(&pinned_headers("pin", |_, text| text));
    assert_gives_the_snapshot(Path::new("/usr/include"));
}

#[test]
fn a_vendors_subset_gives_the_snapshot() {
    let include = pinned_headers("subset", |_, text| text);
    for name in ["cl_icd.h", "cl_layer.h", "cl_half.h", "cl_function_types.h"] {
        fs::remove_file(include.join("CL").join(name)).unwrap();
    }
    assert_gives_the_snapshot(&include);
}

fn with_extension(name: &str, text: String) -> String {
    const EXTENSION: &str = r#"
#define cl_acme_gears 1
#define CL_ACME_GEARS_EXTENSION_NAME \
    "cl_acme_gears"
#define CL_ACME_GEARS_EXTENSION_VERSION CL_MAKE_VERSION(1, 2, 3)

typedef cl_bitfield cl_gear_flags_acme;
typedef struct _cl_gear_acme { cl_uint type; cl_float4 axis; } cl_gear_acme;
typedef union { cl_uint a; cl_float b; } cl_either_acme;
typedef cl_either_acme *cl_either_list_acme;
typedef cl_command_buffer_khr cl_needs_beta_acme;

/* cl_gear_flags_acme - bitfield */
#define CL_GEAR_HIGH_ACME ((cl_bitfield)1 << 40)

/* Error codes */
#define CL_INVALID_GEAR_ACME -7001

typedef cl_int CL_API_CALL clShiftACME_t(const cl_gear_acme* gear);
typedef clShiftACME_t * clShiftACME_fn;
extern CL_API_ENTRY cl_int CL_API_CALL clShiftACME(const cl_gear_acme* gear);

#ifdef __cplusplus
}"#;
    if name == "cl_ext.h" {
        text.replace("#ifdef __cplusplus\n}", EXTENSION)
    } else {
        text
    }
}

#[test]
fn a_new_extension_is_gained_even_from_crlf_headers_in_an_odd_folder() {
    let main = r#"use opencl_ffi::*;
    fn main() {
        let flag: cl_gear_flags_acme = CL_GEAR_HIGH_ACME;
        let _: clShiftACME_fn = None::<unsafe extern "system" fn(*const cl_gear_acme) -> cl_int>;
        let _: unsafe fn(&ext::AcmeGears, *const cl_gear_acme) -> cl_int = ext::AcmeGears::clShiftACME;
        let (name, version) = (CL_ACME_GEARS_EXTENSION_NAME, CL_VERSION_MINOR(CL_ACME_GEARS_EXTENSION_VERSION));
        print!("{flag} {} {name:?} {version} {}", size_of::<cl_gear_acme>(), ClError(CL_INVALID_GEAR_ACME));
    }"#;
    let crlf = |name: &str, text| with_extension(name, text).replace('\n', "\r\n");
    let mut program = Program::new(&["bindgen", "dynamic"], main);
    let outcome = program
        .set(
            "OPENCL_FFI_HEADERS",
            pinned_headers("en-têtes (x86) [a+b]* $^", crlf),
        )
        .run();
    assert_eq!(
        outcome.stdout,
        r#"1099511627776 32 "cl_acme_gears" 2 CL_INVALID_GEAR_ACME (-7001)"#
    );
    assert!(outcome.stderr.contains("cl_needs_beta_acme is left out"));
}

#[test]
fn crlf_headers_give_the_snapshot() {
    assert_gives_the_snapshot(&pinned_headers("crlf", |_, text| {
        text.replace('\n', "\r\n")
    }));
}

#[test]
fn headers_that_lack_a_stable_name_add_nothing() {
    let older =
        |name: &str, text: String| with_extension(name, text.replace("#define CL_NV21_IMG", "// "));
    assert_gives_the_snapshot(&pinned_headers("older", older));
}

#[test]
fn headers_cannot_change_a_value() {
    let include = pinned_headers("changed", |_, text| text.replace("0x1102", "0x7102"));
    let mut program = Program::new(&["bindgen"], REPORT);
    let outcome = program.set("OPENCL_FFI_HEADERS", include).run();
    assert!(
        outcome
            .stderr
            .contains("CL_MEM_SIZE has a value other than OpenCL's")
    );
    assert!(program.generated_the_snapshot());
}

#[test]
fn only_a_changed_header_or_variable_causes_work() {
    let include = pinned_headers("watched", |_, text| text);
    let mut program = Program::new(&["bindgen"], REPORT);
    let rebuilds = |program: &Program| program.run().stderr.contains("Compiling");
    program.run();
    assert!(!rebuilds(&program));
    assert!(rebuilds(program.set("OPENCL_FFI_HEADERS", &include)));
    assert!(!rebuilds(&program));

    let path = include.join("CL/cl_ext.h");
    fs::write(
        &path,
        with_extension("cl_ext.h", fs::read_to_string(&path).unwrap()),
    )
    .unwrap();
    assert!(!program.generated_the_snapshot());
    assert!(!rebuilds(&program));
}
