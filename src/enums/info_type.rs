//! The decoded reply of a query.

use crate::c_api::types::{
    cl_device_integer_dot_product_acceleration_properties, cl_device_pci_bus_info_khr, cl_float,
    cl_image_format, cl_int, cl_kernel_allocation_info_intel, cl_name_version,
    cl_queue_family_properties_intel, cl_uchar, cl_uint, cl_ulong,
    cl_unified_shared_memory_type_intel, intptr_t, size_t,
};
use std::borrow::Cow;
use std::fmt;

/// One allocation of a kernel: [`cl_kernel_allocation_info_intel`] with its address as a number,
/// which keeps [`InfoType`] `Send` and `Sync`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct KernelAllocation {
    /// Where the allocation starts.
    pub base: intptr_t,
    /// Its size in bytes.
    pub size: size_t,
    /// Its kind of memory.
    pub type_: cl_unified_shared_memory_type_intel,
    /// The argument that it belongs to, or -1.
    pub arg_index: cl_int,
}

const _: () =
    assert!(size_of::<KernelAllocation>() == size_of::<cl_kernel_allocation_info_intel>());

/// A row is `Variant(payload): to_method, as_method -> what the latter gives`.
macro_rules! info_type {
    ($(
        $(#[$doc:meta])*
        $variant:ident($payload:ty): $to:ident, $as:ident -> $borrowed:ty;
    )*) => {
        /// A query's reply. The variant depends on the reply's C type.
        ///
        /// The `to_*` methods and the `From` conversions panic if the value is of another variant.
        /// The `as_*` methods return `None` instead.
        #[derive(Clone, Debug, PartialEq)]
        #[non_exhaustive]
        pub enum InfoType {
            $($(#[$doc])* $variant($payload),)*
        }

        impl InfoType {
            fn variant_name(&self) -> &'static str {
                match self {
                    $(Self::$variant(_) => stringify!($variant),)*
                }
            }

            $(
                #[doc = concat!("The payload of [`Self::", stringify!($variant), "`].")]
                ///
                /// # Panics
                /// On any other variant.
                #[track_caller]
                #[inline]
                pub fn $to(self) -> $payload {
                    match self {
                        Self::$variant(payload) => payload,
                        other => other.mismatch(stringify!($variant)),
                    }
                }

                #[doc = concat!("The payload, if this is [`Self::", stringify!($variant), "`].")]
                pub fn $as(&self) -> Option<$borrowed> {
                    match self {
                        Self::$variant(value) => Some(Borrowed::borrowed(value)),
                        _ => None,
                    }
                }
            )*
        }

        $(
            impl From<InfoType> for $payload {
                #[track_caller]
                fn from(info: InfoType) -> Self {
                    info.$to()
                }
            }
        )*
    };
}

/// What an `as_*` method returns: a slice for a list, and a copy of anything else.
trait Borrowed<'a, T> {
    fn borrowed(&'a self) -> T;
}

impl<T: Copy> Borrowed<'_, T> for T {
    fn borrowed(&self) -> T {
        *self
    }
}

impl<'a, T> Borrowed<'a, &'a [T]> for Vec<T> {
    fn borrowed(&'a self) -> &'a [T] {
        self
    }
}

info_type! {
    /// A `cl_int`, such as a build or execution status.
    Int(cl_int): to_int, as_int -> cl_int;
    /// A `cl_uint`, a `cl_bool` or a value of a closed set.
    Uint(cl_uint): to_uint, as_uint -> cl_uint;
    /// A `cl_ulong` or a bitfield.
    Ulong(cl_ulong): to_ulong, as_ulong -> cl_ulong;
    /// A `size_t`.
    Size(size_t): to_size, as_size -> size_t;
    /// A handle or another pointer.
    Ptr(intptr_t): to_ptr, as_ptr -> intptr_t;
    /// Text with its terminator, or other bytes.
    VecUchar(Vec<cl_uchar>): to_vec_uchar, as_vec_uchar -> &[cl_uchar];
    /// A list of `cl_ulong`s, such as most property lists.
    VecUlong(Vec<cl_ulong>): to_vec_ulong, as_vec_ulong -> &[cl_ulong];
    /// A list of `size_t`s.
    VecSize(Vec<size_t>): to_vec_size, as_vec_size -> &[size_t];
    /// A list of handles or of pointer-sized properties.
    VecIntPtr(Vec<intptr_t>): to_vec_intptr, as_vec_intptr -> &[intptr_t];
    /// A list of names with their versions.
    VecNameVersion(Vec<cl_name_version>): to_vec_name_version, as_vec_name_version -> &[cl_name_version];
    /// A list of image formats. `CL_IMAGE_FORMAT` gives exactly one.
    VecImageFormat(Vec<cl_image_format>): to_vec_image_format, as_vec_image_format -> &[cl_image_format];
    /// Program binaries, one for each device, or strings without their terminators.
    VecVecUchar(Vec<Vec<cl_uchar>>): to_vec_vec_uchar, as_vec_vec_uchar -> &[Vec<cl_uchar>];
    /// A `cl_float`.
    Float(cl_float): to_float, as_float -> cl_float;
    /// A list of `cl_int`s.
    VecInt(Vec<cl_int>): to_vec_int, as_vec_int -> &[cl_int];
    /// A list of `cl_uint`s.
    VecUint(Vec<cl_uint>): to_vec_uint, as_vec_uint -> &[cl_uint];
    /// A device's PCI address.
    PciBusInfo(cl_device_pci_bus_info_khr): to_pci_bus_info, as_pci_bus_info -> cl_device_pci_bus_info_khr;
    /// Which integer dot products a device accelerates.
    DotProductAcceleration(cl_device_integer_dot_product_acceleration_properties):
        to_dot_product_acceleration,
        as_dot_product_acceleration -> cl_device_integer_dot_product_acceleration_properties;
    /// A device's command queue families.
    VecQueueFamily(Vec<cl_queue_family_properties_intel>):
        to_vec_queue_family, as_vec_queue_family -> &[cl_queue_family_properties_intel];
    /// A kernel's allocations.
    VecKernelAllocation(Vec<KernelAllocation>):
        to_vec_kernel_allocation, as_vec_kernel_allocation -> &[KernelAllocation];
}

impl InfoType {
    /// Reads [`Self::VecUchar`] as lossy UTF-8, without its trailing NULs.
    ///
    /// # Panics
    /// On any other variant. `format!("{info}")` works for all.
    #[track_caller]
    #[allow(
        clippy::inherent_to_string_shadow_display,
        reason = "it is one of the `to_*` methods"
    )]
    pub fn to_string(self) -> String {
        into_text(self.to_vec_uchar())
    }

    /// The text that [`to_string`](Self::to_string) gives, if this is [`Self::VecUchar`].
    pub fn as_text(&self) -> Option<Cow<'_, str>> {
        let bytes = self.as_vec_uchar()?;
        Some(String::from_utf8_lossy(without_trailing_nuls(bytes)))
    }

    #[cold]
    #[track_caller]
    fn mismatch(self, wanted: &str) -> ! {
        panic!(
            "expected InfoType::{wanted}, found InfoType::{}",
            self.variant_name()
        )
    }
}

