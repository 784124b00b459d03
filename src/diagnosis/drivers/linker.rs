//! Asks glibc's dynamic linker about a library, without loading it.

use crate::calls::loader::system::open_with;
use core::ffi::{CStr, c_char, c_int, c_uint, c_void};
use libloading::os::unix::RTLD_LAZY;
use std::path::{Path, PathBuf};
use std::{ffi::OsStr, os::unix::ffi::OsStrExt, ptr};

const IS_GLIBC: bool = cfg!(all(target_os = "linux", target_env = "gnu"));
const IS_MIPS: bool = cfg!(any(target_arch = "mips", target_arch = "mips64"));
const RTLD_NOLOAD: c_int = if IS_MIPS { 8 } else { 4 };

#[derive(PartialEq)]
pub enum Presence {
    Loaded,
    OnDisk,
    Missing,
    /// Without glibc.
    Unknown,
}

pub fn presence(library: &Path) -> Presence {
    // SAFETY: with `RTLD_NOLOAD`, only a library that is loaded already is opened.
    match IS_GLIBC.then(|| unsafe { open_with(Some(library), RTLD_LAZY | RTLD_NOLOAD) }) {
        Some(Ok(_)) => Presence::Loaded,
        // glibc searches as usual, and gives an error's text only if it finds no usable file.
        Some(Err(libloading::Error::DlOpenUnknown)) => Presence::OnDisk,
        Some(Err(_)) => Presence::Missing,
        None => Presence::Unknown,
    }
}

/// What the program must open to get the library that `loader` gets for `name`. Each of the two can have
/// folders of its own, in its `RPATH` or `RUNPATH`. `None` if only the program's have the library.
pub fn as_found_by(loader: &Path, name: &Path) -> Option<PathBuf> {
    let is_bare = name.parent() == Some("".as_ref());
    if !IS_GLIBC || !is_bare || presence(name) == Presence::Loaded {
        return Some(name.into());
    }
    match search(Some(loader), name) {
        file if file == search(None, name) => Some(name.into()),
        file => file,
    }
}

/// Looks for `name` in the folders that a loaded library, or else the program, searches.
fn search(module: Option<&Path>, name: &Path) -> Option<PathBuf> {
    const RTLD_DI_SERINFO: c_int = 4;
    const RTLD_DI_SERINFOSIZE: c_int = 5;
    /// `Dl_serinfo` starts with its size and a count. That many names with flags follow, in the same layout.
    #[repr(C)]
    #[derive(Clone, Copy)]
    struct Pair(*const c_char, c_uint);
    unsafe extern "C" {
        fn dlinfo(handle: *mut c_void, request: c_int, info: *mut Pair) -> c_int;
    }
    // SAFETY: no library is loaded. `info` has the size that glibc asks for, and gets C strings that lie within it.
    unsafe {
        let handle = open_with(module, RTLD_LAZY | RTLD_NOLOAD).ok()?.into_raw();
        let ask = |request, info| (IS_GLIBC && dlinfo(handle, request, info) == 0).then_some(());
        let mut start = Pair(ptr::null(), 0);
        ask(RTLD_DI_SERINFOSIZE, &raw mut start)?;
        let mut info = vec![start; start.0.addr().div_ceil(size_of::<Pair>())];
        ask(RTLD_DI_SERINFO, info.as_mut_ptr())?;
        let folder = |pair: &Pair| Path::new(OsStr::from_bytes(CStr::from_ptr(pair.0).to_bytes()));
        let folders = info[1..][..start.1 as usize].iter().map(folder);
        folders.map(|at| at.join(name)).find(|file| file.exists())
    }
}
