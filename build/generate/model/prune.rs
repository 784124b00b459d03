//! Removes declarations from a list, so that the rest still compile.

use super::declaration::{Declaration, LeftOut};
use super::types::Types;
use std::collections::{HashMap, HashSet};

/// The `seeds`, and each name that uses one of them, however indirectly. A pair is a user and a name
/// that it uses.
pub fn with_users<'a>(
    mut seeds: Vec<&'a str>,
    uses: impl Iterator<Item = (&'a str, &'a str)>,
) -> HashSet<&'a str> {
    let mut users: HashMap<&str, Vec<&str>> = HashMap::new();
    for (user, used) in uses {
        users.entry(used).or_default().push(user);
    }
    let mut found = HashSet::new();
    while let Some(name) = seeds.pop() {
        found.insert(name);
        seeds.extend(users.remove(name).unwrap_or_default());
    }
    found
}

/// The types in `seeds`, and each of the declared types that needs one of them.
pub fn with_dependants<'a>(seeds: Vec<&'a str>, all: &'a [Declaration]) -> HashSet<&'a str> {
    with_users(seeds, all.iter().filter(|d| d.is_type()).flat_map(uses))
}

/// Removes each declaration that has a reason at its index.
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
pub fn dependants(declarations: &mut Vec<Declaration>, elsewhere: &Types, left_out: &mut LeftOut) {
    let types = elsewhere.clone().or(&*declarations);
    let needed = declarations.iter().flat_map(|d| d.kind.needs());
    let missing = with_dependants(needed.filter(|n| !types.has(n)).collect(), declarations);
    let reason = |declaration: &Declaration| {
        let name = (declaration.kind.needs().into_iter()).find(|name| missing.contains(name))?;
        Some(format!("it needs {name}, which is not available"))
    };
    let reasons = declarations.iter().map(reason).collect();
    with_reasons(declarations, reasons, left_out);
}

/// Removes the declarations that share a name. Rust has one name space for C's tags and typedefs.
pub fn repeated_names(declarations: &mut Vec<Declaration>, left_out: &mut LeftOut) {
    let mut seen = HashSet::new();
    let keys = declarations.iter().map(|d| d.key());
    let repeated: HashSet<_> = keys.filter(|key| !seen.insert(*key)).collect();
    let reason = |d: &Declaration| {
        repeated
            .contains(&d.key())
            .then_some("in Rust, two items have that name")
    };
    let reasons = declarations.iter().map(reason).collect();
    with_reasons(declarations, reasons, left_out);
}

/// Of the declarations that are `is_optional`, keeps only the types that the others need.
pub fn unused(declarations: &mut Vec<Declaration>, is_optional: &dyn Fn(&Declaration) -> bool) {
    let required = declarations.iter().filter(|d| !is_optional(d));
    let needs = declarations.iter().filter(|d| d.is_type()).flat_map(uses);
    let seeds = required.flat_map(|d| d.kind.needs()).collect();
    let used = with_users(seeds, needs.map(|(user, used)| (used, user)));
    let used: HashSet<_> = used.into_iter().map(str::to_owned).collect();
    declarations.retain(|d| !is_optional(d) || d.is_type() && used.contains(&d.name));
}

fn uses(declaration: &Declaration) -> impl Iterator<Item = (&str, &str)> {
    (declaration.kind.needs().into_iter()).map(|used| (&*declaration.name, used))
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
        dependants(&mut all, &Types::new(&[], Target::X86_64), &mut left_out);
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
