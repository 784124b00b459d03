//! `OPENCL_FFI_EXTRA_HEADERS`: a vendor's own header.

use crate::build_script::BuildScript;
use crate::headers::{header_set, pin};
use crate::judge::assert_c_agrees;
use crate::package::folder;
use crate::program::{Program, REPORT};
use crate::variables::Variables;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

const VARIABLE: &str = "OPENCL_FFI_EXTRA_HEADERS";

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("headers")
        .join(name)
}

/// The words of a header that `is_wanted`.
fn names_in(header: &Path, is_wanted: impl Fn(&str) -> bool) -> BTreeSet<String> {
    let text = fs::read_to_string(header).unwrap();
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
    words
        .filter(|word| is_wanted(word))
        .map(str::to_owned)
        .collect()
}

/// Runs `main` on the pin and the extra headers. Also returns its output.
fn run_with(headers: &[PathBuf], main: &str) -> (Program, String) {
    let mut program = Program::new(&["bindgen", "dynamic", "link"], main);
    program
        .set("OPENCL_FFI_HEADERS", pin())
        .set(VARIABLE, env::join_paths(headers).unwrap());
    let outcome = program.run();
    assert!(!outcome.stderr.contains("warning"), "{}", outcome.stderr);
    (program, outcome.stdout)
}

#[test]
fn every_kind_of_item_arrives_as_c_has_it() {
    let main = r#"use opencl_ffi::*;
    const _: (cl_device_info, cl_mem_flags, cl_mem_flags, cl_mem_flags, cl_ulong) = (
        CL_DEVICE_GEAR_EXP, CL_M_GEAR_ACME, CL_MEM_HIGH_ACME, ACME_SAME_FLAG, CL_DEVICE_TOO_WIDE_ACME,
    );
    const _: (cl_float, cl_double, cl_ushort, acme_speed) = (ACME_SINGLE, ACME_RATIO, ACME_CAST, ACME_FAST);
    fn main() {
        let _ = ext::KhrSemaphore::clPeekSemaphoreKHR;
        assert_eq!(flags::cl_mem_flags(1 << 40 | 1).to_string(), "CL_MEM_READ_WRITE | CL_MEM_HIGH_ACME");
        assert_eq!(flags::cl_gear_flags_acme(3).to_string(), "CL_GEAR_OILED_ACME | 0x2");
        assert_eq!(std::collections::HashSet::from([acme_packed::default(); 2]).len(), 1);
        let mut status = 0;
        unsafe {
            // No driver has these functions, so each gives what a missing one does.
            let gears = ext::AcmeGears::load_unchecked(platform_ids().unwrap()[0]).unwrap();
            let teeth = gears.clCountTeethACME(&acme_gear::default(), &mut status);
            let place = gears.clWhereACME(0 as _, 0 as _);
            print!("{teeth} {status} {} {place:?} {} ", gears.clRatioACME(), gears.clShiftACME(1, 2));
            print!("{:?} {}", gears.clNotifierACME(0), ClError(CL_INVALID_GEAR_ACME));
        }
    }"#;
    let header = fixture("cl_acme.h");
    let (program, output) = run_with(std::slice::from_ref(&header), main);
    assert_eq!(
        output,
        "0 -59 0 acme_topology { .. } -59 None CL_INVALID_GEAR_ACME (-7001)"
    );

    let added = BTreeSet::from_iter(program.added_names());
    let declared = names_in(&header, |word| {
        word.contains("ACME") || word.starts_with("acme")
    });
    let absent: Vec<_> = declared.difference(&added).collect();
    assert_eq!(absent, ["ACME_H", "acme", "acme_types", "clStrayACME"]);
    for name in ["clStrayACME_fn", "clStrayNV_fn", "ACME_FROM_NEIGHBOUR"] {
        assert!(added.contains(name), "{name}");
    }
    for name in ["clStrayNV", "malloc_fn", "INT_MAX", "div_t"] {
        assert!(!added.contains(name), "{name}");
    }
    assert_c_agrees(
        &program,
        &program.added(),
        &pin(),
        &format!("#include {header:?}"),
    );
}

