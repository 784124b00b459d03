//! Where glibc looks for a library's bare name. The folders depend on which module asks, since each can have its
//! own in its `RPATH` or `RUNPATH`.

use crate::calls::loader::system::{Library, file_of};
use core::ffi::{CStr, c_char, c_uint, c_void};
use core::ptr::NonNull;
use libc::{RTLD_DI_SERINFO, RTLD_DI_SERINFOSIZE, RTLD_LAZY, RTLD_NOLOAD};
use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

// The libc crate lacks these two.
#[repr(C)]
#[derive(Clone, Copy)]
struct Dl_serinfo {
    /// In bytes, with all the entries and their names, which follow the struct.
    dls_size: usize,
    dls_cnt: c_uint,
    dls_serpath: [Dl_serpath; 0],
}

#[repr(C)]
#[derive(Clone, Copy)]
struct Dl_serpath {
    dls_name: *const c_char,
    dls_flags: c_uint,
}

/// The folders that a loaded library searches, in order.
pub fn folders_of(library: &Path) -> Vec<PathBuf> {
    open_if_loaded(Some(library))
        .and_then(folders_of_module)
        .unwrap_or_default()
}

/// The folders that this crate searches, in order. It may be part of the program, or of a library such as a plugin.
pub fn own_folders() -> Vec<PathBuf> {
    let this_code = NonNull::new(own_folders as *mut c_void);
    // SAFETY: this code's file stays loaded while it runs.
    let own_file = this_code.and_then(|address| unsafe { file_of(address) });
    // The program cannot be opened by its file's name.
    open_if_loaded(own_file.as_deref())
        .or_else(|| open_if_loaded(None))
        .and_then(folders_of_module)
        .unwrap_or_default()
}

/// The files of this name in `ldconfig`'s cache, which every module searches just before the system's folders.
/// They may be for several architectures.
pub fn cached_files(name: &Path) -> Vec<PathBuf> {
    // glibc also goes on without a cache that it cannot read.
    let cache = fs::read("/etc/ld.so.cache").unwrap_or_default();
    // In each of its formats, a file's path is a C string.
    cache
        .split(|&byte| byte == 0)
        .map(|string| Path::new(OsStr::from_bytes(string)))
        .filter(|path| path.is_absolute() && path.ends_with(name))
        .map(Path::to_owned)
        .collect()
}

/// `None` names the program.
fn open_if_loaded(module: Option<&Path>) -> Option<Library> {
    // SAFETY: with `RTLD_NOLOAD`, only a library that is loaded already is opened.
    unsafe { Library::open(module, RTLD_LAZY | RTLD_NOLOAD) }.ok()
}

fn folders_of_module(module: Library) -> Option<Vec<PathBuf>> {
    let handle = module.into_raw();
    // SAFETY: the handle was opened above. This closes it again at the function's end.
    let _module = unsafe { Library::from_raw(handle) };

    let mut header = Dl_serinfo {
        dls_size: 0,
        dls_cnt: 0,
        dls_serpath: [],
    };
    // SAFETY: the handle is open, and this request writes only the size and the count.
    if unsafe { libc::dlinfo(handle, RTLD_DI_SERINFOSIZE, (&raw mut header).cast()) } != 0 {
        return None;
    }

    // glibc wants a buffer of that size, which starts with the header.
    let mut buffer = vec![header; header.dls_size.div_ceil(size_of::<Dl_serinfo>())];
    let info = buffer.as_mut_ptr();
    // SAFETY: the handle is open, and the buffer is such a one.
    if unsafe { libc::dlinfo(handle, RTLD_DI_SERINFO, info.cast()) } != 0 {
        return None;
    }

    // SAFETY: glibc has written this many entries into the buffer.
    let entries = unsafe {
        let first = (&raw const (*info).dls_serpath).cast::<Dl_serpath>();
        core::slice::from_raw_parts(first, header.dls_cnt as usize)
    };
    let mut folders = Vec::new();
    for entry in entries {
        // SAFETY: each entry's name is a C string in the buffer.
        let name = unsafe { CStr::from_ptr(entry.dls_name) };
        folders.push(PathBuf::from(OsStr::from_bytes(name.to_bytes())));
    }
    Some(folders)
}
