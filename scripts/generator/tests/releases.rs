//! The generator's own output, before the snapshot joins it, on real headers.

use generator::model::{Constant, DISPATCH_TABLE, Declaration, Home, Kind, Literal};
use generator::{Generated, Request, files};
use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const PACKAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

const WITHDRAWN: &[(&str, &str)] = &[("clEnqueueMemsetINTEL", "cl_intel_unified_shared_memory")];

fn pin() -> PathBuf {
    let pin = env::var_os("OPENCL_FFI_HEADERS");
    pin.expect("this test needs the pinned headers: run scripts/test")
        .into()
}

fn vendors() -> PathBuf {
    Path::new(PACKAGE).join("opencl-headers/vendors.h")
}

fn header_set(name: &str) -> PathBuf {
    Path::new(&env::var_os("HEADER_SETS").unwrap()).join(name)
}

fn generate(include: &Path, extra_headers: &[PathBuf]) -> Generated {
    let request = Request {
        extra_headers,
        ..Request::portable(PACKAGE.as_ref(), include)
    };
    generator::generate(&request).unwrap()
}

fn snapshot() -> Vec<Declaration> {
    files::read(&Path::new(PACKAGE).join("src/c_api/snapshot")).unwrap()
}

/// The words of some of a folder's headers, as the C preprocessor leaves them.
fn words_in_c(include: &Path, headers: &[&str]) -> BTreeSet<String> {
    let mut command = Command::new("cc");
    command
        .args(["-E", "-P", "-dD", "-xc", "/dev/null", "-isystem"])
        .arg(include);
    for header in headers {
        command.arg("-include").arg(include.join("CL").join(header));
    }
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let text = String::from_utf8_lossy(&output.stdout);
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.map(str::to_owned).collect()
}

fn is_function_name(word: &str) -> bool {
    matches!(word.as_bytes(), [b'c', b'l', b'A'..=b'Z', ..]) && !word.contains('_')
}

fn functions(declarations: &[Declaration]) -> HashMap<&str, &Home> {
    let functions = declarations
        .iter()
        .filter(|d| matches!(d.kind, Kind::Function(_)));
    functions.map(|d| (&*d.name, &d.origin.home)).collect()
}

/// `core_count` is the number of functions in the release's version of the specification.
fn check(include: &Path, core_count: usize, own_functions: &[(&str, &str)]) {
    let generated = generate(include, &[]);
    assert!(generated.left_out.is_empty(), "{:?}", generated.left_out);
    let snapshot = snapshot();

    // The core is what `cl.h` declares, and one function that was removed from it in OpenCL 1.1.
    let theirs = functions(&generated.declarations);
    let core = theirs.iter().filter(|(_, home)| ***home == Home::Core);
    let core: BTreeSet<String> = core.map(|(name, _)| (*name).to_owned()).collect();
    let mut expected = words_in_c(include, &["cl.h"]);
    expected.retain(|word| is_function_name(word));
    expected.insert("clSetCommandQueueProperty".to_owned());
    assert_eq!((&core, core.len()), (&expected, core_count));

    let ours = functions(&snapshot);
    // Some releases give two extensions one section, and only the snapshot knows whose functions these are.
    let text = fs::read_to_string(include.join("CL/cl_ext.h")).unwrap();
    let is_shared = text.contains("cl_intel_accelerator 1\n#define cl_intel_motion_estimation 1");
    for (name, home) in &theirs {
        if is_shared && name.contains("Accelerator") {
            assert_eq!(**home, Home::NoExtension, "{name}");
            continue;
        }
        let own = own_functions.iter().find(|row| row.0 == *name);
        let own = own.map(|row| Home::Extension(row.1.to_owned()));
        assert_eq!(
            Some(*home),
            ours.get(name).copied().or(own.as_ref()),
            "{name}"
        );
    }

    // Each of the snapshot's names that C sees in the release must have been generated.
    let by_name: HashMap<_, _> = generated
        .declarations
        .iter()
        .map(|d| (&d.name, d))
        .collect();
    let in_c = words_in_c(include, &["cl.h", "cl_ext.h", "cl_gl.h", "cl_egl.h"]);
    let expected: Vec<_> = snapshot.iter().filter(|d| in_c.contains(&d.name)).collect();
    assert!(expected.len() > 1000);
    let mut absent: Vec<_> = expected.iter().map(|d| &d.name).collect();
    absent.retain(|name| !by_name.contains_key(name));
    assert!(absent.is_empty(), "{absent:?}");

    // Values are compared here too, so that this test does not rest on `join` alone.
    for ours in snapshot
        .iter()
        .filter(|d| !d.origin.beta && !d.name.ends_with("_VERSION"))
    {
        if let (Kind::Constant(a), Some(Kind::Constant(b))) =
            (&ours.kind, by_name.get(&ours.name).map(|d| &d.kind))
        {
            assert_eq!(number(a), number(b), "{}", ours.name);
        }
    }
    let joined = generator::join(snapshot, &generated);
    assert!(
        joined.disagreements.is_empty(),
        "{:#?}",
        joined.disagreements
    );
}

