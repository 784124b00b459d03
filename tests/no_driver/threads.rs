//! Which types may go to another thread.

use opencl_ffi::*;
use std::cell::Cell;
use std::marker::PhantomData;
use std::rc::Rc;

/// A type's own constant is preferred to a trait's, but exists only if its bound holds.
struct Probe<T>(PhantomData<T>);

impl<T: Send> Probe<T> {
    const IS_SEND: bool = true;
}

impl<T: Sync> Probe<T> {
    const IS_SYNC: bool = true;
}

trait Otherwise {
    const IS_SEND: bool = false;
    const IS_SYNC: bool = false;
}

impl<T> Otherwise for Probe<T> {}

/// Asserts whether each type is `Send`, and whether it is `Sync`.
macro_rules! assert_traits {
    ($expected:expr; $($type:ty),*) => {$(
        let found = (Probe::<$type>::IS_SEND, Probe::<$type>::IS_SYNC);
        assert_eq!(found, $expected, stringify!($type));
    )*};
}

#[test]
fn a_handle_crosses_threads_only_in_a_send_handle() {
    assert_traits!((false, false); cl_mem, cl_kernel, cl_image_desc);
    assert_traits!((true, true); SendHandle<cl_mem>, SendHandle<cl_kernel>);
}

#[test]
fn a_send_handle_makes_nothing_else_safe_to_share() {
    assert_traits!((false, false); SendHandle<Rc<u8>>, SendHandle<&Cell<u8>>, SendHandle<cl_image_desc>);
}

#[test]
fn an_answer_stays_on_the_thread_that_was_asked() {
    assert_traits!((false, false); answer::Info);
}
