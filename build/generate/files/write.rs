//! Spells declarations as Rust items, and as calls of the macros in `src/`.

use super::super::error::Error;
use super::super::model::{
    Constant, DISPATCH_TABLE, Declaration, Home, Kind, Literal, Member, Origin, Record, STATUS,
    Signature, Target, Type, Types, prune,
};
use super::links::{self, Links};
use super::tables::{self, Tables};
use super::{
    ADDED, ADDED_PATH, CONSTANTS, DISPATCH_ENTRIES, EXTENSIONS, FLAG_NAMES, FUNCTION_TYPES,
    FUNCTIONS, STATUS_NAMES, TYPES, dispatch, docs, flags,
};
use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::Path;

const BANNER: &str =
    "// Generated from OpenCL headers (see NOTICE) by build/generate. Do not edit.\n";

pub fn write(declarations: &[Declaration], folder: &Path) -> Result<(), Error> {
    let names = [TYPES, FUNCTION_TYPES, CONSTANTS, ADDED, FUNCTIONS];
    let mut files = HashMap::from(names.map(|name| (name, String::new())));
    let mut status_names = "\nstatus_names! {\n    fn status_name;\n".to_owned();
    let mut tables = Tables::new();
    let links = Links::new(declarations);
    // No size is asked for here, so the target does not matter.
    let types = Types::new(declarations, Target::default());
    // These get a module of their own, which keeps the page of the other types short.
    let is_pointer = |d: &&Declaration| matches!(d.kind, Kind::Alias(Type::FunctionPointer(_)));
    let pointers = declarations.iter().filter(is_pointer).map(|d| &*d.name);
    let function_types = prune::with_dependants(pointers.collect(), declarations);
    let is_added_type = |d: &&Declaration| d.origin.added && d.is_type();
    let added: HashSet<_> = (declarations.iter().filter(is_added_type).map(|d| &*d.name)).collect();
    let module = |name: &str| if added.contains(name) { ADDED_PATH } else { "" };

    for declaration in declarations {
        let Declaration { name, origin, .. } = declaration;
        let doc = match &declaration.doc {
            Some(doc) => format!("/// {doc}"),
            None => format!("/// {}", docs::describe(declaration)),
        };
        let file = match declaration.kind {
            Kind::Function(_) => FUNCTIONS,
            _ if origin.added => ADDED,
            Kind::Constant(_) => CONSTANTS,
            _ if function_types.contains(name.as_str()) => FUNCTION_TYPES,
            _ => TYPES,
        };
        *files.entry(file).or_default() += &match &declaration.kind {
            Kind::Constant(constant) => {
                if let (Some(STATUS), Literal::Integer { number, .. }) =
                    (constant.label, &constant.value)
                {
                    status_names += &format!("    {number} => \"{name}\",\n");
                }
                let doc = doc + &links::of_constant(declaration, constant);
                let (ty, value) = (&constant.ty, literal(constant));
                item(origin, &format!("{doc}\npub const {name}: {ty} = {value};"))
            }
            Kind::Alias(ty) => {
                let doc = doc + &links.of_type(name);
                item(origin, &format!("{doc}\npub type {name} = {ty};"))
            }
            Kind::Opaque => {
                let body = format!("    {doc}\n    pub struct {name};\n");
                call(origin, "opaque", &body)
            }
            Kind::Record(found) => {
                let mut found = found.clone();
                // The dispatch table's new slots may have added types.
                for field in found.fields.iter_mut().filter(|_| !origin.added) {
                    field.ty.add_paths(&module);
                }
                call(origin, "structure", &record(name, &doc, &found, &types))
            }
            Kind::Function(signature) => {
                let mut signature = signature.clone();
                signature.add_paths(&module);
                let text = format!("    {doc}\n{}", function(name, &signature));
                if let Home::Extension(extension) = &origin.home {
                    tables.entry(extension).or_default().push((origin, text));
                    continue;
                }
                call(origin, "function", &text)
            }
        };
    }
    let mut flag_names = String::new();
    for (bitfield, table) in flags::tables(declarations) {
        flag_names += &call(&bitfield.origin, "flag_names", &table);
    }
    let mut entries = "\ndispatch_entries!({\n".to_owned();
    for (name, signature) in dispatch::entries(&types, &added) {
        entries += &function(name, &signature).replace("Option<", "::core::option::Option<");
    }
    files.extend([
        (EXTENSIONS, tables::text(&tables, declarations)),
        (STATUS_NAMES, status_names + "}\n"),
        (FLAG_NAMES, flag_names),
        (DISPATCH_ENTRIES, entries + "});\n"),
    ]);
    for (file, text) in files {
        let path = folder.join(file);
        fs::write(&path, BANNER.to_owned() + &text)
            .map_err(|error| Error::in_file(&path, error))?;
    }
    Ok(())
}

fn item(origin: &Origin, text: &str) -> String {
    if origin.beta {
        format!("\n#[cfg(feature = \"beta\")]\n{text}\n")
    } else {
        format!("\n{text}\n")
    }
}

/// A macro call as an item. rustdoc does not see a `cfg` on the call, so the feature is repeated inside.
pub fn call(origin: &Origin, name: &str, body: &str) -> String {
    let feature = if origin.beta {
        "    #[cfg_attr(docsrs, doc(cfg(feature = \"beta\")))]\n"
    } else {
        ""
    };
    item(origin, &format!("{name}! {{\n{feature}{body}}}"))
}

fn record(name: &str, doc: &str, record: &Record, types: &Types) -> String {
    let mut text = format!("    {doc}\n");
    if let Some(align) = record.align {
        text += &format!("    #[repr(align({align}))]\n");
    }
    if let Some(packed) = record.packed {
        text += &format!("    #[repr(packed({packed}))]\n");
    }
    let holds = |test: &dyn Fn(&Type) -> bool| types.contains(&Type::named(name), test);
    // rustc warns of comparing function pointers, and a union's members cannot be compared.
    if !holds(&|ty| {
        matches!(ty, Type::FunctionPointer(_)) || types.record(ty).is_some_and(|r| r.is_union)
    }) {
        text += match holds(&|ty| types.is_float(ty)) {
            true => "    #[derive(PartialEq)]\n",
            false => "    #[derive(PartialEq, Eq, Hash)]\n",
        };
    }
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

pub fn literal(Constant { ty, value, .. }: &Constant) -> String {
    let is_pointer_sized = matches!(ty.name(), Some("size_t" | "intptr_t"));
    match *value {
        Literal::Text(ref text) => format!("c\"{}\"", text.escape_ascii()),
        Literal::Float(number) if number.is_nan() => format!("{ty}::NAN"),
        Literal::Float(f64::INFINITY) => format!("{ty}::INFINITY"),
        Literal::Float(f64::NEG_INFINITY) => format!("{ty}::NEG_INFINITY"),
        Literal::Float(number) if *ty == Type::named("cl_float") => format!("{:e}", number as f32),
        Literal::Float(number) => format!("{number:e}"),
        // On 32-bit targets these are the low half of their 64-bit value.
        Literal::Integer { number, .. } if is_pointer_sized && number > u32::MAX.into() => {
            format!("{number:#X}_u64 as {ty}")
        }
        Literal::Integer { number, decimal } if decimal || number < 0 => number.to_string(),
        Literal::Integer { number, .. } => format!("{number:#X}"),
    }
}
