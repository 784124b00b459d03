//! One process's way from no library to a loaded one. The steps share that state, so they are one test.

use mock_driver::{MOCK, REFUSED};
use opencl_ffi::*;
use std::ptr::null_mut;
use std::{env, fs, path::Path};

fn name_library(list: &str) {
    // SAFETY: this process has one test, and so no other thread that reads variables.
    unsafe { env::set_var("OPENCL_DYLIB_PATH", list) };
}

fn assert_missing_functions_fail() {
    let mut status = 0;
    // SAFETY: the functions are missing, so only `status` is written.
    unsafe {
        assert_eq!(clFinish(null_mut()), CL_INVALID_OPERATION);
        assert!(clCreateBuffer(null_mut(), 0, 1, null_mut(), &mut status).is_null());
        assert!(clCreateUserEvent(null_mut(), null_mut()).is_null());
        assert!(clSVMAlloc(null_mut(), 0, 1, 0).is_null());
        assert!(ClError::catch(|_| clSVMAlloc(null_mut(), 0, 1, 0)).is_err());
        clSVMFree(null_mut(), null_mut());
    }
    assert_eq!(status, CL_INVALID_OPERATION);
    assert!(!loader::has("clSVMAlloc") && !loader::has("cl\0Finish"));
}

/// A plugin can get handles from its host, although it has no library itself.
fn assert_errors_blame_the_library() {
    let (device, platform) = (64 as cl_device_id, 64 as cl_platform_id);
    // SAFETY: there is no library, so no handle is followed.
    let (queries, tables) = unsafe {
        let queries = [
            info::CL_QUEUE_CONTEXT.get(64 as cl_command_queue).err(),
            info::CL_KERNEL_ARG_NAME.get(64 as cl_kernel, 0).err(),
            DeviceInfo::Name.get(device).err(),
            DeviceInfo::get_raw(0x4FF0, device).err(),
            has_extension(device, "cl_khr_fp64").err(),
            opencl_version(platform).err(),
            pci_address(device).err(),
            device_ids(platform, CL_DEVICE_TYPE_ALL).err(),
        ];
        let tables = [
            ext::KhrGlSharing::load(device).err(),
            ext::KhrGlSharing::load(platform).err(),
            ext::KhrGlSharing::load_unchecked(platform).err(),
            ext::LoaderInfo::load(platform).err(),
            ext::LoaderInfo::load_unchecked(platform).err(),
        ];
        (queries.map(Option::unwrap), tables.map(Option::unwrap))
    };
    let of_tables = tables.map(|error| match error.kind() {
        ext::ExtensionErrorKind::Query(cause) => cause.clone(),
        _ => panic!("{error}"),
    });
    for error in queries.iter().chain(&of_tables) {
        assert!(
            error.to_string().contains("no OpenCL library is loaded"),
            "{error}"
        );
        assert!(!error.is_unsupported(), "{error}");
        assert_eq!(error.status(), Some(ClError(CL_INVALID_OPERATION)));
    }
}

#[test]
fn failed_loads_say_why_and_can_be_followed_by_one_that_works() {
    let folder = tempfile::TempDir::with_prefix("bibliothèque (1) ").unwrap();
    let [absent, text, copy] =
        ["absent.library", "text.library", "copy.library"].map(|name| folder.path().join(name));
    fs::write(&text, "This is no library.\n".repeat(20)).unwrap();
    fs::copy(MOCK, &copy).unwrap();

    // The refused library notes there each time that it is opened.
    env::set_current_dir(&folder).unwrap();
    fs::write("openings", "").unwrap();
    let openings = || fs::read("openings").unwrap().len();

    name_library(&format!(
        ";{};;{};{REFUSED};",
        absent.display(),
        text.display()
    ));
    let error = loader::load().unwrap_err();
    let tried: Vec<_> = error.attempts().iter().map(loader::Attempt::path).collect();
    assert_eq!(tried, [&absent, &text, Path::new(REFUSED)]);
    assert_eq!(
        error.attempts()[2].reason(),
        "it does not export clGetPlatformIDs"
    );
    for part in [
        "OPENCL_DYLIB_PATH",
        "absent.library",
        error.attempts()[1].reason(),
    ] {
        assert!(error.to_string().contains(part), "{error}");
    }

    let mut count = 9;
    // SAFETY: `count` is writable.
    unsafe {
        assert_eq!(
            clGetPlatformIDs(0, null_mut(), &mut count),
            CL_PLATFORM_NOT_FOUND_KHR
        );
        assert_eq!(
            clGetPlatformIDs(0, null_mut(), null_mut()),
            CL_PLATFORM_NOT_FOUND_KHR
        );
    }
    assert_eq!((count, platform_ids()), (0, Ok(vec![])));
    assert_missing_functions_fail();
    assert_errors_blame_the_library();
    assert_eq!(openings(), 1);
    assert_eq!((loader::load(), openings()), (Err(error), 2));
    name_library(REFUSED);
    assert_missing_functions_fail();
    assert_eq!(openings(), 3);

    // SAFETY: nothing is opened.
    let empty = unsafe { loader::load_from("") }.unwrap_err();
    assert_eq!(empty.attempts()[0].reason(), "the path is empty");

    name_library(&format!("{};{}", absent.display(), copy.display()));
    assert_eq!(platform_ids().unwrap().len(), 1);
    assert!(loader::has("clGetDeviceInfo") && loader::has("clSetMemObjectDestructorAPPLE"));
    assert!(!loader::has("malloc"));
    let resolved = |path| fs::canonicalize(path).unwrap();
    assert_eq!(resolved(loader::path().unwrap()), resolved(&copy));
    assert_missing_functions_fail();

    // SAFETY: the mock has no initialisers.
    let (same, second) = unsafe { (loader::load_from(&copy), loader::load_from(MOCK)) };
    assert_eq!((same, loader::load()), (Ok(()), Ok(())));
    // SAFETY: the table is empty.
    let table = unsafe { loader::install(&cl_icd_dispatch::EMPTY) };
    for refused in [second, table] {
        let error = refused.unwrap_err().to_string();
        assert!(error.contains("copy.library' is already loaded"), "{error}");
    }
    name_library(REFUSED);
    assert!(loader::system_table().unwrap().clGetDeviceInfo.is_some());
}
