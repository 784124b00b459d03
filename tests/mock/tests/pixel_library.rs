//! A library that hands out its functions. A process has one library, so this test has its own.

use mock_driver::PIXEL;
use opencl_ffi::*;

#[test]
fn a_pixel_phones_platform_is_listed() {
    // SAFETY: the library has no initialisers, and is compiled against the headers.
    unsafe { loader::load_from(PIXEL) }.unwrap();
    assert_eq!(platform_ids(), Ok(vec![64 as cl_platform_id]));
    assert!(!loader::has("clFinish"));
}
