//! Finds a function that comes before the OpenCL library's in a linked program, such as an `LD_PRELOAD` tool's.
//!
//! Only the modules that were loaded before libc count: the program, its tools, and what it was linked with.
//! A later one may be closed again, or be a driver that has made its own names global, as PoCL does.

use super::system::{global_symbol, open_with, symbol};
use core::ffi::{CStr, c_char, c_int, c_void};
use core::ptr::NonNull;
use libloading::os::unix::{RTLD_GLOBAL, RTLD_LAZY};
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

/// `opencl` names the OpenCL library, which must be loaded.
pub fn function(name: &CStr, opencl: &Path) -> Option<NonNull<c_void>> {
    let (_, address) = definition(name)?;
    // A tool looks for the real function with `RTLD_NEXT`, which sees only global ones. Android's
    // libraries stay local, since some of them hold a GL driver too.
    if !cfg!(target_os = "android") {
        // SAFETY: the library is loaded already.
        unsafe { open_with(Some(opencl), RTLD_LAZY | RTLD_GLOBAL) }.ok()?;
    }
    Some(address)
}

/// The library that has the function `name`.
#[inline]
pub fn file_of(name: &CStr) -> Option<&'static Path> {
    definition(name)?.0.path()
}

/// The first module that defines the function `name`, and the function.
fn definition(name: &CStr) -> Option<(Module, NonNull<c_void>)> {
    // Usually no module has the name, and then none need be opened.
    global_symbol(name)?;
    let mut modules = early_modules();
    // A tool that is written with this crate passes on a call that it wraps. Its own wrapper, or that of an
    // earlier tool, would lead back to it forever.
    let this_code = definition as *const () as usize;
    let is_wrapper =
        |module: &Module| module.has_code_at(this_code) && module.function(name).is_some();
    if let Some(wrapper) = modules.iter().position(is_wrapper) {
        modules.drain(..=wrapper);
    }
    // A program that is built with `-no-pie` has no base. It exports a stub for each function whose address it
    // takes, and the stub only leads to the first definition.
    let mut movable = modules.into_iter().filter(|module| module.base != 0);
    movable.find_map(|module| Some((module, module.function(name)?)))
}

/// The modules up to libc, in the order of loading.
fn early_modules() -> Vec<Module> {
    #[allow(improper_ctypes, reason = "C only passes the list on")]
    unsafe extern "C" {
        fn dl_iterate_phdr(
            visit: extern "C" fn(&Module, usize, &mut Vec<Module>) -> c_int,
            modules: &mut Vec<Module>,
        ) -> c_int;
    }

    /// Gets each module, until it returns something other than 0.
    extern "C" fn visit(module: &Module, _: usize, modules: &mut Vec<Module>) -> c_int {
        // The first is the program. Some systems give its path, and opening that would load a second copy.
        let path = module.path.filter(|_| !modules.is_empty());
        modules.push(Module { path, ..*module });
        let path = module
            .path()
            .map_or(&[][..], |path| path.as_os_str().as_bytes());
        c_int::from(path.windows(LIBC.len()).any(|part| part == LIBC))
    }

    let mut modules = Vec::new();
    // SAFETY: the system passes `visit` a valid `dl_phdr_info`, and the pointer that is given here.
    let met_libc = unsafe { dl_iterate_phdr(visit, &mut modules) } != 0;
    if met_libc { modules } else { Vec::new() }
}

/// A part of libc's path.
const LIBC: &[u8] = if cfg!(target_env = "musl") {
    b"/ld-musl"
} else {
    b"/libc.so"
};

/// The start of `dl_phdr_info`. Only the system makes one. It is kept only for a module up to libc, and those are
/// never closed.
#[repr(C)]
#[derive(Clone, Copy)]
struct Module {
    base: usize,
    path: Option<NonNull<c_char>>,
    segments: *const Segment,
    segment_count: u16,
}

/// `Elf32_Phdr` or `Elf64_Phdr`.
#[repr(C)]
struct Segment {
    kind: u32,
    #[cfg(target_pointer_width = "64")]
    flags: u32,
    offset: usize,
    start: usize,
    physical_start: usize,
    size_in_file: usize,
    size: usize,
    #[cfg(target_pointer_width = "32")]
    flags: u32,
    alignment: usize,
}

impl Module {
    /// `None` for the program itself.
    fn path(&self) -> Option<&'static Path> {
        // SAFETY: the system gives a C string, which lives as long as the module.
        let path = unsafe { CStr::from_ptr(self.path?.as_ptr()) };
        Some(OsStr::from_bytes(path.to_bytes()).as_ref())
    }

    /// The function of this name in the module itself. A lookup can also give a variable, or another module's function.
    fn function(&self, name: &CStr) -> Option<NonNull<c_void>> {
        // SAFETY: the module is loaded already.
        let library = unsafe { open_with(self.path(), RTLD_LAZY) }.ok()?;
        symbol(&library, name).filter(|address| self.has_code_at(address.addr().get()))
    }

    fn has_code_at(&self, address: usize) -> bool {
        const PT_LOAD: u32 = 1;
        const PF_X: u32 = 1;
        (0..usize::from(self.segment_count)).any(|index| {
            // SAFETY: the system gives this many segments.
            let segment = unsafe { &*self.segments.add(index) };
            let offset = address.wrapping_sub(self.base).wrapping_sub(segment.start);
            segment.kind == PT_LOAD && segment.flags & PF_X != 0 && offset < segment.size
        })
    }
}
