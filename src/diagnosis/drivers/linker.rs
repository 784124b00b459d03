//! Asks glibc's dynamic linker about a library, without loading it.

use std::path::{Path, PathBuf};
#[cfg(all(target_os = "linux", target_env = "gnu"))]
use {
    crate::calls::loader::system::Library,
    libc::{RTLD_LAZY, RTLD_NOLOAD},
};

#[derive(PartialEq)]
#[allow(dead_code, reason = "a target has either the last or the others")]
pub enum Presence {
    Loaded,
    OnDisk,
    Missing,
    /// Without glibc.
    Unknown,
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub fn presence(library: &Path) -> Presence {
    // SAFETY: with `RTLD_NOLOAD`, only a library that is loaded already is opened.
    match unsafe { Library::open(Some(library), RTLD_LAZY | RTLD_NOLOAD) } {
        Ok(_) => Presence::Loaded,
        // glibc searches as usual, and gives an error's text only if it finds no usable file.
        Err(libloading::Error::DlOpenUnknown) => Presence::OnDisk,
        Err(_) => Presence::Missing,
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn presence(_: &Path) -> Presence {
    Presence::Unknown
}

/// What the program must open to get the library that `loader` gets for `name`. Each of the two can have
/// folders of its own, in its `RPATH` or `RUNPATH`. `None` if only the program's have the library.
pub fn as_found_by(loader: &Path, name: &Path) -> Option<PathBuf> {
    let is_bare = name.parent() == Some("".as_ref());
    if !is_bare || presence(name) == Presence::Loaded {
        return Some(name.into());
    }
    match search(Some(loader), name) {
        file if file == search(None, name) => Some(name.into()),
        file => file,
    }
}

/// Looks for `name` in the folders that a loaded library, or else the program, searches.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn search(module: Option<&Path>, name: &Path) -> Option<PathBuf> {
    use std::ffi::{CStr, OsStr, c_char, c_uint};
    use std::os::unix::ffi::OsStrExt;

    /// libc lacks `Dl_serinfo`. It starts with its size and a count. That many names with flags follow, in the same layout.
    #[repr(C)]
    #[derive(Clone, Copy)]
    struct Pair(*const c_char, c_uint);
    // SAFETY: no library is loaded. `info` has the size that glibc asks for, and gets C strings that lie within it.
    unsafe {
        let handle = Library::open(module, RTLD_LAZY | RTLD_NOLOAD)
            .ok()?
            .into_raw();
        let ask = |request, info: *mut Pair| {
            (libc::dlinfo(handle, request, info.cast()) == 0).then_some(())
        };
        let mut start = Pair(core::ptr::null(), 0);
        ask(libc::RTLD_DI_SERINFOSIZE, &raw mut start)?;
        let mut info = vec![start; start.0.addr().div_ceil(size_of::<Pair>())];
        ask(libc::RTLD_DI_SERINFO, info.as_mut_ptr())?;
        let folder = |pair: &Pair| Path::new(OsStr::from_bytes(CStr::from_ptr(pair.0).to_bytes()));
        let folders = info[1..][..start.1 as usize].iter().map(folder);
        folders.map(|at| at.join(name)).find(|file| file.exists())
    }
}

/// Only glibc tells its folders.
#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
fn search(_: Option<&Path>, _: &Path) -> Option<PathBuf> {
    None
}
