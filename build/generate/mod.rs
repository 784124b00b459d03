//! The generator: headers, through bindgen, to a list of declarations.
//!
//! This file is also the root of the `generator` crate in `scripts/`, which writes the snapshot and
//! runs the tests. So these modules name each other with `super`, never with `crate`.

mod clang;
mod fault;
pub mod files;
mod join;
pub mod model;
mod request;
mod scan;
mod syntax;
mod translate;

pub use clang::ignore_foreign_settings;
pub use fault::Fault;
pub use join::{Joined, join};
pub use request::Request;
pub use scan::Index;
pub use translate::Generated;

/// All that the indexed headers declare, without the snapshot.
pub fn generate(request: &Request, index: &Index) -> Result<Generated, Fault> {
    translate::translate(clang::run(request, index)?, index)
}
