//! Calls the driver until it has given a whole reply. CONTRIBUTING.md names the drivers behind each case.

use super::check_size::Reply;
use super::error::InfoErrorKind::{self, *};
use super::plain::Plain;
use crate::c_api::constants::*;
use crate::c_api::status::ClError;
use crate::c_api::types::{cl_device_id, cl_int, cl_uint, size_t};
use core::ffi::c_void;

/// How often a reply that keeps growing is asked for.
const MAX_ATTEMPTS: u32 = 4;

/// Left in `param_value_size_ret` by a driver that does not set it.
pub const UNREPORTED: usize = usize::MAX - 0xC1;

/// A `clGet*Info` function with its object bound. It takes the query, a buffer's capacity in bytes, that buffer,
/// and a pointer for the reply's size.
///
/// Only this module calls one. The buffer is null or writable for its capacity, and the pointer is always writable.
pub trait Getter: Fn(cl_uint, size_t, *mut c_void, *mut size_t) -> cl_int {}
impl<F: Fn(cl_uint, size_t, *mut c_void, *mut size_t) -> cl_int> Getter for F {}

/// What one call of the driver reported.
pub struct Outcome {
    pub status: cl_int,
    pub size: usize,
}

impl Outcome {
    /// The size that a successful call reported. `CL_INVALID_VALUE` is taken to mean an unknown query.
    pub fn accepted_size(&self) -> Result<usize, InfoErrorKind> {
        match self.status {
            CL_SUCCESS if self.size == UNREPORTED => Err(NoSize),
            CL_SUCCESS => Ok(self.size),
            CL_INVALID_VALUE => Err(Unsupported),
            status => Err(Status(ClError(status))),
        }
    }
}

#[inline(always)]
fn call(getter: impl Getter, query: cl_uint, capacity: usize, buffer: *mut c_void) -> Outcome {
    let mut size = UNREPORTED;
    let status = getter(query, capacity, buffer, &raw mut size);
    Outcome { status, size }
}

/// One call, which lets the driver fill `buffer`.
#[inline(always)]
pub fn once<T: Plain>(getter: impl Getter, query: cl_uint, buffer: &mut [T]) -> Outcome {
    let capacity = size_of_val(buffer);
    call(getter, query, capacity, buffer.as_mut_ptr().cast())
}

/// One call, for the reply's size alone.
pub fn size(getter: &dyn Getter, query: cl_uint) -> Result<usize, InfoErrorKind> {
    call(getter, query, 0, core::ptr::null_mut()).accepted_size()
}

/// Asks in the way that suits the query. The size is asked for only if we do not know it, since some drivers
/// report a wrong one, or crash.
///
/// `known_size` is the size of the reply's type. It is `None` for a list or a text.
pub fn reply(
    getter: &dyn Getter,
    query: cl_uint,
    known_size: Option<usize>,
) -> Result<Reply, InfoErrorKind> {
    if query == CL_PROGRAM_BINARIES {
        return Err(BufferIsInput);
    }
    if let Some(size) = known_size {
        return buffer_first(getter, query, size);
    }
    match query {
        // The buffer's size tells the driver how many dimensions are wanted.
        CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT => {
            buffer_first(getter, query, size_of::<[size_t; 3]>())
        }
        // ROCm reports the size of one number, but gives a second if there is room for it.
        CL_DEVICE_GLOBAL_FREE_MEMORY_AMD => buffer_first(getter, query, size_of::<[size_t; 2]>()),
        CL_DEVICE_P2P_DEVICES_AMD => devices(getter, query, CL_DEVICE_NUM_P2P_DEVICES_AMD),
        #[cfg(feature = "beta")]
        CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR => {
            devices(getter, query, CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR)
        }
        _ => size_first(getter, query),
    }
}

/// A list of devices. If the driver does not tell its size, `count_query` gives the number of devices.
fn devices(
    getter: &dyn Getter,
    query: cl_uint,
    count_query: cl_uint,
) -> Result<Reply, InfoErrorKind> {
    let list_error = match size_first(getter, query) {
        Ok(reply) => return Ok(reply),
        Err(error @ (Unsupported | NoSize)) => error,
        Err(error) => return Err(error),
    };
    // The caller asked for the list, so a failure to count is reported as the list's.
    let count_reply =
        buffer_first(getter, count_query, size_of::<cl_uint>()).map_err(|_| list_error)?;
    let count: usize = count_reply.integer().map_err(|_| list_error)?;
    let capacity = count.saturating_mul(size_of::<cl_device_id>());
    buffer_first(getter, query, capacity)
}

/// Asks for the size, and then for the reply.
pub fn size_first(getter: &dyn Getter, query: cl_uint) -> Result<Reply, InfoErrorKind> {
    let capacity = size(getter, query)?;
    until_it_fits(getter, query, capacity)
}

/// Asks with a buffer of `capacity` bytes, and for the size only if that fails. An empty reply needs no call.
fn buffer_first(
    getter: &dyn Getter,
    query: cl_uint,
    capacity: usize,
) -> Result<Reply, InfoErrorKind> {
    let mut reply = Reply::zeroed(capacity)?;
    if capacity == 0 {
        return Ok(reply);
    }
    let outcome = call(getter, query, capacity, reply.as_mut_ptr());
    if outcome.status == CL_SUCCESS && outcome.size <= capacity {
        return Ok(reply.cut_to(outcome.size));
    }
    again(getter, query, outcome)
}

/// Asks again, after a call whose buffer did not suit the driver.
pub fn again(getter: &dyn Getter, query: cl_uint, first: Outcome) -> Result<Reply, InfoErrorKind> {
    match first.accepted_size() {
        Ok(size) => until_it_fits(getter, query, size),
        // The query may be unknown, or the buffer too small. Asking for the size shows which.
        Err(Unsupported | NoSize) => size_first(getter, query),
        Err(error) => Err(error),
    }
}

/// Asks with a buffer of the size that the driver reported, and with a larger one if the reply has grown.
fn until_it_fits(
    getter: &dyn Getter,
    query: cl_uint,
    mut capacity: usize,
) -> Result<Reply, InfoErrorKind> {
    for _ in 0..MAX_ATTEMPTS {
        let mut reply = Reply::zeroed(capacity)?;
        if capacity == 0 {
            return Ok(reply);
        }
        let outcome = call(getter, query, capacity, reply.as_mut_ptr());
        let has_grown = outcome.size > capacity && outcome.size != UNREPORTED;
        match outcome.status {
            CL_SUCCESS | CL_INVALID_VALUE if has_grown => capacity = outcome.size,
            CL_SUCCESS => return Ok(reply.cut_to(outcome.size)),
            // A driver that refuses a small buffer need not report the size that it wants.
            CL_INVALID_VALUE => {
                let new_size = size(getter, query)?;
                if new_size <= capacity {
                    return Err(Status(ClError(CL_INVALID_VALUE)));
                }
                capacity = new_size;
            }
            status => return Err(Status(ClError(status))),
        }
    }
    Err(Unstable)
}
