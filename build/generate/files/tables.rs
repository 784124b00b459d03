//! Spells each extension's table, for `src/ext/tables.rs`.

use super::super::model::{Declaration, Kind, Origin};
use super::write::call;
use super::{ADDED_PATH, docs};
use std::collections::{BTreeMap, HashMap};

/// The functions of each extension, with their text.
pub type Tables<'a> = BTreeMap<&'a str, Vec<(&'a Origin, String)>>;
/// The constants of the type `cl_version`.
type Versions<'a> = HashMap<&'a str, &'a Declaration>;

pub fn text(tables: &Tables, declarations: &[Declaration]) -> String {
    let is_version =
        |kind: &Kind| matches!(kind, Kind::Constant(c) if c.ty.name() == Some("cl_version"));
    let versions = declarations.iter().filter(|d| is_version(&d.kind));
    let versions = versions.map(|d| (d.name.as_str(), d)).collect();
    let mut text = String::new();
    for all in tables.values() {
        let stable: Vec<_> = all.iter().filter(|row| !row.0.beta).cloned().collect();
        // If only some of the functions need `beta`, the table is written with and without them.
        if !stable.is_empty() && stable.len() < all.len() {
            text += "\n#[cfg(not(feature = \"beta\"))]";
            text += &table(stable[0].0, &stable, &versions);
            text += "\n#[cfg(feature = \"beta\")]";
        }
        text += &table(stable.first().unwrap_or(&all[0]).0, all, &versions);
    }
    text
}

fn table(origin: &Origin, functions: &[(&Origin, String)], versions: &Versions) -> String {
    let extension = origin.extension().unwrap_or_default();
    let constant = format!("{}_EXTENSION_VERSION", extension.to_ascii_uppercase());
    let version = match versions.get(&*constant).map(|d| &d.origin) {
        Some(found) if found.added => format!("{ADDED_PATH}{constant}"),
        Some(found) if origin.beta || !found.beta => constant,
        // In the headers, this means no version.
        _ => "0".to_owned(),
    };
    let (doc, name) = (docs::describe_table(origin), table_name(extension));
    let mut body = format!("    /// {doc}\n    struct {name} = \"{extension}\", {version};\n");
    body.extend(functions.iter().map(|row| row.1.as_str()));
    call(origin, "table", &body)
}

/// `KhrCommandBuffer` for `cl_khr_command_buffer`.
pub fn table_name(extension: &str) -> String {
    let mut name = String::new();
    for word in extension.split('_').skip(1).filter(|word| !word.is_empty()) {
        let (first, rest) = word.split_at(1);
        name += &first.to_ascii_uppercase();
        let is_mixed_case = rest.contains(|c: char| c.is_ascii_lowercase());
        match is_mixed_case {
            true => name += rest,
            false => name += &rest.to_ascii_lowercase(),
        }
    }
    name
}
