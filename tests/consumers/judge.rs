//! Holds some of a build's declarations against the C compiler.

use crate::build_script::names;
use crate::package::folder;
use crate::program::Program;
use facts::Facts;
use generator::model::{Declaration, Kind};
use std::{collections::BTreeSet, ffi::OsStr, fs, path::Path, process::Command};
use support::command::succeed;

const C_MAIN: &str = r#"
static void print_number(const char *name, uint64_t value) {
    __builtin_printf("%s: %llu\n", name, (unsigned long long)value);
}
static void print_text(const char *name, const char *value) {
    __builtin_printf("%s: ", name);
    while (*value) __builtin_printf("%02x", (unsigned char)*value++);
    __builtin_printf("\n");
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

fn compiler(name: &OsStr, include: &Path, source: &str) -> Command {
    let work = folder("judge");
    let definitions = "#define CL_TARGET_OPENCL_VERSION 300\n#define CL_ENABLE_BETA_EXTENSIONS\n";
    fs::write(work.join("facts.c"), definitions.to_owned() + source).unwrap();
    let mut compiler = Command::new(name);
    compiler
        .current_dir(work)
        .args(["facts.c", "-w", "-I"])
        .arg(include);
    compiler
}

/// What the C compiler's preprocessor makes of `prelude`, with the `#define`s and the files' names.
pub fn preprocessed(name: impl AsRef<OsStr>, include: &Path, prelude: &str) -> String {
    succeed(compiler(name.as_ref(), include, prelude).args(["-E", "-dD"])).stdout
}

/// `prelude` includes the headers.
#[track_caller]
pub fn assert_c_agrees(program: &Program, judged: &[Declaration], include: &Path, prelude: &str) {
    let name = program.c_compiler();
    let (all, headers) = (program.declarations(), preprocessed(name, include, prelude));
    let mut facts = Facts::new(&all, &headers);
    for declaration in judged {
        // The fields of the C library's own structs are not the vendor's to declare.
        if !declaration.doc.as_ref().unwrap().starts_with("Stands in") {
            facts.add(declaration);
        }
    }
    let mut compiler = compiler(name, include, &format!("{prelude}\n{}{C_MAIN}", facts.c()));
    succeed(&mut compiler);
    let work = compiler.get_current_dir().unwrap();
    let from_c = succeed(&mut Command::new(work.join("a.out"))).stdout;

    // At the crate root, the crate's own names hide the added ones.
    let mut added = program.added();
    added.retain(|d| !matches!(d.kind, Kind::Function(_)));
    let added = BTreeSet::from_iter(names(added));
    let imports = format!(
        "use c_api::added::{{{}}};",
        Vec::from_iter(added).join(", ")
    );
    program.replace_main(&(RUST_MAIN.replace("FACTS", &facts.rust()) + &imports));
    let from_rust = program.run().stdout;
    assert!(from_c.lines().count() > judged.len());
    assert_eq!(from_c.lines().count(), from_rust.lines().count());
    let pairs = from_c.lines().zip(from_rust.lines());
    let differences: Vec<_> = pairs.filter(|(c, rust)| c != rust).collect();
    assert!(differences.is_empty(), "C, then Rust: {differences:#?}");
    println!("{} facts agree", from_c.lines().count());
}
