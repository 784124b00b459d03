//! Reads and fills a dispatch table by its slots' names.

use super::library::OpenCl;
use crate::c_api::function_types::cl_icd_dispatch;
use crate::calls::c_name;
use core::ffi::{CStr, c_void};
use core::mem::transmute;
use core::ptr::NonNull;

macro_rules! names {
    ($(fn $name:ident $parameters:tt -> $result:ty $(| $errcode:ident)?;)*) => {
        [$(c_name!($name)),*]
    };
}

const LENGTH: usize = size_of::<cl_icd_dispatch>() / size_of::<usize>();
pub static SLOT_NAMES: [&CStr; LENGTH] = for_each_dispatch_entry!(names);

/// Has the layout of `cl_icd_dispatch`, whose fields are all optional function pointers.
type Slots = [Option<NonNull<c_void>>; LENGTH];

pub fn of(library: &OpenCl) -> cl_icd_dispatch {
    let slots = SLOT_NAMES.map(|name| library.function(name));
    // SAFETY: the layouts agree, and each slot is empty or holds the function of its name.
    unsafe { transmute::<Slots, cl_icd_dispatch>(slots) }
}

pub fn function(table: &cl_icd_dispatch, name: &CStr) -> Option<NonNull<c_void>> {
    // SAFETY: the layouts agree, and any function pointer is a valid address.
    let slots = unsafe { transmute::<cl_icd_dispatch, Slots>(*table) };
    slots[SLOT_NAMES.iter().position(|&slot| slot == name)?]
}
