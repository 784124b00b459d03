//! Lists the slots of the dispatch table, for `for_each_dispatch_entry!`.

use super::super::model::{DISPATCH_TABLE, Declaration, Kind, Signature, Type, Types};
use std::collections::HashMap;

/// Each slot's name and signature. The types are full paths, since a user's macro gets them.
pub fn entries(declarations: &[Declaration]) -> Vec<(&str, Signature)> {
    let types = declarations.iter().filter(|d| d.is_type());
    let types: HashMap<&str, &Declaration> = types.map(|d| (d.name.as_str(), d)).collect();
    let kind = |name: &str| types.get(name).map(|d| &d.kind);
    let Some(Kind::Record(table)) = kind(DISPATCH_TABLE) else {
        return Vec::new();
    };
    let module = |name: &str| match types.get(name) {
        Some(declaration) if declaration.origin.added => "$crate::c_api::added::",
        Some(_) => "$crate::",
        None if Types::vector_size(name).is_some() || name.ends_with("_t") => "$crate::",
        None if name.starts_with("c_") => "::core::ffi::",
        None => "::core::primitive::",
    };
    let mut entries = Vec::new();
    for slot in &table.fields {
        let mut ty = &slot.ty;
        while let Some(Kind::Alias(target)) = ty.name().and_then(kind) {
            ty = target;
        }
        if let Type::FunctionPointer(signature) = ty {
            let mut signature = (**signature).clone();
            signature.add_paths(&module);
            signature.result.get_or_insert(Type::named("()"));
            entries.push((slot.name.as_str(), signature));
        }
    }
    entries
}
