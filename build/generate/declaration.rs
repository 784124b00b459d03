//! A C declaration, with its types spelled in Rust.

use super::identifiers;
use std::collections::HashSet;

#[derive(Clone)]
pub struct Member {
    pub name: String,
    pub rust_type: String,
}

pub struct Signature {
    pub parameters: Vec<Member>,
    pub result: Option<String>,
}

pub enum Kind {
    Constant {
        rust_type: String,
        value: String,
    },
    Alias(String),
    Opaque,
    Struct {
        fields: Vec<Member>,
        align: Option<String>,
    },
    Function(Signature),
    FunctionPointer(Signature),
}

pub struct Declaration {
    pub name: String,
    pub kind: Kind,
}

impl Signature {
    /// bindgen writes one target's calling convention; only this one is right on all.
    pub fn pointer(&self) -> String {
        format!("Option<unsafe extern \"system\" fn{}>", self.spelled())
    }

    /// `(name: Type) -> Type`
    pub fn spelled(&self) -> String {
        let parameters = self
            .parameters
            .iter()
            .map(|p| format!("{}: {}", p.name, p.rust_type));
        let parameters = parameters.collect::<Vec<_>>().join(", ");
        match &self.result {
            Some(result) => format!("({parameters}) -> {result}"),
            None => format!("({parameters})"),
        }
    }
}

impl Declaration {
    pub fn mentions(&self, names: &HashSet<&str>) -> bool {
        let spelled = match &self.kind {
            Kind::Constant { rust_type, .. } | Kind::Alias(rust_type) => rust_type.clone(),
            Kind::Opaque => String::new(),
            Kind::Struct { fields, .. } => {
                fields.iter().map(|f| f.rust_type.clone() + " ").collect()
            }
            Kind::Function(signature) | Kind::FunctionPointer(signature) => signature.spelled(),
        };
        identifiers(&spelled).any(|name| names.contains(name))
    }
}
