//! Calls the driver until it has given a whole reply. CONTRIBUTING.md names the drivers behind each case.

use super::check_size::{Plain, Reply};
use super::error::InfoErrorKind::{self, *};
use crate::c_api::constants::*;
use crate::c_api::status::ClError;
use crate::c_api::types::{cl_device_id, cl_int, cl_uint, size_t};
use core::ffi::c_void;

const MAX_ATTEMPTS: u32 = 4;
/// Left in `param_value_size_ret` by a driver that does not set it.
pub const UNREPORTED: usize = usize::MAX - 0xC1;

/// A `clGet*Info` function with its object bound, which leaves the query and the last three arguments.
/// This module passes it only buffers that are writable for the size it is told.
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
        match (self.status, self.size) {
            (CL_SUCCESS, UNREPORTED) => Err(NoSize),
            (CL_SUCCESS, size) => Ok(size),
            (CL_INVALID_VALUE, _) => Err(Unsupported),
            (status, _) => Err(Status(ClError(status))),
        }
    }
}

#[inline(always)]
fn call(getter: impl Getter, query: cl_uint, room: usize, buffer: *mut c_void) -> Outcome {
    let mut size = UNREPORTED;
    let status = getter(query, room, buffer, &raw mut size);
    Outcome { status, size }
}

/// One call, which lets the driver fill `buffer`.
#[inline(always)]
pub fn once<T: Plain>(getter: impl Getter, query: cl_uint, buffer: &mut [T]) -> Outcome {
    let room = size_of_val(buffer);
    call(getter, query, room, buffer.as_mut_ptr().cast())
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
    let room = match (query, known_size) {
        (CL_PROGRAM_BINARIES, _) => return Err(BufferIsInput),
        (_, Some(size)) => size,
        // The buffer's size tells the driver how many dimensions are wanted.
        (CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT, _) => size_of::<[size_t; 3]>(),
        // ROCm reports the size of one number, but gives a second if there is room for it.
        (CL_DEVICE_GLOBAL_FREE_MEMORY_AMD, _) => size_of::<[size_t; 2]>(),
        (CL_DEVICE_P2P_DEVICES_AMD, _) => {
            return devices(getter, query, CL_DEVICE_NUM_P2P_DEVICES_AMD);
        }
        #[cfg(feature = "beta")]
        (CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR, _) => {
            return devices(getter, query, CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR);
        }
        _ => return size_first(getter, query),
    };
    buffer_first(getter, query, room)
}

/// A list of devices. If the driver does not tell its size, the query `count` gives its length.
fn devices(getter: &dyn Getter, list: cl_uint, count: cl_uint) -> Result<Reply, InfoErrorKind> {
    let error = match size_first(getter, list) {
        Err(error @ (Unsupported | NoSize)) => error,
        other => return other,
    };
    let length: usize = buffer_first(getter, count, size_of::<cl_uint>())
        .and_then(|reply| reply.integer())
        .or(Err(error))?;
    let room = length.saturating_mul(size_of::<cl_device_id>());
    buffer_first(getter, list, room)
}

/// Asks for the size, and then for the reply.
pub fn size_first(getter: &dyn Getter, query: cl_uint) -> Result<Reply, InfoErrorKind> {
    until_it_fits(getter, query, size(getter, query)?)
}

/// Asks with a buffer of `room` bytes, and for the size only if that fails. An empty reply needs no call.
fn buffer_first(getter: &dyn Getter, query: cl_uint, room: usize) -> Result<Reply, InfoErrorKind> {
    let mut reply = Reply::zeroed(room)?;
    if room == 0 {
        return Ok(reply);
    }
    let outcome = call(getter, query, room, reply.as_mut_ptr());
    if outcome.status == CL_SUCCESS && outcome.size <= room {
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
    mut room: usize,
) -> Result<Reply, InfoErrorKind> {
    for _ in 0..MAX_ATTEMPTS {
        let mut reply = Reply::zeroed(room)?;
        if room == 0 {
            return Ok(reply);
        }
        let outcome = call(getter, query, room, reply.as_mut_ptr());
        let has_grown = outcome.size > room && outcome.size != UNREPORTED;
        room = match outcome.status {
            CL_SUCCESS | CL_INVALID_VALUE if has_grown => outcome.size,
            CL_SUCCESS => return Ok(reply.cut_to(outcome.size)),
            CL_INVALID_VALUE => match size(getter, query)? {
                grown if grown > room => grown,
                _ => return Err(Status(ClError(CL_INVALID_VALUE))),
            },
            status => return Err(Status(ClError(status))),
        };
    }
    Err(Unstable)
}
