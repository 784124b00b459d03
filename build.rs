//! Locates the headers, generates the bindings, links the library and exports the metadata.

mod build {
    pub mod bindings;
    pub mod cargo;
    pub mod error;
    #[cfg(feature = "bindgen")]
    mod generate;
    #[cfg(feature = "bindgen")]
    mod generation;
    mod headers;
    #[cfg(feature = "link")]
    pub mod link;
    mod search;
    mod settings;
}

use build::error::Error;
use build::{bindings, cargo};

fn main() {
    if let Err(error) = run() {
        cargo::report("error", &error.to_string());
    }
}

fn run() -> Result<(), Error> {
    cargo::watch("build.rs".as_ref())?;
    cargo::emit(
        "rustc-check-cfg",
        "cfg(generated, queries, windows_import_library)",
    )?;
    // Queries and `ext` need a library to ask and an allocator for its replies.
    if cfg!(all(
        feature = "std",
        any(feature = "dynamic", feature = "link")
    )) {
        cargo::emit("rustc-cfg", "queries")?;
    }

    let bindings = bindings::prepare()?;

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
