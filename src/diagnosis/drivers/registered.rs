//! Which places the loader has read, by its variables, and which it has passed over.

use super::entries::{self, Entry, Origin, is_icd_file};
use super::locate::is_bare_name;
use super::rules::{Rules, SYSTEM_FOLDER};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// Replaces the loader's folder. ocl-icd also takes one `.icd` file here, or one library.
const VENDORS: &str = "OCL_ICD_VENDORS";
/// Replaces ocl-icd's default folder.
const VENDOR_PATH: &str = "OPENCL_VENDOR_PATH";
/// Libraries that Khronos's loader opens besides those of its folder.
const FILENAMES: &str = "OCL_ICD_FILENAMES";

pub struct Registered {
    /// What the loader has read.
    pub entries: Vec<Entry>,
    /// The folder in which it would read a new file.
    pub folder: Option<PathBuf>,
    /// The folders that a user may expect it to read, and that it has not read.
    pub hidden: Vec<HiddenFolder>,
}

pub struct HiddenFolder {
    pub path: PathBuf,
    /// What hides it.
    pub cause: &'static str,
}

/// What the loader takes its variables to name.
enum Source {
    Folder(PathBuf),
    /// A folder in which it finds no file: see [`Rules::lacks_slash`].
    FolderWithoutSlash(PathBuf),
    IcdFile(PathBuf),
    Library(PathBuf),
    /// Khronos's loader takes an empty variable for a folder, which it cannot open.
    Empty,
}

pub fn read(rules: &Rules) -> Registered {
    let vendor_path = rules.setting(VENDOR_PATH);
    let usual_folder = vendor_path.unwrap_or(rules.default_folder);
    let source = match rules.setting(VENDORS) {
        Some(vendors) => source_named_by(vendors, usual_folder, rules),
        None => Source::Folder(usual_folder.to_owned()),
    };

    let mut entries = match rules.setting(FILENAMES) {
        Some(list) => entries_of_filenames(list),
        None => Vec::new(),
    };
    entries.extend(entries_of(&source, rules));
    Registered {
        entries,
        folder: folder_for_new_files(&source, rules),
        hidden: hidden_folders(&source, usual_folder, rules),
    }
}

fn source_named_by(vendors: &Path, usual_folder: &Path, rules: &Rules) -> Source {
    let path = vendors.to_owned();
    if path.as_os_str().is_empty() {
        return Source::Empty;
    }
    if path.is_dir() && rules.lacks_slash(&path) {
        return Source::FolderWithoutSlash(path);
    }
    if path.is_dir() || !rules.is_ocl_icd {
        return Source::Folder(path);
    }
    if !is_icd_file(&path) {
        return Source::Library(path);
    }
    let in_usual_folder = usual_folder.join(&path);
    if is_bare_name(&path) && in_usual_folder.exists() {
        return Source::IcdFile(in_usual_folder);
    }
    Source::IcdFile(path)
}

fn entries_of_filenames(list: &Path) -> Vec<Entry> {
    env::split_paths(list)
        .filter(|library| !library.as_os_str().is_empty())
        .map(|library| Entry {
            origin: Origin::Variable(FILENAMES),
            library: Ok(library),
        })
        .collect()
}

fn entries_of(source: &Source, rules: &Rules) -> Vec<Entry> {
    match source {
        Source::Folder(folder) => entries::in_folder(folder, rules),
        Source::FolderWithoutSlash(folder) => {
            let error = io::Error::other("needs '/' at its end");
            vec![Entry::of_unreadable_folder(folder, error)]
        }
        Source::IcdFile(file) => vec![Entry::of_file(file.clone(), rules)],
        Source::Library(library) => vec![Entry {
            origin: Origin::Variable(VENDORS),
            library: Ok(library.clone()),
        }],
        Source::Empty => vec![Entry {
            origin: Origin::Variable(VENDORS),
            library: Err(io::Error::other(
                "it is empty, so this loader reads no folder",
            )),
        }],
    }
}

fn folder_for_new_files(source: &Source, rules: &Rules) -> Option<PathBuf> {
    let Source::Folder(folder) = source else {
        return None;
    };
    let is_usable = match fs::read_dir(folder) {
        Ok(_) => true,
        // The default folder comes with the first driver. Any other that is missing is more likely a wrong name.
        Err(error) => error.kind() == ErrorKind::NotFound && folder == rules.default_folder,
    };
    is_usable.then(|| folder.clone())
}

fn hidden_folders(source: &Source, usual_folder: &Path, rules: &Rules) -> Vec<HiddenFolder> {
    let mut hidden = Vec::new();
    if let Source::FolderWithoutSlash(folder) = source {
        hidden.push(HiddenFolder {
            path: folder.clone(),
            cause: "the missing '/' at its end",
        });
    }
    // Each row has a folder, and what can replace it. A folder that nothing has replaced is skipped below: either the
    // loader has read it, or an earlier row has named it.
    for (path, cause) in [
        (usual_folder, VENDORS),
        (rules.default_folder, VENDOR_PATH),
        (Path::new(SYSTEM_FOLDER), "this loader's own folder"),
    ] {
        let was_read = matches!(source, Source::Folder(read) if read == path);
        let is_listed = hidden.iter().any(|folder| folder.path == path);
        if !was_read && !is_listed {
            let path = path.to_owned();
            hidden.push(HiddenFolder { path, cause });
        }
    }
    hidden
}
