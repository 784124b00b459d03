//! A lock with a time limit, which its holder may take again.

use std::sync::atomic::{AtomicPtr, Ordering};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// A forked child gets a lock of its own, since the thread that held the parent's does not exist there.
pub struct TimedLock(AtomicPtr<State>);

struct State {
    process: u32,
    holder: Mutex<Option<Thread>>,
    released: Condvar,
}

/// The address of a thread's own variable. `ThreadId` would register a destructor for the thread, and
/// that keeps a plugin from being unloaded.
type Thread = usize;

pub struct Guard {
    state: &'static State,
    /// This thread, if it held the lock already.
    holder_before: Option<Thread>,
}

impl TimedLock {
    pub const fn new() -> Self {
        Self(AtomicPtr::new(core::ptr::null_mut()))
    }

    /// `None` if another thread keeps the lock for all of `timeout`.
    pub fn try_lock_for(&self, timeout: Duration) -> Option<Guard> {
        thread_local!(static MARK: u8 = const { 0 });
        let this_thread = MARK.with(|mark| core::ptr::from_ref(mark).addr());

        let state = self.state();
        let mut holder = state.holder();
        while holder.is_some_and(|thread| thread != this_thread) {
            let woken = state.released.wait_timeout(holder, timeout);
            let (relocked, wait) = woken.unwrap_or_else(PoisonError::into_inner);
            if wait.timed_out() {
                return None;
            }
            holder = relocked;
        }
        Some(Guard {
            state,
            holder_before: holder.replace(this_thread),
        })
    }

    fn state(&self) -> &'static State {
        let process = std::process::id();
        loop {
            let current = self.0.load(Ordering::Acquire);
            // SAFETY: the pointer is null or comes from a box that is never freed.
            if let Some(state) = unsafe { current.as_ref() }
                && state.process == process
            {
                return state;
            }
            let new = Box::leak(Box::new(State {
                process,
                holder: Mutex::new(None),
                released: Condvar::new(),
            }));
            // If another thread was first, the next round finds its state.
            _ = (self.0).compare_exchange(current, new, Ordering::Release, Ordering::Relaxed);
        }
    }
}

impl State {
    fn holder(&self) -> MutexGuard<'_, Option<Thread>> {
        self.holder.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        *self.state.holder() = self.holder_before;
        self.state.released.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::thread;

    fn is_free_for_another_thread(lock: &TimedLock) -> bool {
        let try_now = || lock.try_lock_for(Duration::ZERO).is_some();
        thread::scope(|scope| scope.spawn(try_now).join().unwrap())
    }

    #[test]
    fn it_is_held_until_its_holders_outer_guard_is_dropped() {
        let lock = TimedLock::new();
        // Twice, since the first round must leave the lock as it found it.
        for _ in 0..2 {
            let outer = lock.try_lock_for(Duration::ZERO).unwrap();
            assert!(!is_free_for_another_thread(&lock));
            let inner = lock.try_lock_for(Duration::ZERO);
            assert!(inner.is_some(), "a thread waited for itself");
            drop(inner);
            assert!(!is_free_for_another_thread(&lock));
            drop(outer);
            assert!(is_free_for_another_thread(&lock));
        }
    }

    #[test]
    fn a_release_wakes_every_waiting_thread() {
        let lock = TimedLock::new();
        let wait = || lock.try_lock_for(Duration::from_secs(60)).is_some();
        thread::scope(|scope| {
            let guard = lock.try_lock_for(Duration::ZERO);
            let waiting = [(); 3].map(|()| scope.spawn(wait));
            // Lets them start to wait. The test passes however long that takes.
            thread::sleep(Duration::from_millis(50));
            drop(guard);
            assert_eq!(waiting.map(|thread| thread.join().unwrap()), [true; 3]);
        });
    }
}
