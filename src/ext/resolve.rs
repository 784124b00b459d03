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
use core::ptr::{NonNull, null_mut};

/// Which function is asked for addresses.
enum Lookup {
    /// `clGetExtensionFunctionAddressForPlatform`.
    Platform(cl_platform_id),
    /// `clGetExtensionFunctionAddress`, for a driver that is too old to have the other. A loader passes a
    /// name to the first driver whose suffix ends it, so no name with another platform's suffix is asked for.
    Loader { other_suffixes: Vec<String> },
}

impl Lookup {
    /// For the loader's own extension.
    fn of_loader() -> Result<Self, InfoError> {
        // For any other extension, the first query reports a missing library. This one makes no query.
        if !has_library() {
            let kind = InfoErrorKind::Status(ClError(CL_INVALID_OPERATION));
            return Err(InfoError::new("clGetExtensionFunctionAddress", kind));
        }
        Ok(Self::Loader {
            other_suffixes: Vec::new(),
        })
    }

    /// # Safety
    /// `platform` must be valid.
    unsafe fn of_platform(platform: cl_platform_id) -> Result<Self, InfoError> {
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
    /// Whether the OpenCL library is asked for a function that the driver lacks.
    try_library: bool,
}

impl Resolver {
    /// # Safety
    /// `source` must be valid while the resolver is used. The loader's own extension does not use it.
    pub unsafe fn new(extension: &str, source: Handle) -> Result<Self, InfoError> {
        let lookup = if extension == rules::LOADER_INFO {
            Lookup::of_loader()?
        } else {
            // SAFETY: `source` is valid, which the caller ensures.
            let platform = unsafe { source.platform() }?;
            // SAFETY: the platform is `source`, or comes from its driver.
            unsafe { Lookup::of_platform(platform) }?
        };
        Ok(Self {
            lookup,
            try_library: rules::exported_by_library(extension),
        })
    }

    pub fn address(&self, name: &CStr) -> Option<NonNull<c_void>> {
        let address = match &self.lookup {
            // SAFETY: the name is a C string, and `new` requires a valid platform.
            Lookup::Platform(platform) => unsafe {
                clGetExtensionFunctionAddressForPlatform(*platform, name.as_ptr())
            },
            Lookup::Loader { other_suffixes } if ends_in_any(name, other_suffixes) => null_mut(),
            // SAFETY: the name is a C string.
            Lookup::Loader { .. } => unsafe { clGetExtensionFunctionAddress(name.as_ptr()) },
        };
        if address.is_null() && self.try_library {
            return exported_function(name);
        }
        NonNull::new(address)
    }
}

fn ends_in_any(name: &CStr, suffixes: &[String]) -> bool {
    suffixes
        .iter()
        .any(|suffix| name.to_bytes().ends_with(suffix.as_bytes()))
}
