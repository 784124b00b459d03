//! Builds the mock driver, and a library that exports nothing of OpenCL.

use std::{env, path::PathBuf};

fn main() {
    let include = env::var("DEP_OPENCL_FFI_INCLUDE").expect("the mock driver needs OpenCL headers");
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap());
    let compiler = cc::Build::new()
        .include(include)
        .opt_level(0)
        .get_compiler();
    for (library, define) in [
        ("mock.library", "-DWITH_OPENCL"),
        ("empty.library", "-UWITH_OPENCL"),
    ] {
        let mut command = compiler.to_command();
        command
            .args(["-shared", define, "driver.c", "-o"])
            .arg(out.join(library));
        if env::var_os("CARGO_CFG_WINDOWS").is_some() {
            // OpenCL.dll's stdcall names are undecorated.
            command.arg("-Wl,--kill-at");
        }
        assert!(command.status().unwrap().success(), "{command:?}");
    }
    println!("cargo::rerun-if-changed=driver.c");
}
