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

pub struct Guard {
    is_outermost: bool,
}

/// `None` if the lock is not free within `timeout`.
pub fn lock(timeout: Duration) -> Option<Guard> {
    // WebAssembly has no process id and no clock. Only Unix forks, and only a thread that waits needs the time.
    let process = if cfg!(unix) { std::process::id() } else { 1 };
    let (is_outermost, mut start) = (!IS_HELD_HERE.get(), None);
    while is_outermost && HOLDER.swap(process, Ordering::Acquire) == process {
        if start.get_or_insert_with(Instant::now).elapsed() >= timeout {
            return None;
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    IS_HELD_HERE.set(true);
    Some(Guard { is_outermost })
}

impl Drop for Guard {
    fn drop(&mut self) {
        if self.is_outermost {
            IS_HELD_HERE.set(false);
            HOLDER.store(NOBODY, Ordering::Release);
        }
    }
}
