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
    let unusable = |cause: String| {
        let include = include.to_owned();
        Err(Error::UnusableHeaders { include, cause })
    };
    if !holds_headers(include) {
        return unusable("there is no CL/cl.h in that folder".to_owned());
    }
    for operand in WRAPPER.lines().filter_map(|l| l.strip_prefix("#include <")) {
        let name = operand.trim_end_matches('>');
        let path = include.join(name);
        if !REQUIRED.contains(&name) && !path.exists() {
            continue;
        }
        let bytes = match fs::read(path) {
            Ok(bytes) if bytes.is_empty() => return unusable(format!("{name} is truncated")),
            Ok(bytes) => bytes,
            Err(error) => return unusable(format!("{name}: {error}")),
        };
        if name == "CL/cl.h" && !String::from_utf8_lossy(&bytes).contains("CL_VERSION_3_0") {
            return unusable(
                "they are too old: OpenCL 3.0 headers (2020) or later are needed".to_owned(),
            );
        }
    }
    Ok(())
}
