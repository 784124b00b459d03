//! Calls into the loaded library, and back.

use mock_driver::MOCK;
use opencl_ffi::*;
use std::ffi::c_void;

#[test]
fn a_callback_gets_its_arguments_and_leaves_the_stack_balanced() {
    /// # Safety
    /// `seen` must point to a writable `(usize, cl_int)`.
    unsafe extern "system" fn note(event: cl_event, status: cl_int, seen: *mut c_void) {
        // SAFETY: `seen` points to a writable pair of these types, which the caller ensures.
        unsafe {
            seen.cast::<(usize, cl_int)>()
                .write((event as usize, status))
        };
    }
    let mut seen = (0_usize, 0);
    // SAFETY: the mock calls back before it returns, and does not follow the handle.
    let status = unsafe {
        loader::load_from(MOCK).unwrap();
        clSetEventCallback(
            64 as cl_event,
            CL_SUBMITTED,
            Some(note),
            (&raw mut seen).cast(),
        )
    };
    assert_eq!((status, seen), (CL_SUCCESS, (64, CL_SUBMITTED)));
}

#[test]
fn threads_race_to_load_and_to_make_the_first_call() {
    let start = std::sync::Barrier::new(16);
    std::thread::scope(|scope| {
        for _ in 0..16 {
            scope.spawn(|| {
                start.wait();
                // SAFETY: the mock has no initialisers.
                unsafe { loader::load_from(MOCK) }.unwrap();
                assert_eq!(platform_ids().unwrap().len(), 1);
            });
        }
    });
}

#[test]
fn the_loader_gives_an_address_that_can_be_called() {
    let mut count = 0;
    // SAFETY: the mock has no initialisers, and the type has the function's signature.
    let status = unsafe {
        loader::load_from(MOCK).unwrap();
        let list: clGetPlatformIDs_fn = std::mem::transmute(loader::address("clGetPlatformIDs"));
        list.unwrap()(0, std::ptr::null_mut(), &mut count)
    };
    assert_eq!((status, count), (CL_SUCCESS, 1));
    for name in ["clFinish", "", "clGetPlatformIDs\0x"] {
        assert_eq!(loader::address(name), None, "{name:?}");
    }
}
