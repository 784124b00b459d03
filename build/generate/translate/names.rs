//! The names that would change the meaning of a program that imports `opencl_ffi::*`.
//!
//! A type or constant of such a name gets a `_` after it, as bindgen does for keywords.

use super::super::index::Index;
use super::super::model::{Declaration, Home, Kind};
use std::collections::HashSet;

/// The types of Rust's prelude and of `core::ffi`, and the names with which paths and attributes start.
const RUST_TYPES: &str = "AsMut AsRef AsyncFn AsyncFnMut AsyncFnOnce Box Clone Copy Default \
    DoubleEndedIterator Drop Eq Err ExactSizeIterator Extend Fn FnMut FnOnce From FromIterator Future \
    Into IntoFuture IntoIterator Iterator None Ok Option Ord PartialEq PartialOrd Result Send Sized \
    Some String Sync ToOwned ToString TryFrom TryInto Unpin Vec \
    CStr c_char c_double c_float c_int c_long c_longlong c_schar c_short c_uchar c_uint c_ulong \
    c_ulonglong c_ushort c_void alloc core std clippy diagnostic rustfmt opencl_ffi";

/// The values of Rust's prelude, and the keywords that do not look like a variable.
const RUST_VALUES: &str = "Err None Ok Some align_of align_of_val size_of size_of_val Self";

/// The inline functions and function-like macros that `src/` has in Rust.
const HANDWRITTEN_PREFIXES: [&str; 4] = ["CL_HALF_", "cl_half_", "CL_MAKE_VERSION", "CL_VERSION_"];

pub fn is_handwritten(name: &str) -> bool {
    HANDWRITTEN_PREFIXES.iter().any(|p| name.starts_with(p))
}

/// Also has each foreign type such as `HANDLE`, where an extra header declares its own.
pub fn taken_by_types(index: &Index, earlier: &[Declaration]) -> HashSet<String> {
    let is_foreign = |d: &&Declaration| {
        let is_alias = matches!(d.kind, Kind::Alias(_));
        is_alias && d.origin.home == Home::Foreign && index.declared.contains_key(&d.name)
    };
    let foreign = earlier.iter().filter(is_foreign).map(|d| d.name.as_str());
    let taken = RUST_TYPES.split(' ').chain(foreign);
    taken.map(str::to_owned).collect()
}

/// A constant `count` would turn every `let count` into a pattern.
pub fn free_constants(declarations: &mut [Declaration]) {
    let values: Vec<_> = RUST_VALUES.split(' ').collect();
    for Declaration { name, kind, .. } in declarations {
        let is_like_variable = !name.contains(|c: char| c == '_' || c.is_uppercase());
        if matches!(kind, Kind::Constant(_)) && (is_like_variable || values.contains(&&**name)) {
            name.push('_');
        }
    }
}
