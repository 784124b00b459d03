//! Reads bindgen's output, item by item.

use super::super::clang::{Observations, Output};
use super::super::model::{Constant, Declaration, Home, Kind, LeftOut, Origin, Type, Types, Value};
use super::super::scan::Index;
use super::super::syntax::{self, Reader, Unsupported};
use std::collections::HashMap;
use syn::{Expr, ForeignItem, Item};

#[derive(Default)]
pub struct Parsed {
    pub declarations: Vec<Declaration>,
    pub left_out: Vec<LeftOut>,
    /// clang's sizes, alignments and offsets, under bindgen's titles such as `Size of cl_gear`.
    pub layouts: HashMap<String, u64>,
    /// The values of the macros that are strings.
    pub texts: Vec<(String, Value)>,
}

struct Parser<'a> {
    reader: Reader,
    observations: &'a Observations,
    index: &'a Index,
    parsed: Parsed,
}

/// `None` if the output lacks what `values.h` declares.
pub fn items(output: &Output, index: &Index) -> Option<Parsed> {
    // The last function is the one in `values.h`.
    let abi = output.rust.items.iter().rev().find_map(|item| match item {
        Item::ForeignMod(block) => block.abi.name.as_ref(),
        _ => None,
    });
    let mut parser = Parser {
        reader: Reader { abi: abi?.value() },
        observations: &output.observations,
        index,
        parsed: Parsed::default(),
    };
    for item in &output.rust.items {
        parser.item(item);
    }
    Some(parser.parsed)
}

impl Parser<'_> {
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
                let kind = match fields.named.first().and_then(|first| first.ident.as_ref()) {
                    Some(name) if name == "_unused" && is_private(&fields.named[0]) => {
                        Ok(Kind::Opaque)
                    }
                    _ => reader
                        .record(&structure.attrs, fields, false)
                        .map(Kind::Record),
                };
                self.add(&structure.ident, kind);
            }
            Item::Union(union) => {
                let record = reader.record(&union.attrs, &union.fields, true);
                self.add(&union.ident, record.map(Kind::Record));
            }
            Item::ForeignMod(block) => self.imports(block),
            _ => {}
        }
    }

    fn imports(&mut self, block: &syn::ItemForeignMod) {
        for item in &block.items {
            match item {
                ForeignItem::Fn(function) => {
                    let abi = self.reader.check_abi(Some(&block.abi));
                    let signature = self.reader.signature(&function.sig);
                    let kind = signature.and_then(|found| abi.map(|()| Kind::Function(found)));
                    self.add(&function.sig.ident, kind);
                }
                ForeignItem::Static(variable) => {
                    self.add(&variable.ident, Err(Unsupported::Variable));
                }
                _ => {}
            }
        }
    }

    /// An enum's member, a `static const`, or a macro's string.
    fn constant(&mut self, constant: &syn::ItemConst) {
        let name = constant.ident.to_string();
        let value = syntax::value(&constant.expr);
        if let Some(name) = name.strip_prefix("opencl_ffi_text_") {
            let text = value.ok().map(|text| (name.to_owned(), text));
            return self.parsed.texts.extend(text);
        }
        let ty = self.reader.ty(&constant.ty);
        let kind = ty.and_then(|ty| {
            let (value, label) = (value?, None);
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

    fn add(&mut self, name: &syn::Ident, kind: Result<Kind, Unsupported>) {
        let name = name.to_string();
        let outermost = name.split("__bindgen").next().unwrap_or_default();
        if name.starts_with(Observations::PREFIX) || Types::vector_size(outermost).is_some() {
            return;
        }
        let origin = self.origin(&name, kind.as_ref().ok());
        match kind {
            Ok(kind) => {
                let declaration = Declaration::new(&name, kind, origin);
                self.parsed.declarations.push(declaration);
            }
            Err(_) if origin.home == Home::Foreign => {}
            Err(why) => self.parsed.left_out.push(LeftOut::new(&name, why.reason())),
        }
    }

    fn origin(&self, name: &str, kind: Option<&Kind>) -> Origin {
        // An enum's members have no location, so they take that of their type.
        let own = self.observations.location(name);
        let location = own.or_else(|| self.observations.location(kind?.needs().first()?));
        let (file, line) = location.unwrap_or(("".as_ref(), 0));
        self.index.origin(file, line)
    }
}

fn is_private(field: &syn::Field) -> bool {
    matches!(field.vis, syn::Visibility::Inherited)
}
