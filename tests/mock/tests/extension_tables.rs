//! What `load` accepts and refuses.

use mock_tests::{ADDRESS, LIST, Object, words};
use opencl_ffi::ext::{ExtensionErrorKind::*, *};
use opencl_ffi::*;
use std::ptr::{null, null_mut};

extern "system" fn retain(_: cl_semaphore_khr) -> cl_int {
    77
}

/// A platform that advertises nothing itself, with one device that has these extensions.
fn with_driver(
    extensions: &str,
    version: Option<cl_version>,
    test: impl Fn(cl_platform_id, cl_device_id),
) {
    let device_handle = std::cell::Cell::new(0);
    let platform = Object::new(|call| match call.query {
        CL_PLATFORM_VERSION => call.honestly(b"OpenCL 3.0 mock\0"),
        CL_PLATFORM_EXTENSIONS => call.honestly(b"\0"),
        LIST => {
            call.write(&words(&[device_handle.get()]));
            call.succeed(1)
        }
        ADDRESS if call.function_name() == c"clRetainSemaphoreKHR" => {
            call.succeed(retain as *const () as usize)
        }
        _ => CL_INVALID_VALUE,
    });
    let device = Object::new(|call| match (call.query, version) {
        (CL_DEVICE_PLATFORM, _) => call.honestly(&words(&[platform.handle::<u8>() as usize])),
        (CL_DEVICE_EXTENSIONS, _) => call.honestly(extensions.as_bytes()),
        (CL_DEVICE_EXTENSIONS_WITH_VERSION, Some(version)) => {
            let mut entry = [&version.to_ne_bytes(), extensions.as_bytes()].concat();
            entry.resize(size_of::<cl_name_version>(), 0);
            call.honestly(&entry)
        }
        _ => CL_INVALID_VALUE,
    });
    device_handle.set(device.handle::<u8>() as usize);
    test(platform.handle(), device.handle());
}

#[test]
fn a_table_calls_what_the_driver_has_and_refuses_the_rest() {
    // SAFETY: the handles are the mock's, and its functions ignore their arguments.
    with_driver(
        "cl_khr_fp64  cl_khr_semaphore ",
        None,
        |platform, device| unsafe {
            for table in [
                KhrSemaphore::load(platform).unwrap(),
                KhrSemaphore::load(device).unwrap(),
            ] {
                assert_eq!(table.clRetainSemaphoreKHR(null_mut()), 77);
                let names = ["clRetainSemaphoreKHR", "clReleaseSemaphoreKHR", "clFinish"];
                assert_eq!(names.map(|name| table.has(name)), [true, false, false]);
                assert_eq!(
                    table.clReleaseSemaphoreKHR(null_mut()),
                    CL_INVALID_OPERATION
                );
                let mut status = 0;
                assert!(
                    table
                        .clCreateSemaphoreWithPropertiesKHR(null_mut(), null(), &mut status)
                        .is_null()
                );
                assert_eq!(status, CL_INVALID_OPERATION);
                assert!(
                    table
                        .clCreateSemaphoreWithPropertiesKHR(null_mut(), null(), null_mut())
                        .is_null()
                );
            }
        },
    );
}

#[test]
fn only_the_whole_name_counts_as_advertised() {
    // SAFETY: the handles are the mock's.
    with_driver("cl_khr_semaphore_extra", None, |_, device| unsafe {
        let error = KhrSemaphore::load(device).unwrap_err();
        assert_eq!(
            error.to_string(),
            "cannot load cl_khr_semaphore: cl_khr_semaphore is not advertised"
        );
        assert!(
            KhrSemaphore::load_unchecked(device)
                .unwrap()
                .has("clRetainSemaphoreKHR")
        );
    });
}

#[test]
fn a_version_with_other_signatures_or_no_version_is_refused() {
    let versions = [
        (None, false),
        (Some((0, 9, 4)), false),
        (Some((0, 9, 5)), true),
        (Some((1, 0, 0)), true),
    ];
    for (version, accepted) in versions {
        let version = version.map(|(major, minor, patch)| CL_MAKE_VERSION(major, minor, patch));
        // SAFETY: the handles are the mock's.
        with_driver(
            "cl_khr_command_buffer",
            version,
            |platform, device| unsafe {
                for outcome in [
                    KhrCommandBuffer::load(platform),
                    KhrCommandBuffer::load(device),
                ] {
                    match outcome.as_ref().map_err(ExtensionError::kind) {
                        Ok(_) => assert!(accepted),
                        Err(IncompatibleVersion { found, .. }) => {
                            assert!(!accepted && *found == version)
                        }
                        Err(other) => panic!("{other:?}"),
                    }
                }
                assert!(KhrCommandBuffer::load_unchecked(device).is_ok());
            },
        );
    }
}

#[test]
fn apples_gl_sharing_is_khronos_and_comes_from_the_library() {
    // SAFETY: the handles are the mock's, and the outputs are writable.
    with_driver("cl_APPLE_gl_sharing", None, |_, device| unsafe {
        let (mut kind, mut name) = (0, 0);
        let status =
            KhrGlSharing::load(device)
                .unwrap()
                .clGetGLObjectInfo(null_mut(), &mut kind, &mut name);
        assert_eq!((status, kind, name), (CL_SUCCESS, CL_GL_OBJECT_BUFFER, 7));
    });
}

#[test]
fn a_format_query_needs_its_common_name_and_its_sharing_extension() {
    // SAFETY: the handles are the mock's.
    with_driver(
        "cl_intel_sharing_format_query cl_khr_gl_sharing",
        None,
        |_, device| unsafe {
            assert!(IntelSharingFormatQueryGl::load(device).is_ok());
            let error = IntelSharingFormatQueryD3d11::load(device).unwrap_err();
            assert_eq!(error.kind(), &NotAdvertised("cl_khr_d3d11_sharing"));
        },
    );
}
