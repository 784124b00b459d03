//! Chooses a reply's decoder: by the Rust type that a key names, or by a variant's `ReplyType`.

use super::allocate;
use super::ask::Getter;
use super::decode::{binaries, fixed, integer, integers, list, strings, text};
use super::error::InfoErrorKind::{self, Unsupported};
use super::plain::{Integer, Plain};
use crate::c_api::constants::{CL_FALSE, CL_LUID_SIZE, CL_PROGRAM_BINARIES, CL_UUID_SIZE};
use crate::c_api::status::ClError;
use crate::c_api::types::*;
use crate::enums::define::ClosedSet;
use crate::enums::info_type::{InfoType, into_text};
use crate::enums::reply::ReplyType;
use crate::enums::values::CommandExecutionStatus;

/// A type that a [`Query`](crate::info::Query) can give. No other crate can implement it.
///
/// These are:
/// - `bool`, `cl_int`, `cl_uint`, `cl_ulong`, `size_t`, `intptr_t`, any `*mut T`, the enums of
///   values, and a `Vec` of any of them;
/// - `cl_float`, `String`, `Vec<u8>`, and an array of numbers;
/// - every other type that one of this crate's keys has.
#[diagnostic::on_unimplemented(message = "a query cannot give a `{Self}`")]
pub trait Value: Decode {}
impl<T: Decode> Value for T {}

/// The method behind [`Value`]. Other crates cannot name this trait, so they cannot implement either.
#[diagnostic::on_unimplemented(message = "a query cannot give a `{Self}`")]
pub trait Decode: Sized {
    /// # Safety
    /// For `Vec<String>`, as for [`strings`]. For `Vec<Vec<u8>>`, as for [`binaries`].
    unsafe fn decode(getter: impl Getter + Copy, query: cl_uint) -> Result<Self, InfoErrorKind>;
}

/// A type that a driver gives as one integer.
pub trait Scalar {
    type Raw: Integer;
    fn from_integer(raw: Self::Raw) -> Self;
}

macro_rules! integer_scalars {
    ($($type:ty),*) => {$(
        impl Scalar for $type {
            type Raw = Self;
            fn from_integer(raw: Self) -> Self {
                raw
            }
        }
    )*};
}
integer_scalars!(cl_int, cl_uint, cl_ulong, size_t, intptr_t);

impl Scalar for bool {
    type Raw = cl_bool;
    fn from_integer(raw: cl_bool) -> Self {
        raw != CL_FALSE
    }
}

impl Scalar for Result<CommandExecutionStatus, ClError> {
    type Raw = cl_int;
    fn from_integer(status: cl_int) -> Self {
        CommandExecutionStatus::from_status(status)
    }
}

impl<T> Scalar for *mut T {
    type Raw = intptr_t;
    fn from_integer(address: intptr_t) -> Self {
        address as Self
    }
}

impl<T: ClosedSet<Raw: Integer>> Scalar for T {
    type Raw = T::Raw;
    fn from_integer(raw: T::Raw) -> Self {
        raw.into()
    }
}

impl<T: Scalar> Decode for T {
    #[inline(always)]
    unsafe fn decode(getter: impl Getter + Copy, query: cl_uint) -> Result<Self, InfoErrorKind> {
        integer(getter, query).map(T::from_integer)
    }
}

impl<T: Scalar> Decode for Vec<T> {
    unsafe fn decode(getter: impl Getter + Copy, query: cl_uint) -> Result<Self, InfoErrorKind> {
        let list = integers(&getter, query)?;
        Ok(list.into_iter().map(T::from_integer).collect())
    }
}

impl Decode for String {
    #[inline(always)]
    unsafe fn decode(getter: impl Getter + Copy, query: cl_uint) -> Result<Self, InfoErrorKind> {
        text(getter, query).map(into_text)
    }
}

impl Decode for Vec<String> {
    unsafe fn decode(getter: impl Getter + Copy, query: cl_uint) -> Result<Self, InfoErrorKind> {
        // SAFETY: the reply is a list of pointers to C strings, which the caller ensures.
        let strings = unsafe { strings(&getter, query) }?;
        Ok(strings.into_iter().map(into_text).collect())
    }
}

impl Decode for Vec<Vec<cl_uchar>> {
    unsafe fn decode(getter: impl Getter + Copy, query: cl_uint) -> Result<Self, InfoErrorKind> {
        match query {
            // SAFETY: the program is not being built, which the caller ensures.
            CL_PROGRAM_BINARIES => unsafe { binaries(&getter) },
            _ => Err(Unsupported),
        }
    }
}

