//! Finds the function that a linked program would call, which may be an `LD_PRELOAD` tool's.

use super::system::exported;
use core::ffi::{c_int, c_void};
use core::ptr::{NonNull, null};
use libloading::os::unix::{Library, RTLD_LAZY};
use std::path::Path;

/// `None` if no other library in the program's scope has the function.
pub fn address(name: &str) -> Option<NonNull<c_void>> {
    // SAFETY: the program is running already, so opening it runs no initialiser.
    let program = unsafe { Library::open(None::<&Path>, RTLD_LAZY) }.ok()?;
    let found = exported(&program.into(), name)?;
    // A tool that is written with this crate would find its own wrapper, and call itself forever.
    (module_of(found.as_ptr()) != module_of(module_of as *const c_void)).then_some(found)
}

/// Where the program or library that holds `address` starts. Null if none does.
fn module_of(address: *const c_void) -> *const c_void {
    /// `Dl_info`: the module's path and start, then the nearest symbol's name and address.
    type Info = [*const c_void; 4];

    unsafe extern "C" {
        fn dladdr(address: *const c_void, info: *mut Info) -> c_int;
    }
    let mut info: Info = [null(); 4];
    // SAFETY: `dladdr` takes any address, and writes only to `info`.
    unsafe { dladdr(address, &raw mut info) };
    info[1]
}
