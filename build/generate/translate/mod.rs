//! Turns bindgen's output into declarations that follow this crate's conventions.

mod anonymous;
mod constants;
mod conventions;
mod groups;
mod parse;
mod verify;

use super::clang::Output;
use super::fault::Fault;
use super::model::{Declaration, Home, Kind, LeftOut, Target, Types, prune};
use super::scan::Index;

/// The function-like macros and inline functions that `src/` has in Rust.
const HANDWRITTEN_PREFIXES: [&str; 4] = ["CL_HALF_", "cl_half_", "CL_MAKE_VERSION", "CL_VERSION_"];

/// All that some headers declare.
pub struct Generated {
    pub declarations: Vec<Declaration>,
    pub left_out: Vec<LeftOut>,
    pub target: Target,
}

pub fn translate(output: Output, index: &Index) -> Result<Generated, Fault> {
    let incomplete = || Fault::Bindgen("its output is incomplete".to_owned());
    let target = output.observations.target().ok_or_else(incomplete)?;
    let parsed = parse::items(&output, index).ok_or_else(incomplete)?;
    let mut left_out = output.left_out;
    left_out.extend(parsed.left_out);
    left_out.extend(without_address(index));

    let mut declarations = parsed.declarations;
    prune::unused_foreign(&mut declarations);
    verify::unique_names(&mut declarations, &mut left_out);
    verify::layouts(&mut declarations, &parsed.layouts, target, &mut left_out);
    let mut declarations = anonymous::resolve(&declarations, target);
    // A name that was made up for an anonymous type may be taken.
    verify::unique_names(&mut declarations, &mut left_out);
    let mut declarations = conventions::apply(&declarations, target);
    let evaluator = constants::Evaluator {
        types: Types::new(&declarations, target),
        declarations: &declarations,
        observations: &output.observations,
        texts: &parsed.texts,
    };
    let constants = evaluator.constants(&index.macros, &mut left_out);
    declarations.extend(constants);
    verify::usable(&mut declarations, target, &mut left_out);

    prune::dependants(&mut declarations, &Types::new(&[], target), &mut left_out);

    let is_core_function =
        |d: &Declaration| matches!(d.kind, Kind::Function(_)) && d.origin.home == Home::Core;
    if !declarations.iter().any(is_core_function) {
        return Err(Fault::NoCoreFunctions);
    }
    Ok(Generated {
        declarations,
        left_out,
        target,
    })
}

/// Macros with parameters and inline functions. They exist only in the header, so no driver has them.
fn without_address(index: &Index) -> Vec<LeftOut> {
    let mut left_out = Vec::new();
    for found in index.macros.iter().filter(|found| found.has_parameters) {
        left_out.push(LeftOut::new(&found.name, "it is a function-like macro"));
    }
    for name in &index.inline_functions {
        left_out.push(LeftOut::new(name, "it is an inline function"));
    }
    left_out.retain(|item| {
        !HANDWRITTEN_PREFIXES
            .iter()
            .any(|p| item.name.starts_with(p))
    });
    left_out
}
