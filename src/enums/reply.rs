//! `ReplyType`, and which one belongs to each Rust type in the rows of `queries/`.

use super::define::ClosedSet;
use super::values::CommandExecutionStatus;
use crate::c_api::constants::{CL_LUID_SIZE, CL_UUID_SIZE};
use crate::c_api::status::ClError;
use crate::c_api::types::*;

/// The C type of a query's reply. The `reply_type` method of each info enum gives it, so that a driver or
/// a layer can handle queries that it does not know by name.
///
/// ```
/// use opencl_ffi::{DeviceInfo, ReplyType};
///
/// assert_eq!(DeviceInfo::Name.reply_type(), Some(ReplyType::Text));
/// assert_eq!(DeviceInfo::GlobalMemSize.reply_type().and_then(ReplyType::size), Some(8));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReplyType {
    /// `cl_int`.
    Int,
    /// `cl_uint`. A `cl_bool`, a version and most closed sets are that type too.
    Uint,
    /// `cl_ulong`, or a bitfield.
    Ulong,
    /// `size_t`.
    Size,
    /// A handle, or another pointer.
    Ptr,
    /// `cl_float`.
    Float,
    /// `char[]`, ending in a NUL.
    Text,
    /// `cl_uchar[]`.
    VecUchar,
    /// `cl_uchar[CL_UUID_SIZE]`.
    Uuid,
    /// `cl_uchar[CL_LUID_SIZE]`.
    Luid,
    /// `cl_int[]`.
    VecInt,
    /// `cl_uint[]`.
    VecUint,
    /// `cl_ulong[]`.
    VecUlong,
    /// `size_t[]`.
    VecSize,
    /// `size_t[3]`.
    ThreeSizes,
    /// An array of handles, or of `intptr_t`.
    VecIntPtr,
    /// `cl_dx9_surface_info_khr`.
    Dx9SurfaceInfo,
    /// `cl_name_version[]`.
    VecNameVersion,
    /// `cl_image_format`.
    ImageFormat,
    /// `cl_device_pci_bus_info_khr`.
    PciBusInfo,
    /// `cl_device_topology_amd`.
    TopologyAmd,
    /// `cl_device_integer_dot_product_acceleration_properties`.
    DotProductAcceleration,
    /// `cl_queue_family_properties_intel[]`.
    VecQueueFamily,
    /// `cl_kernel_allocation_info_intel[]`.
    VecKernelAllocation,
    /// An array of pointers to strings that the driver owns.
    Strings,
    /// An array of pointers to buffers that the caller allocates, and the driver fills.
    Binaries,
}

impl ReplyType {
    /// The size in bytes. `None` for a text or a list, whose length varies.
    pub const fn size(self) -> Option<usize> {
        Some(match self {
            Self::Int | Self::Uint | Self::Float => size_of::<cl_uint>(),
            Self::Ulong => size_of::<cl_ulong>(),
            Self::Size | Self::Ptr => size_of::<size_t>(),
            Self::Uuid => CL_UUID_SIZE,
            Self::Luid => CL_LUID_SIZE,
            Self::ThreeSizes => size_of::<[size_t; 3]>(),
            Self::Dx9SurfaceInfo => size_of::<cl_dx9_surface_info_khr>(),
            Self::ImageFormat => size_of::<cl_image_format>(),
            Self::PciBusInfo => size_of::<cl_device_pci_bus_info_khr>(),
            Self::TopologyAmd => size_of::<cl_device_topology_amd>(),
            Self::DotProductAcceleration => {
                size_of::<cl_device_integer_dot_product_acceleration_properties>()
            }
            Self::Text
            | Self::VecUchar
            | Self::VecInt
            | Self::VecUint
            | Self::VecUlong
            | Self::VecSize
            | Self::VecIntPtr
            | Self::VecNameVersion
            | Self::VecQueueFamily
            | Self::VecKernelAllocation
            | Self::Strings
            | Self::Binaries => return None,
        })
    }
}

/// The `ReplyType` of a row's type.
///
/// `String` and `Vec` need `std`, but an enum's `reply_type` must work without it. So those two are matched by name.
#[rustfmt::skip]
macro_rules! reply_type {
    (String) => { ReplyType::Text };
    (Vec<String>) => { ReplyType::Strings };
    (Vec<Vec<cl_uchar>>) => { ReplyType::Binaries };
    (Vec<$entry:ty>) => { <$entry as crate::enums::reply::ListEntry>::LIST };
    ($type:ty) => { <$type as crate::enums::reply::FixedSize>::REPLY };
}
pub(super) use reply_type;

/// A reply of a fixed size.
pub trait FixedSize {
    const REPLY: ReplyType;
}

/// An entry of a reply that is a list.
pub trait ListEntry {
    const LIST: ReplyType;
}

/// Implements one of those two traits for each type.
macro_rules! replies {
    ($trait:ident::$constant:ident; $($type:ty => $reply:ident,)*) => {$(
        impl $trait for $type {
            const $constant: ReplyType = ReplyType::$reply;
        }
    )*};
}

replies! {
    FixedSize::REPLY;
    bool => Uint,
    cl_int => Int,
    cl_uint => Uint,
    cl_ulong => Ulong,
    size_t => Size,
    cl_float => Float,
    Result<CommandExecutionStatus, ClError> => Int,
    [cl_uchar; CL_UUID_SIZE] => Uuid,
    [cl_uchar; CL_LUID_SIZE] => Luid,
    [size_t; 3] => ThreeSizes,
    cl_device_integer_dot_product_acceleration_properties => DotProductAcceleration,
    cl_device_pci_bus_info_khr => PciBusInfo,
    cl_device_topology_amd => TopologyAmd,
    cl_dx9_surface_info_khr => Dx9SurfaceInfo,
    cl_image_format => ImageFormat,
}

replies! {
    ListEntry::LIST;
    bool => VecUint,
    cl_uchar => VecUchar,
    cl_int => VecInt,
    cl_uint => VecUint,
    cl_ulong => VecUlong,
    size_t => VecSize,
    intptr_t => VecIntPtr,
    cl_kernel_allocation_info_intel => VecKernelAllocation,
    cl_name_version => VecNameVersion,
    cl_queue_family_properties_intel => VecQueueFamily,
}

impl<T> FixedSize for *mut T {
    const REPLY: ReplyType = ReplyType::Ptr;
}

impl<T> ListEntry for *mut T {
    const LIST: ReplyType = ReplyType::VecIntPtr;
}

impl<T: ClosedSet<Raw: FixedSize>> FixedSize for T {
    const REPLY: ReplyType = T::Raw::REPLY;
}

impl<T: ClosedSet<Raw: ListEntry>> ListEntry for T {
    const LIST: ReplyType = T::Raw::LIST;
}
