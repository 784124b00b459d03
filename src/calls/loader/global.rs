//! Finds a function among the process's global ones, as a linked program's call would. It may be an
//! `LD_PRELOAD` tool's.

use super::system::{global_symbol, open_with, symbol};
use core::ffi::{CStr, c_char, c_int, c_void};
use core::mem::ManuallyDrop;
use core::ptr::NonNull;
use libloading::os::unix::{RTLD_GLOBAL, RTLD_LAZY, RTLD_LOCAL};
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

/// A global function, which stays valid. `opencl` names the OpenCL library, which must be loaded.
pub fn function(name: &CStr, opencl: &Path) -> Option<NonNull<c_void>> {
    let provider = provider(name)?;
    if !provider.is_preloaded {
        // Whoever opened this library may close it again, so keep it open.
        // SAFETY: the process has loaded this library, so it trusts its initialisers.
        let kept = unsafe { open_with(Some(&provider.path), RTLD_LAZY | RTLD_LOCAL) }.ok()?;
        return symbol(&ManuallyDrop::new(kept), name);
    }
    // A tool looks for the real function with `RTLD_NEXT`, which sees only global ones. Android's
    // libraries stay local, since some of them hold a GL driver too.
    if !cfg!(target_os = "android") {
        // SAFETY: the library is loaded already.
        unsafe { open_with(Some(opencl), RTLD_LAZY | RTLD_GLOBAL) }.ok()?;
    }
    Some(provider.address)
}

/// The file that has a global function.
pub struct Provider {
    address: NonNull<c_void>,
    /// Empty for the program itself.
    pub path: PathBuf,
    /// Whether it comes before libc: the program, what that was linked with, or a tool. These never close.
    is_preloaded: bool,
}

pub fn provider(name: &CStr) -> Option<Provider> {
    #[allow(improper_ctypes, reason = "C only passes the provider on")]
    unsafe extern "C" {
        fn dl_iterate_phdr(
            visit: extern "C" fn(&Module, usize, &mut Provider) -> c_int,
            provider: &mut Provider,
        ) -> c_int;
    }

    /// Gets each module in the order of loading, until it returns something other than 0.
    extern "C" fn visit(module: &Module, _: usize, provider: &mut Provider) -> c_int {
        // A variable can have a function's name too. And a tool that is written with this crate
        // would find its own wrapper, and call itself forever.
        if module.has_code_at(provider.address.addr().get())
            && !module.has_code_at(visit as *const () as usize)
        {
            provider.path = OsStr::from_bytes(module.path()).into();
            return 1;
        }
        provider.is_preloaded &= !module.path().windows(8).any(|part| part == b"/libc.so");
        0
    }

    let mut provider = Provider {
        address: global_symbol(name)?,
        path: PathBuf::new(),
        is_preloaded: true,
    };
    // SAFETY: the system passes `visit` a valid `dl_phdr_info`, and the pointer that is given here.
    (unsafe { dl_iterate_phdr(visit, &mut provider) } != 0).then_some(provider)
}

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
    fn path(&self) -> &[u8] {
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
