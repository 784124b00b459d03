//! The entry points that loaders look for in a layer, and the functions that call the next table.

use super::answer;
use crate::c_api::constants::{
    CL_INVALID_OPERATION, CL_INVALID_PROPERTY, CL_INVALID_VALUE, CL_LAYER_API_VERSION,
    CL_LAYER_API_VERSION_100, CL_LAYER_NAME, CL_LAYER_PROPERTIES_LIST_END, CL_SUCCESS,
};
use crate::c_api::function_types::cl_icd_dispatch;
use crate::c_api::types::{cl_int, cl_layer_info, cl_layer_properties, cl_uint};
use core::mem::{transmute, transmute_copy};
use core::sync::atomic::{AtomicBool, AtomicPtr, Ordering};

/// Makes a `cdylib` a layer, for ocl-icd and for Khronos's loader.
///
/// ```standalone_crate
/// use opencl_ffi::*;
///
/// export_layer! {
///     name: "no_flush",
///     table: &TABLE,
///     next: mod next,
/// }
///
/// /// The loader passes calls that have no entry here straight on.
/// static TABLE: cl_icd_dispatch = {
///     let mut table = cl_icd_dispatch::EMPTY;
///     table.clFlush = Some(finish_instead);
///     table
/// };
///
/// /// # Safety
/// /// The queue must be valid.
/// unsafe extern "system" fn finish_instead(queue: cl_command_queue) -> cl_int {
///     // SAFETY: the program passed a valid queue to `clFlush`.
///     unsafe { next::clFinish(queue) }
/// }
/// # fn main() {}
/// ```
///
/// | Field | Is |
/// | --- | --- |
/// | `name` | a `&str`, the reply to `CL_LAYER_NAME` |
/// | `table` | a `&'static cl_icd_dispatch` of the layer's functions |
/// | `next` | a module to define. It has a function for each slot, which calls the next layer or the driver. If the loader's table lacks the slot, the function behaves as a missing one. |
/// | `stop` | optional: a `fn()` to call when the layer ends |
///
/// It exports `clGetLayerInfo`, `clInitLayer`, `clInitLayerWithProperties` and `clDeinitLayer`, and accepts a loader's
/// table of any length. Starting a layer while it runs fails with `CL_INVALID_OPERATION`.
///
/// Do the last work in `stop`, not through `atexit`. It is called once: from `clDeinitLayer`, or else at exit. On
/// Linux that is after the destructors of C++ globals, the driver's too, so a call of the driver may crash there.
/// A host that closes ocl-icd and opens it again does not stop the layer.
///
/// # Safety
///
/// Using this macro is unsafe, although it needs no `unsafe` block and `forbid(unsafe_code)` does not reject it.
/// The loader hands the table to programs that trust it, so you must ensure that:
///
/// - each function in `table` is sound for every call that the specification allows, from any thread;
/// - each writes its outputs, and returns handles and addresses, as the specification describes;
/// - nothing else in the library exports one of the four names.
///
/// The arguments themselves are checked as safe code:
///
/// ```compile_fail,E0133
/// // error: dereference of raw pointer is unsafe
/// opencl_ffi::export_layer! {
///     name: *(8 as *const &str),
///     table: &opencl_ffi::cl_icd_dispatch::EMPTY,
///     next: mod next,
/// }
/// ```
#[macro_export]
macro_rules! export_layer {
    (
        name: $name:expr,
        table: $table:expr,
        next: mod $next:ident
        $(, stop: $stop:expr)?
        $(,)?
    ) => {
        /// The functions of the next layer, or of the loader if this is the last.
        #[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
        mod $next {
            use $crate::next_functions;

            pub(super) static LAYER: $crate::macro_support::Layer =
                $crate::macro_support::Layer::new();

            $crate::for_each_dispatch_entry!(next_functions);
        }

        // The block keeps these names out of the caller's scope.
        const _: () = {
            // The functions below are associated with this type. A free function would be visible to the caller's
            // expressions, and would hide the caller's own function of that name.
            enum __OpenClLayer {}

            impl __OpenClLayer {
                // The caller's expressions stand in these three safe functions, so that they are checked as safe code.
                fn reply(
                    query: $crate::cl_layer_info,
                    answer: $crate::answer::Info,
                ) -> $crate::cl_int {
                    $crate::macro_support::layer_info($name, query, answer)
                }

                fn table() -> &'static $crate::cl_icd_dispatch {
                    $table
                }

                extern "C" fn stop() {
                    $next::LAYER.stop(|| {
                        $(($stop)();)?
                    });
                }

                /// # Safety
                /// As for `clGetLayerInfo` in the specification.
                #[unsafe(export_name = "clGetLayerInfo")]
                unsafe extern "system" fn info(
                    query: $crate::cl_layer_info,
                    size: usize,
                    value: *mut ::core::ffi::c_void,
                    size_ret: *mut usize,
                ) -> $crate::cl_int {
                    // SAFETY: these are the last three arguments of a `clGet*Info` function.
                    let answer = unsafe { $crate::answer::Info::new(size, value, size_ret) };
                    Self::reply(query, answer)
                }

                /// # Safety
                /// As for `clInitLayer` in the specification.
                #[unsafe(export_name = "clInitLayer")]
                unsafe extern "system" fn init(
                    length: $crate::cl_uint,
                    next: *const $crate::cl_icd_dispatch,
                    length_ret: *mut $crate::cl_uint,
                    table_ret: *mut *const $crate::cl_icd_dispatch,
                ) -> $crate::cl_int {
                    let table = Self::table();
                    let properties = ::core::ptr::null();
                    // SAFETY: the loader's pointers are null or valid.
                    let status = unsafe {
                        $next::LAYER.start(table, length, next, length_ret, table_ret, properties)
                    };
                    // A loader that starts a layer this way never calls `clDeinitLayer`.
                    if status == $crate::CL_SUCCESS {
                        $next::LAYER.keep_loader_open();
                        $crate::call_at_exit!(__OpenClLayer::stop $(, $stop)?);
                    }
                    status
                }

                /// # Safety
                /// As for `clInitLayerWithProperties` in the specification.
                #[unsafe(export_name = "clInitLayerWithProperties")]
                unsafe extern "system" fn init_with_properties(
                    length: $crate::cl_uint,
                    next: *const $crate::cl_icd_dispatch,
                    length_ret: *mut $crate::cl_uint,
                    table_ret: *mut *const $crate::cl_icd_dispatch,
                    properties: *const $crate::cl_layer_properties,
                ) -> $crate::cl_int {
                    let table = Self::table();
                    // SAFETY: the loader's pointers are null or valid.
                    unsafe {
                        $next::LAYER.start(table, length, next, length_ret, table_ret, properties)
                    }
                }

                #[unsafe(export_name = "clDeinitLayer")]
                extern "system" fn deinit() -> $crate::cl_int {
                    Self::stop();
                    $crate::CL_SUCCESS
                }
            }

            // The compiler checks that the exports have the headers' signatures.
            let _: $crate::clGetLayerInfo_fn = ::core::option::Option::Some(__OpenClLayer::info);
            let _: $crate::clInitLayer_fn = ::core::option::Option::Some(__OpenClLayer::init);
            let _: $crate::clInitLayerWithProperties_fn =
                ::core::option::Option::Some(__OpenClLayer::init_with_properties);
            let _: $crate::clDeinitLayer_fn = ::core::option::Option::Some(__OpenClLayer::deinit);
        };
    };
}

