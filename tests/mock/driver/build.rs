//! Builds the mock driver, and libraries that export no OpenCL function.

use std::{env, path::PathBuf};

fn main() {
    let Ok(include) = env::var("DEP_OPENCL_FFI_INCLUDE") else {
        return println!(
            "cargo::error=the mock driver needs OpenCL headers. Install them, or run `cargo test -p opencl-ffi`."
        );
    };
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap());
    let compiler = cc::Build::new()
        .include(include)
        .opt_level(0)
        .get_compiler();
    for name in ["driver", "pixel", "pointer", "refused"] {
        println!("cargo::rerun-if-changed={name}.c");
        let mut command = compiler.to_command();
        command
            .args(["-shared", &format!("{name}.c"), "-o"])
            .arg(out.join(format!("{name}.library")));
        if env::var_os("CARGO_CFG_WINDOWS").is_some() {
            // OpenCL.dll's stdcall names are undecorated.
            command.arg("-Wl,--kill-at");
        }
        assert!(command.status().unwrap().success(), "{command:?}");
    }
}
