//! One table of function pointers for each extension.
//!
//! A vendor's header can add a table with any name of two words or more, such as `NonNull` or `CStr`. No type of such
//! a name may be imported here, not even by `*`, since it would hide the table. So `table!` spells out their paths.

use super::define::table;
#[allow(unused_imports, reason = "an added function may take a callback type")]
use crate::c_api::function_types::*;
use crate::c_api::{constants::*, types::*};
use crate::query::identify::Source;
#[allow(unused_imports, reason = "an added function may take any of these")]
use core::ffi::{
    c_char, c_double, c_float, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint,
    c_ulong, c_ulonglong, c_ushort, c_void,
};

include_bindings!("mod_extensions.rs");
