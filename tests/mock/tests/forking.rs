//! Forking while other threads call, in a process that has no library.
#![cfg(target_os = "linux")]

use mock_driver::fork::holds_in_a_child;
use opencl_ffi::*;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{env, thread};

fn finish_is_refused() -> bool {
    // SAFETY: there is no library, so the handle is not followed.
    unsafe { clFinish(std::ptr::null_mut()) == CL_INVALID_OPERATION }
}

#[test]
fn a_child_inherits_no_lock_that_it_needs() {
    // SAFETY: this process has one test, and so no other thread that reads variables.
    unsafe { env::set_var("OPENCL_DYLIB_PATH", "absent.library") };
    assert!(finish_is_refused());
    let is_done = AtomicBool::new(false);
    let all_ended = thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| {
                while !is_done.load(Relaxed) {
                    assert!(finish_is_refused());
                }
            });
        }
        let child = || finish_is_refused() && platform_ids() == Ok(vec![]);
        let all_ended = (0..300).all(|_| holds_in_a_child(child));
        is_done.store(true, Relaxed);
        all_ended
    });
    assert!(all_ended);
}
