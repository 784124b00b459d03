//! Programs that call extension functions through their addresses.

use opencl_ffi::*;
use std::ptr::{null, null_mut};
use support::driver::{Rig, create, ok};

/// Makes two allocations, and frees the one that it prints.
pub fn allocate_unified_memory() {
    let rig = Rig::first();
    // SAFETY: the handles are alive until their release, and the allocation is freed once.
    unsafe {
        let usm = ext::IntelUnifiedSharedMemory::load(rig.device).unwrap();
        let [freed, _kept] = [16, 32].map(|size| {
            create(|status| usm.clHostMemAllocINTEL(rig.context, null(), size, 0, status))
        });
        ok(usm.clMemFreeINTEL(rig.context, freed));
        // The driver no longer knows the address.
        let kind = info::CL_MEM_ALLOC_TYPE_INTEL.get(&usm, rig.context, freed);
        assert_eq!(kind, Ok(CL_MEM_TYPE_UNKNOWN_INTEL.into()));
        println!("freed {freed:?}");
        ok(clReleaseCommandQueue(rig.queue));
        ok(clReleaseContext(rig.context));
    }
}

/// Calls one function of each kind of extension that has slots in the table, with null handles.
pub fn call_those_with_slots() {
    let platform = platform_ids().unwrap()[0];
    // SAFETY: the loader listed the platform. The test's driver has none of these functions, so an
    // address is the loader's, which refuses a null handle.
    unsafe {
        let gl = ext::KhrGlEvent::load_unchecked(platform).unwrap();
        gl.clCreateEventFromGLsyncKHR(null_mut(), null_mut(), null_mut());
        let egl = ext::KhrEglEvent::load_unchecked(platform).unwrap();
        egl.clCreateEventFromEGLSyncKHR(null_mut(), null_mut(), null_mut(), null_mut());
        let fission = ext::ExtDeviceFission::load_unchecked(platform).unwrap();
        fission.clRetainDeviceEXT(null_mut());
        let groups = ext::KhrSubgroups::load_unchecked(platform).unwrap();
        groups.clGetKernelSubGroupInfoKHR(
            null_mut(),
            null_mut(),
            0,
            0,
            null(),
            0,
            null_mut(),
            null_mut(),
        );
    }
}

/// Calls one function of two tables on each platform, and prints what they return.
pub fn call_each_platforms_tables() {
    for platform in platform_ids().unwrap() {
        // SAFETY: the loader listed the platform, and the test's drivers ignore the arguments.
        unsafe {
            let name = info::CL_PLATFORM_NAME.get(platform).unwrap();
            let usm = ext::IntelUnifiedSharedMemory::load(platform).unwrap();
            let freed = usm.clMemFreeINTEL(null_mut(), null_mut());
            let read = ext::IntelFpgaHostPipe::load(platform)
                .map(|pipes| pipes.clReadPipeIntelFPGA(null_mut(), null_mut()))
                .map_err(|error| error.kind().clone());
            println!("{name} {freed} {read:?}");
        }
    }
}
