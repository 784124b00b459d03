//! An open OpenCL library, and the ways to find a function in it.

use super::error::Refusal;
use super::system::{self, Scope, exported};
use core::ffi::{c_char, c_void};
use core::mem::{ManuallyDrop, transmute};
use core::ptr::NonNull;
use libloading::Library;
use std::ffi::CString;
use std::path::{Path, PathBuf};

type Address = NonNull<c_void>;
/// `enableOpenCL`.
type Enable = unsafe extern "C" fn();
/// `loadOpenCLPointer`.
type HandOut = unsafe extern "C" fn(*const c_char) -> *mut c_void;

pub struct OpenCl {
    pub path: PathBuf,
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
        let library = unsafe { system::open(path, scope) }?;
        let hand_out = exported(&library, "loadOpenCLPointer");
        if hand_out
            .or(exported(&library, "clGetPlatformIDs"))
            .is_none()
        {
            return Err(Refusal::NotExported);
        }
        // SAFETY: both functions have these signatures, which the caller ensures.
        let hand_out = unsafe {
            if let Some(enable) = hand_out.and(exported(&library, "enableOpenCL")) {
                transmute::<Address, Enable>(enable)();
            }
            hand_out.map(|address| transmute::<Address, HandOut>(address))
        };
        let opened = Self {
            path: path.to_owned(),
            library: ManuallyDrop::new(library),
            scope,
            hand_out,
        };
        match opened.own("clGetPlatformIDs") {
            Some(_) => Ok(opened),
            None => Err(Refusal::NotHandedOut),
        }
    }

    /// `name` may end in a NUL.
    pub fn address(&self, name: &str) -> Option<Address> {
        #[cfg(all(unix, not(target_vendor = "apple")))]
        if self.scope == Scope::Program
            && let Some(address) = super::preload::address(name)
        {
            return Some(address);
        }
        self.own(name)
    }

    fn own(&self, name: &str) -> Option<Address> {
        let handed_out = self.hand_out.and_then(|hand_out| {
            let name = CString::new(name.trim_end_matches('\0')).ok()?;
            // SAFETY: the name is a C string, and the library is still open.
            NonNull::new(unsafe { hand_out(name.as_ptr()) })
        });
        handed_out.or_else(|| exported(&self.library, name))
    }
}
