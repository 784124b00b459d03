//! Where headers are found, and what bad ones and wrong settings do.

use crate::build_script::BuildScript;
use crate::headers::pinned_headers;
use crate::package::folder;
use crate::program::{Program, REPORT};
use crate::variables::{EMPTY_FOLDER, HOST, Variables};
use std::{fs, path::PathBuf};

fn edited(folder: &str, file: &str, edit: fn(&str) -> String) -> PathBuf {
    pinned_headers(
        folder,
        |name, text| if name == file { edit(&text) } else { text },
    )
}

#[test]
fn bad_headers_are_an_error_if_asked_for_and_else_leave_the_snapshot() {
    let faults = [
        (
            "CL/cl.h is truncated",
            edited("cut/include", "cl.h", |text| text[..40_000].into()),
        ),
        (
            "CL/cl_icd.h is truncated",
            edited("empty/include", "cl_icd.h", |_| String::new()),
        ),
        (
            "CL/cl_version.h is truncated",
            edited("version/include", "cl_version.h", |_| String::new()),
        ),
        (
            "too old",
            edited("old/include", "cl.h", |text| {
                text.replace("CL_VERSION_3_", "CL_NEVER_")
            }),
        ),
        (
            "unknown type name",
            edited("bad/include", "cl_gl.h", |text| {
                text.replace("typedef int", "typedef tni")
            }),
        ),
    ];
    for (cause, include) in faults {
        let mut script = BuildScript::default();
        script
            .without_headers()
            .set("OPENCL_ROOT", include.parent().unwrap());
        assert!(script.run().report().starts_with("false snapshot"));
        for (variable, value) in [
            ("OPENCL_FFI_BINDINGS", "generate".as_ref()),
            ("OPENCL_FFI_HEADERS", include.as_os_str()),
        ] {
            let error = script.set(variable, value).error();
            assert!(
                [cause, variable, include.to_str().unwrap()]
                    .iter()
                    .all(|part| error.contains(part)),
                "{error}"
            );
            script.set(variable, "");
        }
    }
}

#[test]
fn bad_headers_that_were_found_do_not_hide_later_ones() {
    let cut = edited("first/include", "cl.h", |text| text[..40_000].into());
    let bad = edited("second/include", "cl_gl.h", |text| {
        text.replace("typedef int", "typedef tni")
    });
    let mut script = BuildScript::default();
    script
        .set("PKG_CONFIG_LIBDIR", &*EMPTY_FOLDER)
        .set("OPENCL_ROOT", cut.parent().unwrap())
        .set("CPATH", &bad);
    let decision = script.run();
    assert_eq!(decision.report(), "true generated /usr/include");
    let log = decision.log;
    assert!(
        log.contains("CL/cl.h is truncated") && log.contains("unknown type name 'tni'"),
        "{log}"
    );
}

#[test]
fn a_wrong_setting_is_an_error_even_without_bindgen() {
    let mut program = Program::new(&[], REPORT);
    let error = program
        .set("OPENCL_FFI_HEADERS", "/no/such folder")
        .build_error();
    assert!(
        error.contains("OPENCL_FFI_HEADERS") && error.contains("'/no/such folder'"),
        "{error}"
    );
    program.set("OPENCL_FFI_HEADERS", "");
    let error = program.set("OPENCL_FFI_BINDINGS", "yes").build_error();
    assert!(error.contains("OPENCL_FFI_BINDINGS is 'yes'"), "{error}");
    let error = program.set("OPENCL_FFI_BINDINGS", "generate").build_error();
    assert!(error.contains("the `bindgen` feature is off"), "{error}");
}

#[test]
fn a_line_break_in_a_setting_starts_no_instruction() {
    let mut program = Program::new(&[], REPORT);
    let include = pinned_headers("a\ncargo::rustc-cfg=generated", |_, text| text);
    assert!(
        program
            .set("OPENCL_FFI_HEADERS", include)
            .build_error()
            .contains("line break")
    );
    program.set("OPENCL_FFI_HEADERS", "");
    assert!(
        program
            .set("OPENCL_FFI_BINDINGS", "a\ncargo::error=b")
            .build_error()
            .contains("a cargo::error=b")
    );
}

#[test]
fn a_missing_tool_leaves_the_snapshot_without_a_warning() {
    for (decision, report) in [
        (
            BuildScript::default().without_libclang().run(),
            "false snapshot /usr/include",
        ),
        (
            BuildScript::default().without_headers().run(),
            "false snapshot none",
        ),
    ] {
        assert_eq!(decision.report(), report);
        assert_eq!(decision.all("warning"), [""; 0]);
    }
}

#[test]
fn a_libclang_that_cannot_be_loaded_gives_the_reason() {
    let library = folder("broken libclang").join("libclang.so");
    for (contents, reason) in [
        (&b"\x7FELF\x02"[..], "file too short"),
        (b"a web page", "invalid ELF header"),
    ] {
        fs::write(&library, contents).unwrap();
        let error = BuildScript::default()
            .set("OPENCL_FFI_BINDINGS", "generate")
            .set("LIBCLANG_PATH", library.parent().unwrap())
            .error();
        assert!(
            error.contains(reason) && !error.contains("not found"),
            "{error}"
        );
    }
}

#[test]
fn generation_can_be_demanded_or_skipped() {
    let mut script = BuildScript::default();
    assert_eq!(
        script.set("OPENCL_FFI_BINDINGS", "snapshot").run().report(),
        "false snapshot /usr/include"
    );
    let error = script
        .set("OPENCL_FFI_BINDINGS", "generate")
        .without_libclang()
        .error();
    assert!(error.contains("libclang was not found"), "{error}");
    assert!(
        script
            .without_headers()
            .error()
            .contains("no OpenCL headers were found")
    );
    assert_eq!(
        script.set("OPENCL_FFI_BINDINGS", "").run().report(),
        "false snapshot none"
    );
}

#[test]
fn each_source_of_headers_beats_the_next() {
    let mut script = BuildScript::default();
    script
        .set("OPENCL_FFI_BINDINGS", "snapshot")
        .set("PKG_CONFIG_LIBDIR", &*EMPTY_FOLDER);
    assert_eq!(script.run().report(), "false snapshot /usr/include");

    let target = HOST.to_uppercase().replace('-', "_");
    let for_target = format!("{target}_OPENCL_FFI_HEADERS");
    for variable in [
        "CPATH",
        "CUDA_PATH",
        "PKG_CONFIG_PATH",
        "OPENCL_FFI_HEADERS",
        &for_target,
    ] {
        let include = pinned_headers(&format!("{variable}/include"), |_, text| text);
        let root = include.parent().unwrap();
        let package = format!(
            "Name: h\nDescription: h\nVersion: 3\nCflags: -I\"{}\"\n",
            include.display()
        );
        fs::write(root.join("OpenCL-Headers.pc"), package).unwrap();
        script.set(
            variable,
            if variable.ends_with("_PATH") {
                root
            } else {
                &include
            },
        );
        assert_eq!(
            script.run().report(),
            format!("false snapshot {}", include.display())
        );
    }
}
