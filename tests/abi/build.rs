//! Writes each fact about the bindings twice, in C and in Rust, and compiles the C.

#[path = "../common/snapshot.rs"]
mod snapshot;

use std::collections::HashMap;
use std::{env, fs, path::PathBuf};

#[derive(Default)]
struct Facts {
    c: String,
    rust: String,
}

impl Facts {
    /// The C expression is the fact's name.
    fn number(&mut self, c: &str, rust: &str) {
        self.c += &format!("number({c:?}, (uint64_t)({c}));\n");
        self.rust += &format!("({c:?}, Number(({rust}) as u64)),\n");
    }

    fn layout(&mut self, name: &str) {
        self.number(&format!("sizeof({name})"), &format!("size_of::<{name}>()"));
        self.number(
            &format!("_Alignof({name})"),
            &format!("align_of::<{name}>()"),
        );
    }

    fn types(&mut self) {
        let aliases: HashMap<_, _> = snapshot::aliases().into_iter().collect();
        for (name, mut target) in snapshot::aliases() {
            while let Some(next) = aliases.get(target) {
                target = next;
            }
            match name.strip_prefix('_') {
                Some(_) => self.number(
                    &format!("sizeof(struct {name})"),
                    &format!("size_of::<{name}>()"),
                ),
                // C's `clFoo_t` is a function, and ours a pointer to it.
                None if name.ends_with("_t") => {
                    self.number(
                        &format!("sizeof({name} *)"),
                        &format!("size_of::<{name}>()"),
                    );
                }
                None => self.layout(name),
            }
            let is_number = !target.starts_with(['*', 'O']) && !target.starts_with("cl_");
            // The sign of a C enum is the compiler's choice.
            if is_number && name != "DXGI_FORMAT" && name != "D3DFORMAT" {
                self.number(
                    &format!("({name})-1 < 0"),
                    &format!("{name}::MIN < {name}::default()"),
                );
            }
        }
        for (name, fields) in snapshot::structs() {
            self.layout(name);
            for field in fields {
                let c_field = if field == "type_" { "type" } else { field };
                self.number(
                    &format!("offsetof({name}, {c_field})"),
                    &format!("offset_of!({name}, {field})"),
                );
                let size = format!("size_of_val(&{name}::default().{field})");
                self.number(&format!("sizeof((({name} *)0)->{c_field})"), &size);
            }
        }
    }

    fn vectors(&mut self) {
        let source = include_str!("../../src/vector.rs");
        let rows = source.split_once("\nvectors!(").unwrap().1;
        let words = rows.split(|c: char| !c.is_alphanumeric() && c != '_');
        let is_vector = |word: &&str| word.starts_with("cl_") && word.ends_with(char::is_numeric);
        for name in words.filter(is_vector) {
            self.layout(name);
            self.number(
                &format!("sizeof((({name} *)0)->s[0])"),
                &format!("size_of_val(&{name}::default().s[0])"),
            );
        }
    }

    fn constants(&mut self) {
        for snapshot::Constant {
            name, rust_type, ..
        } in snapshot::constants()
        {
            match rust_type {
                "&CStr" => {
                    self.c += &format!("text({name:?}, {name});\n");
                    self.rust += &format!("({name:?}, Text({name}.into())),\n");
                }
                "cl_float" | "cl_double" => {
                    self.number(
                        &format!("bits({name})"),
                        &format!("f64::from({name}).to_bits()"),
                    );
                    self.number(&format!("sizeof({name})"), &format!("size_of_val(&{name})"));
                }
                _ => {
                    self.number(&format!("({rust_type})({name})"), name);
                    self.number(&format!("FITS({rust_type}, {name})"), "true");
                }
            }
        }
    }
}

fn main() {
    let mut facts = Facts::default();
    facts.types();
    facts.vectors();
    facts.constants();
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap());
    fs::write(out.join("facts.inc"), facts.c).unwrap();
    fs::write(out.join("facts.rs"), format!("vec![\n{}]", facts.rust)).unwrap();

    let include =
        env::var("DEP_OPENCL_FFI_INCLUDE").expect("set OPENCL_FFI_HEADERS to the pinned release");
    let mut build = cc::Build::new();
    build
        .file("probe.c")
        .include("../..")
        .include(&out)
        .include(include)
        .warnings(false);
    // After the system's, so that Windows is judged by its own Direct3D headers.
    build
        .flag("-idirafter")
        .flag("../../opencl-headers/stand-ins");
    build.compile("probe");

    let headers = build.clone().flag("-dD").flag("-DHEADERS_ONLY").expand();
    fs::write(out.join("headers.i"), headers).unwrap();
    println!("cargo::rerun-if-changed=probe.c");
    println!("cargo::rerun-if-changed=../../wrapper.h");
}
