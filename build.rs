//! Locates the headers, generates the bindings, links the library and exports the metadata.

mod build {
    pub mod bindings;
    pub mod cargo;
    #[cfg(feature = "bindgen")]
    pub mod generate;
    pub mod header_files;
    pub mod headers;
    #[cfg(feature = "link")]
    pub mod link;
    #[cfg(feature = "bindgen")]
    pub mod merge;
}

use build::bindings::{self, Mode};
use build::{cargo, headers};

fn main() {
    if let Err(message) = run() {
        cargo::report("error", &message);
    }
}

fn run() -> Result<(), String> {
    cargo::emit("rerun-if-changed", "build.rs")?;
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

    let mode = Mode::from_env()?;
    let headers = headers::locate()?;
    let generated = bindings::prepare(mode, &headers)?;

    #[cfg(feature = "link")]
    build::link::link()?;

    if let Ok(headers) = &headers {
        cargo::emit("metadata", &format!("include={}", headers.include))?;
    }
    if generated {
        cargo::emit("rustc-cfg", "generated")?;
        cargo::emit("metadata", "bindings=generated")
    } else {
        cargo::emit("metadata", "bindings=snapshot")
    }
}
