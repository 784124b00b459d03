//! Finds a function that comes before the OpenCL library's in a linked program, such as an `LD_PRELOAD` tool's.
//!
//! Only the modules that were loaded before libc count: the program, its tools, and what it was linked with.
//! A later one may be closed again, or be a driver that has made its own names global, as PoCL does.

use super::system::{Library, global_symbol, symbol};
use core::ffi::{CStr, c_int, c_void};
use core::ops::Range;
use core::ptr::NonNull;
use libc::{RTLD_GLOBAL, RTLD_LAZY, dl_phdr_info};
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

/// `opencl` names the OpenCL library, which must be loaded.
pub fn function(name: &CStr, opencl: &Path) -> Option<NonNull<c_void>> {
    let (_, address) = definition(name)?;
    // A tool looks for the real function with `RTLD_NEXT`, which sees only global ones. Android's
    // libraries stay local, since some of them hold a GL driver too.
    if !cfg!(target_os = "android") {
        // SAFETY: the library is loaded already.
        unsafe { Library::open(Some(opencl), RTLD_LAZY | RTLD_GLOBAL) }.ok()?;
    }
    Some(address)
}

/// The library that has the function `name`.
pub fn file_of(name: &CStr) -> Option<PathBuf> {
    definition(name)?.0.path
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
    movable.find_map(|module| module.function(name).map(|address| (module, address)))
}

/// The modules up to libc, in the order of loading.
fn early_modules() -> Vec<Module> {
    /// A part of libc's path.
    const LIBC: &str = if cfg!(target_env = "musl") {
        "/ld-musl"
    } else {
        "/libc.so"
    };

    /// Gets each module, until it returns something other than 0.
    ///
    /// # Safety
    /// `info` must come from `dl_iterate_phdr`, and `modules` must point to a `Vec<Module>`.
    unsafe extern "C" fn visit(info: *mut dl_phdr_info, _: usize, modules: *mut c_void) -> c_int {
        // SAFETY: both pointers are what the caller promises.
        let (mut module, modules) =
            unsafe { (Module::new(info), &mut *modules.cast::<Vec<Module>>()) };
        // The first is the program. Some systems give its path, and opening that would load a second copy.
        module.path.take_if(|_| modules.is_empty());
        let is_libc =
            (module.path.as_ref()).is_some_and(|path| path.to_string_lossy().contains(LIBC));
        modules.push(module);
        is_libc.into()
    }

    let mut modules = Vec::<Module>::new();
    // SAFETY: the system passes this pointer on to `visit`, which expects such a list.
    let met_libc = unsafe { libc::dl_iterate_phdr(Some(visit), (&raw mut modules).cast()) } != 0;
    if met_libc { modules } else { Vec::new() }
}

/// The program or a library. One that was loaded before libc is never closed.
struct Module {
    base: usize,
    /// `None` for the program itself.
    path: Option<PathBuf>,
    code: Vec<Range<usize>>,
}

impl Module {
    /// # Safety
    /// `info` must be the one that `dl_iterate_phdr` is visiting.
    unsafe fn new(info: *const dl_phdr_info) -> Self {
        // These are ELF's numbers, which libc has for only some systems.
        const PT_LOAD: u32 = 1;
        const PF_X: u32 = 1;
        // SAFETY: every version of the struct has these fields. The name is null or a C string, and there are
        // that many segments.
        let (base, name, segments) = unsafe {
            let name = (*info)
                .dlpi_name
                .as_ref()
                .map(|_| CStr::from_ptr((*info).dlpi_name));
            let segments =
                (0..(*info).dlpi_phnum as usize).map(|index| *(*info).dlpi_phdr.add(index));
            ((*info).dlpi_addr as usize, name, segments)
        };
        let mut code = Vec::new();
        for segment in segments.filter(|s| s.p_type == PT_LOAD && s.p_flags & PF_X != 0) {
            let start = base.wrapping_add(segment.p_vaddr as usize);
            code.push(start..start + segment.p_memsz as usize);
        }
        let path = name.map(|name| OsStr::from_bytes(name.to_bytes()).into());
        Self { base, path, code }
    }

    /// The function of this name in the module itself. A lookup can also give a variable, or another module's function.
    fn function(&self, name: &CStr) -> Option<NonNull<c_void>> {
        // SAFETY: the module is loaded already.
        let library = unsafe { Library::open(self.path.as_ref(), RTLD_LAZY) }.ok()?;
        symbol(&library, name).filter(|address| self.has_code_at(address.addr().get()))
    }

    fn has_code_at(&self, address: usize) -> bool {
        self.code.iter().any(|range| range.contains(&address))
    }
}
