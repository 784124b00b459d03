//! The names that clang finds in the headers, each with what the text around it says.

use super::clang::{CFile, Cursor};
use super::error::Error;
use super::model::{Layout, Origin};
use super::request::Request;
use super::scan::{self, Places};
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
    /// Canonical.
    pub files: Vec<PathBuf>,
    /// The last definition of each.
    pub macros: Vec<Macro>,
    pub declared: HashMap<String, Declared>,
    /// These include the foreign ones.
    pub typedef_layouts: HashMap<String, Layout>,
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

impl Index {
    /// The files that were `read_before` count as foreign.
    #[expect(non_upper_case_globals, reason = "the names are libclang's")]
    pub fn new(c_file: &CFile, request: &Request, read_before: &[PathBuf]) -> Result<Self, Error> {
        let mut index = Self::default();
        // By clang's name for each file.
        let mut places: HashMap<String, Places> = HashMap::new();
        for cursor in c_file.cursors() {
            let kind = cursor.kind();
            let (name, (file, line)) = (cursor.name(), cursor.file_and_line());
            match (kind, places.get(&file).map(|places| places.at(line))) {
                (CXCursor_InclusionDirective, place) => {
                    let own_includer = place.map(|_| file.as_ref());
                    if let Some(path) = own_file(cursor, own_includer, request)
                        && !read_before.contains(&path)
                        && !index.files.contains(&path)
                    {
                        let text = fs::read(&path).map_err(|error| Error::in_file(&path, error))?;
                        let included = cursor.included_file();
                        let found = scan::scan(&included, &String::from_utf8_lossy(&text));
                        places.insert(included, found);
                        index.files.push(path);
                    }
                }
                (CXCursor_MacroDefinition, Some(place)) => index.macros.push(Macro {
                    name,
                    definition: cursor.tokens().into_iter().skip(1).collect(),
                    has_parameters: cursor.has_parameters(),
                    headings: place.headings.clone(),
                    origin: place.origin.clone(),
                }),
                (_, place) if DECLARATIONS.contains(&kind) => {
                    index.declare(cursor, name, place.map(|place| &place.origin));
                }
                _ => {}
            }
        }
        let mut seen = HashSet::new();
        index.macros.reverse();
        index.macros.retain(|found| seen.insert(found.name.clone()));
        index.macros.reverse();
        Ok(index)
    }

    /// In Rust, a name such as `match` has a `_` after it.
    pub fn find(&self, name: &str) -> Option<&Declared> {
        (self.declared.get(name)).or_else(|| self.declared.get(name.strip_suffix('_')?))
    }

    fn declare(&mut self, cursor: Cursor, name: String, origin: Option<&Origin>) {
        let kind = cursor.kind();
        if kind == CXCursor_TypedefDecl {
            let layout = cursor.layout().map(|layout| (name.clone(), layout));
            self.typedef_layouts.extend(layout);
        }
        if kind == CXCursor_StructDecl {
            self.outlines.insert(outline(cursor.fields()));
        }
        if let Some(origin) = origin.filter(|_| is_name(&name)) {
            self.declared.entry(name).or_insert_with(|| Declared {
                origin: origin.clone(),
                is_variable: kind == CXCursor_VarDecl && !cursor.is_constant(),
            });
        }
    }
}

/// Newer versions of clang describe what has no name in several words.
fn is_name(text: &str) -> bool {
    !text.is_empty() && !text.contains(' ') && !text.starts_with("__bindgen")
}

/// A struct's fields and offsets, spelled alike for C and for bindgen's output. It tells structs apart,
/// even those that have no name.
pub fn outline(fields: impl IntoIterator<Item = (String, u64)>) -> String {
    let mut text = String::new();
    for (name, offset) in fields {
        let name = if is_name(&name) { &name } else { "" };
        text += &format!("{} at {offset}, ", name.trim_end_matches('_'));
    }
    text
}

/// The canonical path of the file that an `#include` opens, unless that is foreign.
fn own_file(directive: Cursor, own_includer: Option<&Path>, request: &Request) -> Option<PathBuf> {
    let (name, file) = (directive.name(), PathBuf::from(directive.included_file()));
    let path = file.canonicalize().ok()?;
    let holds = |folder: &Path| folder.join(&name).canonicalize().is_ok_and(|p| p == path);
    let is_neighbour = own_includer.is_some_and(|includer| {
        let is_quoted = directive.tokens().iter().any(|t| t.starts_with('"'));
        let mut folders = request.extra_folders().into_iter();
        is_quoted && includer.parent().is_some_and(holds)
            || folders.any(|folder| holds(folder) || file.parent() == Some(folder))
    });
    let is_extra = request.extra_headers.contains(&name.clone().into());
    (is_extra || is_neighbour || name.starts_with("CL/")).then_some(path)
}
