//! Extension tables on real drivers.
#![cfg(queries)]

use opencl_ffi::ext::ExtensionErrorKind;
use opencl_ffi::*;
use std::ptr::{null, null_mut};
use support::driver::{ADD_ONE, Rig, create, ok};

const POCL_7: &str = "PoCL 7.1";
const INTEL: &str = "Intel(R) OpenCL";

#[test]
fn an_extension_that_is_not_advertised_is_refused() {
    let rig = Rig::first();
    // SAFETY: both handles are alive.
    let errors = unsafe {
        [
            ext::ImgUseGrallocPtr::load(rig.device),
            ext::ImgUseGrallocPtr::load(rig.platform),
        ]
    };
    for error in errors.map(Result::unwrap_err) {
        assert_eq!(
            error.kind(),
            &ExtensionErrorKind::NotAdvertised("cl_img_use_gralloc_ptr")
        );
    }
}

#[test]
fn gl_functions_are_found_in_the_library() {
    // SAFETY: the device is alive, and nothing is called.
    let table = unsafe { ext::KhrGlSharing::load_unchecked(Rig::first().device) }.unwrap();
    assert!(table.has("clCreateFromGLBuffer") && table.has("clGetGLObjectInfo"));
}

#[test]
#[ignore = "needs PoCL 7.1 behind Khronos's loader: run scripts/test-drivers"]
fn the_loaders_stub_counts_as_present_and_refuses() {
    let rig = Rig::with_driver(POCL_7);
    let kernel = rig.kernel(ADD_ONE, c"add_one");
    // SAFETY: the objects are alive, and the stub or the driver has this signature.
    let error = unsafe {
        let table = ext::KhrSubgroups::load(rig.device).unwrap();
        assert!(table.has("clGetKernelSubGroupInfoKHR"));
        KernelSubGroupInfo::SubGroupCountForNdrange.get_khr(&table, kernel, rig.device, &[1])
    };
    assert_eq!(
        error.unwrap_err().status(),
        Some(ClError(CL_INVALID_OPERATION))
    );
}

#[cfg(feature = "beta")]
#[test]
#[ignore = "needs PoCL 3.1: run scripts/test-drivers"]
fn an_older_command_buffer_is_refused_with_both_versions() {
    // SAFETY: the device is alive.
    let error = unsafe { ext::KhrCommandBuffer::load(Rig::with_driver("PoCL 3.1").device) };
    assert_eq!(
        error.unwrap_err().to_string(),
        "cannot load cl_khr_command_buffer: the driver has version 0.9.0, \
         and these signatures need 0.9.5 or later"
    );
}

#[cfg(feature = "beta")]
#[test]
#[ignore = "needs PoCL 7.1 and Intel's runtime: run scripts/test-drivers"]
fn two_platforms_record_and_replay_command_buffers_each_with_its_table() {
    let recordings = [POCL_7, INTEL].map(|driver| {
        let rig = Rig::with_driver(driver);
        let (values, copy) = (rig.buffer(&[0, 100]), rig.buffer(&[0, 0]));
        let kernel = rig.kernel(ADD_ONE, c"add_one");
        // SAFETY: the objects are alive and of the table's platform; the commands fit the buffers.
        unsafe {
            let table = ext::KhrCommandBuffer::load(rig.device).unwrap();
            let queue = create(|status| clCreateCommandQueue(rig.context, rig.device, 0, status));
            let commands =
                create(|status| table.clCreateCommandBufferKHR(1, &queue, null(), status));
            let mut added = 0;
            ok(clSetKernelArg(
                kernel,
                0,
                size_of::<cl_mem>(),
                (&raw const values).cast(),
            ));
            ok(table.clCommandNDRangeKernelKHR(
                commands,
                null_mut(),
                null(),
                kernel,
                1,
                null(),
                &2,
                null(),
                0,
                null(),
                &mut added,
                null_mut(),
            ));
            ok(table.clCommandCopyBufferKHR(
                commands,
                null_mut(),
                null(),
                values,
                copy,
                0,
                0,
                8,
                1,
                &added,
                null_mut(),
                null_mut(),
            ));
            ok(table.clFinalizeCommandBufferKHR(commands));
            let state = CommandBufferInfoKhr::StateKhr
                .get(&table, commands)
                .unwrap()
                .to_uint();
            assert_eq!(
                CommandBufferStateKhr::from(state),
                CommandBufferStateKhr::ExecutableKhr
            );
            (Rig { queue, ..rig }, table, commands, copy)
        }
    });
    let addresses = recordings
        .each_ref()
        .map(|(_, table, ..)| format!("{table:?}"));
    assert_ne!(addresses[0], addresses[1]);

    for replays in 1..=3 {
        for (rig, table, commands, copy) in &recordings {
            // SAFETY: the command buffer is finalised, and is the table's own.
            unsafe {
                ok(table.clEnqueueCommandBufferKHR(
                    0,
                    null_mut(),
                    *commands,
                    0,
                    null(),
                    null_mut(),
                ));
                ok(clFinish(rig.queue));
            }
            assert_eq!(rig.read::<i32>(*copy, 2), [replays, 100 + replays]);
        }
    }
}

#[test]
#[ignore = "needs PoCL 7.1 and Intel's runtime: run scripts/test-drivers"]
fn unified_shared_memory_makes_a_round_trip() {
    for rig in [POCL_7, INTEL].map(Rig::with_driver) {
        let Rig {
            device,
            context,
            queue,
            ..
        } = rig;
        let kernel = rig.kernel(ADD_ONE, c"add_one");
        let mut values = [1_i32, 2, 3, 4];
        let (size, host) = (size_of_val(&values), values.as_mut_ptr().cast());
        // SAFETY: the copies block and fit both sides, and the kernel stays within the allocation.
        unsafe {
            let usm = ext::IntelUnifiedSharedMemory::load(device).unwrap();
            let memory = create(|status| {
                usm.clDeviceMemAllocINTEL(context, device, null(), size, 0, status)
            });
            assert_eq!(
                MemInfoIntel::SizeIntel.get(&usm, context, memory),
                Ok(InfoType::Size(size))
            );
            ok(usm.clEnqueueMemcpyINTEL(
                queue,
                CL_BLOCKING,
                memory,
                host,
                size,
                0,
                null(),
                null_mut(),
            ));
            ok(usm.clSetKernelArgMemPointerINTEL(kernel, 0, memory));
            rig.run(kernel, &[], 4);
            ok(usm.clEnqueueMemcpyINTEL(
                queue,
                CL_BLOCKING,
                host,
                memory,
                size,
                0,
                null(),
                null_mut(),
            ));
            ok(usm.clMemBlockingFreeINTEL(context, memory));
        }
        assert_eq!(values, [2, 3, 4, 5]);
    }
}
