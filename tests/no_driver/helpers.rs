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
fn a_property_list_takes_the_type_that_is_wanted() {
    let platform = usize::MAX as cl_platform_id;
    let for_context: [cl_context_properties; 3] = properties![CL_CONTEXT_PLATFORM => platform];
    assert_eq!(for_context, [0x1084, -1, 0]);

    let for_sampler = properties![
        CL_SAMPLER_NORMALIZED_COORDS => true,
        CL_SAMPLER_FILTER_MODE => FilterMode::Linear,
    ];
    let _as_an_argument: *const cl_sampler_properties = for_sampler.as_ptr();
    assert_eq!(for_sampler, [0x1152, 1, 0x1154, 0x1141, 0]);

    const EMPTY: [cl_mem_properties; 1] = properties![];
    assert_eq!(EMPTY, [0]);
}

#[test]
fn catch_gives_the_result_or_the_status() {
    let reporting = |status| {
        ClError::catch(|errcode| {
            // SAFETY: `catch` passes a writable pointer.
            unsafe { errcode.write(status) };
            "object"
        })
    };
    assert_eq!(reporting(CL_SUCCESS), Ok("object"));
    assert_eq!(reporting(-30), Err(ClError(CL_INVALID_VALUE)));
    // As its documentation warns of `clSVMAlloc`.
    assert_eq!(ClError::catch(|_| "no status"), Ok("no status"));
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
