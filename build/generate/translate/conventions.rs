//! The names that this crate prefers for structs and function pointers.

use super::super::model::{
    DISPATCH_TABLE, Declaration, Home, Kind, Origin, Record, Signature, Target, Type, Types,
};
use std::collections::HashMap;

/// A layer or an ICD exports these extensions' functions, and a program never calls them.
const ENTRY_POINT_EXTENSIONS: [&str; 2] = ["cl_khr_icd", "cl_loader_layers"];

struct Conventions<'a> {
    types: Types<'a>,
    prototypes: HashMap<&'a str, &'a Declaration>,
    /// The origins of the `_fn` types, by their function's name.
    pointers: HashMap<&'a str, &'a Origin>,
    applied: Vec<Declaration>,
}

/// Afterwards each function has a `_fn` type, and each `clFoo_fn` type its function.
pub fn apply(declarations: &[Declaration], target: Target) -> Vec<Declaration> {
    let functions = declarations
        .iter()
        .filter(|d| matches!(d.kind, Kind::Function(_)));
    let mut conventions = Conventions {
        types: Types::new(declarations, target),
        prototypes: functions.map(|d| (d.name.as_str(), d)).collect(),
        pointers: declarations
            .iter()
            .filter_map(|d| Some((d.name.strip_suffix("_fn")?, &d.origin)))
            .collect(),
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

impl<'a> Conventions<'a> {
    fn push(&mut self, name: &str, kind: Kind, origin: &Origin) {
        let mut origin = origin.clone();
        // A banner that names a type does not start an extension.
        if origin
            .extension()
            .is_some_and(|name| self.types.get(name).is_some())
        {
            origin.home = Home::Unfiled;
        }
        let is_entry_point =
            ENTRY_POINT_EXTENSIONS.contains(&origin.extension().unwrap_or_default());
        if !is_entry_point || !matches!(kind, Kind::Function(_)) {
            self.applied.push(Declaration::new(name, kind, origin));
        }
    }

    fn prototype(&mut self, name: &str, signature: &Signature, origin: &Origin) {
        let pointer = format!("{name}_fn");
        if self.types.get(&pointer).is_none() {
            let target = Type::FunctionPointer(Box::new(signature.clone()));
            self.push(&pointer, Kind::Alias(target), origin);
        }
        if !self.pointer_repeats(name) {
            let origin = self.function_origin(name).unwrap_or(origin);
            self.push(name, Kind::Function(signature.clone()), origin);
        }
    }

    /// The prototype's, unless the `_fn` type is under an extension. Older releases have the
    /// prototypes of the Direct3D extensions in the core's `cl_icd.h`.
    fn function_origin(&self, function: &str) -> Option<&'a Origin> {
        let pointer = self.pointers.get(function).copied();
        let prototype = self.prototypes.get(function).map(|d| &d.origin);
        pointer
            .filter(|origin| origin.extension().is_some())
            .or(prototype)
    }

    /// Whether a function's `_fn` type has its prototype's types. The function then takes that
    /// type's parameter names, which Khronos generates from the specification.
    fn pointer_repeats(&self, function: &str) -> bool {
        let pointer = Type::Named(format!("{function}_fn"));
        match (
            self.prototypes.get(function).map(|d| &d.kind),
            self.types.resolve(&pointer),
        ) {
            (Some(Kind::Function(a)), Type::FunctionPointer(b)) => a.types().eq(b.types()),
            _ => false,
        }
    }

    fn alias(&mut self, name: &str, target: &Type, origin: &Origin) {
        if target.name().and_then(|tag| self.typedef_of(tag)) == Some(name) {
            return;
        }
        let resolved = self.types.resolve(target).clone();
        let (function, suffix) = name.rsplit_once('_').unwrap_or_default();
        let has_prototype = self.prototypes.contains_key(function);
        let pointer = format!("{function}_fn");
        let function_origin = self.function_origin(function).unwrap_or(origin);
        match (&resolved, suffix) {
            // C gives the signature to `clFoo_t`. Here `clFoo_fn` has it, as the name people use.
            (Type::FunctionPointer(signature), "fn") => {
                if self.pointer_repeats(function) || !has_prototype && is_api_function(function) {
                    self.push(
                        function,
                        Kind::Function((**signature).clone()),
                        function_origin,
                    );
                }
                self.push(name, Kind::Alias(resolved), function_origin);
            }
            (Type::FunctionPointer(_), "t") if self.stands_for(&pointer, name) => {
                self.push(name, Kind::Alias(Type::Named(pointer)), function_origin);
            }
            _ => self.push(name, Kind::Alias(target.clone()), origin),
        }
    }

    /// A struct with the tag `_cl_gear` takes the name of its typedef, `cl_gear`.
    fn record(&mut self, tag: &str, record: &Record, origin: &Origin) {
        let name = self.typedef_of(tag).unwrap_or(tag);
        let mut record = record.clone();
        // rustc warns of comparing function pointers, and a union's members cannot be compared.
        let is_incomparable = |ty: &Type| {
            matches!(ty, Type::FunctionPointer(_))
                || self.types.record(ty).is_some_and(|r| r.is_union)
        };
        record.comparable = !self.types.contains(&Type::named(tag), &is_incomparable);
        if name == DISPATCH_TABLE {
            for slot in &mut record.fields {
                let pointer = format!("{}_fn", slot.name);
                if slot
                    .ty
                    .name()
                    .is_some_and(|ty| self.stands_for(&pointer, ty))
                {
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

/// Tells `clFoo_fn`, which may be all that a header says of a function, from a callback's type.
fn is_api_function(name: &str) -> bool {
    matches!(name.as_bytes(), [b'c', b'l', b'A'..=b'Z', ..])
}
