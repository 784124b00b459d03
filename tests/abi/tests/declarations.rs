//! Layouts, signs, values and signatures, as C has them.

use opencl_ffi::*;
use std::collections::{BTreeSet, HashMap};
use std::ffi::*;
use std::mem::offset_of;
use std::sync::Mutex;
use support::snapshot;

#[derive(Debug, PartialEq)]
enum Fact {
    Number(u64),
    Text(CString),
}
use Fact::*;

static FROM_C: Mutex<Vec<(CString, Fact)>> = Mutex::new(Vec::new());

/// # Safety
/// `name` must be a C string.
unsafe extern "C" fn number(name: *const c_char, value: u64) {
    // SAFETY: `name` is a C string, which the caller ensures.
    FROM_C
        .lock()
        .unwrap()
        .push((unsafe { CStr::from_ptr(name) }.into(), Number(value)));
}

/// # Safety
/// Both must be C strings.
unsafe extern "C" fn text(name: *const c_char, value: *const c_char) {
    // SAFETY: both are C strings, which the caller ensures.
    let [name, value] = [name, value].map(|text| unsafe { CStr::from_ptr(text) }.into());
    FROM_C.lock().unwrap().push((name, Text(value)));
}

#[test]
#[allow(
    clippy::unnecessary_cast,
    clippy::useless_conversion,
    clippy::type_complexity,
    non_snake_case,
    reason = "one form for all types"
)]
fn every_fact_is_as_in_c() {
    abi_tests::probe_facts(number, text);
    let from_c = FROM_C.lock().unwrap();
    let from_c: HashMap<_, _> = from_c
        .iter()
        .map(|(name, fact)| (name.to_str().unwrap(), fact))
        .collect();
    let from_rust: Vec<(&str, Fact)> = include!(concat!(env!("OUT_DIR"), "/facts.rs"));

    let differing = from_rust.iter().filter(|(name, fact)| from_c[name] != fact);
    let differences: Vec<_> = differing
        .map(|(name, fact)| format!("{name}: C {:?}, Rust {fact:?}", from_c[name]))
        .collect();
    assert!(differences.is_empty(), "{differences:#?}");
    println!(
        "{} facts agree; generated: {GENERATED_AT_BUILD}",
        from_c.len()
    );
    assert!(from_c.len() > 4000);

    let has_type_fact = |subject: &str| from_c.contains_key(&*format!("the type of {subject}"));
    let functions = [snapshot::FUNCTIONS, snapshot::EXTENSIONS].map(snapshot::functions);
    for (name, _) in functions.concat() {
        assert!(
            has_type_fact(name) && has_type_fact(&format!("{name}_fn")),
            "{name}"
        );
    }
    let slots = from_c
        .keys()
        .filter(|name| name.starts_with("the type of cl_icd_dispatch."));
    assert_eq!(slots.count(), cl_icd_dispatch::LEN as usize);
}

#[test]
fn every_name_in_the_headers_is_bound() {
    fn words(text: &str) -> BTreeSet<&str> {
        text.split(|c: char| !c.is_alphanumeric() && c != '_')
            .collect()
    }
    let headers = String::from_utf8_lossy(include_bytes!(concat!(env!("OUT_DIR"), "/headers.i")));
    let (mut in_opencl_header, mut declared) = (false, BTreeSet::new());
    for line in headers.lines() {
        if line.starts_with("# ") {
            in_opencl_header = line.contains("CL/cl") || line.contains("vendors.h");
        } else if in_opencl_header && !line.starts_with("#define cl_") {
            declared.extend(words(line));
        }
    }
    let bindings = [
        snapshot::TYPES,
        snapshot::FUNCTION_TYPES,
        snapshot::CONSTANTS,
        include_str!("../../../src/c_api/half.rs"),
        include_str!("../../../src/c_api/types.rs"),
        include_str!("../../../src/c_api/version.rs"),
    ];
    let bound: BTreeSet<&str> = bindings.into_iter().flat_map(words).collect();

    // The headers' switches and private helpers.
    let unbound = [
        "CL_ALIGNED",
        "CL_API_",
        "CL_CALLBACK",
        "CL_HAS_",
        "CL_PROGRAM_STRING_DEBUG_INFO",
        "CL_VERSION_1",
        "CL_VERSION_2",
        "CL_VERSION_3",
        "CL_HALF_EXP_MASK",
        "CL_HALF_MAX_FINITE_MAG",
        "cl_half_handle_",
        "clGetPlatformIDs_icd2_tag",
        "clUnloadCompiler_icd2_tag",
    ];
    declared.retain(|name| name.starts_with("cl") || name.starts_with("CL"));
    assert!(declared.len() > 2000);
    declared.retain(|name| {
        !bound.contains(name) && !unbound.iter().any(|start| name.starts_with(start))
    });
    assert!(declared.is_empty(), "{declared:#?}");
}

#[test]
fn two_element_float_vectors_pass_by_value() {
    let floats = abi_tests::probe_float2(10, [1.0, 2.0].into(), [0.25, 0.5].into(), 100);
    assert_eq!(floats.s, [110.25, 120.5]);
    let doubles = abi_tests::probe_double2(10, [1.0, 2.0].into(), [0.25, 0.5].into(), 100);
    assert_eq!(doubles.s, [110.25, 120.5]);
}

#[test]
fn the_version_functions_are_the_macros() {
    for (a, b, c) in [
        (3, 1, 4),
        (1023, 1023, 4095),
        (1024, 1025, 4097),
        (0xDEAD_BEEF, u32::MAX, 0),
    ] {
        let mut from_c = [0; 8];
        abi_tests::probe_versions(a, b, c, &mut from_c);
        let core = [
            CL_MAKE_VERSION(a, b, c),
            CL_VERSION_MAJOR(a),
            CL_VERSION_MINOR(a),
            CL_VERSION_PATCH(a),
        ];
        let khr = [
            CL_MAKE_VERSION_KHR(a, b, c),
            CL_VERSION_MAJOR_KHR(a),
            CL_VERSION_MINOR_KHR(a),
            CL_VERSION_PATCH_KHR(a),
        ];
        assert_eq!([core, khr].as_flattened(), from_c);
    }
}
