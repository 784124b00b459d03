//! What layers and drivers need of `cl_icd_dispatch`.

use crate::{CL_ICD2_TAG_KHR, cl_icd_dispatch, cl_uint, intptr_t};
use core::mem::{transmute, zeroed};

impl cl_icd_dispatch {
    /// A table with no entry set. Start a `static` table from it.
    // SAFETY: every field is an optional function pointer, for which zero is `None`.
    pub const EMPTY: Self = unsafe { zeroed() };

    /// The number of entries in this release's table. It grows with OpenCL.
    pub const LEN: cl_uint = (size_of::<Self>() / size_of::<Slot>()) as cl_uint;

    /// Copies a table of any length, such as the one that a loader hands to `clInitLayer`.
    ///
    /// Entries that `table` lacks are `None`, and those beyond [`LEN`](Self::LEN) are left out.
    ///
    /// # Safety
    /// Unless `num_entries` is 0, `table` must be aligned and readable for that many entries.
    #[inline]
    pub const unsafe fn from_entries(table: *const Self, num_entries: cl_uint) -> Self {
        let mut copy = Self::EMPTY;
        let shared = if num_entries < Self::LEN {
            num_entries
        } else {
            Self::LEN
        };
        // SAFETY: both tables have `shared` entries, and any pointer is a valid entry.
        unsafe {
            table
                .cast::<Slot>()
                .copy_to((&raw mut copy).cast(), shared as usize)
        };
        copy
    }

    /// Marks a driver's table as `cl_khr_icd` 2.0, by storing [`CL_ICD2_TAG_KHR`] in the
    /// `clGetPlatformIDs` and `clUnloadCompiler` slots. Those two must then never be called.
    ///
    /// The compiler refuses a tag as a function pointer in the value of a `static`. Wrap a tagged
    /// table in `MaybeUninit` there, or set the tags at run time.
    #[inline]
    #[allow(
        clippy::missing_transmute_annotations,
        reason = "the slots have their types"
    )]
    pub const fn set_icd2_tags(&mut self) {
        // SAFETY: a function pointer need only be non-null, and calling it is unsafe.
        unsafe {
            self.clGetPlatformIDs = transmute(CL_ICD2_TAG_KHR);
            self.clUnloadCompiler = transmute(CL_ICD2_TAG_KHR);
        }
    }

    /// Whether both `cl_khr_icd` 2.0 tags are set.
    #[inline]
    pub fn has_icd2_tags(&self) -> bool {
        self.clGetPlatformIDs
            .is_some_and(|slot| slot as usize as intptr_t == CL_ICD2_TAG_KHR)
            && self
                .clUnloadCompiler
                .is_some_and(|slot| slot as usize as intptr_t == CL_ICD2_TAG_KHR)
    }
}

type Slot = Option<unsafe extern "system" fn()>;
