//! Writes each fact about some declarations twice: once for the C compiler, and once for rustc.
//!
//! A fact is a named number or string. The bindings are right where both compilers agree on it.

mod c_names;

use c_names::CNames;
use generator::files::table_name;
use generator::model::{Constant, Declaration, Home, Kind, Literal, Record, Signature, Type};

/// What the C facts need, after the OpenCL headers.
const C_PRELUDE: &str = "#include <stddef.h>
#include <stdint.h>

/* Whether converting a constant to its Rust type loses no bit, and keeps its sign unless it is a flag. */
#define FITS(type, value) ((__typeof__(value))(type)(value) == (value) && \\
    (((type)(value) < 0) == ((value) < 0) || __builtin_strstr(SPELLED(value), \"<<\")))
#define SPELLED(value) #value
/* C's `clFoo_t` is a function, and ours a pointer to it. */
#define DECAYED(type) __typeof__(((void)0, *(type *)0))

static uint64_t bits(double value) {
    union { double value; uint64_t bits; } number = {value};
    return number.bits;
}

void probe_facts(void (*number)(const char *, uint64_t), void (*text)(const char *, const char *)) {
";

pub struct Facts<'a> {
    names: CNames<'a>,
    /// What the facts need and the headers may lack.
    c_declarations: String,
    c: String,
    rust: Vec<String>,
}

impl<'a> Facts<'a> {
    /// `all` must have every type that the declarations to be checked refer to. `headers` is the
    /// preprocessor's output with the `#define`s, and may be empty for the snapshot.
    pub fn new(all: &'a [Declaration], headers: &'a str) -> Self {
        let (c_declarations, c, rust) = Default::default();
        Self {
            names: CNames::new(all, headers),
            c_declarations,
            c,
            rust,
        }
    }

    /// Defines `probe_facts`, which hands each fact to one of its two callbacks.
    pub fn c(&self) -> String {
        format!("{}{C_PRELUDE}{}}}\n", self.c_declarations, self.c)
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
            Kind::Record(_) if self.names.is_anonymous(name) => {}
            Kind::Record(record) => {
                self.layout(&self.names.named(name), name);
                self.fields(name, "", record);
            }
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
        let c = format!(
            "__builtin_types_compatible_p({c_type}, {})",
            self.names.ty(ty)
        );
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
        let in_c = self.names.word(name);
        match value {
            Literal::Text(_) => {
                self.c += &format!("text({name:?}, {in_c});\n");
                self.rust
                    .push(format!("({name:?}, Text({name}.into())),\n"));
            }
            Literal::Float(_) => {
                self.number(
                    &format!("bits({in_c})"),
                    &format!("f64::from({name}).to_bits()"),
                );
                self.number(&format!("sizeof({in_c})"), &format!("size_of_val(&{name})"));
            }
            Literal::Integer { .. } => {
                let ty = self.names.ty(ty);
                self.number(&format!("({ty})({in_c})"), name);
                self.number(&format!("FITS({ty}, {in_c})"), "true");
            }
        }
    }

    fn alias(&mut self, name: &str, target: &Type) {
        // Where the headers have the `_fn` type too, C accepts this only if it is the same.
        if let Some(function) = name.strip_suffix("_fn")
            && (function.contains(char::is_uppercase) || self.names.has(function))
        {
            self.c_declarations += &format!("typedef __typeof__(&{function}) {name};\n");
        }
        let (c_type, target) = (self.names.named(name), self.names.resolve(target));
        match target.name().map(|target| self.names.find(target)) {
            None => {
                let proof = format!("let _: fn({name}) -> {target} = |same| same");
                self.has_type(name, &c_type, &target, &proof);
            }
            Some(Some(Kind::Opaque)) => return,
            Some(Some(_)) => {}
            Some(None) if target.name() == Some("c_void") => return,
            Some(None)
                if target
                    .name()
                    .is_some_and(|n| n == "bool" || n.starts_with("cl_")) => {}
            // The sign of another API's enum is its compiler's choice.
            Some(None) if ["DXGI_FORMAT", "D3DFORMAT", "D3DCUBEMAP_FACES"].contains(&name) => {}
            Some(None) => self.number(
                &format!("({c_type})-1 < 0"),
                &format!("{name}::MIN < {name}::default()"),
            ),
        }
        self.layout(&c_type, name);
    }

    /// `path` leads from the record `name` to an anonymous member, whose fields C counts as the record's.
    fn fields(&mut self, name: &str, path: &str, record: &Record) {
        let c_type = self.names.named(name);
        for member in &record.fields {
            let (field, c_field) = (
                format!("{path}{}", member.name),
                self.names.word(&member.name),
            );
            if let Some(inner) = member.ty.name().filter(|ty| self.names.is_anonymous(ty))
                && let Some(Kind::Record(inner)) = self.names.find(inner)
            {
                self.fields(name, &format!("{field}."), inner);
                continue;
            }
            self.number(
                &format!("offsetof({c_type}, {c_field})"),
                &format!("offset_of!({name}, {field})"),
            );
            let ty = match self.names.resolve(&member.ty) {
                slot @ Type::FunctionPointer(_) => slot,
                _ => member.ty.clone(),
            };
            let in_c = format!("__typeof__((({c_type} *)0)->{c_field})");
            let read = if record.is_union || !path.is_empty() {
                "unsafe"
            } else {
                ""
            };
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
}
