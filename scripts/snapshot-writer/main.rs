//! `snapshot-writer PACKAGE INCLUDE OUTPUT`: generates from the headers in `INCLUDE`.

#[path = "../../build/generate/mod.rs"]
#[expect(
    dead_code,
    unused_imports,
    reason = "only the build script merges items"
)]
mod generate;
#[path = "../../build/header_files.rs"]
mod header_files;

fn main() -> Result<(), String> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [package, include, output] = arguments.as_slice() else {
        return Err("usage: snapshot-writer PACKAGE INCLUDE OUTPUT".to_owned());
    };
    let generated = generate::run(package, include)?;
    if !generated.unsupported.is_empty() {
        return Err(generated.unsupported.join("; "));
    }
    generate::write(&generated.items, output)
}
