//! The generator: headers, through bindgen, to a list of declarations.
//!
//! This file is also the root of the `generator` crate in `scripts/generator`, which writes the snapshot, and a
//! module of `generator-tests` in `tests/generator`, which runs the unit tests. So these modules name each
//! other with `super`, never with `crate`.

mod clang;
mod error;
pub mod files;
mod index;
mod join;
pub mod model;
mod request;
mod scan;
mod syntax;
mod translate;

pub use clang::arguments::ignore_foreign_settings;
pub use error::Error;
pub use join::{Joined, join};
pub use request::Request;
#[allow(unused_imports, reason = "`SWITCH` is for the snapshot writer")]
pub use translate::{Generated, SWITCH};

use clang::CFile;
use clang::arguments::Arguments;
use index::Index;
use model::{Declaration, Home};

/// All that the headers declare, without the snapshot.
///
/// The extra headers are read in a run of their own. So they see none of what `wrapper.h` needs to
/// show the Direct3D extensions on every target.
pub fn generate(request: &Request) -> Result<Generated, Error> {
    let (mut generated, arguments) = match read_opencl_headers(request) {
        Ok(read) => read,
        Err(error) if request.flags.is_empty() => return Err(error),
        Err(error) => return generate_without_flags(request, &error),
    };
    if !request.extra_headers.is_empty() {
        let mut extra = read_extra_headers(request, arguments.clone(), &generated)?;
        for other_sizes in arguments.with_other_sizes() {
            // A header that does not parse with those sizes has ruled them out.
            if let Ok(other) = read_extra_headers(request, other_sizes, &generated) {
                extra.keep_what_agrees_with(&other);
            }
        }
        generated.extend(extra);
    }
    Ok(generated)
}

/// Tries again after `error`, without the C compiler's flags. If that works, the flags are to blame and not the
/// headers.
fn generate_without_flags(request: &Request, error: &Error) -> Result<Generated, Error> {
    let without_flags = Request {
        flags: &[],
        ..request.clone()
    };
    let (generated, _) = read_opencl_headers(&without_flags)?;
    let flags = request.flags.join(" ");
    let refusal = format!("libclang fails with the C compiler's flags `{flags}`: {error}");
    if !request.extra_headers.is_empty() {
        // The flags cannot be ignored, since they may change an extra header's layouts.
        return Err(Error::Flags(refusal));
    }
    eprintln!("ignoring the flags, since {refusal}");
    Ok(generated)
}

fn read_opencl_headers(request: &Request) -> Result<(Generated, Arguments), Error> {
    let arguments = Arguments::for_target(request)?;
    let c_file = CFile::opencl(request, arguments.clone())?;
    let index = Index::new(&c_file, request, &[])?;
    let mut generated = translate::translate(&c_file, index, &[])?;
    let is_core_function = |d: &Declaration| d.is_function() && d.origin.home == Home::Core;
    if !generated.declarations.iter().any(is_core_function) {
        let cause = "no core function was found in them".to_owned();
        return Err(Error::Headers(cause));
    }
    generated.set_switches_aside();
    Ok((generated, arguments))
}

fn read_extra_headers(
    request: &Request,
    arguments: Arguments,
    opencl: &Generated,
) -> Result<Generated, Error> {
    let c_file = CFile::extra(request, arguments)?;
    let index = Index::new(&c_file, request, &opencl.files)?;
    let mut extra = translate::translate(&c_file, index, &opencl.declarations)?;
    for header in c_file.skipped(request.extra_headers) {
        extra.warnings.push(format!(
            "'{}' adds nothing. If it has the include guard of an OpenCL header, \
             set OPENCL_FFI_HEADERS to the folder that holds its CL/",
            header.display()
        ));
    }
    Ok(extra)
}
