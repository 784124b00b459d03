//! Lets one thread at a time list platforms or devices. `device_ids` says why.

use std::cell::Cell;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};

const NOBODY: u32 = 0;

/// The id of the process that holds the lock. A forked child may find its parent's here. It takes the lock all
/// the same, since the thread that would release it does not exist in the child.
static HOLDER: AtomicU32 = AtomicU32::new(NOBODY);

thread_local! {
    /// A driver or a layer may list again from within a listing, and must not wait for itself.
    static IS_HELD_HERE: Cell<bool> = const { Cell::new(false) };
}

/// Holds the lock until it is dropped.
pub struct Guard {
    /// Whether this guard took the lock. If its thread held the lock already, an outer guard releases it.
    is_outermost: bool,
}

/// `None` if the lock is not free within `timeout`.
pub fn lock(timeout: Duration) -> Option<Guard> {
    if IS_HELD_HERE.get() {
        return Some(Guard {
            is_outermost: false,
        });
    }
    // WebAssembly has no clock, so the first try does without one.
    if !try_take() && !take_within(timeout) {
        return None;
    }
    IS_HELD_HERE.set(true);
    Some(Guard { is_outermost: true })
}

/// Waits for the lock and takes it, unless `timeout` passes first.
fn take_within(timeout: Duration) -> bool {
    let start = Instant::now();
    while start.elapsed() < timeout {
        std::thread::sleep(Duration::from_millis(1));
        if try_take() {
            return true;
        }
    }
    false
}

/// Takes the lock, unless another thread of this process holds it.
fn try_take() -> bool {
    // WebAssembly has no process id. Only Unix forks, so elsewhere any number but `NOBODY` will do.
    let process = if cfg!(unix) { std::process::id() } else { 1 };
    let previous_holder = HOLDER.swap(process, Ordering::Acquire);
    previous_holder != process
}

impl Drop for Guard {
    fn drop(&mut self) {
        if self.is_outermost {
            IS_HELD_HERE.set(false);
            HOLDER.store(NOBODY, Ordering::Release);
        }
    }
}
