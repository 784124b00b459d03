//! `loader::diagnose` on broken installations, under a real loader.

use icd_tests::{example, had_khronos_loader, program, run, vendors};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};
use support::command::succeed;
use tempfile::TempDir;

const TARGET: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/icd");

static DRIVER: LazyLock<PathBuf> = LazyLock::new(|| example("null_driver", "dev", TARGET));

struct Installation(TempDir);

impl Installation {
    fn new() -> Self {
        Self(TempDir::with_prefix("pilotes é ").unwrap())
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).display().to_string()
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    /// Compiles `broken_driver.c` as `NAME.so`, and registers that in `NAME.icd`.
    fn add_broken_driver(&self, name: &str, options: &[&str]) {
        let library = self.path(&format!("{name}.so"));
        let mut cc = Command::new("cc");
        cc.args([
            "-shared",
            "-fPIC",
            "-Wl,-z,lazy,--no-as-needed",
            "-o",
            &library,
        ]);
        succeed(cc.arg("broken_driver.c").args(options));
        self.write(&format!("{name}.icd"), &library);
    }

    fn diagnose(&self, variables: &[(&str, &str)]) -> String {
        let mut command = program(env!("CARGO_BIN_EXE_icd-tests"));
        command
            .arg("diagnose")
            .env("OCL_ICD_VENDORS", self.0.path());
        run(command.envs(variables.iter().copied())).stdout
    }
}

#[track_caller]
fn assert_line(text: &str, parts: &[&str]) {
    let has_all = |line: &str| parts.iter().all(|part| line.contains(part));
    assert!(text.lines().any(has_all), "no line has {parts:?}:\n{text}");
}

#[test]
fn a_folder_without_drivers_is_named() {
    let installation = Installation::new();
    installation.write("notes.txt", &DRIVER.display().to_string());
    let text = installation.diagnose(&[]);
    let folder = installation.0.path().to_str().unwrap();
    assert_line(&text, &["no driver is registered", folder]);
    assert_line(&text, &["OCL_ICD_VENDORS=", folder]);
    assert_line(&text, &["OpenCL library: /", "libOpenCL.so"]);
    assert_line(&text, &["Platforms: 0"]);
}

/// With its names global, Khronos's loader would take itself for the empty file's driver, and hang.
#[test]
fn each_broken_driver_has_its_cause_and_hides_no_other() {
    let installation = Installation::new();
    let driver = DRIVER.to_str().unwrap();
    for (file, text) in [
        ("blank.icd", ""),
        ("newline.icd", "\n"),
        ("windows.icd", &format!("{driver}\r\n")),
        ("marked.icd", &format!("\u{feff}{driver}\n")),
        ("gone.icd", "libgone.so\n"),
        ("other.icd", "libm.so.6\n"),
        ("terminal.icd", "\x1b[2J\n"),
        ("good.icd", driver),
    ] {
        installation.write(file, text);
    }
    std::os::unix::fs::symlink("nowhere", installation.path("dangling.icd")).unwrap();
    installation.add_broken_driver("idle", &["-DPLATFORMS=0"]);
    installation.add_broken_driver("mute", &["-DPLATFORMS=1"]);
    installation.add_broken_driver("unresolved", &["-DPLATFORMS=0", "-DABSENT=absent"]);

    let text = installation.diagnose(&[]);
    for parts in [
        &["blank.icd", "empty"][..],
        &["newline.icd", "empty"],
        &["windows.icd", "CRLF"],
        &["marked.icd", "\\u{feff}", "No such file"],
        &["gone.icd", "libgone.so", "No such file"],
        &["other.icd", "libm.so.6", "not an OpenCL driver"],
        &["terminal.icd", "\\u{1b}[2J"],
        &["dangling.icd", "No such file"],
        &["idle.icd", "has 0 platforms"],
        &["dropped a platform", "mute.so"],
        &["good.icd", "has 1 platform"],
        &["Platforms: 1"],
        &["Null platform", "1 device"],
        &["Null device"],
        match had_khronos_loader(&text) {
            true => &["unresolved.icd", "undefined symbol: absent"],
            false => &["unresolved.icd", "has 0 platforms"],
        },
    ] {
        assert_line(&text, parts);
    }
    assert_eq!(text.matches("dropped").count(), 1, "{text}");
    assert!(!text.contains(['\x1b', '\r']), "{text:?}");
}

