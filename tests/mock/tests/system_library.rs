//! The system's OpenCL library, beside other libraries. The steps share the process, so they are one test.

use opencl_ffi::*;
use std::{env, fs};

#[test]
fn it_is_loaded_from_its_usual_place_and_disturbs_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["libOpenCL.so.1", "libOpenCL.so", "OpenCL.dll"] {
        fs::copy(mock_driver::MOCK, folder.path().join(name)).unwrap();
    }
    env::set_current_dir(&folder).unwrap();
    loader::load().unwrap();
    assert!(
        loader::has("clCreateBuffer"),
        "the current folder was searched"
    );

    let path = loader::path().unwrap();
    let name = path.file_name().unwrap().to_str().unwrap().to_lowercase();
    assert!(path.is_absolute() && path.is_file(), "{path:?}");
    assert!(name.starts_with("libopencl.so") || name == "opencl.dll");
    assert!(!loader::has("malloc") && !loader::has("close"));

    #[cfg(target_os = "linux")]
    {
        neighbours::do_not_see_its_names();
        neighbours::do_not_take_its_calls_and_may_be_closed();
    }
}

#[cfg(target_os = "linux")]
mod neighbours {
    use libloading::os::unix::{Library, RTLD_GLOBAL, RTLD_LOCAL, RTLD_NOW};
    use mock_driver::{MOCK, POINTER};
    use opencl_ffi::*;

    fn open(path: &str, visibility: i32) -> Library {
        // SAFETY: the tests' libraries have no initialisers.
        unsafe { Library::open(Some(path), RTLD_NOW | visibility) }.unwrap()
    }

    fn assert_names_are_local() {
        // SAFETY: the symbol is not used.
        assert!(unsafe { Library::this().get::<*const ()>("clCreateBuffer") }.is_err());
    }

    pub fn do_not_see_its_names() {
        loader::system_table().unwrap();
        assert_names_are_local();
        let later = open(POINTER, RTLD_LOCAL);
        // SAFETY: the function has this signature.
        let assign = unsafe { later.get::<extern "C" fn() -> i32>("assign") }.unwrap();
        assert_eq!(assign(), 1);
    }

    pub fn do_not_take_its_calls_and_may_be_closed() {
        let real = loader::address("clGetPlatformIDs");
        let plugin = open(MOCK, RTLD_GLOBAL);
        assert_eq!(loader::address("clGetPlatformIDs"), real);
        let platforms = platform_ids().unwrap();
        plugin.close().unwrap();
        assert_eq!(platform_ids().unwrap(), platforms);
        assert_names_are_local();
    }
}
