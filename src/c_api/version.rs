//! Packs, unpacks and prints version numbers. The functions are the headers' macros of the same names.

use super::constants::{
    CL_VERSION_MAJOR_MASK, CL_VERSION_MINOR_BITS, CL_VERSION_MINOR_MASK, CL_VERSION_PATCH_BITS,
    CL_VERSION_PATCH_MASK,
};
use super::types::{cl_uint, cl_version};
use core::fmt;

/// Packs a version. Each part is cut to the width of its field.
pub const fn CL_MAKE_VERSION(major: cl_uint, minor: cl_uint, patch: cl_uint) -> cl_version {
    let major = (major & CL_VERSION_MAJOR_MASK) << (CL_VERSION_MINOR_BITS + CL_VERSION_PATCH_BITS);
    let minor = (minor & CL_VERSION_MINOR_MASK) << CL_VERSION_PATCH_BITS;
    let patch = patch & CL_VERSION_PATCH_MASK;
    major | minor | patch
}

/// The major part of a packed version.
pub const fn CL_VERSION_MAJOR(version: cl_version) -> cl_uint {
    version >> (CL_VERSION_MINOR_BITS + CL_VERSION_PATCH_BITS)
}

/// The minor part of a packed version.
pub const fn CL_VERSION_MINOR(version: cl_version) -> cl_uint {
    (version >> CL_VERSION_PATCH_BITS) & CL_VERSION_MINOR_MASK
}

/// The patch part of a packed version.
pub const fn CL_VERSION_PATCH(version: cl_version) -> cl_uint {
    version & CL_VERSION_PATCH_MASK
}

// `cl_khr_extended_versioning` packs versions the same way.
pub use {
    CL_MAKE_VERSION as CL_MAKE_VERSION_KHR, CL_VERSION_MAJOR as CL_VERSION_MAJOR_KHR,
    CL_VERSION_MINOR as CL_VERSION_MINOR_KHR, CL_VERSION_PATCH as CL_VERSION_PATCH_KHR,
};

/// A packed version, which prints as `major.minor.patch`.
///
/// ```
/// use opencl_ffi::{CL_MAKE_VERSION, DottedVersion};
///
/// assert_eq!(DottedVersion(CL_MAKE_VERSION(3, 0, 19)).to_string(), "3.0.19");
/// ```
#[derive(Clone, Copy)]
pub struct DottedVersion(pub cl_version);

impl fmt::Display for DottedVersion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(version) = *self;
        let major = CL_VERSION_MAJOR(version);
        let minor = CL_VERSION_MINOR(version);
        let patch = CL_VERSION_PATCH(version);
        write!(f, "{major}.{minor}.{patch}")
    }
}

/// Prints the same as `Display`.
impl fmt::Debug for DottedVersion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
