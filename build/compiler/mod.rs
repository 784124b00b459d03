//! How the target's C compiler reads a header.

#[cfg(feature = "bindgen")]
mod arguments;
#[cfg(feature = "bindgen")]
mod find;
#[cfg(feature = "bindgen")]
mod preprocessor;

use super::cargo;
use super::error::Error;
use std::path::PathBuf;

#[derive(Default)]
pub struct Compiler {
    /// Its include path. It is empty where nothing is known of the compiler.
    pub folders: Vec<PathBuf>,
    /// What else clang needs to read a header as this compiler does, such as the macros of `CFLAGS`.
    #[cfg(feature = "bindgen")]
    pub flags: Vec<String>,
    /// The flags that change the layout of types, such as `-fshort-enums`. They are not among `flags`.
    #[cfg(feature = "bindgen")]
    pub layout_flags: Vec<String>,
    /// A sentence that quotes the compiler, if it did not run with all of its flags.
    failure: Option<String>,
}

impl Compiler {
    #[cfg(feature = "bindgen")]
    pub fn of_target() -> Result<Self, Error> {
        find::compiler()
    }

    /// Without `cc` to ask, only a native build's usual folder is known.
    #[cfg(not(feature = "bindgen"))]
    pub fn of_target() -> Result<Self, Error> {
        let mut compiler = Self::default();
        if is_native() {
            compiler.folders.push("/usr/include".into());
        }
        Ok(compiler)
    }

    /// Adds the compiler's failure to a problem that it may have caused. A header may need a flag that it
    /// refused, or lie in a folder that it would have shown.
    pub fn quote_after(&self, problem: String) -> String {
        match &self.failure {
            Some(failure) => format!("{problem}. {failure}"),
            None => problem,
        }
    }
}

fn is_native() -> bool {
    cargo::var("HOST") == cargo::var("TARGET")
}
