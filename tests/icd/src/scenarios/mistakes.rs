//! Programs whose last call never returns.

use opencl_ffi::*;
use std::io::Read;
use support::driver::{Rig, create};

pub fn crash() {
    Rig::first();
    // SAFETY: none. The loader follows the handle, and the process is meant to die of that.
    unsafe { clFinish(std::ptr::without_provenance_mut(8)) };
}

/// Waits for an event that nothing completes, until the program's input is closed.
pub fn hang() {
    std::thread::spawn(|| {
        std::io::stdin().read_to_end(&mut Vec::new()).unwrap();
        std::process::abort();
    });
    let rig = Rig::first();
    // SAFETY: the context and its event are alive.
    unsafe {
        let event = create(|status| clCreateUserEvent(rig.context, status));
        clWaitForEvents(1, &event);
    }
}
