//! Why the build cannot generate, or cannot go on.

use std::fmt;
use std::path::PathBuf;

pub enum Error {
    /// A variable of ours is given and wrong.
    Setting { name: String, problem: String },
    /// Text that cannot go into an instruction for Cargo.
    LineBreak(String),
    /// The search found no headers. The text says what to do.
    NoHeaders(String),
    /// These headers cannot be used, but the search may find others.
    UnusableHeaders { include: PathBuf, cause: String },
    /// The generator cannot run, so searching for other headers is pointless.
    NoGenerator(String),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Setting { name, problem } => write!(f, "{name} {problem}"),
            Self::LineBreak(text) => write!(f, "Cargo cannot take a line break, as in {text:?}"),
            Self::UnusableHeaders { include, cause } => {
                let include = include.display();
                write!(f, "the OpenCL headers in '{include}' are unusable: {cause}")
            }
            Self::NoHeaders(text) | Self::NoGenerator(text) => f.write_str(text),
        }
    }
}
