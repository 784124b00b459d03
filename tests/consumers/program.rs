//! A program outside the checkout that depends on `cargo package`'s output.

use generator::{files, model::Declaration};
use serde_json::Value;
use std::ffi::{OsStr, c_int};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::{env, fs};
use support::command::{CHECKOUT, Outcome, outcome, succeed};

pub const TARGET: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/consumers");
pub const SAXPY: &str = include_str!("../../examples/saxpy.rs");

/// Prints what the crate tells a program and its build script.
pub const REPORT: &str = r#"fn main() {
    print!("{} {}", opencl_ffi::GENERATED_AT_BUILD, env!("METADATA"));
}"#;
const BUILD_SCRIPT: &str = r#"fn main() {
    let [bindings, include] = ["BINDINGS", "INCLUDE"]
        .map(|key| std::env::var(format!("DEP_OPENCL_FFI_{key}")).unwrap_or("none".into()));
    println!("cargo::rustc-env=METADATA={bindings} {include}");
}"#;

/// Its name has a space and an accent, as users' folders do.
static SCRATCH: LazyLock<PathBuf> = LazyLock::new(|| {
    // A static is never dropped, so the folder is removed when the process exits.
    unsafe extern "C" {
        safe fn atexit(handler: extern "C" fn()) -> c_int;
    }
    extern "C" fn remove() {
        _ = fs::remove_dir_all(&*SCRATCH);
    }
    let folder = tempfile::TempDir::with_prefix("opencl-ffi été ").unwrap();
    atexit(remove);
    folder.keep()
});

