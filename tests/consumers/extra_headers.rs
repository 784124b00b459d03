//! `OPENCL_FFI_EXTRA_HEADERS`: a vendor's own header.

use crate::build_script::BuildScript;
use crate::headers::{header_set, pin};
use crate::judge::{assert_c_agrees, preprocessed};
use crate::package::{PACKAGE, folder};
use crate::program::{Program, REPORT, SAXPY};
use crate::random_header::{Item, RandomHeader};
use crate::variables::Variables;
use std::collections::{BTreeSet, HashMap};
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
    run_with_compiler(&env::var("CC").unwrap_or("cc".into()), headers, main)
}

fn run_with_compiler(compiler: &str, headers: &[PathBuf], main: &str) -> (Program, String) {
    let mut program = Program::new(&["bindgen", "dynamic", "link", "beta"], main);
    program
        .set("CC", compiler)
        .set("OPENCL_FFI_HEADERS", pin())
        .set(VARIABLE, env::join_paths(headers).unwrap());
    let outcome = program.run();
    assert!(!outcome.stderr.contains("warning"), "{}", outcome.stderr);
    (program, outcome.stdout)
}

#[track_caller]
fn assert_added_items_agree(program: &Program, headers: &[PathBuf]) {
    assert_c_agrees(program, &program.added(), &pin(), &prelude(headers));
}

fn prelude(headers: &[PathBuf]) -> String {
    let lines = headers
        .iter()
        .map(|path| format!("#include \"{}\"\n", path.display()));
    "#include <CL/opencl.h>\n".to_owned() + &lines.collect::<String>()
}

/// Why the log says that each name is left out.
fn reasons(log: &str) -> HashMap<&str, &str> {
    log.lines()
        .filter_map(|line| line.split_once(" is left out: "))
        .collect()
}

