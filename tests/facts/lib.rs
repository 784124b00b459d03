//! Writes each fact about some declarations twice: once for the C compiler, and once for rustc.
//!
//! A fact is a named number or string. The bindings are right where both compilers agree on it.

use generator::files::table_name;
use generator::model::{Constant, Declaration, Home, Kind, Record, Signature, Type, Value};

/// What the C facts need, after the OpenCL headers.
const C_PRELUDE: &str = "#include <stddef.h>
#include <stdint.h>

/* Whether converting a constant to its Rust type loses no bit. */
#define FITS(type, value) ((__typeof__(value))(type)(value) == (value))
/* C's `clFoo_t` is a function, and ours a pointer to it. */
#define DECAYED(type) __typeof__(((void)0, *(type *)0))

static uint64_t bits(double value) {
    union { double value; uint64_t bits; } number = {value};
    return number.bits;
}

void probe_facts(void (*number)(const char *, uint64_t), void (*text)(const char *, const char *)) {
";

/// Declares each `clFoo_fn` in C from its prototype, for headers that have only that. Where they have
/// both, C accepts the second declaration only if it is the same.
pub fn pointer_types(declarations: &[Declaration]) -> String {
    let mut c = String::new();
    for Declaration { name, kind, .. } in declarations {
        if let (Some(function), Kind::Alias(_)) = (name.strip_suffix("_fn"), kind)
            && function.contains(char::is_uppercase)
        {
            c += &format!("typedef __typeof__(&{function}) {name};\n");
        }
    }
    c
}

pub struct Facts<'a> {
    all: &'a [Declaration],
    c: String,
    rust: Vec<String>,
}

impl<'a> Facts<'a> {
    /// `all` must have every type that the declarations to be checked refer to.
    pub fn new(all: &'a [Declaration]) -> Self {
        let (c, rust) = Default::default();
        Self { all, c, rust }
    }

    /// Defines `probe_facts`, which hands each fact to one of its two callbacks.
    pub fn c(&self) -> String {
        format!("{C_PRELUDE}{}}}\n", self.c)
    }

    /// A `Vec` of each fact's name with a `Number(u64)` or a `Text(CString)`.
    pub fn rust(&self) -> String {
        // rustc takes over a minute for one function that holds all facts, so they are split up.
        let parts = self.rust.chunks(50);
        let parts: String = parts
            .map(|part| format!("|| vec![\n{}],\n", part.concat()))
            .collect();
        format!("[{parts}].into_iter().flat_map(|part| part()).collect::<Vec<_>>()")
    }

    pub fn add(&mut self, declaration: &Declaration) {
        let name = &declaration.name;
        match &declaration.kind {
            Kind::Constant(constant) => self.constant(name, constant),
            Kind::Alias(target) => self.alias(name, target),
            Kind::Opaque => {}
            Kind::Record(record) => self.record(name, record),
            Kind::Function(signature) => self.function(name, signature, &declaration.origin.home),
        }
    }

    pub fn vector(&mut self, name: &str) {
        self.layout(name, name);
        let c = format!("sizeof((({name} *)0)->s[0])");
        self.number(&c, &format!("size_of_val(&{name}::default().s[0])"));
    }

    /// The C expression is the fact's name.
    fn number(&mut self, c: &str, rust: &str) {
        self.named_number(c, c, rust);
    }

    fn named_number(&mut self, name: &str, c: &str, rust: &str) {
        self.c += &format!("number({name:?}, (uint64_t)({c}));\n");
        self.rust
            .push(format!("({name:?}, Number(({rust}) as u64)),\n"));
    }

    /// C says whether `c_type` is `ty`. Rust compiles `proof` only if its own item has that type.
    fn has_type(&mut self, subject: &str, c_type: &str, ty: &Type, proof: &str) {
        let c = format!("__builtin_types_compatible_p({c_type}, {})", self.in_c(ty));
        self.named_number(
            &format!("the type of {subject}"),
            &c,
            &format!("{{ {proof}; 1 }}"),
        );
    }

    fn layout(&mut self, c_type: &str, name: &str) {
        self.number(
            &format!("sizeof({c_type})"),
            &format!("size_of::<{name}>()"),
        );
        self.number(
            &format!("_Alignof({c_type})"),
            &format!("align_of::<{name}>()"),
        );
    }

    fn constant(&mut self, name: &str, Constant { ty, value, .. }: &Constant) {
        match value {
            Value::Text(_) => {
                self.c += &format!("text({name:?}, {name});\n");
                self.rust
                    .push(format!("({name:?}, Text({name}.into())),\n"));
            }
            Value::Float(_) => {
                self.number(
                    &format!("bits({name})"),
                    &format!("f64::from({name}).to_bits()"),
                );
                self.number(&format!("sizeof({name})"), &format!("size_of_val(&{name})"));
            }
            Value::Integer { .. } => {
                let ty = self.in_c(ty);
                self.number(&format!("({ty})({name})"), name);
                self.number(&format!("FITS({ty}, {name})"), "true");
            }
        }
    }

