//! Leaves out the added items that the crate cannot take.

use super::super::fault::Fault;
use super::super::files::table_name;
use super::super::model::{Declaration, Home, Kind, LeftOut, Types, prune};
use super::reserved::Reserved;
use std::path::Path;

/// `Found` in `src/ext` has one bit for each function of a table.
const MAX_TABLE_LENGTH: usize = 128;
/// `src/calls/stand_in.rs` has a function for each number of parameters up to this.
pub const MAX_PARAMETERS: usize = 20;

pub fn screen(
    added: &mut Vec<Declaration>,
    snapshot: &[Declaration],
    dependable: &Types,
    source: &Path,
    left_out: &mut Vec<LeftOut>,
) -> Result<(), Fault> {
    if added.is_empty() {
        return Ok(());
    }
    let reserved = Reserved::new(source, [snapshot, added])?;
    let mut tables = Vec::new();
    for declaration in snapshot {
        if let (Kind::Function(_), Home::Extension(name)) =
            (&declaration.kind, &declaration.origin.home)
        {
            tables.push(name.as_str());
        }
    }
    let mut reasons = Vec::new();
    for declaration in added.iter() {
        reasons.push(match (&declaration.kind, &declaration.origin.home) {
            _ if declaration.origin.beta => Some("beta extensions come from the snapshot alone"),
            _ if reserved.clashes(declaration, dependable) => {
                Some("its name, or a parameter's, has another meaning in Rust or in this crate")
            }
            (Kind::Function(signature), Home::Extension(_))
                if signature.parameters.len() > MAX_PARAMETERS =>
            {
                Some("it has too many parameters for a table, so it has only its `_fn` type")
            }
            (Kind::Function(_), Home::Extension(name)) => {
                join_table(name, &mut tables, &reserved, added)
            }
            (Kind::Function(_), Home::Unfiled) => {
                Some("it is under no extension, so it has only its `_fn` type")
            }
            _ => None,
        });
    }
    prune::with_reasons(added, reasons, left_out);
    prune::dependants(added, dependable, left_out);
    Ok(())
}

/// Counts a function in its extension's table, or says why it cannot join.
///
/// `tables` has an extension's name once for each of its functions.
fn join_table<'a>(
    extension: &'a str,
    tables: &mut Vec<&'a str>,
    reserved: &Reserved,
    added: &[Declaration],
) -> Option<&'static str> {
    let length = tables.iter().filter(|other| **other == extension).count();
    let name = table_name(extension);
    let is_taken = || {
        reserved.has(&name)
            || tables.iter().any(|other| table_name(other) == name)
            || added.iter().any(|other| other.name == name)
    };
    if length == 0 && is_taken() {
        return Some("the name of its extension's table is taken");
    }
    if length == MAX_TABLE_LENGTH {
        return Some("its extension's table is full");
    }
    tables.push(extension);
    None
}
