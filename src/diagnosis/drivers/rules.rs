//! Where ICD loaders differ. The rules are those of ocl-icd's `ocl_icd_loader.c`, and of `icd.c` and
//! `linux/icd_linux.c` in Khronos's loader, from which vendors build theirs.

use crate::diagnosis::icd_loader::IcdLoader;
use crate::diagnosis::variables::Variables;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

pub const SYSTEM_FOLDER: &str = "/etc/OpenCL/vendors";

/// The rules of the loader in use. If none is known, every variable counts, since some loader heeds it.
pub struct Rules<'a> {
    pub loader: Option<&'a IcdLoader>,
    pub default_folder: &'a Path,
    pub is_ocl_icd: bool,
    pub reads_subfolders: bool,
    pub variables: &'a Variables,
}

impl<'a> Rules<'a> {
    pub fn of(loader: Option<&'a IcdLoader>, variables: &'a Variables) -> Self {
        let mentions = |text| loader.is_some_and(|loader| loader.mentions(text));
        let own_folder = loader.and_then(IcdLoader::default_folder);
        Self {
            loader,
            default_folder: own_folder.unwrap_or(Path::new(SYSTEM_FOLDER)),
            // Only ocl-icd has this variable.
            is_ocl_icd: mentions("OCL_ICD_PLATFORM_SORT"),
            // conda patches ocl-icd to read subfolders, with a function of this name.
            reads_subfolders: mentions("_file_is_dir"),
            variables,
        }
    }

    /// The value of a variable, if the loader heeds it.
    pub fn setting(&self, name: &str) -> Option<&'a Path> {
        let value = self.variables.get(name)?;
        if self.loader.is_some_and(|loader| loader.ignores(name)) {
            return None;
        }
        // Only Khronos's loader tells an empty variable from one that is not set.
        if value.is_empty() && !self.is_khronos() {
            return None;
        }
        Some(Path::new(value))
    }

    /// Whether the loader finds no file in this folder, for want of a `/` at its end.
    ///
    /// Until October 2019, Khronos's loader put no `/` between a folder and a file's name. Its default
    /// folder then ends in one. CUDA still ships such a loader.
    pub fn lacks_slash(&self, folder: &Path) -> bool {
        self.is_khronos() && ends_in_slash(self.default_folder) && !ends_in_slash(folder)
    }

    /// Whether the loader starts a driver only if it has `clGetPlatformInfo`.
    pub fn needs_platform_info(&self) -> bool {
        self.is_ocl_icd && self.setting("OCL_ICD_ASSUME_ICD_EXTENSION").is_none()
    }

    fn is_khronos(&self) -> bool {
        self.loader.is_some() && !self.is_ocl_icd
    }
}

fn ends_in_slash(path: &Path) -> bool {
    path.as_os_str().as_bytes().ends_with(b"/")
}
