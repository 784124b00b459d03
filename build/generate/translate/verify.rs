//! Leaves out the declarations that would be wrong in Rust, or that rustc would refuse.

use super::super::model::{
    Constant, Declaration, Kind, LeftOut, Record, Scalar, Signature, Target, Type, Types, Value,
    prune,
};
use std::collections::{HashMap, HashSet};

/// Leaves out each record that Rust would lay out otherwise than clang does.
pub fn layouts(
    declarations: &mut Vec<Declaration>,
    from_clang: &HashMap<String, u64>,
    target: Target,
    left_out: &mut Vec<LeftOut>,
) {
    let types = Types::new(declarations, target);
    let reasons = declarations
        .iter()
        .map(|declaration| match &declaration.kind {
            Kind::Record(record) if differs(&declaration.name, record, from_clang, &types) => {
                Some("Rust cannot give it the layout that C does")
            }
            _ => None,
        });
    let reasons = reasons.collect();
    prune::with_reasons(declarations, reasons, left_out);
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
    let is_aligned =
        |ty: &Type| is_vector(ty) || types.record(ty).is_some_and(|r| r.align.is_some());
    let holds_aligned = || {
        record
            .fields
            .iter()
            .any(|f| types.contains(&f.ty, &is_aligned))
    };
    moved
        || clang(format!("Size of {name}")) != Some(layout.size)
        || clang(format!("Alignment of {name}")) != Some(layout.align)
        // rustc refuses `packed` together with `align`, even on a field's type.
        || record.packed.is_some() && (record.align.is_some() || holds_aligned())
}

/// Leaves out the types that share a name. C keeps tags and typedefs apart, and Rust does not.
pub fn unique_names(declarations: &mut Vec<Declaration>, left_out: &mut Vec<LeftOut>) {
    let (mut seen, mut repeated) = (HashSet::new(), HashSet::new());
    for declaration in declarations.iter().filter(|d| d.is_type()) {
        if !seen.insert(declaration.name.as_str()) {
            repeated.insert(declaration.name.as_str());
        }
    }
    let mut reasons = Vec::new();
    for declaration in declarations.iter() {
        let is_repeated = declaration.is_type() && repeated.contains(&*declaration.name);
        reasons.push(is_repeated.then_some("two types have that name"));
    }
    prune::with_reasons(declarations, reasons, left_out);
}

/// Leaves out the declarations that would be misused, or cause a warning, in their Rust form.
pub fn usable(declarations: &mut Vec<Declaration>, target: Target, left_out: &mut Vec<LeftOut>) {
    let types = Types::new(declarations, target);
    let reasons = declarations.iter().map(|d| obstacle(d, &types)).collect();
    prune::with_reasons(declarations, reasons, left_out);
}

fn obstacle(declaration: &Declaration, types: &Types) -> Option<&'static str> {
    let mut signatures = Vec::new();
    let mut members: &[_] = &[];
    match &declaration.kind {
        Kind::Function(signature) => signatures.push(signature),
        Kind::Record(record) if record.fields.is_empty() => return Some("it has no fields"),
        Kind::Record(record) => members = &record.fields,
        Kind::Constant(constant) if !is_literal(constant, types) => {
            return Some("its value has no literal of its type");
        }
        _ => {}
    }
    declaration.kind.walk(&mut |ty| {
        if let Type::FunctionPointer(signature) = ty {
            signatures.push(signature);
        }
    });
    let parameters = signatures.iter().flat_map(|s| &s.parameters);
    if !declaration.name.is_ascii() || !parameters.chain(members).all(|m| m.name.is_ascii()) {
        Some("it has a name that is not ASCII")
    } else if declaration.name.contains("int_fast") && declaration.name.ends_with("_t") {
        Some("its width is the C library's choice")
    } else if !signatures.iter().all(|s| is_callable(s, types)) {
        Some("it passes a value that Rust and C may pass differently")
    } else {
        None
    }
}

fn is_literal(constant: &Constant, types: &Types) -> bool {
    let is_bool = types.resolve(&constant.ty).name() == Some("bool");
    match (&constant.value, types.scalar(&constant.ty)) {
        (Value::Text(text), _) => constant.ty == Type::Text && !text.contains(&0),
        (Value::Float(_), scalar) => matches!(scalar, Some(Scalar::Float(_))),
        (Value::Integer { .. }, None | Some(Scalar::Float(_))) => false,
        (Value::Integer { number, .. }, Some(scalar)) => {
            !is_bool && scalar.wrap(*number) == *number
        }
    }
}

/// C passes vectors and unions in registers that depend on their members. The Rust types that stand for
/// them may be passed in other registers.
fn is_callable(signature: &Signature, types: &Types) -> bool {
    let stands_in = |ty: &Type| is_vector(ty) || types.record(ty).is_some_and(|r| r.hides_members);
    signature.types().all(|ty| {
        let resolved = types.resolve(ty);
        // An array can only come from a vector type of the compiler's own.
        let is_array = matches!(resolved, Type::Array(..));
        let is_opaque = resolved.name().and_then(|name| types.get(name)) == Some(&Kind::Opaque);
        !is_array && !is_opaque && !types.contains(ty, &stands_in)
    })
}

fn is_vector(ty: &Type) -> bool {
    ty.name().and_then(Types::vector_size).is_some()
}
