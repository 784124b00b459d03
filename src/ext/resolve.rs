//! Finds the addresses of an extension's functions.

use super::rules;
use crate::c_api::{constants::CL_INVALID_OPERATION, status::ClError, types::cl_platform_id};
use crate::calls::functions::{
    clGetExtensionFunctionAddress, clGetExtensionFunctionAddressForPlatform,
};
use crate::calls::{has_library, refusing::Function};
use crate::query::error::{InfoError, InfoErrorKind};
use crate::query::{identify::Handle, info, lists::platform_ids};
use core::ffi::c_void;
use core::ptr::NonNull;

/// Which of a table's functions the driver has: one bit for each. The lowest is the last function's.
#[derive(Clone, Copy, Default)]
pub struct Found(u128);

impl Found {
    /// The address of `name` among a table's functions, unless the driver lacks it.
    #[inline]
    pub fn address(self, name: &str, functions: &[(&str, *mut c_void)]) -> Option<NonNull<c_void>> {
        let mut bits = self.0;
        for &(function, address) in functions.iter().rev() {
            if function == name && bits & 1 == 1 {
                return NonNull::new(address);
            }
            bits >>= 1;
        }
        None
    }
}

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
    #[inline]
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
    pub found: Found,
    lookup: Lookup,
    try_library: bool,
}

impl Resolver {
    /// # Safety
    /// `source` must be valid while the resolver is used.
    #[inline]
    pub unsafe fn new(extension: &str, source: Handle) -> Result<Self, InfoError> {
        let lookup = match extension {
            // The other tables learn this from their first query.
            rules::LOADER_INFO if !has_library() => {
                let refusal = InfoErrorKind::Status(ClError(CL_INVALID_OPERATION));
                return Err(InfoError::new("clGetExtensionFunctionAddress", refusal));
            }
            rules::LOADER_INFO => Lookup::Loader {
                other_suffixes: Vec::new(),
            },
            // SAFETY: `source` is valid, which the caller ensures, and so is the platform that it reports.
            _ => unsafe { Lookup::of(source.platform()?) }?,
        };
        Ok(Self {
            found: Found::default(),
            lookup,
            try_library: rules::exported_by_library(extension),
        })
    }

    /// A table's next function, or `refusing` if the driver lacks it.
    ///
    /// # Safety
    /// `name` must end in a NUL.
    #[inline]
    pub unsafe fn next<F: Function>(&mut self, name: &str, refusing: F) -> F {
        // SAFETY: the name ends in a NUL, which the caller ensures.
        let address = unsafe { self.address(name) };
        self.found.0 = self.found.0 << 1 | u128::from(!address.is_null());
        if address.is_null() {
            return refusing;
        }
        // SAFETY: `F` is a pointer to an unsafe function, so any address but null is a valid value.
        unsafe { core::mem::transmute_copy(&address) }
    }

    /// The address of a function, or null.
    ///
    /// # Safety
    /// `name` must end in a NUL.
    #[inline]
    pub unsafe fn address(&self, name: &str) -> *mut c_void {
        let has_suffix = |suffix: &String| name.trim_end_matches('\0').ends_with(suffix.as_str());
        // SAFETY: the name ends in a NUL, which the caller ensures. `new` requires a valid platform.
        unsafe {
            let address = match &self.lookup {
                Lookup::Platform(platform) => {
                    clGetExtensionFunctionAddressForPlatform(*platform, name.as_ptr().cast())
                }
                Lookup::Loader { other_suffixes } if other_suffixes.iter().any(has_suffix) => {
                    core::ptr::null_mut()
                }
                Lookup::Loader { .. } => clGetExtensionFunctionAddress(name.as_ptr().cast()),
            };
            if address.is_null() && self.try_library {
                exported(name)
            } else {
                address
            }
        }
    }
}

/// Looks in the loaded library.
///
/// # Safety
/// `name` must end in a NUL.
#[cfg(feature = "dynamic")]
unsafe fn exported(name: &str) -> *mut c_void {
    // SAFETY: the name ends in a NUL, which the caller ensures.
    let name = unsafe { core::ffi::CStr::from_ptr(name.as_ptr().cast()) };
    crate::calls::loader::function(name).map_or(core::ptr::null_mut(), NonNull::as_ptr)
}

/// Looks in the linked library. Importing the function would make linking fail if the library lacks it.
///
/// # Safety
/// `name` must end in a NUL.
#[cfg(all(not(feature = "dynamic"), not(windows)))]
unsafe fn exported(name: &str) -> *mut c_void {
    unsafe extern "C" {
        fn dlsym(handle: *mut c_void, name: *const u8) -> *mut c_void;
    }
    const RTLD_DEFAULT: isize = if cfg!(all(target_os = "android", target_pointer_width = "32")) {
        -1
    } else if cfg!(any(target_os = "linux", target_os = "android")) {
        0
    } else {
        -2
    };
    // SAFETY: `RTLD_DEFAULT` is a valid handle, and the caller ensures that the name ends in a NUL.
    unsafe { dlsym(RTLD_DEFAULT as *mut c_void, name.as_ptr()) }
}

/// Looks in the linked library. Importing the function would keep a program from starting if the
/// library lacks it.
///
/// # Safety
/// `name` must end in a NUL.
#[cfg(all(not(feature = "dynamic"), windows))]
unsafe fn exported(name: &str) -> *mut c_void {
    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn GetModuleHandleA(name: *const u8) -> *mut c_void;
        fn GetProcAddress(module: *mut c_void, name: *const u8) -> *mut c_void;
    }
    // SAFETY: the program imports from this module, so it is loaded; both names end in a NUL.
    unsafe {
        GetProcAddress(
            GetModuleHandleA(c"OpenCL.dll".as_ptr().cast()),
            name.as_ptr(),
        )
    }
}
