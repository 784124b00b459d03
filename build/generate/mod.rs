//! The generator: headers, through bindgen, to declarations that hold on every target.
//!
//! `build.rs` and `scripts/regenerate` both run it.

mod clang;
mod declaration;
mod groups;
mod item;
mod manual;
mod parse;
mod render;
mod scan;

pub use item::{FILES, Item, identifiers, write};

pub struct Generated {
    pub items: Vec<Item>,
    /// One reason for each declaration that has no portable Rust form.
    pub unsupported: Vec<String>,
}

/// Generates from the headers in `include`, with the `wrapper.h` of the package at `package`.
pub fn run(package: &str, include: &str) -> Result<Generated, String> {
    let index = scan::headers(include)?;
    let macros = groups::of_macros(&index);
    let tokens = clang::bindgen(package, include, &macros)?;
    let (declarations, unsupported) = parse::declarations(&tokens);
    let items = render::items(&declarations, &macros, &index);
    Ok(Generated { items, unsupported })
}
