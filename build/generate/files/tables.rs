//! Spells each extension's table, for `src/ext/tables.rs`.

use super::super::model::{Declaration, Kind, Origin};
use super::items::{Speller, macro_call};
use super::{ADDED_PATH, docs};
use std::collections::{BTreeMap, HashMap};

/// One function of a table.
struct Method<'a> {
    origin: &'a Origin,
    text: String,
}

/// The origin of each constant of the type `cl_version`, by the constant's name.
type Versions<'a> = HashMap<&'a str, &'a Origin>;

pub fn text(declarations: &[Declaration], speller: &Speller) -> String {
    let mut by_extension: BTreeMap<&str, Vec<Method>> = BTreeMap::new();
    let mut versions = Versions::new();
    for declaration in declarations {
        let origin = &declaration.origin;
        match (&declaration.kind, origin.extension()) {
            (Kind::Function(signature), Some(extension)) => {
                let text = speller.function(declaration, signature);
                let methods = by_extension.entry(extension).or_default();
                methods.push(Method { origin, text });
            }
            (Kind::Constant(constant), _) if constant.ty.name() == Some("cl_version") => {
                versions.insert(&declaration.name, origin);
            }
            _ => {}
        }
    }
    by_extension
        .values()
        .map(|methods| tables_of_extension(methods, &versions))
        .collect()
}

/// If only some of the methods need `beta`, the table is written with and without them.
fn tables_of_extension(methods: &[Method], versions: &Versions) -> String {
    let all: Vec<_> = methods.iter().collect();
    let stable: Vec<_> = methods
        .iter()
        .filter(|method| !method.origin.beta)
        .collect();
    if stable.is_empty() || stable.len() == all.len() {
        return table(all[0].origin, &all, versions);
    }
    let origin = stable[0].origin;
    let mut text = "\n#[cfg(not(feature = \"beta\"))]".to_owned();
    text += &table(origin, &stable, versions);
    text += "\n#[cfg(feature = \"beta\")]";
    text += &table(origin, &all, versions);
    text
}

fn table(origin: &Origin, methods: &[&Method], versions: &Versions) -> String {
    let extension = origin.extension().unwrap_or_default();
    let constant = format!("{}_EXTENSION_VERSION", extension.to_ascii_uppercase());
    let version = match versions.get(constant.as_str()) {
        Some(of_constant) if of_constant.added => format!("{ADDED_PATH}{constant}"),
        // A stable table cannot use a beta constant.
        Some(of_constant) if origin.beta || !of_constant.beta => constant,
        // In the headers, this means no version.
        _ => "0".to_owned(),
    };
    let doc = docs::describe_table(origin);
    let name = table_name(extension);
    let mut body = format!("    /// {doc}\n    struct {name} = \"{extension}\", {version};\n");
    body.extend(methods.iter().map(|method| method.text.as_str()));
    macro_call(origin, "table", &body)
}

/// `KhrCommandBuffer` for `cl_khr_command_buffer`.
pub fn table_name(extension: &str) -> String {
    let mut name = String::new();
    for word in extension.split('_').skip(1).filter(|word| !word.is_empty()) {
        let (first, rest) = word.split_at(1);
        name += &first.to_ascii_uppercase();
        let is_mixed_case = rest.contains(|c: char| c.is_ascii_lowercase());
        if is_mixed_case {
            name += rest;
        } else {
            name += &rest.to_ascii_lowercase();
        }
    }
    name
}
