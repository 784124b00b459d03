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
    in_turn_with(|| thread::sleep(Duration::from_millis(1)), list)
}

/// `pause` runs each time that the turn is found taken.
fn in_turn_with<T>(pause: impl Fn(), list: impl FnOnce() -> T) -> T {
    // A driver or a layer may call back on the same thread, which must not wait for itself.
    let is_nested = IS_LISTING.replace(true);
    let has_turn = !is_nested && take(pause);
    let result = list();
    if has_turn {
        IS_TAKEN.store(false, Ordering::Release);
    }
    IS_LISTING.set(is_nested);
    result
}

fn take(pause: impl Fn()) -> bool {
    for _ in 0..PATIENCE {
        if !IS_TAKEN.swap(true, Ordering::Acquire) {
            return true;
        }
        pause();
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How often a listing pauses before it goes ahead.
    fn pauses(list: impl FnOnce()) -> u32 {
        let count = Cell::new(0);
        in_turn_with(|| count.set(count.get() + 1), list);
        count.get()
    }

    fn pauses_on_another_thread() -> u32 {
        thread::spawn(|| pauses(|| {})).join().unwrap()
    }

    /// The steps share the turn, so they are one test.
    #[test]
    fn only_another_thread_waits_and_only_during_a_listing() {
        // Each step is taken twice, since the first must leave the state as it found it.
        for _ in 0..2 {
            let listing = || {
                for _ in 0..2 {
                    assert_eq!(pauses(|| {}), 0, "a thread waited for itself");
                    assert_eq!(pauses_on_another_thread(), PATIENCE);
                }
            };
            assert_eq!(pauses(listing), 0);
            assert_eq!(pauses_on_another_thread(), 0, "the turn was not released");
        }
    }
}
