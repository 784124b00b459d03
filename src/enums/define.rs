//! The macros that turn rows into enums.

/// Defines an enum and its conversions, for `values!` and `queries!`.
///
/// A row is `Variant = CONSTANT [attribute]`, where the attribute adds to the variant's documentation. The constant
/// is followed by `as type` if it does not have the enum's C type. The rows under `aliases` are second names for a
/// variant's value.
macro_rules! c_enum {
    (
        $(#[$doc:meta])*
        $name:ident: $raw:ident {
            $(
                $(#[cfg $cfg:tt])?
                $variant:ident = $constant:ident $(as $cast:ident)? [$attribute:meta],
            )*
        }
        aliases {
            $($alias:ident = $alias_constant:ident [$alias_attribute:meta],)*
        }
    ) => {
        $(#[$doc])*
        #[doc = concat!("\n\n Its C type is [`", stringify!($raw), "`].")]
        #[repr(C)]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $(
                $(#[cfg $cfg])?
                #[doc = concat!("[`", stringify!($constant), "`].")]
                #[$attribute]
                $variant = $constant as isize,
            )*
            /// Any other number.
            Unknown = i32::MAX as isize,
        }

        impl $name {
            /// Every variant but `Unknown`.
            pub const ALL: &'static [Self] = &[$(
                $(#[cfg $cfg])?
                $name::$variant,
            )*];

            $(
                #[doc = concat!(
                    "[`", stringify!($alias_constant), "`], a second name for a variant."
                )]
                #[$alias_attribute]
                pub const $alias: Self = Self::from_raw($alias_constant as $raw).unwrap();
            )*

            /// The variant with this value, if there is one.
            // A query by key converts its reply with this, through `From`. So both are inlined.
            #[inline]
            pub const fn from_raw(raw: $raw) -> Option<Self> {
                // A pattern cannot hold a cast. So a constant of another type is defined again, with this type.
                $($(
                    const $constant: $raw = crate::c_api::constants::$constant as $cast;
                )?)*
                match raw {
                    $(
                        $(#[cfg $cfg])?
                        $constant => Some($name::$variant),
                    )*
                    _ => None,
                }
            }

            /// The value of the C constant, or `i32::MAX` for `Unknown`.
            pub const fn as_raw(self) -> $raw {
                self as $raw
            }

            /// The name of the C constant, or `"Unknown"`.
            // Inlined, so that `get` does not look up a name that only an error needs.
            #[inline]
            pub const fn name(self) -> &'static str {
                match self {
                    $(
                        $(#[cfg $cfg])?
                        $name::$variant => stringify!($constant),
                    )*
                    Self::Unknown => "Unknown",
                }
            }
        }

        /// The name of the C constant.
        impl core::fmt::Display for $name {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self.name())
            }
        }

        impl From<$raw> for $name {
            #[inline]
            fn from(raw: $raw) -> Self {
                Self::from_raw(raw).unwrap_or(Self::Unknown)
            }
        }

        impl From<$name> for $raw {
            fn from(value: $name) -> Self {
                value.as_raw()
            }
        }

        impl From<&$name> for $raw {
            fn from(value: &$name) -> Self {
                value.as_raw()
            }
        }
    };
}
pub(super) use c_enum;

/// An enum of values, which a driver gives as a number.
pub trait ClosedSet: From<Self::Raw> {
    /// The number's type.
    type Raw;
}

/// A closed set of values. A row is `Variant = CONSTANT "CONSTANT"`: the name is repeated because
/// `doc(alias)` takes only a literal.
macro_rules! values {
    (
        $(#[$doc:meta])*
        $name:ident: $raw:ident {
            $(
                $(#[cfg $cfg:tt])?
                $variant:ident = $constant:ident $(as $cast:ident)? $c_name:literal,
            )*
        }
        $(aliases {
            $($alias:ident = $alias_constant:ident $alias_c_name:literal,)*
        })?
    ) => {
        super::define::c_enum! {
            $(#[$doc])*
            $name: $raw {
                $(
                    $(#[cfg $cfg])?
                    $variant = $constant $(as $cast)? [doc(alias = $c_name)],
                )*
            }
            aliases {
                $($($alias = $alias_constant [doc(alias = $alias_c_name)],)*)?
            }
        }

        impl super::define::ClosedSet for $name {
            type Raw = $raw;
        }
    };
}
pub(super) use values;
