//! `has_extension` and `pci_address`.

use mock_driver::Object;
use opencl_ffi::*;

#[test]
fn only_a_whole_name_is_an_extension() {
    let object = Object::new(|call| match call.query {
        CL_DEVICE_EXTENSIONS => call.honestly(b" cl_khr_fp16_extra  cl_khr_fp64\ncl_khr_spir\0"),
        _ => call.honestly(b"cl_khr_icd\0"),
    });
    let (device, platform): (cl_device_id, cl_platform_id) = (object.handle(), object.handle());
    // SAFETY: the mock takes any object as any handle.
    unsafe {
        assert_eq!(has_extension(device, CL_KHR_FP64_EXTENSION_NAME), Ok(true));
        assert_eq!(has_extension(device, String::from("cl_khr_spir")), Ok(true));
        for name in ["cl_khr_fp16", "khr_fp64", "", "cl_khr_icd"] {
            assert_eq!(has_extension(device, name), Ok(false), "{name}");
        }
        assert_eq!(has_extension(platform, "cl_khr_icd"), Ok(true));
    }
}

#[test]
fn arms_core_id_is_found_by_the_headers_name() {
    for (list, is_listed) in [("cl_arm_core_id", true), ("cl_arm_printf", false)] {
        let object = Object::replying(list.as_bytes());
        let device: cl_device_id = object.handle();
        // SAFETY: the mock takes any object as a device.
        unsafe {
            assert_eq!(
                has_extension(device, CL_ARM_GET_CORE_ID_EXTENSION_NAME),
                Ok(is_listed)
            );
            assert_eq!(has_extension(device, "cl_arm_import_memory"), Ok(false));
        }
    }
}

#[test]
fn a_refusal_is_not_a_missing_extension() {
    let device = Object::new(|_| CL_INVALID_DEVICE);
    // SAFETY: the mock takes any object as a device.
    let error = unsafe { has_extension(device.handle() as cl_device_id, "cl_khr_fp64") };
    assert_eq!(error.unwrap_err().query(), "CL_DEVICE_EXTENSIONS");
}

fn numbers(numbers: &[cl_uint]) -> Vec<u8> {
    numbers.iter().flat_map(|n| n.to_ne_bytes()).collect()
}

/// The domain, bus, device and function of a device that knows only these queries.
fn address(replies: &[(cl_device_info, Vec<u8>)]) -> Result<Option<[cl_uint; 4]>, InfoError> {
    let device = Object::new(
        |call| match replies.iter().find(|reply| reply.0 == call.query) {
            Some((_, reply)) => call.honestly(reply),
            None => CL_INVALID_VALUE,
        },
    );
    // SAFETY: the mock takes any object as a device.
    let address = unsafe { pci_address(device.handle()) }?;
    Ok(address.map(|pci| {
        [
            pci.pci_domain,
            pci.pci_bus,
            pci.pci_device,
            pci.pci_function,
        ]
    }))
}

#[test]
fn khronos_pci_query_comes_before_nvidias() {
    let replies = [
        (CL_DEVICE_PCI_BUS_INFO_KHR, numbers(&[1, 2, 3, 4])),
        (CL_DEVICE_PCI_DOMAIN_ID_NV, numbers(&[5])),
        (CL_DEVICE_PCI_BUS_ID_NV, numbers(&[0xC1])),
        (CL_DEVICE_PCI_SLOT_ID_NV, numbers(&[6])),
    ];
    assert_eq!(address(&replies), Ok(Some([1, 2, 3, 4])));
    assert_eq!(address(&replies[1..]), Ok(Some([5, 0xC1, 6, 0])));
    assert_eq!(address(&replies[2..]), Ok(Some([0, 0xC1, 6, 0])));
    assert_eq!(address(&[]), Ok(None));
}

#[test]
fn amds_topology_counts_only_if_it_is_pci() {
    let topology = |kind| {
        let bytes = [numbers(&[kind]), vec![0xEE; 17], vec![0xC1, 2, 1]].concat();
        address(&[(CL_DEVICE_TOPOLOGY_AMD, bytes)])
    };
    assert_eq!(
        topology(CL_DEVICE_TOPOLOGY_TYPE_PCIE_AMD),
        Ok(Some([0, 0xC1, 2, 1]))
    );
    assert_eq!(topology(0), Ok(None));
}

#[test]
fn a_malformed_pci_address_is_an_error() {
    let error = address(&[(CL_DEVICE_PCI_BUS_INFO_KHR, numbers(&[1]))]).unwrap_err();
    assert_eq!(error.query(), "CL_DEVICE_PCI_BUS_INFO_KHR");
}

#[test]
fn an_address_of_zeros_is_none() {
    let zeros = (CL_DEVICE_PCI_BUS_INFO_KHR, numbers(&[0; 4]));
    assert_eq!(address(&[zeros]), Ok(None));
}
