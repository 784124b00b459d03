//! Turns a reply into the `InfoType` of its C type.

use super::InfoErrorKind::{self, *};
use super::fetch::{self, Answer, Ask, Bytes, Getter, asking, copied, fill, probed};
use super::indirect::{binaries, binary_sizes, strings};
use super::integer::{self, Integer};
use super::plain::Plain;
use super::{Reply, strategy, version};
use crate::InfoType;
use crate::bindings::*;

/// Inlined whole, so that an integer query known at compile time is one call and two comparisons.
///
/// `reply` is `None` for an enum's `Unknown`, which asks nothing.
///
/// # Safety
/// `reply` must be the type of `query`, since the pointers in some replies are followed.
#[inline(always)]
pub unsafe fn typed(
    query: cl_uint,
    reply: Option<Reply>,
    getter: impl Getter + Copy,
) -> Result<InfoType, InfoErrorKind> {
    // These are shortcuts. `any` decodes every type.
    Ok(match reply {
        None => return Err(Unsupported),
        Some(Reply::Int) => InfoType::Int(on_stack(query, getter)?),
        Some(Reply::Uint) => InfoType::Uint(on_stack(query, getter)?),
        Some(Reply::Ulong) => InfoType::Ulong(on_stack(query, getter)?),
        Some(Reply::Size) => InfoType::Size(on_stack(query, getter)?),
        Some(Reply::Ptr) => InfoType::Ptr(on_stack(query, getter)?),
        Some(Reply::Text) if strategy::is_short_text(query) => {
            InfoType::VecUchar(short_text(&asking(&getter, query))?)
        }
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
        None => list(&asking(getter, query)),
        Some(Reply::Binaries) => Err(BufferIsInput),
        Some(reply) => copied(strategy::bytes(query, reply, getter)?.list()?),
    }
}

pub fn list<T: Plain>(ask: &dyn Ask) -> Result<Vec<T>, InfoErrorKind> {
    copied(probed(ask)?.list()?)
}

/// An integer, with no allocation if the driver gives it in the right width.
#[inline(always)]
fn on_stack<T: Integer>(query: cl_uint, getter: impl Getter + Copy) -> Result<T, InfoErrorKind> {
    let mut value = [T::default()];
    let answer = fill(&asking(&getter, query), &mut value);
    if answer.status == CL_SUCCESS && answer.size == size_of::<T>() {
        return Ok(value[0]);
    }
    // A copy, so that the fast path keeps the arguments in registers.
    ask_again(answer, query, &{ getter })
}

#[cold]
#[inline(never)]
fn ask_again<T: Integer>(
    first: Answer,
    query: cl_uint,
    getter: &dyn Getter,
) -> Result<T, InfoErrorKind> {
    number(query, &fetch::after(first, &asking(getter, query))?)
}

/// An integer of either width, or the other form that one query's reply can have.
fn number<T: Integer>(query: cl_uint, reply: &Bytes) -> Result<T, InfoErrorKind> {
    match query {
        // The specification's answer where no device matches.
        CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR if reply.len() == 0 => Ok(T::default()),
        // NVIDIA gives the text of `CL_DEVICE_OPENCL_C_VERSION`.
        CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR => {
            let version = version::parse(b"OpenCL C ", reply.list()?);
            let converted = version.and_then(|version| version.try_into().ok());
            converted.map_or_else(|| integer::one(reply), Ok)
        }
        _ => integer::one(reply),
    }
}

/// Offers a small buffer first, and asks for the size only if that fails.
#[inline]
fn short_text(ask: &dyn Ask) -> Result<Vec<u8>, InfoErrorKind> {
    let mut buffer = [0_u8; 256];
    let answer = fill(ask, &mut buffer);
    // A reply that fills the buffer, with or without a terminator, may have been cut short.
    if answer.status == CL_SUCCESS && answer.size < buffer.len() - 1 {
        return copied(&buffer[..answer.size]);
    }
    list(ask)
}

/// # Safety
/// As for [`typed`].
#[inline]
unsafe fn any(
    query: cl_uint,
    reply: Reply,
    getter: &dyn Getter,
) -> Result<InfoType, InfoErrorKind> {
    fn array<T: Plain, const N: usize>(reply: &Bytes) -> Result<Vec<T>, InfoErrorKind> {
        copied(&reply.one::<[T; N]>()?)
    }
    let bytes = || strategy::bytes(query, reply, getter);
    Ok(match reply {
        Reply::Int => InfoType::Int(number(query, &bytes()?)?),
        Reply::Uint => InfoType::Uint(number(query, &bytes()?)?),
        Reply::Ulong => InfoType::Ulong(number(query, &bytes()?)?),
        Reply::Size => InfoType::Size(number(query, &bytes()?)?),
        Reply::Ptr => InfoType::Ptr(number(query, &bytes()?)?),
        Reply::Float => InfoType::Float(bytes()?.one()?),
        Reply::Text | Reply::VecUchar => InfoType::VecUchar(copied(bytes()?.list()?)?),
        Reply::Uuid => InfoType::VecUchar(array::<_, CL_UUID_SIZE>(&bytes()?)?),
        Reply::Luid => InfoType::VecUchar(array::<_, CL_LUID_SIZE>(&bytes()?)?),
        Reply::VecInt => InfoType::VecInt(integer::list(&bytes()?)?),
        Reply::VecUint => InfoType::VecUint(integer::list(&bytes()?)?),
        Reply::VecUlong => InfoType::VecUlong(integer::list(&bytes()?)?),
        Reply::VecSize if query == CL_PROGRAM_BINARY_SIZES => {
            InfoType::VecSize(binary_sizes(getter)?)
        }
        Reply::VecSize => InfoType::VecSize(integer::list(&bytes()?)?),
        Reply::ThreeSizes => InfoType::VecSize(array::<_, 3>(&bytes()?)?),
        Reply::UpToThreeSizes => InfoType::VecSize(up_to_three(&bytes()?)?),
        Reply::VecIntPtr => InfoType::VecIntPtr(integer::pointer_list(&bytes()?)?),
        Reply::TwoPtrs => InfoType::VecIntPtr(array::<_, 2>(&bytes()?)?),
        Reply::VecNameVersion => InfoType::VecNameVersion(copied(bytes()?.list()?)?),
        Reply::ImageFormat => InfoType::VecImageFormat(array::<_, 1>(&bytes()?)?),
        Reply::PciBusInfo => InfoType::PciBusInfo(bytes()?.one()?),
        Reply::DotProductAcceleration => InfoType::DotProductAcceleration(bytes()?.one()?),
        Reply::VecQueueFamily => InfoType::VecQueueFamily(copied(bytes()?.list()?)?),
        Reply::VecKernelAllocation => InfoType::VecKernelAllocation(copied(bytes()?.list()?)?),
        // SAFETY: this query returns pointers to strings, which the caller ensures.
        Reply::Strings => InfoType::VecVecUchar(unsafe { strings(&bytes()?)? }),
        Reply::Binaries => InfoType::VecVecUchar(binaries(getter)?),
    })
}

#[inline]
fn up_to_three(reply: &Bytes) -> Result<Vec<size_t>, InfoErrorKind> {
    match reply.list()? {
        sizes if (1..=3).contains(&sizes.len()) => copied(sizes),
        _ => Err(WrongSize {
            found: reply.len(),
            expected: size_of::<[size_t; 3]>(),
        }),
    }
}
