//! The manual's recipes for a crate that binds or compiles C code.

use crate::headers::{header_set, pin};
use crate::package::folder;
use crate::program::{Program, REPORT};
use crate::variables::Variables;

const MANIFEST: &str = r#"
[dependencies]
opencl-ffi = { path = "path/to/this/checkout", default-features = false }

[build-dependencies]
bindgen = { version = "0.73", default-features = false, features = ["runtime"] }
"#;
const LIBRARY: &str = include_str!("../clblast-sys/src/lib.rs");
const BUILD_SCRIPT: &str = include_str!("../clblast-sys/build.rs");
const STAND_IN: &str = include_str!("../clblast-sys/stand-in/CL/opencl.h");

/// It compiles only if the bindings take this crate's handles and vectors.
const CLBLAST_MAIN: &str = r#"
use opencl_ffi::*;

type Scale = unsafe extern "C" fn(
    usize, cl_float2, cl_mem, usize, usize, *mut cl_command_queue, *mut cl_event,
) -> program::CLBlastStatusCode;

fn main() {
    let _: Scale = program::CLBlastCscal;
    print!("{}", unsafe { program::CLBlastClearCache() });
}"#;

fn add_bindings(program: &Program, build_script: &str, main: &str) {
    program.write("build.rs", build_script);
    program.write("stand-in/CL/opencl.h", STAND_IN);
    program.write("src/lib.rs", LIBRARY);
    program.replace_main(main);
}

/// The recipe with another header and another pattern of names, on the pinned headers.
fn binding(header: &str, names: &str, main: &str) -> Program {
    let mut program = Program::with_manifest(MANIFEST, main);
    program.set("OPENCL_FFI_HEADERS", pin());
    let build_script = BUILD_SCRIPT
        .replace("<clblast_c.h>", &format!("<{header}>"))
        .replace("CLBlast.*", names);
    add_bindings(&program, &build_script, main);
    program
}

#[test]
fn clblast_sys_builds_without_the_opencl_headers() {
    // Only with `bindgen` is the C compiler asked for the system's headers, so that they can be hidden.
    let manifest = MANIFEST.replacen(", default-features = false", "", 1);
    let mut program = Program::with_manifest(&manifest, REPORT);
    assert_eq!(
        program.without_headers().run().stdout,
        "false snapshot none"
    );
    add_bindings(&program, BUILD_SCRIPT, CLBLAST_MAIN);
    assert_eq!(program.run().stdout, "0");
}

/// With `__MACOSX`, CLBlast includes `<OpenCL/opencl.h>`, and clang finds frameworks on any system.
#[test]
fn clblast_sys_takes_no_type_from_apples_framework() {
    let program = binding("clblast_c.h", "CLBlast.*", CLBLAST_MAIN);
    program.write("Frameworks/OpenCL.framework/Headers/opencl.h", STAND_IN);
    let (start, end) = BUILD_SCRIPT.split_once(".generate()").unwrap();
    let as_on_macos = r#".clang_args(["-D__MACOSX", "-F", "./Frameworks"])"#;
    program.write("build.rs", &format!("{start}{as_on_macos}.generate(){end}"));
    assert_eq!(program.run().stdout, "0");
}

#[test]
fn a_struct_or_union_of_opencl_types_is_plain_data() {
    let header = folder("plain data").join("plan.h");
    let declarations = "#include <CL/opencl.h>
        typedef struct { cl_uint rank; cl_mem input; cl_float2 scale; cl_image_desc image; } plan_setup;
        typedef union { cl_uint count; cl_mem buffer; } plan_choice;";
    std::fs::write(&header, declarations).unwrap();
    let main = r#"fn main() {
        let setup = program::plan_setup { rank: 2, input: 0 as _, scale: [1.0, 2.0].into(), image: Default::default() };
        let choice = program::plan_choice { count: 7 };
        print!("{} {:?}", unsafe { [choice, choice][1].count }, [setup, setup]);
    }"#;
    let text = binding(header.to_str().unwrap(), "plan_.*", main)
        .run()
        .stdout;
    assert!(
        text.starts_with("7 [plan_setup { rank: 2, input: 0x0,"),
        "{text}"
    );
}

#[test]
#[ignore = "needs clFFT's header: run scripts/test-headers"]
fn clffts_setup_data_is_copy_and_debug() {
    let main = r#"fn main() {
        let setup = program::clfftSetupData { major: 2, minor: 12, patch: 2, debugFlags: 0 };
        print!("{:?}", [setup, setup]);
    }"#;
    let header = header_set("clfft/clFFT.h");
    let text = binding(header.to_str().unwrap(), "clfft.*", main)
        .run()
        .stdout;
    assert_eq!(text.matches("{ major: 2, minor: 12,").count(), 2, "{text}");
}

#[test]
fn c_code_that_calls_opencl_links_with_no_warning() {
    let manifest = r#"
[dependencies]
opencl-ffi = { path = "path/to/this/checkout", default-features = false, features = ["link"] }

[build-dependencies]
cc = "1"
"#;
    let build_script = r#"fn main() {
    cc::Build::new()
        .file("platforms.c")
        .includes(std::env::var_os("DEP_OPENCL_FFI_INCLUDE"))
        .define("CL_TARGET_OPENCL_VERSION", "300")
        .compile("platforms");
}"#;
    let c_code = "#include <CL/cl.h>
        int count_platforms(void) {
            cl_uint count;
            return clGetPlatformIDs(0, NULL, &count) == CL_SUCCESS ? (int)count : -1;
        }";
    let main = r#"
use opencl_ffi as _;

unsafe extern "C" {
    safe fn count_platforms() -> i32;
}

fn main() {
    print!("{}", count_platforms());
}"#;
    let program = Program::with_manifest(manifest, main);
    program.write("build.rs", build_script);
    program.write("platforms.c", c_code);
    let outcome = program.run();
    assert!(outcome.stdout.parse::<i32>().unwrap() > 0);
    assert!(!outcome.stderr.contains("warning"), "{}", outcome.stderr);
}
