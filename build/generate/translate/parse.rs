//! Reads bindgen's output, item by item.

use super::super::index::Index;
use super::super::model::{Constant, Declaration, Home, Kind, LeftOut, Origin, Type, Types};
use super::super::syntax::{self, Reader, Reason};
use std::collections::HashMap;
use syn::{Expr, ForeignItem, Item};

#[derive(Default)]
pub struct Parsed {
    pub declarations: Vec<Declaration>,
    pub left_out: LeftOut,
    /// clang's sizes, alignments and offsets, under bindgen's titles such as `Size of cl_gear`.
    pub layouts: HashMap<String, u64>,
}

struct BindgenParser<'a> {
    reader: Reader,
    index: &'a Index,
    parsed: Parsed,
}

pub fn items(rust: &syn::File, index: &Index) -> Parsed {
    let is_ours = |item: &ForeignItem| matches!(item, ForeignItem::Fn(f) if f.sig.ident == "opencl_ffi_calling_convention");
    let abi = rust.items.iter().find_map(|item| match item {
        Item::ForeignMod(block) if block.items.iter().any(is_ours) => block.abi.name.as_ref(),
        _ => None,
    });
    let abi = abi.map(syn::LitStr::value).unwrap_or_default();
    let mut parser = BindgenParser {
        reader: Reader { abi },
        index,
        parsed: Parsed::default(),
    };
    for item in &rust.items {
        parser.item(item);
    }
    parser.parsed
}

impl BindgenParser<'_> {
    fn item(&mut self, item: &Item) {
        let reader = &self.reader;
        match item {
            Item::Const(constant) => match &*constant.expr {
                Expr::Block(assertions) => self.layout_assertions(&assertions.block),
                _ => self.constant(constant),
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
                let record = reader.record(&structure.attrs, fields, false);
                let kind = match fields.named.first() {
                    Some(first) if marks_opaque(first) => Ok(Kind::Opaque),
                    _ => record.map(Kind::Record),
                };
                self.add(&structure.ident, kind);
            }
            Item::Union(union) => {
                let record = reader.record(&union.attrs, &union.fields, true);
                self.add(&union.ident, record.map(Kind::Record));
            }
            Item::ForeignMod(block) => self.functions(block),
            _ => {}
        }
    }

    fn functions(&mut self, block: &syn::ItemForeignMod) {
        for item in &block.items {
            if let ForeignItem::Fn(function) = item {
                let abi = self.reader.check_abi(Some(&block.abi));
                let signature = self.reader.signature(&function.sig);
                let kind = signature.and_then(|found| abi.map(|()| Kind::Function(found)));
                self.add(&function.sig.ident, kind);
            }
        }
    }

    /// An enum's member, or a variable that has a first value.
    fn constant(&mut self, constant: &syn::ItemConst) {
        let kind = self.reader.ty(&constant.ty).and_then(|ty| {
            let (value, label) = (syntax::value(&constant.expr)?, None);
            Ok(Kind::Constant(Constant { ty, value, label }))
        });
        self.add(&constant.ident, kind);
    }

    /// Reads statements such as `["Size of T"][size_of::<T>() - 8usize];`.
    fn layout_assertions(&mut self, block: &syn::Block) {
        for statement in &block.stmts {
            if let syn::Stmt::Expr(Expr::Index(assertion), _) = statement
                && let (Expr::Array(title), Expr::Binary(difference)) =
                    (&*assertion.expr, &*assertion.index)
                && let Some(Expr::Lit(title)) = title.elems.first()
                && let syn::Lit::Str(title) = &title.lit
                && let Some(number) = syntax::count(&difference.right)
            {
                self.parsed.layouts.insert(title.value(), number);
            }
        }
    }

    fn add(&mut self, name: &syn::Ident, kind: Result<Kind, Reason>) {
        let name = name.to_string();
        if Types::vector_size(name.split("__bindgen").next().unwrap_or_default()).is_some() {
            return;
        }
        let declared = |suffix: &str| self.index.declared.get(&format!("{name}{suffix}"));
        let found = match kind {
            // A driver knows a function only by its exact name. Older releases repeat some extensions'
            // prototypes in `cl_icd.h`, so the place of the `_fn` type counts.
            Ok(Kind::Function(_)) => declared("").map(|found| declared("_fn").unwrap_or(found)),
            _ => self.index.find(&name),
        };
        let origin = match found {
            Some(found) if found.is_variable && matches!(kind, Ok(Kind::Constant(_))) => return,
            Some(found) => found.origin.clone(),
            None => Origin {
                home: Home::Foreign,
                file: "a header of another API".to_owned(),
                ..Origin::default()
            },
        };
        match kind {
            Ok(kind) => (self.parsed.declarations).push(Declaration::new(&name, kind, origin)),
            Err(_) if origin.home == Home::Foreign => {}
            Err(reason) => _ = self.parsed.left_out.insert(name, reason.to_owned()),
        }
    }
}

fn marks_opaque(field: &syn::Field) -> bool {
    let is_private = matches!(field.vis, syn::Visibility::Inherited);
    is_private && field.ident.as_ref().is_some_and(|name| name == "_unused")
}
