//! Reads integers, which drivers give in 4 bytes or in 8, whatever the query's type.

use super::error::InfoErrorKind;
use super::fetch::{Bytes, copied};
use super::plain::Plain;
use crate::c_api::types::{cl_int, cl_uint, cl_ulong, intptr_t, size_t};

pub trait Integer: Plain + Default + PartialEq + TryFrom<cl_uint> {
    /// The value of a reply that is not as wide as `Self`, if `Self` can hold it.
    fn from_other_width(reply: &Bytes) -> Option<Self>;

    /// A list of these.
    fn list(reply: &Bytes) -> Result<Vec<Self>, InfoErrorKind> {
        list(reply)
    }
}

impl Integer for cl_int {
    #[inline]
    fn from_other_width(reply: &Bytes) -> Option<Self> {
        reply.one::<i64>().ok()?.try_into().ok()
    }
}

impl Integer for cl_uint {
    #[inline]
    fn from_other_width(reply: &Bytes) -> Option<Self> {
        unsigned(reply)?.try_into().ok()
    }
}

impl Integer for cl_ulong {
    #[inline]
    fn from_other_width(reply: &Bytes) -> Option<Self> {
        unsigned(reply)
    }
}

impl Integer for size_t {
    #[inline]
    fn from_other_width(reply: &Bytes) -> Option<Self> {
        unsigned(reply)?.try_into().ok()
    }
}

impl Integer for intptr_t {
    #[inline]
    fn from_other_width(reply: &Bytes) -> Option<Self> {
        let address = size_t::from_other_width(reply)?;
        // A 4-byte reply cannot hold a 64-bit pointer, so only zero is accepted.
        (reply.len() > size_of::<Self>() || address == 0).then_some(address.cast_signed())
    }

    /// On 32-bit targets, a reply of 8 zero bytes is read as one terminator that is too wide. It cannot be
    /// two entries, because no list of handles or properties consists of two zeros.
    #[inline]
    fn list(reply: &Bytes) -> Result<Vec<Self>, InfoErrorKind> {
        if reply.one::<u64>() == Ok(0) {
            return copied(&[0]);
        }
        list(reply)
    }
}

#[inline]
fn unsigned(reply: &Bytes) -> Option<u64> {
    let narrow = reply.one::<u32>().map(u64::from);
    narrow.or(reply.one::<u64>()).ok()
}

pub fn one<T: Integer>(reply: &Bytes) -> Result<T, InfoErrorKind> {
    reply
        .one()
        .or_else(|error| T::from_other_width(reply).ok_or(error))
}

/// A list of `T`. A reply of 4 zero bytes is read as a list that holds only its terminator, even if `T`
/// is wider.
fn list<T: Integer>(reply: &Bytes) -> Result<Vec<T>, InfoErrorKind> {
    if reply.one::<u32>() == Ok(0) {
        return copied(&[T::default()]);
    }
    copied(reply.list()?)
}