#[test]
fn an_item_with_no_right_form_is_left_out_with_a_reason() {
    let header = fixture("awkward.h");
    let (program, _) = run_with(&[fixture("acme_types.h"), header.clone()], REPORT);
    let (added, log) = (program.added_names(), program.build_log());

    let mut bad = names_in(&header, |word| word.to_lowercase().starts_with("bad_"));
    let clashing = [
        "Option",
        "DeviceInfo",
        "c_uint",
        "context",
        "load",
        "GENERATED_AT_BUILD",
        "match",
    ];
    bad.extend(clashing.map(str::to_owned));
    for name in bad {
        assert!(!added.contains(&name), "{name}");
        assert!(
            log.contains(&format!("\n{name} is left out: ")),
            "{name}: {log}"
        );
    }
    for name in names_in(&header, |word| word.to_lowercase().starts_with("good_")) {
        assert!(added.contains(&name), "{name}: {log}");
    }
}

#[test]
fn an_extra_headers_neighbour_is_read_and_watched() {
    let vendor = folder("vendor é");
    let [main, neighbour] = ["main.h", "version.h"].map(|name| vendor.join(name));
    fs::write(&main, "\u{FEFF}#include \"version.h\"\r\n").unwrap();
    for (text, version) in [
        ("#define ACME_VERSION 1\r\n", 1),
        ("#define ACME_VERSION 2", 2),
    ] {
        fs::write(&neighbour, text).unwrap();
        let mut script = BuildScript::default();
        let decision = script
            .set("OPENCL_FFI_HEADERS", pin())
            .set(VARIABLE, &main)
            .run();
        assert_eq!(decision.all("warning"), [""; 0]);
        let constants = fs::read_to_string(decision.out_dir.path().join("constants.rs")).unwrap();
        assert!(constants.contains(&format!("ACME_VERSION: cl_uint = {version};")));
        let watched = decision.all("rerun-if-changed");
        for file in [&main, &neighbour] {
            assert!(watched.contains(&file.to_str().unwrap()), "{watched:#?}");
        }
    }
}

#[test]
fn a_wrong_extra_header_is_an_error_that_names_it() {
    let vendor = folder("broken vendor");
    for (name, text, cause) in [
        ("absent.h", None, "No such file"),
        (
            "unknown.h",
            Some("acme_int x;"),
            "unknown type name 'acme_int'",
        ),
        ("cut.h", Some("typedef struct { int"), "error"),
        (
            "lonely.h",
            Some("#include <acme_absent.h>"),
            "'acme_absent.h' file not found",
        ),
    ] {
        let path = vendor.join(name);
        if let Some(text) = text {
            fs::write(&path, text).unwrap();
        }
        let list = env::join_paths([fixture("acme_types.h"), path]).unwrap();
        let error = BuildScript::default().set(VARIABLE, list).error();
        assert!(
            [VARIABLE, name, cause]
                .iter()
                .all(|part| error.contains(part)),
            "{error}"
        );
    }
}

#[test]
fn extra_headers_that_cannot_be_read_cause_a_warning() {
    let decision = BuildScript::default()
        .without_libclang()
        .set(VARIABLE, fixture("acme_types.h"))
        .run();
    let warnings = decision.all("warning").concat();
    let expected = format!("{VARIABLE} has no effect: libclang was not found");
    assert!(warnings.starts_with(&expected), "{warnings}");
}

#[test]
#[ignore = "needs Xilinx's header: run scripts/test-headers"]
fn xilinxs_header_arrives_as_c_has_it() {
    let header = header_set("xilinx/CL/cl_ext_xilinx.h");
    let main = "use opencl_ffi::*;
    fn main() {
        let bank = cl_mem_ext_ptr_t { flags: XCL_MEM_TOPOLOGY | 2, obj: 0 as _, param: 0 as _ };
        let _ = (bank, CL_MEM_READ_WRITE | CL_MEM_EXT_PTR_XILINX);
    }";
    let (program, _) = run_with(std::slice::from_ref(&header), main);
    let added = program.added_names();
    let declared = names_in(&header, |word| {
        word.starts_with("XCL_") || word.starts_with("xclGet")
    });
    assert!(declared.len() > 15);
    // The last two are prefixes that its comments mention.
    for name in declared
        .iter()
        .filter(|name| !["XCL_MEM", "XCL_MEM_EXT"].contains(&name.as_str()))
    {
        assert!(
            added.contains(name) || added.contains(&format!("{name}_fn")),
            "{name}"
        );
    }
    assert_c_agrees(
        &program,
        &program.added(),
        &pin(),
        &format!("#include {header:?}"),
    );
}
