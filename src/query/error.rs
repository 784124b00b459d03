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

const NO_LIBRARY: &str = "no OpenCL library is loaded; `loader::load` says why";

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

/// What an error needs to know about the query that failed.
pub struct Origin {
    /// The `clGet*Info` function.
    pub function: &'static str,
    /// The `param_name`.
    pub number: cl_uint,
    /// The C name, if this crate knows the query.
    pub name: Option<&'static str>,
    /// Whether `CL_INVALID_OPERATION` from this function means that the driver does not know the query.
    pub invalid_operation_is_unsupported: bool,
}

// Both constructors are inlined although they run only on failure. Otherwise the optimiser cannot see that their
// result is an error, and a query that succeeds takes several more instructions.
impl InfoError {
    /// `query` is the C name of a query or of a function.
    #[inline]
    pub(crate) fn new(query: &'static str, kind: InfoErrorKind) -> Self {
        let status = match kind {
            InfoErrorKind::Unsupported => Some(ClError(CL_INVALID_VALUE)),
            InfoErrorKind::Status(status) => Some(status),
            _ => None,
        };
        let mut error = Self {
            query,
            number: None,
            kind,
            status,
            cause: None,
        };
        if error.is_invalid_operation() && !has_library() {
            error.cause = Some(NO_LIBRARY);
        }
        error
    }

    /// Names the query. If it has no name, the error has the function's name and the query's number.
    #[inline]
    pub(super) fn of_query(origin: Origin, kind: InfoErrorKind) -> Self {
        let mut error = Self::new(origin.name.unwrap_or(origin.function), kind);
        if origin.name.is_none() {
            error.number = Some(origin.number);
        }
        // `new` gives a cause only if there is no library. The status then says nothing about the query.
        let driver_was_asked = error.cause.is_none();
        if origin.invalid_operation_is_unsupported
            && error.is_invalid_operation()
            && driver_was_asked
        {
            error.kind = InfoErrorKind::Unsupported;
        }
        error
    }

    /// Prints `cause` in place of the kind.
    pub(super) fn because(mut self, cause: &'static str) -> Self {
        self.cause = Some(cause);
        self
    }

    fn is_invalid_operation(&self) -> bool {
        self.status == Some(ClError(CL_INVALID_OPERATION))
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
        if let Some(cause) = self.cause {
            return write!(f, ": {cause}");
        }
        write!(f, ": {}", self.kind)?;
        // The text of this kind does not say which status the driver gave.
        if self.is_unsupported()
            && let Some(status) = self.status
        {
            write!(f, ": {status}")?;
        }
        Ok(())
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
        let status = self.status.as_ref()?;
        Some(status)
    }
}

/// The status with which the driver refused. If it answered badly, `CL_INVALID_VALUE`; if there was no
/// memory for the reply, `CL_OUT_OF_HOST_MEMORY`.
impl From<InfoError> for ClError {
    fn from(error: InfoError) -> Self {
        if let Some(status) = error.status {
            return status;
        }
        match error.kind {
            InfoErrorKind::OutOfMemory(_) => Self(CL_OUT_OF_HOST_MEMORY),
            _ => Self(CL_INVALID_VALUE),
        }
    }
}
