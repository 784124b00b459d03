//! The enums of the `cl_*_info` types, and their typed keys.
//!
//! In the modules below, a row is `Variant = CONSTANT => (Type)`. It becomes a variant, and a key in that module's
//! `keys` whose reply has the type. The rows under `aliases` are second names for a variant's value.

use super::define::c_enum;
use super::extension_values::*;
use super::reply::{ReplyType, reply_type};
use super::values::*;
use crate::c_api::constants::*;
use crate::c_api::status::ClError;
use crate::c_api::types::*;
use core::ffi::c_void;

// A row's type is in brackets so that it can be taken as tokens. `reply_type!` could not look into a `ty`.
macro_rules! queries {
    ($(
        $(#[$doc:meta])*
        enum $name:ident: $raw:ident {
            $(
                $(#[cfg $cfg:tt])?
                $variant:ident = $constant:ident $(as $cast:ident)? => ($($type:tt)*),
            )*
        }
        $(aliases {
            $($alias:ident = $alias_constant:ident => ($alias_type:ty),)*
        })?
    )*) => {
        $(
            c_enum! {
                $(#[$doc])*
                $name: $raw {
                    $(
                        $(#[cfg $cfg])?
                        $variant = $constant $(as $cast)?
                            [doc = concat!("Its typed key gives `", stringify!($($type)*), "`.")],
                    )*
                }
                aliases {
                    $($($alias = $alias_constant [doc = ""],)*)?
                }
            }

            impl $name {
                /// The C type of the reply, which also tells its size. `None` for `Unknown`.
                // Inlined, so that `get` on a variant that is known at compile time keeps only one decoder.
                #[inline(always)]
                pub const fn reply_type(self) -> Option<ReplyType> {
                    match self {
                        $(
                            $(#[cfg $cfg])?
                            $name::$variant => Some(reply_type!($($type)*)),
                        )*
                        Self::Unknown => None,
                    }
                }
            }
        )*

        #[cfg(queries)]
        pub mod keys {
            use super::*;
            use crate::enums::key::key;
            $(
                $(
                    $(#[cfg $cfg])?
                    key!($constant: $name::$variant => $($type)*);
                )*
                $($(
                    key!($alias_constant: $name::$alias => $alias_type);
                )*)?
            )*
        }
    };
}

// These enums are in a module of their own, so that rustdoc shows which feature they need.
#[cfg(feature = "beta")]
pub mod beta;
pub mod device;
pub mod extension;
pub mod object;
pub mod qcom;
