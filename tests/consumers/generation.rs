//! What the OpenCL headers on a machine add to the snapshot, and what they cannot do to it.

use crate::build_script::{BuildScript, Decision};
use crate::headers::{header_set, pin, pinned_headers};
use crate::judge::assert_c_agrees;
use crate::package::{PACKAGE, assert_same_files};
use crate::program::{Program, REPORT, SAXPY};
use crate::variables::{HOST, Variables};
use generator::model::Declaration;
use std::{fs, path::Path};

/// One more constant, which shows that a build really read the headers.
fn with_constant(name: &str, text: String) -> String {
    match name {
        "cl_ext.h" => text + "\n#define CL_PLANTED_ACME (-1)\n",
        _ => text,
    }
}

#[track_caller]
fn assert_adds_only_the_constant(script: &mut BuildScript, include: &Path) {
    let decision = script.set("OPENCL_FFI_HEADERS", include).run();
    assert_eq!(
        decision.report(),
        format!("true generated {}", include.display())
    );
    assert_eq!(decision.all("warning"), [""; 0]);
    assert_eq!(decision.added_names(), ["CL_PLANTED_ACME"]);
}

#[track_caller]
fn assert_wrote_the_snapshot(decision: &Decision) {
    assert_same_files(&PACKAGE.join("src/c_api/snapshot"), decision.out_dir.path());
}

/// So the tests of the snapshot are also tests of what the pin generates.
#[test]
fn the_pin_generates_the_snapshot() {
    let decision = BuildScript::default()
        .set("OPENCL_FFI_HEADERS", pin())
        .run();
    assert_eq!(decision.all("warning"), [""; 0]);
    assert_wrote_the_snapshot(&decision);
}

#[test]
fn a_withdrawn_name_cancels_no_addition() {
    let older =
        |name: &str, text: String| with_constant(name, text.replace("#define CL_NV21_IMG", "// "));
    assert_adds_only_the_constant(&mut BuildScript::default(), &pinned_headers("older", older));
}

#[test]
fn a_vendors_subset_is_not_filled_from_the_systems_headers() {
    let include = pinned_headers("subset", with_constant);
    for name in ["cl_icd.h", "cl_layer.h", "cl_half.h", "cl_function_types.h"] {
        fs::remove_file(include.join("CL").join(name)).unwrap();
    }
    assert_adds_only_the_constant(&mut BuildScript::default(), &include);
}

#[test]
fn an_sdks_headers_are_read_as_its_c_compiler_reads_them() {
    let include = pinned_headers("whole", |name, text| match name {
        "cl.h" => format!("\u{FEFF}{}", &text[text.find("#ifndef").unwrap()..]),
        "cl_gl.h" => format!("/*\n#ifdef in a comment\n*/\n{text}"),
        "cl_half.h" => "#pragma once\n".to_owned(),
        "cl_ext.h" => format!(
            "{text}\n#if defined(__GLIBC__) && __WORDSIZE && !defined(_WIN32) && !defined(ACME_H)\n\
             #define ACME_H\nstatic inline float first(cl_float4 v) {{ return v.x; }}\n{}#endif\n",
            with_constant(name, String::new())
        ),
        _ => text,
    });
    assert_adds_only_the_constant(&mut BuildScript::default(), &include);
}

#[test]
fn another_crates_clang_arguments_do_no_harm() {
    let include = pinned_headers("foreign arguments", with_constant);
    let (mut script, host) = (BuildScript::default(), &*HOST);
    script
        .set("CPATH", pin())
        .set(
            "C_INCLUDE_PATH",
            pinned_headers("other headers", |_, text| text),
        )
        .set("BINDGEN_EXTRA_CLANG_ARGS", "-std=c++17")
        .set(
            &format!("BINDGEN_EXTRA_CLANG_ARGS_{host}"),
            "-march=armv8-a",
        )
        .set(
            &format!("BINDGEN_EXTRA_CLANG_ARGS_{}", host.replace('-', "_")),
            "--target=armv7a-linux-androideabi24",
        );
    assert_adds_only_the_constant(&mut script, &include);
}

