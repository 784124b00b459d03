//! How C spells the names and types that the bindings have.

use generator::model::{Declaration, Kind, Type};
use std::collections::{HashMap, HashSet};

pub struct CNames<'a> {
    types: HashMap<&'a str, &'a Kind>,
    /// Every word of the headers. It is empty if their text is not known.
    words: HashSet<&'a str>,
    /// `struct`, `union` or `enum`, by the tag that follows it.
    tags: HashMap<&'a str, &'a str>,
    /// For each type that has a name only in Rust: the type that holds it, in which field, and how.
    owners: HashMap<String, (&'a str, Option<&'a str>, &'a Type)>,
}

impl<'a> CNames<'a> {
    /// `headers` is the preprocessor's output, with the `#define`s. The snapshot needs none.
    pub fn new(all: &'a [Declaration], headers: &'a str) -> Self {
        let types = all.iter().filter(|d| d.is_type());
        let types: HashMap<_, _> = types.map(|d| (d.name.as_str(), &d.kind)).collect();
        let words = headers.split(|c: char| !c.is_alphanumeric() && c != '_');
        let pieces = headers.split_inclusive(|c: char| !c.is_alphanumeric() && c != '_');
        let pieces: Vec<_> = pieces.filter(|piece| !piece.trim().is_empty()).collect();
        let mut tags = HashMap::new();
        for pair in pieces.windows(2) {
            if let keyword @ ("struct" | "union" | "enum") = pair[0].trim() {
                let tag = pair[1].trim_end_matches(|c: char| !c.is_alphanumeric() && c != '_');
                tags.insert(tag, keyword);
            }
        }
        let mut owners = HashMap::new();
        for (&owner, kind) in &types {
            let start = owner.trim_start_matches('_');
            match kind {
                Kind::Alias(ty) => _ = owners.insert(format!("{start}_target"), (owner, None, ty)),
                Kind::Record(record) => owners.extend(record.fields.iter().map(|field| {
                    let place = (owner, Some(field.name.as_str()), &field.ty);
                    (format!("{start}_{}", field.name), place)
                })),
                _ => {}
            }
        }
        let words: HashSet<_> = words.filter(|word| !word.is_empty()).collect();
        owners.retain(|name, (.., ty)| innermost(ty).0 == Some(name) && !words.contains(&**name));
        Self {
            types,
            words,
            tags,
            owners,
        }
    }

    pub fn has(&self, word: &str) -> bool {
        self.words.contains(word)
    }

    /// Without the `_` that a name such as `type` has in Rust.
    pub fn word<'n>(&self, name: &'n str) -> &'n str {
        let in_c = name.strip_suffix('_').filter(|_| !self.has(name));
        in_c.unwrap_or(name)
    }

    /// Whether this is the type of a member that has no name in C.
    pub fn is_anonymous(&self, name: &str) -> bool {
        let field = self.owners.get(name).and_then(|owner| owner.1);
        let number = field.and_then(|field| field.strip_prefix("anonymous_"));
        number.is_some()
    }

    pub fn find(&self, name: &str) -> Option<&'a Kind> {
        self.types.get(name).copied()
    }

    pub fn resolve(&self, ty: &Type) -> Type {
        match ty.name().and_then(|name| self.find(name)) {
            Some(Kind::Alias(target)) => self.resolve(target),
            _ => ty.clone(),
        }
    }

    /// `__typeof__` lets C's types nest as Rust's do.
    pub fn ty(&self, ty: &Type) -> String {
        match ty {
            Type::Named(name) => self.named(name),
            Type::Pointer { to, constant } => {
                let qualifier = if *constant { "const" } else { "" };
                format!("__typeof__({}) {qualifier} *", self.ty(to))
            }
            Type::Array(element, length) => format!("__typeof__({}) [{length}]", self.ty(element)),
            Type::FunctionPointer(signature) => {
                let parameters = signature.parameters.iter().map(|p| self.ty(&p.ty));
                let mut parameters: Vec<_> = parameters.collect();
                if parameters.is_empty() {
                    parameters.push("void".to_owned());
                }
                let result = signature.result.as_ref();
                let result = result.map_or("void".to_owned(), |ty| self.ty(ty));
                let parameters = parameters.join(", ");
                format!("__typeof__({result}) (CL_API_CALL *)({parameters})")
            }
            Type::Text => "const char *".to_owned(),
        }
    }

    pub fn named(&self, name: &str) -> String {
        let primitive = match name {
            "c_void" | "c_char" | "c_short" | "c_int" | "c_long" => &name[2..],
            "c_uchar" | "c_ushort" | "c_uint" | "c_ulong" => {
                return format!("unsigned {}", &name[3..]);
            }
            "c_schar" => "signed char",
            "c_longlong" => "long long",
            "c_ulonglong" => "unsigned long long",
            "i8" | "i16" | "i32" | "i64" => return format!("int{}_t", &name[1..]),
            "u8" | "u16" | "u32" | "u64" => return format!("uint{}_t", &name[1..]),
            "f32" => "float",
            "f64" => "double",
            "bool" => "_Bool",
            _ => return self.declared(name),
        };
        primitive.to_owned()
    }

    /// An anonymous member's type gives the type in which C finds that member's fields.
    fn declared(&self, name: &str) -> String {
        let word = self.word(name);
        if let Some(&(owner, field, ty)) = self.owners.get(name) {
            let (owner, indices) = (self.named(owner), "[0]".repeat(innermost(ty).1));
            match field {
                _ if self.is_anonymous(name) => owner,
                Some(field) => format!("__typeof__((({owner} *)0)->{}{indices})", self.word(field)),
                None => format!("__typeof__((*({owner} *)0){indices})"),
            }
        } else if let Some(keyword) = self.tags.get(word) {
            format!("{keyword} {word}")
        } else if self.words.is_empty()
            && (name.starts_with('_') || self.find(name) == Some(&Kind::Opaque))
        {
            format!("struct {name}")
        } else if let Type::FunctionPointer(_) = self.resolve(&Type::named(name)) {
            format!("DECAYED({word})")
        } else {
            word.to_owned()
        }
    }
}

/// The name inside some pointers and arrays, and their number.
fn innermost(ty: &Type) -> (Option<&str>, usize) {
    match ty {
        Type::Pointer { to: inner, .. } | Type::Array(inner, _) => {
            let (name, depth) = innermost(inner);
            (name, depth + 1)
        }
        _ => (ty.name(), 0),
    }
}
