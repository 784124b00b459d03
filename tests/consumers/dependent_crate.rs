//! A `-sys` crate that binds a C library, on a machine that has no OpenCL headers.

use crate::program::{Program, REPORT};
use crate::variables::Variables;

const LIBRARY: &str = include_str!("../clblast-sys/src/lib.rs");
const BUILD_SCRIPT: &str = include_str!("../clblast-sys/build.rs");
const STAND_IN: &str = include_str!("../clblast-sys/stand-in/CL/opencl.h");

/// It compiles only if the bindings take this crate's handles and vectors.
const MAIN: &str = r#"
use opencl_ffi::*;

type Scale = unsafe extern "C" fn(
    usize, cl_float2, cl_mem, usize, usize, *mut cl_command_queue, *mut cl_event,
) -> program::CLBlastStatusCode;

fn main() {
    let _: Scale = program::CLBlastCscal;
    print!("{}", unsafe { program::CLBlastClearCache() });
}"#;

#[test]
fn clblast_sys_builds_without_the_opencl_headers() {
    let mut program = Program::generating(REPORT);
    assert_eq!(
        program.without_headers().run().stdout,
        "false snapshot none"
    );

    program.add_to_manifest(
        "[build-dependencies]\n\
         bindgen = { version = '*', default-features = false, features = ['runtime'] }",
    );
    program.write("build.rs", BUILD_SCRIPT);
    program.write("stand-in/CL/opencl.h", STAND_IN);
    program.write("src/lib.rs", LIBRARY);
    program.replace_main(MAIN);
    assert_eq!(program.run().stdout, "0");
}
