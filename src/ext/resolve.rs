//! Finds the addresses of an extension's functions.

use super::rules;
use crate::query::Handle;
use crate::{InfoError, PlatformInfo, cl_platform_id};
use crate::{clGetExtensionFunctionAddress, clGetExtensionFunctionAddressForPlatform};
use core::ffi::c_void;

/// Which of a table's functions the driver has: one bit each, the last function's lowest.
#[derive(Clone, Copy, Debug, Default)]
pub struct Found(u128);

impl Found {
    #[inline]
    pub fn contains(self, name: &str, functions: &[&str]) -> bool {
        let bit = functions
            .iter()
            .rev()
            .position(|function| *function == name);
        bit.is_some_and(|bit| self.0.unbounded_shr(bit as u32) & 1 == 1)
    }
}

pub struct Resolver {
    pub found: Found,
    /// `None` where there is no asking by platform: in OpenCL 1.0 and 1.1, and for the loader.
    platform: Option<cl_platform_id>,
    try_library: bool,
}

impl Resolver {
    /// # Safety
    /// `source` must be valid while the resolver is used.
    #[inline]
    pub unsafe fn new(extension: &str, source: Handle) -> Result<Self, InfoError> {
        let mut by_platform = None;
        if extension != rules::LOADER_INFO {
            // SAFETY: the caller vouches for the handle.
            let platform = unsafe { source.platform() }?;
            // SAFETY: it is that handle, or that device's platform.
            let version = unsafe { PlatformInfo::Version.get(platform) }?.to_string();
            let is_early = version.starts_with("OpenCL 1.0") || version.starts_with("OpenCL 1.1");
            by_platform = (!is_early).then_some(platform);
        }
        Ok(Self {
            found: Found::default(),
            platform: by_platform,
            try_library: rules::exported_by_library(extension),
        })
    }

    /// The address of a table's next function, or `stand_in`.
    ///
    /// # Safety
    /// `name` must end in a NUL.
    #[inline]
    pub unsafe fn next(&mut self, name: &str, stand_in: *mut c_void) -> *mut c_void {
        // SAFETY: the caller vouches for the name.
        let address = unsafe { self.address(name) };
        self.found.0 = self.found.0 << 1 | u128::from(!address.is_null());
        if address.is_null() { stand_in } else { address }
    }

    /// The address of a function, or null.
    ///
    /// # Safety
    /// `name` must end in a NUL.
    #[inline]
    pub unsafe fn address(&self, name: &str) -> *mut c_void {
        // SAFETY: the caller vouches for the name, and `new`'s caller for the platform.
        unsafe {
            let address = match self.platform {
                Some(platform) => {
                    clGetExtensionFunctionAddressForPlatform(platform, name.as_ptr().cast())
                }
                None => clGetExtensionFunctionAddress(name.as_ptr().cast()),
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
    crate::loader::address(name).map_or(core::ptr::null_mut(), |address| address.as_ptr())
}

/// Looks in the linked library. An import would keep programs from linking where it is missing.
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
    // SAFETY: the handle is the system's own, and the caller vouches for the name.
    unsafe { dlsym(RTLD_DEFAULT as *mut c_void, name.as_ptr()) }
}

/// Looks in the linked library. An import would keep programs from starting where it is missing.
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
