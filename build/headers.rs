//! Checks that a folder has the OpenCL headers, and that they are recent enough.
//!
//! This needs no libclang, so that a wrong folder is an error on every machine. Whether the files
//! are valid C is for clang to say.

use super::error::Error;
use super::search::holds_headers;
use std::fs;
use std::path::Path;

const WRAPPER: &str = include_str!("../wrapper.h");
const REQUIRED: [&str; 4] = ["CL/cl_platform.h", "CL/cl.h", "CL/cl_ext.h", "CL/cl_gl.h"];

pub fn check(include: &Path) -> Result<(), Error> {
    check_folder(include).map_err(|cause| Error::UnusableHeaders {
        include: include.to_owned(),
        cause,
    })
}

fn check_folder(include: &Path) -> Result<(), String> {
    if !holds_headers(include) {
        return Err("there is no CL/cl.h in that folder".to_owned());
    }
    for name in wrapper_includes() {
        let path = include.join(name);
        if !REQUIRED.contains(&name) && !path.exists() {
            continue;
        }
        let bytes = fs::read(path).map_err(|error| format!("{name}: {error}"))?;
        if bytes.is_empty() {
            return Err(format!("{name} is truncated"));
        }
        if name == "CL/cl.h" && !String::from_utf8_lossy(&bytes).contains("CL_VERSION_3_0") {
            return Err(
                "they are too old: OpenCL 3.0 headers (2020) or later are needed".to_owned(),
            );
        }
    }
    Ok(())
}

/// The headers that `wrapper.h` includes, as in `CL/cl.h`.
fn wrapper_includes() -> impl Iterator<Item = &'static str> {
    WRAPPER
        .lines()
        .filter_map(|line| line.strip_prefix("#include <"))
        .map(|rest| rest.trim_end_matches('>'))
}
