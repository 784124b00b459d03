//! What `load` accepts and refuses.

use mock_driver::with_platform;
use opencl_ffi::ext::{ExtensionErrorKind::*, *};
use opencl_ffi::*;
use std::cell::OnceCell;
use std::ffi::c_void;
use std::ptr::{NonNull, null, null_mut};

extern "system" fn retain(_: cl_semaphore_khr) -> cl_int {
    77
}

/// One function can have several addresses, so the tests take it once.
static RETAIN: extern "system" fn(cl_semaphore_khr) -> cl_int = retain;

fn with_driver(
    extensions: &str,
    version: Option<cl_version>,
    test: impl Fn(cl_platform_id, cl_device_id),
) {
    let function = (c"clRetainSemaphoreKHR", RETAIN as *const ());
    with_platform(extensions, version, function, test);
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
                let addresses = names.map(|name| table.address(name));
                assert_eq!(addresses, [NonNull::new(RETAIN as *mut c_void), None, None]);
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
fn an_earlier_version_or_no_version_is_refused() {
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

/// Needs an `unsafe` block. Gives a closure that loads a table from a driver with some version.
macro_rules! loads {
    ($table:ident) => {
        |major, minor, patch| {
            let (version, outcome) = (CL_MAKE_VERSION(major, minor, patch), OnceCell::new());
            with_driver($table::NAME, Some(version), |_, device| {
                outcome.set($table::load(device).map(drop)).unwrap();
            });
            outcome.into_inner().unwrap()
        }
    };
}

#[test]
fn a_version_newer_than_our_signatures_is_refused() {
    // SAFETY: the handles are the mock's.
    unsafe {
        let experimental = loads!(KhrCommandBuffer);
        assert!(experimental(0, 9, 8).is_ok() && experimental(1, 0, 0).is_ok());
        assert!(experimental(0, 9, 9).is_err() && experimental(1, 1, 0).is_err());
        assert_eq!(
            experimental(0, 10, 0).unwrap_err().to_string(),
            "cannot load cl_khr_command_buffer: the driver has version 0.10.0, \
             which is newer than these signatures of 0.9.8"
        );
        assert!(loads!(ExtImageRequirementsInfo)(0, 6, 0).is_err());

        for stable in [
            &loads!(ExtBufferDeviceAddress) as &dyn Fn(_, _, _) -> _,
            &loads!(KhrSemaphore),
            &loads!(KhrIlProgram),
            // The headers give this one no version.
            &loads!(NvCreateBuffer),
        ] {
            assert!(stable(1, 7, 3).is_ok());
            let error = stable(2, 0, 0).unwrap_err();
            assert!(matches!(error.kind(), IncompatibleVersion { .. }));
        }
        assert!(loads!(KhrIlProgram)(2, 1, 0).is_ok(), "PoCL reports this");
    }
}

#[test]
fn an_error_that_leaves_main_shows_versions_with_dots() {
    // SAFETY: the handles are the mock's.
    let error = unsafe { loads!(KhrCommandBuffer)(0, 9, 0) }.unwrap_err();
    let text = format!("{:?}", Box::<dyn std::error::Error>::from(error));
    let versions = "IncompatibleVersion { found: Some(0.9.0), required: 0.9.5, known: 0.9.8 }";
    assert!(text.contains(versions), "{text}");
}

#[test]
fn qualcomms_table_answers_pitches_as_32_bit_numbers() {
    /// Refuses a buffer of any other size.
    ///
    /// # Safety
    /// The last three arguments must be as for any `clGet*Info` function.
    unsafe extern "system" fn pitch(
        _: cl_device_id,
        width: size_t,
        height: size_t,
        _: *const cl_image_format,
        query: cl_image_pitch_info_qcom,
        size: size_t,
        value: *mut c_void,
        size_ret: *mut size_t,
    ) -> cl_int {
        // SAFETY: these are the last three arguments, which the caller ensures.
        let answer = unsafe { answer::Info::new(size, value, size_ret) };
        match (query, size) {
            (CL_IMAGE_ROW_PITCH, 4) => answer.value(&(width as cl_uint)),
            (CL_IMAGE_SLICE_PITCH, 4) => answer.value(&((width * height) as cl_uint)),
            _ => CL_INVALID_VALUE,
        }
    }
    let function = (c"clGetDeviceImageInfoQCOM", pitch as *const ());
    // SAFETY: the handles are the mock's, and `pitch` ignores the format.
    with_platform("cl_qcom_ext_host_ptr", None, function, |_, device| unsafe {
        let table = &QcomExtHostPtr::load(device).unwrap();
        let keys = [
            info::qcom::CL_IMAGE_ROW_PITCH,
            info::qcom::CL_IMAGE_SLICE_PITCH,
        ];
        let pitches = keys.map(|key| key.get(table, device, 64, 3, null()));
        assert_eq!(pitches, [Ok(64_u32), Ok(192)]);
        let variants = [ImagePitchInfoQcom::RowPitch, ImagePitchInfoQcom::SlicePitch];
        let pitches = variants.map(|variant| variant.get(table, device, 64, 3, null()));
        assert_eq!(pitches, [64, 192].map(|pitch| Ok(InfoType::Uint(pitch))));
    });
}

#[test]
fn apples_own_table_answers_its_queries() {
    /// # Safety
    /// `value` must have room for a handle, and `size` must be writable.
    unsafe extern "system" fn echo(
        _: cl_context,
        gl_context: *mut c_void,
        _: cl_gl_platform_info,
        _: size_t,
        value: *mut *mut c_void,
        size: *mut size_t,
    ) -> cl_int {
        // SAFETY: both are writable, which the caller ensures.
        unsafe {
            value.write(gl_context);
            size.write(size_of::<cl_device_id>());
        }
        CL_SUCCESS
    }
    let function = (c"clGetGLContextInfoAPPLE", echo as *const ());
    // SAFETY: the handles are the mock's, and the query is for one handle.
    with_platform("cl_APPLE_gl_sharing", None, function, |_, device| unsafe {
        let table = AppleGlSharing::load(device).unwrap();
        let query = GlPlatformInfo::CglDeviceForCurrentVirtualScreenApple;
        assert_eq!(
            query.get(&table, null_mut(), 48 as _),
            Ok(InfoType::Ptr(48))
        );
    });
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
fn a_failed_query_is_the_source_of_the_error() {
    use std::error::Error;
    let device = mock_driver::Object::new(|_| CL_INVALID_DEVICE);
    // SAFETY: the mock takes any object as a device.
    let error = unsafe { KhrSemaphore::load(device.handle() as cl_device_id) }.unwrap_err();
    let source: &InfoError = error.source().unwrap().downcast_ref().unwrap();
    assert_eq!(source.query(), "CL_DEVICE_PLATFORM");
}
