//! Spells declarations as Rust items, and as calls of the macros in `src/`.

use super::super::fault::Fault;
use super::super::model::{
    Constant, DISPATCH_TABLE, Declaration, Equality, Home, Kind, Member, Origin, Record, STATUS,
    Signature, Type, Value,
};
use super::links::{self, Links};
use super::{
    CONSTANTS, DISPATCH_ENTRIES, EXTENSIONS, FLAG_NAMES, FUNCTION_TYPES, FUNCTIONS, STATUS_NAMES,
    TYPES, dispatch, flags, function_types, manual,
};
use std::fs;
use std::path::Path;

const BANNER: &str =
    "// Generated from OpenCL headers (see NOTICE) by build/generate. Do not edit.\n";

pub fn write(declarations: &[Declaration], folder: &Path) -> Result<(), Fault> {
    let [mut plain_types, mut pointer_types] = [BANNER; 2].map(str::to_owned);
    let [mut constants, mut functions, mut extensions] = [BANNER; 3].map(str::to_owned);
    let mut status_names = format!("{BANNER}\nstatus_names! {{\n    fn status_name;\n");
    // The origin of each extension's first function, and the table's methods.
    let mut tables: Vec<(&Origin, String)> = Vec::new();
    let function_types = function_types::names(declarations);
    let links = Links::new(declarations);

    for declaration in declarations {
        let Declaration { name, origin, .. } = declaration;
        let doc = match &declaration.doc {
            Some(doc) => format!("/// {doc}"),
            None => format!("/// {}", manual::describe(declaration)),
        };
        let types = if function_types.contains(name.as_str()) {
            &mut pointer_types
        } else {
            &mut plain_types
        };
        match &declaration.kind {
            Kind::Constant(constant) => {
                let doc = doc + &links::of_constant(declaration, constant);
                let (ty, value) = (&constant.ty, literal(constant));
                constants += &item(origin, &format!("{doc}\npub const {name}: {ty} = {value};"));
                if let (Some(STATUS), Value::Integer { number, .. }) =
                    (constant.label, &constant.value)
                {
                    status_names += &format!("    {number} => \"{name}\",\n");
                }
            }
            Kind::Alias(ty) => {
                let doc = doc + &links.of_type(name);
                *types += &item(origin, &format!("{doc}\npub type {name} = {ty};"));
            }
            Kind::Opaque => {
                *types += &call(
                    origin,
                    "opaque",
                    &format!("    {doc}\n    pub struct {name};\n"),
                );
            }
            Kind::Record(fields) => {
                *types += &call(origin, "structure", &record(name, &doc, fields))
            }
            Kind::Function(signature) => {
                let text = format!("    {doc}\n{}", function(name, signature));
                match tables.iter_mut().find(|table| table.0.home == origin.home) {
                    Some((_, methods)) => *methods += &text,
                    None if origin.extension().is_some() => tables.push((origin, text)),
                    None if origin.home == Home::Core => {
                        functions += &call(origin, "function", &text);
                    }
                    None => {}
                }
            }
        }
    }
    for (origin, methods) in tables {
        let extension = origin.extension().unwrap_or_default();
        let (doc, name) = (manual::describe_table(origin), table_name(extension));
        let version = version_of(origin, declarations);
        let head = format!("/// {doc}\n    struct {name} = \"{extension}\", {version};");
        extensions += &call(origin, "table", &format!("    {head}\n{methods}"));
    }
    let mut flag_names = BANNER.to_owned();
    for (bitfield, table) in flags::tables(declarations) {
        flag_names += &call(&bitfield.origin, "flag_names", &table);
    }
    let mut entries = format!("{BANNER}\ndispatch_entries!({{\n");
    for (name, signature) in dispatch::entries(declarations) {
        entries += &function(name, &signature);
    }
    for (file, text) in [
        (TYPES, plain_types),
        (FUNCTION_TYPES, pointer_types),
        (CONSTANTS, constants),
        (FUNCTIONS, functions),
        (EXTENSIONS, extensions),
        (STATUS_NAMES, status_names + "}\n"),
        (FLAG_NAMES, flag_names),
        (DISPATCH_ENTRIES, entries + "});\n"),
    ] {
        let path = folder.join(file);
        fs::write(&path, text).map_err(Fault::io(&path))?;
    }
    Ok(())
}

