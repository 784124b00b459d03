//! The replies that particular drivers are known to give. CONTRIBUTING.md lists them.

use mock_driver::{Call, Object, with_platform, words};
use opencl_ffi::{InfoErrorKind::*, InfoType::*, *};
use std::ffi::c_void;
use std::ptr::{null, null_mut};

#[test]
fn a_reply_of_known_size_is_never_probed() {
    let sizes = words(&[8, 4, 2]);
    let kernel = Object::new(|call| match call.is_probe() {
        true => call.succeed(0),
        false => call.honestly(&sizes),
    });
    let query = KernelWorkGroupInfo::CompileWorkGroupSize;
    // SAFETY: the mock takes any object as a kernel, and ignores the device.
    unsafe {
        assert_eq!(
            query.get(kernel.handle(), null_mut()),
            Ok(VecSize(vec![8, 4, 2]))
        );
        let bytes = KernelWorkGroupInfo::get_raw(query.into(), kernel.handle(), null_mut());
        assert_eq!(bytes.as_ref(), Ok(&sizes));
    }

    for (query, size) in [
        (DeviceInfo::ExecutionCapabilities, 8),
        (DeviceInfo::Uuid, 16),
        (DeviceInfo::Luid, 8),
        (DeviceInfo::PciBusInfoKhr, 16),
        (DeviceInfo::IntegerDotProductAccelerationProperties8bit, 24),
    ] {
        let reply = vec![1; size];
        let device = Object::replying(&reply);
        device.device(query).unwrap();
        // SAFETY: the mock takes any object as a device.
        let bytes = unsafe { DeviceInfo::get_raw(query.into(), device.handle()) };
        assert_eq!(
            (bytes.as_ref(), device.calls()),
            (Ok(&reply), 2),
            "{query:?}"
        );
    }
}

#[test]
fn rocms_free_memory_has_both_numbers() {
    let free = words(&[900, 600]);
    let rocm = Object::new(|call| match call.capacity < free.len() {
        true => call.honestly(&words(&[900])),
        false => call.honestly(&free),
    });
    let query = DeviceInfo::GlobalFreeMemoryAmd;
    assert_eq!(rocm.device(query), Ok(VecSize(vec![900, 600])));
    for other in [&[900][..], &[4, 3, 2, 1]] {
        let reply = Object::replying(&words(other)).device(query);
        assert_eq!(reply, Ok(VecSize(other.into())));
    }
}

#[test]
fn rocms_peers_are_sized_by_their_count() {
    for peers in [&[][..], &[16, 32]] {
        let rocm = Object::new(|call| match call.query {
            CL_DEVICE_NUM_P2P_DEVICES_AMD => call.honestly(&(peers.len() as u32).to_ne_bytes()),
            _ if call.is_probe() || call.capacity == 0 => CL_INVALID_VALUE,
            _ => call.honestly(&words(peers)),
        });
        let expected = peers.iter().map(|peer| peer.cast_signed()).collect();
        assert_eq!(
            rocm.device(DeviceInfo::P2pDevicesAmd),
            Ok(VecIntPtr(expected))
        );
    }
    let other_vendor = Object::new(|_| CL_INVALID_VALUE);
    assert!(
        other_vendor
            .device(DeviceInfo::P2pDevicesAmd)
            .unwrap_err()
            .is_unsupported()
    );
}

#[test]
fn pocls_sync_devices_are_empty_only_if_their_count_is_zero() {
    for (count, expected) in [(0_u32, Ok(VecIntPtr(vec![]))), (1, Err(NoSize))] {
        let pocl = Object::new(|call| match call.query {
            CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR => call.honestly(&count.to_ne_bytes()),
            _ => CL_SUCCESS,
        });
        let devices = pocl.device(DeviceInfo::CommandBufferSyncDevicesKhr);
        assert_eq!(devices.map_err(|error| error.kind()), expected);
    }
}

#[test]
fn nvidias_text_for_a_numeric_version_is_parsed() {
    let version = |text: &[u8]| Object::replying(text).device(DeviceInfo::OpenclCNumericVersionKhr);
    assert_eq!(
        version(b"OpenCL C 1.2 \0"),
        Ok(Uint(CL_MAKE_VERSION(1, 2, 0)))
    );
    assert!(version(b"OpenCL C 1.x\0").is_err());
}

