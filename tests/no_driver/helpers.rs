//! The helpers that need no driver.

use opencl_ffi::*;
use std::collections::HashSet;

#[test]
fn flags_print_by_name_and_the_rest_in_hex() {
    for (flags, text) in [
        (
            flags::cl_mem_flags(CL_MEM_USE_HOST_PTR | CL_MEM_READ_ONLY),
            "CL_MEM_READ_ONLY | CL_MEM_USE_HOST_PTR",
        ),
        (
            flags::cl_map_flags(CL_MAP_WRITE | 0x30),
            "CL_MAP_WRITE | 0x30",
        ),
        (flags::cl_map_flags(1 << 63), "0x8000000000000000"),
        (flags::cl_map_flags(0), "0"),
        (
            flags::cl_kernel_arg_type_qualifier(0),
            "CL_KERNEL_ARG_TYPE_NONE",
        ),
        (
            flags::cl_device_type(CL_DEVICE_TYPE_ALL),
            "CL_DEVICE_TYPE_ALL",
        ),
        (
            flags::cl_device_type(CL_DEVICE_TYPE_GPU),
            "CL_DEVICE_TYPE_GPU",
        ),
        (
            flags::cl_svm_mem_flags(CL_MEM_READ_WRITE | CL_MEM_SVM_ATOMICS),
            "CL_MEM_READ_WRITE | CL_MEM_SVM_ATOMICS",
        ),
        // The Khronos headers have these flags, but not their type.
        (
            flags::cl_mem_alloc_flags_img(CL_MEM_ALLOC_GPU_CACHED_IMG | 1),
            "CL_MEM_ALLOC_RELAX_REQUIREMENTS_IMG | CL_MEM_ALLOC_GPU_CACHED_IMG",
        ),
        // AMD has a name for this bit too.
        (
            flags::cl_mem_flags(CL_MEM_USE_PERSISTENT_MEM_AMD),
            "CL_MEM_IMMUTABLE_EXT",
        ),
    ] {
        assert_eq!([flags.to_string(), format!("{flags:?}")], [text; 2]);
    }
}

#[test]
fn catch_gives_the_result_or_the_status() {
    let (object, null) = (64 as cl_mem, std::ptr::null_mut());
    let failure = Err(ClError(CL_INVALID_VALUE));
    for (status, result, expected) in [
        (Some(CL_SUCCESS), object, Ok(object)),
        (Some(CL_SUCCESS), null, Ok(null)),
        (Some(CL_INVALID_VALUE), object, failure),
        (Some(CL_INVALID_VALUE), null, failure),
        (None, object, Ok(object)),
        (None, null, Err(ClError(CL_MEM_OBJECT_ALLOCATION_FAILURE))),
    ] {
        let caught = ClError::catch(|errcode| {
            if let Some(status) = status {
                // SAFETY: `catch` passes a writable pointer.
                unsafe { errcode.write(status) };
            }
            result
        });
        assert_eq!(caught, expected, "{status:?}");
    }
}

#[test]
fn both_pairs_of_host_pipe_errors_have_names() {
    assert_eq!(
        [-1106, -1107, -1111, -1112].map(|status| ClError(status).name().unwrap()),
        [
            "CL_PIPE_FULL_INTEL",
            "CL_PIPE_EMPTY_INTEL",
            "CL_PIPE_FULL",
            "CL_PIPE_EMPTY"
        ]
    );
}

#[test]
fn a_handle_crosses_threads_unchanged() {
    let handle = SendHandle(64 as cl_mem);
    let shared = std::thread::scope(|scope| scope.spawn(|| handle.get() as usize).join());
    let returned = std::thread::spawn(move || handle).join();
    assert_eq!((shared.unwrap(), returned.unwrap()), (64, handle));
    assert_eq!(size_of_val(&handle), size_of::<cl_mem>());
}

#[test]
fn structs_of_integers_are_keys() {
    let format = |image_channel_order| cl_image_format {
        image_channel_order,
        image_channel_data_type: CL_FLOAT,
    };
    assert_eq!(HashSet::from([CL_R, CL_RG, CL_R].map(format)).len(), 2);
    assert_eq!(
        HashSet::from([[1, 2], [2, 1], [1, 2]].map(cl_int2::from)).len(),
        2
    );
}
