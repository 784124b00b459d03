//! `write-snapshot PACKAGE INCLUDE OUTPUT`: generates from the headers in `INCLUDE`, and from
//! `opencl-headers/vendors.h`.

mod references;

use generator::model::{Home, Kind};
use generator::{Request, files};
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
    for declaration in &mut generated.declarations {
        if let (Kind::Function(_), Home::Unfiled) = (&declaration.kind, &declaration.origin.home) {
            return Err(format!("{} is under no extension", declaration.name).into());
        }
        declaration.doc = Some(files::manual::describe(declaration) + &references::of(declaration));
    }
    Ok(files::write(&generated.declarations, output)?)
}
