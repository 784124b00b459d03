//! What a device or a platform says of itself: its version, its extensions and its PCI address.

use super::decode;
use super::error::{InfoError, InfoErrorKind};
use super::info::{self, Query};
use super::value::Value;
use crate::c_api::constants::{
    CL_ARM_GET_CORE_ID_EXTENSION_NAME, CL_DEVICE_TOPOLOGY_TYPE_PCIE_AMD,
};
use crate::c_api::types::*;
use crate::enums::queries::device::{DeviceInfo, PlatformInfo};
use core::ffi::CStr;

/// A [`cl_device_id`] or a [`cl_platform_id`].
pub trait Source: Sealed {}
impl Source for cl_device_id {}
impl Source for cl_platform_id {}

pub trait Sealed: Copy {
    fn handle(self) -> Handle;
}

impl Sealed for cl_device_id {
    fn handle(self) -> Handle {
        Handle::Device(self)
    }
}

impl Sealed for cl_platform_id {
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
    pub unsafe fn platform(self) -> Result<cl_platform_id, InfoError> {
        match self {
            // SAFETY: the device is valid, which the caller ensures.
            Self::Device(device) => unsafe { info::CL_DEVICE_PLATFORM.get(device) },
            Self::Platform(platform) => Ok(platform),
        }
    }
}

/// The version of OpenCL that a device or a platform supports, with a patch number of 0.
///
/// It comes from `CL_DEVICE_VERSION` or `CL_PLATFORM_VERSION`. The numeric queries are missing
/// before OpenCL 3.0, and ROCm answers `CL_DEVICE_NUMERIC_VERSION` with its build number.
///
/// # Errors
/// Fails if the driver refuses, or if its text does not start with `OpenCL <major>.<minor>`.
///
/// # Safety
/// `source` must be a valid handle.
pub unsafe fn opencl_version(source: impl Source) -> Result<cl_version, InfoError> {
    let handle = source.handle();
    // SAFETY: the handle is valid, which the caller ensures.
    let text = unsafe { handle.get(info::CL_DEVICE_VERSION, info::CL_PLATFORM_VERSION) }?;
    let query = match handle {
        Handle::Device(_) => DeviceInfo::Version.name(),
        Handle::Platform(_) => PlatformInfo::Version.name(),
    };
    let version = decode::version(b"OpenCL ", text.as_bytes());
    version.ok_or(InfoError::new(query, InfoErrorKind::NoVersion))
}

/// Whether a device or a platform lists an extension. Only a whole name matches.
///
/// `name` is a `&str`, or a constant such as `CL_KHR_FP16_EXTENSION_NAME`. A device is asked for its own
/// list alone, which may lack its platform's extensions. `cl_arm_get_core_id` also finds `cl_arm_core_id`.
///
/// # Errors
/// Fails if the driver refuses, or if its reply is unusable.
///
/// # Safety
/// `source` must be a valid handle.
pub unsafe fn has_extension(
    source: impl Source,
    name: impl ExtensionName,
) -> Result<bool, InfoError> {
    let handle = source.handle();
    // SAFETY: the handle is valid, which the caller ensures.
    let list = unsafe { handle.get(info::CL_DEVICE_EXTENSIONS, info::CL_PLATFORM_EXTENSIONS) }?;
    // The headers' name for this extension is not the one that Arm's drivers list.
    let is_core_id = name.name_bytes() == CL_ARM_GET_CORE_ID_EXTENSION_NAME.to_bytes();
    Ok(has_word(&list, name) || is_core_id && has_word(&list, "cl_arm_core_id"))
}

/// Whether a list of names, separated by white space, has this one.
pub fn has_word(list: &str, name: impl ExtensionName) -> bool {
    list.split_ascii_whitespace()
        .any(|word| word.as_bytes() == name.name_bytes())
}

/// A `str`, a `String` or a `CStr`, or a reference to one.
pub trait ExtensionName {
    fn name_bytes(&self) -> &[u8];
}

impl ExtensionName for str {
    fn name_bytes(&self) -> &[u8] {
        self.as_bytes()
    }
}

impl ExtensionName for String {
    fn name_bytes(&self) -> &[u8] {
        self.as_bytes()
    }
}

impl ExtensionName for CStr {
    fn name_bytes(&self) -> &[u8] {
        self.to_bytes()
    }
}

impl<T: ExtensionName + ?Sized> ExtensionName for &T {
    fn name_bytes(&self) -> &[u8] {
        T::name_bytes(self)
    }
}

/// A device's PCI address. `None` if the driver reports none, as for a CPU.
///
/// It comes from `cl_khr_pci_bus_info`, or else from NVIDIA's or AMD's own queries. NVIDIA's have no
/// function number, and AMD's has no domain. A part that the driver does not report is 0.
///
/// # Errors
/// Fails if the driver refuses a query that it knows, or if its reply is unusable.
///
/// # Safety
/// `device` must be a valid device.
pub unsafe fn pci_address(
    device: cl_device_id,
) -> Result<Option<cl_device_pci_bus_info_khr>, InfoError> {
    // SAFETY: the device is valid, which the caller ensures. The topology holds only integers, so
    // any bytes are a valid `pcie`.
    unsafe {
        // PoCL gives zeros for a CPU. That address is the host bridge's, and never a device's.
        if let Some(address) = if_known(info::CL_DEVICE_PCI_BUS_INFO_KHR.get(device))?
            && address != Default::default()
        {
            return Ok(Some(address));
        }
        if let Some(pci_bus) = if_known(info::CL_DEVICE_PCI_BUS_ID_NV.get(device))? {
            return Ok(Some(cl_device_pci_bus_info_khr {
                pci_domain: if_known(info::CL_DEVICE_PCI_DOMAIN_ID_NV.get(device))?.unwrap_or(0),
                pci_bus,
                pci_device: info::CL_DEVICE_PCI_SLOT_ID_NV.get(device)?,
                pci_function: 0,
            }));
        }
        Ok(match if_known(info::CL_DEVICE_TOPOLOGY_AMD.get(device))? {
            Some(cl_device_topology_amd { pcie })
                if pcie.type_ == CL_DEVICE_TOPOLOGY_TYPE_PCIE_AMD =>
            {
                Some(cl_device_pci_bus_info_khr {
                    pci_domain: 0,
                    pci_bus: pcie.bus.into(),
                    pci_device: pcie.device.into(),
                    pci_function: pcie.function.into(),
                })
            }
            _ => None,
        })
    }
}

fn if_known<T>(reply: Result<T, InfoError>) -> Result<Option<T>, InfoError> {
    match reply {
        Ok(value) => Ok(Some(value)),
        Err(error) if error.is_unsupported() => Ok(None),
        Err(error) => Err(error),
    }
}
