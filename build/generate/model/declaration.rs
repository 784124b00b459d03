//! A C declaration, with its types as Rust spells them.

use std::collections::{BTreeMap, HashMap};
use std::fmt;

pub const DISPATCH_TABLE: &str = "cl_icd_dispatch";
/// The group of the constants that `ClError` knows by name.
pub const STATUS: &str = "Status code";

/// `clFoo` for the type `clFoo_fn`. Other names that end in `_fn` are the types of callbacks.
pub fn pointed_function(type_name: &str) -> Option<&str> {
    let name = type_name.strip_suffix("_fn")?;
    matches!(name.as_bytes(), [b'c', b'l', b'A'..=b'Z', ..]).then_some(name)
}

#[derive(Clone, Debug)]
pub struct Declaration {
    pub name: String,
    pub kind: Kind,
    pub origin: Origin,
    /// The documentation, if this was read from a generated file. Otherwise it is derived from the origin.
    pub doc: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Constant(Constant),
    Alias(Type),
    Opaque,
    Record(Record),
    Function(Signature),
}

/// Which version or extension a name belongs to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Origin {
    pub home: Home,
    /// The header that declares the name. It is empty for the snapshot's.
    pub file: String,
    /// The OpenCL version that guards the name, as in `1.2`.
    pub version: Option<String>,
    pub beta: bool,
    /// Whether this machine's headers add it to the snapshot.
    pub added: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Home {
    Core,
    Extension(String),
    /// In an OpenCL header, but neither in the core nor under an extension.
    #[default]
    NoExtension,
    /// In a header of another API, or of the C library.
    Foreign,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Constant {
    pub ty: Type,
    pub value: Literal,
    /// What to call its group, where the type does not say.
    pub label: Option<&'static str>,
}

#[derive(Clone, Debug)]
pub enum Literal {
    Integer {
        number: i128,
        /// Whether to write it in decimal, rather than in hexadecimal.
        decimal: bool,
    },
    Float(f64),
    /// Without its NUL.
    Text(Vec<u8>),
}

/// Floats are compared by their bits, so that a NaN equals itself.
impl PartialEq for Literal {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (
                Self::Integer { number, decimal },
                Self::Integer {
                    number: other_number,
                    decimal: other_decimal,
                },
            ) => number == other_number && decimal == other_decimal,
            (Self::Float(number), Self::Float(other)) => number.to_bits() == other.to_bits(),
            (Self::Text(text), Self::Text(other)) => text == other,
            _ => false,
        }
    }
}

/// A struct or a union.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    pub is_union: bool,
    pub fields: Vec<Member>,
    pub align: Option<u64>,
    pub packed: Option<u64>,
    /// Whether a field stands for a union, whose other members may decide how C passes it.
    pub hides_members: bool,
}

/// A field or a parameter.
#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub name: String,
    pub ty: Type,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Signature {
    pub parameters: Vec<Member>,
    pub result: Option<Type>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    Named(String),
    Pointer {
        to: Box<Type>,
        constant: bool,
    },
    Array(Box<Type>, u64),
    FunctionPointer(Box<Signature>),
    /// `&CStr`, which only constants have.
    Text,
}

/// Each name that has no right Rust form, and why.
pub type LeftOut = BTreeMap<String, String>;

/// What identifies an item in a Rust module, where a type may have the name of a constant or a function.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key<'a> {
    is_type: bool,
    name: &'a str,
}

/// Of two declarations with one key, the later counts.
pub fn by_key(declarations: &[Declaration]) -> HashMap<Key<'_>, &Declaration> {
    declarations.iter().map(|d| (d.key(), d)).collect()
}

impl Declaration {
    pub fn new(name: &str, kind: Kind, origin: Origin) -> Self {
        Self {
            name: name.to_owned(),
            kind,
            origin,
            doc: None,
        }
    }

    pub fn is_type(&self) -> bool {
        !self.is_constant() && !self.is_function()
    }

    pub fn is_function(&self) -> bool {
        matches!(self.kind, Kind::Function(_))
    }

    pub fn is_constant(&self) -> bool {
        matches!(self.kind, Kind::Constant(_))
    }

    pub fn is_foreign(&self) -> bool {
        self.origin.home == Home::Foreign
    }

