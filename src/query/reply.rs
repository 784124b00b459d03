//! The types of reply, which the rows of `src/enums` name.

use crate::bindings::*;

/// The C type of a query's reply. A variant with no comment is the `InfoType` of the same name.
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
    /// One to three `size_t`s: as many as the buffer holds.
    UpToThreeSizes,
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
            Self::ThreeSizes | Self::UpToThreeSizes => size_of::<[size_t; 3]>(),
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
