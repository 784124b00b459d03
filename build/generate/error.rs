//! Why the generator gave no result.

use std::path::{Path, PathBuf};
use std::{error, fmt};

#[derive(Debug)]
pub enum Error {
    /// The OpenCL headers are unusable, for this reason.
    Headers(String),
    /// An extra header is unusable, for this reason.
    ExtraHeader(PathBuf, String),
    /// libclang fails with the C compiler's flags, for this reason.
    Flags(String),
    /// No header is to blame, but libclang, the target, bindgen or a file of our own.
    Generator(String),
}

impl Error {
    pub fn in_file(path: &Path, cause: impl fmt::Display) -> Self {
        Self::Generator(format!("'{}': {cause}", path.display()))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Headers(cause) | Self::Flags(cause) | Self::Generator(cause) => {
                f.write_str(cause)
            }
            Self::ExtraHeader(path, cause) => write!(f, "'{}': {cause}", path.display()),
        }
    }
}

impl error::Error for Error {}
