//! The generator: headers, through bindgen, to a list of declarations.
//!
//! This file is also the root of the `generator` crate in `scripts/`, which writes the snapshot and
//! runs the tests. So these modules name each other with `super`, never with `crate`.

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
use index::Index;
use model::{Declaration, Home, Kind};

/// All that the headers declare, without the snapshot.
///
/// The extra headers are read in a run of their own. So they see none of what `wrapper.h` needs to
/// show the Direct3D extensions on every target.
pub fn generate(request: &Request) -> Result<Generated, Error> {
    let arguments = clang::arguments::for_target(request)?;
    let c_file = CFile::opencl(request, arguments.clone())?;
    let mut generated = translate::translate(&c_file, Index::new(&c_file, request, &[])?, &[])?;
    let is_core_function =
        |d: &Declaration| matches!(d.kind, Kind::Function(_)) && d.origin.home == Home::Core;
    if !generated.declarations.iter().any(is_core_function) {
        let cause = "no core function was found in them".to_owned();
        return Err(Error::Headers(cause));
    }
    generated.set_switches_aside();
    if !request.extra_headers.is_empty() {
        let c_file = CFile::extra(request, arguments)?;
        let index = Index::new(&c_file, request, &generated.files)?;
        let extra = translate::translate(&c_file, index, &generated.declarations)?;
        generated.extend(extra);
        for header in c_file.skipped(request.extra_headers) {
            generated.warnings.push(format!(
                "'{}' adds nothing. If it has the include guard of an OpenCL header, \
                 set OPENCL_FFI_HEADERS to the folder that holds its CL/",
                header.display()
            ));
        }
    }
    Ok(generated)
}
