//! `dynamic` where there is no dynamic linker. `scripts/check-targets` runs this, and a panic is a trap there.

use opencl_ffi::*;

#[unsafe(no_mangle)]
extern "C" fn finds_no_platforms() {
    assert_eq!(platform_ids(), Ok(Vec::new()));
    assert!(!loader::has("clFinish"));
    // SAFETY: a missing function reads no argument.
    let status = unsafe { clFinish(std::ptr::null_mut()) };
    assert_eq!(status, CL_INVALID_OPERATION);
    let error = loader::load().unwrap_err().to_string();
    assert!(error.contains("no dynamic linker"));
    assert!(loader::diagnose().to_string().contains(&error));
}
