//! The OpenCL headers that the tests build with.

use crate::package::folder;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

pub fn pin() -> PathBuf {
    let pin = env::var_os("OPENCL_FFI_HEADERS");
    pin.expect("this test needs the pinned headers: run scripts/test")
        .into()
}

/// A copy of the pinned headers in a new folder, with each file's text passed through `edit`.
pub fn pinned_headers(name: &str, edit: impl Fn(&str, String) -> String) -> PathBuf {
    let copy = folder(name);
    fs::create_dir(copy.join("CL")).unwrap();
    for entry in fs::read_dir(pin().join("CL")).unwrap().map(Result::unwrap) {
        let text = edit(
            entry.file_name().to_str().unwrap(),
            fs::read_to_string(entry.path()).unwrap(),
        );
        fs::write(copy.join("CL").join(entry.file_name()), text).unwrap();
    }
    copy
}

/// OpenCL's number types and one function. They take half the pin's time, for tests of an extra header.
pub static FEW_HEADERS: LazyLock<PathBuf> = LazyLock::new(|| {
    pinned_headers("few", |name, text| match name {
        "cl_platform.h" | "cl_version.h" => text,
        "cl.h" => "#include <CL/cl_platform.h>\n#ifdef CL_VERSION_3_0\n#endif\n\
            cl_int CL_API_CALL clUnloadCompiler(void);\n"
            .to_owned(),
        _ => "#pragma once\n".to_owned(),
    })
});

/// A folder that `scripts/test-headers` has filled.
pub fn header_set(name: &str) -> PathBuf {
    Path::new(&env::var_os("HEADER_SETS").unwrap()).join(name)
}
