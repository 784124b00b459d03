//! Leaves out the added items that the crate cannot take, and finds those that need `beta`.

use super::super::files::table_name;
use super::super::model::{Declaration, Home, Kind, LeftOut, Signature, Type, Types, graph, prune};
use super::super::syntax::Reason;
use std::collections::HashMap;

/// What every table has besides its functions.
const TABLE_MEMBERS: [&str; 5] = ["NAME", "address", "has", "load", "load_unchecked"];

/// `dependable` has the snapshot's types that added items may use, and `theirs` the headers' own.
pub fn screen(
    added: &mut Vec<Declaration>,
    snapshot: &[Declaration],
    dependable: &Types,
    theirs: &Types,
    left_out: &mut LeftOut,
) {
    prune::repeated_names(added, left_out);
    prune::needing_missing_types(added, dependable, left_out);

    let mut tables = TableNames::default();
    // The snapshot's tables have the first claim to their names.
    for declaration in snapshot {
        tables.reserve(declaration);
    }
    let ours = dependable.clone().with_fallback(added.iter());
    let mut reasons = Vec::new();
    for declaration in added.iter() {
        let reason = if declaration.origin.beta {
            Some("beta extensions come from the snapshot alone")
        } else if !has_same_layouts(declaration, &ours, theirs) {
            Some("it holds a type whose layout is not the snapshot's")
        } else {
            tables.reserve(declaration)
        };
        reasons.push(reason);
    }
    prune::with_reasons(added, reasons, left_out);
    prune::needing_missing_types(added, dependable, left_out);
}

/// Puts each item that needs one of the snapshot's beta types under the feature `beta`.
pub fn mark_beta(added: &mut [Declaration], snapshot: &[Declaration]) {
    let beta_in_snapshot = snapshot
        .iter()
        .filter(|d| d.origin.beta && d.is_type())
        .map(|d| d.name.as_str());
    let beta = graph::with_dependants(beta_in_snapshot, added);
    let needs_beta = |d: &Declaration| d.kind.needs().iter().any(|name| beta.contains(name));
    let marks: Vec<_> = added.iter().map(needs_beta).collect();
    for (declaration, is_beta) in added.iter_mut().zip(marks) {
        declaration.origin.beta = is_beta;
    }
}

/// The headers may define a struct that the snapshot keeps opaque, or have a shorter dispatch table.
fn has_same_layouts(declaration: &Declaration, ours: &Types, theirs: &Types) -> bool {
    let is_same = |ty: &Type| ours.layout(ty) == theirs.layout(ty);
    if declaration.is_type() && !is_same(&Type::named(&declaration.name)) {
        return false;
    }
    let signatures = declaration.kind.signatures();
    signatures
        .into_iter()
        .flat_map(Signature::types)
        .all(is_same)
}

#[derive(Default)]
struct TableNames<'a> {
    /// The extension of each table, by the table's name.
    owners: HashMap<String, &'a str>,
}

impl<'a> TableNames<'a> {
    /// Reserves the name of a function's table, or says why the function cannot be in one.
    fn reserve(&mut self, declaration: &'a Declaration) -> Option<Reason> {
        let extension = match (&declaration.kind, &declaration.origin.home) {
            (Kind::Function(_), Home::Extension(name)) => name.as_str(),
            (Kind::Function(_), Home::NoExtension | Home::Foreign) => {
                return Some("it is under no extension, so it has only its `_fn` type");
            }
            _ => return None,
        };
        let owner = *self
            .owners
            .entry(table_name(extension))
            .or_insert(extension);
        if TABLE_MEMBERS.contains(&declaration.name.as_str()) {
            Some("every table has a member of that name, so it has only its `_fn` type")
        } else if owner != extension {
            Some("the name of its extension's table is taken")
        } else {
            None
        }
    }
}