    fn alias(&mut self, name: &str, target: &Type) {
        let (c_type, target) = (self.in_c(&Type::named(name)), self.resolve(target));
        match target.name().map(|target| self.find(target)) {
            None => {
                let proof = format!("let _: fn({name}) -> {target} = |same| same");
                self.has_type(name, &c_type, &target, &proof);
            }
            Some(Some(Kind::Opaque)) => return,
            Some(Some(_)) => {}
            // The sign of another API's enum is its compiler's choice.
            Some(None) if ["DXGI_FORMAT", "D3DFORMAT", "D3DCUBEMAP_FACES"].contains(&name) => {}
            Some(None) => self.number(
                &format!("({c_type})-1 < 0"),
                &format!("{name}::MIN < {name}::default()"),
            ),
        }
        self.layout(&c_type, name);
    }

    fn record(&mut self, name: &str, record: &Record) {
        let c_type = self.in_c(&Type::named(name));
        self.layout(&c_type, name);
        for member in &record.fields {
            let field = &member.name;
            let c_field = if field == "type_" { "type" } else { field };
            self.number(
                &format!("offsetof({c_type}, {c_field})"),
                &format!("offset_of!({name}, {field})"),
            );
            let ty = match self.resolve(&member.ty) {
                slot @ Type::FunctionPointer(_) => slot,
                _ => member.ty.clone(),
            };
            let in_c = format!("__typeof__((({c_type} *)0)->{c_field})");
            let read = if record.is_union { "unsafe" } else { "" };
            let proof = format!("let _: fn({name}) -> {ty} = |record| {read} {{ record.{field} }}");
            self.has_type(&format!("{name}.{field}"), &in_c, &ty, &proof);
        }
    }

    fn function(&mut self, name: &str, signature: &Signature, home: &Home) {
        let proof = match home {
            Home::Extension(extension) => {
                let table = format!("ext::{}", table_name(extension));
                let rest = &signature.to_string()[1..];
                format!("let _: unsafe fn(&{table}, {rest} = {table}::{name}")
            }
            _ => format!("let _: unsafe extern \"system\" fn{signature} = {name}"),
        };
        let ty = Type::FunctionPointer(Box::new(signature.clone()));
        self.has_type(name, &format!("__typeof__(&{name})"), &ty, &proof);
    }

    fn find(&self, name: &str) -> Option<&'a Kind> {
        let found = self.all.iter().find(|d| d.is_type() && d.name == name);
        found.map(|declaration| &declaration.kind)
    }

    fn resolve(&self, ty: &Type) -> Type {
        match ty.name().and_then(|name| self.find(name)) {
            Some(Kind::Alias(target)) => self.resolve(target),
            _ => ty.clone(),
        }
    }

    /// `__typeof__` lets C's types nest as Rust's do.
    fn in_c(&self, ty: &Type) -> String {
        match ty {
            Type::Named(name) => self.name_in_c(name),
            Type::Pointer { to, constant } => {
                let qualifier = if *constant { "const" } else { "" };
                format!("__typeof__({}) {qualifier} *", self.in_c(to))
            }
            Type::Array(element, length) => {
                format!("__typeof__({}) [{length}]", self.in_c(element))
            }
            Type::FunctionPointer(signature) => {
                let mut parameters: Vec<_> = signature
                    .parameters
                    .iter()
                    .map(|p| self.in_c(&p.ty))
                    .collect();
                if parameters.is_empty() {
                    parameters.push("void".to_owned());
                }
                let result = signature
                    .result
                    .as_ref()
                    .map_or("void".to_owned(), |ty| self.in_c(ty));
                format!(
                    "__typeof__({result}) (CL_API_CALL *)({})",
                    parameters.join(", ")
                )
            }
            Type::Text => "const char *".to_owned(),
        }
    }

    fn name_in_c(&self, name: &str) -> String {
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
            _ => return self.declared_in_c(name),
        };
        primitive.to_owned()
    }

    fn declared_in_c(&self, name: &str) -> String {
        // The type of a field such as `struct { .. } raw;` has a name only in Rust.
        for Declaration {
            name: owner, kind, ..
        } in self.all
        {
            if let Kind::Record(record) = kind
                && let Some(field) = name
                    .strip_prefix(owner)
                    .and_then(|rest| rest.strip_prefix('_'))
                && record
                    .fields
                    .iter()
                    .any(|f| f.name == field && f.ty.name() == Some(name))
            {
                return format!("__typeof__((({owner} *)0)->{field})");
            }
        }
        if name.starts_with('_') || self.find(name) == Some(&Kind::Opaque) {
            format!("struct {name}")
        } else if let Type::FunctionPointer(_) = self.resolve(&Type::named(name)) {
            format!("DECAYED({name})")
        } else {
            name.to_owned()
        }
    }
}
