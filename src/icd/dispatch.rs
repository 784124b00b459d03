//! What layers and drivers need of `cl_icd_dispatch`.

use crate::c_api::constants::CL_ICD2_TAG_KHR;
use crate::c_api::function_types::cl_icd_dispatch;
use crate::c_api::types::cl_uint;
use crate::calls::missing::missing;
use core::mem::{transmute, zeroed};

/// A table whose every slot behaves as a missing function.
macro_rules! unsupported_table {
    ($(
        fn $name:ident($($parameter:ident: $type:ty),*) -> $result:ty $(| $errcode:ident)?;
    )*) => {{
        $(
            /// # Safety
            /// The outputs must be null or writable.
            #[allow(unused_variables, reason = "only the outputs are used")]
            unsafe extern "system" fn $name($($parameter: $type),*) -> $result {
                // SAFETY: the outputs are null or writable, which the caller ensures.
                unsafe { missing!($name($($parameter),*) $($errcode)?) }
            }
        )*
        cl_icd_dispatch { $($name: Some($name),)* }
    }};
}

impl cl_icd_dispatch {
    /// A table with no entry set. Start a layer's table from it, since the loader fills the gaps.
    ///
    /// A driver needs [`UNSUPPORTED`](Self::UNSUPPORTED): loaders call a driver's slots without checking for null.
    // SAFETY: every field is an optional function pointer, for which zero is `None`.
    pub const EMPTY: Self = unsafe { zeroed() };

    /// A table in which every function returns an error. Start a driver's table from it.
    ///
    /// A slot does what a missing function does: it returns `CL_INVALID_OPERATION`, or null with that in
    /// `errcode_ret`. `clGetPlatformIDs` gives `CL_PLATFORM_NOT_FOUND_KHR` and a count of 0.
    pub const UNSUPPORTED: Self = for_each_dispatch_entry!(unsupported_table);

    /// The number of entries in this release's table. It grows with OpenCL.
    pub const LEN: cl_uint = (size_of::<Self>() / size_of::<usize>()) as cl_uint;

    /// Copies a table of any length, such as the one that a loader hands to `clInitLayer`.
    ///
    /// Entries that `table` lacks are `None`, and those beyond [`LEN`](Self::LEN) are left out.
    ///
    /// # Safety
    /// `table` must be readable for `num_entries` entries.
    pub const unsafe fn from_entries(table: *const Self, num_entries: cl_uint) -> Self {
        let mut copy = Self::EMPTY;
        // `min` cannot be called in a `const fn`.
        let shared_entries = if num_entries < Self::LEN {
            num_entries
        } else {
            Self::LEN
        };
        let size = shared_entries as usize * size_of::<usize>();
        let source = table.cast::<u8>();
        let destination = (&raw mut copy).cast::<u8>();
        // SAFETY: both tables have `shared_entries` entries, and any pointer is a valid entry.
        unsafe { source.copy_to(destination, size) };
        copy
    }

    /// Marks a driver's table as `cl_khr_icd` 2.0, by storing [`CL_ICD2_TAG_KHR`] in the
    /// `clGetPlatformIDs` and `clUnloadCompiler` slots. Those two must then never be called.
    ///
    /// Every object then needs its platform's `dispatch_data` as a second field, or Khronos's loader crashes.
    /// [The manual](crate::manual::layers#cl_khr_icd-20) has the other steps.
    ///
    /// The compiler refuses a tag as a function pointer in the value of a `static`. Wrap a tagged
    /// table in `MaybeUninit` there, or set the tags at run time.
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
    pub fn has_icd2_tags(&self) -> bool {
        let first = self.clGetPlatformIDs.map(|slot| slot as usize);
        let second = self.clUnloadCompiler.map(|slot| slot as usize);
        let tag = CL_ICD2_TAG_KHR.cast_unsigned();
        first == Some(tag) && second == Some(tag)
    }
}
