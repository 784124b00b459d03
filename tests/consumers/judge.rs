//! Holds some of a build's declarations against the C compiler.

use crate::package::folder;
use crate::program::Program;
use facts::Facts;
use generator::model::Declaration;
use std::{fs, path::Path, process::Command};
use support::command::succeed;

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
pub fn assert_c_agrees(program: &Program, judged: &[Declaration], include: &Path, prelude: &str) {
    let all = program.declarations();
    let mut facts = Facts::new(&all);
    let pointer_types = facts::pointer_types(judged);
    let c = format!("#define CL_TARGET_OPENCL_VERSION 300\n{prelude}\n{pointer_types}");
    for declaration in judged {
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
    assert!(from_c.lines().count() > judged.len());
    assert_eq!(from_c.lines().count(), from_rust.lines().count());
    for (c, rust) in from_c.lines().zip(from_rust.lines()) {
        assert_eq!(c, rust);
    }
}
