//! The macro that turns an extension's signatures into its table.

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
        #[derive(Clone, Copy, Debug)]
        pub struct $table {
            $($name: Option<unsafe extern "system" fn($($type),*) $(-> $result)?>,)*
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
            pub unsafe fn load(source: impl Source) -> Result<Self, $crate::ext::error::ExtensionError> {
                // SAFETY: the handle is valid, which the caller ensures.
                unsafe { $crate::ext::check::check($extension, $version, source.handle()) }?;
                // SAFETY: the handle is valid, and the check has passed.
                unsafe { Self::load_unchecked(source) }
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
            #[allow(clippy::missing_transmute_annotations, reason = "each field gives its type")]
            pub unsafe fn load_unchecked(source: impl Source) -> Result<Self, $crate::ext::error::ExtensionError> {
                use $crate::calls::c_name;
                use $crate::ext::{error::ExtensionError, resolve::Resolver};

                // SAFETY: the handle is valid, which the caller ensures.
                let resolver = unsafe { Resolver::new($extension, source.handle()) }
                    .map_err(|error| ExtensionError::new($extension, error.into()))?;
                Ok(Self {
                    $($name: {
                        let address = resolver.address(c_name!($name));
                        // SAFETY: an optional address has the layout of an optional function pointer.
                        unsafe { core::mem::transmute(address) }
                    },)*
                })
            }

            /// Whether this table has a function of that name, and the driver gave its address.
            ///
            /// A loader can give the address of its own stub, which fails if the driver lacks the
            /// function.
            pub fn has(&self, name: &str) -> bool {
                self.address(name).is_some()
            }

            /// The address that the driver gave for one of this table's functions. `None` where
            /// [`has`](Self::has) is false. The function's `_fn` type has its signature.
            pub fn address(&self, name: &str) -> Option<core::ptr::NonNull<c_void>> {
                match name {
                    $(stringify!($name) => core::ptr::NonNull::new(self.$name? as *mut c_void),)*
                    _ => None,
                }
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
                    use $crate::calls::missing::missing;

                    match self.$name {
                        // SAFETY: the function has this signature and the arguments are valid, which the caller ensures.
                        Some(function) => unsafe { function($($parameter),*) },
                        // SAFETY: the outputs are null or writable, which the caller ensures.
                        None => unsafe { missing!($name($($parameter),*) $($errcode)?) },
                    }
                }
            )*
        }
    };
}
pub(super) use table;