/// The functions of `export_layer!`'s `next` module.
#[doc(hidden)]
#[macro_export]
macro_rules! next_functions {
    ($(
        fn $name:ident($($parameter:ident: $type:ty),*) -> $result:ty $(| $errcode:ident)?;
    )*) => {$(
        /// # Safety
        /// As for the function of this name: the arguments must be valid, and the driver must have it.
        #[inline]
        pub unsafe extern "system" fn $name($($parameter: $type),*) -> $result {
            type Function = unsafe extern "system" fn($($type),*) -> $result;

            let offset = ::core::mem::offset_of!($crate::cl_icd_dispatch, $name);
            // SAFETY: `Function` is the type of the slot at that offset.
            let function = unsafe { LAYER.next::<Function>(offset) };
            // SAFETY: the arguments are valid, which the caller ensures.
            unsafe { function($($parameter),*) }
        }
    )*};
}

/// Has the layout of `cl_icd_dispatch`.
type AtomicSlots = [AtomicPtr<()>; cl_icd_dispatch::LEN as usize];

/// The state of one layer.
pub struct Layer {
    /// A copy of the next table. No slot is ever null, so that a call needs no test.
    next: AtomicSlots,
    running: AtomicBool,
}

impl Layer {
    /// A layer that is not started yet. Until it is, every next function behaves as a missing one.
    #[expect(clippy::new_without_default, reason = "it only makes a `static`")]
    pub const fn new() -> Self {
        Self {
            next: slots(cl_icd_dispatch::UNSUPPORTED),
            running: AtomicBool::new(false),
        }
    }

