//! Reads `.icd` files, and folders of them, as the loader does.

use super::folder::sorted_paths;
use super::rules::Rules;
use crate::diagnosis::files::read_start;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::{fmt, io};

/// One place that should name a driver.
pub struct Entry {
    pub origin: Origin,
    /// The library that it names, or the reason why it names none.
    pub library: io::Result<PathBuf>,
}

pub enum Origin {
    File(PathBuf),
    /// A folder is an entry only if it cannot be read.
    Folder(PathBuf),
    Variable(&'static str),
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) | Self::Folder(path) => path.display().fmt(f),
            Self::Variable(name) => f.write_str(name),
        }
    }
}

impl Entry {
    pub fn of_file(file: PathBuf, rules: &Rules) -> Self {
        Self {
            library: library_named_in(&file, rules),
            origin: Origin::File(file),
        }
    }

    pub fn of_unreadable_folder(folder: &Path, error: io::Error) -> Self {
        Self {
            origin: Origin::Folder(folder.to_owned()),
            library: Err(error),
        }
    }

    /// Whether it may name a driver that this user cannot see.
    pub fn is_closed(&self) -> bool {
        matches!(&self.library, Err(error) if error.kind() == io::ErrorKind::PermissionDenied)
    }
}

pub fn in_folder(folder: &Path, rules: &Rules) -> Vec<Entry> {
    let paths = match sorted_paths(folder) {
        Ok(paths) => paths,
        Err(error) => return vec![Entry::of_unreadable_folder(folder, error)],
    };
    let mut entries = Vec::new();
    for path in paths {
        if is_icd_file(&path) {
            entries.push(Entry::of_file(path, rules));
        } else if rules.reads_subfolders && path.is_dir() {
            entries.extend(in_folder(&path, rules));
        }
    }
    entries
}

pub fn is_icd_file(path: &Path) -> bool {
    path.extension() == Some(OsStr::new("icd"))
}

fn library_named_in(file: &Path, rules: &Rules) -> io::Result<PathBuf> {
    const LONGEST_PATH: u64 = 4096;

    let contents = read_start(file, LONGEST_PATH)?;
    // ocl-icd takes the file's first line. Khronos's loader takes all of it but a last line feed.
    let text = if rules.is_ocl_icd {
        before_first(b'\n', &contents)
    } else {
        contents.strip_suffix(b"\n").unwrap_or(&contents)
    };
    // Both then use it as a C string.
    let name = before_first(0, text);
    if !name.is_empty() {
        return Ok(PathBuf::from(OsStr::from_bytes(name)));
    }
    Err(io::Error::other(match contents.first() {
        None => "the file is empty",
        Some(0) => "the file starts with a NUL byte",
        Some(_) => "its first line is empty",
    }))
}

fn before_first(end: u8, bytes: &[u8]) -> &[u8] {
    match bytes.iter().position(|&byte| byte == end) {
        Some(length) => &bytes[..length],
        None => bytes,
    }
}
