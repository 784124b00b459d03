//! Decides which file each declaration goes into, and writes the files.

use super::super::error::Error;
use super::super::model::{Declaration, Kind, Literal, STATUS, Type, graph};
use super::items::Speller;
use super::{
    ADDED, CONSTANTS, DISPATCH_ENTRIES, EXTENSIONS, FLAG_NAMES, FUNCTION_TYPES, FUNCTIONS,
    STATUS_NAMES, TYPES, dispatch, flags, tables,
};
use std::collections::HashSet;
use std::fs;
use std::path::Path;

const BANNER: &str =
    "// Generated from OpenCL headers (see NOTICE) by build/generate. Do not edit.\n";

/// rust-analyzer cannot follow a macro call in a file that is included, but it can in a module. So these files,
/// whose public items come from macro calls, are modules. `ADDED` is not, since a header's type could have the
/// module's name.
const MODULES: [&str; 5] = [TYPES, FUNCTION_TYPES, FUNCTIONS, EXTENSIONS, FLAG_NAMES];

pub fn write(declarations: &[Declaration], folder: &Path) -> Result<(), Error> {
    let speller = Speller::new(declarations);
    let function_types = function_types(declarations);
    for file in [TYPES, FUNCTION_TYPES, CONSTANTS, ADDED, FUNCTIONS] {
        let text: String = declarations
            .iter()
            .filter(|d| file_of(d, &function_types) == file)
            .map(|d| speller.declaration(d))
            .collect();
        write_declarations(folder, file, &text)?;
    }
    write_declarations(folder, EXTENSIONS, &tables::text(declarations, &speller))?;
    write_declarations(folder, STATUS_NAMES, &status_names(declarations))?;
    write_declarations(folder, FLAG_NAMES, &flags::text(declarations))?;
    write_declarations(folder, DISPATCH_ENTRIES, &dispatch::text(&speller))
}

fn write_declarations(folder: &Path, file: &str, text: &str) -> Result<(), Error> {
    if !MODULES.contains(&file) {
        return write_file(folder, file, text);
    }
    write_file(folder, file, &format!("\nuse super::*;\n{text}"))?;
    // `#[path]` cannot name `OUT_DIR`. So `src/` includes a file beside this one, which declares the module.
    let module = format!("\n#[path = \"{file}\"]\nmod declarations;\npub use declarations::*;\n");
    write_file(folder, &format!("mod_{file}"), &module)
}

fn write_file(folder: &Path, file: &str, text: &str) -> Result<(), Error> {
    let path = folder.join(file);
    fs::write(&path, format!("{BANNER}{text}")).map_err(|error| Error::in_file(&path, error))
}

fn file_of(declaration: &Declaration, function_types: &HashSet<&str>) -> &'static str {
    let Declaration {
        name, kind, origin, ..
    } = declaration;
    match kind {
        Kind::Function(_) if origin.extension().is_some() => EXTENSIONS,
        Kind::Function(_) => FUNCTIONS,
        _ if origin.added => ADDED,
        Kind::Constant(_) => CONSTANTS,
        _ if function_types.contains(name.as_str()) => FUNCTION_TYPES,
        _ => TYPES,
    }
}

/// The function pointer types, and the types that need one. They get a module of their own, which keeps the
/// page of the other types short.
fn function_types(declarations: &[Declaration]) -> HashSet<&str> {
    let pointers = declarations
        .iter()
        .filter(|d| matches!(d.kind, Kind::Alias(Type::FunctionPointer(_))))
        .map(|d| d.name.as_str());
    graph::with_dependants(pointers, declarations)
}

/// The names that `ClError` prints.
fn status_names(declarations: &[Declaration]) -> String {
    let mut text = "\nstatus_names! {\n    fn status_name;\n".to_owned();
    for Declaration { name, kind, .. } in declarations {
        if let Kind::Constant(constant) = kind
            && constant.label == Some(STATUS)
            && let Literal::Integer { number, .. } = constant.value
        {
            text += &format!("    {number} => \"{name}\",\n");
        }
    }
    text + "}\n"
}
