//! Compilers, flags and targets as people have them. Each goes through the build script.

use crate::build_script::{BuildScript, Decision};
use crate::headers::{FEW_HEADERS, pin, pinned_headers};
use crate::package::{folder, write};
use crate::variables::{EMPTY_FOLDER, Variables};
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use support::command::succeed;

/// What becomes of an extra header.
#[derive(Clone, Copy)]
enum Extra {
    /// It arrives as a C compiler has it that gets these flags.
    AsWith(&'static str),
    /// The error has this text of a compiler's.
    Quotes(&'static str),
}
use Extra::*;

const DEBIAN: &str = "-g -O2 -ffile-prefix-map=/build=. -fstack-protector-strong -Wformat \
    -Werror=format-security -Wdate-time -D_FORTIFY_SOURCE=2 -D_FILE_OFFSET_BITS=64 -D_TIME_BITS=64";
const ARCH: &str = "-march=native -O2 -pipe -fno-plt -fexceptions -Wp,-D_FORTIFY_SOURCE=3 -Wformat \
    -Werror=format-security -fstack-clash-protection -fno-omit-frame-pointer";
/// Only Fedora's build machines have that file.
const FEDORA: &str = "-O2 -flto=auto -ffat-lto-objects -fexceptions -g -grecord-gcc-switches -pipe -Wall \
    -Wp,-U_FORTIFY_SOURCE,-D_FORTIFY_SOURCE=3 -Wp,-D_GLIBCXX_ASSERTIONS \
    -specs=/usr/lib/rpm/redhat/redhat-hardened-cc1 -fstack-protector-strong";
const CONDA: &str = "-march=nocona -mtune=haswell -ftree-vectorize -fPIC -fstack-protector-strong -fno-plt \
    -O2 -ffunction-sections -pipe -DNDEBUG -D_FORTIFY_SOURCE=2";

/// `CFLAGS`, and what becomes of an extra header under them.
const FLAGS: &[(&str, Extra)] = &[
    (DEBIAN, AsWith("")),
    (ARCH, AsWith("")),
    (FEDORA, AsWith("")),
    ("-fpack-struct", AsWith("-fpack-struct")),
    // The compiler refuses one of these. The others still count.
    ("-include config.h -DACME_WIDE", AsWith("-DACME_WIDE")),
    ("-Wp,-DACME_WIDE -fno-such-flag", AsWith("-DACME_WIDE")),
    ("/W4 -Xpreprocessor -DACME_WIDE -I", AsWith("-DACME_WIDE")),
    // These are written for a shell.
    ("-D'BUILD_ID=1' -D\"ACME_WIDE\"", AsWith("-DACME_WIDE")),
    ("'-DACME_WIDE=1' -DNAME=\\\"acme\\\"", AsWith("-DACME_WIDE")),
    (
        "-D'NAME=two words'",
        Quotes("macro name must be an identifier"),
    ),
    // These break a header.
    ("-Dcl_int=7", Quotes("flags `-Dcl_int=7")),
    ("-D_TIME_BITS=16", Quotes("Invalid _TIME_BITS value")),
    (
        "-fshort-double",
        Quotes("unknown argument: '-fshort-double'"),
    ),
];

/// It needs the C library, and its size depends on that and on a macro.
const HEADER: &str = "#include <stdint.h>
#include <time.h>
typedef struct {
    char tag;
    int_fast16_t count;
    struct tm made;
#ifdef ACME_WIDE
    uint64_t more;
#endif
} acme;
#define ACME_SIZE sizeof(acme)
";

/// What [`Decision::constants`] should give for [`HEADER`].
fn constants_in_c(header: &Path, compiler: &Path, flags: &str) -> String {
    let program =
        "#include \"acme.h\"\nint main(void) { __builtin_printf(\"ACME_SIZE=%zu\", ACME_SIZE); }";
    let work = header.parent().unwrap();
    write(work, "size.c", program);
    let mut command = Command::new(compiler);
    command.args(flags.split_whitespace()).arg("size.c");
    succeed(command.current_dir(work));
    succeed(&mut Command::new(work.join("a.out"))).stdout
}

#[track_caller]
fn assert_generated(decision: &Decision, set_up: &str) {
    let (report, log) = (decision.report(), &decision.log);
    assert!(report.starts_with("true generated"), "{set_up}: {log}");
    assert_eq!(decision.all("warning"), [""; 0], "{set_up}");
    assert!(!log.contains("unusable"), "{set_up}: {log}");
}

/// A build in which only the C compiler knows where the OpenCL headers are.
fn asking_the_compiler(flags: &str) -> BuildScript {
    let mut script = BuildScript::default();
    script
        .set("PKG_CONFIG_LIBDIR", &*EMPTY_FOLDER)
        .set("C_INCLUDE_PATH", &*FEW_HEADERS)
        .set("CFLAGS", flags);
    script
}

#[test]
fn with_no_extra_header_no_flag_stops_generation() {
    for (flags, _) in FLAGS {
        assert_generated(&asking_the_compiler(flags).run(), flags);
    }
}

#[test]
fn an_extra_header_arrives_as_c_has_it_or_the_error_quotes_a_compiler() {
    let header = write(&folder("under flags"), "acme.h", HEADER);
    for &(flags, extra) in FLAGS {
        let mut script = asking_the_compiler(flags);
        script.set("OPENCL_FFI_EXTRA_HEADERS", &header);
        match extra {
            AsWith(counted) => {
                let expected = constants_in_c(&header, "cc".as_ref(), counted);
                assert_eq!(script.run().constants(), expected, "{flags}");
            }
            Quotes(text) => {
                let error = script.error();
                assert!(error.contains(text), "{flags}: {error}");
                for false_cause in ["unusable", "was not found"] {
                    assert!(!error.contains(false_cause), "{flags}: {error}");
                }
            }
        }
    }
}

#[test]
fn cppflags_reach_an_extra_header() {
    let header = write(&folder("under CPPFLAGS"), "acme.h", HEADER);
    let expected = constants_in_c(&header, "cc".as_ref(), "-DACME_WIDE");
    let decision = BuildScript::with_extra(&[header])
        .set("CPPFLAGS", "-DACME_WIDE")
        .run();
    assert_eq!(decision.constants(), expected);
}

#[test]
fn a_header_that_needs_a_refused_flag_gets_the_compilers_words() {
    let header = write(&folder("configured"), "acme.h", "config_int acme;");
    let error = BuildScript::with_extra(&[header])
        .set("CFLAGS", "-include config.h")
        .error();
    assert!(error.contains("config.h: No such file"), "{error}");
}

#[test]
fn a_compiler_that_cannot_show_the_opencl_headers_is_quoted() {
    let header = write(&folder("without a compiler"), "acme.h", "");
    let decision = asking_the_compiler("")
        .set("CC", "cc -fno-such-flag")
        .set("OPENCL_FFI_EXTRA_HEADERS", header)
        .run();
    let warning = decision.all("warning").concat();
    assert!(warning.contains("-fno-such-flag"), "{warning}");
}

#[test]
fn only_a_disagreement_that_no_flag_causes_is_a_warning() {
    let include = pinned_headers("packed", |_, text| text.replace("0x1102", "0x7102"));
    let decision = BuildScript::default()
        .set("OPENCL_FFI_HEADERS", include)
        .set("CFLAGS", "-fpack-struct -fshort-enums")
        .run();
    let warnings = decision.all("warning");
    assert!(
        matches!(warnings[..], [only] if only.contains("CL_MEM_SIZE is 0x7102")),
        "{warnings:#?}"
    );
}

#[test]
fn msvcs_flags_may_be_quoted() {
    let text = "#define ACME (WIN32 + LEVEL)";
    let decision = BuildScript::with_extra(&[write(&folder("quoted"), "acme.h", text)])
        .set("TARGET", "x86_64-pc-windows-msvc")
        .set("CC", "cl.exe")
        .set("CFLAGS", r#"/W3 /D "WIN32" /D"LEVEL=2" /Fo"out""#)
        .run();
    assert_eq!(decision.constants(), "ACME=3");
}

/// The pinned headers with one more constant, beside a C library that must not be read and another library's header.
fn beside_a_foreign_libc(name: &str) -> PathBuf {
    let include = pinned_headers(name, |name, text| match name {
        "cl_ext.h" => text + "\n#define CL_CHOSEN_ACME 1\n",
        _ => text,
    });
    for file in ["stdio.h", "stdint.h", "stdlib.h", "sys/foreign.h"] {
        write(&include, file, "#error the host's C library");
    }
    // As in glibc and musl.
    write(&include, "features.h", "#define _FEATURES_H");
    write(&include, "time.h", "#include <features.h>");
    write(&include, "gears.h", "#define GEARS 5");
    write(&include, "CL/acme/teeth.h", "#define TEETH 7");
    include
}

#[test]
fn the_opencl_headers_folder_does_not_supply_the_c_library() {
    let include = beside_a_foreign_libc("the host's");
    let vendor = folder("beside two libraries");
    let reading = |text: &str| {
        let mut script = BuildScript::with_extra(&[write(&vendor, "acme.h", text)]);
        // The compiler has OpenCL headers of its own, and searches them before its C library.
        script
            .set("OPENCL_FFI_HEADERS", &include)
            .set("CPATH", pin());
        script
    };
    let text = "#include <time.h>\ntime_t acme_now;\n#define ACME __has_include(<sys/foreign.h>)\n\
        #if !ACME\n#define ACME_CLEAN 1\n#endif\n#undef ACME";
    assert_eq!(
        reading(text).run().constants(),
        "CL_CHOSEN_ACME=1 ACME_CLEAN=1"
    );

    let text = "#include <time.h>\ntime_t acme_now;\n#include <gears.h>\n#define ACME GEARS";
    assert_eq!(reading(text).run().constants(), "CL_CHOSEN_ACME=1 ACME=5");

    let without_libc = |text| {
        let mut script = reading(text);
        script.set("TARGET", "x86_64-pc-windows-msvc");
        script
    };
    let text = "#include <gears.h>\n#include <CL/acme/teeth.h>\n#define ACME (GEARS * TEETH)";
    let constants = without_libc(text).run().constants();
    assert!(constants.ends_with("ACME=35"), "{constants}");
    let text = "#if __has_include(<time.h>)\n#include <time.h>\n#endif\n#define ACME 1";
    let constants = without_libc(text).run().constants();
    assert!(constants.ends_with(" ACME=1"), "{constants}");
    let error = without_libc("#include <time.h>").error();
    assert!(error.contains("C library was not found"), "{error}");
}

/// `scripts/test-headers` sets these variables.
fn installed(variable: &str) -> PathBuf {
    env::var_os(variable).unwrap().into()
}

#[test]
#[ignore = "needs conda's gcc: run scripts/test-headers"]
fn condas_compiler_keeps_its_own_c_library() {
    let prefix = installed("CONDA_WITH_GCC");
    let compiler = prefix.join("bin/x86_64-conda-linux-gnu-cc");
    let header = write(&folder("under conda"), "acme.h", HEADER);
    let expected = constants_in_c(&header, &compiler, "");
    let conda = || {
        let mut script = BuildScript::default();
        script
            .set("CC", &compiler)
            .set("CC_SHELL_ESCAPED_FLAGS", "1")
            .set(
                "CFLAGS",
                format!("{CONDA} -isystem {:?}", prefix.join("include")),
            );
        script
    };
    assert_generated(&conda().run(), "conda");
    // The host's pkg-config gives the host's headers.
    let decision = conda().set("OPENCL_FFI_EXTRA_HEADERS", &header).run();
    assert_eq!(decision.report(), "true generated /usr/include");
    let constants = decision.constants();
    assert!(constants.ends_with(&expected), "{constants}");
}

#[test]
#[ignore = "needs libclang 21: run scripts/test-headers"]
fn a_target_generates_or_is_named_as_the_cause() {
    let text = "#define ACME_LONG sizeof(long)";
    let header = write(&folder("for targets"), "acme.h", text);
    let for_target = |target: &str| {
        BuildScript::with_extra(std::slice::from_ref(&header))
            .set(
                "LIBCLANG_PATH",
                installed("CONDA_WITH_LIBCLANG").join("lib"),
            )
            .set("TARGET", target)
            .run()
    };
    for (target, size_of_long) in [
        ("x86_64-pc-windows-gnullvm", 4),
        ("aarch64-pc-windows-gnullvm", 4),
        ("aarch64-unknown-none-softfloat", 8),
        ("x86_64-fortanix-unknown-sgx", 8),
        ("wasm32-wasip1-threads", 4),
    ] {
        let expected = format!("ACME_LONG={size_of_long}");
        assert_eq!(for_target(target).constants(), expected, "{target}");
    }
    for target in ["i686-unknown-uefi", "wasm32v1-none"] {
        let warning = for_target(target).all("warning").concat();
        let cause = format!("libclang does not know the target {target}");
        assert!(warning.contains(&cause), "{warning}");
    }
}
