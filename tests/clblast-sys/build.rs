//! Binds CLBlast, with OpenCL's types left to `opencl-ffi`.

use bindgen::callbacks::{DeriveTrait, ImplementsTrait, ParseCallbacks};

/// Without this, bindgen assumes that a type which it skips has no traits.
#[derive(Debug)]
struct OpenClTypes;

impl ParseCallbacks for OpenClTypes {
    fn blocklisted_type_implements_trait(
        &self,
        _name: &str,
        wanted: DeriveTrait,
    ) -> Option<ImplementsTrait> {
        matches!(wanted, DeriveTrait::Copy | DeriveTrait::Debug).then_some(ImplementsTrait::Yes)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let include = std::env::var("DEP_OPENCL_FFI_INCLUDE").unwrap_or("stand-in".into());
    bindgen::builder()
        .header_contents("wrapper.h", "#include <clblast_c.h>")
        .clang_args(["-I", &include, "-U__SSE__", "-U__SSE2__", "-U__MMX__"])
        .allowlist_item("CLBlast.*")
        .blocklist_file(r".*[/\\]CL[/\\][^/\\]*")
        .blocklist_file(r".*/OpenCL\.framework/.*")
        .parse_callbacks(Box::new(OpenClTypes))
        .generate()?
        .write_to_file(std::env::var("OUT_DIR")? + "/bindings.rs")?;
    println!("cargo::rustc-link-lib=clblast");
    Ok(())
}
