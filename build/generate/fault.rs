//! Why the generator gave no result.

use std::path::{Path, PathBuf};
use std::{error, fmt, io};

#[derive(Debug)]
pub enum Fault {
    /// The OpenCL headers do not parse. Holds clang's first error.
    Headers(String),
    NoCoreFunctions,
    /// An extra header does not parse. Holds clang's first error.
    ExtraHeader(PathBuf, String),
    NoLibclang,
    /// A failure that no header is to blame for.
    Bindgen(String),
    Io(PathBuf, io::Error),
    /// A file of declarations is not as the generator writes them.
    Malformed(PathBuf, syn::Error),
}

impl Fault {
    pub fn io(path: &Path) -> impl FnOnce(io::Error) -> Self {
        |error| Self::Io(path.to_owned(), error)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Headers(error) => f.write_str(error),
            Self::NoCoreFunctions => f.write_str("no core function was found in them"),
            Self::ExtraHeader(path, error) => write!(f, "'{}': {error}", path.display()),
            Self::NoLibclang => {
                f.write_str("libclang was not found; install it, or set LIBCLANG_PATH")
            }
            Self::Bindgen(error) => write!(f, "bindgen failed: {error}"),
            Self::Io(path, error) => write!(f, "'{}': {error}", path.display()),
            Self::Malformed(path, error) => write!(f, "'{}': {error}", path.display()),
        }
    }
}

impl error::Error for Fault {}
