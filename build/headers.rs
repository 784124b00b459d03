//! Checks that a folder's OpenCL headers are whole and recent enough.
//!
//! This needs no libclang, so that a wrong setting is an error on every machine.

use super::error::Obstacle;
use super::search::holds_headers;
use std::fs;
use std::path::Path;

const WRAPPER: &str = include_str!("../wrapper.h");
const REQUIRED: [&str; 4] = ["CL/cl_platform.h", "CL/cl.h", "CL/cl_ext.h", "CL/cl_gl.h"];

pub fn check(include: &Path) -> Result<(), Obstacle> {
    let unusable = |cause: String| {
        let include = include.to_owned();
        Err(Obstacle::UnusableHeaders { include, cause })
    };
    if !holds_headers(include) {
        return unusable("there is no CL/cl.h in that folder".to_owned());
    }
    for line in WRAPPER.lines() {
        let Some(operand) = line.strip_prefix("#include <") else {
            continue;
        };
        let name = &operand[..operand.len() - 1];
        let path = include.join(name);
        if !REQUIRED.contains(&name) && !path.exists() {
            continue;
        }
        let bytes = match fs::read(path) {
            Ok(bytes) => bytes,
            Err(error) => return unusable(format!("{name}: {error}")),
        };
        let text = String::from_utf8_lossy(&bytes);
        if !conditionals_close(&text) {
            return unusable(format!("{name} is truncated"));
        }
        if name == "CL/cl.h" && !text.contains("CL_VERSION_3_0") {
            return unusable(
                "they are too old: OpenCL 3.0 headers (2020) or later are needed".to_owned(),
            );
        }
    }
    Ok(())
}

/// Every Khronos header is one `#ifndef` ... `#endif`, so a truncated one leaves a conditional open.
fn conditionals_close(text: &str) -> bool {
    let (mut opened, mut closed) = (0_usize, 0_usize);
    for line in text.lines() {
        if let [b'#', directive @ ..] = line.as_bytes().trim_ascii_start() {
            match directive.trim_ascii_start() {
                [b'i', b'f', ..] => opened += 1,
                [b'e', b'n', b'd', b'i', b'f', ..] => closed += 1,
                _ => {}
            }
        }
    }
    opened > 0 && opened == closed
}