impl<T: Plain, const N: usize> Decode for [T; N] {
    unsafe fn decode(getter: impl Getter + Copy, query: cl_uint) -> Result<Self, InfoErrorKind> {
        fixed(&getter, query)
    }
}

macro_rules! decoded_by {
    ($($decoder:ident: $($type:ty),*;)*) => {$($(
        impl Decode for $type {
            unsafe fn decode(
                getter: impl Getter + Copy,
                query: cl_uint,
            ) -> Result<Self, InfoErrorKind> {
                $decoder(&getter, query)
            }
        }
    )*)*};
}
decoded_by! {
    fixed:
        cl_float,
        cl_device_integer_dot_product_acceleration_properties,
        cl_device_pci_bus_info_khr,
        cl_device_topology_amd,
        cl_dx9_surface_info_khr,
        cl_image_format;
    list:
        Vec<cl_uchar>,
        Vec<cl_kernel_allocation_info_intel>,
        Vec<cl_name_version>,
        Vec<cl_queue_family_properties_intel>;
}

/// Asks for a reply, and gives it as the variant that fits its type.
///
/// `reply_type` is `None` for an enum's `Unknown` variant. The driver is not asked then.
///
/// This is inlined, so that only one arm remains for a query that is known at compile time.
///
/// # Safety
/// `reply_type` must be that of `query`. For `Binaries`, as for [`binaries`].
#[inline]
pub unsafe fn info_type(
    getter: &(impl Getter + Copy),
    query: cl_uint,
    reply_type: Option<ReplyType>,
) -> Result<InfoType, InfoErrorKind> {
    let Some(reply_type) = reply_type else {
        return Err(Unsupported);
    };
    Ok(match reply_type {
        ReplyType::Int => InfoType::Int(integer(*getter, query)?),
        ReplyType::Uint => InfoType::Uint(integer(*getter, query)?),
        ReplyType::Ulong => InfoType::Ulong(integer(*getter, query)?),
        ReplyType::Size => InfoType::Size(integer(*getter, query)?),
        ReplyType::Ptr => InfoType::Ptr(integer(*getter, query)?),
        ReplyType::Float => InfoType::Float(fixed(getter, query)?),
        ReplyType::Text => InfoType::VecUchar(text(getter, query)?),
        ReplyType::VecUchar | ReplyType::TopologyAmd => InfoType::VecUchar(list(getter, query)?),
        ReplyType::Uuid => InfoType::VecUchar(array::<_, CL_UUID_SIZE>(getter, query)?),
        ReplyType::Luid => InfoType::VecUchar(array::<_, CL_LUID_SIZE>(getter, query)?),
        ReplyType::VecInt => InfoType::VecInt(integers(getter, query)?),
        ReplyType::VecUint => InfoType::VecUint(integers(getter, query)?),
        ReplyType::VecUlong => InfoType::VecUlong(integers(getter, query)?),
        ReplyType::VecSize => InfoType::VecSize(integers(getter, query)?),
        ReplyType::ThreeSizes => InfoType::VecSize(array::<_, 3>(getter, query)?),
        ReplyType::VecIntPtr => InfoType::VecIntPtr(integers(getter, query)?),
        ReplyType::Dx9SurfaceInfo => InfoType::VecIntPtr(array::<_, 2>(getter, query)?),
        ReplyType::VecNameVersion => InfoType::VecNameVersion(list(getter, query)?),
        ReplyType::ImageFormat => InfoType::VecImageFormat(array::<_, 1>(getter, query)?),
        ReplyType::PciBusInfo => InfoType::PciBusInfo(fixed(getter, query)?),
        ReplyType::DotProductAcceleration => {
            InfoType::DotProductAcceleration(fixed(getter, query)?)
        }
        ReplyType::VecQueueFamily => InfoType::VecQueueFamily(list(getter, query)?),
        ReplyType::VecKernelAllocation => InfoType::VecKernelAllocation(list(getter, query)?),
        // SAFETY: this query returns pointers to strings, which the caller ensures.
        ReplyType::Strings => InfoType::VecVecUchar(unsafe { strings(getter, query)? }),
        // SAFETY: the program is not being built, which the caller ensures.
        ReplyType::Binaries => InfoType::VecVecUchar(unsafe { binaries(getter)? }),
    })
}

/// Exactly `N` entries.
fn array<T: Plain, const N: usize>(
    getter: &dyn Getter,
    query: cl_uint,
) -> Result<Vec<T>, InfoErrorKind> {
    let entries: [T; N] = fixed(getter, query)?;
    allocate::to_vec(&entries)
}
