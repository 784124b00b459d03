//! The names that clang finds in the headers, each with what the text around it says.

use super::clang::{CFile, Cursor, Field, Location};
use super::error::Error;
use super::model::{Layout, Origin};
use super::request::Request;
use super::scan::{self, Place, Places};
use clang_sys::*;
use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

#[rustfmt::skip]
const DECLARATIONS: [CXCursorKind; 7] = [
    CXCursor_StructDecl, CXCursor_UnionDecl, CXCursor_EnumDecl, CXCursor_TypedefDecl,
    CXCursor_EnumConstantDecl, CXCursor_FunctionDecl, CXCursor_VarDecl,
];

/// Covers the OpenCL headers and the extra ones, with all that they include from beside them. The
/// C library and other APIs are foreign.
#[derive(Default)]
pub struct Index {
    /// The canonical path of each header that is not foreign.
    pub files: Vec<PathBuf>,
    /// A macro that is defined more than once has only its last definition here.
    pub macros: Vec<Macro>,
    pub declared: HashMap<String, Declared>,
    /// Foreign typedefs are here too.
    typedef_layouts: HashMap<String, Layout>,
    /// The [`outline`] of every struct.
    pub outlines: HashSet<String>,
}

pub struct Macro {
    pub name: String,
    /// The tokens after the name.
    pub definition: Vec<String>,
    pub has_parameters: bool,
    pub headings: Vec<String>,
    pub origin: Origin,
}

/// A type, function, variable or enum member.
pub struct Declared {
    pub origin: Origin,
    /// A variable that can change. bindgen would take its first value for a constant.
    pub is_variable: bool,
}

impl Macro {
    fn new(cursor: Cursor, place: &Place) -> Self {
        Self {
            name: cursor.name(),
            definition: cursor.tokens().into_iter().skip(1).collect(),
            has_parameters: cursor.has_parameters(),
            headings: place.headings.clone(),
            origin: place.origin.clone(),
        }
    }
}

impl Index {
    /// The files that were `read_before` count as foreign.
    #[expect(non_upper_case_globals, reason = "the names are libclang's")]
    pub fn new(c_file: &CFile, request: &Request, read_before: &[PathBuf]) -> Result<Self, Error> {
        let mut index = Self::default();
        // By clang's name for each file. Foreign files are not scanned.
        let mut scanned: HashMap<String, Places> = HashMap::new();
        for cursor in c_file.cursors() {
            let Location { file, line } = cursor.location();
            let place = scanned.get(&file).map(|places| places.at(line));
            match cursor.kind() {
                CXCursor_InclusionDirective => {
                    let own_includer = place.is_some().then_some(Path::new(&file));
                    let Some(path) = own_file(cursor, own_includer, request) else {
                        continue;
                    };
                    if read_before.contains(&path) || index.files.contains(&path) {
                        continue;
                    }
                    let bytes = fs::read(&path).map_err(|error| Error::in_file(&path, error))?;
                    let included = cursor.included_file();
                    let places = scan::scan(&included, &String::from_utf8_lossy(&bytes));
                    scanned.insert(included, places);
                    index.files.push(path);
                }
                CXCursor_MacroDefinition => {
                    if let Some(place) = place {
                        index.macros.push(Macro::new(cursor, place));
                    }
                }
                kind if DECLARATIONS.contains(&kind) => index.declare(cursor, place),
                _ => {}
            }
        }
        keep_last_definitions(&mut index.macros);
        Ok(index)
    }

    /// What is declared under this Rust name.
    pub fn find(&self, name: &str) -> Option<&Declared> {
        get_by_rust_name(&self.declared, name)
    }

    /// The layout of the typedef that has this Rust name.
    pub fn typedef_layout(&self, name: &str) -> Option<Layout> {
        get_by_rust_name(&self.typedef_layouts, name).copied()
    }

    /// A foreign declaration has no `place`.
    fn declare(&mut self, cursor: Cursor, place: Option<&Place>) {
        let kind = cursor.kind();
        let name = cursor.name();
        if kind == CXCursor_TypedefDecl
            && let Some(layout) = cursor.layout()
        {
            self.typedef_layouts.insert(name.clone(), layout);
        }
        if kind == CXCursor_StructDecl {
            self.outlines.insert(outline(&cursor.fields()));
        }
        if let Some(place) = place
            && is_name(&name)
        {
            self.declared.entry(name).or_insert_with(|| Declared {
                origin: place.origin.clone(),
                is_variable: kind == CXCursor_VarDecl && !cursor.is_const(),
            });
        }
    }
}

/// In Rust, a name such as `match` has a `_` after it.
fn get_by_rust_name<'a, T>(by_c_name: &'a HashMap<String, T>, name: &str) -> Option<&'a T> {
    if let Some(value) = by_c_name.get(name) {
        return Some(value);
    }
    by_c_name.get(name.strip_suffix('_')?)
}

fn keep_last_definitions(macros: &mut Vec<Macro>) {
    let mut seen = HashSet::new();
    macros.reverse();
    macros.retain(|c_macro| seen.insert(c_macro.name.clone()));
    macros.reverse();
}

/// For something anonymous, clang gives an empty text or a description in several words, and bindgen makes up a name.
fn is_name(text: &str) -> bool {
    !text.is_empty() && !text.contains(' ') && !text.starts_with("__bindgen")
}

/// A struct's fields and offsets, spelled alike for C and for bindgen's output. It tells structs apart,
/// even those that have no name.
pub fn outline(fields: &[Field]) -> String {
    let mut text = String::new();
    for Field { name, offset } in fields {
        let name = if is_name(name) { name } else { "" };
        text += &format!("{} at {offset}, ", name.trim_end_matches('_'));
    }
    text
}

/// The canonical path of the file that an `#include` opens, unless that is foreign.
///
/// `own_includer` is the file that has the directive, unless that is foreign too.
fn own_file(directive: Cursor, own_includer: Option<&Path>, request: &Request) -> Option<PathBuf> {
    let name = directive.name();
    let path = Path::new(&directive.included_file()).canonicalize().ok()?;
    let is_own = name.starts_with("CL/")
        || request.extra_headers.contains(&PathBuf::from(&name))
        || own_includer.is_some_and(|includer| is_neighbour(directive, &path, includer, request));
    is_own.then_some(path)
}

/// Whether an `#include` found the canonical `path` beside its `includer`, or in a folder of the extra headers.
fn is_neighbour(directive: Cursor, path: &Path, includer: &Path, request: &Request) -> bool {
    let name = directive.name();
    let is_found_in = |folder: &Path| {
        folder
            .join(&name)
            .canonicalize()
            .is_ok_and(|found| found == path)
    };
    let is_quoted = directive
        .tokens()
        .iter()
        .any(|token| token.starts_with('"'));
    if is_quoted && includer.parent().is_some_and(is_found_in) {
        return true;
    }
    let file = PathBuf::from(directive.included_file());
    request
        .extra_folders()
        .into_iter()
        .any(|folder| is_found_in(folder) || file.parent() == Some(folder))
}
