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
pub mod without_libc;

/// A function's name, which is written with its terminator.
#[cfg(queries)]
pub const fn c_name(name: &str) -> &core::ffi::CStr {
    match core::ffi::CStr::from_bytes_with_nul(name.as_bytes()) {
        Ok(name) => name,
        Err(_) => unreachable!(),
    }
}

// The functions that the crate root exports, and that the crate itself calls.
#[cfg(all(feature = "link", not(feature = "dynamic")))]
pub use linked as functions;
#[cfg(all(queries, not(feature = "dynamic")))]
pub use without_libc::linked_function as exported_function;
#[cfg(feature = "dynamic")]
pub use {dynamic as functions, loader::function as exported_function};

/// Whether those functions reach a library or an installed table. Loads the library if need be.
#[cfg(queries)]
pub fn has_library() -> bool {
    #[cfg(feature = "dynamic")]
    return loader::destination::Destination::chosen_or_loaded().is_some();
    #[cfg(not(feature = "dynamic"))]
    true
}
