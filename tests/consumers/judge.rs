//! Holds what a build added to the snapshot against the C compiler.

use crate::program::{Program, folder, succeed};
use facts::Facts;
use generator::model::Kind;
use std::{fs, path::Path, process::Command};

const C_MAIN: &str = r#"
#include <stdio.h>
static void print_number(const char *name, uint64_t value) {
    printf("%s: %llu\n", name, (unsigned long long)value);
}
static void print_text(const char *name, const char *value) {
    printf("%s: ", name);
    while (*value) printf("%02x", (unsigned char)*value++);
    puts("");
}
int main(void) { probe_facts(print_number, print_text); }
"#;

const RUST_MAIN: &str = r#"
#![allow(warnings)]
use opencl_ffi::*;
use std::{ffi::*, mem::offset_of};
enum Fact { Number(u64), Text(CString) }
use Fact::*;
fn main() {
    for (name, fact) in FACTS {
        let value = match fact {
            Number(number) => number.to_string(),
            Text(text) => text.to_bytes().iter().map(|byte| format!("{byte:02x}")).collect(),
        };
        println!("{name}: {value}");
    }
}
"#;

/// `prelude` includes the headers, and gives a typedef to each tag that lacks one.
#[track_caller]
pub fn assert_c_agrees(program: &Program, include: &Path, prelude: &str) {
    let (all, added) = (program.declarations(), program.added());
    let mut facts = Facts::new(&all);
    let mut c = format!("#define CL_TARGET_OPENCL_VERSION 300\n{prelude}\n");
    for declaration in &added {
        // Where a header has only the prototype, the `_fn` type is judged by that.
        if let (Some(function), Kind::Alias(_)) =
            (declaration.name.strip_suffix("_fn"), &declaration.kind)
            && function.contains(char::is_uppercase)
        {
            c += &format!("typedef __typeof__(&{function}) {function}_fn;\n");
        }
        // The fields of the C library's own structs are not the vendor's to declare.
        if !declaration.doc.as_ref().unwrap().starts_with("Stands in") {
            facts.add(declaration);
        }
    }
    let work = folder("judge");
    fs::write(work.join("facts.c"), c + &facts.c() + C_MAIN).unwrap();
    succeed(
        Command::new("cc")
            .current_dir(&work)
            .args(["facts.c", "-I"])
            .arg(include),
    );
    let from_c = succeed(&mut Command::new(work.join("a.out"))).stdout;

    program.replace_main(&RUST_MAIN.replace("FACTS", &facts.rust()));
    let from_rust = program.run().stdout;
    assert!(from_c.lines().count() > added.len());
    assert_eq!(from_c.lines().count(), from_rust.lines().count());
    for (c, rust) in from_c.lines().zip(from_rust.lines()) {
        assert_eq!(c, rust);
    }
}
