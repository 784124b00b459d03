//! The names of a bitfield's bits. Each bitfield type has a function of the same name here.
//!
//! ```
//! use opencl_ffi::*;
//!
//! let bits = CL_MEM_READ_ONLY | CL_MEM_USE_HOST_PTR | 1 << 60;
//! assert_eq!(
//!     flags::cl_mem_flags(bits).to_string(),
//!     "CL_MEM_READ_ONLY | CL_MEM_USE_HOST_PTR | 0x1000000000000000"
//! );
//! ```

use crate::c_api::types::cl_bitfield;
use core::fmt;

/// A bitfield that prints as the names of its bits, lowest first, and then any other bits in hex.
///
/// A value that has a name as a whole, such as `CL_DEVICE_TYPE_ALL`, prints as that name. Zero prints as
/// `0` unless it has a name. Where Khronos and a vendor both name a bit, Khronos's name is used.
#[derive(Clone, Copy)]
pub struct Flags {
    bits: cl_bitfield,
    names: &'static [Named],
}

/// A constant of a bitfield type. It is usually one bit.
struct Named {
    bits: cl_bitfield,
    name: &'static str,
}

impl Flags {
    fn name_of(&self, bits: cl_bitfield) -> Option<&'static str> {
        let named = self.names.iter().find(|named| named.bits == bits)?;
        Some(named.name)
    }
}

impl fmt::Display for Flags {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = self.name_of(self.bits) {
            return f.write_str(name);
        }
        if self.bits == 0 {
            return f.write_str("0");
        }
        let mut unnamed = 0;
        let mut separator = "";
        for position in 0..cl_bitfield::BITS {
            let bit = 1 << position;
            if self.bits & bit == 0 {
                continue;
            }
            match self.name_of(bit) {
                Some(name) => {
                    write!(f, "{separator}{name}")?;
                    separator = " | ";
                }
                None => unnamed |= bit,
            }
        }
        if unnamed != 0 {
            write!(f, "{separator}{unnamed:#x}")?;
        }
        Ok(())
    }
}

/// Prints the same as `Display`.
impl fmt::Debug for Flags {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Defines the function for one bitfield type, from the generator's list of that type's constants.
macro_rules! flag_names {
    (
        $(#[$attribute:meta])*
        fn $type:ident;
        $($bits:literal => $name:literal,)*
    ) => {
        #[doc = concat!(
            "Names the bits of a [`", stringify!($type), "`](type@crate::", stringify!($type), ")."
        )]
        $(#[$attribute])*
        pub const fn $type(bits: cl_bitfield) -> Flags {
            let names = &[$(Named { bits: $bits, name: $name }),*];
            Flags { bits, names }
        }
    };
}

include_bindings!("mod_flag_names.rs");
