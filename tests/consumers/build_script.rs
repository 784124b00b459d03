//! Runs the packaged crate's build script as Cargo would. That shows what it decides and generates,
//! without the wait for a compiler.

use crate::headers::FEW_HEADERS;
use crate::package::{PACKAGE, folder, without_settings};
use crate::program::{Program, REPORT};
use crate::variables::{EMPTY_FOLDER, HOST, Variables};
use generator::files;
use generator::model::{Declaration, Kind, Literal};
use serde_json::Value;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use support::command::succeed;
use tempfile::TempDir;

/// What Cargo says as it builds the script and the script's dependencies.
static MESSAGES: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let mut program = Program::generating(REPORT);
    program.set("OPENCL_FFI_BINDINGS", "snapshot");
    program.messages(succeed, &[])
});

/// The file that Cargo compiled for the target whose `key` is `value`.
fn artifact(key: &str, value: &str) -> PathBuf {
    let message = MESSAGES
        .iter()
        .find(|message| message["target"][key] == value);
    message.unwrap()["filenames"][0].as_str().unwrap().into()
}

/// The script of a build with the default features. A test that has a generating `Program` must not
/// run one, since compiling it takes the same turn.
#[derive(Default)]
pub struct BuildScript {
    variables: Vec<(String, OsString)>,
    /// Another build of the script than Cargo's.
    executable: Option<PathBuf>,
}

impl Variables for BuildScript {
    fn variables(&mut self) -> &mut Vec<(String, OsString)> {
        &mut self.variables
    }
}

impl BuildScript {
    /// The script as `RUSTFLAGS=-Cpanic=abort` gives it. Cargo would compile bindgen again for that.
    pub fn aborting_on_panic() -> Self {
        let executable = folder("aborting").join("script");
        let mut rustc = Command::new("rustc");
        rustc.args([
            "--edition=2024",
            "-Cpanic=abort",
            r#"--cfg=feature="bindgen""#,
            "-o",
        ]);
        rustc.args([&executable, &PACKAGE.join("build.rs")]);
        for name in ["bindgen", "cc", "clang_sys", "pkg_config", "syn"] {
            let library = artifact("name", name);
            rustc.arg("-L").arg(library.parent().unwrap());
            rustc.arg(format!("--extern={name}={}", library.display()));
        }
        succeed(&mut rustc);
        Self {
            executable: Some(executable),
            ..Self::default()
        }
    }

    /// A build that reads these extra headers after [`FEW_HEADERS`].
    pub fn with_extra(headers: &[PathBuf]) -> Self {
        let mut script = Self::default();
        script.set("OPENCL_FFI_HEADERS", &*FEW_HEADERS);
        script.set(
            "OPENCL_FFI_EXTRA_HEADERS",
            env::join_paths(headers).unwrap(),
        );
        script
    }

    pub fn without_libclang(&mut self) -> &mut Self {
        self.set("LIBCLANG_PATH", &*EMPTY_FOLDER)
    }

    fn execute(&self) -> Decision {
        let out_dir = TempDir::with_prefix("out é ").unwrap();
        let cargos = || artifact("src_path", PACKAGE.join("build.rs").to_str().unwrap());
        let mut command = without_settings(&self.executable.clone().unwrap_or_else(cargos));
        command
            .current_dir(&*PACKAGE)
            .env("CARGO_MANIFEST_DIR", &*PACKAGE)
            .env("OUT_DIR", out_dir.path())
            .envs([("HOST", &*HOST), ("TARGET", &*HOST)])
            .env("OPT_LEVEL", "0")
            .envs(self.variables.iter().cloned());
        let outcome = succeed(&mut command);
        Decision {
            instructions: outcome.stdout,
            log: outcome.stderr,
            out_dir,
        }
    }

    /// Panics if the build would fail.
    #[track_caller]
    pub fn run(&self) -> Decision {
        let decision = self.execute();
        assert_eq!(decision.all("error"), [""; 0]);
        decision
    }

    /// The one error with which the build would fail.
    #[track_caller]
    pub fn error(&self) -> String {
        match self.execute().all("error")[..] {
            [error] => error.to_owned(),
            ref errors => panic!("there is not one error, but {errors:?}"),
        }
    }
}

pub struct Decision {
    instructions: String,
    /// What `cargo build -vv` would show.
    pub log: String,
    pub out_dir: TempDir,
}

impl Decision {
    /// The value of each instruction of one kind, such as `warning`.
    pub fn all(&self, kind: &str) -> Vec<&str> {
        let start = format!("cargo::{kind}=");
        let lines = self.instructions.lines();
        lines.filter_map(|line| line.strip_prefix(&start)).collect()
    }

    /// What a program of [`REPORT`] would print.
    pub fn report(&self) -> String {
        let [bindings, include] = ["metadata=bindings", "metadata=include"]
            .map(|key| self.all(key).pop().unwrap_or("none"));
        let is_generated = self.all("rustc-cfg").contains(&"generated");
        format!("{is_generated} {bindings} {include}")
    }

    pub fn added_names(&self) -> Vec<String> {
        names(added(self.out_dir.path()))
    }

    /// The added constants, as in `A=1 B=2`. The build must not have warned.
    #[track_caller]
    pub fn constants(&self) -> String {
        assert_eq!(self.all("warning"), [""; 0]);
        let mut found = Vec::new();
        for declaration in added(self.out_dir.path()) {
            if let Kind::Constant(constant) = declaration.kind
                && let Literal::Integer { number, .. } = constant.value
            {
                found.push(format!("{}={number}", declaration.name));
            }
        }
        found.join(" ")
    }
}

/// The declarations that the headers added. Panics if any of the snapshot's is missing.
pub fn added(out_dir: &Path) -> Vec<Declaration> {
    static SNAPSHOT: LazyLock<Vec<String>> =
        LazyLock::new(|| names(files::read(&PACKAGE.join("src/c_api/snapshot")).unwrap()));
    let mut declarations = files::read(out_dir).unwrap();
    for ours in &*SNAPSHOT {
        let index = declarations.iter().position(|d| d.name == *ours);
        declarations.remove(index.expect(ours));
    }
    declarations
}

pub fn names(declarations: Vec<Declaration>) -> Vec<String> {
    declarations.into_iter().map(|d| d.name).collect()
}
