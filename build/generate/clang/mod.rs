//! The C file that includes the headers, and what clang and bindgen make of it.

pub mod arguments;
mod include_path;
mod library;
mod target;

pub use library::{Cursor, Evaluated};

use super::error::Error;
use super::request::Request;
use arguments::Arguments;
use bindgen::callbacks::{ItemInfo, ItemKind, MacroParsingBehavior, ParseCallbacks};
use library::{Diagnostic, Unit};
use std::collections::{HashMap, HashSet};
use std::{fs::canonicalize, path::PathBuf};

/// Follows each header. bindgen's output for it shows how OpenCL's calling convention is spelt on this target.
/// It also exposes a header that is cut off inside a declaration, which clang reports only when more text follows.
const AFTER_HEADER: &str = "extern void CL_API_CALL opencl_ffi_calling_convention(void);\n";

/// Makes an error of each value that depends on the place, the time or the compiler.
const BEFORE_VALUES: &str = r#"
#undef __FILE__
#undef __LINE__
#undef __COUNTER__
#undef __DATE__
#undef __TIME__
#pragma clang diagnostic error "-Wshift-count-overflow"
"#;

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
        let result = Self::new(request, headers, &arguments);
        if result.is_err() {
            // Adding one header at a time shows which is to blame.
            for (index, header) in headers.iter().enumerate() {
                if let Err(Error::Headers(cause)) =
                    Self::new(request, &headers[..=index], &arguments)
                {
                    return Err(Error::ExtraHeader(header.clone(), cause));
                }
            }
        }
        result
    }

    fn new(request: &Request, extra: &[PathBuf], arguments: &Arguments) -> Result<Self, Error> {
        let mut text = String::new();
        for header in [&[request.package.join("wrapper.h")], extra].concat() {
            text += &format!("#include \"{}\"\n{AFTER_HEADER}", header.display());
        }
        let c_file = Self {
            unit: Unit::parse(&text, &arguments.list)?,
            arguments: arguments.list.clone(),
            text,
        };
        let errors = c_file.unit.errors();
        let is_cut = |error: &&Diagnostic| error.message.starts_with("unterminated");
        let mut cause = match (errors.iter().find(is_cut), errors.first()) {
            (Some(cut), _) => format!("{} is truncated: {}", cut.file, cut.message),
            (_, Some(first)) => first.to_string(),
            _ => return Ok(c_file),
        };
        if let Some(fault) = &arguments.libc_fault {
            cause += &format!(". {fault}, so its headers and macros are unknown");
        }
        Err(Error::Headers(cause))
    }

    pub fn cursors(&self) -> Vec<Cursor<'_>> {
        self.unit.cursors()
    }

    /// Those of `headers` whose every line the preprocessor passed over.
    pub fn skipped<'a>(&self, headers: &'a [PathBuf]) -> impl Iterator<Item = &'a PathBuf> {
        let names: HashSet<_> = self.cursors().iter().map(|c| c.file_and_line().0).collect();
        let read: Vec<_> = names.iter().map(|name| canonicalize(name).ok()).collect();
        (headers.iter()).filter(move |header| !read.contains(&canonicalize(header).ok()))
    }

    /// Each expression's value after the headers, or why it has none.
    ///
    /// bindgen would guess the types of macros, and drop those with a cast or a call.
    pub fn evaluate(&self, expressions: &[&str]) -> Result<Vec<Result<Evaluated, String>>, Error> {
        let mut text = self.text.clone() + BEFORE_VALUES;
        let first_line = text.lines().count() + 1;
        for (index, expression) in expressions.iter().enumerate() {
            text += &format!("__typeof__({expression}) opencl_ffi_{index} = {expression};\n");
        }
        let unit = Unit::parse(&text, &self.arguments)?;
        let errors = unit.errors().into_iter().rev();
        let errors: HashMap<_, _> = errors.map(|error| (error.line, error.message)).collect();
        let cursors = unit.cursors().into_iter();
        let variables: HashMap<_, _> = cursors.map(|cursor| (cursor.name(), cursor)).collect();

        let value = |index: usize| match errors.get(&(first_line + index)) {
            Some(message) => Err(format!("it is not a constant: {message}")),
            None => (variables.get(&format!("opencl_ffi_{index}")))
                .and_then(|variable| variable.evaluate())
                .ok_or("it is not a C string, or a number of a type that Rust has".to_owned()),
        };
        Ok((0..expressions.len()).map(value).collect())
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
