//! Which file the loader got for a library's name. The program may get another for the same name, or the only one.

use super::presence::{Presence, presence};
use super::search_path;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

pub enum Location {
    /// Opening this name or path gives the program what the loader got: the same library, or the same error.
    Known(PathBuf),
    /// The loader got nothing, and the program would get this file.
    OnlyForProgram(PathBuf),
    /// The loader got one of these.
    OneOf(Vec<PathBuf>),
}

/// `loader` is the loader's file.
pub fn locate(name: &Path, loader: &Path) -> Location {
    // A library that is loaded under a name comes before any file of that name.
    if !is_bare_name(name) || presence(name) == Presence::Loaded {
        return Location::Known(name.to_owned());
    }

    let for_loader = files_in(&search_path::folders_of(loader), name);
    let for_program = files_in(&search_path::own_folders(), name);
    if for_loader == for_program {
        return Location::Known(name.to_owned());
    }
    // A folder that only the loader has is in its own `RPATH` or `RUNPATH`, so it comes before the cache.
    if let Some(first) = for_loader.first()
        && !for_program.contains(first)
    {
        return Location::Known(first.clone());
    }

    // glibc does not tell which of the other folders come before the cache.
    let mut candidates = search_path::cached_files(name);
    candidates.extend(for_loader.into_iter().next());
    let mut files = distinct_files(&candidates);
    if files.len() > 1 {
        return Location::OneOf(files);
    }
    if let Some(file) = files.pop() {
        return Location::Known(file);
    }
    match for_program.into_iter().next() {
        Some(file) => Location::OnlyForProgram(file),
        None => Location::Known(name.to_owned()),
    }
}

/// Every file that the loader may have meant by `name`, whether or not the user may read it.
pub fn files_named(name: &Path, loader: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    if is_bare_name(name) {
        let folders = search_path::folders_of(loader);
        files.extend(folders.iter().map(|folder| folder.join(name)));
        files.extend(search_path::cached_files(name));
    } else {
        files.push(name.to_owned());
    }
    files.retain(|file| may_exist(file));
    files
}

/// Whether the dynamic linker searches for it.
pub fn is_bare_name(name: &Path) -> bool {
    !name.as_os_str().as_encoded_bytes().contains(&b'/')
}

fn files_in(folders: &[PathBuf], name: &Path) -> Vec<PathBuf> {
    let paths = folders.iter().map(|folder| folder.join(name));
    paths.filter(|path| path.exists()).collect()
}

/// Keeps one path for each file that may exist.
fn distinct_files(paths: &[PathBuf]) -> Vec<PathBuf> {
    let mut files: Vec<PathBuf> = Vec::new();
    for path in paths {
        let is_repeated = files.iter().any(|file| is_same_file(file, path));
        if may_exist(path) && !is_repeated {
            files.push(path.clone());
        }
    }
    files
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    match (one.canonicalize(), other.canonicalize()) {
        (Ok(one), Ok(other)) => one == other,
        _ => one == other,
    }
}

/// Also true where the user may not look into its folder.
fn may_exist(path: &Path) -> bool {
    match path.metadata() {
        Ok(_) => true,
        Err(error) => error.kind() == ErrorKind::PermissionDenied,
    }
}
