//! What a device or a platform says of itself: its version, its extensions and its PCI address.

use super::error::{InfoError, InfoErrorKind};
use super::info::{self, Query};
use super::value::Value;
use super::version_text;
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

/// Other crates cannot name this trait, so they cannot implement [`Source`].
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

/// A [`Source`] whose kind is known at run time.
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
        device_key: Query<DeviceInfo, T>,
        platform_key: Query<PlatformInfo, T>,
    ) -> Result<T, InfoError> {
        // SAFETY: the handle is valid and the keys have the right type, which the caller ensures.
        unsafe {
            match self {
                Self::Device(device) => device_key.get(device),
                Self::Platform(platform) => platform_key.get(platform),
            }
        }
    }

    /// The platform itself, or the device's.
    ///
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
    let version = version_text::parse(b"OpenCL ", text.as_bytes());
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
    if has_word(&list, &name) {
        return Ok(true);
    }
    // The headers' name for this extension is not the one that Arm's drivers list.
    let is_core_id = name.name_bytes() == CL_ARM_GET_CORE_ID_EXTENSION_NAME.to_bytes();
    Ok(is_core_id && has_word(&list, "cl_arm_core_id"))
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
    // SAFETY: the device is valid, which the caller ensures.
    unsafe {
        if let Some(address) = khronos_pci_address(device)? {
            return Ok(Some(address));
        }
        if let Some(address) = nvidia_pci_address(device)? {
            return Ok(Some(address));
        }
        amd_pci_address(device)
    }
}

/// # Safety
/// `device` must be a valid device.
unsafe fn khronos_pci_address(
    device: cl_device_id,
) -> Result<Option<cl_device_pci_bus_info_khr>, InfoError> {
    // SAFETY: the device is valid, which the caller ensures.
    let address = if_known(unsafe { info::CL_DEVICE_PCI_BUS_INFO_KHR.get(device) })?;
    // PoCL gives zeros for a CPU. That address is the host bridge's, and never a device's.
    let zeros = cl_device_pci_bus_info_khr::default();
    Ok(address.filter(|&address| address != zeros))
}

/// # Safety
/// `device` must be a valid device.
unsafe fn nvidia_pci_address(
    device: cl_device_id,
) -> Result<Option<cl_device_pci_bus_info_khr>, InfoError> {
    // SAFETY: the device is valid, which the caller ensures.
    unsafe {
        let Some(bus) = if_known(info::CL_DEVICE_PCI_BUS_ID_NV.get(device))? else {
            return Ok(None);
        };
        let domain = if_known(info::CL_DEVICE_PCI_DOMAIN_ID_NV.get(device))?;
        let slot = info::CL_DEVICE_PCI_SLOT_ID_NV.get(device)?;
        Ok(Some(cl_device_pci_bus_info_khr {
            pci_domain: domain.unwrap_or(0),
            pci_bus: bus,
            pci_device: slot,
            pci_function: 0,
        }))
    }
}

/// # Safety
/// `device` must be a valid device.
unsafe fn amd_pci_address(
    device: cl_device_id,
) -> Result<Option<cl_device_pci_bus_info_khr>, InfoError> {
    // SAFETY: the device is valid, which the caller ensures.
    let topology = if_known(unsafe { info::CL_DEVICE_TOPOLOGY_AMD.get(device) })?;
    let Some(topology) = topology else {
        return Ok(None);
    };
    // SAFETY: the union holds only integers, so any bytes are a valid `pcie`.
    let pcie = unsafe { topology.pcie };
    if pcie.type_ != CL_DEVICE_TOPOLOGY_TYPE_PCIE_AMD {
        return Ok(None);
    }
    Ok(Some(cl_device_pci_bus_info_khr {
        pci_domain: 0,
        pci_bus: pcie.bus.into(),
        pci_device: pcie.device.into(),
        pci_function: pcie.function.into(),
    }))
}

/// `None` if the driver does not know the query.
fn if_known<T>(reply: Result<T, InfoError>) -> Result<Option<T>, InfoError> {
    match reply {
        Ok(value) => Ok(Some(value)),
        Err(error) if error.is_unsupported() => Ok(None),
        Err(error) => Err(error),
    }
}
