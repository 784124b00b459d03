//! A library that hands out its functions. A process has one library, so these tests have their own.

use mock_driver::PIXEL;
use opencl_ffi::*;

#[test]
fn a_pixel_phones_platform_is_listed() {
    // SAFETY: the library has no initialisers, and is compiled against the headers.
    unsafe { loader::load_from(PIXEL) }.unwrap();
    assert_eq!(platform_ids(), Ok(vec![64 as cl_platform_id]));
    assert!(!loader::has("clFinish"));
}

#[test]
fn a_function_is_looked_up_only_by_its_first_call() {
    // SAFETY: the library has no initialisers, and is compiled against the headers.
    unsafe { loader::load_from(PIXEL) }.unwrap();
    for _ in 0..3 {
        // SAFETY: this library's function ignores the queue.
        let lookups = unsafe { clFlush(std::ptr::null_mut()) };
        assert_eq!(lookups, 1);
    }
}
