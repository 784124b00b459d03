//! Reads back the declarations that `write` wrote.

use super::super::error::Error;
use super::super::model::{Constant, Declaration, Home, Kind, Origin, STATUS};
use super::super::syntax::{self, Reader, Reason};
use super::{ADDED, CONSTANTS, EXTENSIONS, FUNCTION_TYPES, FUNCTIONS, TYPES};
use std::fs;
use std::path::Path;
use syn::parse::{ParseStream, Parser as _};
use syn::{Attribute, Expr, Ident, Item, Lit, LitStr, Token};

struct SnapshotParser {
    reader: Reader,
    declarations: Vec<Declaration>,
}

/// `Origin::home` is restored only for functions. For other declarations, only their documentation
/// names the version or extension.
pub fn read(folder: &Path) -> Result<Vec<Declaration>, Error> {
    let mut declarations = Vec::new();
    for file in [
        TYPES,
        FUNCTION_TYPES,
        CONSTANTS,
        ADDED,
        FUNCTIONS,
        EXTENSIONS,
    ] {
        let path = folder.join(file);
        let text = fs::read_to_string(&path).map_err(|error| Error::in_file(&path, error))?;
        declarations.extend(parse(&text).map_err(|error| Error::in_file(&path, error))?);
    }
    Ok(declarations)
}

/// Lets a test write its declarations as the files do.
#[cfg(test)]
pub fn declarations(text: &str) -> Vec<Declaration> {
    parse(text).unwrap()
}

fn parse(text: &str) -> syn::Result<Vec<Declaration>> {
    let abi = "system".to_owned();
    let mut parser = SnapshotParser {
        reader: Reader { abi },
        declarations: Vec::new(),
    };
    let whole_file = |input: ParseStream| parser.items(input, &Origin::default());
    whole_file.parse_str(text)?;
    Ok(parser.declarations)
}

impl SnapshotParser {
    fn items(&mut self, input: ParseStream, outer: &Origin) -> syn::Result<()> {
        while !input.is_empty() {
            match input.parse()? {
                Item::Use(_) => {}
                Item::Macro(call) => self.macro_call(&call)?,
                item => self.item(&item, outer).map_err(|why| input.error(why))?,
            }
        }
        Ok(())
    }

    fn item(&mut self, item: &Item, outer: &Origin) -> Result<(), Reason> {
        let reader = &self.reader;
        let (attributes, name, kind) = match item {
            Item::Const(item) => {
                let is_status = doc(&item.attrs).is_some_and(|doc| doc.starts_with(STATUS));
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
                    let record = reader.structure(&item.attrs, fields)?;
                    (&item.attrs, &item.ident, Kind::Record(record))
                }
                _ => (&item.attrs, &item.ident, Kind::Opaque),
            },
            Item::Union(item) => {
                let record = reader.union(item)?;
                (&item.attrs, &item.ident, Kind::Record(record))
            }
            _ => return Err(syntax::NO_SUCH_TYPE),
        };
        self.push(attributes, name, kind, outer);
        Ok(())
    }

    fn macro_call(&mut self, call: &syn::ItemMacro) -> syn::Result<()> {
        let name = call.mac.path.require_ident()?.to_string();
        let mut origin = Origin {
            beta: is_beta(&call.attrs),
            ..Origin::default()
        };
        call.mac
            .parse_body_with(|input: ParseStream| match name.as_str() {
                "function" => {
                    origin.home = Home::Core;
                    self.functions(input, &origin)
                }
                "table" => {
                    origin.home = Home::Extension(table_head(input)?);
                    self.functions(input, &origin)
                }
                // `structure!` and `opaque!` hold plain items.
                _ => self.items(input, &origin),
            })
    }

    fn functions(&mut self, input: ParseStream, origin: &Origin) -> syn::Result<()> {
        while !input.is_empty() {
            let attributes = input.call(Attribute::parse_outer)?;
            let function: syn::Signature = input.parse()?;
            // Skips `| errcode_ret`, which follows from the signature.
            if input.parse::<Token![|]>().is_ok() {
                input.parse::<Ident>()?;
            }
            input.parse::<Token![;]>()?;
            let signature = self.reader.signature(&function);
            let kind = Kind::Function(signature.map_err(|why| input.error(why))?);
            self.push(&attributes, &function.ident, kind, origin);
        }
        Ok(())
    }

    fn push(&mut self, attributes: &[Attribute], name: &Ident, kind: Kind, outer: &Origin) {
        let mut declaration = Declaration::new(&name.to_string(), kind, outer.clone());
        declaration.origin.beta |= is_beta(attributes);
        declaration.doc = doc(attributes);
        self.declarations.push(declaration);
    }
}

/// Reads `struct KhrGears = "cl_khr_gears", VERSION;`, and gives the extension's name.
fn table_head(input: ParseStream) -> syn::Result<String> {
    input.call(Attribute::parse_outer)?;
    input.parse::<Token![struct]>()?;
    input.parse::<Ident>()?;
    input.parse::<Token![=]>()?;
    let extension: LitStr = input.parse()?;
    input.parse::<Token![,]>()?;
    input.parse::<Expr>()?;
    input.parse::<Token![;]>()?;
    Ok(extension.value())
}

/// The `///` line, which is the first attribute of the form `name = value`.
fn doc(attributes: &[Attribute]) -> Option<String> {
    let first = attributes
        .iter()
        .find_map(|attribute| attribute.meta.require_name_value().ok())?;
    if let Expr::Lit(literal) = &first.value
        && let Lit::Str(text) = &literal.lit
    {
        return Some(text.value().trim_ascii().to_owned());
    }
    None
}

/// No other `cfg` is in the snapshot.
fn is_beta(attributes: &[Attribute]) -> bool {
    attributes
        .iter()
        .any(|attribute| attribute.path().is_ident("cfg"))
}
