//! The files through which drivers reach a GPU. None is opened, since that can wake the GPU.

use super::folder::sorted_paths;
use crate::diagnosis::report::Report;
use std::ffi::CString;
use std::io::{self, ErrorKind};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

const FOLDERS: &[&str] = &["/dev/dri", "/dev"];
/// How their names start: for most GPUs, then for ROCm, NVIDIA, WSL 2, Mali and Adreno.
const PREFIXES: &[&str] = &["renderD", "kfd", "nvidia", "dxg", "mali", "kgsl"];

pub fn describe(report: &mut Report) {
    let mut lines = Vec::new();
    for folder in FOLDERS.iter().map(Path::new) {
        match sorted_paths(folder) {
            Ok(paths) => {
                let files = paths.iter().filter(|path| is_gpu_file(path));
                lines.extend(files.map(|file| line_for_file(file)));
            }
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => lines.push(line_for_error(folder, &error)),
        }
    }

    report.line(0, "GPU device files:");
    if lines.is_empty() {
        report.add("none");
    }
    for line in lines {
        report.line(1, line);
    }
}

fn is_gpu_file(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    PREFIXES.iter().any(|prefix| name.starts_with(prefix)) && !path.is_dir()
}

fn line_for_file(file: &Path) -> String {
    match check_access(file) {
        Ok(()) => file.display().to_string(),
        Err(error) => line_for_error(file, &error),
    }
}

fn line_for_error(path: &Path, error: &io::Error) -> String {
    if error.kind() == ErrorKind::PermissionDenied {
        format!("{} is closed to this user: {error}", path.display())
    } else {
        format!("{}: {error}", path.display())
    }
}

fn check_access(file: &Path) -> io::Result<()> {
    let path = CString::new(file.as_os_str().as_bytes())?;
    // SAFETY: the path is a C string.
    if unsafe { libc::access(path.as_ptr(), libc::R_OK | libc::W_OK) } != 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(())
}
