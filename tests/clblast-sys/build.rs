//! Binds CLBlast, with OpenCL's types left to `opencl-ffi`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let include = std::env::var("DEP_OPENCL_FFI_INCLUDE").unwrap_or("stand-in".into());
    bindgen::builder()
        .header_contents("wrapper.h", "#include <clblast_c.h>")
        .clang_args(["-I", &include, "-U__SSE__", "-U__SSE2__", "-U__MMX__"])
        .allowlist_item("CLBlast.*")
        .blocklist_file(r".*[/\\]CL[/\\][^/\\]*")
        .generate()?
        .write_to_file(std::env::var("OUT_DIR")? + "/bindings.rs")?;
    println!("cargo::rustc-link-lib=clblast");
    Ok(())
}
