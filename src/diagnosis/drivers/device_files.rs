//! The files through which drivers reach a GPU. None is opened, since that can wake the GPU.

use super::registered::sorted_files;
use crate::diagnosis::report::Report;
use std::{ffi::CString, io, os::unix::ffi::OsStrExt, path::Path};

/// How their names start: for most GPUs, then for ROCm, NVIDIA, WSL 2, Mali and Adreno.
const STARTS: &[&str] = &["renderD", "kfd", "nvidia", "dxg", "mali", "kgsl"];

pub fn describe(report: &mut Report) {
    let folders = ["/dev/dri", "/dev"].map(|folder| sorted_files(folder.as_ref()));
    let mut files: Vec<_> = folders.iter().flatten().flatten().collect();
    files.retain(|file| {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        STARTS.iter().any(|start| name.starts_with(start)) && !file.is_dir()
    });
    report.line(0, "GPU device files:");
    match &folders[0] {
        Err(error) if error.kind() != io::ErrorKind::NotFound => {
            report.line(1, format!("/dev/dri is closed to this user: {error}"));
        }
        _ if files.is_empty() => report.add("none"),
        _ => {}
    }
    for file in files {
        report.line(1, file.display());
        if let Err(error) = check_access(file) {
            report.add(format!("is closed to this user: {error}"));
        }
    }
}

fn check_access(file: &Path) -> io::Result<()> {
    let path = CString::new(file.as_os_str().as_bytes())?;
    // SAFETY: the path is a C string.
    match unsafe { libc::access(path.as_ptr(), libc::R_OK | libc::W_OK) } {
        0 => Ok(()),
        _ => Err(io::Error::last_os_error()),
    }
}
