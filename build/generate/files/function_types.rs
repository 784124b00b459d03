//! Chooses the types that go into `c_api::function_types`, which keeps the page of `types` short.

use super::super::model::{Declaration, Kind, Type};
use std::collections::HashSet;

/// The names of the function pointer types, and of every type that mentions one of those.
pub fn names(declarations: &[Declaration]) -> HashSet<&str> {
    let mut chosen = HashSet::new();
    let mut others = Vec::new();
    for declaration in declarations.iter().filter(|d| d.is_type()) {
        match &declaration.kind {
            Kind::Alias(Type::FunctionPointer(_)) => _ = chosen.insert(declaration.name.as_str()),
            kind => others.push((declaration.name.as_str(), kind.needs())),
        }
    }
    loop {
        let count = others.len();
        others.retain(|(name, needs)| {
            let mentions_one = needs.iter().any(|needed| chosen.contains(needed));
            if mentions_one {
                chosen.insert(name);
            }
            !mentions_one
        });
        if others.len() == count {
            return chosen;
        }
    }
}
