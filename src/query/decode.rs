//! Turns a reply into the `InfoType` of its C type.

use super::error::InfoErrorKind::{self, *};
use super::fetch::{Getter, asking, copied, probed_list};
use super::indirect::{binaries, strings};
use super::plain::Plain;
use super::shapes::{entries, fixed, integer, integers, text};
use super::strategy;
use crate::c_api::constants::{CL_LUID_SIZE, CL_UUID_SIZE};
use crate::c_api::types::cl_uint;
use crate::enums::info_type::InfoType;
use crate::enums::reply::ReplyType;

/// Inlined whole, so that an integer query known at compile time is one call and two comparisons.
///
/// `reply` is `None` for an enum's `Unknown` variant. The driver is not asked then.
///
/// # Safety
/// `reply` must be the type of `query`, since the pointers in some replies are followed.
#[inline(always)]
pub unsafe fn info_type(
    query: cl_uint,
    reply: Option<ReplyType>,
    getter: impl Getter + Copy,
) -> Result<InfoType, InfoErrorKind> {
    // These are shortcuts. `any` decodes every type.
    Ok(match reply {
        None => return Err(Unsupported),
        Some(ReplyType::Int) => InfoType::Int(integer(query, getter)?),
        Some(ReplyType::Uint) => InfoType::Uint(integer(query, getter)?),
        Some(ReplyType::Ulong) => InfoType::Ulong(integer(query, getter)?),
        Some(ReplyType::Size) => InfoType::Size(integer(query, getter)?),
        Some(ReplyType::Ptr) => InfoType::Ptr(integer(query, getter)?),
        Some(ReplyType::Text) => InfoType::VecUchar(text(query, getter)?),
        // SAFETY: `reply` is the query's type, which the caller ensures.
        Some(reply) => unsafe { any(query, reply, &getter)? },
    })
}

/// The reply's bytes. `reply` is `None` for a query that this crate does not know.
#[inline]
pub fn raw(
    query: cl_uint,
    reply: Option<ReplyType>,
    getter: &dyn Getter,
) -> Result<Vec<u8>, InfoErrorKind> {
    match reply {
        None => probed_list(&asking(getter, query)),
        // `DeviceInfo::TopologyAmd.get` accepts a reply of any length, so `get_raw` does too.
        Some(ReplyType::TopologyAmd) => entries(query, getter),
        Some(reply) => copied(strategy::bytes(query, reply.size(), getter)?.list()?),
    }
}

/// # Safety
/// As for [`info_type`].
#[inline]
unsafe fn any(
    query: cl_uint,
    reply: ReplyType,
    getter: &dyn Getter,
) -> Result<InfoType, InfoErrorKind> {
    Ok(match reply {
        ReplyType::Int => InfoType::Int(integer(query, getter)?),
        ReplyType::Uint => InfoType::Uint(integer(query, getter)?),
        ReplyType::Ulong => InfoType::Ulong(integer(query, getter)?),
        ReplyType::Size => InfoType::Size(integer(query, getter)?),
        ReplyType::Ptr => InfoType::Ptr(integer(query, getter)?),
        ReplyType::Float => InfoType::Float(fixed(query, getter)?),
        ReplyType::Text | ReplyType::VecUchar | ReplyType::TopologyAmd => {
            InfoType::VecUchar(entries(query, getter)?)
        }
        ReplyType::Uuid => InfoType::VecUchar(array::<_, CL_UUID_SIZE>(query, getter)?),
        ReplyType::Luid => InfoType::VecUchar(array::<_, CL_LUID_SIZE>(query, getter)?),
        ReplyType::VecInt => InfoType::VecInt(integers(query, getter)?),
        ReplyType::VecUint => InfoType::VecUint(integers(query, getter)?),
        ReplyType::VecUlong => InfoType::VecUlong(integers(query, getter)?),
        ReplyType::VecSize => InfoType::VecSize(integers(query, getter)?),
        ReplyType::ThreeSizes => InfoType::VecSize(array::<_, 3>(query, getter)?),
        ReplyType::VecIntPtr => InfoType::VecIntPtr(integers(query, getter)?),
        ReplyType::Dx9SurfaceInfo => InfoType::VecIntPtr(array::<_, 2>(query, getter)?),
        ReplyType::VecNameVersion => InfoType::VecNameVersion(entries(query, getter)?),
        ReplyType::ImageFormat => InfoType::VecImageFormat(array::<_, 1>(query, getter)?),
        ReplyType::PciBusInfo => InfoType::PciBusInfo(fixed(query, getter)?),
        ReplyType::DotProductAcceleration => {
            InfoType::DotProductAcceleration(fixed(query, getter)?)
        }
        ReplyType::VecQueueFamily => InfoType::VecQueueFamily(entries(query, getter)?),
        ReplyType::VecKernelAllocation => InfoType::VecKernelAllocation(entries(query, getter)?),
        // SAFETY: this query returns pointers to strings, which the caller ensures.
        ReplyType::Strings => InfoType::VecVecUchar(unsafe { strings(query, getter)? }),
        ReplyType::Binaries => InfoType::VecVecUchar(binaries(getter)?),
    })
}

fn array<T: Plain, const N: usize>(
    query: cl_uint,
    getter: &dyn Getter,
) -> Result<Vec<T>, InfoErrorKind> {
    copied(&fixed::<[T; N]>(query, getter)?)
}
