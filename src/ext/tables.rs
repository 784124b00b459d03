//! One table of function pointers for each extension.

// A table's name has two words or more, so no name of two words is imported here.
use super::check::check;
use super::error;
use super::resolve::{Found, Resolver};
#[allow(
    unused_imports,
    reason = "a function that the headers add may take a callback type"
)]
use crate::c_api::function_types::*;
use crate::c_api::{constants::*, types::*};
use crate::calls::refusing::refusing;
use crate::query::identify::Source;
use core::ffi::*;
use core::{fmt, ptr};

/// A table's `load`.
///
/// # Safety
/// `source` must be valid, and `load_unchecked` must be that of the extension's table.
unsafe fn load<S: Source, T>(
    extension: &'static str,
    version: cl_version,
    source: S,
    load_unchecked: unsafe fn(S) -> Result<T, error::ExtensionError>,
) -> Result<T, error::ExtensionError> {
    // SAFETY: the handle is valid, which the caller ensures. No function of the table is called here.
    unsafe {
        match check(extension, version, source.handle()) {
            Ok(()) => load_unchecked(source),
            Err(kind) => Err(error::ExtensionError::new(extension, kind)),
        }
    }
}

/// A table's `Debug`. `names` has the table's name and then its functions', separated by white space.
fn debug<T>(
    f: &mut fmt::Formatter<'_>,
    names: &str,
    table: &T,
    address: fn(&T, &str) -> Option<ptr::NonNull<c_void>>,
) -> fmt::Result {
    let mut names = names.split_ascii_whitespace();
    let mut fields = f.debug_struct(names.next().unwrap_or_default());
    for name in names {
        fields.field(name, &address(table, name));
    }
    fields.finish()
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
        /// Use it only with objects of the platform that it was loaded from.
        #[doc(alias = $extension)]
        #[derive(Clone, Copy)]
        pub struct $table {
            // Where the driver lacks a function, this is a refusing one, so a call need not test for null.
            $($name: unsafe extern "system" fn($($type),*) $(-> $result)?,)*
            found: Found,
        }

        // Not derived, since a missing function must show as `None`.
        impl fmt::Debug for $table {
            #[inline]
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                debug(f, stringify!($table $($name)*), self, Self::address)
            }
        }

        impl $table {
            /// The extension's name.
            pub const NAME: &'static str = $extension;

            /// Resolves the functions for a device's platform, or for a platform.
            ///
            /// # Errors
            /// Refuses an extension that is not advertised, or whose advertised version has other
            /// signatures. Only that number is checked: see [what `load` checks](crate::ext#what-load-checks).
            ///
            /// # Safety
            /// `source` must be a valid handle.
            pub unsafe fn load(source: impl Source) -> Result<Self, error::ExtensionError> {
                // SAFETY: the handle is valid, which the caller ensures.
                unsafe { load($extension, $version, source, Self::load_unchecked) }
            }

            /// As [`load`](Self::load), without its two checks.
            ///
            /// # Errors
            /// Fails if the driver cannot say its platform or that platform's version. For a platform
            /// older than OpenCL 1.2, it also fails if the loader cannot list the platforms.
            ///
            /// # Safety
            /// `source` must be a valid handle. Call a function only if you know that the driver has
            /// it, with this signature. A loader may give an address even if the driver does not.
            pub unsafe fn load_unchecked(source: impl Source) -> Result<Self, error::ExtensionError> {
                // SAFETY: the handle is valid, which the caller ensures. Each name ends in a NUL.
                unsafe {
                    match Resolver::new($extension, source.handle()) {
                        Ok(mut resolver) => Ok(Self {
                            $($name: resolver.next(concat!(stringify!($name), "\0"), refusing!($($errcode)?)),)*
                            found: resolver.found,
                        }),
                        Err(error) => Err(error::ExtensionError::new($extension, error.into())),
                    }
                }
            }

            /// Whether this table has a function of that name, and the driver gave its address.
            ///
            /// A loader can give the address of its own stub, which fails if the driver lacks the
            /// function.
            #[inline]
            pub fn has(&self, name: &str) -> bool {
                self.address(name).is_some()
            }

            /// The address that the driver gave for one of this table's functions. `None` where
            /// [`has`](Self::has) is false. The function's `_fn` type has its signature.
            #[inline]
            pub fn address(&self, name: &str) -> Option<ptr::NonNull<c_void>> {
                self.found.address(name, &[$((stringify!($name), self.$name as *mut c_void)),*])
            }

            $(
                $(#[$doc])*
                ///
                /// # Safety
                /// The arguments must be valid as the extension describes, for as long as the driver uses them.
                /// They must belong to this table's platform, and to devices that have the extension.
                /// The driver's function must have this signature. [`load`](Self::load) checks the version that the
                /// driver reports, which proves nothing if that is 1.0.0 for an experimental extension.
                #[inline]
                pub unsafe fn $name(&self, $($parameter: $type),*) $(-> $result)? {
                    // SAFETY: the function has this signature and the arguments are valid, which the caller ensures.
                    unsafe { (self.$name)($($parameter),*) }
                }
            )*
        }
    };
}

include_bindings!("extensions.rs");
