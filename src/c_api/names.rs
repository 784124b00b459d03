//! Safe readers for the structs that hold a name in a fixed array.

use super::types::{
    cl_name_version, cl_name_version_khr, cl_queue_family_properties_intel, cl_uint,
};
use super::version::{CL_VERSION_MAJOR, CL_VERSION_MINOR, CL_VERSION_PATCH, DottedVersion};
use core::ffi::{CStr, c_char};
use core::fmt;

fn until_nul(name: &[c_char]) -> &[u8] {
    // SAFETY: `c_char` is `i8` or `u8`, which have one layout.
    let bytes = unsafe { core::slice::from_raw_parts(name.as_ptr().cast(), name.len()) };
    match CStr::from_bytes_until_nul(bytes) {
        Ok(text) => text.to_bytes(),
        Err(_) => bytes,
    }
}

macro_rules! named {
    ($($structure:ty),*) => {$(
        impl $structure {
            /// The name up to its NUL, or the whole array if the driver wrote none.
            pub fn name_bytes(&self) -> &[u8] {
                until_nul(&self.name)
            }

            /// The name, as lossy UTF-8.
            #[cfg(feature = "std")]
            pub fn name(&self) -> std::borrow::Cow<'_, str> {
                String::from_utf8_lossy(self.name_bytes())
            }
        }
    )*};
}
named!(
    cl_name_version,
    cl_name_version_khr,
    cl_queue_family_properties_intel
);

macro_rules! versioned {
    ($($structure:ty),*) => {$(
        impl $structure {
            /// The major, minor and patch parts of the version.
            pub const fn version_parts(&self) -> (cl_uint, cl_uint, cl_uint) {
                (
                    CL_VERSION_MAJOR(self.version),
                    CL_VERSION_MINOR(self.version),
                    CL_VERSION_PATCH(self.version),
                )
            }
        }

        /// As in `cl_khr_fp64 1.0.0`.
        impl fmt::Display for $structure {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                let name = self.name_bytes().escape_ascii();
                let version = DottedVersion(self.version);
                write!(f, "{name} {version}")
            }
        }
    )*};
}
versioned!(cl_name_version, cl_name_version_khr);
