//! Why a query failed.

use super::MAX_REPLY_SIZE;
use crate::{CL_INVALID_VALUE, ClError, cl_uint};
use std::fmt;

/// A failed query: which one, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InfoError {
    query: &'static str,
    /// The `param_name` of a query that has no name here.
    number: Option<cl_uint>,
    kind: InfoErrorKind,
}

/// The cause of an [`InfoError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InfoErrorKind {
    /// The driver does not know the query: it gave `CL_INVALID_VALUE` when asked for the size alone.
    Unsupported,
    /// The driver refused for another reason.
    Status(ClError),
    /// The reply's size does not fit its type.
    #[non_exhaustive]
    WrongSize {
        /// The size of the reply, in bytes.
        found: usize,
        /// The size of the type, or of one entry of a list.
        expected: usize,
    },
    /// The driver announced this many bytes, which is more than [`MAX_REPLY_SIZE`].
    TooLarge(usize),
    /// There was no memory for this many bytes.
    OutOfMemory(usize),
    /// The driver reported success, but no size.
    NoSize,
    /// The reply outgrew its buffer on every attempt.
    Unstable,
    /// A list of handles or strings held a null pointer.
    NullEntry,
    /// `get_raw` was asked for `CL_PROGRAM_BINARIES`, whose buffer is an input.
    BufferIsInput,
}

impl InfoError {
    #[inline]
    pub(super) fn new(query: &'static str, number: Option<cl_uint>, kind: InfoErrorKind) -> Self {
        Self {
            query,
            number,
            kind,
        }
    }

    /// The C name of the query, or of its function where the query has none.
    #[inline]
    pub fn query(&self) -> &'static str {
        self.query
    }

    /// The cause.
    #[inline]
    pub fn kind(&self) -> InfoErrorKind {
        self.kind
    }

    /// Whether the driver does not know the query.
    #[inline]
    pub fn is_unsupported(&self) -> bool {
        matches!(self.kind, InfoErrorKind::Unsupported)
    }

    /// The status with which the driver refused. `None` if it answered, but badly.
    #[inline]
    pub fn status(&self) -> Option<ClError> {
        match self.kind {
            InfoErrorKind::Unsupported => Some(ClError(CL_INVALID_VALUE)),
            InfoErrorKind::Status(status) => Some(status),
            _ => None,
        }
    }
}

impl fmt::Display for InfoError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.query)?;
        if let Some(number) = self.number {
            write!(f, " of {number:#06X}")?;
        }
        write!(f, ": {}", self.kind)
    }
}

impl fmt::Display for InfoErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unsupported => {
                write!(
                    f,
                    "the driver does not know this query: {}",
                    ClError(CL_INVALID_VALUE)
                )
            }
            Self::Status(status) => status.fmt(f),
            Self::WrongSize { found, expected } => {
                write!(
                    f,
                    "the driver gave {found} bytes for a type of {expected} bytes"
                )
            }
            Self::TooLarge(size) => {
                write!(
                    f,
                    "the driver announced {size} bytes; the limit is {MAX_REPLY_SIZE}"
                )
            }
            Self::OutOfMemory(size) => write!(f, "no memory for a reply of {size} bytes"),
            Self::NoSize => f.write_str("the driver reported success, but no size"),
            Self::Unstable => {
                f.write_str("the reply kept outgrowing the size that the driver announced")
            }
            Self::NullEntry => f.write_str("the driver's list holds a null pointer"),
            Self::BufferIsInput => {
                f.write_str("its buffer is an input; use `ProgramInfo::Binaries.get`")
            }
        }
    }
}

impl std::error::Error for InfoError {}
