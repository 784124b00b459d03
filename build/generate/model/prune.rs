//! Removes declarations from a list, so that the rest still compile.

use super::declaration::{Declaration, LeftOut};
use super::graph;
use super::types::Types;
use std::collections::HashSet;

/// Removes each declaration that has a reason at its index.
///
/// The reasons come as a list because finding one often takes a look at the other declarations.
pub fn with_reasons(
    declarations: &mut Vec<Declaration>,
    reasons: Vec<Option<impl Into<String>>>,
    left_out: &mut LeftOut,
) {
    let mut reasons = reasons.into_iter();
    declarations.retain(|declaration| match reasons.next().flatten() {
        Some(reason) => {
            left_out.insert(declaration.name.clone(), reason.into());
            false
        }
        None => true,
    });
}

/// Removes each declaration that needs a type which is neither among them nor `elsewhere`.
pub fn needing_missing_types(
    declarations: &mut Vec<Declaration>,
    elsewhere: &Types,
    left_out: &mut LeftOut,
) {
    let types = elsewhere.clone().with_fallback(declarations.iter());
    let undeclared = declarations
        .iter()
        .flat_map(|d| d.kind.needs())
        .filter(|name| !types.has(name));
    let missing = graph::with_dependants(undeclared, declarations);
    let mut reasons = Vec::new();
    for declaration in declarations.iter() {
        let needs = declaration.kind.needs();
        let first_missing = needs.iter().find(|name| missing.contains(*name));
        reasons.push(first_missing.map(|name| format!("it needs {name}, which is not available")));
    }
    with_reasons(declarations, reasons, left_out);
}

/// Removes the declarations that share a name. Rust has one name space for C's tags and typedefs.
pub fn repeated_names(declarations: &mut Vec<Declaration>, left_out: &mut LeftOut) {
    let mut seen = HashSet::new();
    let mut repeated = HashSet::new();
    for key in declarations.iter().map(Declaration::key) {
        if !seen.insert(key) {
            repeated.insert(key);
        }
    }
    let mut reasons = Vec::new();
    for declaration in declarations.iter() {
        let is_repeated = repeated.contains(&declaration.key());
        reasons.push(is_repeated.then_some("in Rust, two items have that name"));
    }
    with_reasons(declarations, reasons, left_out);
}

/// Of the declarations that are `is_optional`, keeps only the types that the others need.
pub fn unused(declarations: &mut Vec<Declaration>, is_optional: &dyn Fn(&Declaration) -> bool) {
    let needed_directly = declarations
        .iter()
        .filter(|d| !is_optional(d))
        .flat_map(|d| d.kind.needs());
    let needed: HashSet<String> = graph::with_dependencies(needed_directly, declarations)
        .into_iter()
        .map(str::to_owned)
        .collect();
    declarations.retain(|d| !is_optional(d) || (d.is_type() && needed.contains(&d.name)));
}

#[cfg(test)]
mod tests {
    use super::super::super::files::declarations;
    use super::super::Target;
    use super::*;

    fn names(declarations: &[Declaration]) -> Vec<&str> {
        declarations.iter().map(|d| d.name.as_str()).collect()
    }

    #[test]
    fn a_missing_type_takes_its_users_with_it() {
        let mut all = declarations(
            "type c = b; type b = *mut a; type d = cl_int4; struct e { next: *mut e }",
        );
        let mut left_out = LeftOut::new();
        needing_missing_types(&mut all, &Types::empty(Target::X86_64), &mut left_out);
        assert_eq!(names(&all), ["d", "e"]);
        assert_eq!(left_out["c"], "it needs b, which is not available");
    }

    #[test]
    fn optional_types_stay_only_when_used() {
        let mut all =
            declarations("type ours = a; type a = b; type b = u8; type c = u8; const D: a = 1;");
        unused(&mut all, &|declaration| declaration.name != "ours");
        assert_eq!(names(&all), ["ours", "a", "b"]);
    }
}
