//! How a call reaches the OpenCL library, and what it returns when the function is missing.

#[cfg(feature = "dynamic")]
pub mod dynamic;
#[cfg(any(feature = "dynamic", feature = "link"))]
pub mod kernel_arg;
#[cfg(feature = "link")]
pub mod linked;
#[cfg(feature = "dynamic")]
pub mod loader;
pub mod missing;
#[cfg(any(target_os = "linux", all(unix, feature = "dynamic")))]
pub mod owner;
pub mod refusing;

// The functions that the crate root exports, and that the crate itself calls.
#[cfg(feature = "dynamic")]
pub use dynamic as functions;
#[cfg(all(feature = "link", not(feature = "dynamic")))]
pub use linked as functions;

/// Whether those functions reach a library or an installed table. Loads the library if need be.
#[cfg(queries)]
pub fn has_library() -> bool {
    #[cfg(feature = "dynamic")]
    return loader::source::Source::chosen_or_loaded().is_some();
    #[cfg(not(feature = "dynamic"))]
    true
}
