//! Finds the declarations that would be wrong in Rust, or that rustc would refuse.

use super::super::index::{Index, outline};
use super::super::model::{
    Constant, Declaration, Kind, Literal, NumberType, Record, Signature, Type, Types,
};
use super::super::syntax::Reason;
use super::anonymous::ANONYMOUS_FIELD;
use std::collections::{HashMap, HashSet};

/// Why a type cannot stay, if Rust would lay it out otherwise than clang does.
pub fn layout(
    declaration: &Declaration,
    records: &HashMap<String, u64>,
    index: &Index,
    types: &Types,
) -> Option<Reason> {
    let Declaration { name, kind, .. } = declaration;
    // bindgen drops a typedef's attributes.
    let typedef = |name| index.typedef_layouts.get(name);
    let in_c = typedef(&**name).or_else(|| typedef(name.strip_suffix('_')?));
    let is_wrong = |in_c| types.layout(&Type::named(name)).is_some_and(|l| l != in_c);
    let is_wrong = declaration.is_type() && in_c.copied().is_some_and(is_wrong)
        || matches!(kind, Kind::Record(record)
            if differs(name, record, records, types) || misplaces_a_member(record, index, types));
    is_wrong.then_some("Rust cannot give it the layout that C does")
}

/// bindgen does not know where an anonymous member is.
fn misplaces_a_member(record: &Record, index: &Index, types: &Types) -> bool {
    let names = record.fields.iter().map(|field| field.name.clone());
    let has_one = !record.is_union && names.clone().any(|name| name.starts_with(ANONYMOUS_FIELD));
    let placed = types.place_fields(record).filter(|_| has_one);
    placed.is_some_and(|(_, offsets)| !index.outlines.contains(&outline(names.zip(offsets))))
}

fn differs(name: &str, record: &Record, from_clang: &HashMap<String, u64>, types: &Types) -> bool {
    // A record has no layout if it needs a type that was left out. A later step removes it.
    let Some((layout, offsets)) = types.place_fields(record) else {
        return false;
    };
    let clang = |title: String| from_clang.get(&title).copied();
    let moved = record.fields.iter().zip(offsets).any(|(field, offset)| {
        clang(format!("Offset of field: {name}::{}", field.name)).is_some_and(|at| at != offset)
    });
    let is_aligned = |ty: &Type| is_aligned(ty, types);
    let holds_aligned = || (record.fields.iter()).any(|f| types.contains(&f.ty, &is_aligned));
    moved
        || clang(format!("Size of {name}")) != Some(layout.size)
        || clang(format!("Alignment of {name}")) != Some(layout.align)
        // rustc refuses `packed` together with `align`, even on a field's type.
        || record.packed.is_some() && (record.align.is_some() || holds_aligned())
}

/// Why a declaration cannot stay, if it would be misused or cause a warning in its Rust form.
pub fn form(declaration: &Declaration, types: &Types) -> Option<Reason> {
    let mut members: &[_] = &[];
    match &declaration.kind {
        Kind::Record(record) if record.fields.is_empty() => return Some("it has no fields"),
        Kind::Record(record) => members = &record.fields,
        Kind::Constant(constant) if !is_literal(constant, types) => {
            return Some("its value has no literal of its type");
        }
        _ => {}
    }
    let (signatures, mut seen) = (declaration.kind.signatures(), HashSet::new());
    let parameters = signatures.iter().flat_map(|s| &s.parameters);
    if !declaration.name.is_ascii() || !parameters.chain(members).all(|m| m.name.is_ascii()) {
        Some("it has a name that is not ASCII")
    } else if !members.iter().all(|member| seen.insert(&*member.name)) {
        Some("in Rust, two of its fields would have one name")
    } else if declaration.name.contains("int_fast") && declaration.name.ends_with("_t") {
        Some("its width is the C library's choice")
    } else if !signatures.iter().all(|s| is_callable(s, types)) {
        Some("it passes a value that Rust and C may pass differently")
    } else {
        None
    }
}

pub fn is_literal(constant: &Constant, types: &Types) -> bool {
    let is_bool = types.resolve(&constant.ty).name() == Some("bool");
    match (&constant.value, types.number_type(&constant.ty)) {
        (Literal::Text(text), _) => constant.ty == Type::Text && !text.contains(&0),
        (Literal::Float(_), ty) => matches!(ty, Some(NumberType::Float(_))),
        (Literal::Integer { .. }, None | Some(NumberType::Float(_))) => false,
        (Literal::Integer { number, .. }, Some(ty)) => !is_bool && ty.wrap(*number) == *number,
    }
}

/// C passes vectors and unions in registers that depend on their members. Their Rust forms have other
/// members, and so may be passed in other registers.
fn is_callable(signature: &Signature, types: &Types) -> bool {
    let has_other_members =
        |ty: &Type| is_aligned(ty, types) || types.record(ty).is_some_and(|r| r.hides_members);
    signature.types().all(|ty| {
        let resolved = types.resolve(ty);
        // An array can only come from a vector type of the compiler's own.
        let is_array = matches!(resolved, Type::Array(..));
        let is_opaque = resolved.name().and_then(|name| types.get(name)) == Some(&Kind::Opaque);
        !is_array && !is_opaque && !types.contains(ty, &has_other_members)
    })
}

/// Whether this is a vector, or a record that is aligned as if it held one.
fn is_aligned(ty: &Type, types: &Types) -> bool {
    ty.name().and_then(Types::vector_size).is_some()
        || types.record(ty).is_some_and(|r| r.align.is_some())
}
