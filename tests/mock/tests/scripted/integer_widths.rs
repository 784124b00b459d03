//! Integers that come in 4 bytes instead of 8, or in 8 instead of 4.

use mock_driver::{Object, words};
use opencl_ffi::{InfoType::*, *};
use std::ptr::null_mut;

fn both_widths(number: u32) -> [Vec<u8>; 2] {
    [
        number.to_ne_bytes().into(),
        u64::from(number).to_ne_bytes().into(),
    ]
}

fn device(query: DeviceInfo, reply: &[u8]) -> Result<InfoType, InfoError> {
    Object::replying(reply).device(query)
}

#[test]
fn every_integer_query_takes_either_width() {
    let [narrow, wide] = both_widths(0x1234_5678);
    let mut integers = 0;
    for &query in DeviceInfo::ALL {
        // Only zero bytes are safe to give to the queries that follow pointers.
        if let Ok(Int(_) | Uint(_) | Ulong(_) | Size(_)) = device(query, &[0; 4]) {
            let value = device(query, &narrow).unwrap();
            assert_eq!(format!("{value}"), 0x1234_5678.to_string(), "{query:?}");
            assert_eq!(device(query, &wide), Ok(value), "{query:?}");
            integers += 1;
        }
    }
    assert!(integers > 150);
}

#[test]
fn the_reported_replies_keep_their_variant() {
    for reply in both_widths(u32::MAX) {
        let size = device(DeviceInfo::MaxMemAllocSize, &reply);
        assert_eq!(size, Ok(Ulong(0xFFFF_FFFF)));
        let size = device(DeviceInfo::PreferredConstantBufferSizeAmd, &reply);
        assert_eq!(size, Ok(Size(0xFFFF_FFFF)));
        let kernel = Object::replying(&reply);
        // SAFETY: the mock takes any object as a kernel, and ignores the device.
        let size = unsafe { KernelWorkGroupInfo::LocalMemSize.get(kernel.handle(), null_mut()) };
        assert_eq!(size, Ok(Ulong(0xFFFF_FFFF)));
    }
}

#[test]
fn a_number_that_does_not_fit_is_an_error_naming_the_query() {
    let large = (1_u64 << 32).to_ne_bytes();
    let error = device(DeviceInfo::MaxComputeUnits, &large).unwrap_err();
    assert_eq!(error.query(), "CL_DEVICE_MAX_COMPUTE_UNITS");
    for query in [DeviceInfo::MaxWorkGroupSize, DeviceInfo::Platform] {
        let fits = cfg!(target_pointer_width = "64");
        assert_eq!(device(query, &large).is_ok(), fits);
    }
}

#[test]
fn a_signed_number_keeps_its_sign() {
    let temperature =
        |degrees: i64| device(DeviceInfo::CoreTemperatureAltera, &degrees.to_ne_bytes());
    assert_eq!(temperature(-5), Ok(Int(-5)));
    assert!(temperature(1 << 31).is_err());
}

#[test]
fn a_pointer_is_narrowed_if_it_fits_and_widened_only_if_it_is_zero() {
    let [narrow, wide] = both_widths(0x8000_0000);
    let pointer = Ptr(0x8000_0000_usize.cast_signed());
    assert_eq!(device(DeviceInfo::ParentDevice, &wide), Ok(pointer));
    let is_too_narrow = cfg!(target_pointer_width = "64");
    assert_eq!(
        device(DeviceInfo::ParentDevice, &narrow).is_err(),
        is_too_narrow
    );
    for zero in both_widths(0) {
        assert_eq!(device(DeviceInfo::ParentDevice, &zero), Ok(Ptr(0)));
    }
}

#[test]
fn one_zero_of_either_width_is_a_lone_terminator() {
    for zero in both_widths(0) {
        assert_eq!(
            device(DeviceInfo::PartitionType, &zero),
            Ok(VecIntPtr(vec![0]))
        );
        assert_eq!(
            device(DeviceInfo::PartitionStyleExt, &zero),
            Ok(VecUlong(vec![0]))
        );
    }
    assert!(device(DeviceInfo::PartitionStyleExt, &1_u32.to_ne_bytes()).is_err());
    assert_eq!(
        device(DeviceInfo::SpirvCapabilities, &[0; 8]),
        Ok(VecUint(vec![0, 0]))
    );
    let sizes = device(DeviceInfo::SubGroupSizesIntel, &words(&[0, 0]));
    assert_eq!(sizes, Ok(VecSize(vec![0, 0])));
}
