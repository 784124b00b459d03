//! Lists a folder in an order that is the same on every run.

use std::path::{Path, PathBuf};
use std::{fs, io};

pub fn sorted_paths(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        paths.push(entry?.path());
    }
    paths.sort();
    Ok(paths)
}