/// A constant's literal, with every integer in decimal.
fn number(constant: &Constant) -> String {
    match constant.value {
        Literal::Integer { number, .. } => number.to_string(),
        _ => files::literal(constant),
    }
}

#[test]
fn the_pin_and_our_vendor_header_give_the_snapshot_to_the_letter() {
    check(&pin(), 115, &[]);
    let output = tempfile::tempdir().unwrap();
    let mut writer = Command::new(env!("CARGO_BIN_EXE_write-snapshot"));
    let arguments = [PACKAGE.as_ref(), &*pin(), output.path()].map(Path::to_owned);
    assert!(writer.args(arguments).status().unwrap().success());
    for file in fs::read_dir(format!("{PACKAGE}/src/c_api/snapshot"))
        .unwrap()
        .map(Result::unwrap)
    {
        let generated = fs::read(output.path().join(file.file_name())).unwrap();
        assert!(generated == fs::read(file.path()).unwrap(), "{file:?}");
    }
}

#[test]
fn other_targets_agree_with_the_snapshot() {
    for target in [
        "i686-pc-windows-msvc",
        "armv7a-linux-androideabi",
        "arm64-apple-macos",
    ] {
        let include = pin();
        let request = Request {
            target,
            extra_headers: &[vendors()],
            ..Request::portable(PACKAGE.as_ref(), &include)
        };
        let generated = generator::generate(&request).unwrap();
        let snapshot = snapshot();
        assert!(
            generated
                .declarations
                .iter()
                .any(|d| d.name == DISPATCH_TABLE)
        );
        assert_eq!(
            functions(&generated.declarations),
            functions(&snapshot),
            "{target}"
        );
        let count = snapshot.len();
        let joined = generator::join(snapshot, &generated);
        // On 32-bit Windows, bindgen passes over a typedef of a function such as `clFinish_t`.
        let mut left_out = generated.left_out.iter();
        let lost = left_out.find(|row| !row.0.ends_with("_t") && row.1 != generator::SWITCH);
        assert_eq!(lost, None, "{target}");
        assert_eq!(
            (joined.disagreements, joined.declarations.len()),
            (vec![], count),
            "{target}"
        );
    }
}

/// The host's C library is on the path, as it is when Cargo's C compiler is the host's.
#[test]
fn a_target_without_a_c_library_generates() {
    let vendor = tempfile::tempdir().unwrap();
    let headers = [vendor.path().join("acme.h")];
    let text = "#if UINTPTR_MAX > UINT64_C(0xFFFFFFFF) && WCHAR_MAX == 0xFFFF\n\
        #define ACME 64\n#else\n#define ACME __WORDSIZE\n#endif";
    fs::write(&headers[0], text).unwrap();
    let (include, multiarch) = (
        pin(),
        format!("/usr/include/{}-linux-gnu", env::consts::ARCH),
    );
    for (target, bits) in [
        ("riscv32gc-unknown-linux-gnu", "32"),
        ("x86_64-pc-windows-msvc", "64"),
    ] {
        let request = Request {
            target,
            extra_headers: &headers,
            system_folders: &[multiarch.clone().into(), "/usr/include".into()],
            ..Request::portable(PACKAGE.as_ref(), &include)
        };
        let generated = generator::generate(&request).unwrap();
        let last = generated.declarations.last().unwrap();
        let Kind::Constant(constant) = &last.kind else {
            panic!("{last:?}");
        };
        assert_eq!((&*last.name, &*number(constant)), ("ACME", bits));
        assert_eq!(
            generator::join(snapshot(), &generated).disagreements,
            [""; 0]
        );
    }
}

#[test]
#[ignore = "needs the older releases: run scripts/test-headers"]
fn older_releases_are_read_whole() {
    for release in ["2023.02.06", "2024.10.24", "2025.06.13"] {
        println!("{release}");
        check(&header_set(release), 114, WITHDRAWN);
    }
}

#[test]
#[ignore = "needs NVIDIA's headers: run scripts/test-headers"]
fn nvidias_sdks_are_read_whole() {
    for version in ["12.1.105", "12.9.19", "13.4.92"] {
        println!("{version}");
        check(&header_set(&format!("cuda-{version}")), 114, WITHDRAWN);
    }
}

#[test]
#[ignore = "needs Xilinx's header: run scripts/test-headers"]
fn xilinxs_functions_are_under_no_extension() {
    let generated = generate(
        &pin(),
        &[vendors(), header_set("xilinx/CL/cl_ext_xilinx.h")],
    );
    let mut left_out = generated.left_out.iter();
    assert_eq!(left_out.find(|row| row.1 != generator::SWITCH), None);
    let snapshot = snapshot();
    let mut theirs = functions(&generated.declarations);
    for (name, home) in functions(&snapshot) {
        assert_eq!(theirs.remove(name), Some(home), "{name}");
    }
    assert_eq!(theirs.len(), 12, "{theirs:?}");
    assert!(
        theirs.values().all(|home| **home == Home::NoExtension),
        "{theirs:?}"
    );
}
