//! The README's program and the examples, built once, and the C libraries that tests put beside them.

use crate::package::{PACKAGE, folder};
use crate::program::Program;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{fs, process::Command};
use support::command::succeed;

pub const NAMES: [&str; 3] = ["program", "clinfo", "saxpy"];

/// `LD_PRELOAD` is split at spaces, so a tool is named without its folder.
pub const TOOL: &str = "libtool.so";

/// A test that has a `Program` without bindgen must not use this, since building takes the same turn.
static BUILT: LazyLock<PathBuf> = LazyLock::new(|| {
    let program = Program::new(&["dynamic"], &first_program("README.md"));
    for (name, file) in [("clinfo", "clinfo/main.rs"), ("saxpy", "saxpy.rs")] {
        let path = PACKAGE.join("examples").join(file);
        program.add_to_manifest(&format!("[[bin]]\nname = {name:?}\npath = {path:?}\n"));
    }
    succeed(&mut program.cargo(&["build"]));
    let copies = folder("examples");
    for name in NAMES {
        program.keep(name, &copies);
    }
    copies
});

/// The code of each Rust block on a page.
pub fn rust_blocks(page: &str) -> Vec<String> {
    let text = fs::read_to_string(PACKAGE.join(page)).unwrap();
    let code = |from_fence: &str| {
        let lines = from_fence.split_once('\n').unwrap().1;
        lines.split_once("```").unwrap().0.to_owned()
    };
    text.split("```rust").skip(1).map(code).collect()
}

pub fn first_program(page: &str) -> String {
    rust_blocks(page).remove(0)
}

/// The README's is called `program`.
pub fn example(name: &str) -> Command {
    Command::new(BUILT.join(name))
}

/// Compiles a C file as [`TOOL`], and gives its folder. A path starts at this test crate.
pub fn compile(source: &str) -> PathBuf {
    // Two tests may compile one file at the same time.
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    let folder = folder(&format!("tool {}", COUNT.fetch_add(1, Relaxed)));
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(source);
    let mut command = Command::new("cc");
    command.args(["-shared", "-fPIC", "-o", TOOL]).arg(source);
    succeed(command.current_dir(&folder));
    folder
}

pub fn under(tool_folder: &Path, name: &str) -> Command {
    let mut command = example(name);
    command
        .env("LD_LIBRARY_PATH", tool_folder)
        .env("LD_PRELOAD", TOOL);
    command
}
