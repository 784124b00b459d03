//! The result of translating some headers, and how two results are combined.

use super::super::model::{Declaration, LeftOut, Target, by_key, prune};
use super::macros::SWITCH;
use super::names;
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
    /// Moves the switches from `left_out` to `switches`, so that the log has one line for them all.
    pub fn set_switches_aside(&mut self) {
        self.left_out.retain(|name, reason| {
            let is_switch = reason == SWITCH || names::is_handwritten(name);
            if is_switch {
                self.switches.push(name.clone());
            }
            !is_switch
        });
    }

    /// Adds what the extra headers declare, unless it only repeats the OpenCL headers.
    pub fn extend(&mut self, mut extra: Self) {
        let opencl = by_key(&self.declarations);
        extra
            .declarations
            .retain(|declaration| match opencl.get(&declaration.key()) {
                Some(earlier) => !repeats(declaration, earlier),
                None => true,
            });
        self.declarations.extend(extra.declarations);
        self.left_out.extend(extra.left_out);
        self.warnings.extend(extra.warnings);
        self.files.extend(extra.files);
    }

    /// `other` comes from the same headers, with other sizes for the C library's types.
    pub fn keep_what_agrees_with(&mut self, other: &Self) {
        let others = by_key(&other.declarations);
        let mut reasons = Vec::new();
        for declaration in &self.declarations {
            let other = others.get(&declaration.key());
            let differs = other.is_none_or(|other| other.kind != declaration.kind);
            reasons.push(differs.then_some("it depends on a size that is the C library's choice"));
        }
        prune::with_reasons(&mut self.declarations, reasons, &mut self.left_out);
    }
}

/// Whether a declaration from the extra headers adds nothing to the OpenCL headers' one of that name.
fn repeats(extra: &Declaration, opencl: &Declaration) -> bool {
    // The extra headers include the OpenCL headers, whose types then count as foreign.
    let was_only_included = extra.is_foreign() && !opencl.is_foreign();
    was_only_included || extra.kind == opencl.kind
}
