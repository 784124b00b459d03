//! The macros that turn the generated declarations into Rust items.

/// Includes one file of declarations: this build's if it generated any, or else the snapshot's.
///
/// A file `mod_x.rs` makes `x.rs` a private module, which sees the caller's imports, and exports its items.
#[cfg(generated)]
macro_rules! include_bindings {
    ($file:literal) => {
        include!(concat!(env!("OUT_DIR"), "/", $file));
    };
}
#[cfg(not(generated))]
macro_rules! include_bindings {
    ($file:literal) => {
        include!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/src/c_api/snapshot/",
            $file
        ));
    };
}

/// A struct that C declares but does not define.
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

/// A C struct or union, with `Copy`, `Debug` and `Default`.
macro_rules! structure {
    ($(#[$attribute:meta])* pub struct $name:ident $fields:tt) => {
        structure!(#[derive(Debug)] $(#[$attribute])* struct $name $fields);
    };
    ($(#[$attribute:meta])* pub union $name:ident $fields:tt) => {
        structure!($(#[$attribute])* union $name $fields);

        /// Shows no field, since a union does not know which one is set.
        impl core::fmt::Debug for $name {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_struct(stringify!($name)).finish_non_exhaustive()
            }
        }
    };
    // What a struct and a union share.
    ($(#[$attribute:meta])* $keyword:ident $name:ident $fields:tt) => {
        #[repr(C)]
        #[derive(Clone, Copy)]
        #[allow(missing_docs, reason = "the fields are as in C")]
        $(#[$attribute])*
        pub $keyword $name $fields

        impl Default for $name {
            /// All zeros.
            fn default() -> Self {
                // SAFETY: every field is made of numbers, raw pointers and optional function
                // pointers, for all of which zero is valid.
                unsafe { core::mem::zeroed() }
            }
        }
    };
}
