//! The types that a reply's bytes can be read as.

use crate::c_api::types::{
    cl_device_integer_dot_product_acceleration_properties, cl_device_pci_bus_info_khr,
    cl_device_topology_amd, cl_dx9_surface_info_khr, cl_image_format,
    cl_kernel_allocation_info_intel, cl_name_version, cl_queue_family_properties_intel,
};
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
    cl_name_version,
    cl_image_format,
    cl_device_pci_bus_info_khr,
    KernelAllocation
);
plain!(
    cl_device_integer_dot_product_acceleration_properties,
    cl_queue_family_properties_intel,
    cl_device_topology_amd,
    cl_dx9_surface_info_khr,
    cl_kernel_allocation_info_intel
);
// SAFETY: any address is a valid raw pointer.
unsafe impl<T> Plain for *mut T {}
// SAFETY: an array consists only of its elements, for which any bits are valid.
unsafe impl<T: Plain, const N: usize> Plain for [T; N] {}
