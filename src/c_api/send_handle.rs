//! A handle that can go to another thread.

/// Makes a handle `Send` and `Sync`, and neither retains nor releases it. See [threads](crate::manual::calling#threads).
///
/// ```no_run
/// use opencl_ffi::*;
///
/// # #[cfg(any(feature = "dynamic", feature = "link"))]
/// # fn example(queue: cl_command_queue) {
/// let queue = SendHandle(queue);
/// // SAFETY: the queue is released only after the thread has ended.
/// let waiter = std::thread::spawn(move || unsafe { clFinish(queue.get()) });
/// assert_eq!(waiter.join().unwrap(), CL_SUCCESS);
/// # }
/// ```
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SendHandle<T>(pub T);

impl<T> SendHandle<T> {
    /// The handle. Use this in a closure: `.0` would capture the bare handle, which is not `Send`.
    pub fn get(self) -> T {
        self.0
    }
}

// SAFETY: this holds only an address, and every use of the object behind it needs `unsafe`.
unsafe impl<T> Send for SendHandle<*mut T> {}
// SAFETY: a shared reference gives only a copy of that address.
unsafe impl<T> Sync for SendHandle<*mut T> {}
