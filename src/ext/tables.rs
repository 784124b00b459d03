//! One table of function pointers for each extension.

use super::check::check;
use super::resolve::{Found, Resolver};
use super::{ExtensionError, Source};
use crate::bindings::*;
use crate::missing::missing;
use crate::query::Handle;
use core::ffi::*;

/// # Safety
/// `source` must be valid.
#[inline]
unsafe fn resolver(extension: &'static str, source: Handle) -> Result<Resolver, ExtensionError> {
    // SAFETY: the caller vouches for the handle.
    unsafe { Resolver::new(extension, source) }
        .map_err(|error| ExtensionError::new(extension, error.into()))
}

macro_rules! table {
    (
        $(#[$table_doc:meta])*
        struct $table:ident = $extension:literal, $version:expr;
        $(
            $(#[$doc:meta])*
            fn $name:ident($($parameter:ident: $type:ty),*) $(-> $result:ty)? $(| $errcode:ident)?;
        )*
    ) => {
        $(#[$table_doc])*
        ///
        /// It serves the objects of the platform that it was loaded from.
        #[doc(alias = $extension)]
        #[derive(Clone, Copy, Debug)]
        pub struct $table {
            // A function that the driver lacks points to a stand-in, so that no call has to test.
            $($name: unsafe extern "system" fn($($type),*) $(-> $result)?,)*
            found: Found,
        }

        impl $table {
            /// The extension's name.
            pub const NAME: &'static str = $extension;

            /// Resolves the functions for a device's platform, or for a platform.
            ///
            /// # Errors
            /// Refuses an extension that is not advertised, or whose advertised version has other
            /// signatures.
            ///
            /// # Safety
            /// `source` must be a valid handle.
            pub unsafe fn load(source: impl Source) -> Result<Self, ExtensionError> {
                // SAFETY: the caller vouches for the handle, and `check` for the signatures.
                unsafe {
                    match check($extension, $version, source.handle()) {
                        Ok(()) => Self::load_unchecked(source),
                        Err(kind) => Err(ExtensionError::new($extension, kind)),
                    }
                }
            }

            /// As [`load`](Self::load), without its two checks.
            ///
            /// # Errors
            /// Fails if the driver cannot say its platform or that platform's version.
            ///
            /// # Safety
            /// `source` must be a valid handle. Before calling a function, know that the driver
            /// has it with this signature: a loader may give an address either way.
            #[allow(clippy::missing_transmute_annotations, reason = "the fields have their types")]
            pub unsafe fn load_unchecked(source: impl Source) -> Result<Self, ExtensionError> {
                $(
                    /// # Safety
                    /// As for the method.
                    #[inline]
                    #[allow(unused_variables, reason = "few have an output to fill")]
                    unsafe extern "system" fn $name($($parameter: $type),*) $(-> $result)? {
                        // SAFETY: the caller vouches for the output pointer.
                        unsafe { missing!($name() $($errcode)?) }
                    }
                )*
                // SAFETY: the caller vouches for the handle. Each name ends in a NUL, and each
                // address is a function's: the driver's or the stand-in's.
                unsafe {
                    let mut resolver = resolver($extension, source.handle())?;
                    Ok(Self {
                        $($name: core::mem::transmute(
                            resolver.next(concat!(stringify!($name), "\0"), $name as *mut c_void),
                        ),)*
                        found: resolver.found,
                    })
                }
            }

            /// Whether this table has a function of that name, and the driver gave its address.
            ///
            /// A loader can give the address of its own stub, which fails if the driver lacks the
            /// function.
            #[inline]
            pub fn has(&self, name: &str) -> bool {
                self.found.contains(name, &[$(stringify!($name)),*])
            }

            $(
                $(#[$doc])*
                ///
                /// # Safety
                /// The arguments must be valid as the extension describes, and belong to this
                /// table's platform.
                #[inline]
                pub unsafe fn $name(&self, $($parameter: $type),*) $(-> $result)? {
                    // SAFETY: the caller vouches for the arguments, and `load` for the signature.
                    unsafe { (self.$name)($($parameter),*) }
                }
            )*
        }
    };
}

include_bindings!("extensions.rs");
