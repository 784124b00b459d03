//! The types that a driver may write.

use crate::c_api::types::*;
use crate::enums::info_type::KernelAllocation;

/// A type that a driver may fill.
///
/// # Safety
/// Every bit pattern must be valid.
pub unsafe trait Plain: Copy {}

macro_rules! plain {
    ($($type:ty),*) => {$(
        // SAFETY: a number, or a `repr(C)` struct or union of numbers and raw pointers.
        unsafe impl Plain for $type {}
    )*};
}
plain!(u8, i32, u32, i64, u64, usize, isize, f32);
plain!(
    KernelAllocation,
    cl_device_integer_dot_product_acceleration_properties,
    cl_device_pci_bus_info_khr,
    cl_device_topology_amd,
    cl_dx9_surface_info_khr,
    cl_image_format,
    cl_kernel_allocation_info_intel,
    cl_name_version,
    cl_queue_family_properties_intel
);

// SAFETY: any address is a valid raw pointer.
unsafe impl<T> Plain for *mut T {}
// SAFETY: an array consists only of its elements, for which any bits are valid.
unsafe impl<T: Plain, const N: usize> Plain for [T; N] {}

/// Drivers give an integer in 4 bytes or in 8, whatever the query's type.
pub trait Integer: Plain + Default + PartialEq + TryFrom<u64> {
    /// Whether this is the type of handles and properties. A list of those ends at its first zero.
    const IS_POINTER: bool = false;

    /// The value of a reply that is not as wide as `Self`, if `Self` can hold it.
    fn from_other_width(bits: u64) -> Option<Self> {
        bits.try_into().ok()
    }
}

impl Integer for cl_uint {}
impl Integer for cl_ulong {}
impl Integer for size_t {}

impl Integer for cl_int {
    fn from_other_width(bits: u64) -> Option<Self> {
        bits.cast_signed().try_into().ok()
    }
}

impl Integer for intptr_t {
    const IS_POINTER: bool = true;

    fn from_other_width(bits: u64) -> Option<Self> {
        let address = usize::try_from(bits).ok()?;
        // A 4-byte reply cannot hold a 64-bit pointer, so only zero is accepted.
        if usize::BITS > 32 && address != 0 {
            return None;
        }
        Some(address.cast_signed())
    }
}
