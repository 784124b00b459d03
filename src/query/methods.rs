//! `get` and `get_raw`: which function answers each enum and its keys, and with which arguments.

use super::ask::Asker;
use super::error::InfoError;
use super::fetch::Getter;
use super::key::Query;
use super::value::Value;
use crate::c_api::types::*;
use crate::calls::functions::*;
use crate::enums::info_type::InfoType;
use crate::enums::queries::*;
use core::ffi::c_void;

/// A row is `Enum(arguments) => function(before; after)`: the arguments go around `param_name`.
/// `errors` names the constructor of `InfoError`.
macro_rules! getters {
    (
        errors: $error:ident;
        $($(#[$attribute:meta])* $name:ident $arguments:tt => $($table:ident.)? [$function:ident] $call:tt;)*
    ) => {
        $(getters!($(#[$attribute])* asker, get, get_raw, $error: $name $arguments => $($table.)? [$function] $call);)*
    };
    (
        $(#[$attribute:meta])* $asker:ident, $get:ident, $get_raw:ident, $error:ident:
        $name:ident($($argument:ident: $type:ty),*)
        => $($table:ident.)? [$function:ident]($($before:expr),* $(; $($after:expr),*)?)
    ) => {
        $(#[$attribute])*
        impl $name {
            /// # Safety
            /// The arguments must be valid for the function while the result is used.
            #[inline(always)]
            unsafe fn $asker($($argument: $type),*) -> Asker<impl Getter + Copy> {
                Asker {
                    function: stringify!($function),
                    error: InfoError::$error,
                    // SAFETY: the arguments are valid, which the caller ensures. `fetch` passes a
                    // buffer of the size that it states.
                    getter: move |query, size, value, reported| unsafe {
                        $($table.)? $function($($before,)* query, $($($after,)*)? size, value, reported)
                    },
                }
            }

            #[doc = concat!("Asks `", stringify!($function), "` and decodes the reply.")]
            ///
            /// # Errors
            /// Fails if the driver refuses, or if its reply does not fit the query's type.
            ///
            /// # Safety
            /// The arguments must be valid for that function, and the driver must have it.
            #[inline(always)]
            pub unsafe fn $get(self, $($argument: $type),*) -> Result<InfoType, InfoError> {
                // SAFETY: the arguments are valid, which the caller ensures. `reply_type` is this query's type.
                unsafe { Self::$asker($($argument),*).variant(self.as_raw(), self.name(), self.reply_type()) }
            }

            #[doc = concat!("Asks `", stringify!($function), "` for the bytes of any query, by number.")]
            ///
            /// # Errors
            /// Fails if the driver refuses, and for `CL_PROGRAM_BINARIES`.
            ///
            /// # Safety
            /// The arguments must be valid for that function, and the driver must have it. The
            /// query must only write to its buffer.
            #[inline]
            pub unsafe fn $get_raw(query: cl_uint, $($argument: $type),*) -> Result<Vec<u8>, InfoError> {
                // SAFETY: the arguments are valid, which the caller ensures.
                unsafe { Self::$asker($($argument),*) }.raw(query, Self::from_raw(query), Self::name, Self::reply_type)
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
            /// The arguments must be valid for that function, and the driver must have it. For a key
            /// from [`Query::new`], the query must only write to its buffer, and `T` may be
            /// `Vec<String>` only if the reply is a list of pointers to C strings.
            #[inline(always)]
            pub unsafe fn $get(self, $($argument: $type),*) -> Result<T, InfoError>
            where
                T: Value,
            {
                // SAFETY: the arguments are valid and `T` fits, which the caller ensures.
                unsafe { $name::$asker($($argument),*).key(self) }
            }
        }
    };
}
pub(crate) use getters;

// The functions of OpenCL 1.0.
getters! {
    errors: invalid_operation_is_unsupported;
    PlatformInfo(platform: cl_platform_id) => [clGetPlatformInfo](platform);
    DeviceInfo(device: cl_device_id) => [clGetDeviceInfo](device);
    ContextInfo(context: cl_context) => [clGetContextInfo](context);
    CommandQueueInfo(queue: cl_command_queue) => [clGetCommandQueueInfo](queue);
    MemInfo(mem: cl_mem) => [clGetMemObjectInfo](mem);
    ImageInfo(image: cl_mem) => [clGetImageInfo](image);
    SamplerInfo(sampler: cl_sampler) => [clGetSamplerInfo](sampler);
    ProgramInfo(program: cl_program) => [clGetProgramInfo](program);
    ProgramBuildInfo(program: cl_program, device: cl_device_id)
        => [clGetProgramBuildInfo](program, device);
    KernelInfo(kernel: cl_kernel) => [clGetKernelInfo](kernel);
    KernelWorkGroupInfo(kernel: cl_kernel, device: cl_device_id)
        => [clGetKernelWorkGroupInfo](kernel, device);
    EventInfo(event: cl_event) => [clGetEventInfo](event);
    ProfilingInfo(event: cl_event) => [clGetEventProfilingInfo](event);
}

// These are newer, so `CL_INVALID_OPERATION` can also mean that the function or its feature is missing.
getters! {
    errors: new;
    KernelArgInfo(kernel: cl_kernel, index: cl_uint) => [clGetKernelArgInfo](kernel, index);
    PipeInfo(pipe: cl_mem) => [clGetPipeInfo](pipe);
    /// `input` is the local size, the one sub-group count, or empty, as the query requires.
    KernelSubGroupInfo(kernel: cl_kernel, device: cl_device_id, input: &[size_t])
        => [clGetKernelSubGroupInfo](kernel, device; size_of_val(input), pointer_to(input));
}

/// The input of a sub-group query. The specification asks for null where there is none.
#[inline]
pub fn pointer_to(input: &[size_t]) -> *const c_void {
    if input.is_empty() {
        core::ptr::null()
    } else {
        input.as_ptr().cast()
    }
}
