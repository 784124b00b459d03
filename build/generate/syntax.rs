//! Turns `syn`'s trees into the model. bindgen's output and the snapshot are both read with it.

use super::model::{Literal, Member, Record, Signature, Type};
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
        let signature = self.finish(parameters, &function.output)?;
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
        self.finish(parameters, &function.output)
    }

    fn finish(
        &self,
        mut parameters: Vec<Member>,
        output: &ReturnType,
    ) -> Result<Signature, Reason> {
        // bindgen can give two parameters one name. And rustc would take `None` for a pattern.
        for index in 0..parameters.len() {
            let (earlier, rest) = parameters.split_at_mut(index);
            let name = &mut rest[0].name;
            while earlier.iter().any(|other| other.name == *name)
                || name.starts_with(char::is_uppercase) && !name.ends_with('_')
            {
                name.push('_');
            }
        }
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

    pub fn record(
        &self,
        attributes: &[Attribute],
        fields: &syn::FieldsNamed,
        is_union: bool,
    ) -> Result<Record, Reason> {
        let mut record = Record {
            is_union,
            ..Record::default()
        };
        for field in &fields.named {
            let name = field.ident.as_ref().map(|name| name.to_string());
            let made_up = ["_bitfield_", "__bindgen_padding_", "_bindgen_"];
            if name.is_some_and(|name| made_up.iter().any(|start| name.starts_with(start))) {
                return Err("it has bit fields or explicit padding");
            }
            let member = self.member(field.ident.as_ref(), &field.ty)?;
            record.fields.push(member);
        }
        for attribute in attributes {
            if let syn::Meta::List(list) = &attribute.meta {
                let words = list.tokens.to_string().replace(' ', "");
                for word in words.split(',') {
                    let (word, number) = word.split_once('(').unwrap_or((word, "1"));
                    let number = number.trim_end_matches(')').parse().ok();
                    match word {
                        "align" => record.align = number,
                        "packed" => record.packed = number,
                        _ => {}
                    }
                }
            }
        }
        Ok(record)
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
        Expr::Unary(negated) => match value(&negated.expr)? {
            Literal::Integer { number, decimal } => Some(Literal::Integer {
                number: -number,
                decimal,
            }),
            Literal::Float(number) => Some(Literal::Float(-number)),
            Literal::Text(_) => None,
        },
        Expr::Path(path) => match path.path.segments.last().map(|last| &last.ident) {
            Some(name) if name == "NAN" => Some(Literal::Float(f64::NAN)),
            Some(name) if name == "INFINITY" => Some(Literal::Float(f64::INFINITY)),
            Some(name) if name == "NEG_INFINITY" => Some(Literal::Float(f64::NEG_INFINITY)),
            _ => None,
        },
        _ => None,
    };
    value.ok_or("its value is not a number or a string")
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
