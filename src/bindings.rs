//! The types and constants of the headers.

#![allow(
    clippy::approx_constant,
    reason = "the headers define pi and its friends"
)]
#![allow(clippy::upper_case_acronyms, reason = "the names are C's")]

// Exported from here, since any item that the headers add may use a vector.
pub use crate::vector::*;
use core::ffi::*;

/// C's `size_t`.
pub type size_t = usize;
/// C's `intptr_t`.
pub type intptr_t = isize;

macro_rules! opaque {
    ($(#[$attribute:meta])* pub struct $name:ident;) => {
        $(#[$attribute])*
        ///
        /// Opaque: only ever used behind a pointer.
        #[repr(C)]
        #[derive(Debug)]
        pub struct $name {
            _data: [u8; 0],
            _not_send_sync_or_unpin: core::marker::PhantomData<(*mut u8, core::marker::PhantomPinned)>,
        }
    };
}

macro_rules! structure {
    ($(#[$attribute:meta])* pub struct $name:ident $fields:tt) => {
        structure!(#[derive(Debug)] $(#[$attribute])* struct $name $fields);
    };
    ($(#[$attribute:meta])* pub union $name:ident $fields:tt) => {
        structure!($(#[$attribute])* union $name $fields);

        /// Shows no field, since a union does not know which one is set.
        impl core::fmt::Debug for $name {
            #[inline]
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_struct(stringify!($name)).finish_non_exhaustive()
            }
        }
    };
    ($(#[$attribute:meta])* $keyword:ident $name:ident $fields:tt) => {
        #[repr(C)]
        #[derive(Copy)]
        #[allow(missing_docs, reason = "the fields are as in C")]
        $(#[$attribute])*
        pub $keyword $name $fields

        clone_by_copy!($name);

        impl Default for $name {
            /// All zeros.
            #[inline]
            fn default() -> Self {
                // SAFETY: every field is made of numbers, raw pointers and optional function
                // pointers, for all of which zero is valid.
                unsafe { core::mem::zeroed() }
            }
        }
    };
}

include_bindings!("types.rs");
include_bindings!("constants.rs");
