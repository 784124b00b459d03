//! Reads and fills a dispatch table by its slots' names.

use super::library::OpenCl;
use crate::c_api::function_types::cl_icd_dispatch;
use core::ffi::{CStr, c_void};
use core::mem::transmute;
use core::ptr::NonNull;

macro_rules! names {
    ($(fn $name:ident $parameters:tt -> $result:ty $(| $errcode:ident)?;)*) => {
        &[$(concat!(stringify!($name), "\0")),*]
    };
}

/// The slots' names, in order. Each ends in a NUL.
const NAMES: &[&str] = for_each_dispatch_entry!(names);

type Slot = Option<NonNull<c_void>>;
/// Has the layout of `cl_icd_dispatch`, whose fields are all optional function pointers.
type Slots = [Slot; NAMES.len()];

#[inline]
fn position(name: &CStr) -> Option<usize> {
    let name = name.to_bytes_with_nul();
    NAMES.iter().position(|slot| slot.as_bytes() == name)
}

#[inline]
pub fn has_slot(name: &CStr) -> bool {
    position(name).is_some()
}

#[inline]
pub fn of(library: &OpenCl) -> cl_icd_dispatch {
    let slots = core::array::from_fn(|index| {
        library.function(CStr::from_bytes_with_nul(NAMES[index].as_bytes()).ok()?)
    });
    // SAFETY: the layouts agree, and each slot is empty or holds the function of its name.
    unsafe { transmute::<Slots, cl_icd_dispatch>(slots) }
}

#[inline]
fn slot(table: &cl_icd_dispatch, name: &CStr) -> Slot {
    // SAFETY: the layouts agree, and any function pointer is a valid address.
    let slots = unsafe { transmute::<cl_icd_dispatch, Slots>(*table) };
    slots[position(name)?]
}

pub struct Installed {
    table: &'static cl_icd_dispatch,
    /// Always [`slot`]. Only a program that installs a table refers to it, so others lack the names.
    read: fn(&cl_icd_dispatch, &CStr) -> Slot,
}

impl Installed {
    #[inline]
    pub fn new(table: &'static cl_icd_dispatch) -> Self {
        Self { table, read: slot }
    }

    #[inline]
    pub fn is(&self, table: &cl_icd_dispatch) -> bool {
        core::ptr::eq(self.table, table)
    }

    pub fn function(&self, name: &CStr) -> Slot {
        (self.read)(self.table, name)
    }
}
