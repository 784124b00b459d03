//! A library planted in the current folder is not loaded. Needs the system's OpenCL library.

use opencl_ffi::loader;
use std::{env, fs};

#[test]
fn the_current_folder_is_not_searched() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["libOpenCL.so.1", "libOpenCL.so", "OpenCL.dll"] {
        fs::copy(mock_tests::MOCK, folder.path().join(name)).unwrap();
    }
    env::set_current_dir(&folder).unwrap();
    loader::load().unwrap();
    assert!(loader::has("clCreateBuffer"), "the mock was loaded");
}
