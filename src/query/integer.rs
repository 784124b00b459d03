//! Reads integers, which drivers give in 4 bytes or in 8, whatever the query's type.

use super::InfoErrorKind;
use super::fetch::{Bytes, copied};
use super::plain::Plain;
use crate::bindings::*;

pub trait Integer: Plain + Default + TryFrom<cl_uint> {
    /// The value of a reply that is not as wide as `Self`, if `Self` can hold it.
    fn from_other_width(reply: &Bytes) -> Option<Self>;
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

/// A list whose entries are as wide as `T`, or one zero that is narrower: a lone terminator.
pub fn list<T: Integer>(reply: &Bytes) -> Result<Vec<T>, InfoErrorKind> {
    if reply.one::<u32>() == Ok(0) {
        return copied(&[T::default()]);
    }
    copied(reply.list()?)
}

/// As [`list`], but a wider zero is one entry too. Two zeros can be two sizes, but are never two
/// handles or properties.
#[inline]
pub fn pointer_list(reply: &Bytes) -> Result<Vec<intptr_t>, InfoErrorKind> {
    if reply.one::<u64>() == Ok(0) {
        return copied(&[0]);
    }
    list(reply)
}
