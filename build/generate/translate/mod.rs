//! Turns bindgen's output into declarations that follow this crate's conventions.

mod anonymous;
mod constants;
mod conventions;
mod generated;
mod groups;
mod macros;
mod names;
mod parse;
mod record_layouts;
mod typer;
mod verify;

pub use generated::Generated;
pub use macros::SWITCH;

use super::clang::CFile;
use super::error::Error;
use super::index::Index;
use super::model::{Declaration, Kind, LeftOut, Target, Types, prune};
use std::collections::HashSet;

/// `earlier` has the declarations of the OpenCL headers, if `c_file` has the extra ones.
pub fn translate(
    c_file: &CFile,
    index: Index,
    earlier: &[Declaration],
) -> Result<Generated, Error> {
    let macros::Evaluation { target, values } = macros::evaluate(c_file, &index.macros)?;
    let rust = c_file.bindgen(names::taken_by_types(&index, earlier))?;

    let mut left_out = LeftOut::new();
    let declarations = read_items(&rust, &index, target, &mut left_out);
    let mut declarations = reshape(&declarations, &index, target, &mut left_out);

    constants::add(&mut declarations, earlier, target, values, &mut left_out);
    names::rename_constants(&mut declarations);
    prune::repeated_names(&mut declarations, &mut left_out);

    explain_the_rest(&index, &declarations, &mut left_out);
    Ok(Generated {
        declarations,
        left_out,
        switches: Vec::new(),
        warnings: Vec::new(),
        target,
        files: index.files,
    })
}

/// bindgen's items, without the foreign ones that nothing needs, and without those whose layout is wrong.
fn read_items(
    rust: &syn::File,
    index: &Index,
    target: Target,
    left_out: &mut LeftOut,
) -> Vec<Declaration> {
    let parse::Parsed {
        mut declarations,
        layouts,
    } = parse::items(rust, index, left_out);
    prune::unused(&mut declarations, &Declaration::is_foreign);
    prune::repeated_names(&mut declarations, left_out);

    let types = Types::new(&declarations, target);
    let reasons = declarations
        .iter()
        .map(|d| verify::layout(d, &layouts, index, &types))
        .collect();
    prune::with_reasons(&mut declarations, reasons, left_out);
    declarations
}

/// Gives the items this crate's names and forms, and leaves out those that are unusable in that form.
fn reshape(
    declarations: &[Declaration],
    index: &Index,
    target: Target,
    left_out: &mut LeftOut,
) -> Vec<Declaration> {
    let mut declarations = anonymous::resolve(declarations, target);
    // A name that was made up for an anonymous type may be taken.
    prune::repeated_names(&mut declarations, left_out);
    let mut declarations = conventions::apply(&declarations, target);

    let types = Types::new(&declarations, target);
    let reasons = declarations
        .iter()
        .map(|d| verify::form(d, &types))
        .collect();
    prune::with_reasons(&mut declarations, reasons, left_out);
    prune::needing_missing_types(&mut declarations, &Types::empty(target), left_out);

    // A record that has no name in C is of no use once the item that held it is left out.
    let is_unnamed =
        |d: &Declaration| matches!(d.kind, Kind::Record(_)) && index.find(&d.name).is_none();
    prune::unused(&mut declarations, &is_unnamed);
    declarations
}

/// Gives a reason for each name that clang saw, and that is absent without one so far.
fn explain_the_rest(index: &Index, declarations: &[Declaration], left_out: &mut LeftOut) {
    let bound: HashSet<&str> = declarations.iter().map(|d| d.name.as_str()).collect();
    let macro_names = index.macros.iter().map(|c_macro| &c_macro.name);
    for name in index.declared.keys().chain(macro_names) {
        if let Some(reason) = why_absent(name, &bound, index) {
            left_out.entry(name.clone()).or_insert(reason);
        }
    }
}

fn why_absent(name: &str, bound: &HashSet<&str>, index: &Index) -> Option<String> {
    // Of a layer's entry points, only the `_fn` types are kept. The vector types are handwritten.
    let has_fn_type = bound.contains(format!("{name}_fn").as_str());
    if bound.contains(name) || has_fn_type || Types::vector_size(name).is_some() {
        return None;
    }
    let renamed = format!("{name}_");
    if bound.contains(renamed.as_str()) {
        return Some(format!(
            "that name has another use in Rust, so it is {renamed}"
        ));
    }
    let reason = if index.declared.get(name)?.is_variable {
        "it is a variable"
    } else {
        "it is an inline function, or bindgen gives it no Rust form"
    };
    Some(reason.to_owned())
}
