//! Whether two declarations of one name differ in a way that matters to a caller.
//!
//! Spelling does not matter: another alias for the same type, a `const`, or a parameter's name.

use super::super::files;
use super::super::model::{
    Constant, DISPATCH_TABLE, Kind, Literal, Member, NumberType, Record, Signature, Type, Types,
};

/// How the two differ, if it matters. It continues a sentence that starts with their name.
///
/// `types` must prefer the snapshot's types, so that one changed type is one disagreement.
pub fn difference(name: &str, ours: &Kind, theirs: &Kind, types: &Types) -> Option<String> {
    let same = match (ours, theirs) {
        (Kind::Constant(ours), Kind::Constant(theirs)) => same_value(ours, theirs, types),
        (Kind::Function(ours), Kind::Function(theirs)) => same_signature(ours, theirs, types),
        (Kind::Alias(ours), Kind::Alias(theirs)) => same_type(ours, theirs, types),
        (Kind::Opaque, _) | (_, Kind::Opaque) => true,
        _ => match (record(ours, types), record(theirs, types)) {
            (Some(ours), Some(theirs)) => return record_difference(name, ours, theirs, types),
            _ => false,
        },
    };
    (!same).then(|| format!("is {} instead of {}", spelled(theirs), spelled(ours)))
}

fn spelled(kind: &Kind) -> String {
    match kind {
        Kind::Constant(constant) => files::literal(constant),
        Kind::Alias(ty) => format!("`{ty}`"),
        Kind::Function(signature) => format!("`fn{signature}`"),
        Kind::Opaque | Kind::Record(_) => "a struct".to_owned(),
    }
}

fn record_difference(name: &str, ours: &Record, theirs: &Record, types: &Types) -> Option<String> {
    if let Some((ours, theirs)) = first_mismatch(&ours.fields, &theirs.fields, types) {
        let [ours, theirs] = [ours, theirs].map(|field| format!("`{}: {}`", field.name, field.ty));
        return Some(format!("has the field {theirs} instead of {ours}"));
    }
    // The dispatch table grows with each version of OpenCL.
    let same = name == DISPATCH_TABLE || types.place_fields(ours) == types.place_fields(theirs);
    (!same).then(|| "has another layout or number of fields".to_owned())
}

fn record<'a>(kind: &'a Kind, types: &Types<'a>) -> Option<&'a Record> {
    match kind {
        Kind::Record(record) => Some(record),
        Kind::Alias(tag) => types.record(tag),
        _ => None,
    }
}

/// Releases file some constants under different types, so only the value counts.
fn same_value(ours: &Constant, theirs: &Constant, types: &Types) -> bool {
    let number_types = (types.number_type(&ours.ty), types.number_type(&theirs.ty));
    match (&ours.value, &theirs.value, number_types) {
        (
            &Literal::Integer { number: a, .. },
            &Literal::Integer { number: b, .. },
            (Some(x), Some(y)),
        ) => {
            // Converting ours first makes a pointer-sized number fit the target.
            let a = x.wrap(a);
            a == b || x.wrap(b) == a && y.wrap(a) == b
        }
        (&Literal::Float(a), &Literal::Float(b), (ours, _)) => {
            let is_single = ours == Some(NumberType::Float(4));
            a == b || is_single && a as f32 == b as f32 || a.is_nan() && b.is_nan()
        }
        (a, b, _) => a == b,
    }
}

fn same_signature(ours: &Signature, theirs: &Signature, types: &Types) -> bool {
    ours.parameters.len() == theirs.parameters.len()
        && first_mismatch(&ours.parameters, &theirs.parameters, types).is_none()
        && match (&ours.result, &theirs.result) {
            (Some(ours), Some(theirs)) => same_type(ours, theirs, types),
            (ours, theirs) => ours == theirs,
        }
}

