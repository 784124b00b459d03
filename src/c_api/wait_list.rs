//! Passes a slice of events to a command.

use super::types::{cl_event, cl_uint};

/// The arguments `num_events_in_wait_list` and `event_wait_list` for these events.
///
/// The pointer is null if there are none, as the specification demands. Otherwise it points into
/// `events`, so keep the slice until the call has returned.
///
/// ```
/// use opencl_ffi::*;
/// use std::ptr::{null, null_mut};
///
/// assert_eq!(wait_list(&[]), (0, null()));
///
/// let events: [cl_event; 2] = [null_mut(); 2];
/// assert_eq!(wait_list(&events), (2, events.as_ptr()));
/// ```
///
/// # Panics
/// Panics if a `cl_uint` cannot count the events.
#[must_use]
#[inline]
pub fn wait_list(events: &[cl_event]) -> (cl_uint, *const cl_event) {
    let count = cl_uint::try_from(events.len()).expect("too many events for a wait list");
    if count == 0 {
        return (0, core::ptr::null());
    }
    (count, events.as_ptr())
}
