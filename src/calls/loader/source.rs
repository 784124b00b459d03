//! The process's one source of functions.

use super::{library::OpenCl, search, table::Installed};
use core::ffi::{CStr, c_void};
use core::ptr::{NonNull, null_mut};
use core::sync::atomic::AtomicPtr;
use core::sync::atomic::Ordering::{AcqRel, Acquire};

pub enum Source {
    Library(OpenCl),
    Table(Installed),
}

/// Null, or a box that is never freed. There is no lock, since a library's initialisers may call back
/// into this crate. A `OnceLock` would add 1 KB to every program.
static CHOSEN: AtomicPtr<Source> = AtomicPtr::new(null_mut());

impl Source {
    pub fn chosen() -> Option<&'static Self> {
        // SAFETY: the pointer is null, or its source is never changed or freed. A source is `Sync`.
        unsafe { CHOSEN.load(Acquire).as_ref() }
    }

    pub fn chosen_or_loaded() -> Option<&'static Self> {
        Self::chosen().or_else(|| Some(Self::Library(search::unless_it_failed_before()?).choose()))
    }

    /// Makes this the process's source unless it has one, and returns the one that it then has.
    pub fn choose(self) -> &'static Self {
        let new = Box::into_raw(Box::new(self));
        // SAFETY: a box that is stored is never freed, and one that is not is still ours alone.
        unsafe {
            match CHOSEN.compare_exchange(null_mut(), new, AcqRel, Acquire) {
                Ok(_) => &*new,
                Err(earlier) => {
                    drop(Box::from_raw(new));
                    &*earlier
                }
            }
        }
    }

    pub fn function(&self, name: &CStr) -> Option<NonNull<c_void>> {
        match self {
            Self::Library(library) => library.function(name),
            Self::Table(table) => table.function(name),
        }
    }

    /// Why another source is refused.
    #[inline]
    pub fn conflict(&self) -> String {
        match self {
            Self::Library(library) => format!("'{}' is already loaded", library.path.display()),
            Self::Table(_) => "a table is already installed".to_owned(),
        }
    }
}
