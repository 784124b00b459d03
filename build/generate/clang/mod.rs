//! Runs bindgen, and finds out what is to blame when it fails.

mod observer;
mod source;

pub use observer::{Evaluated, Observations};

use super::fault::Fault;
use super::model::LeftOut;
use super::request::Request;
use super::scan::Index;
use bindgen::BindgenError;
use observer::Observer;
use source::{Part, Source};
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::{env, ffi::OsString};

#[rustfmt::skip]
const CLANG_ARGUMENTS: [&str; 8] = [
    "-std=gnu11",
    // clang's own guess at the system's folders could hold other OpenCL headers.
    "-nostdlibinc",
    // The headers then include no intrinsics, which may belong to another version of clang.
    "-U__SSE__", "-U__SSE2__", "-U__MMX__", "-U__VEC__",
    "-Wno-everything", "-ferror-limit=0",
];

pub struct Output {
    pub rust: syn::File,
    pub observations: Observations,
    /// The macros that have no value.
    pub left_out: Vec<LeftOut>,
}

/// Unsets the variables through which settings meant for other crates would reach clang.
///
/// # Safety
/// No other thread may be running, since it could read the environment.
pub unsafe fn ignore_foreign_settings() {
    let is_foreign = |name: &OsString| {
        name == "CPATH"
            || name
                .as_encoded_bytes()
                .starts_with(b"BINDGEN_EXTRA_CLANG_ARGS")
    };
    for name in env::vars_os().map(|(name, _)| name).filter(is_foreign) {
        // SAFETY: the caller runs no other thread.
        unsafe { env::remove_var(name) };
    }
}

pub fn run(request: &Request, index: &Index) -> Result<Output, Fault> {
    // bindgen has no other way to say that libclang is missing.
    panic::catch_unwind(bindgen::clang_version).map_err(|_| Fault::NoLibclang)?;

    let arguments = arguments(request, index);
    let mut left_out = Vec::new();
    let mut source = Source::new(request, index, &mut left_out);
    loop {
        if let Attempt::Done(rust, observations) = bindgen(&arguments, &source.text(&|_| false))? {
            return Ok(Output {
                rust: syn::parse_str(&rust).map_err(|error| Fault::Bindgen(error.to_string()))?,
                observations,
                left_out,
            });
        }
        let blamed = blame(&source, &arguments)?;
        match blamed.first().cloned() {
            Some((Part::Macro(_) | Part::Prototype(_), _)) => {}
            Some((Part::Headers, error)) => return Err(Fault::Headers(error)),
            Some((Part::ExtraHeader(path), error)) => {
                return Err(Fault::ExtraHeader(path.to_owned(), error));
            }
            Some((Part::Tools, error)) => return Err(Fault::Bindgen(error)),
            None => return Err(Fault::Bindgen("clang's errors did not recur".to_owned())),
        }
        for (part, error) in blamed {
            if let Part::Macro(_) | Part::Prototype(_) = part {
                source.remove(part);
            }
            if let Part::Macro(name) = part
                && !left_out.iter().any(|item| item.name == name)
            {
                let cause = error
                    .split_once("error: ")
                    .map_or(&*error, |(_, cause)| cause);
                let reason = format!("it is not a constant number or string: {cause}");
                left_out.push(LeftOut::new(name, &reason));
            }
        }
    }
}

/// Each of clang's errors, with the part of the source that caused it.
fn blame<'a>(source: &Source<'a>, arguments: &[String]) -> Result<Vec<(Part<'a>, String)>, Fault> {
    // bindgen prints every marker to the build log, so a first run finds the blocks to mark.
    const BLOCK: usize = 50;
    let errors = |is_marked: &dyn Fn(usize) -> bool| {
        Ok(match bindgen(arguments, &source.text(is_marked))? {
            Attempt::Errors(errors) => errors,
            Attempt::Done(..) => String::new(),
        })
    };
    let by_block = errors(&|index| index % BLOCK == 0)?;
    let blocks = source::after_markers(&by_block);
    let by_part = errors(&|index| blocks.iter().any(|block| block.0 / BLOCK == index / BLOCK))?;
    let mut blamed = Vec::new();
    for (index, error) in source::after_markers(&by_part) {
        blamed.push((source.part(index), error.to_owned()));
    }
    Ok(blamed)
}

fn arguments(request: &Request, index: &Index) -> Vec<String> {
    let mut arguments = CLANG_ARGUMENTS.map(str::to_owned).to_vec();
    arguments.extend(request.target.map(|target| format!("--target={target}")));
    for operand in &index.absent {
        let name = operand.trim_start_matches("<CL/").trim_end_matches(".h>");
        arguments.push(format!("-DWITHOUT_{}_H", name.to_ascii_uppercase()));
    }
    // `-I` would not do: clang searches such a folder last if it is also a system folder.
    let mut search = |option: &str, folder: &Path| {
        arguments.extend([option.to_owned(), folder.display().to_string()]);
    };
    let stand_ins = request.package.join("opencl-headers/stand-ins");
    for folder in [&stand_ins, &stand_ins.join("libc"), request.include] {
        search("-isystem", folder);
    }
    for folder in request.extra_folders() {
        search("-isystem", folder);
    }
    for folder in request.system_folders {
        search("-idirafter", folder);
    }
    arguments
}

enum Attempt {
    Done(String, Observations),
    /// clang's errors, one a line.
    Errors(String),
}

fn bindgen(arguments: &[String], source: &str) -> Result<Attempt, Fault> {
    let observer = Observer::default();
    let generate = AssertUnwindSafe(|| {
        let builder = bindgen::builder()
            .header_contents("opencl-ffi.h", source)
            .clang_args(arguments)
            .detect_include_paths(false)
            .parse_callbacks(Box::new(observer.clone()))
            // Everything is wanted, so no time need go into following references.
            .allowlist_recursively(false)
            .prepend_enum_name(false)
            .disable_nested_struct_naming()
            .generate_comments(false)
            .derive_debug(false)
            .use_core()
            .formatter(bindgen::Formatter::None);
        builder.generate().map(|bindings| bindings.to_string())
    });
    match panic::catch_unwind(generate) {
        Ok(Ok(rust)) => Ok(Attempt::Done(rust, observer.take())),
        Ok(Err(BindgenError::ClangDiagnostic(errors))) => Ok(Attempt::Errors(errors)),
        Ok(Err(error)) => Err(Fault::Bindgen(error.to_string())),
        Err(panic) => {
            let formatted = panic.downcast_ref::<String>().map(String::as_str);
            let message = formatted.or(panic.downcast_ref::<&str>().copied());
            Err(Fault::Bindgen(
                message.unwrap_or("no reason given").to_owned(),
            ))
        }
    }
}
