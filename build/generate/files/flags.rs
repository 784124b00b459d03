//! Spells the names of each bitfield's bits, for `src/enums/flags.rs`.

use super::super::model::{Constant, Declaration, Kind, Literal};
use std::collections::HashMap;

/// These types also take the constants of `cl_mem_flags`, which include the SVM flags.
pub const TAKE_MEM_FLAGS: [&str; 2] = ["cl_svm_mem_flags", "cl_svm_mem_flags_arm"];

/// Each bitfield type, with the rows that list its constants for `flag_names!`.
pub fn tables(declarations: &[Declaration]) -> Vec<(&Declaration, String)> {
    let mut rows: HashMap<&str, String> = HashMap::new();
    let mut bitfields = Vec::new();
    for declaration in declarations {
        match &declaration.kind {
            Kind::Alias(ty) if ty.name() == Some("cl_bitfield") => bitfields.push(declaration),
            Kind::Constant(Constant {
                ty,
                value: Literal::Integer { number, .. },
                ..
            }) => {
                let (name, bitfield) = (&declaration.name, ty.name().unwrap_or_default());
                *rows.entry(bitfield).or_default() += &format!("    {number:#X} => \"{name}\",\n");
            }
            _ => {}
        }
    }
    let rows_of = |name: &str| rows.get(name).map_or("", String::as_str);
    let mut tables = Vec::new();
    for bitfield in bitfields {
        let name = bitfield.name.as_str();
        let mut text = format!("    fn {name};\n{}", rows_of(name));
        if TAKE_MEM_FLAGS.contains(&name) {
            text += rows_of("cl_mem_flags");
        }
        tables.push((bitfield, text));
    }
    tables
}
