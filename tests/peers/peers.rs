//! The other bindings' handles are `*mut c_void`, so `.cast()` converts either way.

use opencl_ffi::*;
use std::ptr::null_mut;
use support::driver::{ADD_ONE, Rig, create};

#[test]
fn their_buffers_work_in_our_calls_and_ours_in_theirs() {
    let rig = Rig::first();
    let kernel = rig.kernel(ADD_ONE, c"add_one");
    let (context, flags) = (rig.context.cast(), CL_MEM_COPY_HOST_PTR);
    let mut values = [1_i32, 2];
    let host = values.as_mut_ptr().cast();
    // SAFETY: the context is alive, and the values fill each buffer.
    let theirs = unsafe {
        [
            cl3::memory::create_buffer(context, flags, 8, host).unwrap(),
            create(|status| opencl_sys::clCreateBuffer(context, flags, 8, host, status)),
            create(|status| cl_sys::clCreateBuffer(context, flags, 8, host, status)),
        ]
    };
    for buffer in theirs {
        rig.run(kernel, &[buffer.cast()], 2);
        assert_eq!(rig.read::<i32>(buffer.cast(), 2), [2, 3]);
    }

    let ours = rig.buffer(&[0_u8; 24]).cast();
    let through_cl3 = cl3::memory::get_mem_object_info(ours, CL_MEM_SIZE).unwrap();
    assert_eq!(through_cl3.to_size(), 24);
    for get_info in [opencl_sys::clGetMemObjectInfo, cl_sys::clGetMemObjectInfo] {
        let mut size = 0_usize;
        let reply = (&raw mut size).cast();
        // SAFETY: the buffer is alive, and the reply fits its size.
        unsafe { get_info(ours, CL_MEM_SIZE, size_of::<usize>(), reply, null_mut()) };
        assert_eq!(size, 24);
    }
}
