//! One table of function pointers for each extension.

use super::define::table;
#[allow(unused_imports, reason = "an added function may take a callback type")]
use crate::c_api::function_types::*;
use crate::c_api::{constants::*, types::*};
use crate::{calls::c_name, query::identify::Source};
use core::ffi::*;

include_bindings!("extensions.rs");
