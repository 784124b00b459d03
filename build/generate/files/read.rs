//! Reads back the declarations that `write` wrote.

use super::super::fault::Fault;
use super::super::model::{Constant, Declaration, Home, Kind, Origin, STATUS};
use super::super::syntax::{self, Reader, Unsupported};
use super::{CONSTANTS, EXTENSIONS, FUNCTION_TYPES, FUNCTIONS, STATUS_NAMES, TYPES};
use std::fs;
use std::path::Path;
use syn::parse::{ParseStream, Parser as _};
use syn::{Attribute, Expr, Ident, Item, Lit, LitStr, Meta, Token};

struct Parser {
    reader: Reader,
    status_names: Vec<String>,
    declarations: Vec<Declaration>,
}

/// `Origin::home` is restored only for functions. For other declarations, only their documentation
/// names the version or extension.
pub fn read(folder: &Path) -> Result<Vec<Declaration>, Fault> {
    let mut parser = Parser::new();
    for file in [
        STATUS_NAMES,
        TYPES,
        FUNCTION_TYPES,
        CONSTANTS,
        FUNCTIONS,
        EXTENSIONS,
    ] {
        let path = folder.join(file);
        let text = fs::read_to_string(&path).map_err(Fault::io(&path))?;
        let items = |input: ParseStream| parser.items(input, &Origin::default());
        items
            .parse_str(&text)
            .map_err(|error| Fault::Malformed(path, error))?;
    }
    Ok(parser.declarations)
}

/// Lets a test write its declarations as the files do.
#[cfg(test)]
pub fn declarations(text: &str) -> Vec<Declaration> {
    let mut parser = Parser::new();
    let items = |input: ParseStream| parser.items(input, &Origin::default());
    items.parse_str(text).unwrap();
    parser.declarations
}

impl Parser {
    fn new() -> Self {
        let abi = "system".to_owned();
        Self {
            reader: Reader { abi },
            status_names: Vec::new(),
            declarations: Vec::new(),
        }
    }

    fn items(&mut self, input: ParseStream, outer: &Origin) -> syn::Result<()> {
        while !input.is_empty() {
            match input.parse()? {
                Item::Macro(call) => self.macro_call(&call)?,
                item => {
                    let malformed = |why: Unsupported| input.error(why.reason());
                    self.item(&item, outer).map_err(malformed)?;
                }
            }
        }
        Ok(())
    }

    fn item(&mut self, item: &Item, outer: &Origin) -> Result<(), Unsupported> {
        let reader = &self.reader;
        let (attributes, name, kind) = match item {
            Item::Const(item) => {
                let is_status = self.status_names.contains(&item.ident.to_string());
                let constant = Constant {
                    ty: reader.ty(&item.ty)?,
                    value: syntax::value(&item.expr)?,
                    label: is_status.then_some(STATUS),
                };
                (&item.attrs, &item.ident, Kind::Constant(constant))
            }
            Item::Type(item) => (&item.attrs, &item.ident, Kind::Alias(reader.ty(&item.ty)?)),
            Item::Struct(item) => match &item.fields {
                syn::Fields::Named(fields) => {
                    let record = reader.record(&item.attrs, fields, false)?;
                    (&item.attrs, &item.ident, Kind::Record(record))
                }
                _ => (&item.attrs, &item.ident, Kind::Opaque),
            },
            Item::Union(item) => {
                let record = reader.record(&item.attrs, &item.fields, true)?;
                (&item.attrs, &item.ident, Kind::Record(record))
            }
            _ => return Err(Unsupported::Type),
        };
        self.push(attributes, name, kind, outer);
        Ok(())
    }

    fn macro_call(&mut self, call: &syn::ItemMacro) -> syn::Result<()> {
        let mut origin = Origin {
            beta: is_beta(&call.attrs),
            ..Origin::default()
        };
        call.mac.parse_body_with(|input: ParseStream| {
            match call.mac.path.require_ident()?.to_string().as_str() {
                "status_names" => return self.status_names(input),
                "function" => origin.home = Home::Core,
                "table" => {
                    input.call(Attribute::parse_outer)?;
                    input.parse::<Token![struct]>()?;
                    input.parse::<Ident>()?;
                    input.parse::<Token![=]>()?;
                    origin.home = Home::Extension(input.parse::<LitStr>()?.value());
                    input.parse::<Token![,]>()?;
                    input.parse::<Expr>()?;
                    input.parse::<Token![;]>()?;
                }
                _ => return self.items(input, &origin),
            }
            self.functions(input, &origin)
        })
    }

    fn functions(&mut self, input: ParseStream, origin: &Origin) -> syn::Result<()> {
        while !input.is_empty() {
            let attributes = input.call(Attribute::parse_outer)?;
            let function: syn::Signature = input.parse()?;
            if input.parse::<Token![|]>().is_ok() {
                input.parse::<Ident>()?;
            }
            input.parse::<Token![;]>()?;
            let signature = self.reader.signature(&function);
            let kind = Kind::Function(signature.map_err(|why| input.error(why.reason()))?);
            self.push(&attributes, &function.ident, kind, origin);
        }
        Ok(())
    }

    /// Takes the strings, and passes over all other tokens.
    fn status_names(&mut self, input: ParseStream) -> syn::Result<()> {
        while !input.is_empty() {
            match input.parse::<Option<LitStr>>()? {
                Some(name) => self.status_names.push(name.value()),
                None => input.step(|rest| Ok(((), rest.token_tree().map_or(*rest, |t| t.1))))?,
            }
        }
        Ok(())
    }

    fn push(&mut self, attributes: &[Attribute], name: &Ident, kind: Kind, outer: &Origin) {
        let mut declaration = Declaration::new(&name.to_string(), kind, outer.clone());
        declaration.origin.beta |= is_beta(attributes);
        for attribute in attributes {
            if let Meta::NameValue(doc) = &attribute.meta
                && let Expr::Lit(text) = &doc.value
                && let Lit::Str(text) = &text.lit
            {
                declaration.doc = Some(text.value().trim_ascii().to_owned());
            }
        }
        self.declarations.push(declaration);
    }
}

fn is_beta(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|found| found.path().is_ident("cfg"))
}
