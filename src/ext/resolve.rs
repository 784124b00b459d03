//! Finds the addresses of an extension's functions.

use super::rules;
use crate::c_api::{constants::CL_INVALID_OPERATION, status::ClError, types::cl_platform_id};
use crate::calls::functions::{
    clGetExtensionFunctionAddress, clGetExtensionFunctionAddressForPlatform,
};
use crate::calls::{exported_function, has_library};
use crate::query::error::{InfoError, InfoErrorKind};
use crate::query::{identify::Handle, info, lists::platform_ids};
use core::ffi::{CStr, c_void};
use core::ptr::NonNull;

/// Which function is asked for addresses.
enum Lookup {
    /// `clGetExtensionFunctionAddressForPlatform`.
    Platform(cl_platform_id),
    /// `clGetExtensionFunctionAddress`, for a driver that is too old to have the other. A loader passes a
    /// name to the first driver whose suffix ends it, so no name with another platform's suffix is asked for.
    Loader { other_suffixes: Vec<String> },
}

impl Lookup {
    /// # Safety
    /// `platform` must be valid.
    unsafe fn of(platform: cl_platform_id) -> Result<Self, InfoError> {
        // SAFETY: `platform` is valid, which the caller ensures.
        let version = unsafe { info::CL_PLATFORM_VERSION.get(platform) }?;
        if !version.starts_with("OpenCL 1.0") && !version.starts_with("OpenCL 1.1") {
            return Ok(Self::Platform(platform));
        }
        let mut other_suffixes = Vec::new();
        for listed in platform_ids()? {
            // SAFETY: the loader listed the platform.
            let suffix = unsafe { info::CL_PLATFORM_ICD_SUFFIX_KHR.get(listed) }.ok();
            if listed != platform {
                other_suffixes.extend(suffix);
            } else if suffix.is_some_and(|suffix| rules::is_really_1_2(&version, &suffix)) {
                return Ok(Self::Platform(platform));
            }
        }
        Ok(Self::Loader { other_suffixes })
    }
}

pub struct Resolver {
    lookup: Lookup,
    try_library: bool,
}

impl Resolver {
    /// # Safety
    /// `source` must be valid while the resolver is used.
    pub unsafe fn new(extension: &str, source: Handle) -> Result<Self, InfoError> {
        let lookup = match extension {
            // The other tables learn this from their first query.
            rules::LOADER_INFO if !has_library() => {
                let kind = InfoErrorKind::Status(ClError(CL_INVALID_OPERATION));
                return Err(InfoError::new("clGetExtensionFunctionAddress", kind));
            }
            rules::LOADER_INFO => Lookup::Loader {
                other_suffixes: Vec::new(),
            },
            // SAFETY: `source` is valid, which the caller ensures, and so is the platform that it reports.
            _ => unsafe { Lookup::of(source.platform()?) }?,
        };
        Ok(Self {
            lookup,
            try_library: rules::exported_by_library(extension),
        })
    }

    pub fn address(&self, name: &CStr) -> Option<NonNull<c_void>> {
        let has_suffix = |suffix: &String| name.to_bytes().ends_with(suffix.as_bytes());
        let address = match &self.lookup {
            // SAFETY: the name is a C string, and `new` requires a valid platform.
            Lookup::Platform(platform) => unsafe {
                clGetExtensionFunctionAddressForPlatform(*platform, name.as_ptr())
            },
            Lookup::Loader { other_suffixes } if other_suffixes.iter().any(has_suffix) => {
                core::ptr::null_mut()
            }
            // SAFETY: the name is a C string.
            Lookup::Loader { .. } => unsafe { clGetExtensionFunctionAddress(name.as_ptr()) },
        };
        match NonNull::new(address) {
            None if self.try_library => exported_function(name),
            address => address,
        }
    }
}
