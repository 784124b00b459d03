#![doc = include_str!("../../docs/extensions.md")]

mod check;
mod error;
mod resolve;
mod rules;
mod source;
mod tables;

pub use error::{ExtensionError, ExtensionErrorKind};
pub use source::Source;
pub use tables::*;
