//! Lists the slots of the dispatch table, for `for_each_dispatch_entry!`.

use super::super::model::{DISPATCH_TABLE, Declaration, Kind, Member, Signature, Type, Types};
use std::collections::HashMap;

/// Each declaration's kind, by its name.
type Kinds<'a> = HashMap<&'a str, &'a Kind>;

/// Each slot's name and signature. The types are full paths, since a user's macro gets them.
pub fn entries(declarations: &[Declaration]) -> Vec<(&str, Signature)> {
    let types = declarations.iter().filter(|d| d.is_type());
    let kinds: Kinds = types.map(|d| (d.name.as_str(), &d.kind)).collect();
    let Some(Kind::Record(table)) = kinds.get(DISPATCH_TABLE) else {
        return Vec::new();
    };
    let mut entries = Vec::new();
    for slot in &table.fields {
        let mut ty = &slot.ty;
        while let Some(Kind::Alias(target)) = ty.name().and_then(|name| kinds.get(name)) {
            ty = target;
        }
        if let Type::FunctionPointer(signature) = ty {
            let mut signature = with_paths(signature, &kinds);
            signature.result.get_or_insert(Type::named("()"));
            entries.push((slot.name.as_str(), signature));
        }
    }
    entries
}

fn with_paths(signature: &Signature, kinds: &Kinds) -> Signature {
    let parameter = |Member { name, ty }: &Member| Member {
        name: name.clone(),
        ty: path(ty, kinds),
    };
    Signature {
        parameters: signature.parameters.iter().map(parameter).collect(),
        result: signature.result.as_ref().map(|ty| path(ty, kinds)),
    }
}

fn path(ty: &Type, kinds: &Kinds) -> Type {
    match ty {
        Type::Named(name) => {
            let is_ours = kinds.contains_key(name.as_str())
                || Types::vector_size(name).is_some()
                || matches!(name.as_str(), "size_t" | "intptr_t");
            let module = match name.starts_with("c_") {
                _ if is_ours => "$crate",
                true => "::core::ffi",
                false => "::core::primitive",
            };
            Type::Named(format!("{module}::{name}"))
        }
        Type::Pointer { to, constant } => Type::Pointer {
            to: Box::new(path(to, kinds)),
            constant: *constant,
        },
        Type::Array(element, length) => Type::Array(Box::new(path(element, kinds)), *length),
        Type::FunctionPointer(signature) => {
            let pointer = Type::FunctionPointer(Box::new(with_paths(signature, kinds)));
            Type::Named(format!("::core::option::{pointer}"))
        }
        Type::Text => Type::Text,
    }
}
