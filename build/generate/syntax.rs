//! Turns `syn`'s trees into the model. bindgen's output and the snapshot are both read with it.

use super::model::{Literal, Member, Record, Signature, Type};
use std::collections::HashSet;
use syn::{Attribute, Expr, Lit, PathArguments, PointerMutability, ReturnType};

/// Why a piece of Rust has no place in the model.
pub type Reason = &'static str;

pub const NO_SUCH_TYPE: Reason = "it uses a C type that Rust lacks";
const VARIADIC: Reason = "it takes a variable number of arguments";

pub struct Reader {
    /// How the source spells OpenCL's calling convention.
    pub abi: String,
}

impl Reader {
    pub fn ty(&self, ty: &syn::Type) -> Result<Type, Reason> {
        match ty {
            syn::Type::Path(path) => self.path(&path.path),
            syn::Type::Ptr(pointer) => Ok(Type::Pointer {
                to: Box::new(self.ty(&pointer.elem)?),
                constant: matches!(pointer.mutability, PointerMutability::Const(_)),
            }),
            syn::Type::Array(array) => {
                let length = count(&array.len).ok_or(NO_SUCH_TYPE)?;
                Ok(Type::Array(Box::new(self.ty(&array.elem)?), length))
            }
            syn::Type::Reference(_) => Ok(Type::Text),
            _ => Err(NO_SUCH_TYPE),
        }
    }

    fn path(&self, path: &syn::Path) -> Result<Type, Reason> {
        let last = path.segments.last().ok_or(NO_SUCH_TYPE)?;
        let name = last.ident.to_string();
        match (name.as_str(), type_argument(&last.arguments)) {
            ("usize", _) => Ok(Type::named("size_t")),
            ("isize", _) => Ok(Type::named("intptr_t")),
            // bindgen writes these for `long double` too, and they are not portable in any case.
            ("u128" | "i128", _) => Err(NO_SUCH_TYPE),
            ("Option", Some(syn::Type::FnPtr(function))) => self.function_pointer(function),
            ("__IncompleteArrayField", Some(element)) => {
                Ok(Type::Array(Box::new(self.ty(element)?), 0))
            }
            (_, None) if !name.starts_with("__Bindgen") => Ok(Type::Named(name)),
            _ => Err(NO_SUCH_TYPE),
        }
    }

    fn function_pointer(&self, function: &syn::TypeFnPtr) -> Result<Type, Reason> {
        if function.variadic.is_some() {
            return Err(VARIADIC);
        }
        self.check_abi(function.abi.as_ref())?;
        let mut parameters = Vec::new();
        for input in &function.inputs {
            let name = input.name.as_ref().map(|(name, _)| name);
            parameters.push(self.member(name, &input.ty)?);
        }
        let signature = self.signature_from(parameters, &function.output)?;
        Ok(Type::FunctionPointer(Box::new(signature)))
    }

    pub fn check_abi(&self, abi: Option<&syn::Abi>) -> Result<(), Reason> {
        match abi.and_then(|abi| abi.name.as_ref()) {
            Some(name) if name.value() == self.abi => Ok(()),
            _ => Err("its calling convention is not OpenCL's"),
        }
    }

    pub fn signature(&self, function: &syn::Signature) -> Result<Signature, Reason> {
        if function.variadic.is_some() {
            return Err(VARIADIC);
        }
        let mut parameters = Vec::new();
        for input in &function.inputs {
            if let syn::FnArg::Typed(input) = input
                && let syn::Pat::Ident(name) = &*input.pat
            {
                parameters.push(self.member(Some(&name.ident), &input.ty)?);
            } else {
                return Err(NO_SUCH_TYPE);
            }
        }
        self.signature_from(parameters, &function.output)
    }

    fn signature_from(
        &self,
        mut parameters: Vec<Member>,
        output: &ReturnType,
    ) -> Result<Signature, Reason> {
        rename_unusable(&mut parameters);
        let result = match output {
            ReturnType::Type(_, ty) if !matches!(**ty, syn::Type::Never(_)) => Some(self.ty(ty)?),
            _ => None,
        };
        Ok(Signature { parameters, result })
    }

    fn member(&self, name: Option<&syn::Ident>, ty: &syn::Type) -> Result<Member, Reason> {
        let name = name.ok_or(NO_SUCH_TYPE)?.to_string();
        let ty = self.ty(ty)?;
        Ok(Member { name, ty })
    }

