//! Declarations, in the one form that all steps share.

mod declaration;
pub mod graph;
pub mod prune;
mod types;

pub use declaration::*;
pub use types::{Layout, NumberType, Placement, Target, Types};
