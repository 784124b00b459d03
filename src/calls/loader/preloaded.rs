//! Finds a function that comes before the OpenCL library's in a linked program, such as an `LD_PRELOAD` tool's.
//!
//! Only the modules that were loaded before libc count: the program, its tools, and what it was linked with.
//! A later one may be closed again, or be a driver that has made its own names global, as PoCL does.

use super::system::{global_symbol, open_with};
use core::ffi::{CStr, c_char, c_int, c_void};
use core::ptr::NonNull;
use libloading::os::unix::{RTLD_GLOBAL, RTLD_LAZY};
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

/// `opencl` names the OpenCL library, which must be loaded.
pub fn function(name: &CStr, opencl: &Path) -> Option<NonNull<c_void>> {
    let address = global_symbol(name)?;
    file_with_code_at(address)?;
    // A tool looks for the real function with `RTLD_NEXT`, which sees only global ones. Android's
    // libraries stay local, since some of them hold a GL driver too.
    if !cfg!(target_os = "android") {
        // SAFETY: the library is loaded already.
        unsafe { open_with(Some(opencl), RTLD_LAZY | RTLD_GLOBAL) }.ok()?;
    }
    Some(address)
}

/// The file that has the function `name`. The path is empty for the program itself.
#[inline]
pub fn file_of(name: &CStr) -> Option<&'static Path> {
    file_with_code_at(global_symbol(name)?)
}

fn file_with_code_at(address: NonNull<c_void>) -> Option<&'static Path> {
    struct Search {
        address: usize,
        found: Option<&'static Path>,
    }

    #[allow(improper_ctypes, reason = "C only passes the search on")]
    unsafe extern "C" {
        fn dl_iterate_phdr(
            visit: extern "C" fn(&Module, usize, &mut Search) -> c_int,
            search: &mut Search,
        ) -> c_int;
    }

    /// Gets each module in the order of loading, until it returns something other than 0.
    extern "C" fn visit(module: &Module, _: usize, search: &mut Search) -> c_int {
        // SAFETY: the path is kept only for a module up to libc, and those are never closed.
        let path = unsafe { module.path() };
        // A variable can have a function's name too. And a tool that is written with this crate
        // would find its own wrapper, and call itself forever.
        if module.has_code_at(search.address) && !module.has_code_at(visit as *const () as usize) {
            search.found = Some(OsStr::from_bytes(path).as_ref());
        }
        c_int::from(path.windows(LIBC.len()).any(|part| part == LIBC))
    }

    let mut search = Search {
        address: address.addr().get(),
        found: None,
    };
    // SAFETY: the system passes `visit` a valid `dl_phdr_info`, and the pointer that is given here.
    let met_libc = unsafe { dl_iterate_phdr(visit, &mut search) } != 0;
    search.found.filter(|_| met_libc)
}

/// A part of libc's path.
const LIBC: &[u8] = if cfg!(target_env = "musl") {
    b"/ld-musl"
} else {
    b"/libc.so"
};

/// The start of `dl_phdr_info`. Only the system makes one.
#[repr(C)]
struct Module {
    base: usize,
    path: *const c_char,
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
    /// # Safety
    /// The module must stay loaded while the path is used.
    unsafe fn path(&self) -> &'static [u8] {
        match self.path.is_null() {
            true => &[],
            // SAFETY: the system gives a C string, which lives as long as the module.
            false => unsafe { CStr::from_ptr(self.path) }.to_bytes(),
        }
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
