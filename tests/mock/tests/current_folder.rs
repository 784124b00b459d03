//! A library planted in the current folder is not loaded. Needs the system's OpenCL library.

use opencl_ffi::loader;
use std::{env, fs, path::Path};

#[test]
fn the_current_folder_is_not_searched() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("planted");
    fs::create_dir_all(&folder).unwrap();
    for name in ["libOpenCL.so.1", "libOpenCL.so", "OpenCL.dll"] {
        fs::copy(mock_tests::MOCK, folder.join(name)).unwrap();
    }
    env::set_current_dir(folder).unwrap();
    loader::load().unwrap();
    assert!(loader::has("clCreateBuffer"), "the mock was loaded");
}
