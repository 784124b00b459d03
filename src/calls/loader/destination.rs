//! Where the process's calls go.

use super::library::OpenCl;
use super::search;
use super::table::InstalledTable;
use core::ffi::{CStr, c_void};
use core::ptr::NonNull;
use std::sync::OnceLock;

pub enum Destination {
    Library(OpenCl),
    Table(InstalledTable),
}

/// A library is opened before this is set, and not under its lock, since its initialisers may call this crate.
static CHOSEN: OnceLock<Destination> = OnceLock::new();

impl Destination {
    pub fn chosen() -> Option<&'static Self> {
        CHOSEN.get()
    }

    pub fn chosen_or_loaded() -> Option<&'static Self> {
        if let Some(chosen) = Self::chosen() {
            return Some(chosen);
        }
        let library = search::find_unless_it_failed_before()?;
        Some(Self::Library(library).choose())
    }

    /// Makes this the process's destination unless it has one, and returns the one that it then has.
    pub fn choose(self) -> &'static Self {
        CHOSEN.get_or_init(|| self)
    }

    pub fn function(&self, name: &CStr) -> Option<NonNull<c_void>> {
        match self {
            Self::Library(library) => library.function(name),
            Self::Table(table) => table.function(name),
        }
    }

    /// Why another destination is refused.
    pub fn conflict(&self) -> String {
        match self {
            Self::Library(library) => format!("'{}' is already loaded", library.path.display()),
            Self::Table(_) => "a table is already installed".to_owned(),
        }
    }
}
