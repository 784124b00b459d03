//! Lets one thread at a time list platforms or devices.
//!
//! The first listing starts the driver. While PoCL starts, it tells other threads that it has no
//! devices.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

/// How many milliseconds a thread waits for its turn before it goes ahead anyway. While it lists, a driver
/// or a layer may itself wait for a second thread that lists. With a plain lock, that would deadlock.
const PATIENCE: u32 = 3000;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

thread_local! {
    static IS_LISTING: Cell<bool> = const { Cell::new(false) };
}

pub fn in_turn<T>(list: impl FnOnce() -> T) -> T {
    // A driver or a layer may call back on the same thread, which must not wait for itself.
    let is_nested = IS_LISTING.replace(true);
    let has_turn = !is_nested && take();
    let result = list();
    if has_turn {
        IS_TAKEN.store(false, Ordering::Release);
    }
    IS_LISTING.set(is_nested);
    result
}

fn take() -> bool {
    for _ in 0..PATIENCE {
        if !IS_TAKEN.swap(true, Ordering::Acquire) {
            return true;
        }
        thread::sleep(Duration::from_millis(1));
    }
    false
}
