//! An open OpenCL library, and the ways to find a function in it.

use super::opening::Opening;
#[cfg(elf)]
use super::preloaded;
use super::system::{self, Library, symbol};
use core::ffi::{CStr, c_char, c_void};
use core::mem::{ManuallyDrop, transmute};
use core::ptr::NonNull;
use std::path::{Path, PathBuf};

type Address = NonNull<c_void>;
type EnableOpenCl = unsafe extern "C" fn();
type LoadOpenClPointer = unsafe extern "C" fn(*const c_char) -> Option<Address>;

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
    pub opening: Opening,
    /// Never closed, since its functions' addresses are kept.
    library: ManuallyDrop<Library>,
    #[cfg_attr(not(elf), expect(dead_code, reason = "only ELF has preloaded tools"))]
    scope: Scope,
    /// The library of Pixel phones exports no `cl*` function. This one gives their addresses.
    load_pointer: Option<LoadOpenClPointer>,
}

impl OpenCl {
    /// An error is the reason why the library cannot be used.
    ///
    /// # Safety
    /// The library's initialisers must be sound, and its functions must have their usual signatures.
    pub unsafe fn open(path: &Path, scope: Scope) -> Result<Self, String> {
        // The system would take an empty path for the program itself.
        if path.as_os_str().is_empty() {
            return Err("the path is empty".into());
        }
        // SAFETY: the initialisers are sound, which the caller ensures.
        let library = unsafe { system::open(path) }?;
        // SAFETY: the functions have their usual signatures, which the caller ensures.
        let load_pointer = unsafe { enable_pixel_library(&library) };
        if load_pointer.is_none() && symbol(&library, REQUIRED).is_none() {
            return Err(why_not_opencl(&library).into());
        }
        let mut opened = Self {
            path: path.to_owned(),
            file: path.to_owned(),
            opening: Opening::now(),
            library: ManuallyDrop::new(library),
            scope,
            load_pointer,
        };
        if opened.own_function(REQUIRED).is_none() {
            return Err("its loadOpenCLPointer gives no clGetPlatformIDs".into());
        }
        if let Some(file) = opened.resolved_file() {
            opened.file = file;
        }
        Ok(opened)
    }

    /// Where calls of an OpenCL function go.
    pub fn function(&self, name: &CStr) -> Option<Address> {
        #[cfg(elf)]
        if self.scope == Scope::Program
            && let Some(address) = preloaded::function(name, &self.path)
        {
            return Some(address);
        }
        self.own_function(name)
    }

    /// Whether `name` is in the same file as the library's OpenCL functions. True if the system tells neither file.
    pub fn defines(&self, name: &CStr) -> bool {
        self.file_of(name) == self.file_of(REQUIRED)
    }

    /// The file that calls go to, if the system tells it.
    fn resolved_file(&self) -> Option<PathBuf> {
        // Most preloaded tools wrap a few functions, and pass the calls on. One that replaces the whole library, as
        // Oclgrind does, has them all. It is recognised by `clUnloadCompiler`, which is too old to be worth wrapping.
        #[cfg(elf)]
        if self.scope == Scope::Program
            && let Some(file) = preloaded::file_of(c"clUnloadCompiler")
            && let Ok(file) = file.canonicalize()
        {
            return Some(file);
        }
        self.file_of(REQUIRED)
    }

    fn file_of(&self, name: &CStr) -> Option<PathBuf> {
        let address = self.own_function(name)?;
        // SAFETY: the library is never closed, and so neither are those that it needs.
        unsafe { system::file_of(address) }
    }

    /// The library's function, whatever a preloaded tool has.
    fn own_function(&self, name: &CStr) -> Option<Address> {
        if let Some(load_pointer) = self.load_pointer {
            // SAFETY: the name is a C string, and the library is still open.
            let address = unsafe { load_pointer(name.as_ptr()) };
            if address.is_some() {
                return address;
            }
        }
        symbol(&self.library, name)
    }
}

/// Starts the library of a Pixel phone, and returns the function that gives its addresses. `None` for any other library.
///
/// # Safety
/// If the library has `loadOpenCLPointer` and `enableOpenCL`, they must have the signatures that a Pixel's have.
unsafe fn enable_pixel_library(library: &Library) -> Option<LoadOpenClPointer> {
    let load_pointer = symbol(library, c"loadOpenCLPointer")?;
    if let Some(enable) = symbol(library, c"enableOpenCL") {
        // SAFETY: the function has this signature, which the caller ensures.
        unsafe { transmute::<Address, EnableOpenCl>(enable)() };
    }
    // SAFETY: the function has this signature, which the caller ensures.
    Some(unsafe { transmute::<Address, LoadOpenClPointer>(load_pointer) })
}

fn why_not_opencl(library: &Library) -> &'static str {
    if symbol(library, c"clGetExtensionFunctionAddress").is_some() {
        "it is a driver, which belongs in an .icd file for the loader"
    } else {
        "it does not export clGetPlatformIDs"
    }
}
