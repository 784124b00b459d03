//! Reads bindgen's output, item by item.

use super::super::clang::SAMPLE_FUNCTION;
use super::super::index::{Declared, Index};
use super::super::model::{Constant, Declaration, Home, Kind, LeftOut, Origin, Type, Types};
use super::super::syntax::{self, Reader, Reason};
use super::record_layouts::RecordLayouts;
use syn::{Expr, ForeignItem, Item};

#[derive(Default)]
pub struct Parsed {
    pub declarations: Vec<Declaration>,
    pub layouts: RecordLayouts,
}

struct BindgenParser<'a> {
    reader: Reader,
    index: &'a Index,
    parsed: Parsed,
    left_out: &'a mut LeftOut,
}

pub fn items(rust: &syn::File, index: &Index, left_out: &mut LeftOut) -> Parsed {
    let abi = opencl_abi(rust).unwrap_or_default();
    let mut parser = BindgenParser {
        reader: Reader { abi },
        index,
        parsed: Parsed::default(),
        left_out,
    };
    for item in &rust.items {
        parser.item(item);
    }
    parser.parsed
}

/// How bindgen spells OpenCL's calling convention: as it does for the sample function.
fn opencl_abi(rust: &syn::File) -> Option<String> {
    for item in &rust.items {
        if let Item::ForeignMod(block) = item
            && block.items.iter().any(is_sample_function)
            && let Some(abi) = &block.abi.name
        {
            return Some(abi.value());
        }
    }
    None
}

fn is_sample_function(item: &ForeignItem) -> bool {
    matches!(item, ForeignItem::Fn(function) if function.sig.ident == SAMPLE_FUNCTION)
}

impl BindgenParser<'_> {
    fn item(&mut self, item: &Item) {
        let reader = &self.reader;
        match item {
            Item::Const(constant) => match &*constant.expr {
                Expr::Block(assertions) => self.parsed.layouts.read(&assertions.block),
                _ => self.add(&constant.ident, self.constant(constant)),
            },
            Item::Type(alias) => self.add(&alias.ident, reader.ty(&alias.ty).map(Kind::Alias)),
            // bindgen writes an enum's typedef as `pub use self::tag as name;`.
            Item::Use(import) => {
                if let syn::UseTree::Path(path) = &import.tree
                    && let syn::UseTree::Rename(alias) = &*path.tree
                {
                    let tag = Type::Named(alias.ident.to_string());
                    self.add(&alias.rename, Ok(Kind::Alias(tag)));
                }
            }
            Item::Struct(structure) => {
                let syn::Fields::Named(fields) = &structure.fields else {
                    return;
                };
                let kind = if fields.named.first().is_some_and(marks_opaque) {
                    Ok(Kind::Opaque)
                } else {
                    reader.structure(&structure.attrs, fields).map(Kind::Record)
                };
                self.add(&structure.ident, kind);
            }
            Item::Union(union) => {
                let record = reader.union(union);
                self.add(&union.ident, record.map(Kind::Record));
            }
            Item::ForeignMod(block) => {
                for item in &block.items {
                    if let ForeignItem::Fn(function) = item {
                        self.add(
                            &function.sig.ident,
                            self.function(&function.sig, &block.abi),
                        );
                    }
                }
            }
            _ => {}
        }
    }

    fn function(&self, function: &syn::Signature, abi: &syn::Abi) -> Result<Kind, Reason> {
        let signature = self.reader.signature(function)?;
        self.reader.check_abi(Some(abi))?;
        Ok(Kind::Function(signature))
    }

    /// An enum's member, or a variable that has a first value.
    fn constant(&self, constant: &syn::ItemConst) -> Result<Kind, Reason> {
        Ok(Kind::Constant(Constant {
            ty: self.reader.ty(&constant.ty)?,
            value: syntax::value(&constant.expr)?,
            label: None,
        }))
    }

    fn add(&mut self, name: &syn::Ident, kind: Result<Kind, Reason>) {
        let name = name.to_string();
        if is_part_of_vector(&name) {
            return;
        }
        let declared = match kind {
            Ok(Kind::Function(_)) => find_function(self.index, &name),
            _ => self.index.find(&name),
        };
        let is_variable = declared.is_some_and(|declared| declared.is_variable);
        if is_variable && matches!(kind, Ok(Kind::Constant(_))) {
            return;
        }
        let origin = match declared {
            Some(declared) => declared.origin.clone(),
            None => Origin {
                home: Home::Foreign,
                file: "a header of another API".to_owned(),
                ..Origin::default()
            },
        };
        match kind {
            Ok(kind) => {
                let declaration = Declaration::new(&name, kind, origin);
                self.parsed.declarations.push(declaration);
            }
            // Nobody asked for a foreign item, so it is not reported.
            Err(_) if origin.home == Home::Foreign => {}
            Err(reason) => {
                self.left_out.insert(name, reason.to_owned());
            }
        }
    }
}

/// Whether this is a vector type, or an anonymous record inside one. The vectors are handwritten.
fn is_part_of_vector(name: &str) -> bool {
    let outermost = name.split("__bindgen").next().unwrap_or_default();
    Types::vector_size(outermost).is_some()
}

fn find_function<'a>(index: &'a Index, name: &str) -> Option<&'a Declared> {
    // A driver knows a function only by its exact name, so one that bindgen renamed is not looked for.
    let prototype = index.declared.get(name)?;
    // Older releases repeat some extensions' prototypes in `cl_icd.h`, so the place of the `_fn` type counts.
    let fn_type = index.declared.get(&format!("{name}_fn"));
    Some(fn_type.unwrap_or(prototype))
}

/// bindgen gives this field to a struct that C only declares.
fn marks_opaque(field: &syn::Field) -> bool {
    let is_private = matches!(field.vis, syn::Visibility::Inherited);
    is_private && field.ident.as_ref().is_some_and(|name| name == "_unused")
}
