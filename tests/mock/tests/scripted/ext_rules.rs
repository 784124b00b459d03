//! Each rule for particular extensions and platforms. src/ext/rules.rs has them, and the versions
//! are from each extension's history in the specification.

use mock_driver::{ADDRESS, Object, with_platform};
use opencl_ffi::ext::{ExtensionErrorKind::*, *};
use opencl_ffi::*;
use std::cell::OnceCell;
use std::ptr::{null, null_mut};

/// The name of a table's extension, and its `load`.
#[derive(Clone, Copy)]
struct Table(&'static str, fn(cl_device_id) -> Result<(), ExtensionError>);

macro_rules! table {
    ($table:ident) => {
        Table($table::NAME, |device| {
            // SAFETY: `load` below passes a device of the mock.
            unsafe { $table::load(device) }.map(drop)
        })
    };
}

fn load(table: Table, advertised: &str, version: Option<cl_version>) -> Result<(), ExtensionError> {
    let outcome = OnceCell::new();
    with_platform(advertised, version, (c"", null()), |_, device| {
        outcome.set(table.1(device)).unwrap();
    });
    outcome.into_inner().unwrap()
}

#[test]
fn a_version_before_the_last_change_of_signatures_is_refused() {
    for (table, (major, minor, patch)) in [
        (table!(KhrCommandBuffer), (0, 9, 5)),
        (table!(KhrCommandBufferMutableDispatch), (0, 9, 2)),
        (table!(ExtBufferDeviceAddress), (1, 0, 2)),
    ] {
        let first = CL_MAKE_VERSION(major, minor, patch);
        load(table, table.0, Some(first)).unwrap();
        for earlier in [Some(first - 1), None] {
            let error = load(table, table.0, earlier).expect_err(table.0);
            assert!(
                matches!(*error.kind(), IncompatibleVersion { found, required, .. }
                    if (found, required) == (earlier, first)),
                "{error}"
            );
        }
    }
}

#[test]
fn an_extension_loads_under_its_own_name_or_its_other() {
    for (table, other) in [
        (table!(KhrGlSharing), "cl_APPLE_gl_sharing"),
        (table!(KhrSubgroups), "cl_intel_subgroups"),
        (
            table!(IntelUnifiedSharedMemory),
            // Intel's GPU driver used this name in early 2022, with the same signatures.
            "cl_intel_unified_shared_memory_preview",
        ),
    ] {
        load(table, table.0, None).unwrap();
        load(table, other, None).unwrap();
        let error = load(table, "cl_khr_fp64", None).unwrap_err();
        assert_eq!(error.kind(), &NotAdvertised(table.0));
    }
}

#[test]
fn a_format_query_needs_its_common_name_and_its_sharing_extension() {
    const COMMON: &str = "cl_intel_sharing_format_query";
    for (table, sharing) in [
        (
            table!(IntelSharingFormatQueryGl),
            &["cl_khr_gl_sharing", "cl_APPLE_gl_sharing"][..],
        ),
        (
            table!(IntelSharingFormatQueryD3d10),
            &["cl_khr_d3d10_sharing"],
        ),
        (
            table!(IntelSharingFormatQueryD3d11),
            &["cl_khr_d3d11_sharing"],
        ),
        (
            table!(IntelSharingFormatQueryDx9),
            &["cl_khr_dx9_media_sharing", "cl_intel_dx9_media_sharing"],
        ),
        (
            table!(IntelSharingFormatQueryVaApi),
            &["cl_intel_va_api_media_sharing"],
        ),
    ] {
        for name in sharing {
            load(table, &format!("{COMMON} {name}"), None).unwrap();
        }
        for (advertised, missing) in [(COMMON, sharing[0]), (sharing[0], COMMON)] {
            let error = load(table, advertised, None).unwrap_err();
            assert_eq!(error.kind(), &NotAdvertised(missing));
        }
    }
}

/// Before OpenCL 1.2, a driver's dispatch table has no slot for the function that takes a platform.
#[test]
fn a_platform_is_asked_for_addresses_only_from_opencl_1_2() {
    /// What `driver.c`'s `clRetainDeviceEXT` returns.
    const FROM_LIBRARY: cl_int = 11;
    const FROM_PLATFORM: cl_int = 12;
    extern "system" fn retain(_: cl_device_id) -> cl_int {
        FROM_PLATFORM
    }
    for (version, expected) in [
        ("OpenCL 1.0 mock", FROM_LIBRARY),
        ("OpenCL 1.1 mock", FROM_LIBRARY),
        ("OpenCL 1.2 mock", FROM_PLATFORM),
        ("OpenCL 2.1 mock", FROM_PLATFORM),
        ("OpenCL 3.0 mock", FROM_PLATFORM),
    ] {
        let platform = Object::new(|call| match call.query {
            CL_PLATFORM_VERSION => call.honestly(version.as_bytes()),
            ADDRESS if call.function_name() == c"clRetainDeviceEXT" => {
                call.succeed(retain as *const () as usize)
            }
            _ => CL_INVALID_VALUE,
        });
        // SAFETY: the mock takes any object as a platform, and both functions ignore their argument.
        let status = unsafe {
            let table = ExtDeviceFission::load_unchecked(platform.handle() as cl_platform_id);
            table.unwrap().clRetainDeviceEXT(null_mut())
        };
        assert_eq!(status, expected, "{version}");
        if expected == FROM_LIBRARY {
            assert_eq!(
                platform.calls(),
                1,
                "{version} was asked more than its version"
            );
        }
    }
}

#[test]
fn only_gl_and_apple_functions_are_looked_for_among_the_librarys_exports() {
    // SAFETY: the handles are the mock's.
    with_platform("", None, (c"", null()), |platform, _| unsafe {
        let apple = AppleSetMemObjectDestructor::load_unchecked(platform).unwrap();
        assert!(apple.has("clSetMemObjectDestructorAPPLE"));
        assert!(
            KhrGlSharing::load_unchecked(platform)
                .unwrap()
                .has("clGetGLObjectInfo")
        );

        assert!(loader::has("clRetainDeviceEXT"));
        assert!(
            !ExtDeviceFission::load_unchecked(platform)
                .unwrap()
                .has("clRetainDeviceEXT")
        );
    });
}