    /// The next function for the slot at this byte offset.
    ///
    /// # Safety
    /// `F` must be the type of that slot, without its `Option`.
    #[inline]
    pub unsafe fn next<F>(&self, offset: usize) -> F {
        let index = offset / size_of::<usize>();
        let address = self.next[index].load(Ordering::Acquire);
        // SAFETY: the address is not null, and the caller ensures that it is an `F`.
        unsafe { transmute_copy(&address) }
    }

    /// Does the work of `clInitLayerWithProperties`.
    ///
    /// # Safety
    /// Each pointer must be null or valid: `next` for `length` entries, and `properties` for one.
    pub unsafe fn start(
        &self,
        table: &'static cl_icd_dispatch,
        length: cl_uint,
        next: *const cl_icd_dispatch,
        length_ret: *mut cl_uint,
        table_ret: *mut *const cl_icd_dispatch,
        properties: *const cl_layer_properties,
    ) -> cl_int {
        if next.is_null() || length_ret.is_null() || table_ret.is_null() {
            return CL_INVALID_VALUE;
        }
        if !properties.is_null() {
            // SAFETY: a list of properties holds at least its terminator.
            let first_key = unsafe { *properties };
            // This layer knows no property.
            if first_key != CL_LAYER_PROPERTIES_LIST_END {
                return CL_INVALID_PROPERTY;
            }
        }
        // A second table might lead back to this layer, and then no call would ever end.
        let was_running = self.running.swap(true, Ordering::AcqRel);
        if was_running {
            return CL_INVALID_OPERATION;
        }
        // The loader's table may be shorter than ours. Refusing it would drop the layer silently.
        // SAFETY: `next` is not null, so it has `length` entries.
        let next = unsafe { cl_icd_dispatch::from_entries(next, length) };
        self.set_next(next);
        // SAFETY: these pointers are not null, so they are writable.
        unsafe {
            *length_ret = length.min(cl_icd_dispatch::LEN);
            *table_ret = table;
        }
        CL_SUCCESS
    }

    /// Copies the next table, and fills its empty slots with functions that refuse.
    fn set_next(&self, next: cl_icd_dispatch) {
        let given = slots(next);
        let unsupported = slots(cl_icd_dispatch::UNSUPPORTED);
        for (index, slot) in self.next.iter().enumerate() {
            let mut address = given[index].load(Ordering::Relaxed);
            if address.is_null() {
                address = unsupported[index].load(Ordering::Relaxed);
            }
            slot.store(address, Ordering::Release);
        }
    }

    /// Keeps the next table's functions valid until the process ends.
    ///
    /// A host may close ocl-icd, which leaves its layers open. The next table would then point at nothing, and
    /// a second copy of the loader would find this layer already running. Only Linux is tested, so other
    /// systems' loaders are left alone.
    pub fn keep_loader_open(&self) {
        #[cfg(target_os = "linux")]
        {
            use crate::calls::without_libc::{keep_open, keep_open_by_address};

            for slot in &self.next {
                keep_open_by_address(slot.load(Ordering::Relaxed).cast());
            }
            // Another layer may fill the whole table, so the loader is also asked for by its usual name.
            keep_open(c"libOpenCL.so.1");
        }
    }

    /// Calls `last_work` if the layer was running. It can then be started again.
    pub fn stop(&self, last_work: impl FnOnce()) {
        let was_running = self.running.swap(false, Ordering::AcqRel);
        if was_running {
            last_work();
        }
    }
}

const fn slots(table: cl_icd_dispatch) -> AtomicSlots {
    // SAFETY: the table holds only optional function pointers, each of which is a valid pointer value.
    unsafe { transmute(table) }
}

/// Does the work of `clGetLayerInfo`.
pub fn layer_info(name: &str, query: cl_layer_info, answer: answer::Info) -> cl_int {
    match query {
        CL_LAYER_API_VERSION => answer.value(&CL_LAYER_API_VERSION_100),
        CL_LAYER_NAME => answer.text(name),
        _ => CL_INVALID_VALUE,
    }
}