pub static PACKAGE: LazyLock<PathBuf> = LazyLock::new(|| {
    // Each run unpacks into a new folder, so the builds of earlier runs would pile up.
    succeed(cargo(Path::new(CHECKOUT)).args(["clean", "-p", "opencl-ffi"]));
    let options = [
        "package",
        "-p",
        "opencl-ffi",
        "--allow-dirty",
        "--no-verify",
    ];
    succeed(cargo(Path::new(CHECKOUT)).args(options));
    let archives = fs::read_dir(format!("{TARGET}/package"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let archive = archives
        .filter(|path| path.extension() == Some("crate".as_ref()))
        .max()
        .unwrap();
    let package = folder("package");
    succeed(
        Command::new("tar")
            .args(["--strip-components=1", "-xmf"])
            .arg(archive)
            .current_dir(&package),
    );
    package
});

/// An empty folder, which replaces any earlier one of that name.
pub fn folder(name: &str) -> PathBuf {
    let folder = SCRATCH.join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    fs::create_dir_all(&folder).unwrap();
    folder
}

pub fn host_tuple() -> String {
    let rustc = succeed(Command::new("rustc").args(["--print", "host-tuple"]));
    rustc.stdout.trim().to_owned()
}

pub fn cargo(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command
        .current_dir(folder)
        .env("CARGO_TARGET_DIR", TARGET)
        .env("CARGO_TERM_COLOR", "never");
    command
        .env_remove("OPENCL_FFI_HEADERS")
        .env_remove("OPENCL_FFI_EXTRA_HEADERS")
        .env_remove("OPENCL_FFI_BINDINGS");
    command
}

/// A copy of the pinned headers in a new folder, with each file's text passed through `edit`.
pub fn pinned_headers(name: &str, edit: impl Fn(&str, String) -> String) -> PathBuf {
    let pin =
        env::var("OPENCL_FFI_HEADERS").expect("scripts/test points OPENCL_FFI_HEADERS at the pin");
    let copy = folder(name);
    fs::create_dir(copy.join("CL")).unwrap();
    for entry in fs::read_dir(format!("{pin}/CL"))
        .unwrap()
        .map(Result::unwrap)
    {
        let text = edit(
            entry.file_name().to_str().unwrap(),
            fs::read_to_string(entry.path()).unwrap(),
        );
        fs::write(copy.join("CL").join(entry.file_name()), text).unwrap();
    }
    copy
}

/// A folder that `scripts/test-headers` has filled.
pub fn header_set(name: &str) -> PathBuf {
    Path::new(&env::var_os("HEADER_SETS").unwrap()).join(name)
}

pub struct Program {
    folder: PathBuf,
    variables: Vec<(String, std::ffi::OsString)>,
    /// Programs share a target folder, and so take turns.
    _turn: MutexGuard<'static, ()>,
}

impl Program {
    pub fn new(features: &[&str], main: &str) -> Self {
        let source = format!("path = {:?}", PACKAGE.to_str().unwrap());
        Self::from_source(
            &format!("{source}, default-features = false, features = {features:?}"),
            main,
        )
    }

    pub fn from_source(dependency: &str, main: &str) -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let folder = folder("program");
        let manifest = format!(
            "[package]\nname = 'program'\nedition = '2024'\n[workspace]\n\
             [dependencies]\nopencl-ffi = {{ {dependency} }}\n"
        );
        fs::create_dir(folder.join("src")).unwrap();
        for (name, text) in [
            ("Cargo.toml", &*manifest),
            ("build.rs", BUILD_SCRIPT),
            ("src/main.rs", main),
        ] {
            fs::write(folder.join(name), text).unwrap();
        }
        fs::copy(format!("{CHECKOUT}/Cargo.lock"), folder.join("Cargo.lock")).unwrap();
        Self {
            folder,
            variables: Vec::new(),
            _turn: turn,
        }
    }

    pub fn set(&mut self, name: &str, value: impl AsRef<OsStr>) -> &mut Self {
        self.variables.push((name.into(), value.as_ref().into()));
        self
    }

    pub fn replace_main(&self, main: &str) {
        self.write("src/main.rs", main);
    }

    pub fn write(&self, file: &str, text: &str) {
        let path = self.folder.join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn add_to_manifest(&self, lines: &str) {
        let manifest = fs::read_to_string(self.folder.join("Cargo.toml")).unwrap();
        self.write("Cargo.toml", &(manifest + lines));
    }

    /// Hides the system's headers from pkg-config and the C compiler.
    pub fn without_headers(&mut self) -> &mut Self {
        self.set("PKG_CONFIG_LIBDIR", folder("nothing"))
            .set("PKG_CONFIG_PATH", "")
            .set("CFLAGS", "-nostdinc")
    }

    pub fn without_libclang(&mut self) -> &mut Self {
        self.set("LIBCLANG_PATH", folder("nothing"))
    }

    pub fn cargo(&self, arguments: &[&str]) -> Command {
        let mut command = cargo(&self.folder);
        command.args(arguments).envs(self.variables.iter().cloned());
        command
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

    /// The crate's `OUT_DIR`. Panics if the build did not generate.
    fn out_dir(&self) -> PathBuf {
        let messages = succeed(&mut self.cargo(&["build", "--message-format=json"])).stdout;
        let has_generated = |message: &Value| {
            let cfgs = message["cfgs"].as_array();
            cfgs.is_some_and(|cfgs| cfgs.contains(&"generated".into()))
        };
        let mut messages = messages
            .lines()
            .map(|line| serde_json::from_str(line).unwrap());
        let ours = messages.find(has_generated).unwrap();
        ours["out_dir"].as_str().unwrap().into()
    }

    /// What `cargo build -vv` would show of the crate's build script.
    pub fn build_log(&self) -> String {
        fs::read_to_string(self.out_dir().with_file_name("stderr")).unwrap()
    }

    pub fn declarations(&self) -> Vec<Declaration> {
        files::read(&self.out_dir()).unwrap()
    }

    /// The declarations that the headers added. Panics if any of the snapshot's is missing.
    pub fn added(&self) -> Vec<Declaration> {
        let mut declarations = self.declarations();
        for ours in files::read(&PACKAGE.join("src/c_api/snapshot")).unwrap() {
            let index = declarations.iter().position(|d| d.name == ours.name);
            declarations.remove(index.expect(&ours.name));
        }
        declarations
    }

    pub fn added_names(&self) -> Vec<String> {
        self.added().into_iter().map(|d| d.name).collect()
    }
}
