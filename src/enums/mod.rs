//! One enum for each `cl_*_info` type and each closed set of values.

mod define;
mod extension_values;
mod queries;
pub(crate) mod reply;
mod values;

pub use extension_values::*;
pub use queries::*;
pub use reply::ReplyType;
pub use values::*;
