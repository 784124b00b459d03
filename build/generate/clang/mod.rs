//! The C file that includes the headers, and what clang and bindgen make of it.

pub mod arguments;
mod include_path;
mod library;
mod target;

pub use library::{Cursor, Evaluated, Field, Location};

use super::error::Error;
use super::request::Request;
use arguments::Arguments;
use bindgen::callbacks::{ItemInfo, ItemKind, MacroParsingBehavior, ParseCallbacks};
use library::{Diagnostic, Unit};
use std::collections::{HashMap, HashSet};
use std::fs::canonicalize;
use std::path::PathBuf;

/// A function that is declared after each header. bindgen's output for it shows how OpenCL's calling convention
/// is spelt on this target. It also exposes a header that is cut off inside a declaration, which clang reports
/// only when more text follows.
pub const SAMPLE_FUNCTION: &str = "opencl_ffi_calling_convention";

/// Makes an error of each value that depends on the place, the time or the compiler.
const BEFORE_VALUES: &str = r#"
#undef __FILE__
#undef __LINE__
#undef __COUNTER__
#undef __DATE__
#undef __TIME__
#pragma clang diagnostic error "-Wshift-count-overflow"
"#;

const NO_RUST_VALUE: &str = "it is not a C string, or a number of a type that Rust has";

/// A C file that clang accepts.
pub struct CFile {
    text: String,
    arguments: Vec<String>,
    unit: Unit,
}

impl CFile {
    /// All of `wrapper.h`.
    pub fn opencl(request: &Request, mut arguments: Arguments) -> Result<Self, Error> {
        arguments.add_stand_ins(request, "-isystem");
        Self::new(request, &[], &arguments)
    }

    /// The extra headers, after those of `<CL/opencl.h>`.
    pub fn extra(request: &Request, mut arguments: Arguments) -> Result<Self, Error> {
        let headers = request.extra_headers;
        arguments.list.push("-DONLY_OPENCL_H".to_owned());
        if let Ok(c_file) = Self::new(request, headers, &arguments) {
            return Ok(c_file);
        }
        arguments.add_for_second_try(request);
        if let Ok(c_file) = Self::new(request, headers, &arguments) {
            return Ok(c_file);
        }
        arguments.add_for_last_try(request);
        let error = match Self::new(request, headers, &arguments) {
            Ok(c_file) => return Ok(c_file),
            Err(error) => error,
        };
        // Adding one header at a time shows which is to blame.
        for (position, header) in headers.iter().enumerate() {
            let so_far = &headers[..=position];
            if let Err(Error::Headers(cause)) = Self::new(request, so_far, &arguments) {
                return Err(Error::ExtraHeader(header.clone(), cause));
            }
        }
        Err(error)
    }

    fn new(request: &Request, extra: &[PathBuf], arguments: &Arguments) -> Result<Self, Error> {
        let mut headers = vec![request.package.join("wrapper.h")];
        headers.extend_from_slice(extra);
        let mut text = String::new();
        for header in headers {
            text += &format!("#include \"{}\"\n", header.display());
            text += &format!("extern void CL_API_CALL {SAMPLE_FUNCTION}(void);\n");
        }
        let unit = Unit::parse(&text, &arguments.list)?;
        if let Some(mut cause) = main_error(&unit.errors()) {
            if let Some(fault) = &arguments.libc_fault {
                cause += &format!(". {fault}, so its headers and macros are unknown");
            }
            return Err(Error::Headers(cause));
        }
        Ok(Self {
            text,
            arguments: arguments.list.clone(),
            unit,
        })
    }

    pub fn cursors(&self) -> Vec<Cursor<'_>> {
        Cursor::all_in(&self.unit)
    }

    /// Those of `headers` whose every line the preprocessor passed over.
    pub fn skipped<'a>(&self, headers: &'a [PathBuf]) -> Vec<&'a PathBuf> {
        let names: HashSet<_> = self
            .cursors()
            .iter()
            .map(|cursor| cursor.location().file)
            .collect();
        let read: Vec<_> = names.iter().map(|name| canonicalize(name).ok()).collect();
        headers
            .iter()
            .filter(|header| !read.contains(&canonicalize(header).ok()))
            .collect()
    }

    /// Each expression's value after the headers, or why it has none.
    ///
    /// bindgen would guess the types of macros, and drop those with a cast or a call.
    pub fn evaluate(&self, expressions: &[&str]) -> Result<Vec<Result<Evaluated, String>>, Error> {
        // Each expression initialises a variable on a line of its own, so an error's line shows whose it is.
        let mut text = self.text.clone() + BEFORE_VALUES;
        let first_line = text.lines().count() + 1;
        for (position, expression) in expressions.iter().enumerate() {
            text += &format!("__typeof__({expression}) opencl_ffi_{position} = {expression};\n");
        }
        let unit = Unit::parse(&text, &self.arguments)?;
        let mut first_error_by_line = HashMap::new();
        for error in unit.errors() {
            first_error_by_line
                .entry(error.location.line)
                .or_insert(error.message);
        }
        let mut variables = HashMap::new();
        for cursor in Cursor::all_in(&unit) {
            variables.insert(cursor.name(), cursor);
        }

        let mut values = Vec::new();
        for position in 0..expressions.len() {
            if let Some(message) = first_error_by_line.get(&(first_line + position)) {
                values.push(Err(format!("it is not a constant: {message}")));
                continue;
            }
            let variable = variables.get(&format!("opencl_ffi_{position}"));
            let value = variable.and_then(|variable| variable.evaluate());
            values.push(value.ok_or_else(|| NO_RUST_VALUE.to_owned()));
        }
        Ok(values)
    }

    /// The types and functions in Rust. Each type whose name is `taken` gets a `_` after it.
    pub fn bindgen(&self, taken: HashSet<String>) -> Result<syn::File, Error> {
        let failed = |cause: String| Error::Generator(format!("bindgen failed: {cause}"));
        let bindings = bindgen::builder()
            .header_contents("opencl-ffi.h", &self.text)
            .clang_args(&self.arguments)
            .detect_include_paths(false)
            .parse_callbacks(Box::new(Callbacks { taken }))
            // Everything is wanted, so no time need go into following references.
            .allowlist_recursively(false)
            .prepend_enum_name(false)
            .disable_nested_struct_naming()
            .generate_comments(false)
            .derive_debug(false)
            .use_core()
            .formatter(bindgen::Formatter::None)
            .generate()
            .map_err(|error| failed(error.to_string()))?;
        syn::parse_str(&bindings.to_string()).map_err(|error| failed(error.to_string()))
    }
}

/// The error to report, if there is any. A truncated file explains all the others.
fn main_error(errors: &[Diagnostic]) -> Option<String> {
    if let Some(error) = errors
        .iter()
        .find(|error| error.message.starts_with("unterminated"))
    {
        return Some(format!(
            "{} is truncated: {}",
            error.location.file, error.message
        ));
    }
    errors.first().map(Diagnostic::to_string)
}

#[derive(Debug)]
struct Callbacks {
    taken: HashSet<String>,
}

impl ParseCallbacks for Callbacks {
    fn will_parse_macro(&self, _: &str) -> MacroParsingBehavior {
        MacroParsingBehavior::Ignore
    }

    fn item_name(&self, item: ItemInfo) -> Option<String> {
        let is_taken = item.kind == ItemKind::Type && self.taken.contains(item.name);
        is_taken.then(|| format!("{}_", item.name))
    }
}
