//! How a call reaches the OpenCL library, and what it returns when the function is missing.

#[cfg(feature = "dynamic")]
pub mod dynamic;
#[cfg(any(feature = "dynamic", feature = "link"))]
pub mod kernel_arg;
#[cfg(feature = "link")]
pub mod linked;
#[cfg(all(queries, not(feature = "dynamic")))]
mod linked_lookup;
#[cfg(feature = "dynamic")]
pub mod loader;
pub mod missing;
#[cfg(any(target_os = "linux", all(dladdr, feature = "dynamic")))]
pub mod without_libc;

/// A function's name as a `&'static CStr`.
#[cfg(queries)]
macro_rules! c_name {
    ($name:ident) => {
        const {
            let bytes = concat!(stringify!($name), "\0").as_bytes();
            match core::ffi::CStr::from_bytes_with_nul(bytes) {
                Ok(name) => name,
                Err(_) => unreachable!(),
            }
        }
    };
}
#[cfg(queries)]
pub(crate) use c_name;

// The functions that the crate root exports, and that the crate itself calls.
#[cfg(feature = "dynamic")]
pub use dynamic as functions;
#[cfg(all(feature = "link", not(feature = "dynamic")))]
pub use linked as functions;

// Looks a function up by its name, in the library that those functions reach.
#[cfg(all(queries, not(feature = "dynamic")))]
pub use linked_lookup::function as exported_function;
#[cfg(feature = "dynamic")]
pub use loader::function as exported_function;

/// Whether those functions reach a library or an installed table. Loads the library if need be.
#[cfg(feature = "dynamic")]
pub fn has_library() -> bool {
    loader::destination::Destination::chosen_or_loaded().is_some()
}

/// A linked program does not start without its library.
#[cfg(all(queries, not(feature = "dynamic")))]
pub fn has_library() -> bool {
    true
}
