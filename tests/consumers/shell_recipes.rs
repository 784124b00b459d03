//! The commands that the README and the manual give, run by a shell.

use crate::examples::first_program;
use crate::headers::header_set;
use crate::package::PACKAGE;
use crate::program::{PLACEHOLDER, Program};

#[test]
fn each_way_to_add_the_crate_runs_the_readmes_program() {
    for (command, is_generated) in [
        ("cargo add opencl-ffi --path path/to/this/checkout", true),
        (
            "cargo add opencl-ffi --path path/to/this/checkout --no-default-features --features dynamic",
            false,
        ),
    ] {
        let program = Program::with_manifest("", &first_program("README.md"));
        program.shell(&command.replace(PLACEHOLDER, &format!("{:?}", *PACKAGE)));
        assert_ne!(program.run().stdout.trim(), "");
        program.replace_main("fn main() { print!(\"{}\", opencl_ffi::GENERATED_AT_BUILD) }");
        assert_eq!(program.run().stdout, is_generated.to_string());
    }
}

#[test]
#[ignore = "needs XRT's headers: run scripts/test-headers"]
fn a_vendors_header_is_named_in_a_variable() {
    let command = "OPENCL_FFI_EXTRA_HEADERS=/usr/include/xrt/CL/cl_ext_xilinx.h cargo build";
    let program = Program::generating("fn main() { let _ = opencl_ffi::XCL_MEM_TOPOLOGY; }");
    program.shell(&command.replace("/usr/include/xrt", &format!("{:?}", header_set("xilinx"))));
}
