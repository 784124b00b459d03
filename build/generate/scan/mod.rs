//! Reads what bindgen cannot see: the macros, and the version or extension of each line.

mod comments;
mod file;
mod lines;

pub use file::Macro;
pub use lines::{without_literals, words};

use super::fault::Fault;
use super::model::{Home, Origin};
use super::request::Request;
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

/// The OpenCL headers and the extra ones, with all that they include from beside them.
#[derive(Default)]
pub struct Index {
    pub files: Vec<File>,
    /// In the order of their definitions.
    pub macros: Vec<Macro>,
    pub inline_functions: Vec<String>,
    /// The functions that have a `_fn` type.
    pub with_pointer_type: Vec<String>,
    /// The OpenCL headers that `wrapper.h` names and the folder lacks.
    pub absent: Vec<String>,
}

pub struct File {
    /// Canonical, so that it can be compared with the paths that clang reports.
    pub path: PathBuf,
    origins: Vec<(usize, Origin)>,
}

impl Index {
    pub fn new(request: &Request) -> Result<Self, Fault> {
        let mut index = Self::default();
        let wrapper = request.wrapper();
        for operand in file::scan("", &read(&wrapper)?).includes {
            match included(&operand, &wrapper, request) {
                Some(path) => index.add(&path, request)?,
                None => index.absent.push(operand),
            }
        }
        for header in request.extra_headers {
            index.add(header, request)?;
        }
        let mut seen = HashSet::new();
        index.macros.retain(|found| seen.insert(found.name.clone()));
        Ok(index)
    }

    fn add(&mut self, header: &Path, request: &Request) -> Result<(), Fault> {
        let path = header.canonicalize().map_err(Fault::io(header))?;
        if self.file(&path).is_some() {
            return Ok(());
        }
        let name = header.file_name().unwrap_or_default().to_string_lossy();
        let scanned = file::scan(&name, &read(header)?);
        let origins = scanned.origins;
        self.files.push(File { path, origins });
        for operand in &scanned.includes {
            if let Some(path) = included(operand, header, request) {
                self.add(&path, request)?;
            }
        }
        self.macros.extend(scanned.macros);
        self.inline_functions.extend(scanned.inline_functions);
        self.with_pointer_type.extend(scanned.with_pointer_type);
        Ok(())
    }

    fn file(&self, canonical: &Path) -> Option<&File> {
        let canonical = canonical.as_os_str();
        self.files.iter().find(|f| f.path.as_os_str() == canonical)
    }

    pub fn origin(&self, header: &Path, line: usize) -> Origin {
        // Most paths are canonical already, and this is asked for every declaration.
        let file = self
            .file(header)
            .or_else(|| self.file(&header.canonicalize().ok()?));
        match file {
            Some(File { origins, .. }) => {
                let later = origins.partition_point(|(start, _)| *start <= line);
                origins[later - 1].1.clone()
            }
            None => Origin {
                home: Home::Foreign,
                ..Origin::default()
            },
        }
    }
}

fn read(header: &Path) -> Result<String, Fault> {
    let bytes = fs::read(header).map_err(Fault::io(header))?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// The file that an `#include` names, unless it is the C library's or another API's.
fn included(operand: &str, includer: &Path, request: &Request) -> Option<PathBuf> {
    let name = operand.trim_matches(['<', '>', '"']);
    let mut folders = Vec::new();
    if operand.starts_with('"') {
        folders.extend(includer.parent());
    }
    if name.starts_with("CL/") {
        folders.push(request.include);
    }
    folders.extend(request.extra_folders());
    let mut paths = folders.iter().map(|folder| folder.join(name));
    paths.find(|path| path.is_file())
}
