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

impl LoadError {
    pub(super) fn of_search(variable: Option<&str>, attempts: Vec<Attempt>) -> Self {
        let mut summary = "cannot load the OpenCL library".to_owned();
        if let Some(variable) = variable {
            summary += &format!(" that {variable} names");
        }
        Self { summary, attempts }
    }

    pub(super) fn of_path(path: &Path, reason: String) -> Self {
        Self::of_search(None, vec![Attempt::new(path, reason)])
    }

    pub(super) fn of_table(reason: &str) -> Self {
        Self {
            summary: format!("cannot install the table: {reason}"),
            attempts: Vec::new(),
        }
    }

    /// The libraries, in the order they were tried.
    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }
}

impl Attempt {
    pub(super) fn new(path: &Path, reason: String) -> Self {
        Self {
            path: path.to_owned(),
            reason,
        }
    }

    /// The name or path that was tried.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Why it failed, for people to read.
    pub fn reason(&self) -> &str {
        &self.reason
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.summary)?;
        for Attempt { path, reason } in &self.attempts {
            write!(f, "; tried '{}': {reason}", path.display())?;
        }
        Ok(())
    }
}

impl std::error::Error for LoadError {}