    pub fn structure(
        &self,
        attributes: &[Attribute],
        fields: &syn::FieldsNamed,
    ) -> Result<Record, Reason> {
        let mut record = Record::default();
        for field in &fields.named {
            if field.ident.as_ref().is_some_and(is_filler_field) {
                return Err("it has bit fields or explicit padding");
            }
            let member = self.member(field.ident.as_ref(), &field.ty)?;
            record.fields.push(member);
        }
        for attribute in attributes {
            read_repr(attribute, &mut record);
        }
        Ok(record)
    }

    pub fn union(&self, item: &syn::ItemUnion) -> Result<Record, Reason> {
        let mut record = self.structure(&item.attrs, &item.fields)?;
        record.is_union = true;
        Ok(record)
    }
}

/// Puts a `_` after each parameter's name that rustc would refuse.
fn rename_unusable(parameters: &mut [Member]) {
    let mut taken = HashSet::new();
    for Member { name, .. } in parameters {
        // rustc would take a name such as `None` for a pattern.
        if name.starts_with(char::is_uppercase) && !name.ends_with('_') {
            name.push('_');
        }
        // bindgen can give two parameters one name.
        while taken.contains(name) {
            name.push('_');
        }
        taken.insert(name.clone());
    }
}

/// Whether bindgen added this field, to hold bits or to get the layout right.
fn is_filler_field(name: &syn::Ident) -> bool {
    let name = name.to_string();
    ["_bitfield_", "__bindgen_padding_", "_bindgen_"]
        .iter()
        .any(|start| name.starts_with(start))
}

/// Notes the `align` and `packed` of an attribute such as `#[repr(C, packed(2))]`.
fn read_repr(attribute: &Attribute, record: &mut Record) {
    let syn::Meta::List(list) = &attribute.meta else {
        return;
    };
    let hints = list.tokens.to_string().replace(' ', "");
    for hint in hints.split(',') {
        // `packed` alone means `packed(1)`.
        let (name, argument) = hint.split_once('(').unwrap_or((hint, "1"));
        let bytes = argument.trim_end_matches(')').parse().ok();
        match name {
            "align" => record.align = bytes,
            "packed" => record.packed = bytes,
            _ => {}
        }
    }
}

/// `T` of `Name<T>`.
fn type_argument(arguments: &PathArguments) -> Option<&syn::Type> {
    let PathArguments::AngleBracketed(arguments) = arguments else {
        return None;
    };
    match arguments.args.first()? {
        syn::GenericArgument::Type(ty) => Some(ty),
        _ => None,
    }
}

/// The value of a literal that is a length, a size or an offset.
pub fn count(expression: &Expr) -> Option<u64> {
    match value(expression) {
        Ok(Literal::Integer { number, .. }) => number.try_into().ok(),
        _ => None,
    }
}

pub fn value(expression: &Expr) -> Result<Literal, Reason> {
    let value = match expression {
        Expr::Lit(literal) => literal_value(&literal.lit),
        Expr::Cast(cast) => value(&cast.expr).ok(),
        // The only unary operator in these files is `-`.
        Expr::Unary(unary) => negated(value(&unary.expr)?),
        Expr::Path(path) => named_float(&path.path).map(Literal::Float),
        _ => None,
    };
    value.ok_or("its value is not a number or a string")
}

fn negated(literal: Literal) -> Option<Literal> {
    match literal {
        Literal::Integer { number, decimal } => Some(Literal::Integer {
            number: -number,
            decimal,
        }),
        Literal::Float(number) => Some(Literal::Float(-number)),
        Literal::Text(_) => None,
    }
}

/// The value of a path such as `f32::NAN`.
fn named_float(path: &syn::Path) -> Option<f64> {
    match path.segments.last()?.ident.to_string().as_str() {
        "NAN" => Some(f64::NAN),
        "INFINITY" => Some(f64::INFINITY),
        "NEG_INFINITY" => Some(f64::NEG_INFINITY),
        _ => None,
    }
}

fn literal_value(literal: &Lit) -> Option<Literal> {
    Some(match literal {
        Lit::Int(integer) => Literal::Integer {
            number: integer.base10_digits().parse().ok()?,
            decimal: !integer.to_string().starts_with("0x"),
        },
        Lit::Float(float) => Literal::Float(float.base10_digits().parse().ok()?),
        Lit::CStr(text) => Literal::Text(text.value().into_bytes()),
        Lit::ByteStr(bytes) => Literal::Text(bytes.value().strip_suffix(b"\0")?.to_vec()),
        _ => return None,
    })
}
