//! Pairs each typed key with its variant, from the crate's own rows.
//!
//! For each info enum there is a macro of its name. `DeviceInfo!((device))` gives a `Key` for each of
//! its rows, and needs an `unsafe` block.

use opencl_ffi::*;
use std::fmt::Debug;

/// Replies are compared as text, since the keys' types differ.
pub struct Key<'a, E> {
    pub variant: E,
    /// Asks through the key.
    pub get: Box<dyn Fn() -> Result<String, InfoError> + 'a>,
    /// What the key should give where the variant gave this.
    pub expected: fn(InfoType) -> String,
}

/// Boxed, so that `key` is compiled once for each type of reply and not for each key.
type Getter<'a, E, T> = Box<dyn Fn(info::Query<E, T>) -> Result<T, InfoError> + 'a>;

pub fn key<'a, E: Copy + Into<cl_uint> + 'a, T: FromInfo + 'a>(
    variant: E,
    key: info::Query<E, T>,
    get: Getter<'a, E, T>,
) -> Key<'a, E> {
    assert_eq!(key.as_raw(), variant.into(), "{key:?}");
    Key {
        variant,
        get: Box::new(move || get(key).map(|value| value.text())),
        expected: |value| T::from_info(value).text(),
    }
}

macro_rules! queries {
    ($(
        $(#[$doc:meta])*
        enum $name:ident: $raw:ident {
            $($(#[cfg $cfg:tt])? $variant:ident = $constant:ident $(as $cast:ident)? => $type:tt,)*
        }
        $(aliases { $($alias:ident = $alias_constant:ident => $alias_type:tt,)* })?
    )*) => {$(
        #[macro_export]
        macro_rules! $name {
            ($arguments:tt) => {
                vec![
                    $(
                        $(#[cfg $cfg])?
                        $crate::keys::key($name::$variant, info::$constant, Box::new(|key| key.get $arguments)),
                    )*
                    $($(
                        $crate::keys::key($name::$alias, info::$alias_constant, Box::new(|key| key.get $arguments)),
                    )*)?
                ]
            };
        }
    )*};
}

#[path = "../../src/enums/queries"]
#[allow(unused_imports, reason = "this macro does not use the rows' types")]
mod rows {
    #[cfg(feature = "beta")]
    mod beta;
    mod device;
    mod extension;
    mod object;
}

/// Converts as a program without the keys would. The wrong variant panics.
pub trait FromInfo: Debug {
    fn from_info(value: InfoType) -> Self;

    fn text(&self) -> String {
        format!("{self:?}")
    }
}

macro_rules! conversions {
    ($($($(#[$cfg:meta])? $type:ty),* => $convert:expr;)*) => {$($(
        $(#[$cfg])?
        impl FromInfo for $type {
            fn from_info(value: InfoType) -> Self {
                let convert: fn(InfoType) -> Self = $convert;
                convert(value)
            }
        }
    )*)*};
}

conversions! {
    cl_int, cl_uint, cl_ulong, size_t, cl_float, String, cl_device_pci_bus_info_khr,
    cl_device_integer_dot_product_acceleration_properties, Vec<cl_uchar>, Vec<cl_int>, Vec<cl_uint>,
    Vec<cl_ulong>, Vec<size_t>, Vec<intptr_t>, Vec<cl_name_version>, Vec<Vec<cl_uchar>>,
    Vec<cl_queue_family_properties_intel>
        => Into::into;
    AcceleratorTypeIntel, AddressingMode, #[cfg(feature = "beta")] CommandBufferStateKhr, CommandType,
    DeviceLocalMemType, DeviceMemCacheType, Dx9MediaAdapterTypeKhr, FilterMode,
    KernelArgAccessQualifier, KernelArgAddressQualifier, MemObjectType, ProgramBinaryType,
    SemaphoreTypeKhr, UnifiedSharedMemoryTypeIntel
        => |value| value.to_uint().into();
    Vec<ExternalMemoryHandleTypeKhr>, Vec<ExternalSemaphoreHandleTypeKhr>, Vec<SemaphoreTypeKhr>
        => |value| value.to_vec_uint().into_iter().map(Into::into).collect();
    bool => |value| value.to_uint() != 0;
    Vec<bool> => |value| value.to_vec_uint().into_iter().map(|truth| truth != 0).collect();
    BuildStatus => |value| value.to_int().into();
    Result<CommandExecutionStatus, ClError> => |value| CommandExecutionStatus::from_status(value.to_int());
    [cl_uchar; CL_UUID_SIZE], [cl_uchar; CL_LUID_SIZE] => |value| value.to_vec_uchar().try_into().unwrap();
    [size_t; 3] => |value| value.to_vec_size().try_into().unwrap();
    cl_image_format => |value| value.to_vec_image_format()[0];
    Vec<String> => |value| {
        let texts = value.to_vec_vec_uchar().into_iter();
        texts.map(|text| InfoType::VecUchar(text).to_string()).collect()
    };
    cl_dx9_surface_info_khr => |value| {
        let pointers = value.to_vec_intptr();
        Self { resource: pointers[0] as _, shared_handle: pointers[1] as _ }
    };
    Vec<cl_kernel_allocation_info_intel> => |value| {
        let with_pointer = |entry: info_type::KernelAllocation| cl_kernel_allocation_info_intel {
            base: entry.base as _,
            size: entry.size,
            type_: entry.type_,
            arg_index: entry.arg_index,
        };
        value.to_vec_kernel_allocation().into_iter().map(with_pointer).collect()
    };
}

impl FromInfo for cl_device_topology_amd {
    fn from_info(value: InfoType) -> Self {
        let bytes: [u8; size_of::<Self>()] = value.to_vec_uchar().try_into().unwrap();
        // SAFETY: the union holds only integers.
        unsafe { std::mem::transmute(bytes) }
    }

    /// A union's `Debug` prints no field.
    fn text(&self) -> String {
        // SAFETY: `raw` covers the whole union, and holds only integers.
        format!("{:?}", unsafe { self.raw })
    }
}

impl<T> FromInfo for *mut T {
    fn from_info(value: InfoType) -> Self {
        value.to_ptr() as Self
    }
}

impl<T> FromInfo for Vec<*mut T> {
    fn from_info(value: InfoType) -> Self {
        let addresses = value.to_vec_intptr().into_iter();
        addresses.map(|address| address as *mut T).collect()
    }
}
