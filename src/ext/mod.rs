#![doc = include_str!("../../docs/extensions.md")]

mod check;
mod define;
mod error;
mod queries;
mod resolve;
mod rules;
mod tables;

pub use crate::query::identify::Source;
pub use error::{ExtensionError, ExtensionErrorKind};
pub use tables::*;