#[test]
fn every_kind_of_item_arrives_as_c_has_it_or_is_left_out() {
    let main = r#"use opencl_ffi::*;
    const _: (cl_device_info, cl_mem_flags, cl_mem_flags, cl_mem_flags, cl_ulong) = (
        CL_DEVICE_GEAR_EXP, CL_M_GEAR_ACME, CL_MEM_HIGH_ACME, ACME_SAME_FLAG, CL_DEVICE_TOO_WIDE_ACME,
    );
    const _: (cl_float, cl_double, cl_ushort, acme_speed) = (ACME_SINGLE, ACME_RATIO, ACME_CAST, ACME_FAST);
    const _: () = assert!(ACME_NONE == -2 && ACME_LAST == 2 && MAX_ATTEMPTS + FFI_TEXT + context_ == 22);
    const _: (HANDLE_, acme_long, Result_) = (0_i32, 0_i32, Err_);
    fn main() {
        let context: Result<_, ()> = Ok((DeviceInfo::Name, c_api::added::DeviceInfo::default().file));
        let _ = (context, ext::AcmeGears::clRecordACME, ext::AcmeGears::clTwiceACME);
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
    // One build serves for both, since each takes seconds.
    let headers = [header.clone(), fixture("awkward.h")];
    let (program, output) = run_with(&headers, main);
    assert_awkward_items_are_left_out_with_a_reason(&program);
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
    let line = "\nResult is left out: that name has another use in Rust, so it is Result_\n";
    assert!(program.build_log().contains(line));
    assert_added_items_agree(&program, &headers);
}

fn assert_awkward_items_are_left_out_with_a_reason(program: &Program) {
    let header = fixture("awkward.h");
    let (added, log) = (program.added_names(), program.build_log());

    let mut bad = names_in(&header, |word| word.to_lowercase().contains("bad_"));
    bad.extend(["load", "match", "_cl_event"].map(str::to_owned));
    for name in bad {
        assert!(!added.contains(&name), "{name}");
        assert!(reasons(&log).contains_key(&*name), "{name}: {log}");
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
        let decision = BuildScript::with_extra(std::slice::from_ref(&main)).run();
        assert_eq!(decision.all("warning"), [""; 0]);
        let constants = fs::read_to_string(decision.out_dir.path().join("added.rs")).unwrap();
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
        let error = BuildScript::with_extra(&[fixture("acme_types.h"), path]).error();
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

/// A vendor's copy of a Khronos header keeps its include guard, as ROCm's `cl_ext.h` does.
#[test]
fn a_header_that_disagrees_or_adds_nothing_is_named_in_a_warning() {
    let vendor = folder("warned of");
    let headers = ["umbrella.h", "other.h", "cl_platform.h"].map(|name| vendor.join(name));
    let texts = [
        "#pragma once\n#include \"other.h\"",
        "#pragma once\n#define CL_NV21_IMG 1",
        "#ifndef __CL_PLATFORM_H\n#include <CL/cl.h>\n#define CL_HIDDEN_ACME 1\n#endif",
    ];
    for (header, text) in headers.iter().zip(texts) {
        fs::write(header, text).unwrap();
    }
    let decision = BuildScript::with_extra(&headers).run();
    let [hidden, disagreeing] = decision.all("warning")[..] else {
        panic!("{:#?}", decision.all("warning"));
    };
    let [_, other, guarded] = headers.map(|header| header.display().to_string());
    assert!(
        hidden.starts_with(&format!("'{guarded}' adds nothing")),
        "{hidden}"
    );
    let start = format!("{other}: CL_NV21_IMG is 1 instead of 0x40D0");
    assert!(disagreeing.starts_with(&start), "{disagreeing}");
}

#[test]
fn a_vendors_file_hides_none_of_the_c_librarys() {
    let vendor = folder("hiding").join("CL");
    fs::create_dir(&vendor).unwrap();
    for (name, text) in [
        ("time.h", "#error not the C library's"),
        ("../features.h", "#error not the C library's"),
        ("types.h", "#define ACME_FOUND 1"),
        (
            "main.h",
            "#include <time.h>\n#include <CL/types.h>\ntypedef time_t acme_time;",
        ),
    ] {
        fs::write(vendor.join(name), text).unwrap();
    }
    let script = BuildScript::with_extra(&[vendor.join("main.h")]);
    let added = script.run().added_names();
    assert_eq!(
        added[added.len() - 3..],
        ["time_t", "acme_time", "ACME_FOUND"]
    );
}

/// As XRT's `cl_ext.h` and NVIDIA's `cl_d3d11_ext.h` do.
#[test]
fn a_header_may_wrap_khronoss_or_need_direct3d() {
    let vendor = folder("wrapping").join("CL");
    fs::create_dir(&vendor).unwrap();
    let wrapping =
        "#include_next <CL/cl_ext.h>\n#include <d3d11.h>\ntypedef ID3D11Buffer *acme_buffer;";
    fs::write(vendor.join("wrapping.h"), wrapping).unwrap();
    fs::write(vendor.join("main.h"), "#include <CL/wrapping.h>").unwrap();
    let mut script = BuildScript::default();
    script.set("OPENCL_FFI_HEADERS", pin());
    let decision = script.set(VARIABLE, vendor.join("main.h")).run();
    assert_eq!(decision.added_names(), ["acme_buffer"]);
}

/// Rust files, in folders of any depth.
fn source_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                source_files(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

#[test]
fn no_word_of_the_crates_source_is_reserved() {
    const C_KEYWORDS: &str = "auto break case char const continue default defined do double else enum extern \
        float for goto if inline int long register restrict return short signed sizeof static struct switch \
        typedef typeof union unsigned void volatile while";
    let in_c = preprocessed("cc", &pin(), "#include <CL/opencl.h>") + C_KEYWORDS;
    let in_c = BTreeSet::from_iter(in_c.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let is_free = |word: &str| {
        // OpenCL's own names are the snapshot's, whichever header has them.
        let is_opencls = ["cl", "CL"].iter().any(|start| word.starts_with(start));
        // Beside `as`, a name `as_` would meet it in Rust.
        let is_plain = word.starts_with(|c: char| c.is_ascii_alphabetic()) && !word.ends_with('_');
        is_plain && !is_opencls && !in_c.contains(word)
    };
    let mut files = source_files(&PACKAGE.join("src"));
    files.retain(|file| !file.parent().unwrap().ends_with("snapshot"));
    let words = BTreeSet::from_iter(files.iter().flat_map(|file| names_in(file, is_free)));
    assert!(words.contains("MAX_ATTEMPTS") && words.contains("DeviceInfo"));

    // The example imports `opencl_ffi::*`, and has variables such as `context`.
    let header = folder("words").join("words.h");
    let declare = |word| format!("typedef int {word};\n#define {word} 7\n");
    let mut text: String = words.iter().map(declare).collect();
    // These give tables with the names of types in `core`.
    text += "#define cl_c_str 1\ncl_int clFirstC(long);\n#define cl_non_null 1\ncl_int clSecondNON(short);\n";
    fs::write(&header, text).unwrap();
    let tables = "use opencl_ffi::ext::{CStr as _, NonNull as _};";
    let main = format!("#![allow(unused_imports)]\n{SAXPY}\n{tables}");
    let (program, output) = run_with(&[header], &main);
    assert!(output.contains("all 1024 values are right"));
    let added = program.added_names();
    let added = BTreeSet::from_iter(added.iter().map(|name| name.trim_end_matches('_')));
    let absent = words.iter().filter(|word| !added.contains(word.as_str()));
    assert_eq!(Vec::from_iter(absent), [""; 0]);
}

/// `HEADER_SEED` and `HEADER_ITEMS` choose another header, or a longer one.
#[test]
fn a_random_header_arrives_as_c_has_it() {
    let setting = |name, default| env::var(name).map_or(default, |text| text.parse().unwrap());
    let random = RandomHeader::new(
        setting("HEADER_SEED", 1) as u64,
        setting("HEADER_ITEMS", 300),
    );
    let headers = [folder("random").join("random.h")];
    fs::write(&headers[0], &random.text).unwrap();
    let (program, _) = run_with(&headers, REPORT);

    let (added, log) = (
        BTreeSet::from_iter(program.added_names()),
        program.build_log(),
    );
    let (reasons, mut absent) = (reasons(&log), 0);
    for Item { name, is_ordinary } in &random.items {
        if !added.contains(name) && !added.contains(&format!("{name}_")) {
            let reason = reasons.get(&**name);
            assert!(
                reason.is_some() && !is_ordinary,
                "{name} is absent: {reason:?}"
            );
            absent += 1;
        }
    }
    println!("{absent} of {} items are left out", random.items.len());
    assert_added_items_agree(&program, &headers);
}

#[test]
#[ignore = "needs XRT's and clFFT's headers: run scripts/test-headers"]
fn real_headers_arrive_as_c_has_them() {
    let headers = [
        "xilinx/CL/cl_ext_xilinx.h",
        "xilinx/xclbin.h",
        "clfft/clFFT.h",
    ]
    .map(header_set);
    let main = "use opencl_ffi::*;
    fn main() {
        let bank = cl_mem_ext_ptr_t { flags: XCL_MEM_TOPOLOGY | 2, obj: 0 as _, param: 0 as _ };
        let _ = (bank, CL_MEM_READ_WRITE | CL_MEM_EXT_PTR_XILINX, clfftSetupData::default(), CLFFT_2D);
    }";
    let (program, _) = run_with(&headers, main);
    let (added, log) = (program.added_names(), program.build_log());
    let reasons = reasons(&log);

    // Each macro and each name with a vendor's prefix that the C compiler sees in these files.
    let (mut is_vendors, mut declared) = (false, BTreeSet::new());
    let text = preprocessed("cc", &pin(), &prelude(&headers));
    for line in text.lines() {
        let mut words = line.split(|c: char| !c.is_alphanumeric() && c != '_');
        if line.starts_with("# ") {
            is_vendors = line.contains("/xilinx/") || line.contains("/clfft/");
        } else if is_vendors && line.starts_with("#define") {
            declared.extend(words.nth(2));
        } else if is_vendors {
            declared.extend(words.filter(|w| {
                ["xclGet", "clfft", "CLFFT_"]
                    .iter()
                    .any(|p| w.starts_with(p))
            }));
        }
    }
    assert!(declared.len() > 150, "{}", declared.len());
    let excuses = [
        "only its `_fn` type",
        "configures a header",
        "function-like",
        "inline function",
        "not a constant",
    ];
    for name in declared
        .into_iter()
        .filter(|name| !added.iter().any(|other| other == name))
    {
        let reason = reasons.get(name).unwrap_or(&"there is no line in the log");
        assert!(
            excuses.iter().any(|excuse| reason.contains(excuse)),
            "{name}: {reason}"
        );
    }
    assert_added_items_agree(&program, &headers);
}

#[test]
#[ignore = "needs clang 14 and a later libclang: run scripts/test-headers"]
fn every_kind_of_item_arrives_as_a_clang_of_another_version_has_it() {
    let version = folder("reader").join("version.h");
    fs::write(&version, "#define ACME_READER __clang_major__").unwrap();
    let headers = [fixture("cl_acme.h"), fixture("awkward.h"), version];
    let main = r#"fn main() { print!("{}", opencl_ffi::ACME_READER); }"#;
    let (program, reader) = run_with_compiler("clang-14", &headers, main);
    assert_ne!(reader, "14", "libclang has the compiler's version");

    let mut judged = program.added();
    judged.retain(|d| d.name != "ACME_READER");
    assert_c_agrees(&program, &judged, &pin(), &prelude(&headers));
}

#[test]
#[ignore = "needs XRT's headers: run scripts/test-headers"]
fn a_vendors_header_is_named_in_a_variable() {
    let command = "OPENCL_FFI_EXTRA_HEADERS=/usr/include/xrt/CL/cl_ext_xilinx.h cargo build";
    let program = Program::generating("fn main() { let _ = opencl_ffi::XCL_MEM_TOPOLOGY; }");
    program.shell(&command.replace("/usr/include/xrt", &format!("{:?}", header_set("xilinx"))));
}
