//! Finds a function that comes before the OpenCL library's in a linked program, such as an `LD_PRELOAD` tool's.
//!
//! Only the modules that were loaded before libc count: the program, its tools, and what it was linked with.
//! A later one may be closed again, or be a driver that has made its own names global, as PoCL does.

use super::modules::{self, Module};
use super::system::{Library, global_symbol};
use core::ffi::{CStr, c_void};
use core::ptr::NonNull;
use libc::{RTLD_GLOBAL, RTLD_LAZY};
use std::path::{Path, PathBuf};

struct Definition {
    module: Module,
    address: NonNull<c_void>,
}

/// `opencl` names the OpenCL library, which must be loaded.
pub fn function(name: &CStr, opencl: &Path) -> Option<NonNull<c_void>> {
    let definition = first_definition(name)?;
    // A tool looks for the real function with `RTLD_NEXT`, which sees only global ones. Android's
    // libraries stay local, since some of them hold a GL driver too.
    if !cfg!(target_os = "android") {
        // SAFETY: the library is loaded already.
        unsafe { Library::open(Some(opencl), RTLD_LAZY | RTLD_GLOBAL) }.ok()?;
    }
    Some(definition.address)
}

/// The library that has the function `name`.
pub fn file_of(name: &CStr) -> Option<PathBuf> {
    first_definition(name)?.module.path
}

fn first_definition(name: &CStr) -> Option<Definition> {
    // Usually no module has the name, and then none need be opened.
    global_symbol(name)?;
    let mut modules = modules::up_to_libc();
    // A tool that is written with this crate passes on a call that it wraps. Its own wrapper, or that of an
    // earlier tool, would lead back to it forever.
    if let Some(own) = modules.iter().position(holds_this_crate)
        && modules[own].function(name).is_some()
    {
        modules.drain(..=own);
    }
    for module in modules {
        // A program that is built with `-no-pie` has no base. It exports a stub for each function whose address it
        // takes, and the stub only leads to the first definition.
        if module.base == 0 {
            continue;
        }
        if let Some(address) = module.function(name) {
            return Some(Definition { module, address });
        }
    }
    None
}

fn holds_this_crate(module: &Module) -> bool {
    module.has_code_at(first_definition as *const () as usize)
}
