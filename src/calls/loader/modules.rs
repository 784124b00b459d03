//! Lists the modules of an ELF process: the program and its libraries.

use super::system::{Library, symbol};
use core::ffi::{CStr, c_int, c_void};
use core::ops::Range;
use core::ptr::NonNull;
use libc::{RTLD_LAZY, dl_phdr_info};
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;

/// The program, or a library that was loaded no later than libc. Such a library is never closed.
pub struct Module {
    /// What the system added to the addresses in the module's file.
    pub base: usize,
    /// `None` for the program itself.
    pub path: Option<PathBuf>,
    code: Vec<Range<usize>>,
}

/// The modules up to libc, in the order of loading. There are none if libc is not among them.
pub fn up_to_libc() -> Vec<Module> {
    let mut modules = Vec::<Module>::new();
    // SAFETY: the system passes this pointer on to `add_module`, which expects such a list.
    let last_result = unsafe { libc::dl_iterate_phdr(Some(add_module), (&raw mut modules).cast()) };
    if last_result == STOP {
        modules
    } else {
        Vec::new()
    }
}

// What `add_module` tells `dl_iterate_phdr`.
const GO_ON: c_int = 0;
const STOP: c_int = 1;

/// # Safety
/// `info` must come from `dl_iterate_phdr`, and `modules` must point to a `Vec<Module>`.
unsafe extern "C" fn add_module(info: *mut dl_phdr_info, _: usize, modules: *mut c_void) -> c_int {
    // SAFETY: this points to such a list, which the caller ensures.
    let modules = unsafe { &mut *modules.cast::<Vec<Module>>() };
    // SAFETY: `info` is the one being visited, which the caller ensures.
    let mut module = unsafe { Module::new(info) };
    if modules.is_empty() {
        // The first is the program. Some systems give its path, and opening that would load a second copy.
        module.path = None;
    }
    let result = if module.is_libc() { STOP } else { GO_ON };
    modules.push(module);
    result
}

impl Module {
    /// # Safety
    /// `info` must be the one that `dl_iterate_phdr` is visiting.
    unsafe fn new(info: *const dl_phdr_info) -> Self {
        // These are ELF's numbers, which libc has for only some systems.
        const PT_LOAD: u32 = 1;
        const PF_X: u32 = 1;

        // An older system's struct is shorter than libc's, so no reference to the whole of it is made.
        // SAFETY: every version of the struct has these four fields.
        let (base, name, segments, segment_count) = unsafe {
            (
                (*info).dlpi_addr as usize,
                (*info).dlpi_name,
                (*info).dlpi_phdr,
                (*info).dlpi_phnum as usize,
            )
        };

        let mut code = Vec::new();
        for index in 0..segment_count {
            // SAFETY: the system gives this many segments.
            let segment = unsafe { *segments.add(index) };
            if segment.p_type == PT_LOAD && segment.p_flags & PF_X != 0 {
                let start = base.wrapping_add(segment.p_vaddr as usize);
                code.push(start..start + segment.p_memsz as usize);
            }
        }

        let mut path = None;
        if !name.is_null() {
            // SAFETY: the system gives a C string.
            let name = unsafe { CStr::from_ptr(name) };
            path = Some(PathBuf::from(OsStr::from_bytes(name.to_bytes())));
        }
        Self { base, path, code }
    }

    fn is_libc(&self) -> bool {
        const PART_OF_PATH: &str = if cfg!(target_env = "musl") {
            "/ld-musl"
        } else {
            "/libc.so"
        };
        match &self.path {
            Some(path) => path.to_string_lossy().contains(PART_OF_PATH),
            None => false,
        }
    }

    /// The function of this name in the module itself. A lookup can also give a variable, or another module's function.
    pub fn function(&self, name: &CStr) -> Option<NonNull<c_void>> {
        // SAFETY: the module is loaded already.
        let library = unsafe { Library::open(self.path.as_ref(), RTLD_LAZY) }.ok()?;
        symbol(&library, name).filter(|address| self.has_code_at(address.addr().get()))
    }

    pub fn has_code_at(&self, address: usize) -> bool {
        self.code.iter().any(|range| range.contains(&address))
    }
}
