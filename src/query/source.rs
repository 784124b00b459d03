//! A handle that is either a device or a platform.

use super::error::InfoError;
use super::info;
use super::key::Query;
use super::value::Value;
use crate::c_api::types::{cl_device_id, cl_platform_id};
use crate::enums::queries::{DeviceInfo, PlatformInfo};

/// A [`cl_device_id`] or a [`cl_platform_id`].
pub trait Source: Sealed {}
impl Source for cl_device_id {}
impl Source for cl_platform_id {}

pub trait Sealed: Copy {
    fn handle(self) -> Handle;
}

impl Sealed for cl_device_id {
    #[inline]
    fn handle(self) -> Handle {
        Handle::Device(self)
    }
}

impl Sealed for cl_platform_id {
    #[inline]
    fn handle(self) -> Handle {
        Handle::Platform(self)
    }
}

#[derive(Clone, Copy)]
pub enum Handle {
    Device(cl_device_id),
    Platform(cl_platform_id),
}

impl Handle {
    /// Asks whichever query fits this handle.
    ///
    /// # Safety
    /// The handle must be valid, and the keys must be this crate's.
    pub unsafe fn get<T: Value>(
        self,
        device: Query<DeviceInfo, T>,
        platform: Query<PlatformInfo, T>,
    ) -> Result<T, InfoError> {
        // SAFETY: the handle is valid and the keys have the right type, which the caller ensures.
        unsafe {
            match self {
                Self::Device(handle) => device.get(handle),
                Self::Platform(handle) => platform.get(handle),
            }
        }
    }

    /// # Safety
    /// The handle must be valid.
    #[inline]
    pub unsafe fn platform(self) -> Result<cl_platform_id, InfoError> {
        match self {
            // SAFETY: the device is valid, which the caller ensures.
            Self::Device(device) => unsafe { info::CL_DEVICE_PLATFORM.get(device) },
            Self::Platform(platform) => Ok(platform),
        }
    }
}
