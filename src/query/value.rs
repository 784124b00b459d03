//! Decodes a reply as the Rust type that a key names.

use super::error::InfoErrorKind::{self, *};
use super::fetch::Getter;
use super::indirect;
use super::integer::Integer;
use super::plain::Plain;
use super::shapes::{entries, fixed, integer, integers, text};
use crate::c_api::constants::{CL_FALSE, CL_PROGRAM_BINARIES};
use crate::c_api::status::ClError;
use crate::c_api::types::*;
use crate::enums::define::ClosedSet;
use crate::enums::info_type::into_text;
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

#[diagnostic::on_unimplemented(message = "a query cannot give a `{Self}`")]
pub trait Decode: Sized {
    /// # Safety
    /// For `Vec<String>`, the reply must be a list of pointers to C strings, since they are followed.
    unsafe fn decode(query: cl_uint, getter: impl Getter + Copy) -> Result<Self, InfoErrorKind>;
}

/// A type `T` for which a reply can be decoded as `Vec<T>`.
pub trait Entry: Sized {
    /// # Safety
    /// As for [`Decode::decode`].
    unsafe fn list(query: cl_uint, getter: &dyn Getter) -> Result<Vec<Self>, InfoErrorKind>;
}

/// A type that a driver gives as one integer.
pub trait Scalar {
    type Raw: Integer;
    fn from_integer(raw: Self::Raw) -> Self;
}

macro_rules! scalars {
    ($($type:ty = |$value:ident: $raw:ty| $conversion:expr;)*) => {$(
        impl Scalar for $type {
            type Raw = $raw;
            #[inline]
            fn from_integer($value: $raw) -> Self {
                $conversion
            }
        }
    )*};
}
scalars! {
    bool = |raw: cl_bool| raw != CL_FALSE;
    cl_int = |raw: cl_int| raw;
    cl_uint = |raw: cl_uint| raw;
    cl_ulong = |raw: cl_ulong| raw;
    size_t = |raw: size_t| raw;
    intptr_t = |raw: intptr_t| raw;
    Result<CommandExecutionStatus, ClError> = |raw: cl_int| CommandExecutionStatus::from_status(raw);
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
    unsafe fn decode(query: cl_uint, getter: impl Getter + Copy) -> Result<Self, InfoErrorKind> {
        integer(query, getter).map(T::from_integer)
    }
}

impl Decode for String {
    #[inline(always)]
    unsafe fn decode(query: cl_uint, getter: impl Getter + Copy) -> Result<Self, InfoErrorKind> {
        text(query, getter).map(into_text)
    }
}

impl<T: Entry> Decode for Vec<T> {
    unsafe fn decode(query: cl_uint, getter: impl Getter + Copy) -> Result<Self, InfoErrorKind> {
        // SAFETY: if `T` is `String`, the reply is a list of C strings, which the caller ensures.
        unsafe { T::list(query, &getter) }
    }
}

impl<T: Plain, const N: usize> Decode for [T; N] {
    unsafe fn decode(query: cl_uint, getter: impl Getter + Copy) -> Result<Self, InfoErrorKind> {
        fixed(query, &getter)
    }
}

macro_rules! of_fixed_size {
    ($($type:ty),*) => {$(
        impl Decode for $type {
            unsafe fn decode(query: cl_uint, getter: impl Getter + Copy) -> Result<Self, InfoErrorKind> {
                fixed(query, &getter)
            }
        }
    )*};
}
of_fixed_size!(
    cl_float,
    cl_device_integer_dot_product_acceleration_properties,
    cl_device_pci_bus_info_khr,
    cl_device_topology_amd,
    cl_dx9_surface_info_khr,
    cl_image_format
);

impl<T: Scalar> Entry for T {
    unsafe fn list(query: cl_uint, getter: &dyn Getter) -> Result<Vec<Self>, InfoErrorKind> {
        let list = integers(query, getter)?;
        Ok(list.into_iter().map(T::from_integer).collect())
    }
}

macro_rules! listed_as_they_are {
    ($($type:ty),*) => {$(
        impl Entry for $type {
            #[inline]
            unsafe fn list(query: cl_uint, getter: &dyn Getter) -> Result<Vec<Self>, InfoErrorKind> {
                entries(query, getter)
            }
        }
    )*};
}
listed_as_they_are!(
    cl_uchar,
    cl_kernel_allocation_info_intel,
    cl_name_version,
    cl_queue_family_properties_intel
);

impl Entry for String {
    #[inline]
    unsafe fn list(query: cl_uint, getter: &dyn Getter) -> Result<Vec<Self>, InfoErrorKind> {
        // SAFETY: the reply is a list of pointers to C strings, which the caller ensures.
        let strings = unsafe { indirect::strings(query, getter) }?;
        Ok(strings.into_iter().map(into_text).collect())
    }
}

impl Entry for Vec<cl_uchar> {
    #[inline]
    unsafe fn list(query: cl_uint, getter: &dyn Getter) -> Result<Vec<Self>, InfoErrorKind> {
        match query {
            CL_PROGRAM_BINARIES => indirect::binaries(getter),
            _ => Err(Unsupported),
        }
    }
}
