//! Lists the slots of the dispatch table, for `for_each_dispatch_entry!`.

use super::super::model::{DISPATCH_TABLE, Member, Type, Types};
use super::items::{Speller, prototype};

pub fn text(speller: &Speller) -> String {
    let mut text = "\ndispatch_entries!({\n".to_owned();
    if let Some(table) = speller.types.record(&Type::named(DISPATCH_TABLE)) {
        text.extend(table.fields.iter().filter_map(|slot| entry(slot, speller)));
    }
    text + "});\n"
}

/// A slot's name and signature, unless it is untyped. The types are full paths, since a user's macro gets them.
fn entry(slot: &Member, speller: &Speller) -> Option<String> {
    let Type::FunctionPointer(signature) = speller.types.resolve(&slot.ty) else {
        return None;
    };
    let mut signature = signature.clone();
    signature.add_paths(&|name| full_path_to(name, speller));
    // Every entry has a result, so that a user's macro needs only one rule.
    if signature.result.is_none() {
        signature.result = Some(Type::named("()"));
    }
    let text = prototype(&slot.name, &signature);
    Some(text.replace("Option<", "::core::option::Option<"))
}

fn full_path_to(type_name: &str, speller: &Speller) -> &'static str {
    let is_generated = speller.types.get(type_name).is_some();
    // `size_t` and `intptr_t` are handwritten, as the vectors are.
    let is_handwritten = type_name.ends_with("_t") || Types::vector_size(type_name).is_some();
    if speller.added_types.contains(type_name) {
        "$crate::c_api::added::"
    } else if is_generated || is_handwritten {
        "$crate::"
    } else if type_name.starts_with("c_") {
        "::core::ffi::"
    } else {
        "::core::primitive::"
    }
}
