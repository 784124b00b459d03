//! Finds the declarations that would be wrong in Rust, or that rustc would refuse.

use super::super::clang::Field;
use super::super::index::{Index, outline};
use super::super::model::{
    Constant, Declaration, Kind, Literal, Member, NumberType, Placement, Record, Signature, Type,
    Types,
};
use super::super::syntax::Reason;
use super::anonymous::ANONYMOUS_FIELD;
use super::record_layouts::RecordLayouts;
use std::collections::HashSet;

/// Why a type cannot stay, if Rust would lay it out otherwise than clang does.
pub fn layout(
    declaration: &Declaration,
    in_c: &RecordLayouts,
    index: &Index,
    types: &Types,
) -> Option<Reason> {
    let Declaration { name, kind, .. } = declaration;
    let mut is_wrong = declaration.is_type() && typedef_differs(name, index, types);
    if let Kind::Record(record) = kind {
        is_wrong |=
            record_differs(name, record, in_c, types) || misplaces_a_member(record, index, types);
    }
    is_wrong.then_some("Rust cannot give it the layout that C does")
}

/// bindgen drops a typedef's attributes, such as `aligned`.
fn typedef_differs(name: &str, index: &Index, types: &Types) -> bool {
    match (index.typedef_layout(name), types.layout(&Type::named(name))) {
        (Some(in_c), Some(in_rust)) => in_c != in_rust,
        _ => false,
    }
}

/// bindgen gives no offset for an anonymous member. So the whole struct is looked up among those that clang saw.
fn misplaces_a_member(record: &Record, index: &Index, types: &Types) -> bool {
    let has_anonymous_member = record
        .fields
        .iter()
        .any(|field| field.name.starts_with(ANONYMOUS_FIELD));
    if record.is_union || !has_anonymous_member {
        return false;
    }
    let Some(placement) = types.place_fields(record) else {
        return false;
    };
    let mut fields = Vec::new();
    for (field, offset) in record.fields.iter().zip(placement.offsets) {
        let name = field.name.clone();
        fields.push(Field { name, offset });
    }
    !index.outlines.contains(&outline(&fields))
}

fn record_differs(name: &str, record: &Record, in_c: &RecordLayouts, types: &Types) -> bool {
    // A record has no layout if it needs a type that was left out. A later step removes it.
    let Some(Placement { layout, offsets }) = types.place_fields(record) else {
        return false;
    };
    for (field, offset) in record.fields.iter().zip(offsets) {
        if let Some(offset_in_c) = in_c.offset(name, &field.name)
            && offset_in_c != offset
        {
            return true;
        }
    }
    in_c.size(name) != Some(layout.size)
        || in_c.align(name) != Some(layout.align)
        || is_packed_and_aligned(record, types)
}

/// rustc refuses `packed` together with `align`, even on a field's type.
fn is_packed_and_aligned(record: &Record, types: &Types) -> bool {
    if record.packed.is_none() {
        return false;
    }
    let holds_aligned = |field: &Member| types.contains(&field.ty, &|ty| is_aligned(ty, types));
    record.align.is_some() || record.fields.iter().any(holds_aligned)
}

/// Why a declaration cannot stay, if it would be misused or cause a warning in its Rust form.
pub fn form(declaration: &Declaration, types: &Types) -> Option<Reason> {
    let Declaration { name, kind, .. } = declaration;
    if let Kind::Record(record) = kind
        && record.fields.is_empty()
    {
        return Some("it has no fields");
    }
    if let Kind::Constant(constant) = kind
        && !is_literal(constant, types)
    {
        return Some("its value has no literal of its type");
    }
    if !has_only_ascii_names(declaration) {
        return Some("it has a name that is not ASCII");
    }
    if let Kind::Record(record) = kind
        && repeats_a_name(&record.fields)
    {
        return Some("in Rust, two of its fields would have one name");
    }
    if name.contains("int_fast") && name.ends_with("_t") {
        return Some("its width is the C library's choice");
    }
    if !kind
        .signatures()
        .iter()
        .all(|signature| is_callable(signature, types))
    {
        return Some("it passes a value that Rust and C may pass differently");
    }
    None
}

fn has_only_ascii_names(declaration: &Declaration) -> bool {
    let mut members: Vec<&Member> = Vec::new();
    if let Kind::Record(record) = &declaration.kind {
        members.extend(&record.fields);
    }
    for signature in declaration.kind.signatures() {
        members.extend(&signature.parameters);
    }
    declaration.name.is_ascii() && members.iter().all(|member| member.name.is_ascii())
}

fn repeats_a_name(fields: &[Member]) -> bool {
    let names: HashSet<_> = fields.iter().map(|field| &field.name).collect();
    names.len() < fields.len()
}

/// Whether Rust has a literal of the constant's type for its value.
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
