//! Turns a reply into the `InfoType` of its C type.

use super::InfoErrorKind::{self, *};
use super::departures::{self, narrowed};
use super::fetch::{self, Answer, Ask, copied, fill, probed};
use super::indirect::{binaries, strings};
use super::{Reply, plain::Plain};
use crate::InfoType;
use crate::bindings::*;

/// Inlined whole, so that a query known at compile time is one call and two comparisons.
///
/// `ask_for` binds a `param_name` to the driver's function.
///
/// # Safety
/// `reply` must be the type of `query`, since the pointers in some replies are followed.
#[inline(always)]
pub unsafe fn typed<A: Ask + Copy>(
    query: cl_uint,
    reply: Reply,
    ask_for: impl Fn(cl_uint) -> A,
) -> Result<InfoType, InfoErrorKind> {
    let ask = ask_for(query);
    Ok(match reply {
        Reply::Int => InfoType::Int(scalar(ask)?),
        Reply::Uint => InfoType::Uint(scalar(ask)?),
        Reply::Ulong | Reply::UnprobedUlong => InfoType::Ulong(scalar(ask)?),
        Reply::Size => InfoType::Size(scalar(ask)?),
        Reply::Ptr => InfoType::Ptr(scalar(ask)?),
        Reply::ShortText => InfoType::VecUchar(short(&ask)?),
        Reply::Binaries => {
            InfoType::VecVecUchar(binaries(&ask_for(CL_PROGRAM_BINARY_SIZES), &ask)?)
        }
        #[cfg(feature = "beta")]
        Reply::SyncDevices => {
            let ask_count = ask_for(CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR);
            InfoType::VecIntPtr(departures::sync_devices(&ask_count, &ask)?)
        }
        // SAFETY: the caller vouches for `reply`.
        _ => unsafe { compound(reply, &ask)? },
    })
}

/// The reply's bytes. `reply` is `Nothing` for a query that this crate does not know.
#[inline]
pub fn raw(reply: Reply, ask: &dyn Ask) -> Result<Vec<u8>, InfoErrorKind> {
    match reply {
        Reply::Binaries => Err(BufferIsInput),
        Reply::UnprobedUlong => short(ask),
        Reply::LocalSize => Ok(local_size(ask)?
            .iter()
            .flat_map(|size| size.to_ne_bytes())
            .collect()),
        _ => list(ask),
    }
}

#[inline(always)]
fn scalar<T: Plain + Default>(ask: impl Ask + Copy) -> Result<T, InfoErrorKind> {
    let mut value = [T::default()];
    let answer = fill(&ask, &mut value);
    if answer.status == CL_SUCCESS && answer.size == size_of::<T>() {
        return Ok(value[0]);
    }
    // A copy, so that the fast path keeps the arguments in registers.
    scalar_after(answer, &{ ask })
}

/// The size probe tells an unknown query from a reply of the wrong size.
#[cold]
#[inline(never)]
fn scalar_after<T: Plain>(first: Answer, ask: &dyn Ask) -> Result<T, InfoErrorKind> {
    first.refusal()?;
    probed(ask)?.one()
}

/// Offers a small buffer first, and probes only if that fails.
#[inline]
fn short(ask: &dyn Ask) -> Result<Vec<u8>, InfoErrorKind> {
    let mut buffer = [0_u8; 256];
    let answer = fill(ask, &mut buffer);
    // A reply that fills the buffer, with or without a terminator, may have been cut short.
    if answer.status == CL_SUCCESS && answer.size < buffer.len() - 1 {
        return copied(&buffer[..answer.size]);
    }
    list(ask)
}

pub fn list<T: Plain>(ask: &dyn Ask) -> Result<Vec<T>, InfoErrorKind> {
    copied(probed(ask)?.list()?)
}

/// # Safety
/// As for [`typed`].
#[inline]
unsafe fn compound(reply: Reply, ask: &dyn Ask) -> Result<InfoType, InfoErrorKind> {
    fn array<T: Plain, const N: usize>(ask: &dyn Ask) -> Result<Vec<T>, InfoErrorKind> {
        copied(&probed(ask)?.one::<[T; N]>()?)
    }
    Ok(match reply {
        Reply::UlongOrUint => InfoType::Ulong(narrowed(ask, |number| Some(number.into()))?),
        Reply::SizeOrUint => InfoType::Size(narrowed(ask, |number| number.try_into().ok())?),
        // Half of any other handle is no handle.
        Reply::PtrOrZero => InfoType::Ptr(narrowed(ask, |half| (half == 0).then_some(0))?),
        Reply::VersionOrText => InfoType::Uint(departures::opencl_c_version(ask)?),
        Reply::Float => InfoType::Float(probed(ask)?.one()?),
        Reply::VecUchar => InfoType::VecUchar(list(ask)?),
        Reply::Uuid => InfoType::VecUchar(array::<_, CL_UUID_SIZE>(ask)?),
        Reply::Luid => InfoType::VecUchar(array::<_, CL_LUID_SIZE>(ask)?),
        Reply::VecInt => InfoType::VecInt(list(ask)?),
        Reply::VecUint => InfoType::VecUint(list(ask)?),
        Reply::VecUlong => InfoType::VecUlong(list(ask)?),
        Reply::VecSize => InfoType::VecSize(list(ask)?),
        Reply::ThreeSizes => InfoType::VecSize(array::<_, 3>(ask)?),
        Reply::LocalSize => InfoType::VecSize(local_size(ask)?),
        Reply::VecIntPtr => InfoType::VecIntPtr(list(ask)?),
        Reply::TwoPtrs => InfoType::VecIntPtr(array::<_, 2>(ask)?),
        Reply::VecNameVersion => InfoType::VecNameVersion(list(ask)?),
        Reply::ImageFormat => InfoType::VecImageFormat(array::<_, 1>(ask)?),
        Reply::PciBusInfo => InfoType::PciBusInfo(probed(ask)?.one()?),
        Reply::DotProductAcceleration => InfoType::DotProductAcceleration(probed(ask)?.one()?),
        Reply::VecQueueFamily => InfoType::VecQueueFamily(list(ask)?),
        Reply::VecKernelAllocation => InfoType::VecKernelAllocation(list(ask)?),
        // SAFETY: the caller vouches that this query returns strings.
        Reply::Strings => InfoType::VecVecUchar(unsafe { strings(ask)? }),
        // `typed` has decoded the others.
        _ => return Err(Unsupported),
    })
}

#[inline]
fn local_size(ask: &dyn Ask) -> Result<Vec<size_t>, InfoErrorKind> {
    let mut sizes: [size_t; 3] = [0; 3];
    let found = fill(ask, &mut sizes).accepted_size()?;
    match fetch::entries(found, size_of::<size_t>())? {
        dimensions @ 1..=3 => copied(&sizes[..dimensions]),
        _ => Err(WrongSize {
            found,
            expected: size_of_val(&sizes),
        }),
    }
}
