//! Only glibc tells where it looks for a library. On other systems, every module is taken to look in the same places.

use std::path::{Path, PathBuf};

pub fn folders_of(_: &Path) -> Vec<PathBuf> {
    Vec::new()
}

pub fn own_folders() -> Vec<PathBuf> {
    Vec::new()
}

pub fn cached_files(_: &Path) -> Vec<PathBuf> {
    Vec::new()
}
