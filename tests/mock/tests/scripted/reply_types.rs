//! The replies that no installed driver gives.

use mock_driver::{Object, words};
use opencl_ffi::*;
use std::ptr::null_mut;

#[test]
fn binaries_come_one_for_each_device_even_when_empty() {
    let binaries: [&[u8]; 3] = [b"first\0", b"", b"third"];
    let program = Object::new(|call| {
        // A device's handle is as wide as a size, so the sizes also serve as the list of devices.
        if call.query != CL_PROGRAM_BINARIES {
            return call.honestly(&words(&binaries.map(<[u8]>::len)));
        }
        for (&pointer, binary) in call.pointers().iter().zip(binaries) {
            assert_eq!(pointer.is_null(), binary.is_empty());
            // SAFETY: the buffer has the size that was announced for it.
            unsafe { pointer.copy_from(binary.as_ptr(), binary.len()) };
        }
        call.succeed(call.capacity)
    });
    assert_eq!(
        program
            .program(ProgramInfo::Binaries)
            .unwrap()
            .to_vec_vec_uchar(),
        binaries
    );
}

#[test]
fn get_raw_takes_any_number_but_that_of_the_binaries() {
    let object = Object::new(|call| {
        if call.query == 0x7001 {
            call.honestly(b"new")
        } else {
            CL_INVALID_VALUE
        }
    });
    // SAFETY: the mock takes any object as a program.
    let get_raw = |query| unsafe { ProgramInfo::get_raw(query, object.handle()) };
    assert_eq!(
        get_raw(CL_PROGRAM_BINARIES).unwrap_err().kind(),
        InfoErrorKind::BufferIsInput
    );
    assert_eq!(object.calls(), 0);
    assert_eq!(get_raw(0x7001).unwrap(), b"new");
    assert!(
        get_raw(0x7002)
            .unwrap_err()
            .to_string()
            .starts_with("clGetProgramInfo of 0x7002: ")
    );
    assert_eq!(
        get_raw(CL_PROGRAM_SOURCE).unwrap_err().query(),
        "CL_PROGRAM_SOURCE"
    );
}

#[test]
fn il_keeps_its_trailing_zeros() {
    assert_eq!(
        Object::replying(b"\x03\0\0\0")
            .program(ProgramInfo::Il)
            .unwrap()
            .to_vec_uchar(),
        [3, 0, 0, 0]
    );
}

#[test]
fn spirv_lists_are_copied_strings() {
    let pointers = words(&[c"SPV_A".as_ptr() as usize, c"SPV_B".as_ptr() as usize]);
    let strings = Object::replying(&pointers)
        .device(DeviceInfo::SpirvExtensions)
        .unwrap();
    assert_eq!(strings.to_vec_vec_uchar(), [b"SPV_A", b"SPV_B"]);
}

#[test]
fn structs_keep_their_fields() {
    let numbers: Vec<u8> = (1..=6_u32).flat_map(u32::to_ne_bytes).collect();
    let pci = Object::replying(&numbers[..16])
        .device(DeviceInfo::PciBusInfoKhr)
        .unwrap();
    assert_eq!(format!("{pci}"), "0001:02:03.4");
    let dot =
        Object::replying(&numbers).device(DeviceInfo::IntegerDotProductAccelerationProperties8bit);
    assert_eq!(
        dot.unwrap()
            .to_dot_product_acceleration()
            .accumulating_saturating_mixed_signedness_accelerated,
        6
    );

    let mut family = vec![0; size_of::<cl_queue_family_properties_intel>()];
    family[16..24].copy_from_slice(&[2_u32.to_ne_bytes(), *b"ccs\0"].concat());
    let families = Object::replying(&family)
        .device(DeviceInfo::QueueFamilyPropertiesIntel)
        .unwrap();
    assert_eq!(format!("{families}"), "[2 x ccs]");

    let allocation = [words(&[4096, 64]), numbers[..8].to_vec()].concat();
    let kernel = Object::replying(&allocation);
    // SAFETY: the mock ignores the device.
    let allocations =
        unsafe { KernelWorkGroupInfo::AllocationsInfoIntel.get(kernel.handle(), null_mut()) };
    let expected = info_type::KernelAllocation {
        base: 4096,
        size: 64,
        type_: 1,
        arg_index: 2,
    };
    assert_eq!(allocations.unwrap().to_vec_kernel_allocation(), [expected]);
}

#[test]
fn a_local_size_is_asked_in_three_dimensions_and_never_probed() {
    let kernel = Object::new(|call| {
        call.honestly(&words(&[8, 1, 1, 1][..call.capacity / size_of::<usize>()]))
    });
    let query = KernelSubGroupInfo::LocalSizeForSubGroupCount;
    // SAFETY: the mock ignores the device.
    unsafe {
        assert_eq!(
            query.get(kernel.handle(), null_mut(), &[1]),
            Ok(InfoType::VecSize(vec![8, 1, 1]))
        );
        assert_eq!(
            KernelSubGroupInfo::get_raw(query.into(), kernel.handle(), null_mut(), &[1]),
            Ok(words(&[8, 1, 1]))
        );
    }
    assert_eq!(kernel.calls(), 2);
}

#[test]
fn a_contexts_objects_are_never_offered_too_small_a_buffer() {
    let name = [b'k'; 5000];
    let kernel = Object::new(|call| {
        assert!(
            call.is_probe() || call.capacity >= name.len(),
            "this would reach the error callback"
        );
        call.honestly(&name)
    });
    // SAFETY: the mock takes any object as a kernel.
    let reply = unsafe { KernelInfo::FunctionName.get(kernel.handle()) };
    assert_eq!(reply.unwrap().to_vec_uchar(), name);
}
