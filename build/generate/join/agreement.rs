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
    let is_same = match (ours, theirs) {
        (Kind::Constant(ours), Kind::Constant(theirs)) => same_value(ours, theirs, types),
        (Kind::Function(ours), Kind::Function(theirs)) => same_signature(ours, theirs, types),
        (Kind::Alias(ours), Kind::Alias(theirs)) => same_type(ours, theirs, types),
        (Kind::Opaque, _) | (_, Kind::Opaque) => true,
        _ => match (record(ours, types), record(theirs, types)) {
            (Some(ours), Some(theirs)) => return record_difference(name, ours, theirs, types),
            _ => false,
        },
    };
    if is_same {
        return None;
    }
    Some(format!("is {} instead of {}", spelt(theirs), spelt(ours)))
}

fn spelt(kind: &Kind) -> String {
    match kind {
        Kind::Constant(constant) => files::literal(constant),
        Kind::Alias(ty) => format!("`{ty}`"),
        Kind::Function(signature) => format!("`fn{signature}`"),
        Kind::Opaque | Kind::Record(_) => "a struct".to_owned(),
    }
}

fn record_difference(name: &str, ours: &Record, theirs: &Record, types: &Types) -> Option<String> {
    if let Some(position) = first_mismatch(&ours.fields, &theirs.fields, types) {
        let ours = &ours.fields[position];
        let theirs = &theirs.fields[position];
        return Some(format!(
            "has the field `{}: {}` instead of `{}: {}`",
            theirs.name, theirs.ty, ours.name, ours.ty
        ));
    }
    // The dispatch table grows with each version of OpenCL.
    if name == DISPATCH_TABLE || types.place_fields(ours) == types.place_fields(theirs) {
        return None;
    }
    Some("has another layout or number of fields".to_owned())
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
    let our_type = types.number_type(&ours.ty);
    let their_type = types.number_type(&theirs.ty);
    match (&ours.value, &theirs.value) {
        (
            &Literal::Integer {
                number: our_number, ..
            },
            &Literal::Integer {
                number: their_number,
                ..
            },
        ) => {
            let (Some(our_type), Some(their_type)) = (our_type, their_type) else {
                return ours.value == theirs.value;
            };
            // Converting ours first makes a pointer-sized number fit the target.
            let our_number = our_type.wrap(our_number);
            // A signed and an unsigned number agree if C converts each to the other.
            let convert_to_each_other = our_type.wrap(their_number) == our_number
                && their_type.wrap(our_number) == their_number;
            our_number == their_number || convert_to_each_other
        }
        (&Literal::Float(our_number), &Literal::Float(their_number)) => {
            if our_number.is_nan() && their_number.is_nan() {
                true
            } else if our_type == Some(NumberType::Float(4)) {
                our_number as f32 == their_number as f32
            } else {
                our_number == their_number
            }
        }
        _ => ours.value == theirs.value,
    }
}

fn same_signature(ours: &Signature, theirs: &Signature, types: &Types) -> bool {
    if ours.parameters.len() != theirs.parameters.len()
        || first_mismatch(&ours.parameters, &theirs.parameters, types).is_some()
    {
        return false;
    }
    match (&ours.result, &theirs.result) {
        (Some(ours), Some(theirs)) => same_type(ours, theirs, types),
        (None, None) => true,
        _ => false,
    }
}

/// The position of the first member that differs.
///
/// Renaming a member does not matter. Swapping two members of the same type does, and only their names show that.
fn first_mismatch(ours: &[Member], theirs: &[Member], types: &Types) -> Option<usize> {
    ours.iter()
        .zip(theirs)
        .position(|(our_member, their_member)| {
            let has_moved =
                our_member.name != their_member.name && is_among(their_member, ours, types);
            has_moved || !same_type(&our_member.ty, &their_member.ty, types)
        })
}

fn is_among(their_member: &Member, ours: &[Member], types: &Types) -> bool {
    ours.iter().any(|our_member| {
        our_member.name == their_member.name && same_type(&our_member.ty, &their_member.ty, types)
    })
}

fn same_type(ours: &Type, theirs: &Type, types: &Types) -> bool {
    let is_void = |ty: &Type| types.resolve(ty).name() == Some("c_void");
    match (types.resolve(ours), types.resolve(theirs)) {
        (Type::Pointer { to: ours, .. }, Type::Pointer { to: theirs, .. }) => {
            is_void(ours) || is_void(theirs) || same_type(ours, theirs, types)
        }
        (Type::FunctionPointer(ours), Type::FunctionPointer(theirs)) => {
            same_signature(ours, theirs, types)
        }
        // Headers leave a dispatch slot untyped where its API is missing.
        (Type::FunctionPointer(_), Type::Pointer { to, .. }) => is_void(to),
        (Type::Array(ours, our_length), Type::Array(theirs, their_length)) => {
            our_length == their_length && same_type(ours, theirs, types)
        }
        // A C enum is signed or unsigned, as the target's compiler chooses.
        (Type::Named(ours), Type::Named(theirs)) if ours == "c_uint" && theirs == "c_int" => true,
        (ours, theirs) => match (types.number_type(ours), types.number_type(theirs)) {
            (Some(ours), Some(theirs)) => ours == theirs,
            _ => ours == theirs,
        },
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
