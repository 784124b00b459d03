//! Turns bindgen's output into declarations that follow this crate's conventions.

mod anonymous;
mod constants;
mod conventions;
mod groups;
mod macros;
mod names;
mod parse;
mod verify;

pub use macros::SWITCH;

use super::clang::CFile;
use super::error::Error;
use super::index::Index;
use super::model::{Declaration, Home, Kind, LeftOut, Target, Types, prune};
use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

/// All that some headers declare.
pub struct Generated {
    /// A name comes twice if the extra headers see it otherwise than the OpenCL headers do.
    pub declarations: Vec<Declaration>,
    pub left_out: LeftOut,
    /// The names in the OpenCL headers that only configure them, or that `src/` has in Rust.
    pub switches: Vec<String>,
    pub warnings: Vec<String>,
    pub target: Target,
    pub files: Vec<PathBuf>,
}

impl Generated {
    pub(super) fn set_switches_aside(&mut self) {
        self.left_out.retain(|name, reason| {
            let is_switch = reason == SWITCH || names::is_handwritten(name);
            self.switches.extend(is_switch.then(|| name.clone()));
            !is_switch
        });
    }

    pub(super) fn extend(&mut self, mut extra: Self) {
        let known: HashMap<_, _> = self.declarations.iter().map(|d| (d.key(), d)).collect();
        let is_foreign = |d: &Declaration| d.origin.home == Home::Foreign;
        extra.declarations.retain(|theirs| {
            // To the extra headers, the OpenCL headers' own types are foreign.
            let differs = |ours: &&Declaration| {
                ours.kind != theirs.kind && (is_foreign(ours) || !is_foreign(theirs))
            };
            known.get(&theirs.key()).is_none_or(differs)
        });
        self.declarations.extend(extra.declarations);
        self.left_out.extend(extra.left_out);
        self.warnings.extend(extra.warnings);
        self.files.extend(extra.files);
    }

    /// `other` comes from the same headers, with other sizes for the C library's types.
    pub(super) fn keep_what_agrees_with(&mut self, other: &Self) {
        let others: HashMap<_, _> = other
            .declarations
            .iter()
            .map(|d| (d.key(), &d.kind))
            .collect();
        let reason = |declaration: &Declaration| {
            let differs = others.get(&declaration.key()) != Some(&&declaration.kind);
            differs.then_some("it depends on a size that is the C library's choice")
        };
        let reasons = self.declarations.iter().map(reason).collect();
        prune::with_reasons(&mut self.declarations, reasons, &mut self.left_out);
    }
}

/// `earlier` has the declarations of the OpenCL headers, if `c_file` has the extra ones.
pub fn translate(
    c_file: &CFile,
    index: Index,
    earlier: &[Declaration],
) -> Result<Generated, Error> {
    let (target, values) = macros::evaluate(c_file, &index.macros)?;
    let rust = c_file.bindgen(names::taken_by_types(&index, earlier))?;
    let parse::Parsed {
        mut declarations,
        mut left_out,
        layouts,
    } = parse::items(&rust, &index);

    prune::unused(&mut declarations, &|d| d.origin.home == Home::Foreign);
    prune::repeated_names(&mut declarations, &mut left_out);
    let types = Types::new(&declarations, target);
    let wrong_layout = |d| verify::layout(d, &layouts, &index, &types);
    let reasons = declarations.iter().map(wrong_layout).collect();
    prune::with_reasons(&mut declarations, reasons, &mut left_out);

    let mut declarations = anonymous::resolve(&declarations, target);
    // A name that was made up for an anonymous type may be taken.
    prune::repeated_names(&mut declarations, &mut left_out);
    let mut declarations = conventions::apply(&declarations, target);
    let types = Types::new(&declarations, target);
    let wrong_form = |d| verify::form(d, &types);
    let reasons = declarations.iter().map(wrong_form).collect();
    prune::with_reasons(&mut declarations, reasons, &mut left_out);
    prune::dependants(&mut declarations, &Types::new(&[], target), &mut left_out);
    // An unnamed record goes with the item that held it.
    let is_unnamed =
        |d: &Declaration| matches!(d.kind, Kind::Record(_)) && index.find(&d.name).is_none();
    prune::unused(&mut declarations, &is_unnamed);

    constants::add(&mut declarations, earlier, target, values, &mut left_out);
    names::free_constants(&mut declarations);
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

/// Gives a reason for each name that clang saw, and that is absent without one so far.
fn explain_the_rest(index: &Index, declarations: &[Declaration], left_out: &mut LeftOut) {
    let bound: HashSet<&str> = declarations.iter().map(|d| d.name.as_str()).collect();
    let macros = index.macros.iter().map(|found| &found.name);
    for name in index.declared.keys().chain(macros) {
        let has = |suffix: &str| bound.contains(&*format!("{name}{suffix}"));
        // Of a layer's entry points, only the `_fn` types are kept.
        if bound.contains(&**name) || has("_fn") || Types::vector_size(name).is_some() {
            continue;
        }
        let reason = match index.declared.get(name) {
            _ if has("_") => format!("that name has another use in Rust, so it is {name}_"),
            Some(found) if found.is_variable => "it is a variable".to_owned(),
            Some(_) => "it is an inline function, or bindgen gives it no Rust form".to_owned(),
            None => continue,
        };
        left_out.entry(name.clone()).or_insert(reason);
    }
}
