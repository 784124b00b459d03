//! Programs that make objects, and release or keep them.

use opencl_ffi::*;
use std::ptr::{null, null_mut};
use std::sync::OnceLock;
use support::driver;
use support::driver::{ADD_ONE, Rig, create, ok};

/// Makes objects in each way that there is. If `leaky`, prints those that it keeps.
pub fn make_everything(leaky: bool) {
    let rig = Rig::first();
    let (buffer, image) = (rig.buffer(&[1, 2, 3]), rig.image());
    let (program, status) = rig.build(ADD_ONE);
    ok(status);
    let mut kernels = [null_mut(); 4];
    // SAFETY: the objects are alive until their last release, and the array has room for four.
    unsafe {
        ok(clCreateKernelsInProgram(
            program,
            4,
            kernels.as_mut_ptr(),
            null_mut(),
        ));
        let event = rig.run(kernels[0], &[buffer], 3);
        assert_eq!(rig.read::<i32>(buffer, 3), [2, 3, 4]);
        let sampler = clCreateSampler(
            rig.context,
            CL_FALSE,
            CL_ADDRESS_NONE,
            CL_FILTER_NEAREST,
            null_mut(),
        );

        assert!(clCreateKernel(program, c"two\nlines".as_ptr(), null_mut()).is_null());
        let mut stale = event;
        assert_eq!(
            clEnqueueMarkerWithWaitList(rig.queue, 1, null(), &mut stale),
            CL_INVALID_EVENT_WAIT_LIST
        );

        ok(clRetainMemObject(buffer));
        ok(clReleaseMemObject(buffer));
        if leaky {
            ok(clRetainEvent(event));
            println!("kept {buffer:?} {:?} {event:?}", kernels[0]);
        } else {
            ok(clReleaseMemObject(buffer));
            ok(clReleaseKernel(kernels[0]));
            ok(clReleaseEvent(event));
        }
        ok(clReleaseSampler(sampler));
        ok(clReleaseMemObject(image));
        ok(clReleaseProgram(program));
        ok(clReleaseCommandQueue(rig.queue));
        ok(clReleaseContext(rig.context));
    }
}

/// Makes three shared allocations and a sub-device, and frees two of the allocations.
pub fn allocate_shared_memory() {
    let rig = Rig::first();
    let one_unit = [
        CL_DEVICE_PARTITION_BY_COUNTS,
        1,
        CL_DEVICE_PARTITION_BY_COUNTS_LIST_END,
        0,
    ];
    let mut parts = [null_mut(); 4];
    // SAFETY: each allocation is freed at most once, and the array has room for four.
    unsafe {
        let [first, mut second, kept] =
            [16, 32, 48].map(|size| clSVMAlloc(rig.context, CL_MEM_READ_WRITE, size, 0));
        ok(clCreateSubDevices(
            rig.device,
            one_unit.as_ptr(),
            4,
            parts.as_mut_ptr(),
            null_mut(),
        ));
        println!("kept {kept:?} {:?}", parts[0]);
        clSVMFree(rig.context, first);
        ok(clEnqueueSVMFree(
            rig.queue,
            1,
            &mut second,
            None,
            null_mut(),
            0,
            null(),
            null_mut(),
        ));
        ok(clFinish(rig.queue));
        ok(clReleaseCommandQueue(rig.queue));
        ok(clReleaseContext(rig.context));
    }
}

pub fn make_events_in_threads() {
    let rig = Rig::first();
    let context = SendHandle(rig.context);
    let work = || {
        let context = &context;
        for _ in 0..500 {
            // SAFETY: the context outlives the threads.
            unsafe {
                let event = create(|status| clCreateUserEvent(context.0, status));
                ok(clSetUserEventStatus(event, CL_COMPLETE));
                ok(clReleaseEvent(event));
            }
        }
    };
    std::thread::scope(|scope| drop([(); 4].map(|()| scope.spawn(work))));
    // SAFETY: nothing uses these any more.
    unsafe {
        ok(clReleaseCommandQueue(rig.queue));
        ok(clReleaseContext(rig.context));
    }
}

/// Acts as a C++ global does: its destructor is registered before the first OpenCL call.
pub fn release_at_exit() {
    static CONTEXT: OnceLock<SendHandle<cl_context>> = OnceLock::new();
    extern "C" fn destructor() {
        // SAFETY: this is the context's only release.
        ok(unsafe { clReleaseContext(CONTEXT.get().unwrap().0) });
    }
    unsafe extern "C" {
        safe fn atexit(handler: extern "C" fn()) -> std::ffi::c_int;
    }
    atexit(destructor);
    let device = driver::devices()[0];
    // SAFETY: the driver listed the device.
    let context =
        create(|status| unsafe { clCreateContext(null(), 1, &device, None, null_mut(), status) });
    CONTEXT.set(SendHandle(context)).unwrap();
}