    pub fn key(&self) -> Key<'_> {
        Key {
            is_type: self.is_type(),
            name: &self.name,
        }
    }
}

impl Origin {
    pub fn extension(&self) -> Option<&str> {
        match &self.home {
            Home::Extension(name) => Some(name),
            _ => None,
        }
    }
}

impl Kind {
    /// Calls `visit` with every type in this declaration, however deeply it is nested.
    pub fn walk<'a>(&'a self, visit: &mut dyn FnMut(&'a Type)) {
        match self {
            Self::Constant(Constant { ty, .. }) | Self::Alias(ty) => ty.walk(visit),
            Self::Opaque => {}
            Self::Record(record) => record.fields.iter().for_each(|field| field.ty.walk(visit)),
            Self::Function(signature) => signature.walk(visit),
        }
    }

    /// The names of the types that this declaration mentions.
    pub fn needs(&self) -> Vec<&str> {
        let mut names = Vec::new();
        self.walk(&mut |ty| names.extend(ty.name()));
        names
    }

    /// A function's own signature, and that of each function pointer.
    pub fn signatures(&self) -> Vec<&Signature> {
        let mut signatures = Vec::new();
        if let Self::Function(signature) = self {
            signatures.push(signature);
        }
        self.walk(&mut |ty| {
            if let Type::FunctionPointer(signature) = ty {
                signatures.push(signature);
            }
        });
        signatures
    }
}

impl Signature {
    /// The types of the parameters, then the result's.
    pub fn types(&self) -> impl Iterator<Item = &Type> {
        let parameters = self.parameters.iter().map(|parameter| &parameter.ty);
        parameters.chain(&self.result)
    }

    fn walk<'a>(&'a self, visit: &mut dyn FnMut(&'a Type)) {
        self.types().for_each(|ty| ty.walk(visit));
    }

    /// Calls [`Type::add_paths`] for the parameters and the result.
    pub fn add_paths(&mut self, module: &dyn Fn(&str) -> &'static str) {
        let parameters = self.parameters.iter_mut().map(|member| &mut member.ty);
        for ty in parameters.chain(&mut self.result) {
            ty.add_paths(module);
        }
    }
}

impl Type {
    pub fn named(name: &str) -> Self {
        Self::Named(name.to_owned())
    }

    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Named(name) => Some(name),
            _ => None,
        }
    }

    /// The names of the types that this one mentions.
    pub fn needs(&self) -> Vec<&str> {
        let mut names = Vec::new();
        self.walk(&mut |ty| names.extend(ty.name()));
        names
    }

    fn walk<'a>(&'a self, visit: &mut dyn FnMut(&'a Type)) {
        visit(self);
        match self {
            Self::Pointer { to: inner, .. } | Self::Array(inner, _) => inner.walk(visit),
            Self::FunctionPointer(signature) => signature.walk(visit),
            Self::Named(_) | Self::Text => {}
        }
    }

    /// Puts before each name the path that `module` gives for it.
    pub fn add_paths(&mut self, module: &dyn Fn(&str) -> &'static str) {
        match self {
            Self::Named(name) => name.insert_str(0, module(name)),
            Self::Pointer { to: inner, .. } | Self::Array(inner, _) => inner.add_paths(module),
            Self::FunctionPointer(signature) => signature.add_paths(module),
            Self::Text => {}
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Named(name) => f.write_str(name),
            Self::Pointer { to, constant: true } => write!(f, "*const {to}"),
            Self::Pointer { to, .. } => write!(f, "*mut {to}"),
            Self::Array(element, length) => write!(f, "[{element}; {length}]"),
            // Only this calling convention is OpenCL's on every target.
            Self::FunctionPointer(signature) => {
                write!(f, "Option<unsafe extern \"system\" fn{signature}>")
            }
            Self::Text => f.write_str("&CStr"),
        }
    }
}

/// `(name: Type) -> Type`
impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("(")?;
        for (index, Member { name, ty }) in self.parameters.iter().enumerate() {
            let comma = if index == 0 { "" } else { ", " };
            write!(f, "{comma}{name}: {ty}")?;
        }
        match &self.result {
            Some(result) => write!(f, ") -> {result}"),
            None => f.write_str(")"),
        }
    }
}
