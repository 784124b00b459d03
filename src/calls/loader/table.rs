//! Reads and fills a dispatch table by its slots' names.

use super::library::OpenCl;
use crate::c_api::function_types::cl_icd_dispatch;
use crate::calls::c_name;
use core::ffi::{CStr, c_void};
use core::mem::transmute;
use core::ptr::NonNull;

macro_rules! names {
    ($(fn $name:ident $parameters:tt -> $result:ty $(| $errcode:ident)?;)*) => {
        [$(c_name(concat!(stringify!($name), "\0"))),*]
    };
}

const LENGTH: usize = size_of::<cl_icd_dispatch>() / size_of::<usize>();
pub static SLOT_NAMES: [&CStr; LENGTH] = for_each_dispatch_entry!(names);

pub type NamedSlot = (&'static CStr, Option<unsafe extern "system" fn()>);

pub fn of(library: &OpenCl) -> cl_icd_dispatch {
    let slots = SLOT_NAMES.map(|name| library.function(name));
    // SAFETY: every field is an optional function pointer. Each slot is empty or holds the function of its name.
    unsafe { transmute::<[Option<NonNull<c_void>>; LENGTH], cl_icd_dispatch>(slots) }
}

/// Only `install` calls this, so a program that loads a library does not link the names.
pub fn named_slots(table: &cl_icd_dispatch) -> Vec<NamedSlot> {
    // SAFETY: every field is an optional function pointer.
    let slots = unsafe { transmute::<cl_icd_dispatch, [_; LENGTH]>(*table) };
    core::iter::zip(SLOT_NAMES, slots).collect()
}
