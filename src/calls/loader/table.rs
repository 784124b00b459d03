//! Reads and fills a dispatch table by its slots' names.

use super::library::OpenCl;
use crate::c_api::function_types::cl_icd_dispatch;
use crate::calls::c_name;
use core::ffi::{CStr, c_void};
use core::mem::transmute;
use core::ptr::NonNull;
use std::collections::BTreeMap;

macro_rules! names {
    ($(fn $name:ident $parameters:tt -> $result:ty $(| $errcode:ident)?;)*) => {
        [$(c_name!($name)),*]
    };
}

const LENGTH: usize = size_of::<cl_icd_dispatch>() / size_of::<usize>();

/// The slots' names, in order.
pub static SLOT_NAMES: [&CStr; LENGTH] = for_each_dispatch_entry!(names);

/// A function whose signature does not matter, since only its address is used.
type AnyFunction = unsafe extern "system" fn();

/// A table that holds the functions of `library`.
pub fn of(library: &OpenCl) -> cl_icd_dispatch {
    let slots = SLOT_NAMES.map(|name| library.function(name));
    // SAFETY: every field is an optional function pointer. Each slot is empty or holds the function of its name.
    unsafe { transmute::<[Option<NonNull<c_void>>; LENGTH], cl_icd_dispatch>(slots) }
}

/// A program's own table, in which calls find their functions by name, as they do in a library.
pub struct InstalledTable {
    pub table: &'static cl_icd_dispatch,
    slots: BTreeMap<&'static CStr, Option<AnyFunction>>,
}

impl InstalledTable {
    pub fn new(table: &'static cl_icd_dispatch) -> Self {
        // SAFETY: every field is an optional function pointer.
        let slots = unsafe { transmute::<cl_icd_dispatch, [Option<AnyFunction>; LENGTH]>(*table) };
        let slots = SLOT_NAMES.into_iter().zip(slots).collect();
        Self { table, slots }
    }

    pub fn function(&self, name: &CStr) -> Option<NonNull<c_void>> {
        let function = self.slots.get(name).copied().flatten()?;
        NonNull::new(function as *mut c_void)
    }
}
