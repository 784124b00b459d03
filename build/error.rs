//! Why the build cannot generate, or cannot go on.

use std::fmt;
use std::path::PathBuf;

pub enum Error {
    /// A variable of ours is given and wrong.
    Setting { name: String, problem: String },
    /// Text that cannot go into an instruction for Cargo.
    LineBreak(String),
    /// The C compiler would have shown its folders, so its failure may be the cause.
    NoHeaders { compiler_failure: Option<String> },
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
            Self::NoHeaders { compiler_failure } => {
                f.write_str(
                    "no OpenCL headers were found; install them, \
                     or set OPENCL_FFI_HEADERS to a folder that holds CL/",
                )?;
                match compiler_failure {
                    Some(failure) => write!(f, ". {failure}"),
                    None => Ok(()),
                }
            }
            Self::UnusableHeaders { include, cause } => {
                let include = include.display();
                write!(f, "the OpenCL headers in '{include}' are unusable: {cause}")
            }
            Self::NoGenerator(cause) => f.write_str(cause),
        }
    }
}
