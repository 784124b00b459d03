//! What the generator is given.

use std::env;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Request<'a> {
    /// The folder that holds `wrapper.h`.
    pub package: &'a Path,
    /// The folder that holds `CL/`.
    pub include: &'a Path,
    pub extra_headers: &'a [PathBuf],
    /// Where the target's C compiler finds the standard headers.
    pub system_folders: &'a [PathBuf],
    /// What else clang needs to read a header as that compiler does.
    pub flags: &'a [String],
    /// As Cargo names it.
    pub target: &'a str,
    /// A folder in which the generator may leave a file.
    pub scratch: PathBuf,
}

impl<'a> Request<'a> {
    /// A request whose result is the same on every machine.
    #[allow(dead_code, reason = "for the snapshot writer and the tests")]
    pub fn portable(package: &'a Path, include: &'a Path) -> Self {
        Self {
            package,
            include,
            extra_headers: &[],
            system_folders: &[],
            flags: &[],
            target: "x86_64-unknown-linux-gnu",
            scratch: env::temp_dir(),
        }
    }

    /// Where the extra headers find their vendor's other headers: beside them, and one folder up
    /// for a name such as `<CL/cl_vendor.h>`.
    pub fn extra_folders(&self) -> Vec<&Path> {
        let mut folders = Vec::new();
        for header in self.extra_headers {
            let beside = header.parent();
            folders.extend(beside);
            folders.extend(beside.and_then(Path::parent));
        }
        folders.retain(|folder| !self.system_folders.iter().any(|system| system == folder));
        folders
    }
}
