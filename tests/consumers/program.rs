//! A program outside the workspace that depends on `cargo package`'s output.

use crate::build_script::{added, names};
use crate::package::{PACKAGE, TEMPORARY, building, cargo, folder, write};
use crate::variables::Variables;
use generator::{files, model::Declaration};
use serde_json::Value;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};
use support::command::{Outcome, outcome, succeed};

pub const SAXPY: &str = include_str!("../../examples/saxpy.rs");

/// What the docs write for the crate's folder.
pub const PLACEHOLDER: &str = "path/to/this/checkout";

/// Prints what the crate tells a program and its build script.
pub const REPORT: &str = r#"fn main() {
    print!("{} {}", opencl_ffi::GENERATED_AT_BUILD, env!("METADATA"));
}"#;
const BUILD_SCRIPT: &str = r#"fn main() {
    let [bindings, include] = ["BINDINGS", "INCLUDE"]
        .map(|key| std::env::var(format!("DEP_OPENCL_FFI_{key}")).unwrap_or("none".into()));
    println!("cargo::rustc-env=METADATA={bindings} {include}");
}"#;

/// A target folder. The programs that share one take turns.
struct Lane {
    name: &'static str,
    /// The path from Cargo's folder for tests.
    target: &'static str,
    turn: Mutex<()>,
}

/// The workspace's own target folder, where bindgen is built already.
static WITH_BINDGEN: Lane = Lane {
    name: "program with bindgen",
    target: "..",
    turn: Mutex::new(()),
};
static WITHOUT_BINDGEN: Lane = Lane {
    name: "program",
    target: "consumers",
    turn: Mutex::new(()),
};

fn dependency_on(source: &str) -> String {
    format!("[dependencies]\nopencl-ffi = {{ {source} }}\n")
}

pub struct Program {
    folder: PathBuf,
    target: PathBuf,
    variables: Vec<(String, OsString)>,
    _turn: MutexGuard<'static, ()>,
}

impl Variables for Program {
    fn variables(&mut self) -> &mut Vec<(String, OsString)> {
        &mut self.variables
    }

    fn set(&mut self, name: &str, value: impl AsRef<OsStr>) -> &mut Self {
        let watched = ["BINDGEN_", "LIBCLANG_", "LLVM_"];
        assert!(
            !watched.iter().any(|start| name.starts_with(start)),
            "{name} makes Cargo rebuild bindgen, and delete files that a `BuildScript` may be using"
        );
        self.variables.push((name.into(), value.as_ref().into()));
        self
    }
}

impl Program {
    /// A program with the default features. Every other set of features that has `bindgen` compiles
    /// the generator once more.
    pub fn generating(main: &str) -> Self {
        Self::from_source(&format!("path = {:?}", *PACKAGE), main)
    }

    pub fn new(features: &[&str], main: &str) -> Self {
        let lane = match features.contains(&"bindgen") {
            true => &WITH_BINDGEN,
            false => &WITHOUT_BINDGEN,
        };
        let features = format!("default-features = false, features = {features:?}");
        let source = format!("path = {:?}, {features}", *PACKAGE);
        Self::in_lane(lane, &dependency_on(&source), main)
    }

    pub fn from_source(source: &str, main: &str) -> Self {
        Self::in_lane(&WITH_BINDGEN, &dependency_on(source), main)
    }

    /// `tables` are those of a manifest in the docs.
    pub fn with_manifest(tables: &str, main: &str) -> Self {
        let tables = tables.replace(PLACEHOLDER, PACKAGE.to_str().unwrap());
        Self::in_lane(&WITH_BINDGEN, &tables, main)
    }

    fn in_lane(lane: &'static Lane, tables: &str, main: &str) -> Self {
        let program = Self {
            _turn: lane.turn.lock().unwrap_or_else(PoisonError::into_inner),
            folder: folder(lane.name),
            target: fs::canonicalize(TEMPORARY).unwrap().join(lane.target),
            variables: Vec::new(),
        };
        let manifest =
            format!("[package]\nname = 'program'\nedition = '2024'\n[workspace]\n{tables}");
        program.write("Cargo.toml", &manifest);
        program.write("Cargo.lock", include_str!("../../Cargo.lock"));
        program.write("build.rs", BUILD_SCRIPT);
        program.replace_main(main);
        program
    }

