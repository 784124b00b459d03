//! The types and constants that this machine's headers add to the snapshot. They are outside the
//! compatibility promise.
//!
//! They are at the crate root too, unless the crate has its own item of that name there. See
//! [the manual](crate::manual::extensions#a-vendors-own-header).

// No module of this crate imports these names, so none of them can change its meaning.
#![allow(unused_imports, reason = "the headers decide which types are needed")]
#![allow(clippy::all, reason = "the names and values are the headers'")]

use super::{function_types::*, types::*};
use core::ffi::*;

include_bindings!("added.rs");