#[test]
fn a_library_that_a_driver_needs_is_named() {
    let installation = Installation::new();
    installation.add_broken_driver("idle", &["-DPLATFORMS=0", "-Wl,-soname,libneeded.so.7"]);
    installation.add_broken_driver("needy", &["-DPLATFORMS=0", &installation.path("idle.so")]);
    fs::remove_file(installation.path("idle.icd")).unwrap();
    let text = installation.diagnose(&[]);
    assert_line(&text, &["needy.icd", "libneeded.so.7", "No such file"]);
}

#[test]
fn an_unregistered_driver_is_named_with_the_file_that_cures_it() {
    let installation = Installation::new();
    let library = "libnvidia-opencl.so.1";
    fs::copy(&*DRIVER, installation.path(library)).unwrap();
    let inherited = env::var("LD_LIBRARY_PATH").unwrap_or_default();
    let search_path = format!("{}:{inherited}", installation.path(""));
    let variables = [("LD_LIBRARY_PATH", &*search_path)];
    installation.write("other.icd", "libother.so\n");

    let text = installation.diagnose(&variables);
    assert_line(&text, &["not registered", library]);
    assert_line(&text, &[library, &installation.path("nvidia.icd")]);
    assert_eq!(fs::read_dir(&installation.0).unwrap().count(), 2);

    installation.write("nvidia.icd", &format!("{library}\n"));
    let text = installation.diagnose(&variables);
    assert_line(&text, &["Null device"]);
    assert!(
        !text.contains(&format!("not registered: {library}")),
        "{text}"
    );
}

/// The loader is the judge of what the diagnosis assumes about files and variables.
#[test]
fn the_drivers_that_it_calls_working_are_those_that_the_loader_lists() {
    let count_after = |line: &str, start: &str| -> Option<usize> {
        line.split_once(start)?.1.split(' ').next()?.parse().ok()
    };
    let listed = |text: String| {
        let sum = |start| -> usize {
            text.lines()
                .filter_map(|line| count_after(line, start))
                .sum()
        };
        assert_eq!(sum("' has "), sum("Platforms: "), "{text}");
        sum("Platforms: ")
    };

    let (installation, driver) = (Installation::new(), DRIVER.to_str().unwrap());
    let counts = [" \n", "\n\n", "\nmore\n", "\0more", "\r\n", "\n", ""].map(|ending| {
        installation.write("only.icd", &format!("{driver}{ending}"));
        listed(installation.diagnose(&[]))
    });
    assert_eq!((counts[0], counts[6]), (0, 1));

    let (nothing, folder) = (Installation::new(), installation.path(""));
    let file = installation.path("only.icd");
    for vendors in ["", &folder, &file, "only.icd", driver, "/no/folder"] {
        let variables = [
            ("OCL_ICD_VENDORS", vendors),
            ("OPENCL_VENDOR_PATH", &folder),
        ];
        listed(nothing.diagnose(&variables));
    }
    let text = nothing.diagnose(&[("OCL_ICD_FILENAMES", &format!("libgone.so:{driver}"))]);
    let is_ignored = text.contains("This loader ignores OCL_ICD_FILENAMES");
    assert_eq!(is_ignored, !had_khronos_loader(&text), "{text}");
    assert_eq!(listed(text), usize::from(!is_ignored));
}

/// Its table refers to these functions by name, so it would find a global loader's, which call it again.
#[test]
#[ignore = "needs Oclgrind: run scripts/test-drivers"]
fn oclgrind_as_a_driver_returns_from_the_functions_that_it_exports() {
    let vendors = vendors(Path::new("/usr/lib/oclgrind/liboclgrind-rt-icd.so"));
    let mut command = program(env!("CARGO_BIN_EXE_icd-tests"));
    let text = run(command.arg("2.0").env("OCL_ICD_VENDORS", vendors.path())).stdout;
    assert!(text.contains("Oclgrind"), "{text}");
}