    /// The one that `CC` names for this program's build.
    pub fn c_compiler(&self) -> &OsStr {
        let setting = self.variables.iter().rfind(|(name, _)| name == "CC");
        setting.map_or("cc".as_ref(), |(_, value)| value)
    }

    pub fn replace_main(&self, main: &str) {
        self.write("src/main.rs", main);
    }

    pub fn write(&self, file: &str, text: &str) {
        write(&self.folder, file, text);
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.folder.join(file)).unwrap()
    }

    pub fn add_to_manifest(&self, lines: &str) {
        self.write("Cargo.toml", &(self.read("Cargo.toml") + lines));
    }

    pub fn cargo(&self, arguments: &[&str]) -> Command {
        let mut command = cargo(&self.folder, &self.target);
        command.args(arguments).envs(self.variables.iter().cloned());
        command
    }

    /// Runs a command line in the program's folder. It must succeed.
    #[track_caller]
    pub fn shell(&self, line: &str) {
        let mut shell = building("sh", &self.folder, &self.target);
        succeed(
            shell
                .args(["-c", line])
                .envs(self.variables.iter().cloned()),
        );
    }

    /// Where a build leaves an executable, until the next program's build.
    pub fn executable(&self, name: &str) -> PathBuf {
        self.target.join("debug").join(name)
    }

    /// Copies an executable into `folder`, where it can run while other programs are built.
    pub fn keep(&self, name: &str, folder: &Path) -> PathBuf {
        // Not `fs::copy`: another test's child could inherit the open file, which then cannot be run.
        succeed(Command::new("cp").arg(self.executable(name)).arg(folder));
        folder.join(name)
    }

    #[track_caller]
    pub fn run(&self) -> Outcome {
        succeed(&mut self.cargo(&["run"]))
    }

    /// The one error with which the crate's build script fails.
    #[track_caller]
    pub fn build_error(&self) -> String {
        let Outcome {
            success, stderr, ..
        } = outcome(&mut self.cargo(&["build"]));
        let errors: Vec<_> = stderr
            .lines()
            .filter(|line| line.starts_with("error: opencl-ffi"))
            .collect();
        assert!(
            !success && errors.len() == 1 && !stderr.contains("panicked"),
            "{stderr}"
        );
        errors[0].to_owned()
    }

    /// What Cargo says during a build, which `run` may require to succeed.
    pub fn messages(&self, run: fn(&mut Command) -> Outcome, options: &[&str]) -> Vec<Value> {
        let mut command = self.cargo(&["build", "--message-format=json"]);
        let lines = run(command.args(options)).stdout;
        let parse = |line| serde_json::from_str(line).unwrap();
        lines.lines().map(parse).collect()
    }

    /// The crate's `OUT_DIR`. Panics if the build did not generate.
    fn out_dir(&self) -> PathBuf {
        let has_generated = |message: &&Value| {
            let cfgs = message["cfgs"].as_array();
            cfgs.is_some_and(|cfgs| cfgs.contains(&"generated".into()))
        };
        let messages = self.messages(succeed, &[]);
        let ours = messages.iter().find(has_generated).unwrap();
        ours["out_dir"].as_str().unwrap().into()
    }

    /// What `cargo build -vv` would show of the crate's build script.
    pub fn build_log(&self) -> String {
        fs::read_to_string(self.out_dir().with_file_name("stderr")).unwrap()
    }

    pub fn declarations(&self) -> Vec<Declaration> {
        files::read(&self.out_dir()).unwrap()
    }

    pub fn added(&self) -> Vec<Declaration> {
        added(&self.out_dir())
    }

    pub fn added_names(&self) -> Vec<String> {
        names(self.added())
    }
}
