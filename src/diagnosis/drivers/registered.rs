//! The libraries that an ICD loader is told to open. The rules are those of ocl-icd's `ocl_icd_loader.c`,
//! and of `icd.c` and `linux/icd_linux.c` in Khronos's loader, from which vendors build theirs.

use crate::diagnosis::icd_loader::{IcdLoader, read_start};
use crate::diagnosis::variables::Variables;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::{env, ffi::OsStr, fs, io};

const SYSTEM_FOLDER: &str = "/etc/OpenCL/vendors";

/// A file, a folder or a variable, with the library that it names or the reason why it names none.
pub type Entry = (PathBuf, io::Result<PathBuf>);

pub struct Registered {
    /// What the loader has read.
    pub entries: Vec<Entry>,
    /// The folder in which it would read a new file.
    pub folder: Option<PathBuf>,
    /// The folders that a user may expect it to read. If it has not read one, the text is what hides that.
    pub usual: [(PathBuf, &'static str); 4],
}

impl IcdLoader {
    pub fn is_ocl_icd(&self) -> bool {
        self.mentions("OCL_ICD_PLATFORM_SORT")
    }

    pub fn registered(&self, variables: &Variables) -> Registered {
        let setting = |name: &str| {
            let mut obeyed = variables.iter().filter(|(name, _)| !self.ignores(name));
            let (_, value) = obeyed.find(|variable| variable.0 == name)?;
            // To ocl-icd, an empty variable is unset. To Khronos's loader, it is a folder that does not exist.
            (!value.is_empty() || !self.is_ocl_icd()).then(|| PathBuf::from(value))
        };
        let default = self.default_folder().unwrap_or(SYSTEM_FOLDER.as_ref());
        let base = setting("OPENCL_VENDOR_PATH").unwrap_or(default.into());
        let path = setting("OCL_ICD_VENDORS").unwrap_or(base.clone());

        let filenames = setting("OCL_ICD_FILENAMES").unwrap_or_default();
        let mut entries: Vec<Entry> = env::split_paths(&filenames)
            .filter(|library| library != Path::new(""))
            .map(|library| ("OCL_ICD_FILENAMES".into(), Ok(library)))
            .collect();
        let mut folder = None;
        // Until October 2019, Khronos's loader put no `/` between a folder and a file's name. Its default
        // folder then ends in one. CUDA still ships such a loader.
        let has_slash = |path: &Path| path.as_os_str().as_bytes().ends_with(b"/");
        if self.is_ocl_icd() && path != base && !path.is_dir() {
            let is_bare = path.parent() == Some("".as_ref());
            entries.push(match is_icd_file(&path) {
                true if is_bare && base.join(&path).exists() => self.entry(base.join(&path)),
                true => self.entry(path.clone()),
                false => ("OCL_ICD_VENDORS (not a folder)".into(), Ok(path.clone())),
            });
        } else if self.is_ocl_icd() || has_slash(&path) || !has_slash(default) {
            entries.extend(self.entries_in(&path));
            folder = (path.is_dir() || path == default).then(|| path.clone());
        } else {
            entries.push((path.clone(), Err(io::Error::other("needs '/' at its end"))));
        }
        Registered {
            entries,
            folder,
            usual: [
                (path, "the missing '/' at its end"),
                (base, "OCL_ICD_VENDORS"),
                (default.into(), "OPENCL_VENDOR_PATH"),
                (SYSTEM_FOLDER.into(), "this loader's own folder"),
            ],
        }
    }

    pub fn entries_in(&self, folder: &Path) -> Vec<Entry> {
        // conda patches ocl-icd to read subfolders, with a function of this name.
        let reads_subfolders = self.mentions("_file_is_dir");
        let entries_of = |path: PathBuf| match is_icd_file(&path) {
            true => vec![self.entry(path)],
            false if reads_subfolders && path.is_dir() => self.entries_in(&path),
            false => Vec::new(),
        };
        match sorted_files(folder) {
            Ok(paths) => paths.into_iter().flat_map(entries_of).collect(),
            Err(error) => vec![(folder.into(), Err(error))],
        }
    }

    /// ocl-icd takes the file's first line. Khronos's loader takes all of it but a last line feed.
    fn entry(&self, icd_file: PathBuf) -> Entry {
        const LONGEST_PATH: u64 = 4096;
        let is_end = |&byte: &u8| byte == 0 || (byte == b'\n' && self.is_ocl_icd());
        let library = read_start(&icd_file, LONGEST_PATH).and_then(|bytes| {
            let text = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
            match text.split(is_end).next().unwrap_or_default() {
                [] => Err(io::Error::other("the file is empty")),
                name => Ok(OsStr::from_bytes(name).into()),
            }
        });
        (icd_file, library)
    }
}

pub fn sorted_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort_unstable();
    Ok(paths)
}

fn is_icd_file(path: &Path) -> bool {
    path.extension() == Some("icd".as_ref())
}
