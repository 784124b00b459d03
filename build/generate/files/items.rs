//! Spells one declaration as a Rust item, or as a call of a macro in `src/`.

use super::super::model::{
    Constant, DISPATCH_TABLE, Declaration, Kind, Literal, Member, Origin, Record, Signature,
    Target, Type, Types,
};
use super::links::{self, Links};
use super::{ADDED_PATH, docs};
use std::collections::HashSet;

/// What the text of one declaration depends on, among all the others.
pub struct Speller<'a> {
    pub types: Types<'a>,
    /// The types that this machine's headers add.
    pub added_types: HashSet<&'a str>,
    links: Links<'a>,
}

impl<'a> Speller<'a> {
    pub fn new(declarations: &'a [Declaration]) -> Self {
        let added_types = declarations
            .iter()
            .filter(|d| d.origin.added && d.is_type())
            .map(|d| d.name.as_str())
            .collect();
        Self {
            // No size is asked for here, so the target does not matter.
            types: Types::new(declarations, Target::default()),
            added_types,
            links: Links::new(declarations),
        }
    }

    pub fn declaration(&self, declaration: &Declaration) -> String {
        let Declaration { name, origin, .. } = declaration;
        let doc = doc_comment(declaration);
        match &declaration.kind {
            Kind::Constant(constant) => {
                let link = links::of_constant(declaration, constant);
                let ty = &constant.ty;
                let value = literal(constant);
                item(
                    origin,
                    &format!("{doc}{link}\npub const {name}: {ty} = {value};"),
                )
            }
            Kind::Alias(ty) => {
                let links = self.links.of_type(name);
                item(origin, &format!("{doc}{links}\npub type {name} = {ty};"))
            }
            Kind::Opaque => {
                let body = format!("    {doc}\n    pub struct {name};\n");
                macro_call(origin, "opaque", &body)
            }
            Kind::Record(record) => {
                macro_call(origin, "structure", &self.record(declaration, record))
            }
            Kind::Function(signature) => {
                macro_call(origin, "function", &self.function(declaration, signature))
            }
        }
    }

    /// A function with its documentation, as `function!` and `table!` take it.
    pub fn function(&self, declaration: &Declaration, signature: &Signature) -> String {
        let mut signature = signature.clone();
        signature.add_paths(&|name| self.path_to(name));
        let doc = doc_comment(declaration);
        format!("    {doc}\n{}", prototype(&declaration.name, &signature))
    }

    fn record(&self, declaration: &Declaration, record: &Record) -> String {
        let name = &declaration.name;
        let mut text = format!("    {}\n", doc_comment(declaration));
        if let Some(align) = record.align {
            text += &format!("    #[repr(align({align}))]\n");
        }
        if let Some(packed) = record.packed {
            text += &format!("    #[repr(packed({packed}))]\n");
        }
        if let Some(traits) = self.comparison_traits(&Type::named(name)) {
            text += &format!("    #[derive({traits})]\n");
        }
        if name == DISPATCH_TABLE {
            text += "    #[non_exhaustive]\n";
        }
        let keyword = if record.is_union { "union" } else { "struct" };
        text += &format!("    pub {keyword} {name} {{\n");
        for field in &record.fields {
            let mut ty = field.ty.clone();
            // The dispatch table's new slots may have added types. An added record is in their module already.
            if !declaration.origin.added {
                ty.add_paths(&|name| self.path_to(name));
            }
            text += &format!("        pub {}: {ty},\n", field.name);
        }
        text + "    }\n"
    }

    fn comparison_traits(&self, record: &Type) -> Option<&'static str> {
        if self
            .types
            .contains(record, &|ty| self.cannot_be_compared(ty))
        {
            None
        } else if self.types.contains(record, &|ty| self.types.is_float(ty)) {
            Some("PartialEq")
        } else {
            Some("PartialEq, Eq, Hash")
        }
    }

    /// rustc warns of comparing function pointers, and a union's members cannot be compared.
    fn cannot_be_compared(&self, ty: &Type) -> bool {
        let is_union = self.types.record(ty).is_some_and(|record| record.is_union);
        is_union || matches!(ty, Type::FunctionPointer(_))
    }

    /// What goes before a type's name, outside the module of the added items.
    fn path_to(&self, type_name: &str) -> &'static str {
        if self.added_types.contains(type_name) {
            ADDED_PATH
        } else {
            ""
        }
    }
}

fn doc_comment(declaration: &Declaration) -> String {
    match &declaration.doc {
        Some(doc) => format!("/// {doc}"),
        None => format!("/// {}", docs::describe(declaration)),
    }
}

fn item(origin: &Origin, text: &str) -> String {
    if origin.beta {
        format!("\n#[cfg(feature = \"beta\")]\n{text}\n")
    } else {
        format!("\n{text}\n")
    }
}

/// A macro call as an item. rustdoc does not see a `cfg` on the call, so the feature is repeated inside.
pub fn macro_call(origin: &Origin, name: &str, body: &str) -> String {
    let feature = if origin.beta {
        "    #[cfg_attr(docsrs, doc(cfg(feature = \"beta\")))]\n"
    } else {
        ""
    };
    item(origin, &format!("{name}! {{\n{feature}{body}}}"))
}

/// `| errcode_ret` tells the macros where a missing function reports its status.
pub fn prototype(name: &str, signature: &Signature) -> String {
    if signature.parameters.last().is_some_and(is_errcode_ret) {
        format!("    fn {name}{signature} | errcode_ret;\n")
    } else {
        format!("    fn {name}{signature};\n")
    }
}

fn is_errcode_ret(parameter: &Member) -> bool {
    let ty = parameter.ty.to_string();
    parameter.name == "errcode_ret" && matches!(ty.as_str(), "*mut cl_int" | "*mut $crate::cl_int")
}

pub fn literal(constant: &Constant) -> String {
    let Constant { ty, value, .. } = constant;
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
