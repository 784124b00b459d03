//! Holds a reply's bytes, and gives them as a type only if their size fits it.

use super::error::InfoErrorKind::{self, *};
use super::error::MAX_REPLY_SIZE;
use crate::c_api::types::*;
use crate::enums::info_type::KernelAllocation;
use core::ffi::c_void;
use std::alloc::{Layout, alloc_zeroed};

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
plain! {
    u8, i32, u32, i64, u64, usize, isize, f32, KernelAllocation, cl_name_version, cl_image_format,
    cl_device_integer_dot_product_acceleration_properties, cl_device_pci_bus_info_khr, cl_device_topology_amd,
    cl_dx9_surface_info_khr, cl_kernel_allocation_info_intel, cl_queue_family_properties_intel
}
// SAFETY: any address is a valid raw pointer.
unsafe impl<T> Plain for *mut T {}
// SAFETY: an array consists only of its elements, for which any bits are valid.
unsafe impl<T: Plain, const N: usize> Plain for [T; N] {}

/// Drivers give an integer in 4 bytes or in 8, whatever the query's type.
pub trait Integer: Plain + Default + PartialEq + TryFrom<u64> {
    /// Whether this is the type of handles and properties. A list of those ends at its first zero. So in a 32-bit
    /// program, 8 zero bytes are one terminator of the wrong width, and not two entries.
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
        (usize::BITS == 32 || address == 0).then_some(address.cast_signed())
    }
}

/// A reply, aligned for any type that a driver writes.
pub struct Reply {
    words: Vec<u64>,
    len: usize,
}

impl Reply {
    /// The buffer is zeroed, so a driver that writes less than it reports exposes nothing.
    pub fn zeroed(len: usize) -> Result<Self, InfoErrorKind> {
        within_limit(len)?;
        let words = zeroed(len.div_ceil(size_of::<u64>()))?;
        Ok(Self { words, len })
    }

    pub fn as_mut_ptr(&mut self) -> *mut c_void {
        self.words.as_mut_ptr().cast()
    }

    /// Keeps at most `len` bytes.
    pub fn cut_to(mut self, len: usize) -> Self {
        self.len = self.len.min(len);
        self
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The error for a reply that is not a `T`.
    pub fn wrong_size<T>(&self) -> InfoErrorKind {
        let (found, expected) = (self.len, size_of::<T>());
        WrongSize { found, expected }
    }

    pub fn list<T: Plain>(&self) -> Result<&[T], InfoErrorKind> {
        const { assert!(size_of::<T>() > 0 && align_of::<T>() <= align_of::<u64>()) };
        if !self.len.is_multiple_of(size_of::<T>()) {
            return Err(self.wrong_size::<T>());
        }
        let count = self.len / size_of::<T>();
        // SAFETY: `words` is aligned for `T` and has `len` initialised bytes. Any bytes are a valid `T`.
        Ok(unsafe { core::slice::from_raw_parts(self.words.as_ptr().cast(), count) })
    }

    pub fn one<T: Plain>(&self) -> Result<T, InfoErrorKind> {
        match self.list() {
            Ok(&[value]) => Ok(value),
            _ => Err(self.wrong_size::<T>()),
        }
    }

    /// One integer of either width.
    pub fn integer<T: Integer>(&self) -> Result<T, InfoErrorKind> {
        self.one().or_else(|error| {
            let bits = self.one::<u32>().map(u64::from).or(self.one::<u64>());
            bits.ok().and_then(T::from_other_width).ok_or(error)
        })
    }

    /// A list of integers. If it holds only its terminating zero, that may have either width.
    pub fn integers<T: Integer>(&self) -> Result<Vec<T>, InfoErrorKind> {
        if self.one::<u32>() == Ok(0) || T::IS_POINTER && self.one::<u64>() == Ok(0) {
            return copied(&[T::default()]);
        }
        copied(self.list()?)
    }
}

pub fn within_limit(size: usize) -> Result<(), InfoErrorKind> {
    match size {
        ..=MAX_REPLY_SIZE => Ok(()),
        _ => Err(TooLarge(size)),
    }
}

/// `vec![0; count]`, but a failure is an error and not an abort.
pub fn zeroed<T: Plain>(count: usize) -> Result<Vec<T>, InfoErrorKind> {
    const { assert!(size_of::<T>() > 0) };
    if count == 0 {
        return Ok(Vec::new());
    }
    let failure = OutOfMemory(count.saturating_mul(size_of::<T>()));
    let layout = Layout::array::<T>(count).or(Err(failure))?;
    // SAFETY: the layout is not empty.
    let block = unsafe { alloc_zeroed(layout) };
    if block.is_null() {
        return Err(failure);
    }
    // SAFETY: the global allocator gave this block for `count` of `T`, and zeros are a valid `T`.
    Ok(unsafe { Vec::from_raw_parts(block.cast(), count, count) })
}

/// `to_vec`, but a failure is an error and not an abort.
pub fn copied<T: Copy>(list: &[T]) -> Result<Vec<T>, InfoErrorKind> {
    let mut copy = reserved(list.len())?;
    copy.extend_from_slice(list);
    Ok(copy)
}

/// `Vec::with_capacity`, but a failure is an error and not an abort.
pub fn reserved<T>(count: usize) -> Result<Vec<T>, InfoErrorKind> {
    let mut list = Vec::new();
    match list.try_reserve_exact(count) {
        Ok(()) => Ok(list),
        Err(_) => Err(OutOfMemory(count.saturating_mul(size_of::<T>()))),
    }
}
