//! A folder of drivers, and a diagnosis of it that the loader has judged.

use icd_tests::{program, run};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use std::{env, fs};
use support::command::{Outcome, succeed};
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_icd-tests");

pub struct Installation(TempDir);

impl Installation {
    pub fn new() -> Self {
        Self(TempDir::with_prefix("pilotes é ").unwrap())
    }

    /// For an empty name, this is the folder with a `/` at its end.
    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).display().to_string()
    }

    pub fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// Builds a library of this name, and gives its path.
    pub fn compile(&self, name: &str, arguments: &[&str]) -> String {
        let mut cc = Command::new("cc");
        cc.args(["-shared", "-fPIC", "-Wl,-z,lazy,--no-as-needed", "-o"]);
        self.write(name, "");
        succeed(cc.arg(self.path(name)).args(arguments));
        self.path(name)
    }

    pub fn install(&self, name: &str) -> String {
        self.compile(name, &["named_driver.c"])
    }

    /// Installs a driver that needs `libneeded.so.7`, which no file is called.
    pub fn install_needy(&self, name: &str) -> String {
        let needed = ["named_driver.c", "-Wl,-soname,libneeded.so.7"];
        let needed = self.compile("needed.so", &needed);
        self.compile(name, &["named_driver.c", &needed])
    }

    /// Installs `NAME.so`, and names it in `NAME.icd`.
    pub fn register(&self, name: &str) {
        self.write(&format!("{name}.icd"), &self.install(&format!("{name}.so")));
    }

    /// A value for `LD_LIBRARY_PATH` that adds this folder.
    pub fn library_path(&self) -> String {
        let inherited = env::var("LD_LIBRARY_PATH").unwrap_or_default();
        format!("{}:{inherited}", self.path(""))
    }

    /// Runs a program that lists its devices, with a diagnosis before that and without. The diagnosis must agree
    /// with the listing, and change nothing.
    #[track_caller]
    pub fn diagnose(&self, variables: &[(&str, &str)]) -> String {
        let [plain, diagnosed] = ["devices", "diagnose"].map(|scenario| {
            let mut command = program(PROGRAM);
            command.arg(scenario).current_dir(&self.0);
            command.env("OCL_ICD_VENDORS", self.path(""));
            command.envs(variables.iter().copied());
            // A loader that is named cannot be replaced silently.
            match variables.iter().any(|pair| pair.0 == "OPENCL_DYLIB_PATH") {
                true => succeed(&mut command),
                false => run(&mut command),
            }
        });
        let text = &diagnosed.stdout;
        let is_unchanged = text.ends_with(&format!("\n{}", plain.stdout));
        assert!(is_unchanged, "{text}\nWithout it:\n{}", plain.stdout);
        assert_same_start(&plain, &diagnosed);
        assert_agreement(text, &plain.stdout);
        diagnosed.stdout
    }

    /// As on a machine whose `/dev`, `/opt` and libraries are in this folder, and that registers no other driver.
    /// Permissions hold even for root.
    #[track_caller]
    pub fn diagnose_as_whole_machine(&self) -> String {
        self.diagnose_as_whole_machine_with(&[])
    }

    /// The same, with further variables, while the file or folder `closed` is closed to the user.
    #[track_caller]
    pub fn diagnose_with_closed(&self, closed: &str, variables: &[(&str, &str)]) -> String {
        self.set_mode(closed, 0o000);
        let text = self.diagnose_as_whole_machine_with(variables);
        // Only root can delete what is in a closed folder.
        self.set_mode(closed, 0o755);
        text
    }

    #[track_caller]
    fn diagnose_as_whole_machine_with(&self, variables: &[(&str, &str)]) -> String {
        self.compile("libother_root.so", &["other_root.c"]);
        let library_path = self.library_path();
        let own = [
            ("LD_LIBRARY_PATH", library_path.as_str()),
            ("LD_PRELOAD", "libother_root.so"),
        ];
        self.diagnose(&[&own, variables].concat())
    }

    pub fn set_mode(&self, name: &str, mode: u32) {
        fs::set_permissions(self.path(name), fs::Permissions::from_mode(mode)).unwrap();
    }
}

fn after<'a>(start: &'a str, text: &'a str) -> impl Iterator<Item = &'a str> {
    (text.lines()).filter_map(move |line| Some(line.split_once(start)?.1))
}

/// The loader's steps come first. Any further one is on a driver that it has opened, and not listed.
#[track_caller]
fn assert_same_start(plain: &Outcome, diagnosed: &Outcome) {
    let (steps, all_steps) = (&plain.stderr, &diagnosed.stderr);
    let message = format!("{all_steps}\nWithout the diagnosis:\n{steps}");
    let further = all_steps.strip_prefix(steps).expect(&message);
    for driver in after("opened ", further).chain(after("started ", further)) {
        assert!(after("opened ", steps).any(|it| it == driver), "{message}");
        let is_listed = after("listed platform ", &plain.stdout).any(|it| it == driver);
        assert!(!is_listed, "{message}");
    }
    // ocl-icd leaves a driver open unless it has refused it, so none is started twice.
    if had_ocl_icd(&plain.stdout) {
        assert_eq!(after("started ", further).count(), 0, "{message}");
    }
}

#[track_caller]
fn assert_agreement(text: &str, listing: &str) {
    let listed = after("listed platform ", listing).count();
    assert_line(text, &[&format!("Platforms: {listed}")]);
    for device in after("listed device ", listing) {
        assert_line(text, &[&format!("    {device}")]);
    }
    if !text.contains("not opened") {
        let working = text.matches("' has 1 platform").count();
        let unlisted = text.matches("A platform of").count();
        assert_eq!(working - unlisted, listed, "{text}");
    }
    let denies_drivers = text.contains("no driver is registered");
    assert!(listed == 0 || !denies_drivers, "{text}");
}

#[track_caller]
pub fn assert_line(text: &str, parts: &[&str]) {
    let has_all = |line: &str| parts.iter().all(|part| line.contains(part));
    assert!(text.lines().any(has_all), "no line has {parts:?}:\n{text}");
}

#[track_caller]
pub fn assert_absent(text: &str, part: &str) {
    assert!(!text.contains(part), "'{part}' is in:\n{text}");
}

/// Otherwise it had Khronos's loader, or CUDA's old build of that.
pub fn had_ocl_icd(text: &str) -> bool {
    text.contains("ICD loader Name OpenCL ICD Loader")
}
