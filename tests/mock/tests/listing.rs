//! Listing devices from several threads.

use mock_driver::{Call, Object, words};
use opencl_ffi::*;
use std::sync::Barrier;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::{thread, time::Duration};

fn one_device(call: &mut Call) -> cl_int {
    call.write(&words(&[16]));
    call.succeed(1)
}

fn count_devices(script: impl FnMut(&mut Call) -> cl_int) -> usize {
    let platform = Object::new(script);
    // SAFETY: the mock takes any object as a platform.
    let devices = unsafe { device_ids(platform.handle(), CL_DEVICE_TYPE_ALL) };
    devices.unwrap().len()
}

/// The child has no thread that would release the lock.
#[cfg(target_os = "linux")]
fn forks_on_another_thread(call: &mut Call) -> cl_int {
    // Waiting for the lock's timeout each time would take longer than a child is given.
    let list_in_a_child =
        || mock_driver::fork::holds_in_a_child(|| (0..3).all(|_| count_devices(one_device) == 1));
    assert!(thread::spawn(list_in_a_child).join().unwrap());
    one_device(call)
}

/// The steps share the crate's lock, and the first holds it for seconds. So they are one test.
#[test]
fn threads_take_turns_and_a_driver_may_call_back() {
    // As in PoCL, a call that arrives while the driver starts finds no device.
    let (is_starting, has_started) = (AtomicBool::new(false), AtomicBool::new(false));
    let starts_slowly = |call: &mut Call| {
        if !is_starting.swap(true, SeqCst) {
            thread::sleep(Duration::from_secs(5));
            has_started.store(true, SeqCst);
        }
        match has_started.load(SeqCst) {
            true => one_device(call),
            false => CL_DEVICE_NOT_FOUND,
        }
    };
    let start = Barrier::new(8);
    thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| {
                start.wait();
                assert_eq!(count_devices(starts_slowly), 1);
            });
        }
        scope.spawn(|| {
            while !is_starting.load(SeqCst) {
                thread::yield_now();
            }
            platform_ids().unwrap();
            assert!(has_started.load(SeqCst), "`platform_ids` did not wait");
        });
    });

    let calls_back = |call: &mut Call| {
        assert_eq!(platform_ids().unwrap().len(), 1);
        assert_eq!(count_devices(one_device), 1);
        one_device(call)
    };
    assert_eq!(count_devices(calls_back), 1);

    #[cfg(target_os = "linux")]
    assert_eq!(count_devices(forks_on_another_thread), 1);
}
