//! An open OpenCL library, and the ways to find a function in it.

use super::error::Refusal;
#[cfg(all(unix, not(target_vendor = "apple")))]
use super::preloaded;
use super::system::{self, Library, symbol};
use core::ffi::{CStr, c_char, c_void};
use core::mem::{ManuallyDrop, transmute};
use core::ptr::NonNull;
use std::path::{Path, PathBuf};

type Address = NonNull<c_void>;
/// `enableOpenCL`.
type Enable = unsafe extern "C" fn();
/// `loadOpenCLPointer`.
type HandOut = unsafe extern "C" fn(*const c_char) -> Option<Address>;

/// The one function that a library must have.
const REQUIRED: &CStr = c"clGetPlatformIDs";

/// Where functions are looked for.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    /// In the library alone.
    Library,
    /// As for a linked program: in the program and its preloaded tools first.
    Program,
}

pub struct OpenCl {
    /// As it was given.
    pub path: PathBuf,
    /// The file that calls go to.
    pub file: PathBuf,
    /// Never closed, since its functions' addresses are kept.
    library: ManuallyDrop<Library>,
    #[cfg_attr(any(not(unix), target_vendor = "apple"), expect(dead_code))]
    scope: Scope,
    /// The library of Pixel phones exports no `cl*` function. It hands them out through this one.
    hand_out: Option<HandOut>,
}

impl OpenCl {
    /// # Safety
    /// The library's initialisers must be sound, and its functions must have their usual signatures.
    pub unsafe fn open(path: &Path, scope: Scope) -> Result<Self, Refusal> {
        // The system would take an empty path for the program itself.
        if path.as_os_str().is_empty() {
            return Err(Refusal::EmptyPath);
        }
        // SAFETY: the initialisers are sound, which the caller ensures.
        let library = unsafe { system::open(path) }?;
        let hand_out = symbol(&library, c"loadOpenCLPointer");
        if hand_out.or(symbol(&library, REQUIRED)).is_none() {
            return Err(match symbol(&library, c"clGetExtensionFunctionAddress") {
                Some(_) => Refusal::Driver,
                None => Refusal::NotExported,
            });
        }
        // SAFETY: both functions have these signatures, which the caller ensures.
        let hand_out = unsafe {
            if let Some(enable) = hand_out.and(symbol(&library, c"enableOpenCL")) {
                transmute::<Address, Enable>(enable)();
            }
            hand_out.map(|address| transmute::<Address, HandOut>(address))
        };
        let mut opened = Self {
            path: path.to_owned(),
            file: path.to_owned(),
            library: ManuallyDrop::new(library),
            scope,
            hand_out,
        };
        opened.own(REQUIRED).ok_or(Refusal::NotHandedOut)?;
        if let Some(file) = opened.resolved_file() {
            opened.file = file;
        }
        Ok(opened)
    }

    /// Where calls of an OpenCL function go.
    pub fn function(&self, name: &CStr) -> Option<Address> {
        #[cfg(all(unix, not(target_vendor = "apple")))]
        if self.scope == Scope::Program
            && let Some(address) = preloaded::function(name, &self.path)
        {
            return Some(address);
        }
        self.own(name)
    }

    /// Whether `name` is in the same file as the library's OpenCL functions.
    #[inline]
    pub fn defines(&self, name: &CStr) -> bool {
        let file = self.file_of(name);
        file.is_some() && file == self.file_of(REQUIRED)
    }

    fn resolved_file(&self) -> Option<PathBuf> {
        // A tool that has even this obsolete function replaces the whole library.
        #[cfg(all(unix, not(target_vendor = "apple")))]
        if self.scope == Scope::Program
            && let Some(file) = preloaded::file_of(c"clUnloadCompiler")
            && let Ok(file) = file.canonicalize()
        {
            return Some(file);
        }
        self.file_of(REQUIRED)
    }

    #[inline]
    fn file_of(&self, name: &CStr) -> Option<PathBuf> {
        // SAFETY: the library is never closed, and so neither are those that it needs.
        unsafe { system::file_of(self.own(name)?) }
    }

    fn own(&self, name: &CStr) -> Option<Address> {
        // SAFETY: the name is a C string, and the library is still open.
        let handed_out = (self.hand_out).and_then(|hand_out| unsafe { hand_out(name.as_ptr()) });
        handed_out.or_else(|| symbol(&self.library, name))
    }
}