impl From<InfoType> for String {
    #[track_caller]
    fn from(info: InfoType) -> Self {
        info.to_string()
    }
}

/// Lossy UTF-8 without trailing NULs. Valid text keeps its allocation.
pub(crate) fn into_text(mut bytes: Vec<u8>) -> String {
    let length = without_trailing_nuls(&bytes).len();
    bytes.truncate(length);
    match String::from_utf8(bytes) {
        Ok(text) => text,
        Err(error) => String::from_utf8_lossy(error.as_bytes()).into_owned(),
    }
}

fn without_trailing_nuls(mut text: &[u8]) -> &[u8] {
    while let [rest @ .., 0] = text {
        text = rest;
    }
    text
}

impl fmt::Display for InfoType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int(value) => value.fmt(f),
            Self::Uint(value) => value.fmt(f),
            Self::Ulong(value) => value.fmt(f),
            Self::Size(value) => value.fmt(f),
            Self::Float(value) => value.fmt(f),
            Self::Ptr(value) => write!(f, "{value:#x}"),
            Self::VecUchar(text) => f.pad(&String::from_utf8_lossy(without_trailing_nuls(text))),
            Self::VecInt(list) => write!(f, "{list:?}"),
            Self::VecUint(list) => write!(f, "{list:?}"),
            Self::VecUlong(list) => write!(f, "{list:?}"),
            Self::VecSize(list) => write!(f, "{list:?}"),
            Self::VecIntPtr(list) => write_list(f, list, |f, value| write!(f, "{value:#x}")),
            Self::VecNameVersion(list) => write_list(f, list, |f, entry| entry.fmt(f)),
            Self::VecImageFormat(list) => write!(f, "{list:?}"),
            Self::VecVecUchar(list) => write_list(f, list, |f, bytes| write_text_or_size(f, bytes)),
            Self::PciBusInfo(pci) => write!(
                f,
                "{:04x}:{:02x}:{:02x}.{:x}",
                pci.pci_domain, pci.pci_bus, pci.pci_device, pci.pci_function
            ),
            Self::DotProductAcceleration(properties) => write!(f, "{properties:?}"),
            Self::VecQueueFamily(list) => write_list(f, list, |f, family| {
                write!(f, "{} x {}", family.count, family.name())
            }),
            Self::VecKernelAllocation(list) => write!(f, "{list:?}"),
        }
    }
}

/// Writes a string as it is, and a program's binary as its size.
fn write_text_or_size(f: &mut fmt::Formatter<'_>, bytes: &[u8]) -> fmt::Result {
    match str::from_utf8(bytes) {
        Ok(text) if !text.is_empty() && !text.contains(char::is_control) => f.write_str(text),
        _ => write!(f, "{} bytes", bytes.len()),
    }
}

fn write_list<T>(
    f: &mut fmt::Formatter<'_>,
    list: &[T],
    write_entry: fn(&mut fmt::Formatter<'_>, &T) -> fmt::Result,
) -> fmt::Result {
    f.write_str("[")?;
    for (index, entry) in list.iter().enumerate() {
        if index > 0 {
            f.write_str(", ")?;
        }
        write_entry(f, entry)?;
    }
    f.write_str("]")
}
