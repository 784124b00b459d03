//! `write-snapshot PACKAGE INCLUDE OUTPUT`: generates from the headers in `INCLUDE`, and from
//! `opencl-headers/vendors.h`.

mod references;

use generator::model::{Home, Kind, Type};
use generator::{Request, files};
use std::collections::HashSet;
use std::error::Error;
use std::path::PathBuf;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [package, include, output] = arguments.as_slice() else {
        return Err("usage: write-snapshot PACKAGE INCLUDE OUTPUT".into());
    };
    // SAFETY: this program has one thread.
    unsafe { generator::ignore_foreign_settings() };
    let request = Request {
        extra_headers: &[package.join("opencl-headers/vendors.h")],
        ..Request::portable(package, include)
    };
    let mut generated = generator::generate(&request)?;

    // A build may leave items out, but the snapshot must be complete.
    generated
        .left_out
        .retain(|_, reason| reason != generator::SWITCH);
    if !generated.left_out.is_empty() {
        return Err(format!("left out: {:?}", generated.left_out).into());
    }
    let names: HashSet<_> = generated
        .declarations
        .iter()
        .map(|d| d.name.clone())
        .collect();
    for declaration in &mut generated.declarations {
        // The Khronos headers may have constants whose type only `vendors.h` declares.
        if let Kind::Constant(constant) = &mut declaration.kind
            && let Some(name) = constant.label.map(|label| label.trim_matches('`'))
            && names.contains(name)
        {
            constant.ty = Type::named(name);
        }
        if let (Kind::Function(_), Home::NoExtension) =
            (&declaration.kind, &declaration.origin.home)
        {
            return Err(format!("{} is under no extension", declaration.name).into());
        }
        declaration.doc = Some(files::docs::describe(declaration) + &references::of(declaration));
    }
    Ok(files::write(&generated.declarations, output)?)
}
