//! Which loaded file an address belongs to.

use core::ffi::{c_char, c_int, c_void};
use core::ptr::null;

/// The name of the file that holds `address`. It is a C string for as long as that file is loaded.
#[inline]
pub fn file_name(address: *const c_void) -> Option<*const c_char> {
    /// `Dl_info`, whose first field is the file's name.
    type Info = [*const c_char; 4];

    unsafe extern "C" {
        fn dladdr(address: *const c_void, info: *mut Info) -> c_int;
    }
    let mut info: Info = [null(); 4];
    // SAFETY: `dladdr` takes any address, and writes only to `info`.
    let is_found = unsafe { dladdr(address, &raw mut info) } != 0;
    (is_found && !info[0].is_null()).then_some(info[0])
}
