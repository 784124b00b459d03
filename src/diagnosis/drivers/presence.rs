//! Asks glibc whether a library is there, without loading it.

use std::path::Path;

#[derive(PartialEq)]
#[allow(dead_code, reason = "a target has either the last or the others")]
pub enum Presence {
    Loaded,
    OnDisk,
    /// The linker finds no file that it can read and use.
    Unusable,
    /// Without glibc.
    Unknown,
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub fn presence(library: &Path) -> Presence {
    use crate::calls::loader::system::Library;
    use libc::{RTLD_LAZY, RTLD_NOLOAD};

    // SAFETY: with `RTLD_NOLOAD`, only a library that is loaded already is opened.
    match unsafe { Library::open(Some(library), RTLD_LAZY | RTLD_NOLOAD) } {
        Ok(_) => Presence::Loaded,
        // glibc searches as usual, and gives an error's text only if it finds no usable file.
        Err(libloading::Error::DlOpenUnknown) => Presence::OnDisk,
        Err(_) => Presence::Unusable,
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn presence(_: &Path) -> Presence {
    Presence::Unknown
}
