//! Gets a reply's bytes from the driver.
//!
//! Every buffer is zeroed first, so a driver that writes less than it reports exposes nothing.

use super::error::InfoErrorKind::{self, *};
use super::error::MAX_REPLY_SIZE;
use super::plain::Plain;
use crate::c_api::constants::{CL_INVALID_VALUE, CL_SUCCESS};
use crate::c_api::status::ClError;
use crate::c_api::types::{cl_int, cl_uint, size_t};
use core::ffi::c_void;
use std::alloc::{Layout, alloc_zeroed};

const MAX_ATTEMPTS: u32 = 4;
/// Left in `param_value_size_ret` by a driver that does not set it.
pub const UNREPORTED: usize = usize::MAX - 0xC1;

/// A `clGet*Info` function with its object bound. It takes `param_name`, and what an [`Ask`] takes.
pub trait Getter: Fn(cl_uint, size_t, *mut c_void, *mut size_t) -> cl_int {}
impl<F: Fn(cl_uint, size_t, *mut c_void, *mut size_t) -> cl_int> Getter for F {}

/// A `clGet*Info` function with all but its last three arguments bound. This module passes it only
/// buffers that are writable for the size it is told.
pub trait Ask: Fn(size_t, *mut c_void, *mut size_t) -> cl_int {}
impl<F: Fn(size_t, *mut c_void, *mut size_t) -> cl_int> Ask for F {}

#[inline(always)]
pub fn asking(getter: &(impl Getter + ?Sized), query: cl_uint) -> impl Ask {
    move |size, value, reported| getter(query, size, value, reported)
}

pub struct Answer {
    pub status: cl_int,
    pub size: usize,
}

impl Answer {
    /// Fails for every error but `CL_INVALID_VALUE`, which may only mean that the buffer was too small.
    #[inline]
    fn refusal(&self) -> Result<(), InfoErrorKind> {
        match self.status {
            CL_SUCCESS | CL_INVALID_VALUE => Ok(()),
            status => Err(Status(ClError(status))),
        }
    }

    /// The size that a successful call reported. `CL_INVALID_VALUE` is taken to mean an unknown query.
    #[inline]
    pub fn accepted_size(&self) -> Result<usize, InfoErrorKind> {
        self.refusal()?;
        match (self.status, self.size) {
            (CL_INVALID_VALUE, _) => Err(Unsupported),
            (_, UNREPORTED) => Err(NoSize),
            (_, size) => Ok(size),
        }
    }
}

#[inline(always)]
fn call(ask: &(impl Ask + ?Sized), size: usize, buffer: *mut c_void) -> Answer {
    let mut reported = UNREPORTED;
    let status = ask(size, buffer, &raw mut reported);
    Answer {
        status,
        size: reported,
    }
}

/// One call, which offers the driver all of `buffer`.
#[inline(always)]
pub fn fill<T: Plain>(ask: &(impl Ask + ?Sized), buffer: &mut [T]) -> Answer {
    call(ask, size_of_val(buffer), buffer.as_mut_ptr().cast())
}

/// Asks for the reply's size alone.
#[inline(never)]
pub fn probe(ask: &dyn Ask) -> Result<usize, InfoErrorKind> {
    call(ask, 0, core::ptr::null_mut()).accepted_size()
}

/// Asks for the size, and then for the reply.
pub fn probed(ask: &dyn Ask) -> Result<Bytes, InfoErrorKind> {
    announced(ask, probe(ask)?)
}

/// As [`probed`], for a list of `T`.
pub fn probed_list<T: Plain>(ask: &dyn Ask) -> Result<Vec<T>, InfoErrorKind> {
    copied(probed(ask)?.list()?)
}

/// Offers a buffer of `size` bytes at once, and asks for the size only if that fails. An empty reply
/// needs no call.
#[inline]
pub fn offered(ask: &dyn Ask, size: usize) -> Result<Bytes, InfoErrorKind> {
    let mut reply = Bytes::zeroed(size)?;
    if size == 0 {
        return Ok(reply);
    }
    let answer = call(ask, size, reply.words.as_mut_ptr().cast());
    if answer.status == CL_SUCCESS && answer.size <= size {
        reply.len = answer.size;
        return Ok(reply);
    }
    after(answer, ask)
}

