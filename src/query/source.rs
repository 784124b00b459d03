//! A handle that is either a device or a platform.

use crate::{DeviceInfo, InfoError, InfoType, PlatformInfo, cl_device_id, cl_platform_id};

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
    /// The handle must be valid.
    #[inline]
    pub unsafe fn get(
        self,
        device: DeviceInfo,
        platform: PlatformInfo,
    ) -> Result<InfoType, InfoError> {
        // SAFETY: the caller vouches for the handle.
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
            // SAFETY: the caller vouches for the handle.
            Self::Device(device) => Ok(unsafe { DeviceInfo::Platform.get(device) }?.to_ptr() as _),
            Self::Platform(platform) => Ok(platform),
        }
    }
}
