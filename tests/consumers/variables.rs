//! The environment of a build, whether Cargo runs it or a test runs the build script.

use crate::package::folder;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;
use support::command::succeed;

pub static EMPTY_FOLDER: LazyLock<PathBuf> = LazyLock::new(|| folder("nothing"));

pub static HOST: LazyLock<String> = LazyLock::new(|| {
    let rustc = succeed(Command::new("rustc").args(["--print", "host-tuple"]));
    rustc.stdout.trim().to_owned()
});

pub trait Variables {
    fn variables(&mut self) -> &mut Vec<(String, OsString)>;

    fn set(&mut self, name: &str, value: impl AsRef<OsStr>) -> &mut Self {
        self.variables().push((name.into(), value.as_ref().into()));
        self
    }

    /// Hides the system's headers from pkg-config and the C compiler.
    fn without_headers(&mut self) -> &mut Self {
        self.set("PKG_CONFIG_LIBDIR", &*EMPTY_FOLDER)
            .set("PKG_CONFIG_PATH", "")
            .set("CFLAGS", "-nostdinc")
    }
}
