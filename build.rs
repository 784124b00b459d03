//! Locates the headers, generates the bindings, links the library and exports the metadata.

mod build {
    pub mod bindings;
    pub mod cargo;
    mod compiler;
    pub mod error;
    #[cfg(feature = "bindgen")]
    mod generate;
    #[cfg(feature = "bindgen")]
    pub mod generation;
    mod headers;
    #[cfg(feature = "link")]
    pub mod link;
    mod search;
    pub mod settings;
}

use build::error::Error;
use build::{bindings, cargo};

fn main() {
    if let Err(error) = choose_generator_and_run() {
        cargo::report("error", &error.to_string());
    }
}

#[cfg(feature = "bindgen")]
fn choose_generator_and_run() -> Result<(), Error> {
    // Cargo passes no argument to a build script.
    let is_child = std::env::args_os().len() > 1;
    if is_child {
        return run(&build::generation::run);
    }
    match build::generation::run_script_as_child() {
        Ok(()) => Ok(()),
        Err(cause) => run_without_generator(&cause),
    }
}

#[cfg(not(feature = "bindgen"))]
fn choose_generator_and_run() -> Result<(), Error> {
    run_without_generator("the `bindgen` feature is off")
}

fn run_without_generator(cause: &str) -> Result<(), Error> {
    run(&|_, _, _| Err(Error::NoGenerator(cause.to_owned())))
}

fn run(generator: bindings::Generator) -> Result<(), Error> {
    cargo::watch("build.rs".as_ref())?;
    cargo::emit(
        "rustc-check-cfg",
        "cfg(dladdr, elf, generated, queries, windows_import_library)",
    )?;
    // Queries and `ext` need a library to ask and an allocator for its replies.
    if cfg!(all(
        feature = "std",
        any(feature = "dynamic", feature = "link")
    )) {
        cargo::emit("rustc-cfg", "queries")?;
    }
    describe_dynamic_linker()?;

    let bindings = bindings::prepare(generator)?;

    #[cfg(feature = "link")]
    build::link::link()?;

    if let Some(include) = &bindings.include {
        cargo::emit("metadata", &format!("include={}", include.display()))?;
    }
    if bindings.generated {
        cargo::emit("rustc-cfg", "generated")?;
        cargo::emit("metadata", "bindings=generated")
    } else {
        cargo::emit("metadata", "bindings=snapshot")
    }
}

/// Tells the loader what it may ask of the dynamic linker: `elf` for the list of loaded modules, and `dladdr` for the
/// module that holds an address. On any other Unix it only opens libraries and looks up names.
fn describe_dynamic_linker() -> Result<(), Error> {
    let os = cargo::var("CARGO_CFG_TARGET_OS");
    let is_bsd = matches!(os.as_str(), "dragonfly" | "freebsd" | "netbsd" | "openbsd");
    let lists_modules = is_bsd || matches!(os.as_str(), "android" | "linux");
    if lists_modules {
        cargo::emit("rustc-cfg", "elf")?;
    }
    let is_apple = cargo::var("CARGO_CFG_TARGET_VENDOR") == "apple";
    if lists_modules || is_apple || matches!(os.as_str(), "haiku" | "illumos" | "solaris") {
        cargo::emit("rustc-cfg", "dladdr")?;
    }
    Ok(())
}
