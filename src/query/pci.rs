//! A device's place on the PCI bus, from whichever query its driver has.

use super::error::InfoError;
use super::info;
use crate::c_api::constants::CL_DEVICE_TOPOLOGY_TYPE_PCIE_AMD;
use crate::c_api::types::{cl_device_id, cl_device_pci_bus_info_khr, cl_device_topology_amd};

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
#[inline]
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
