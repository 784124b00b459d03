//! `get` and `get_raw`: which function answers each enum and its keys, and with which arguments.

use super::ask::Getter;
use super::error::{InfoError, InfoErrorKind, Origin};
use super::{decode, value};
use crate::c_api::types::*;
use crate::calls::functions::*;
use crate::enums::info_type::InfoType;
use crate::enums::key::Query;
use crate::enums::queries::device::*;
use crate::enums::queries::object::*;
use core::ffi::c_void;

/// Defines `get` and `get_raw` for an enum, and `get` for its keys. A row is:
///
/// ```text
/// Enum(the methods' parameters) => table.[function](before; after) "safety";
/// ```
///
/// - `table.` is there only for an extension's function.
/// - `before` are the function's arguments before `param_name`. Only sub-group queries have any `after` it.
/// - `"safety"` is optional. It is added to the `# Safety` section of `get`.
macro_rules! get_methods {
    // Any number of rows, whose methods get the usual names.
    (
        invalid_operation_is_unsupported: $is_unsupported:literal;
        $(
            $(#[$attribute:meta])*
            $name:ident $parameters:tt
                => $($table:ident.)? [$function:ident] $arguments:tt
                $($safety:literal)?;
        )*
    ) => {$(
        get_methods! {
            $(#[$attribute])*
            methods: getter, get, get_raw;
            invalid_operation_is_unsupported: $is_unsupported;
            $name $parameters => $($table.)? [$function] $arguments $($safety)?;
        }
    )*};

    // One row, and the names of its methods. An enum that two functions answer needs a second set of names.
    (
        $(#[$attribute:meta])*
        methods: $getter:ident, $get:ident, $get_raw:ident;
        invalid_operation_is_unsupported: $is_unsupported:literal;
        $name:ident($($parameter:ident: $type:ty),*)
            => $($table:ident.)? [$function:ident]($($before:expr),* $(; $($after:expr),*)?)
            $($safety:literal)?;
    ) => {
        $(#[$attribute])*
        impl $name {
            /// The function, with these arguments bound.
            ///
            /// # Safety
            /// The arguments must be valid for the function while the result is used.
            #[inline(always)]
            unsafe fn $getter($($parameter: $type),*) -> impl Getter + Copy {
                // SAFETY: the arguments are valid, which the caller ensures. `ask` passes a buffer of the
                // capacity that it states.
                move |query, capacity, buffer, size_ret| unsafe {
                    $($table.)? $function(
                        $($before,)*
                        query,
                        $($($after,)*)?
                        capacity,
                        buffer,
                        size_ret,
                    )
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
            pub unsafe fn $get(self, $($parameter: $type),*) -> Result<InfoType, InfoError> {
                // SAFETY: the arguments are valid, which the caller ensures.
                let getter = unsafe { Self::$getter($($parameter),*) };
                let number = self.as_raw();
                // SAFETY: the type is this query's. The caller ensures that a program is not being built.
                let result = unsafe { value::info_type(&getter, number, self.reply_type()) };
                let origin = $crate::query::error::Origin {
                    function: stringify!($function),
                    number,
                    name: Some(self.name()),
                    invalid_operation_is_unsupported: $is_unsupported,
                };
                name_in_error(result, origin)
            }

            #[doc = concat!("Asks `", stringify!($function), "` for the bytes of any query, by number.")]
            ///
            /// # Errors
            /// Fails if the driver refuses, and for `CL_PROGRAM_BINARIES`.
            ///
            /// # Safety
            /// The arguments must be valid and belong to one platform, whose driver must have that function.
            /// The query must only write to its buffer.
            pub unsafe fn $get_raw(
                query: cl_uint,
                $($parameter: $type),*
            ) -> Result<Vec<u8>, InfoError> {
                // SAFETY: the arguments are valid, which the caller ensures.
                let getter = unsafe { Self::$getter($($parameter),*) };
                let variant = Self::from_raw(query);
                let result = decode::bytes(&getter, query, variant.and_then(Self::reply_type));
                let origin = $crate::query::error::Origin {
                    function: stringify!($function),
                    number: query,
                    name: variant.map(Self::name),
                    invalid_operation_is_unsupported: $is_unsupported,
                };
                name_in_error(result, origin)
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
            pub unsafe fn $get(self, $($parameter: $type),*) -> Result<T, InfoError>
            where
                T: value::Value,
            {
                // SAFETY: the arguments are valid, which the caller ensures.
                let getter = unsafe { $name::$getter($($parameter),*) };
                // SAFETY: the caller ensures that `T` fits, and that a program is not being built.
                let result = unsafe { T::decode(getter, self.number) };
                let origin = $crate::query::error::Origin {
                    function: stringify!($function),
                    number: self.number,
                    name: self.name,
                    invalid_operation_is_unsupported: $is_unsupported,
                };
                name_in_error(result, origin)
            }
        }
    };
}
pub(crate) use get_methods;

/// Makes an error name its query.
#[inline(always)]
pub fn name_in_error<T>(result: Result<T, InfoErrorKind>, origin: Origin) -> Result<T, InfoError> {
    result.map_err(|kind| InfoError::of_query(origin, kind))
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
    if input.is_empty() {
        core::ptr::null()
    } else {
        input.as_ptr().cast()
    }
}
