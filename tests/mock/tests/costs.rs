//! How often a query calls the driver and the allocator.

use mock_driver::{Object, words};
use opencl_ffi::*;
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local! {
    /// This thread's allocations and their bytes.
    static ALLOCATED: Cell<(usize, usize)> = const { Cell::new((0, 0)) };
}

struct Counting;

// SAFETY: `System` does the work.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let (count, bytes) = ALLOCATED.get();
        ALLOCATED.set((count + 1, bytes + layout.size()));
        // SAFETY: the caller's promises are those that `System` needs.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the block is from `System`.
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// The driver calls, allocations and bytes of a query, once its function is resolved.
fn cost<T>(object: &Object, query: impl Fn(&Object) -> T) -> (usize, usize, usize) {
    query(object);
    let calls = object.calls();
    ALLOCATED.set((0, 0));
    query(object);
    (object.calls() - calls, ALLOCATED.get().0, ALLOCATED.get().1)
}

#[test]
fn a_scalar_is_one_call_and_no_allocation() {
    // SAFETY: the mock takes any object as a buffer.
    let size = |mem: &Object| unsafe { MemInfo::Size.get(mem.handle()) }.unwrap();
    assert_eq!(cost(&Object::replying(&words(&[64])), size), (1, 0, 0));
    // SAFETY: the mock takes any object as a buffer.
    let typed = |mem: &Object| unsafe { info::CL_MEM_SIZE.get(mem.handle()) }.unwrap();
    assert_eq!(cost(&Object::replying(&words(&[64])), typed), (1, 0, 0));
}

#[test]
fn a_short_text_is_one_call_and_one_allocation() {
    let name = |device: &Object| device.device(DeviceInfo::Name).unwrap().to_string();
    assert_eq!(cost(&Object::replying(b"GPU\0"), name), (1, 1, 4));
    // SAFETY: the mock takes any object as a device.
    let typed = |device: &Object| unsafe { info::CL_DEVICE_NAME.get(device.handle()) }.unwrap();
    assert_eq!(cost(&Object::replying(b"GPU\0"), typed), (1, 1, 4));
}

#[test]
fn a_long_reply_takes_twice_its_size() {
    let source = |program: &Object| program.program(ProgramInfo::Source).unwrap();
    assert_eq!(
        cost(&Object::replying(&vec![b'x'; 1 << 20]), source),
        (2, 2, 2 << 20)
    );
}

#[test]
fn a_reply_over_the_limit_is_refused_before_any_allocation() {
    let too_large = InfoErrorKind::TooLarge(MAX_REPLY_SIZE + 1);
    let source = |program: &Object| {
        assert_eq!(
            program.program(ProgramInfo::Source).unwrap_err().kind(),
            too_large
        )
    };
    assert_eq!(
        cost(
            &Object::new(|call| call.succeed(MAX_REPLY_SIZE + 1)),
            source
        ),
        (1, 0, 0)
    );

    let sizes = words(&[MAX_REPLY_SIZE, 1]);
    let binaries = |program: &Object| {
        assert_eq!(
            program.program(ProgramInfo::Binaries).unwrap_err().kind(),
            too_large
        )
    };
    assert_eq!(
        cost(&Object::replying(&sizes), binaries),
        (3, 2, 2 * sizes.len())
    );
}
