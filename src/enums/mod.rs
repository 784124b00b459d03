//! One enum for each `cl_*_info` type and each closed set of values, the names of flags, and
//! `InfoType`, which holds any query's reply.

pub mod define;
pub mod extension_values;
pub mod flags;
#[cfg(feature = "std")]
pub mod info_type;
#[cfg(queries)]
pub mod key;
pub mod queries;
pub mod reply;
pub mod values;
