//! The enums of the `cl_*_info` types.
//!
//! In the files beside this one, a row is `Variant = CONSTANT => Type`. Here it becomes a variant.
//! `query/info.rs` reads the same files, and makes it a key whose reply has that type.

use super::define::c_enum;
#[cfg(queries)]
use super::{extension_values::*, reply::*, values::*};
use crate::bindings::*;
#[cfg(queries)]
use {crate::error::ClError, core::ffi::c_void};

macro_rules! queries {
    (
        $(#[$doc:meta])*
        $name:ident: $raw:ident {
            $($(#[cfg $cfg:tt])? $variant:ident = $constant:ident $(as $cast:ident)? => $type:ty,)*
        }
        $(aliases { $($alias:ident = $alias_constant:ident => $alias_type:ty,)* })?
    ) => {
        c_enum! {
            $(#[$doc])*
            $name: $raw {
                $(
                    $(#[cfg $cfg])? $variant = $constant $(as $cast)?
                    [doc = concat!("Its typed key gives `", stringify!($type), "`.")],
                )*
            }
            aliases { $($($alias = $alias_constant [doc = ""],)*)? }
        }

        #[cfg(queries)]
        impl $name {
            #[inline(always)]
            pub(crate) const fn reply(self) -> Option<Reply> {
                Some(match self {
                    $($(#[cfg $cfg])? Self::$variant => <$type>::REPLY,)*
                    Self::Unknown => return None,
                })
            }
        }
    };
}

include!("device.rs");
include!("extension.rs");
include!("object.rs");