/// Renaming a member does not matter. Swapping two members of the same type does, and only their names
/// show that.
fn first_mismatch<'a>(
    ours: &'a [Member],
    theirs: &'a [Member],
    types: &Types,
) -> Option<(&'a Member, &'a Member)> {
    ours.iter().zip(theirs).find(|(a, b)| {
        let moved = a.name != b.name
            && ours
                .iter()
                .any(|other| other.name == b.name && same_type(&other.ty, &b.ty, types));
        moved || !same_type(&a.ty, &b.ty, types)
    })
}

fn same_type(ours: &Type, theirs: &Type, types: &Types) -> bool {
    let is_void = |ty: &Type| types.resolve(ty).name() == Some("c_void");
    match (types.resolve(ours), types.resolve(theirs)) {
        (Type::Pointer { to: a, .. }, Type::Pointer { to: b, .. }) => {
            is_void(a) || is_void(b) || same_type(a, b, types)
        }
        (Type::FunctionPointer(a), Type::FunctionPointer(b)) => same_signature(a, b, types),
        // Headers leave a dispatch slot untyped where its API is missing.
        (Type::FunctionPointer(_), Type::Pointer { to, .. }) => is_void(to),
        (Type::Array(a, m), Type::Array(b, n)) => m == n && same_type(a, b, types),
        // A C enum is signed or unsigned, as the target's compiler chooses.
        (Type::Named(a), Type::Named(b)) if a == "c_uint" && b == "c_int" => true,
        (a, b) => {
            a == b || types.number_type(a).is_some() && types.number_type(a) == types.number_type(b)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::super::model::Target;
    use super::*;

    fn differs(ours: &str, theirs: &str) -> bool {
        let common = files::declarations("type count = u32; struct x; struct y;");
        let [ours, theirs] = [ours, theirs].map(|text| files::declarations(text).remove(0));
        let types = Types::new(&common, Target::I686);
        difference(&ours.name, &ours.kind, &theirs.kind, &types).is_some()
    }

    #[test]
    fn only_a_signatures_meaning_counts() {
        let differs_from = |theirs: &str| {
            let ours = "function! { fn f(a: u32, b: u32, c: *mut x) -> i32; }";
            differs(ours, &format!("function! {{ fn f{theirs}; }}"))
        };
        assert!(!differs_from("(c: count, n: c_uint, d: *const x) -> c_int"));
        assert!(!differs_from("(a: u32, b: u32, c: *mut c_void) -> i32"));
        for theirs in [
            "(b: u32, a: u32, c: *mut x) -> i32",
            "(a: u64, b: u32, c: *mut x) -> i32",
            "(a: u32, b: u32, c: *mut y) -> i32",
            "(a: u32, b: u32) -> i32",
            "(a: u32, b: u32, c: *mut x)",
        ] {
            assert!(differs_from(theirs), "{theirs}");
        }
    }

    #[test]
    fn only_the_dispatch_table_may_grow() {
        let grown = |name: &str| {
            differs(
                &format!("struct {name} {{ a: u32 }}"),
                &format!("struct {name} {{ a: count, b: u32 }}"),
            )
        };
        assert!(grown("cl_buffer_region") && !grown(DISPATCH_TABLE));
        assert!(differs(
            "struct s { a: u32 }",
            "#[repr(align(8))] struct s { a: u32 }"
        ));
    }

    #[test]
    fn a_value_counts_and_its_type_does_not() {
        assert!(!differs("const A: u64 = 1;", "const A: i32 = 1;"));
        assert!(!differs(
            "const A: size_t = 0xF00000001_u64 as size_t;",
            "const A: size_t = 1;"
        ));
        assert!(!differs(
            "const A: f32 = f32::NAN;",
            "const A: f32 = f32::NAN;"
        ));
        assert!(differs("const A: u32 = 1;", "const A: u64 = 0x100000001;"));
        assert!(differs("const A: f64 = 1.0;", "const A: f64 = 1.5;"));
        assert!(differs(r#"const A: &CStr = c"a";"#, "const A: u32 = 1;"));
    }
}
