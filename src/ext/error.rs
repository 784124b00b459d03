//! Why an extension was refused.

use crate::c_api::types::cl_version;
use crate::c_api::version::DottedVersion;
use crate::query::error::InfoError;
use std::error::Error;
use std::fmt;

/// An extension that cannot be used, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExtensionError {
    extension: &'static str,
    kind: ExtensionErrorKind,
}

/// The cause of an [`ExtensionError`].
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum ExtensionErrorKind {
    /// The driver does not advertise this name: the extension's, or one that it depends on.
    NotAdvertised(&'static str),
    /// The driver's version of the extension has other signatures than this crate, or is too new to tell.
    #[non_exhaustive]
    IncompatibleVersion {
        /// The driver's version, if it reports one.
        found: Option<cl_version>,
        /// The first version with this crate's signatures.
        required: cl_version,
        /// The version that this crate's signatures come from, or 0 if the extension has none.
        known: cl_version,
    },
    /// The driver could not be asked.
    Query(InfoError),
}

impl ExtensionError {
    pub(super) fn new(extension: &'static str, kind: ExtensionErrorKind) -> Self {
        Self { extension, kind }
    }

    /// The extension's name.
    pub fn extension(&self) -> &'static str {
        self.extension
    }

    /// The cause.
    pub fn kind(&self) -> &ExtensionErrorKind {
        &self.kind
    }
}

impl From<InfoError> for ExtensionErrorKind {
    fn from(error: InfoError) -> Self {
        Self::Query(error)
    }
}

/// Prints versions with dots, since this is what `unwrap` and `?` in `main` show.
impl fmt::Debug for ExtensionErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAdvertised(name) => f.debug_tuple("NotAdvertised").field(name).finish(),
            &Self::IncompatibleVersion {
                found,
                required,
                known,
            } => f
                .debug_struct("IncompatibleVersion")
                .field("found", &found.map(DottedVersion))
                .field("required", &DottedVersion(required))
                .field("known", &DottedVersion(known))
                .finish(),
            Self::Query(error) => f.debug_tuple("Query").field(error).finish(),
        }
    }
}

impl fmt::Display for ExtensionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cannot load {}: ", self.extension)?;
        match &self.kind {
            ExtensionErrorKind::NotAdvertised(name) => write!(f, "{name} is not advertised"),
            &ExtensionErrorKind::IncompatibleVersion {
                found,
                required,
                known,
            } => match found {
                Some(found) if found >= required => write_too_new(f, found, known),
                _ => write_too_old(f, found, required),
            },
            ExtensionErrorKind::Query(error) => error.fmt(f),
        }
    }
}

fn write_too_new(f: &mut fmt::Formatter<'_>, found: cl_version, known: cl_version) -> fmt::Result {
    write!(f, "the driver has version {}", DottedVersion(found))?;
    f.write_str(", which is newer than these signatures")?;
    if known != 0 {
        write!(f, " of {}", DottedVersion(known))?;
    }
    Ok(())
}

fn write_too_old(
    f: &mut fmt::Formatter<'_>,
    found: Option<cl_version>,
    required: cl_version,
) -> fmt::Result {
    match found {
        Some(found) => write!(f, "the driver has version {}", DottedVersion(found))?,
        None => f.write_str("the driver reports no version")?,
    }
    let required = DottedVersion(required);
    write!(f, ", and these signatures need {required} or later")
}

impl Error for ExtensionError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        match &self.kind {
            ExtensionErrorKind::Query(error) => Some(error),
            _ => None,
        }
    }
}