#[test]
fn a_failing_generator_leaves_the_snapshot_or_one_error() {
    // bindgen knows no such calling convention.
    let include = pinned_headers("panic", |name, text| match name {
        "cl_ext.h" => text + "typedef void (__attribute__((preserve_most)) *acme_odd)(void);\n",
        _ => text,
    });
    for mut script in [BuildScript::default(), BuildScript::aborting_on_panic()] {
        let report = script.set("OPENCL_FFI_HEADERS", &include).run().report();
        assert!(report.starts_with("false snapshot"), "{report}");
        let error = script.set("OPENCL_FFI_BINDINGS", "generate").error();
        assert!(
            error.contains("bindgen failed") && error.contains("panicked"),
            "{error}"
        );

        let error = script.without_libclang().error();
        assert!(error.contains("libclang was not found"), "{error}");
        let report = script.set("OPENCL_FFI_BINDINGS", "").run().report();
        assert!(report.starts_with("false snapshot"), "{report}");
    }
}

#[test]
fn headers_with_no_core_function_do_not_count_as_generated() {
    let include = pinned_headers("hollow", |_, _| {
        "#if 0\nCL_VERSION_3_0\n#endif\n#define CL_API_CALL\n".into()
    });
    let error = BuildScript::default()
        .set("OPENCL_FFI_HEADERS", include)
        .error();
    assert!(error.contains("no core function"), "{error}");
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
extern CL_API_ENTRY cl_int CL_API_CALL clRecordACME(cl_needs_beta_acme buffer);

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
    let mut program = Program::generating(main);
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
    assert!(!outcome.stderr.contains("warning"), "{}", outcome.stderr);
    for added in program.added() {
        let needs_beta = added.name.contains("beta") || added.name.starts_with("clRecord");
        assert!(added.origin.beta || !needs_beta, "{}", added.name);
        assert!(
            added.doc.unwrap().contains("this machine's headers"),
            "{}",
            added.name
        );
    }
}

#[test]
fn a_newer_version_adds_to_the_core_and_to_the_dispatch_table() {
    const NEW: &str = "#define CL_VERSION_3_2 1\n#ifdef CL_VERSION_3_2\n\
        cl_int CL_API_CALL clWarmUp(cl_device_id device);\n#endif\n\
        cl_int CL_API_CALL clUnversioned(void);\n";
    let include = pinned_headers("newer", |name, text| match name {
        "cl.h" => text.replace(
            "#ifdef __cplusplus\n}",
            &format!("{NEW}#ifdef __cplusplus\n}}"),
        ),
        "cl_icd.h" => text.replace(
            "} cl_icd_dispatch;",
            "void (CL_API_CALL *clOdd)(int, uint16_t, const cl_float4 *, void (*)(char *));\n\
             cl_int (CL_API_CALL *clWarmUp)(cl_device_id);\n} cl_icd_dispatch;",
        ),
        _ => text,
    });
    let main = r#"use opencl_ffi::*;
    export_layer! { name: "newer", table: &cl_icd_dispatch::EMPTY, next: mod next }
    fn main() {
        unsafe { next::clOdd(1, 2, &cl_float4::default(), None) };
        let mut table = cl_icd_dispatch::EMPTY;
        table.clWarmUp = Some(clWarmUp);
        let refusal = |table: cl_icd_dispatch| ClError(unsafe { table.clWarmUp.unwrap()(0 as _) });
        assert_eq!(refusal(table), refusal(cl_icd_dispatch::UNSUPPORTED));
        macro_rules! names {
            ($(fn $name:ident($($parameter:ident: $type:ty),*) -> $result:ty $(| $errcode:ident)?;)*) => {
                [$(stringify!($name)),*]
            };
        }
        assert_eq!(for_each_dispatch_entry!(names).last(), Some(&"clWarmUp"));
        print!("{} {}", cl_icd_dispatch::LEN, refusal(table));
    }"#;
    let mut program = Program::generating(main);
    let outcome = program.set("OPENCL_FFI_HEADERS", include).run();
    assert_eq!(outcome.stdout, "152 CL_INVALID_OPERATION (-59)");
    assert_eq!(
        program.added_names(),
        ["clWarmUp_fn", "clUnversioned_fn", "clWarmUp"]
    );
}

