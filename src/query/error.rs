//! Why a query failed.

use crate::c_api::constants::{CL_INVALID_OPERATION, CL_INVALID_VALUE, CL_OUT_OF_HOST_MEMORY};
use crate::c_api::status::ClError;
use crate::c_api::types::cl_uint;
use crate::calls::has_library;
use std::error::Error;
use std::fmt;

/// The largest reply that a query accepts, in bytes: 1 GiB. A larger one is refused before
/// anything is allocated.
pub const MAX_REPLY_SIZE: usize = 1 << 30;

/// A failed query: which one, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InfoError {
    query: &'static str,
    /// The `param_name` of a query that has no name here.
    number: Option<cl_uint>,
    kind: InfoErrorKind,
    status: Option<ClError>,
    /// Printed in place of the kind, where more is known than the kind says.
    cause: Option<&'static str>,
}

/// The cause of an [`InfoError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InfoErrorKind {
    /// The driver does not know the query. It gave `CL_INVALID_VALUE` when asked for the size alone,
    /// or it gave `CL_INVALID_OPERATION`, as Apple's does, from a function of OpenCL 1.0.
    Unsupported,
    /// The driver refused for another reason. With no OpenCL library, the status is `CL_INVALID_OPERATION`, and
    /// the error's text says that none is loaded.
    Status(ClError),
    /// The reply's size does not fit its type.
    #[non_exhaustive]
    WrongSize {
        /// The size of the reply, in bytes.
        found: usize,
        /// The size of the type, or of one entry of a list.
        expected: usize,
    },
    /// A list that has one entry for each device is shorter or longer than that.
    #[non_exhaustive]
    WrongCount {
        /// The number of entries.
        found: usize,
        /// The number of devices.
        expected: usize,
    },
    /// The driver announced this many bytes, which is more than [`MAX_REPLY_SIZE`].
    TooLarge(usize),
    /// There was no memory for this many bytes.
    OutOfMemory(usize),
    /// The driver reported success, but no size.
    NoSize,
    /// The reply outgrew its buffer on every attempt. Or a listing found nothing while the driver was busy with
    /// another thread's: see [`device_ids`](crate::device_ids).
    Unstable,
    /// A list of handles or strings held a null pointer.
    NullEntry,
    /// `get_raw` was asked for `CL_PROGRAM_BINARIES`. That query reads pointers from its buffer, so it
    /// cannot be given an empty one.
    BufferIsInput,
    /// A version text does not start with `OpenCL <major>.<minor>`.
    NoVersion,
}

impl InfoError {
    pub(crate) fn new(query: &'static str, kind: InfoErrorKind) -> Self {
        Self::of_query(query, None, kind, false)
    }

    #[inline]
    pub(super) fn of_query(
        query: &'static str,
        number: Option<cl_uint>,
        mut kind: InfoErrorKind,
        invalid_operation_is_unsupported: bool,
    ) -> Self {
        let status = match kind {
            InfoErrorKind::Unsupported => Some(ClError(CL_INVALID_VALUE)),
            InfoErrorKind::Status(status) => Some(status),
            _ => None,
        };
        let mut cause = None;
        if status == Some(ClError(CL_INVALID_OPERATION)) {
            if !has_library() {
                cause = Some("no OpenCL library is loaded; `loader::load` says why");
            } else if invalid_operation_is_unsupported {
                kind = InfoErrorKind::Unsupported;
            }
        }
        Self {
            query,
            number,
            kind,
            status,
            cause,
        }
    }

    pub(super) fn because(mut self, cause: &'static str) -> Self {
        self.cause = Some(cause);
        self
    }

    /// The C name of the query, or of the function that was called if the query has no name.
    pub fn query(&self) -> &'static str {
        self.query
    }

    /// The cause.
    pub fn kind(&self) -> InfoErrorKind {
        self.kind
    }

    /// Whether the driver does not know the query. On Intel's CPU runtime, also true for a bad argument index.
    pub fn is_unsupported(&self) -> bool {
        matches!(self.kind, InfoErrorKind::Unsupported)
    }

    /// The status with which the driver refused. `None` if it answered, but badly.
    pub fn status(&self) -> Option<ClError> {
        self.status
    }
}

impl fmt::Display for InfoError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.query)?;
        if let Some(number) = self.number {
            write!(f, " of {number:#06X}")?;
        }
        match (self.cause, self.status) {
            (Some(cause), _) => write!(f, ": {cause}"),
            (_, Some(status)) if self.is_unsupported() => write!(f, ": {}: {status}", self.kind),
            _ => write!(f, ": {}", self.kind),
        }
    }
}

impl fmt::Display for InfoErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unsupported => f.write_str("the driver does not know this query"),
            Self::Status(status) => status.fmt(f),
            Self::WrongSize { found, expected } => write!(
                f,
                "the driver gave {found} bytes for a type of {expected} bytes"
            ),
            Self::WrongCount { found, expected } => write!(
                f,
                "the driver gave a list of {found} for {expected} devices"
            ),
            Self::TooLarge(size) => write!(
                f,
                "the driver announced {size} bytes; the limit is {MAX_REPLY_SIZE}"
            ),
            Self::OutOfMemory(size) => write!(f, "no memory for a reply of {size} bytes"),
            Self::NoSize => f.write_str("the driver reported success, but no size"),
            Self::Unstable => {
                f.write_str("the reply kept outgrowing the size that the driver announced")
            }
            Self::NullEntry => f.write_str("the driver's list holds a null pointer"),
            Self::NoVersion => f.write_str("the driver's text does not start with a version"),
            Self::BufferIsInput => {
                f.write_str("its buffer is an input; use `ProgramInfo::Binaries.get`")
            }
        }
    }
}

impl Error for InfoError {
    /// The [`status`](InfoError::status) with which the driver refused.
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        Some(self.status.as_ref()?)
    }
}

/// The status with which the driver refused. If it answered badly, `CL_INVALID_VALUE`; if there was no
/// memory for the reply, `CL_OUT_OF_HOST_MEMORY`.
impl From<InfoError> for ClError {
    fn from(error: InfoError) -> Self {
        match (error.status, error.kind) {
            (Some(status), _) => status,
            (None, InfoErrorKind::OutOfMemory(_)) => Self(CL_OUT_OF_HOST_MEMORY),
            (None, _) => Self(CL_INVALID_VALUE),
        }
    }
}
