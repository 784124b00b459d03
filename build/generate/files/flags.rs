//! Spells the names of each bitfield's bits, for `src/enums/flags.rs`.

use super::super::model::{Declaration, Kind, Literal};
use super::items::macro_call;
use std::collections::HashMap;

/// These types also take the constants of `cl_mem_flags`, which include the SVM flags.
pub const TAKE_MEM_FLAGS: [&str; 2] = ["cl_svm_mem_flags", "cl_svm_mem_flags_arm"];

/// A call of `flag_names!` for each bitfield type.
pub fn text(declarations: &[Declaration]) -> String {
    let rows = rows_by_type(declarations);
    let rows_of = |name: &str| rows.get(name).map_or("", String::as_str);
    let mut text = String::new();
    for bitfield in declarations.iter().filter(|d| is_bitfield(d)) {
        let name = bitfield.name.as_str();
        let mut body = format!("    fn {name};\n{}", rows_of(name));
        if TAKE_MEM_FLAGS.contains(&name) {
            body += rows_of("cl_mem_flags");
        }
        text += &macro_call(&bitfield.origin, "flag_names", &body);
    }
    text
}

pub fn is_bitfield(declaration: &Declaration) -> bool {
    matches!(&declaration.kind, Kind::Alias(ty) if ty.name() == Some("cl_bitfield"))
}

/// For each integer type, the rows that give the value and the name of its constants.
fn rows_by_type(declarations: &[Declaration]) -> HashMap<&str, String> {
    let mut rows: HashMap<&str, String> = HashMap::new();
    for Declaration { name, kind, .. } in declarations {
        if let Kind::Constant(constant) = kind
            && let Literal::Integer { number, .. } = constant.value
            && let Some(ty) = constant.ty.name()
        {
            let row = format!("    {number:#X} => \"{name}\",\n");
            rows.entry(ty).or_default().push_str(&row);
        }
    }
    rows
}