/// The name of the extension's version constant, or 0, which in the headers means no version.
fn version_of<'a>(table: &Origin, declarations: &'a [Declaration]) -> &'a str {
    let extension = table.extension().unwrap_or_default();
    let name = format!("{}_EXTENSION_VERSION", extension.to_ascii_uppercase());
    let is_version = |d: &&Declaration| {
        d.name == name
            && (table.beta || !d.origin.beta)
            && matches!(&d.kind, Kind::Constant(c) if c.ty.name() == Some("cl_version"))
    };
    declarations
        .iter()
        .find(is_version)
        .map_or("0", |d| &d.name)
}

fn item(origin: &Origin, text: &str) -> String {
    if origin.beta {
        format!("\n#[cfg(feature = \"beta\")]\n{text}\n")
    } else {
        format!("\n{text}\n")
    }
}

/// A macro call as an item. rustdoc does not see a `cfg` on the call, so the feature is repeated inside.
fn call(origin: &Origin, name: &str, body: &str) -> String {
    let feature = if origin.beta {
        "    #[cfg_attr(docsrs, doc(cfg(feature = \"beta\")))]\n"
    } else {
        ""
    };
    item(origin, &format!("{name}! {{\n{feature}{body}}}"))
}

fn record(name: &str, doc: &str, record: &Record) -> String {
    let mut text = format!("    {doc}\n");
    if let Some(align) = record.align {
        text += &format!("    #[repr(align({align}))]\n");
    }
    if let Some(packed) = record.packed {
        text += &format!("    #[repr(packed({packed}))]\n");
    }
    text += match record.equality {
        Equality::None => "",
        Equality::Partial => "    #[derive(PartialEq)]\n",
        Equality::Total => "    #[derive(PartialEq, Eq, Hash)]\n",
    };
    if name == DISPATCH_TABLE {
        text += "    #[non_exhaustive]\n";
    }
    let keyword = if record.is_union { "union" } else { "struct" };
    text += &format!("    pub {keyword} {name} {{\n");
    for Member { name, ty } in &record.fields {
        text += &format!("        pub {name}: {ty},\n");
    }
    text + "    }\n"
}

/// `| errcode_ret` tells the macros where a missing function reports its status.
fn function(name: &str, signature: &Signature) -> String {
    let is_status = |p: &Member| {
        let ty = p.ty.to_string();
        p.name == "errcode_ret" && matches!(&*ty, "*mut cl_int" | "*mut $crate::cl_int")
    };
    if signature.parameters.last().is_some_and(is_status) {
        format!("    fn {name}{signature} | errcode_ret;\n")
    } else {
        format!("    fn {name}{signature};\n")
    }
}

/// `KhrCommandBuffer` for `cl_khr_command_buffer`.
pub fn table_name(extension: &str) -> String {
    let mut name = String::new();
    for word in extension.split('_').skip(1).filter(|word| !word.is_empty()) {
        let (first, rest) = word.split_at(1);
        name += &first.to_ascii_uppercase();
        let is_mixed_case = rest.contains(|c: char| c.is_ascii_lowercase());
        name += &if is_mixed_case {
            rest.to_owned()
        } else {
            rest.to_ascii_lowercase()
        };
    }
    name
}

pub fn literal(Constant { ty, value, .. }: &Constant) -> String {
    let is_pointer_sized = matches!(ty.name(), Some("size_t" | "intptr_t"));
    match *value {
        Value::Text(ref text) => format!("c\"{}\"", text.escape_ascii()),
        Value::Float(number) if number.is_nan() => format!("{ty}::NAN"),
        Value::Float(f64::INFINITY) => format!("{ty}::INFINITY"),
        Value::Float(f64::NEG_INFINITY) => format!("{ty}::NEG_INFINITY"),
        Value::Float(number) if *ty == Type::named("cl_float") => format!("{:e}", number as f32),
        Value::Float(number) => format!("{number:e}"),
        // On 32-bit targets these are the low half of their 64-bit value.
        Value::Integer { number, .. } if is_pointer_sized && number > u32::MAX.into() => {
            format!("{number:#X}_u64 as {ty}")
        }
        Value::Integer { number, decimal } if decimal || number < 0 => number.to_string(),
        Value::Integer { number, .. } => format!("{number:#X}"),
    }
}