#[test]
fn a_disagreement_is_named_and_overruled() {
    let include = pinned_headers("changed", |name, text| match name {
        "cl.h" => text
            .replace("0x1102", "0x7102")
            .replace("clFinish(cl_command_queue", "clFinish(cl_event")
            .replace("size_t                  origin;", "cl_uint origin;"),
        "cl_ext.h" => text + "typedef cl_buffer_region cl_window_acme;\n",
        _ => text,
    });
    let decision = BuildScript::default()
        .set("OPENCL_FFI_HEADERS", include)
        .run();
    assert_wrote_the_snapshot(&decision);
    let warnings = decision.all("warning");
    assert_eq!(warnings.len(), 3, "{warnings:#?}");
    for warning in [
        "changed/CL/cl.h: CL_MEM_SIZE is 0x7102 instead of 0x1102",
        "clFinish is `fn(command_queue: cl_event) -> cl_int` instead of",
        "cl_buffer_region has the field `origin: cl_uint` instead of `origin: size_t`",
    ] {
        assert!(warnings.concat().contains(warning), "{warnings:#?}");
    }
    assert!(
        decision
            .log
            .contains("cl_window_acme is left out: it needs cl_buffer_region")
    );
}

#[test]
fn only_a_changed_header_or_variable_causes_work() {
    let include = pinned_headers("watched", |_, text| text);
    let mut program = Program::generating(REPORT);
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
    assert!(
        program
            .added_names()
            .contains(&"CL_GEAR_HIGH_ACME".to_owned())
    );
    assert!(!rebuilds(&program));
}

#[test]
#[ignore = "needs the older releases: run scripts/test-headers"]
fn an_older_release_adds_its_withdrawn_names_without_a_warning() {
    let mut program = Program::new(&["bindgen", "dynamic", "link", "beta"], REPORT);
    let outcome = program
        .set("OPENCL_FFI_HEADERS", header_set("2023.02.06"))
        .run();
    assert!(!outcome.stderr.contains("warning"), "{}", outcome.stderr);
    let added = program.added_names().join(" ");
    assert!(
        added.contains("CL_EXTERNAL_MEMORY_HANDLE_D3D12_HEAP_KHR"),
        "{added}"
    );
    assert!(!added.contains("COMMAND_BUFFER"), "{added}");
}

/// The declarations whose documentation names one of these extensions, and that have none of `without`
/// in that or in their name.
fn declarations_of(program: &Program, extensions: &[&str], without: &[&str]) -> Vec<Declaration> {
    let mut declarations = program.declarations();
    declarations.retain(|Declaration { name, doc, .. }| {
        let text = format!("{name} {}", doc.as_ref().unwrap());
        let has_any = |parts: &[&str]| parts.iter().any(|part| text.contains(part));
        has_any(extensions) && !has_any(without)
    });
    declarations
}

#[test]
#[ignore = "needs Debian's headers: run scripts/test-headers"]
fn amds_names_are_as_in_debians_headers() {
    let (include, mut program) = (header_set("2023.02.06"), Program::generating(REPORT));
    program.set("OPENCL_FFI_HEADERS", &include);
    let extensions = ["cl_amd_device_", "cl_amd_offline", "cl_ext_atomic_counters"];
    let judged = declarations_of(&program, &extensions, &["REAL_TIME", "_EXTENSION_"]);
    assert!(
        judged
            .iter()
            .any(|d| d.name == "cl_device_topology_amd_pcie")
    );
    // The topology's bytes are signed there. Ours are unsigned, as ROCm's are.
    let prelude = "#include <CL/cl.h>\n#define cl_char cl_uchar\n#include <CL/cl_ext.h>";
    assert_c_agrees(&program, &judged, &include, prelude);
}

#[test]
#[ignore = "needs NVIDIA's headers: run scripts/test-headers"]
fn nvidias_headers_agree_with_ours_and_run_a_kernel() {
    for version in ["12.1.105", "12.9.19", "13.4.92"] {
        let include = header_set(&format!("cuda-{version}"));
        let mut program = Program::generating(SAXPY);
        let outcome = program.set("OPENCL_FFI_HEADERS", &include).run();
        assert!(
            outcome
                .stdout
                .contains("bindings: generated\nresult: all 1024 values are right")
        );
        assert!(!outcome.stderr.contains("warning"), "{}", outcome.stderr);
        let judged = declarations_of(&program, &["cl_nv_"], &["d3d", "_NAME", "_VERSION"]);
        assert_eq!(judged.len(), 23);
        assert_c_agrees(&program, &judged, &include, "#include <CL/cl_ext.h>");
    }
}
