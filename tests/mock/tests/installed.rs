//! A table in place of a library. The steps share the process, so they are one test.

use mock_driver::MOCK;
use opencl_ffi::*;
use std::ffi::{CStr, c_char, c_void};
use std::ptr::null_mut;
use std::{env, thread};

const PLATFORM: cl_platform_id = 64 as cl_platform_id;
const BINARIES: [&[u8]; 3] = [b"first", b"", b"the third"];

static OTHER: cl_icd_dispatch = cl_icd_dispatch::UNSUPPORTED;
static TABLE: cl_icd_dispatch = {
    let mut table = cl_icd_dispatch::EMPTY;
    table.clGetPlatformIDs = Some(list);
    table.clGetPlatformInfo = Some(platform_info);
    table.clGetProgramInfo = Some(program_info);
    table.clGetExtensionFunctionAddressForPlatform = Some(function_address);
    table.clGetGLObjectInfo = Some(gl_object_info);
    table
};

/// # Safety
/// As for `clGetPlatformIDs`.
unsafe extern "system" fn list(
    room: cl_uint,
    ids: *mut cl_platform_id,
    count: *mut cl_uint,
) -> cl_int {
    // SAFETY: these are the arguments of `clGetPlatformIDs`.
    unsafe { answer::platform_ids(&[PLATFORM], room, ids, count) }
}

/// # Safety
/// As for `clGetPlatformInfo`.
unsafe extern "system" fn platform_info(
    _: cl_platform_id,
    _: cl_platform_info,
    size: size_t,
    value: *mut c_void,
    size_ret: *mut size_t,
) -> cl_int {
    // SAFETY: these are the last three arguments of `clGetPlatformInfo`.
    unsafe { answer::Info::new(size, value, size_ret) }.text("OpenCL 3.0 fake")
}

/// The fake for binaries that `docs/testing.md` describes.
///
/// # Safety
/// As for `clGetProgramInfo`. For the binaries, neither pointer may be null.
unsafe extern "system" fn program_info(
    _: cl_program,
    name: cl_program_info,
    size: size_t,
    value: *mut c_void,
    size_ret: *mut size_t,
) -> cl_int {
    match name {
        CL_PROGRAM_BINARY_SIZES => {
            // SAFETY: these are the last three arguments of `clGetProgramInfo`.
            unsafe { answer::Info::new(size, value, size_ret) }.list(&BINARIES.map(<[u8]>::len))
        }
        CL_PROGRAM_BINARIES => {
            // SAFETY: the caller passes one pointer for each binary.
            let buffers = unsafe { value.cast::<[*mut u8; BINARIES.len()]>().read() };
            for (buffer, binary) in buffers.into_iter().zip(BINARIES) {
                if !buffer.is_null() {
                    // SAFETY: the buffer has the size that this function gave for the binary.
                    unsafe { buffer.copy_from(binary.as_ptr(), binary.len()) };
                }
            }
            // SAFETY: `size_ret` is writable, which the caller ensures.
            unsafe { size_ret.write(size_of_val(&buffers)) };
            CL_SUCCESS
        }
        _ => CL_INVALID_VALUE,
    }
}

/// # Safety
/// `name` must be a C string.
unsafe extern "system" fn function_address(_: cl_platform_id, name: *const c_char) -> *mut c_void {
    extern "system" fn terminate(_: cl_context) -> cl_int {
        7
    }
    // SAFETY: `name` is a C string, which the caller ensures.
    match unsafe { CStr::from_ptr(name) } == c"clTerminateContextKHR" {
        true => terminate as *mut c_void,
        false => null_mut(),
    }
}

extern "system" fn gl_object_info(
    _: cl_mem,
    _: *mut cl_gl_object_type,
    _: *mut cl_GLuint,
) -> cl_int {
    8
}

fn assert_system_table_is_the_mocks() {
    let table = loader::system_table().unwrap();
    // SAFETY: the mock's function ignores its argument.
    assert_eq!(unsafe { table.clRetainDeviceEXT.unwrap()(null_mut()) }, 11);
    assert!(table.clFinish.is_none());
}

#[test]
fn every_call_goes_to_the_one_table() {
    // SAFETY: this process has one test, and so no other thread that reads variables.
    unsafe { env::set_var("OPENCL_DYLIB_PATH", "absent.library") };
    assert_eq!(
        loader::system_table().unwrap_err(),
        loader::load().unwrap_err()
    );
    assert_eq!(platform_ids(), Ok(vec![]));
    // SAFETY: as above.
    unsafe { env::set_var("OPENCL_DYLIB_PATH", MOCK) };
    assert_system_table_is_the_mocks();
    assert_eq!(loader::path(), None);

    thread::scope(|scope| {
        for _ in 0..8 {
            // SAFETY: the table's functions follow no handle.
            scope.spawn(|| unsafe { loader::install(&TABLE) }.unwrap());
        }
    });
    assert_eq!((loader::load(), loader::path()), (Ok(()), None));
    assert_eq!(platform_ids(), Ok(vec![PLATFORM]));
    assert!(
        loader::has("clGetPlatformInfo")
            && !loader::has("clGetDeviceInfo")
            && !loader::has("malloc")
    );
    assert_system_table_is_the_mocks();

    // SAFETY: no function of the table follows a handle, and neither other source is taken.
    unsafe {
        assert_eq!(
            info::CL_PLATFORM_NAME.get(PLATFORM).unwrap(),
            "OpenCL 3.0 fake"
        );
        assert_eq!(info::CL_PROGRAM_BINARIES.get(null_mut()).unwrap(), BINARIES);
        assert_eq!(clFinish(null_mut()), CL_INVALID_OPERATION);
        let by_address = ext::KhrTerminateContext::load_unchecked(PLATFORM).unwrap();
        assert_eq!(by_address.clTerminateContextKHR(null_mut()), 7);
        let by_slot = ext::KhrGlSharing::load_unchecked(PLATFORM).unwrap();
        assert_eq!(
            by_slot.clGetGLObjectInfo(null_mut(), null_mut(), null_mut()),
            8
        );

        for refused in [loader::install(&OTHER), loader::load_from(MOCK)] {
            let error = refused.unwrap_err().to_string();
            assert!(error.ends_with("a table is already installed"), "{error}");
        }
    }

    // With these strings, the program's own file looks like an ICD loader's.
    std::hint::black_box(b"\0/opt/acme/vendors\0clIcdGetPlatformIDsKHR\0OCL_ICD_DEBUG\0");
    let text = loader::diagnose().to_string();
    for part in [
        "OPENCL_DYLIB_PATH=",
        "installed a table",
        "fake): clGetDeviceIDs: CL_INVALID_OPERATION",
    ] {
        assert!(text.contains(part), "{text}");
    }
    for part in ["Registered drivers", "acme", "the loader", "This loader"] {
        assert!(!text.contains(part), "{text}");
    }
}