/// Goes on after a first call whose buffer did not suit the driver.
#[inline]
pub fn after(first: Answer, ask: &dyn Ask) -> Result<Bytes, InfoErrorKind> {
    match first.accepted_size() {
        Ok(size) => announced(ask, size),
        // The query may be unknown, or the buffer too small. Asking for the size shows which.
        Err(Unsupported | NoSize) => probed(ask),
        Err(error) => Err(error),
    }
}

/// Asks for a reply whose size the driver has told, and again if it has grown meanwhile.
fn announced(ask: &dyn Ask, mut size: usize) -> Result<Bytes, InfoErrorKind> {
    for _ in 0..MAX_ATTEMPTS {
        let mut reply = Bytes::zeroed(size)?;
        if size == 0 {
            return Ok(reply);
        }
        let answer = call(ask, size, reply.words.as_mut_ptr().cast());
        answer.refusal()?;
        if answer.size > size && answer.size != UNREPORTED {
            size = answer.size;
        } else if answer.status == CL_SUCCESS {
            reply.len = size.min(answer.size);
            return Ok(reply);
        } else {
            match probe(ask)? {
                grown if grown > size => size = grown,
                _ => return Err(Status(ClError(answer.status))),
            }
        }
    }
    Err(Unstable)
}

/// A reply, aligned for any type that a driver writes.
pub struct Bytes {
    words: Vec<u64>,
    len: usize,
}

impl Bytes {
    #[inline(never)]
    fn zeroed(len: usize) -> Result<Self, InfoErrorKind> {
        within_limit(len)?;
        Ok(Self {
            words: zeroed(len.div_ceil(size_of::<u64>()))?,
            len,
        })
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn list<T: Plain>(&self) -> Result<&[T], InfoErrorKind> {
        const { assert!(size_of::<T>() > 0 && align_of::<T>() <= align_of::<u64>()) };
        let count = entries(self.len, size_of::<T>())?;
        // SAFETY: `words` is aligned for `T` and has `len` initialised bytes. Any bytes are a valid `T`.
        Ok(unsafe { core::slice::from_raw_parts(self.words.as_ptr().cast(), count) })
    }

    pub fn one<T: Plain>(&self) -> Result<T, InfoErrorKind> {
        match self.list() {
            Ok(&[value]) => Ok(value),
            _ => Err(WrongSize {
                found: self.len,
                expected: size_of::<T>(),
            }),
        }
    }
}

fn entries(size: usize, entry_size: usize) -> Result<usize, InfoErrorKind> {
    match size % entry_size {
        0 => Ok(size / entry_size),
        _ => Err(WrongSize {
            found: size,
            expected: entry_size,
        }),
    }
}

pub fn within_limit(size: usize) -> Result<(), InfoErrorKind> {
    if size > MAX_REPLY_SIZE {
        Err(TooLarge(size))
    } else {
        Ok(())
    }
}

/// `vec![0; count]`, but a failure is an error and not an abort.
pub fn zeroed<T: Plain>(count: usize) -> Result<Vec<T>, InfoErrorKind> {
    const { assert!(size_of::<T>() > 0) };
    if count == 0 {
        return Ok(Vec::new());
    }
    let failure = OutOfMemory(count.saturating_mul(size_of::<T>()));
    let Ok(layout) = Layout::array::<T>(count) else {
        return Err(failure);
    };
    // SAFETY: the layout is not empty.
    let block = unsafe { alloc_zeroed(layout) };
    if block.is_null() {
        return Err(failure);
    }
    // SAFETY: the global allocator gave this block for `count` of `T`, and zeros are a valid `T`.
    Ok(unsafe { Vec::from_raw_parts(block.cast(), count, count) })
}

/// `to_vec`, but a failure is an error and not an abort.
#[inline]
pub fn copied<T: Copy>(list: &[T]) -> Result<Vec<T>, InfoErrorKind> {
    let mut copy = reserved(list.len())?;
    copy.extend_from_slice(list);
    Ok(copy)
}

#[inline]
pub fn reserved<T>(count: usize) -> Result<Vec<T>, InfoErrorKind> {
    let mut list = Vec::new();
    match list.try_reserve_exact(count) {
        Ok(()) => Ok(list),
        Err(_) => Err(OutOfMemory(count.saturating_mul(size_of::<T>()))),
    }
}
