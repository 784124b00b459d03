//! The enums of the `cl_*_info` types.
//!
//! In the files beside this one, a row is `Variant = CONSTANT => Type`. Here it becomes a variant.
//! `query/info.rs` reads the same files, and makes it a key whose reply has that type.

use super::define::c_enum;
use super::reply::{List as Vec, ReplyType, Text as String, Whole};
use super::{extension_values::*, values::*};
use crate::c_api::status::ClError;
use crate::c_api::{constants::*, types::*};
use core::ffi::c_void;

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

        impl $name {
            /// The C type of the reply, which also tells its size. `None` for `Unknown`.
            #[inline(always)]
            pub const fn reply_type(self) -> Option<ReplyType> {
                Some(match self {
                    $($(#[cfg $cfg])? $name::$variant => <$type as Whole>::REPLY,)*
                    Self::Unknown => return None,
                })
            }
        }
    };
}

include!("device.rs");
include!("extension.rs");
include!("object.rs");
include!("qcom.rs");

// In a module, so that rustdoc shows which feature they need.
#[cfg(feature = "beta")]
mod beta {
    use super::*;
    include!("beta.rs");
}
#[cfg(feature = "beta")]
pub use beta::*;
