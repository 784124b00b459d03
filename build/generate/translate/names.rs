//! The names that would change the meaning of a program that imports `opencl_ffi::*`.
//!
//! A type or constant of such a name gets a `_` after it, as bindgen does for keywords.

use super::super::index::Index;
use super::super::model::{Declaration, Kind};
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

/// The names that a header's type cannot have. Beside Rust's own, these are the foreign types such as `HANDLE`
/// that the OpenCL headers use, where an extra header declares a type of that name too.
pub fn taken_by_types(index: &Index, earlier: &[Declaration]) -> HashSet<String> {
    let mut taken: HashSet<_> = RUST_TYPES.split(' ').map(str::to_owned).collect();
    for declaration in earlier {
        let is_foreign_alias =
            declaration.is_foreign() && matches!(declaration.kind, Kind::Alias(_));
        if is_foreign_alias && index.declared.contains_key(&declaration.name) {
            taken.insert(declaration.name.clone());
        }
    }
    taken
}

pub fn rename_constants(declarations: &mut [Declaration]) {
    for constant in declarations.iter_mut().filter(|d| d.is_constant()) {
        let name = &mut constant.name;
        // A constant `count` would turn every `let count` into a pattern.
        let is_like_variable = !name.contains(|c: char| c == '_' || c.is_uppercase());
        if is_like_variable || RUST_VALUES.split(' ').any(|value| value == name) {
            name.push('_');
        }
    }
}
