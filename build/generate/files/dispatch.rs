//! Lists the slots of the dispatch table, for `for_each_dispatch_entry!`.

use super::super::model::{DISPATCH_TABLE, Signature, Type, Types};
use std::collections::HashSet;

/// Each slot's name and signature. The types are full paths, since a user's macro gets them.
pub fn entries<'a>(types: &Types<'a>, added: &HashSet<&str>) -> Vec<(&'a str, Signature)> {
    let Some(table) = types.record(&Type::named(DISPATCH_TABLE)) else {
        return Vec::new();
    };
    let module = |name: &str| match types.get(name) {
        Some(_) if added.contains(name) => "$crate::c_api::added::",
        Some(_) => "$crate::",
        None if Types::vector_size(name).is_some() || name.ends_with("_t") => "$crate::",
        None if name.starts_with("c_") => "::core::ffi::",
        None => "::core::primitive::",
    };
    let mut entries = Vec::new();
    for slot in &table.fields {
        if let Type::FunctionPointer(signature) = types.resolve(&slot.ty) {
            let mut signature = (**signature).clone();
            signature.add_paths(&module);
            signature.result.get_or_insert(Type::named("()"));
            entries.push((slot.name.as_str(), signature));
        }
    }
    entries
}
