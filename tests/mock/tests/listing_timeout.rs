//! A driver waits for a thread that lists too. That thread must give up waiting for its turn.
//!
//! It gives up after a minute, so this program replaces `clock_gettime`, and makes that thread's clock run fast.

// On 32-bit Linux, `std` reads the clock through another function.
#![cfg(all(target_os = "linux", target_pointer_width = "64"))]

use mock_driver::{Call, Object, words};
use opencl_ffi::*;
use std::cell::Cell;
use std::ffi::{c_char, c_int, c_void};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

/// In real time. It only ends a test that would hang.
const PATIENCE: Duration = Duration::from_secs(30);

thread_local! {
    /// How many seconds this thread's clock is ahead. `None` for a thread that has the real time.
    static SECONDS_AHEAD: Cell<Option<i64>> = const { Cell::new(None) };
}

#[repr(C)]
struct Timespec {
    seconds: i64,
    nanoseconds: i64,
}

/// The C library's clock. Each reading moves a fast clock one more second ahead of it.
///
/// # Safety
/// `time` must be writable.
#[unsafe(no_mangle)]
unsafe extern "C" fn clock_gettime(clock: c_int, time: *mut Timespec) -> c_int {
    type ClockGettime = unsafe extern "C" fn(c_int, *mut Timespec) -> c_int;
    const RTLD_NEXT: isize = -1;
    unsafe extern "C" {
        fn dlsym(handle: *mut c_void, name: *const c_char) -> Option<ClockGettime>;
    }

    // SAFETY: `RTLD_NEXT` is a valid handle, and the C library's function has that signature.
    let real = unsafe { dlsym(RTLD_NEXT as *mut c_void, c"clock_gettime".as_ptr()) }.unwrap();
    // SAFETY: `time` is writable, which the caller ensures.
    let status = unsafe { real(clock, time) };
    if status == 0
        && let Some(seconds) = SECONDS_AHEAD.get()
    {
        SECONDS_AHEAD.set(Some(seconds + 1));
        // SAFETY: the C library has just filled `time`.
        unsafe { (*time).seconds += seconds };
    }
    status
}

fn one_device(call: &mut Call) -> cl_int {
    call.write(&words(&[16]));
    call.succeed(1)
}

fn count_devices(script: impl FnMut(&mut Call) -> cl_int) -> Result<usize, InfoErrorKind> {
    let platform = Object::new(script);
    // SAFETY: the mock takes any object as a platform.
    let devices = unsafe { device_ids(platform.handle(), CL_DEVICE_TYPE_ALL) };
    devices.map(|list| list.len()).map_err(|error| error.kind())
}

/// Runs `list` on a thread with a fast clock, while the driver waits for it inside another listing.
fn while_the_driver_waits<T: Send + 'static>(list: fn() -> T) -> T {
    let mut result = None;
    let waits_for_a_thread = |call: &mut Call| {
        if call.number == 0 {
            let (sender, receiver) = mpsc::channel();
            thread::spawn(move || {
                SECONDS_AHEAD.set(Some(0));
                // The driver may have stopped waiting.
                let _ = sender.send(list());
            });
            result = receiver.recv_timeout(PATIENCE).ok();
        }
        one_device(call)
    };
    assert_eq!(count_devices(waits_for_a_thread), Ok(1));
    result.expect("the thread did not give up waiting for its turn")
}

/// The steps share the crate's lock, so they are one test.
#[test]
fn a_thread_that_the_driver_waits_for_lists_out_of_turn() {
    let devices = while_the_driver_waits(|| count_devices(one_device));
    assert_eq!(devices, Ok(1));

    let no_devices = while_the_driver_waits(|| count_devices(|_| CL_DEVICE_NOT_FOUND));
    assert_eq!(no_devices, Err(InfoErrorKind::Unstable));

    let platforms = while_the_driver_waits(|| platform_ids().map(|list| list.len()));
    assert_eq!(platforms, Ok(1));
}