#[test]
fn no_device_for_a_gl_context_is_a_null_device() {
    /// # Safety
    /// `size` must be writable.
    unsafe extern "system" fn no_match(
        _: *const cl_context_properties,
        _: cl_gl_context_info,
        _: size_t,
        _: *mut c_void,
        size: *mut size_t,
    ) -> cl_int {
        // SAFETY: the pointer is writable, which the caller ensures.
        unsafe { size.write(0) };
        CL_SUCCESS
    }
    let function = (c"clGetGLContextInfoKHR", no_match as *const ());
    // SAFETY: the device is the mock's, and the function ignores the properties.
    with_platform("cl_khr_gl_sharing", None, function, |_, device| unsafe {
        let table = ext::KhrGlSharing::load(device).unwrap();
        let get = |query: GlContextInfo| query.get(&table, null());
        assert_eq!(get(GlContextInfo::CurrentDeviceForGlContextKhr), Ok(Ptr(0)));
        assert_eq!(
            get(GlContextInfo::DevicesForGlContextKhr),
            Ok(VecIntPtr(vec![]))
        );
    });
    assert!(Object::replying(&[]).device(DeviceInfo::Platform).is_err());
}

#[test]
fn apples_invalid_operation_is_an_unknown_query() {
    let apple = Object::new(|_| CL_INVALID_OPERATION);
    // SAFETY: the mock takes any object as any handle, and ignores a kernel's device.
    let (unknown, no_sub_groups) = unsafe {
        let unknown = [
            DeviceInfo::HalfFpConfig.get(apple.handle()).unwrap_err(),
            DeviceInfo::ExtensionsWithVersion
                .get(apple.handle())
                .unwrap_err(),
            PlatformInfo::NumericVersion
                .get(apple.handle())
                .unwrap_err(),
            MemInfo::get_raw(0x7001, apple.handle()).unwrap_err(),
        ];
        let query = KernelSubGroupInfo::MaxNumSubGroups;
        (
            unknown,
            query.get(apple.handle(), null_mut(), &[]).unwrap_err(),
        )
    };
    for error in unknown {
        assert!(error.is_unsupported());
        assert_eq!(error.status(), Some(ClError(CL_INVALID_OPERATION)));
        assert!(
            error
                .to_string()
                .ends_with("this query: CL_INVALID_OPERATION (-59)")
        );
    }
    assert_eq!(no_sub_groups.kind(), Status(ClError(CL_INVALID_OPERATION)));
}

#[test]
fn a_binary_is_never_beside_the_wrong_device() {
    let on_two_devices = |sizes: &'static [usize]| {
        Object::new(move |call: &mut Call| match call.query {
            CL_PROGRAM_DEVICES => call.honestly(&words(&[16, 32])),
            CL_PROGRAM_BINARY_SIZES => call.honestly(&words(sizes)),
            _ => call.succeed(call.capacity),
        })
    };
    for query in [ProgramInfo::Binaries, ProgramInfo::BinarySizes] {
        let error = on_two_devices(&[5]).program(query).unwrap_err();
        let cause = "the driver gave a list of 1 for 2 devices";
        assert_eq!(error.to_string(), format!("{}: {cause}", query.name()));
    }
    let unbuilt = on_two_devices(&[]).program(ProgramInfo::Binaries);
    assert_eq!(unbuilt, Ok(VecVecUchar(vec![vec![], vec![]])));
}

#[test]
fn the_opencl_version_comes_from_the_text() {
    let versions = |text: &str| {
        let rocm = Object::new(|call| match call.query {
            CL_DEVICE_VERSION | CL_PLATFORM_VERSION => call.honestly(text.as_bytes()),
            _ => call.honestly(&3614_u32.to_ne_bytes()),
        });
        let (device, platform): (cl_device_id, cl_platform_id) = (rocm.handle(), rocm.handle());
        // SAFETY: the mock takes any object as any handle.
        unsafe { [opencl_version(device), opencl_version(platform)] }
    };
    for (text, major, minor) in [
        ("OpenCL 2.0 \0", 2, 0),
        ("OpenCL 1.2 (Aug 17 2023 05:46:30)\0", 1, 2),
        ("OpenCL 3.10", 3, 10),
    ] {
        assert_eq!(
            versions(text).map(Result::unwrap),
            [CL_MAKE_VERSION(major, minor, 0); 2]
        );
    }
    for text in [
        "",
        "OpenCL 3",
        "OpenCL 3.",
        "Vulkan 1.2",
        "OpenCL 1024.0",
        "OpenCL 1.99999999999",
    ] {
        let errors = versions(text).map(Result::unwrap_err);
        assert_eq!(
            errors.map(|error| (error.query(), error.kind())),
            [
                ("CL_DEVICE_VERSION", NoVersion),
                ("CL_PLATFORM_VERSION", NoVersion)
            ]
        );
    }
}
