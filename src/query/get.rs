//! `get` and `get_raw`: which function answers each enum and its keys, and with which arguments.

use super::ask::Getter;
use super::error::{InfoError, InfoErrorKind};
use super::{decode, value};
use crate::c_api::types::*;
use crate::calls::functions::*;
use crate::enums::info_type::InfoType;
use crate::enums::key::Query;
use crate::enums::queries::{device::*, object::*};
use core::ffi::c_void;

/// A row is `Enum(arguments) => [function](before; after)`: the arguments go around `param_name`. A text at
/// its end joins the `# Safety` section of `get`. The second form also names the methods.
macro_rules! get_methods {
    (
        invalid_operation_is_unsupported: $flag:literal;
        $($(#[$attribute:meta])* $name:ident $arguments:tt => $($table:ident.)? [$function:ident] $call:tt $($safety:literal)?;)*
    ) => {$(
        get_methods! {
            $(#[$attribute])* methods: getter, get, get_raw;
            invalid_operation_is_unsupported: $flag;
            $name $arguments => $($table.)? [$function] $call $($safety)?;
        }
    )*};
    (
        $(#[$attribute:meta])* methods: $getter:ident, $get:ident, $get_raw:ident;
        invalid_operation_is_unsupported: $flag:literal;
        $name:ident($($argument:ident: $type:ty),*)
        => $($table:ident.)? [$function:ident]($($before:expr),* $(; $($after:expr),*)?) $($safety:literal)?;
    ) => {
        $(#[$attribute])*
        impl $name {
            /// # Safety
            /// The arguments must be valid for the function while the result is used.
            #[inline(always)]
            unsafe fn $getter($($argument: $type),*) -> impl Getter + Copy {
                // SAFETY: the arguments are valid, which the caller ensures. `ask` passes a buffer of the
                // size that it states.
                move |query, size, value, reported| unsafe {
                    $($table.)? $function($($before,)* query, $($($after,)*)? size, value, reported)
                }
            }

            #[doc = concat!("Asks `", stringify!($function), "` and decodes the reply.")]
            ///
            /// # Errors
            /// Fails if the driver refuses, or if its reply does not fit the query's type.
            ///
            /// # Safety
            /// The arguments must be valid and belong to one platform, whose driver must have that function.
            $(#[doc = concat!(" ", $safety)])?
            #[inline(always)]
            pub unsafe fn $get(self, $($argument: $type),*) -> Result<InfoType, InfoError> {
                // SAFETY: the arguments are valid, which the caller ensures. `reply_type` is this query's type.
                let value = unsafe { value::info_type(&Self::$getter($($argument),*), self.as_raw(), self.reply_type()) };
                name_in_error(value, stringify!($function), self.as_raw(), Some(self.name()), $flag)
            }

            #[doc = concat!("Asks `", stringify!($function), "` for the bytes of any query, by number.")]
            ///
            /// # Errors
            /// Fails if the driver refuses, and for `CL_PROGRAM_BINARIES`.
            ///
            /// # Safety
            /// The arguments must be valid and belong to one platform, whose driver must have that function.
            /// The query must only write to its buffer.
            #[inline]
            pub unsafe fn $get_raw(query: cl_uint, $($argument: $type),*) -> Result<Vec<u8>, InfoError> {
                // SAFETY: the arguments are valid, which the caller ensures.
                let (getter, known) = (unsafe { Self::$getter($($argument),*) }, Self::from_raw(query));
                let bytes = decode::bytes(&getter, query, known.and_then(Self::reply_type));
                name_in_error(bytes, stringify!($function), query, known.map(Self::name), $flag)
            }
        }

        $(#[$attribute])*
        impl<T> Query<$name, T> {
            #[doc = concat!("Asks `", stringify!($function), "` and decodes the reply as a `T`.")]
            ///
            /// # Errors
            /// Fails if the driver refuses, or if its reply does not fit `T`.
            ///
            /// # Safety
            /// The arguments must be valid and belong to one platform, whose driver must have that function.
            /// For a key from [`Query::new`], the query must only write to its buffer, and `T` may be
            /// `Vec<String>` only if the reply is a list of pointers to C strings.
            $(#[doc = concat!(" ", $safety)])?
            #[inline(always)]
            pub unsafe fn $get(self, $($argument: $type),*) -> Result<T, InfoError>
            where
                T: value::Value,
            {
                // SAFETY: the arguments are valid and `T` fits, which the caller ensures.
                let value = unsafe { T::decode($name::$getter($($argument),*), self.number) };
                name_in_error(value, stringify!($function), self.number, self.name, $flag)
            }
        }
    };
}
pub(crate) use get_methods;

/// Makes an error name the query. If the query has no `name`, the error has the function and the number.
#[inline(always)]
pub fn name_in_error<T>(
    result: Result<T, InfoErrorKind>,
    function: &'static str,
    query: cl_uint,
    name: Option<&'static str>,
    invalid_operation_is_unsupported: bool,
) -> Result<T, InfoError> {
    let (name, number) = match name {
        Some(name) => (name, None),
        None => (function, Some(query)),
    };
    result.map_err(|kind| InfoError::of_query(name, number, kind, invalid_operation_is_unsupported))
}

// The specification gives no `CL_INVALID_OPERATION` to these functions of OpenCL 1.0. Apple's driver returns it
// for a query that it does not know.
get_methods! {
    invalid_operation_is_unsupported: true;
    PlatformInfo(platform: cl_platform_id) => [clGetPlatformInfo](platform);
    DeviceInfo(device: cl_device_id) => [clGetDeviceInfo](device);
    ContextInfo(context: cl_context) => [clGetContextInfo](context);
    CommandQueueInfo(queue: cl_command_queue) => [clGetCommandQueueInfo](queue);
    MemInfo(mem: cl_mem) => [clGetMemObjectInfo](mem);
    ImageInfo(image: cl_mem) => [clGetImageInfo](image);
    SamplerInfo(sampler: cl_sampler) => [clGetSamplerInfo](sampler);
    ProgramInfo(program: cl_program) => [clGetProgramInfo](program)
        "For `CL_PROGRAM_BINARIES`, the program must not be built or compiled meanwhile, by another thread or in \
        the background. The driver is not told the buffers' sizes, so a binary that has grown overflows its buffer.";
    ProgramBuildInfo(program: cl_program, device: cl_device_id)
        => [clGetProgramBuildInfo](program, device);
    KernelInfo(kernel: cl_kernel) => [clGetKernelInfo](kernel);
    KernelWorkGroupInfo(kernel: cl_kernel, device: cl_device_id)
        => [clGetKernelWorkGroupInfo](kernel, device);
    EventInfo(event: cl_event) => [clGetEventInfo](event);
    ProfilingInfo(event: cl_event) => [clGetEventProfilingInfo](event);
}

// These are newer, so `CL_INVALID_OPERATION` can also mean that the function or its feature is missing.
get_methods! {
    invalid_operation_is_unsupported: false;
    KernelArgInfo(kernel: cl_kernel, index: cl_uint) => [clGetKernelArgInfo](kernel, index);
    PipeInfo(pipe: cl_mem) => [clGetPipeInfo](pipe);
    /// `input` is the local size, the one sub-group count, or empty, as the query requires.
    KernelSubGroupInfo(kernel: cl_kernel, device: cl_device_id, input: &[size_t])
        => [clGetKernelSubGroupInfo](kernel, device; size_of_val(input), pointer_to(input));
}

/// The input of a sub-group query. The specification asks for null where there is none.
pub fn pointer_to(input: &[size_t]) -> *const c_void {
    match input {
        [] => core::ptr::null(),
        _ => input.as_ptr().cast(),
    }
}
