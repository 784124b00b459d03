//! The first listing of a process starts the driver, so this test has its own.
#![cfg(queries)]

use opencl_ffi::*;
use std::{sync::Barrier, thread};

fn count_devices() -> usize {
    // SAFETY: the loader listed the platform.
    let of = |platform| unsafe { device_ids(platform, CL_DEVICE_TYPE_ALL) }.unwrap_or_default();
    platform_ids().unwrap().into_iter().flat_map(of).count()
}

#[test]
fn threads_that_list_first_all_get_the_devices() {
    let start = Barrier::new(8);
    let counts = thread::scope(|scope| {
        let list = || {
            start.wait();
            count_devices()
        };
        let threads = [(); 8].map(|()| scope.spawn(list));
        threads.map(|thread| thread.join().unwrap())
    });
    let settled = count_devices();
    assert!(
        settled > 0,
        "no OpenCL device; scripts/test installs a driver"
    );
    assert_eq!(counts, [settled; 8]);
}
