//! The C compiler, its flags and the target's C library, as people have them set up.

use crate::build_script::BuildScript;
use crate::headers::{FEW_HEADERS, pinned_headers};
use crate::package::{PACKAGE, assert_same_files, folder, unpack, write};
use crate::variables::Variables;
use std::path::Path;

/// Its C compiler and C library are not installed.
const BARE_TARGET: &str = "powerpc64-unknown-linux-gnu";

/// `ACME_SIZE` is 8 if `condition` holds, and else 4.
fn choosing(condition: &str) -> String {
    format!(
        "typedef struct {{\n#if {condition}\ncl_ulong\n#else\ncl_uint\n#endif\nvalue; }} acme;\n\
         #define ACME_SIZE sizeof(acme)\n"
    )
}

/// A build that reads `text` as an extra header.
fn reading(name: &str, text: &str) -> BuildScript {
    let header = write(&folder(name), "vendor/acme.h", text);
    let mut script = BuildScript::with_extra(&[header]);
    script.set("CC_SHELL_ESCAPED_FLAGS", "1");
    script
}

#[test]
fn the_macros_folders_and_layout_flags_of_cflags_count() {
    write(&folder("relative"), "near.h", "#define NEAR 1");
    let text = "#include <near.h>\n".to_owned()
        + &choosing("NEAR && ACME_WIDE && ACME_APART == 2 && ACME_PASSED && !defined ACME_OFF")
        + "#define ACME_LETTER_SIZE sizeof(wchar_t)\n#define ACME_SUM ACME_ADD(1, 2)";
    let flags = "-DACME_WIDE -D ACME_APART=2 -Wp,-DACME_PASSED -DACME_OFF -U ACME_OFF \
        '-DACME_ADD(a, b)=(a + b)' -fshort-wchar -I../relative";
    assert_eq!(
        reading("flags", &text)
            .set("CFLAGS", flags)
            .run()
            .constants(),
        "ACME_SIZE=8 ACME_LETTER_SIZE=2 ACME_SUM=3"
    );
}

#[test]
fn opencls_switches_in_cflags_reach_only_the_extra_headers() {
    let include = pinned_headers("switches", |name, text| match name {
        "cl_ext.h" => text + "#if CL_VERSION_3_0 && SDK_WIDE\n#define CL_NEW_ACME 3\n#endif\n",
        _ => text,
    });
    let flags = "-DCL_TARGET_OPENCL_VERSION=120 -DCL_NO_PROTOTYPES -DSDK_WIDE";
    let decision = reading("older", &choosing("CL_TARGET_OPENCL_VERSION == 120"))
        .set("OPENCL_FFI_HEADERS", include)
        .set("CFLAGS", flags)
        .run();
    assert_eq!(decision.constants(), "CL_NEW_ACME=3 ACME_SIZE=8");
}

#[test]
fn msvcs_flags_count() {
    let folders = ["first", "second", "third"].map(|name| {
        let folder = folder(&format!("msvc/{name}"));
        write(&folder, &format!("{name}.h"), &format!("#define {name} 1"));
        folder
    });
    let text = "#include <first.h>\n#include <second.h>\n#include <third.h>\n".to_owned()
        + &choosing("first && second && third && ACME_WIDE && !defined ACME_OFF");
    let [first, second] = [&folders[0], &folders[1]].map(|folder| folder.display());
    let flags = format!("'/I{first}' /I '{second}' /DACME_WIDE /D ACME_OFF /UACME_OFF");
    let decision = reading("for msvc", &text)
        .set("TARGET", "x86_64-pc-windows-msvc")
        .set("CC", "cl.exe")
        .set("INCLUDE", &folders[2])
        .set("CFLAGS", flags)
        .run();
    assert_eq!(decision.constants(), "ACME_SIZE=8");
}

/// As `zig cc` does.
#[test]
fn a_compiler_may_refuse_the_default_flags_and_add_its_own() {
    let script = "case $* in *-fPIC*) exit 1 ;; esac\nexec cc -DACME_WIDE \"$@\"";
    // `CC` is split at spaces, which the tests' own folders have.
    let place = tempfile::tempdir().unwrap();
    let wrapper = write(place.path(), "wrapper", script);
    let text = "#include <time.h>\n".to_owned() + &choosing("ACME_WIDE");
    let decision = reading("wrapped", &text)
        .set("CC", format!("sh {}", wrapper.display()))
        .run();
    assert_eq!(decision.constants(), "ACME_SIZE=8");
}

#[test]
fn the_compiler_writes_nothing_into_the_source() {
    for flags in ["-MD", "-MMD -MP", "-MD -MF list.d", "-Wp,-MD,list.d"] {
        let mut script = BuildScript::default();
        script.set("OPENCL_FFI_BINDINGS", "snapshot");
        script.set("PKG_CONFIG_LIBDIR", folder("no packages"));
        let report = script.set("CFLAGS", flags).run().report();
        // The compiler did run, since nothing else leads to this folder.
        assert_eq!(report, "false snapshot /usr/include");
    }
    assert_same_files(&unpack("never built"), &PACKAGE);
}

