//! Where an ICD loader looks for drivers, and how it reads what it finds.
//!
//! The rules are those of ocl-icd's `ocl_icd_loader.c`, and of `icd.c` and `linux/icd_linux.c` in Khronos's
//! loader, from which vendors build theirs.

use crate::calls::loader::search::trusted_variable;
use core::ffi::c_int;
use libloading::os::unix::{RTLD_LAZY, RTLD_LOCAL, RTLD_NOW};
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Read};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

pub const VENDORS: &str = "OCL_ICD_VENDORS";
/// Only Khronos's loader has it.
pub const FILENAMES: &str = "OCL_ICD_FILENAMES";
/// Only ocl-icd has it.
const VENDOR_PATH: &str = "OPENCL_VENDOR_PATH";

pub struct IcdLoader {
    /// Chosen when the loader was built. conda's, for one, is inside its environment.
    default_folder: PathBuf,
    unknown_variables: Vec<&'static str>,
}

/// What the loader takes `OCL_ICD_VENDORS`, or its default, to be.
pub enum Vendors {
    Folder(PathBuf),
    File(PathBuf),
    Library(PathBuf),
}

impl IcdLoader {
    /// Looks for the folder and the variables among the C strings in the library's file. No function
    /// reports the folder, and any call would start the drivers, which may hang.
    #[inline]
    pub fn recognise(library: &Path) -> Option<Self> {
        const LARGEST_LOADER: u64 = 4 << 20;
        Self::from_bytes(&read_start(library, LARGEST_LOADER).ok()?)
    }

    #[inline]
    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let text = String::from_utf8_lossy(bytes);
        // Machine code may come just before a string, with no NUL between them.
        let strings = text.split(|c: char| c.is_control() || c == char::REPLACEMENT_CHARACTER);
        let mut paths = strings.filter_map(|string| Some(Path::new(&string[string.find('/')?..])));
        let mut unknown_variables = vec![VENDORS, FILENAMES, VENDOR_PATH];
        unknown_variables.retain(|name| !text.contains(name));
        Some(Self {
            default_folder: paths.find(|path| path.ends_with("vendors"))?.into(),
            unknown_variables,
        })
    }

    /// What to assume if no loader is in use.
    #[inline]
    pub fn usual() -> Self {
        Self {
            default_folder: "/etc/OpenCL/vendors".into(),
            unknown_variables: Vec::new(),
        }
    }

    #[inline]
    fn is_ocl_icd(&self) -> bool {
        !self.unknown_variables.contains(&VENDOR_PATH)
    }

    /// The variables that are set, and that only another loader reads.
    #[inline]
    pub fn ignored_settings(&self) -> impl Iterator<Item = &str> {
        (self.unknown_variables.iter().copied()).filter(|name| trusted_variable(name).is_some())
    }

    /// To ocl-icd, an empty variable is unset. To Khronos's loader, it is a folder that does not exist.
    #[inline]
    fn variable(&self, name: &str) -> Option<OsString> {
        let value = trusted_variable(name).filter(|_| !self.unknown_variables.contains(&name))?;
        (!value.is_empty() || !self.is_ocl_icd()).then_some(value)
    }

    /// The libraries that are loaded besides those of [`Self::vendors`].
    #[inline]
    pub fn filenames(&self) -> Vec<PathBuf> {
        let list = self.variable(FILENAMES).unwrap_or_default();
        let libraries = std::env::split_paths(&list);
        libraries.filter(|path| path != Path::new("")).collect()
    }

    #[inline]
    pub fn vendors(&self) -> Vendors {
        let folder =
            (self.variable(VENDOR_PATH)).map_or(self.default_folder.clone(), PathBuf::from);
        let Some(path) = self.variable(VENDORS).map(PathBuf::from) else {
            return Vendors::Folder(folder);
        };
        let is_bare = !path.as_os_str().as_bytes().contains(&b'/');
        if path.is_dir() || !self.is_ocl_icd() {
            Vendors::Folder(path)
        } else if !is_icd_file(&path) {
            Vendors::Library(path)
        } else if is_bare && folder.join(&path).exists() {
            Vendors::File(folder.join(path))
        } else {
            Vendors::File(path)
        }
    }

    /// Until October 2019, Khronos's loader put no `/` between a folder and a file's name. Its default
    /// folder then ends in one. CUDA still ships such a loader.
    #[inline]
    pub fn lacks_slash(&self, folder: &Path) -> bool {
        let has_slash = |path: &Path| path.as_os_str().as_bytes().ends_with(b"/");
        !self.is_ocl_icd() && has_slash(&self.default_folder) && !has_slash(folder)
    }

    /// ocl-icd takes the file's first line. Khronos's loader takes all of it but a last line feed.
    #[inline]
    pub fn library_in(&self, icd_file: &Path) -> io::Result<PathBuf> {
        const LONGEST_PATH: u64 = 4096;
        let bytes = read_start(icd_file, LONGEST_PATH)?;
        let text = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
        let is_end = |&byte: &u8| byte == 0 || (byte == b'\n' && self.is_ocl_icd());
        Ok(OsStr::from_bytes(text.split(is_end).next().unwrap_or_default()).into())
    }

    /// With `RTLD_NOW`, a driver that needs a missing function fails to open.
    #[inline]
    pub fn open_flags(&self) -> c_int {
        RTLD_LOCAL
            | if self.is_ocl_icd() {
                RTLD_LAZY
            } else {
                RTLD_NOW
            }
    }
}

#[inline]
pub fn icd_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut files = paths.collect::<io::Result<Vec<_>>>()?;
    files.retain(|path| is_icd_file(path));
    files.sort();
    Ok(files)
}

#[inline]
fn is_icd_file(path: &Path) -> bool {
    path.extension() == Some("icd".as_ref())
}

#[inline]
fn read_start(file: &Path, limit: u64) -> io::Result<Vec<u8>> {
    // Opening a pipe would wait for a writer.
    if !fs::metadata(file)?.is_file() {
        return Err(io::Error::other("not a regular file"));
    }
    let mut bytes = Vec::new();
    File::open(file)?.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cudas_loader_needs_a_slash() {
        let bytes = b"\x83\xc4\x08\xc3]/etc/OpenCL/vendors/\0OCL_ICD_FILENAMES\0OCL_ICD_VENDORS\0";
        let loader = IcdLoader::from_bytes(bytes).unwrap();
        assert_eq!(loader.default_folder.as_os_str(), "/etc/OpenCL/vendors/");
        assert!(loader.lacks_slash("/mine".as_ref()) && !loader.lacks_slash("/mine/".as_ref()));
    }

    #[test]
    fn a_loader_has_the_folder_that_it_was_built_with() {
        let text = "unloading vendors\0/mes été/OpenCL/vendors\0\0\0OPENCL_VENDOR_PATH\0";
        let loader = IcdLoader::from_bytes(text.as_bytes()).unwrap();
        assert_eq!(loader.default_folder.as_os_str(), "/mes été/OpenCL/vendors");
        assert!(loader.is_ocl_icd() && !loader.lacks_slash("/mine".as_ref()));
        assert!(IcdLoader::from_bytes(b"clGetPlatformIDs\0/usr/share\0").is_none());
    }
}
