//! The names that this crate prefers for structs and function pointers.

use super::super::model::{
    DISPATCH_TABLE, Declaration, Home, Kind, Origin, Record, Signature, Target, Type, Types,
    pointed_function,
};
use std::collections::HashSet;

/// A layer or an ICD exports these extensions' functions, and a program never calls them.
const ENTRY_POINT_EXTENSIONS: [&str; 2] = ["cl_khr_icd", "cl_loader_layers"];

struct Conventions<'a> {
    types: Types<'a>,
    prototypes: HashSet<&'a str>,
    applied: Vec<Declaration>,
}

/// Afterwards each function has a `_fn` type, and each `clFoo_fn` type its function.
pub fn apply(declarations: &[Declaration], target: Target) -> Vec<Declaration> {
    let functions = declarations
        .iter()
        .filter(|d| matches!(d.kind, Kind::Function(_)));
    let mut conventions = Conventions {
        types: Types::new(declarations, target),
        prototypes: functions.map(|d| d.name.as_str()).collect(),
        applied: Vec::new(),
    };
    for declaration in declarations {
        let Declaration { name, origin, .. } = declaration;
        match &declaration.kind {
            Kind::Alias(target) => conventions.alias(name, target, origin),
            Kind::Record(record) => conventions.record(name, record, origin),
            Kind::Function(signature) => conventions.prototype(name, signature, origin),
            kind => conventions.push(name, kind.clone(), origin),
        }
    }
    conventions.applied
}

impl Conventions<'_> {
    fn push(&mut self, name: &str, kind: Kind, origin: &Origin) {
        let extension = origin.extension().unwrap_or_default();
        let mut origin = origin.clone();
        // A banner that names a type does not start an extension.
        if self.types.get(extension).is_some() {
            origin.home = Home::NoExtension;
        }
        if !ENTRY_POINT_EXTENSIONS.contains(&extension) || !matches!(kind, Kind::Function(_)) {
            self.applied.push(Declaration::new(name, kind, origin));
        }
    }

    fn prototype(&mut self, name: &str, signature: &Signature, origin: &Origin) {
        let pointer = format!("{name}_fn");
        if self.types.get(&pointer).is_none() {
            let target = Type::FunctionPointer(Box::new(signature.clone()));
            self.push(&pointer, Kind::Alias(target), origin);
        }
        self.push(name, Kind::Function(signature.clone()), origin);
    }

    fn alias(&mut self, name: &str, target: &Type, origin: &Origin) {
        if target.name().and_then(|tag| self.typedef_of(tag)) == Some(name) {
            return;
        }
        let resolved = self.types.resolve(target).clone();
        let (function, suffix) = name.rsplit_once('_').unwrap_or_default();
        let pointer = format!("{function}_fn");
        match (&resolved, suffix) {
            // C gives the signature to `clFoo_t`. Here `clFoo_fn` has it, as the name people use.
            (Type::FunctionPointer(signature), "fn") => {
                if pointed_function(name).is_some() && !self.prototypes.contains(function) {
                    self.push(function, Kind::Function((**signature).clone()), origin);
                }
                self.push(name, Kind::Alias(resolved), origin);
            }
            (Type::FunctionPointer(_), "t") if self.stands_for(&pointer, name) => {
                self.push(name, Kind::Alias(Type::Named(pointer)), origin);
            }
            _ => self.push(name, Kind::Alias(target.clone()), origin),
        }
    }

    /// A struct with the tag `_cl_gear` takes the name of its typedef, `cl_gear`.
    fn record(&mut self, tag: &str, record: &Record, origin: &Origin) {
        let name = self.typedef_of(tag).unwrap_or(tag);
        let mut record = record.clone();
        if name == DISPATCH_TABLE {
            for slot in &mut record.fields {
                let pointer = format!("{}_fn", slot.name);
                if self.stands_for(&pointer, slot.ty.name().unwrap_or_default()) {
                    slot.ty = Type::Named(pointer);
                }
            }
        }
        self.push(name, Kind::Record(record), origin);
        if name != tag {
            self.push(tag, Kind::Alias(Type::named(name)), origin);
        }
    }

    fn typedef_of<'t>(&self, tag: &'t str) -> Option<&'t str> {
        let is_record = matches!(self.types.get(tag), Some(Kind::Record(_)));
        tag.strip_prefix('_')
            .filter(|name| is_record && self.stands_for(name, tag))
    }

    fn stands_for(&self, alias: &str, target: &str) -> bool {
        matches!(self.types.get(alias), Some(Kind::Alias(ty)) if ty.name() == Some(target))
    }
}
