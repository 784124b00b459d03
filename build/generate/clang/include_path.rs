//! The folders in which clang looks for headers, in their order.

use super::super::error::Error;
use super::super::request::Request;
use std::fs;
use std::path::{Path, PathBuf};

pub fn holds_libc(folder: &Path) -> bool {
    folder.join("stdio.h").exists()
}

fn holds_compilers_own_headers(folder: &Path) -> bool {
    folder.join("limits.h").exists() && !holds_libc(folder)
}

/// The C compiler's folders, as libclang can use them.
pub fn of_compiler(request: &Request, libclang_has_headers: bool) -> Vec<PathBuf> {
    let mut folders = request.system_folders.to_vec();
    // libclang's `stdint.h` and `limits.h` include the next file of their name, which must be the C library's.
    // So the compiler's own headers go last.
    folders.sort_by_key(|folder| holds_compilers_own_headers(folder));
    if libclang_has_headers {
        // Only a clang has this file. Its headers have the same include guards as libclang's, so they cannot be
        // mixed.
        folders.retain(|folder| !folder.join("__stddef_max_align_t.h").exists());
    }
    folders
}

/// The arguments that search `folders`.
pub fn arguments(folders: &[PathBuf]) -> Vec<String> {
    folders
        .iter()
        .map(|folder| format!("-idirafter{}", folder.display()))
        .collect()
}

/// The arguments that search `folders`, the OpenCL headers and the extra headers' folders.
pub fn with_headers(request: &Request, mut folders: Vec<PathBuf>) -> Result<Vec<String>, Error> {
    // The chosen OpenCL headers must come before any others. They come no earlier than that, since their folder
    // may hold the host's C library.
    let first_with_opencl = folders.iter().position(|folder| folder.join("CL").is_dir());
    let position = first_with_opencl.unwrap_or(folders.len());
    let compiler_finds_them_first = folders
        .get(position)
        .is_some_and(|folder| folder == request.include);

    let mut list = Vec::new();
    if compiler_finds_them_first || !holds_libc(request.include) {
        folders.insert(position, request.include.to_owned());
    } else {
        // The C library beside `CL/` may be the host's, and must not be mixed with the target's.
        let view = request.scratch.join("only-opencl");
        let overlay = write_overlay(&request.include.join("CL"), &view)?;
        list.push(format!("-ivfsoverlay{}", overlay.display()));
        folders.insert(position, view);
    }
    folders.extend(request.extra_folders().into_iter().map(Path::to_owned));
    list.extend(arguments(&folders));
    Ok(list)
}

/// Writes the file that makes clang see a folder `view`, which holds only `CL/`. Unlike a copy or a link, this
/// leaves the headers their own names in clang's messages.
fn write_overlay(headers: &Path, view: &Path) -> Result<PathBuf, Error> {
    let unreadable = |error| Error::in_file(headers, error);
    let mut text = "version: 0\nroots:\n".to_owned();
    for entry in fs::read_dir(headers).map_err(unreadable)? {
        let entry = entry.map_err(unreadable)?;
        let name = quoted(&view.join("CL").join(entry.file_name()));
        let file = quoted(&entry.path());
        text += &format!("- {{ type: file, name: {name}, external-contents: {file} }}\n");
    }
    let overlay = view.with_extension("yaml");
    fs::write(&overlay, text).map_err(|error| Error::in_file(&overlay, error))?;
    Ok(overlay)
}

/// A path as a YAML string.
fn quoted(path: &Path) -> String {
    format!("'{}'", path.to_string_lossy().replace('\'', "''"))
}
