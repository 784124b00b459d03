//! One enum for each `cl_*_info` type and each closed set of values.

/// A row is `Variant = CONSTANT "CONSTANT"`: the name is repeated because `doc(alias)` takes only
/// a literal. The rows under `aliases` are second names for a variant's value.
macro_rules! c_enum {
    (
        $(#[$doc:meta])*
        $name:ident: $raw:ident {
            $($(#[$cfg:meta])? $variant:ident = $constant:ident $c_name:literal $(=> $reply:ident)?,)*
        }
        $(aliases { $($alias:ident = $alias_constant:ident $alias_c_name:literal,)* })?
    ) => {
        $(#[$doc])*
        #[doc = concat!("\n Its C type is [`", stringify!($raw), "`].")]
        #[repr(C)]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $(
                $(#[$cfg])?
                #[doc = concat!("[`", $c_name, "`]" $(, " gives ", reply_doc!($reply))?)]
                #[doc(alias = $c_name)]
                $variant = $constant as isize,
            )*
            /// Any other number.
            Unknown = i32::MAX as isize,
        }

        impl $name {
            /// Every variant but `Unknown`.
            pub const ALL: &'static [Self] = &[$($(#[$cfg])? Self::$variant,)*];

            $($(
                #[doc = concat!("[`", $alias_c_name, "`], a second name for a variant.")]
                #[doc(alias = $alias_c_name)]
                pub const $alias: Self = Self::from_raw($alias_constant as $raw).unwrap();
            )*)?

            /// The variant with this value, if there is one.
            #[inline]
            pub const fn from_raw(raw: $raw) -> Option<Self> {
                $($(#[$cfg])? if raw == $constant as $raw { return Some(Self::$variant); })*
                None
            }

            /// The name of the C constant, or `"Unknown"`.
            #[inline]
            pub const fn name(self) -> &'static str {
                match self {
                    $($(#[$cfg])? Self::$variant => $c_name,)*
                    Self::Unknown => "Unknown",
                }
            }
        }

        impl From<$raw> for $name {
            #[inline]
            fn from(raw: $raw) -> Self {
                Self::from_raw(raw).unwrap_or(Self::Unknown)
            }
        }

        impl From<$name> for $raw {
            #[inline]
            fn from(value: $name) -> Self {
                value as Self
            }
        }

        impl From<&$name> for $raw {
            #[inline]
            fn from(value: &$name) -> Self {
                *value as Self
            }
        }
    };
}

/// A `c_enum` whose rows end in `=> Reply`, the `query::Reply` that the specification gives it.
macro_rules! query_enum {
    (
        $(#[$doc:meta])*
        $name:ident: $raw:ident {
            $($(#[$cfg:meta])? $variant:ident = $constant:ident $c_name:literal => $reply:ident,)*
        }
        $($aliases:tt)*
    ) => {
        c_enum! {
            $(#[$doc])*
            $name: $raw { $($(#[$cfg])? $variant = $constant $c_name => $reply,)* }
            $($aliases)*
        }

        #[cfg(queries)]
        impl $name {
            #[inline(always)]
            pub(crate) const fn reply(self) -> Option<crate::query::Reply> {
                match self {
                    $($(#[$cfg])? Self::$variant => Some(crate::query::Reply::$reply),)*
                    Self::Unknown => None,
                }
            }
        }
    };
}

/// The `InfoType` variant of a reply, in words.
#[rustfmt::skip]
macro_rules! reply_doc {
    (Text) => { "`VecUchar`" };
    (Uuid) => { "`VecUchar` of 16" };
    (Luid) => { "`VecUchar` of 8" };
    (ThreeSizes) => { "`VecSize` of 3" };
    (UpToThreeSizes) => { "`VecSize`, asked for three dimensions" };
    (TwoPtrs) => { "`VecIntPtr` of 2, the surface and its shared handle" };
    (ImageFormat) => { "`VecImageFormat` of 1" };
    (Strings) => { "`VecVecUchar`, one for each string" };
    (Binaries) => { "`VecVecUchar`, one for each device" };
    ($same:ident) => { concat!("`", stringify!($same), "`") };
}

mod device_info;
mod extension_info;
mod extension_values;
mod object_info;
mod values;

pub use device_info::*;
pub use extension_info::*;
pub use extension_values::*;
pub use object_info::*;
pub use values::*;