#[test]
fn without_the_c_library_a_header_that_asks_about_it_is_an_error() {
    for (target, text) in [
        (BARE_TARGET, choosing("defined __GLIBC__")),
        (BARE_TARGET, choosing("__BYTE_ORDER == __LITTLE_ENDIAN")),
        (BARE_TARGET, "#include <time.h>".to_owned()),
        (
            BARE_TARGET,
            "#include <limits.h>\n".to_owned() + &choosing("defined PATH_MAX"),
        ),
        ("riscv64gc-unknown-linux-musl", choosing("__WORDSIZE == 64")),
    ] {
        let error = reading("asking", &text).set("TARGET", target).error();
        assert!(
            error.contains("acme.h:") && error.contains("C library was not found"),
            "{error}"
        );
    }
}

#[test]
fn without_the_c_library_a_header_that_needs_none_works() {
    let text = "#include <limits.h>\n".to_owned()
        + &choosing("__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ && CHAR_BIT == 8");
    for (target, size) in [(BARE_TARGET, 8), ("aarch64-apple-ios", 4)] {
        let mut script = reading("needing none", &(text.clone() + "#define ACME ACME_WIDE"));
        let decision = script.set("TARGET", target).set("CFLAGS", "-DACME_WIDE");
        assert_eq!(
            decision.run().constants(),
            format!("ACME_SIZE={size} ACME=1")
        );
    }
}

#[test]
fn without_the_c_library_what_depends_on_its_choice_of_a_size_is_absent() {
    let text = "#include <stdint.h>
        typedef struct { int_fast16_t first, second; } acme_pair;
        typedef struct { char bytes[sizeof(uint_fast8_t)]; } acme_raw;
        typedef acme_raw *acme_raw_list;
        enum { ACME_IS_INT = sizeof(int_fast16_t) == 4, ACME_PLAIN = 3 };
        #define ACME_PAIR_SIZE sizeof(acme_pair)
        #define ACME_LEAST_SIZE sizeof(int_least16_t)
        #define ACME_NAN CL_NAN";
    let decision = reading("fast", text).set("TARGET", BARE_TARGET).run();
    assert_eq!(
        decision.added_names(),
        ["ACME_PLAIN", "ACME_LEAST_SIZE", "ACME_NAN"]
    );
    let line = "ACME_PAIR_SIZE is left out: it depends on a size";
    assert!(decision.log.contains(line), "{}", decision.log);
}

/// The header is read once more, without the intrinsics that lead to `<stdlib.h>`.
#[test]
#[cfg(target_arch = "x86_64")]
fn a_header_that_needs_a_stand_in_still_sees_the_byte_order() {
    let text = "#include <d3d11.h>\n".to_owned() + &choosing("defined __BYTE_ORDER");
    assert_eq!(reading("again", &text).run().constants(), "ACME_SIZE=8");
}

#[test]
fn paths_may_be_spelt_as_windows_canonicalizes_them() {
    let header = write(&folder("verbatim"), "acme.h", "#define ACME 1");
    let verbatim = |path: &Path| format!(r"\\?\{}", path.display());
    let decision = BuildScript::default()
        .set("CARGO_MANIFEST_DIR", verbatim(&PACKAGE))
        .set("OPENCL_FFI_HEADERS", verbatim(&FEW_HEADERS))
        .set("OPENCL_FFI_EXTRA_HEADERS", verbatim(&header))
        .run();
    assert_eq!(decision.constants(), "ACME=1");
    let report = format!("true generated {}", FEW_HEADERS.display());
    assert_eq!(decision.report(), report);
}

#[test]
#[ignore = "needs clang: run scripts/test-headers"]
fn a_header_may_include_apples_frameworks() {
    let sdk = folder("imitation.sdk");
    for (name, text) in [
        (
            "OpenCL/opencl",
            "#include <OpenCL/cl.h>\nint APPLE_DEPRECATED(old);\nAPPLE_ONLY x;",
        ),
        (
            "OpenCL/cl",
            "#ifndef __OPENCL_CL_H\n#define APPLE_ONLY int\n#endif",
        ),
        ("Metal/Metal", "#define METAL_WIDE 1"),
    ] {
        let file = name.replace('/', ".framework/Headers/") + ".h";
        write(&sdk.join("System/Library/Frameworks"), &file, text);
    }
    let text = "#ifdef __APPLE__\n#include <OpenCL/opencl.h>\n#include <Metal/Metal.h>\n#endif\n";
    let decision = reading("for macos", &(text.to_owned() + &choosing("METAL_WIDE")))
        .set("TARGET", "aarch64-apple-darwin")
        .set("CC", "clang-14")
        .set("CFLAGS", format!("-isysroot '{}'", sdk.display()))
        .run();
    assert_eq!(decision.constants(), "ACME_SIZE=8");
}

/// The NDK's compilers are scripts that add the level.
#[test]
#[ignore = "needs clang: run scripts/test-headers"]
fn a_header_sees_androids_api_level() {
    let decision = reading("for android", "#define ACME_LEVEL __ANDROID_API__")
        .set("TARGET", "aarch64-linux-android")
        .set("CC", "clang-14")
        .set("CFLAGS", "--target=aarch64-linux-android24")
        .run();
    assert_eq!(decision.constants(), "ACME_LEVEL=24");
}
