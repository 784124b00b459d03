//! What a list's expressions did, and in which order.
//!
//! `properties_as_array.rs` cannot hold this: it forbids a lint that `thread_local!` allows on Windows GNU.

use std::cell::RefCell;

#[derive(Debug, PartialEq)]
pub enum Event {
    Made(u8),
    Dropped(u8),
    DriverRead(Vec<opencl_ffi::cl_properties>),
    NextStatement,
}

thread_local! {
    static EVENTS: RefCell<Vec<Event>> = RefCell::default();
}

pub fn record(event: Event) {
    EVENTS.with_borrow_mut(|events| events.push(event));
}

pub fn take_events() -> Vec<Event> {
    EVENTS.take()
}
