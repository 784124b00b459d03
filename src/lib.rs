// The first definition of a link counts, so these replace the README's links to files.
#![cfg_attr(
    queries,
    doc = "
[building]: manual::building
[generation]: manual::generation
[queries]: manual::queries
[helpers]: manual::helpers
[extensions]: ext
[layers]: manual::layers
[vendors]: manual::vendors
[dependent-crates]: manual::dependent_crates
[migrating]: manual::migrating
[performance]: manual::performance
[maintaining]: manual::maintaining
"
)]
#![cfg_attr(queries, doc = include_str!("../README.md"))]
#![cfg_attr(
    not(queries),
    doc = "Raw bindings to OpenCL. Queries and `ext` need the feature `std`, with `dynamic` or `link`."
)]
#![cfg_attr(not(feature = "std"), no_std)]
#![allow(non_camel_case_types, non_snake_case, non_upper_case_globals)]
#![allow(clippy::too_many_arguments, reason = "the signatures are OpenCL's")]
#![warn(missing_docs)]

/// Includes one file of declarations: the generated one if there is one, else the snapshot's.
#[cfg(generated)]
macro_rules! include_bindings {
    ($file:literal) => {
        include!(concat!(env!("OUT_DIR"), "/", $file));
    };
}
#[cfg(not(generated))]
macro_rules! include_bindings {
    ($file:literal) => {
        include!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/snapshot/", $file));
    };
}

#[macro_use]
mod clone;

mod bindings;
#[cfg(feature = "dynamic")]
mod dynamic;
mod enums;
mod error;
pub mod flags;
mod half;
mod icd;
#[cfg(feature = "std")]
pub mod info_type;
#[cfg(any(feature = "dynamic", feature = "link"))]
mod kernel_arg;
#[cfg(feature = "link")]
pub mod linked;
#[cfg(feature = "dynamic")]
pub mod loader;
#[cfg(all(queries, any(doc, doctest)))]
pub mod manual;
mod missing;
mod names;
mod properties;
mod send_handle;
mod stand_in;
mod vector;
mod version;

#[cfg(queries)]
pub mod ext;
#[cfg(queries)]
mod query;

pub use bindings::*;
#[cfg(feature = "dynamic")]
pub use dynamic::*;
pub use enums::*;
pub use error::ClError;
pub use half::*;
pub use icd::answer;
#[doc(hidden)]
pub use icd::macro_support;
#[cfg(feature = "std")]
pub use info_type::InfoType;
#[cfg(any(feature = "dynamic", feature = "link"))]
pub use kernel_arg::set_kernel_arg;
#[cfg(all(feature = "link", not(feature = "dynamic")))]
pub use linked::*;
#[doc(hidden)]
pub use properties::PropertyType;
#[cfg(queries)]
pub use query::{
    InfoError, InfoErrorKind, MAX_REPLY_SIZE, device_ids, has_extension, info, opencl_version,
    pci_address, platform_ids, supported_image_formats,
};
pub use send_handle::SendHandle;
pub use version::*;

/// Whether this build generated from the machine's headers. If not, the bindings are the snapshot's.
pub const GENERATED_AT_BUILD: bool = cfg!(generated);
