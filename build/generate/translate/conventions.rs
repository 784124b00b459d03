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
    /// The functions that the headers declare.
    prototypes: HashSet<&'a str>,
    applied: Vec<Declaration>,
}

/// Afterwards each function has a `_fn` type, and each `clFoo_fn` type its function.
pub fn apply(declarations: &[Declaration], target: Target) -> Vec<Declaration> {
    let functions = declarations.iter().filter(|d| d.is_function());
    let mut conventions = Conventions {
        types: Types::new(declarations, target),
        prototypes: functions.map(|d| d.name.as_str()).collect(),
        applied: Vec::new(),
    };
    for declaration in declarations {
        let Declaration { name, origin, .. } = declaration;
        match &declaration.kind {
            Kind::Alias(aliased) => conventions.alias(name, aliased, origin),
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
        if matches!(kind, Kind::Function(_)) && ENTRY_POINT_EXTENSIONS.contains(&extension) {
            return;
        }
        let mut origin = origin.clone();
        // A banner that names a type does not start an extension.
        if self.types.get(extension).is_some() {
            origin.home = Home::NoExtension;
        }
        self.applied.push(Declaration::new(name, kind, origin));
    }

    fn prototype(&mut self, name: &str, signature: &Signature, origin: &Origin) {
        let fn_type = format!("{name}_fn");
        if self.types.get(&fn_type).is_none() {
            let aliased = Type::FunctionPointer(Box::new(signature.clone()));
            self.push(&fn_type, Kind::Alias(aliased), origin);
        }
        self.push(name, Kind::Function(signature.clone()), origin);
    }

    fn alias(&mut self, name: &str, aliased: &Type, origin: &Origin) {
        // The struct takes this name, in `record`.
        if let Some(tag) = aliased.name()
            && self.typedef_of(tag) == Some(name)
        {
            return;
        }
        let aliased = match self.types.resolve(aliased).clone() {
            // C gives the signature to `clFoo_t`. Here `clFoo_fn` has it, as the name people use.
            Type::FunctionPointer(signature) if name.ends_with("_fn") => {
                if let Some(function) = pointed_function(name)
                    && !self.prototypes.contains(function)
                {
                    self.push(function, Kind::Function((*signature).clone()), origin);
                }
                Type::FunctionPointer(signature)
            }
            Type::FunctionPointer(_) => self.fn_type_for(name).unwrap_or_else(|| aliased.clone()),
            _ => aliased.clone(),
        };
        self.push(name, Kind::Alias(aliased), origin);
    }

    /// `clFoo_fn` for `clFoo_t`, if C defines the former by the latter.
    fn fn_type_for(&self, name: &str) -> Option<Type> {
        let function = name.strip_suffix("_t")?;
        let fn_type = format!("{function}_fn");
        self.stands_for(&fn_type, name)
            .then_some(Type::Named(fn_type))
    }

    /// A struct with the tag `_cl_gear` takes the name of its typedef, `cl_gear`.
    fn record(&mut self, tag: &str, record: &Record, origin: &Origin) {
        let name = self.typedef_of(tag).unwrap_or(tag);
        let mut record = record.clone();
        if name == DISPATCH_TABLE {
            for slot in &mut record.fields {
                let fn_type = format!("{}_fn", slot.name);
                if self.stands_for(&fn_type, slot.ty.name().unwrap_or_default()) {
                    slot.ty = Type::Named(fn_type);
                }
            }
        }
        self.push(name, Kind::Record(record), origin);
        if name != tag {
            self.push(tag, Kind::Alias(Type::named(name)), origin);
        }
    }

    /// `cl_gear` for the record `_cl_gear`, if there is such a typedef.
    fn typedef_of<'t>(&self, tag: &'t str) -> Option<&'t str> {
        let name = tag.strip_prefix('_')?;
        let is_record = matches!(self.types.get(tag), Some(Kind::Record(_)));
        (is_record && self.stands_for(name, tag)).then_some(name)
    }

    fn stands_for(&self, alias: &str, aliased: &str) -> bool {
        matches!(self.types.get(alias), Some(Kind::Alias(ty)) if ty.name() == Some(aliased))
    }
}
