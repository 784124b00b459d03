//! Why no library was loaded, or no table installed.

use std::fmt;
use std::path::{Path, PathBuf};

/// Every library that was tried, and why each failed. Or why a table was not installed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LoadError {
    summary: String,
    attempts: Vec<Attempt>,
}

/// One library that could not be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    path: PathBuf,
    reason: String,
}

/// Why a library was refused. It is turned into text only for a [`LoadError`], so a program that never
/// calls `load` does not contain the texts.
pub enum Refusal {
    #[cfg(any(unix, windows))]
    System(libloading::Error),
    #[cfg(not(any(unix, windows)))]
    NoLinker,
    #[cfg(windows)]
    Path(std::io::Error),
    #[cfg(unix)]
    StaticProgram,
    EmptyPath,
    Driver,
    NotExported,
    NotHandedOut,
}

impl Refusal {
    /// The system's own words, where it gave any.
    #[inline]
    pub fn reason(self) -> String {
        match self {
            #[cfg(unix)]
            Self::System(libloading::Error::DlOpen { source }) => source.to_string(),
            #[cfg(windows)]
            Self::System(libloading::Error::LoadLibraryExW { source }) => source.to_string(),
            #[cfg(any(unix, windows))]
            Self::System(other) => other.to_string(),
            #[cfg(not(any(unix, windows)))]
            Self::NoLinker => "this target has no dynamic linker".to_owned(),
            #[cfg(windows)]
            Self::Path(error) => error.to_string(),
            #[cfg(unix)]
            Self::StaticProgram => {
                "the program is statically linked, and OpenCL needs the shared libc".to_owned()
            }
            Self::EmptyPath => "the path is empty".to_owned(),
            Self::Driver => {
                "it is a driver, which belongs in an .icd file for the loader".to_owned()
            }
            Self::NotExported => "it does not export clGetPlatformIDs".to_owned(),
            Self::NotHandedOut => "its loadOpenCLPointer gives no clGetPlatformIDs".to_owned(),
        }
    }
}

impl LoadError {
    #[inline]
    pub(super) fn of_search(variable: Option<&str>, attempts: Vec<Attempt>) -> Self {
        let mut summary = "cannot load the OpenCL library".to_owned();
        if let Some(variable) = variable {
            summary += &format!(" that {variable} names");
        }
        Self { summary, attempts }
    }

    #[inline]
    pub(super) fn of_path(path: &Path, reason: String) -> Self {
        Self::of_search(None, vec![Attempt::new(path, reason)])
    }

    #[inline]
    pub(super) fn of_table(reason: &str) -> Self {
        Self {
            summary: format!("cannot install the table: {reason}"),
            attempts: Vec::new(),
        }
    }

    /// The libraries, in the order they were tried.
    #[inline]
    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }
}

impl Attempt {
    #[inline]
    pub(super) fn new(path: &Path, reason: String) -> Self {
        Self {
            path: path.to_owned(),
            reason,
        }
    }

    /// The name or path that was tried.
    #[inline]
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Why it failed, for people to read.
    #[inline]
    pub fn reason(&self) -> &str {
        &self.reason
    }
}

impl fmt::Display for LoadError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.summary)?;
        for Attempt { path, reason } in &self.attempts {
            write!(f, "; tried '{}': {reason}", path.display())?;
        }
        Ok(())
    }
}

impl std::error::Error for LoadError {}
