//! Turns a reply into the `InfoType` of its C type.

use super::InfoErrorKind::{self, *};
use super::fetch::{Getter, asking, copied, probed_list};
use super::indirect::{binaries, strings};
use super::plain::Plain;
use super::shapes::{entries, fixed, integer, integers, text};
use super::strategy;
use crate::bindings::{CL_LUID_SIZE, CL_UUID_SIZE, cl_uint};
use crate::enums::reply::Reply;
use crate::info_type::InfoType;

/// Inlined whole, so that an integer query known at compile time is one call and two comparisons.
///
/// `reply` is `None` for an enum's `Unknown`, which asks nothing.
///
/// # Safety
/// `reply` must be the type of `query`, since the pointers in some replies are followed.
#[inline(always)]
pub unsafe fn info_type(
    query: cl_uint,
    reply: Option<Reply>,
    getter: impl Getter + Copy,
) -> Result<InfoType, InfoErrorKind> {
    // These are shortcuts. `any` decodes every type.
    Ok(match reply {
        None => return Err(Unsupported),
        Some(Reply::Int) => InfoType::Int(integer(query, getter)?),
        Some(Reply::Uint) => InfoType::Uint(integer(query, getter)?),
        Some(Reply::Ulong) => InfoType::Ulong(integer(query, getter)?),
        Some(Reply::Size) => InfoType::Size(integer(query, getter)?),
        Some(Reply::Ptr) => InfoType::Ptr(integer(query, getter)?),
        Some(Reply::Text) => InfoType::VecUchar(text(query, getter)?),
        // SAFETY: `reply` is the query's type, which the caller ensures.
        Some(reply) => unsafe { any(query, reply, &getter)? },
    })
}

/// The reply's bytes. `reply` is `None` for a query that this crate does not know.
#[inline]
pub fn raw(
    query: cl_uint,
    reply: Option<Reply>,
    getter: &dyn Getter,
) -> Result<Vec<u8>, InfoErrorKind> {
    match reply {
        None => probed_list(&asking(getter, query)),
        Some(reply) => copied(strategy::bytes(query, reply.max_size(), getter)?.list()?),
    }
}

/// # Safety
/// As for [`info_type`].
#[inline]
unsafe fn any(
    query: cl_uint,
    reply: Reply,
    getter: &dyn Getter,
) -> Result<InfoType, InfoErrorKind> {
    Ok(match reply {
        Reply::Int => InfoType::Int(integer(query, getter)?),
        Reply::Uint => InfoType::Uint(integer(query, getter)?),
        Reply::Ulong => InfoType::Ulong(integer(query, getter)?),
        Reply::Size => InfoType::Size(integer(query, getter)?),
        Reply::Ptr => InfoType::Ptr(integer(query, getter)?),
        Reply::Float => InfoType::Float(fixed(query, getter)?),
        Reply::Text | Reply::VecUchar => InfoType::VecUchar(entries(query, getter)?),
        Reply::Uuid => InfoType::VecUchar(array::<_, CL_UUID_SIZE>(query, getter)?),
        Reply::Luid => InfoType::VecUchar(array::<_, CL_LUID_SIZE>(query, getter)?),
        Reply::VecInt => InfoType::VecInt(integers(query, getter)?),
        Reply::VecUint => InfoType::VecUint(integers(query, getter)?),
        Reply::VecUlong => InfoType::VecUlong(integers(query, getter)?),
        Reply::VecSize => InfoType::VecSize(integers(query, getter)?),
        Reply::ThreeSizes => InfoType::VecSize(array::<_, 3>(query, getter)?),
        Reply::VecIntPtr => InfoType::VecIntPtr(integers(query, getter)?),
        Reply::TwoPtrs => InfoType::VecIntPtr(array::<_, 2>(query, getter)?),
        Reply::VecNameVersion => InfoType::VecNameVersion(entries(query, getter)?),
        Reply::ImageFormat => InfoType::VecImageFormat(array::<_, 1>(query, getter)?),
        Reply::PciBusInfo => InfoType::PciBusInfo(fixed(query, getter)?),
        Reply::DotProductAcceleration => InfoType::DotProductAcceleration(fixed(query, getter)?),
        Reply::VecQueueFamily => InfoType::VecQueueFamily(entries(query, getter)?),
        Reply::VecKernelAllocation => InfoType::VecKernelAllocation(entries(query, getter)?),
        // SAFETY: this query returns pointers to strings, which the caller ensures.
        Reply::Strings => InfoType::VecVecUchar(unsafe { strings(query, getter)? }),
        Reply::Binaries => InfoType::VecVecUchar(binaries(getter)?),
    })
}

fn array<T: Plain, const N: usize>(
    query: cl_uint,
    getter: &dyn Getter,
) -> Result<Vec<T>, InfoErrorKind> {
    copied(&fixed::<[T; N]>(query, getter)?)
}
