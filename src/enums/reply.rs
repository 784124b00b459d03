//! The C type behind each Rust type that a query's row can name.

use super::values::CommandExecutionStatus;
use crate::bindings::*;
use crate::error::ClError;

/// The C type of a query's reply. A variant with no comment is decoded as the `InfoType` variant of
/// the same name.
#[derive(Clone, Copy)]
pub enum Reply {
    Int,
    Uint,
    Ulong,
    Size,
    Ptr,
    Float,
    /// `char[]`, with a terminator.
    Text,
    VecUchar,
    /// `cl_uchar[CL_UUID_SIZE]`.
    Uuid,
    /// `cl_uchar[CL_LUID_SIZE]`.
    Luid,
    VecInt,
    VecUint,
    VecUlong,
    VecSize,
    /// `size_t[3]`.
    ThreeSizes,
    VecIntPtr,
    /// `cl_dx9_surface_info_khr`.
    TwoPtrs,
    VecNameVersion,
    /// `cl_image_format`.
    ImageFormat,
    PciBusInfo,
    DotProductAcceleration,
    VecQueueFamily,
    VecKernelAllocation,
    /// Pointers to strings that the driver owns.
    Strings,
    /// Pointers to buffers that the caller allocates.
    Binaries,
}

impl Reply {
    /// The most bytes that a reply of this type has. `None` if only the driver can tell.
    #[inline]
    pub const fn max_size(self) -> Option<usize> {
        Some(match self {
            Self::Int | Self::Uint | Self::Float => size_of::<cl_uint>(),
            Self::Ulong => size_of::<cl_ulong>(),
            Self::Size | Self::Ptr => size_of::<size_t>(),
            Self::Uuid => CL_UUID_SIZE,
            Self::Luid => CL_LUID_SIZE,
            Self::ThreeSizes => size_of::<[size_t; 3]>(),
            Self::TwoPtrs => size_of::<[intptr_t; 2]>(),
            Self::ImageFormat => size_of::<cl_image_format>(),
            Self::PciBusInfo => size_of::<cl_device_pci_bus_info_khr>(),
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

/// An enum of values, which a driver gives as a number.
pub trait ClosedSet: From<Self::Raw> {
    /// The number's type.
    type Raw;
}

/// A type that a row can name.
pub trait Whole {
    const REPLY: Reply;
}

/// A type whose `Vec` a row can name.
pub trait Entry {
    const LIST: Reply;
}

macro_rules! replies {
    ($trait:ident::$constant:ident; $($type:ty => $reply:ident,)*) => {$(
        impl $trait for $type {
            const $constant: Reply = Reply::$reply;
        }
    )*};
}

replies! {
    Whole::REPLY;
    bool => Uint,
    cl_int => Int,
    cl_uint => Uint,
    cl_ulong => Ulong,
    size_t => Size,
    cl_float => Float,
    String => Text,
    Result<CommandExecutionStatus, ClError> => Int,
    [cl_uchar; CL_UUID_SIZE] => Uuid,
    [cl_uchar; CL_LUID_SIZE] => Luid,
    [size_t; 3] => ThreeSizes,
    cl_device_integer_dot_product_acceleration_properties => DotProductAcceleration,
    cl_device_pci_bus_info_khr => PciBusInfo,
    cl_device_topology_amd => VecUchar,
    cl_dx9_surface_info_khr => TwoPtrs,
    cl_image_format => ImageFormat,
}

replies! {
    Entry::LIST;
    bool => VecUint,
    cl_uchar => VecUchar,
    cl_int => VecInt,
    cl_uint => VecUint,
    cl_ulong => VecUlong,
    size_t => VecSize,
    intptr_t => VecIntPtr,
    String => Strings,
    Vec<cl_uchar> => Binaries,
    cl_kernel_allocation_info_intel => VecKernelAllocation,
    cl_name_version => VecNameVersion,
    cl_queue_family_properties_intel => VecQueueFamily,
}

impl<T> Whole for *mut T {
    const REPLY: Reply = Reply::Ptr;
}

impl<T> Entry for *mut T {
    const LIST: Reply = Reply::VecIntPtr;
}

impl<T: ClosedSet<Raw: Whole>> Whole for T {
    const REPLY: Reply = T::Raw::REPLY;
}

impl<T: ClosedSet<Raw: Entry>> Entry for T {
    const LIST: Reply = T::Raw::LIST;
}

impl<T: Entry> Whole for Vec<T> {
    const REPLY: Reply = T::LIST;
}
