//! The layout that clang gives each record. bindgen's output has it in the form of assertions.

use super::super::syntax;
use std::collections::HashMap;
use syn::Expr;

#[derive(Default)]
pub struct RecordLayouts {
    /// Each number is under bindgen's title for it, such as `Size of cl_gear`.
    by_title: HashMap<String, u64>,
}

impl RecordLayouts {
    /// Reads statements such as `["Size of T"][size_of::<T>() - 8usize];`.
    pub fn read(&mut self, assertions: &syn::Block) {
        for statement in &assertions.stmts {
            if let syn::Stmt::Expr(Expr::Index(assertion), _) = statement
                && let Expr::Array(titles) = &*assertion.expr
                && let Some(Expr::Lit(title)) = titles.elems.first()
                && let syn::Lit::Str(title) = &title.lit
                && let Expr::Binary(difference) = &*assertion.index
                && let Some(number) = syntax::count(&difference.right)
            {
                self.by_title.insert(title.value(), number);
            }
        }
    }

    pub fn size(&self, record: &str) -> Option<u64> {
        self.get(&format!("Size of {record}"))
    }

    pub fn align(&self, record: &str) -> Option<u64> {
        self.get(&format!("Alignment of {record}"))
    }

    pub fn offset(&self, record: &str, field: &str) -> Option<u64> {
        self.get(&format!("Offset of field: {record}::{field}"))
    }

    fn get(&self, title: &str) -> Option<u64> {
        self.by_title.get(title).copied()
    }
}
