//! Makes a constant of each macro that has a value.

use super::super::clang::Evaluated;
use super::super::index::Macro;
use super::super::model::{Declaration, Kind, LeftOut, Literal, Target};
use super::macros::MacroValue;
use super::typer::Typer;
use std::collections::HashSet;

/// Headings may also name what is in `earlier`.
pub fn add(
    declarations: &mut Vec<Declaration>,
    earlier: &[Declaration],
    target: Target,
    values: Vec<MacroValue>,
    left_out: &mut LeftOut,
) {
    let mut typer = Typer::new(declarations, earlier, target);
    let mut constants = Vec::new();
    // As in C, a macro hides an enum's member of the same name.
    let mut hidden = HashSet::new();
    for MacroValue { c_macro, value } in values {
        let name = c_macro.name.as_str();
        if repeats_enum_member(&value, typer.declared(name)) {
            continue;
        }
        if !c_macro.has_parameters {
            hidden.insert(name);
        }
        match value.and_then(|value| declare(c_macro, &value, &mut typer)) {
            Ok(constant) => constants.push(constant),
            Err(reason) => {
                left_out.insert(name.to_owned(), reason);
            }
        }
    }
    declarations.retain(|d| !(d.is_constant() && hidden.contains(d.name.as_str())));
    declarations.extend(constants);
}

/// Whether a macro has the value of the enum's member that has its name, as with `#define GEAR GEAR`.
fn repeats_enum_member(value: &Result<Evaluated, String>, namesake: Option<&Kind>) -> bool {
    let Ok(Evaluated::Integer(_, value)) = value else {
        return false;
    };
    let Some(Kind::Constant(member)) = namesake else {
        return false;
    };
    matches!(member.value, Literal::Integer { number, .. } if number == *value)
}

fn declare<'a>(
    c_macro: &'a Macro,
    value: &Evaluated,
    typer: &mut Typer<'a>,
) -> Result<Declaration, String> {
    let Macro { name, origin, .. } = c_macro;
    let is_identifier = name.is_ascii() && !name.contains('$');
    match typer.constant(c_macro, value) {
        Some(constant) if is_identifier => Ok(Declaration::new(
            name,
            Kind::Constant(constant),
            origin.clone(),
        )),
        _ => Err("Rust cannot spell its name or its value".to_owned()),
    }
}
