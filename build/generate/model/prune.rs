//! Removes declarations from a list, so that the rest still compile.

use super::declaration::{Declaration, Home, LeftOut};
use super::types::Types;
use std::collections::{HashMap, HashSet};

/// Removes each declaration that has a reason at its index.
pub fn with_reasons(
    declarations: &mut Vec<Declaration>,
    reasons: Vec<Option<&'static str>>,
    left_out: &mut Vec<LeftOut>,
) {
    let mut reasons = reasons.into_iter();
    declarations.retain(|declaration| {
        let reason = reasons.next().flatten();
        left_out.extend(reason.map(|reason| LeftOut::new(&declaration.name, reason)));
        reason.is_none()
    });
}

/// Removes each declaration that needs a type which is neither among them nor `elsewhere`.
pub fn dependants(
    declarations: &mut Vec<Declaration>,
    elsewhere: &Types,
    left_out: &mut Vec<LeftOut>,
) {
    loop {
        let types = declarations.iter().filter(|d| d.is_type());
        let declared: HashSet<String> = types.map(|d| d.name.clone()).collect();
        let is_missing = |name: &&str| !declared.contains(*name) && !elsewhere.has(name);
        let count = declarations.len();
        declarations.retain(|declaration| {
            let missing = declaration.kind.needs().into_iter().find(is_missing);
            if let Some(name) = missing {
                let reason = format!("it needs {name}, which is not available");
                left_out.push(LeftOut::new(&declaration.name, &reason));
            }
            missing.is_none()
        });
        if declarations.len() == count {
            return;
        }
    }
}

/// Of what other APIs and the C library declare, keeps only the types that the rest needs.
pub fn unused_foreign(declarations: &mut Vec<Declaration>) {
    let mut unused = HashMap::new();
    let mut wanted = Vec::new();
    for declaration in declarations.iter() {
        if declaration.origin.home != Home::Foreign {
            wanted.extend(declaration.kind.needs());
        } else if declaration.is_type() {
            unused.insert(declaration.name.as_str(), &declaration.kind);
        }
    }
    let mut used = HashSet::new();
    while let Some(name) = wanted.pop() {
        if let Some(kind) = unused.remove(name) {
            used.insert(name.to_owned());
            wanted.extend(kind.needs());
        }
    }
    declarations
        .retain(|d| d.origin.home != Home::Foreign || d.is_type() && used.contains(&d.name));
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
        let mut left_out = Vec::new();
        dependants(&mut all, &Types::new(&[], Target::X86_64), &mut left_out);
        assert_eq!(names(&all), ["d", "e"]);
        assert_eq!(left_out[1].reason, "it needs b, which is not available");
    }

    #[test]
    fn foreign_types_stay_only_when_used() {
        let mut all =
            declarations("type ours = a; type a = b; type b = u8; type c = u8; const D: a = 1;");
        for declaration in &mut all[1..] {
            declaration.origin.home = Home::Foreign;
        }
        unused_foreign(&mut all);
        assert_eq!(names(&all), ["ours", "a", "b"]);
    }
}
