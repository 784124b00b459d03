//! The headers' function-like version macros.

use crate::bindings::*;

/// Packs a version. Each part is cut to the width of its field.
#[inline]
pub const fn CL_MAKE_VERSION(major: cl_uint, minor: cl_uint, patch: cl_uint) -> cl_version {
    (major & CL_VERSION_MAJOR_MASK) << (CL_VERSION_MINOR_BITS + CL_VERSION_PATCH_BITS)
        | (minor & CL_VERSION_MINOR_MASK) << CL_VERSION_PATCH_BITS
        | patch & CL_VERSION_PATCH_MASK
}

/// The major part of a packed version.
#[inline]
pub const fn CL_VERSION_MAJOR(version: cl_version) -> cl_uint {
    version >> (CL_VERSION_MINOR_BITS + CL_VERSION_PATCH_BITS)
}

/// The minor part of a packed version.
#[inline]
pub const fn CL_VERSION_MINOR(version: cl_version) -> cl_uint {
    version >> CL_VERSION_PATCH_BITS & CL_VERSION_MINOR_MASK
}

/// The patch part of a packed version.
#[inline]
pub const fn CL_VERSION_PATCH(version: cl_version) -> cl_uint {
    version & CL_VERSION_PATCH_MASK
}

// `cl_khr_extended_versioning` packs versions the same way.
pub use {
    CL_MAKE_VERSION as CL_MAKE_VERSION_KHR, CL_VERSION_MAJOR as CL_VERSION_MAJOR_KHR,
    CL_VERSION_MINOR as CL_VERSION_MINOR_KHR, CL_VERSION_PATCH as CL_VERSION_PATCH_KHR,
};
