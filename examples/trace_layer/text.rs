//! The lines of the trace.

use crate::call::{Argument, Call};
use crate::{objects, reply};
use opencl_ffi::*;
use std::ffi::{CStr, c_char};
use std::sync::atomic::{AtomicUsize, Ordering};

/// Threads are numbered from 1, in the order of their first calls.
pub fn thread_number() -> usize {
    static NEXT: AtomicUsize = AtomicUsize::new(1);
    thread_local!(static NUMBER: usize = NEXT.fetch_add(1, Ordering::Relaxed));
    NUMBER.with(|number| *number)
}

/// As in `clFinish(command_queue: 0x5581e2f0)`.
pub fn invocation(call: &Call) -> String {
    let named = |argument: &Argument| format!("{}: {}", argument.name, show(argument, call));
    let arguments: Vec<_> = call.arguments.iter().map(named).collect();
    format!("{}({})", call.function, arguments.join(", "))
}

/// A status, or a result with any status after it. An event that the call made comes last.
pub fn outcome(call: &Call) -> String {
    let status_name = |status| {
        ClError(status)
            .name()
            .map_or_else(|| status.to_string(), Into::into)
    };
    let result = call.result.unwrap_or(&());
    let result = match call.status() {
        Some(status) if result.get::<cl_int>().is_some() => status_name(status),
        Some(status) => format!("{result:?}, {}", status_name(status)),
        None => format!("{result:?}"),
    };
    match call.new_event() {
        Some(event) => format!("{result}, event {event:?}"),
        None => result,
    }
}

fn show(argument: &Argument, call: &Call) -> String {
    let plain = || match objects::kernel_name(argument.value) {
        Some(name) => format!("{:?} {name}", argument.value),
        None => format!("{:?}", argument.value),
    };
    constant(argument)
        .map(|(name, _)| name.to_owned())
        .or_else(|| bits(argument))
        .or_else(|| pointed_to(argument, call))
        .unwrap_or_else(plain)
}

/// Nothing is read before the call: a bad pointer would end the program before the call is in the trace.
fn pointed_to(argument: &Argument, call: &Call) -> Option<String> {
    call.result?;
    match argument.name {
        "param_value" => {
            let reply_type = call.arguments.iter().find_map(|query| constant(query)?.1);
            Some(reply::show(call.reply()?, reply_type))
        }
        "param_value_size_ret" => {
            call.filled::<size_t>(argument.name)?;
            Some(format!("&{}", call.reply_size()?))
        }
        _ => string(argument).or_else(|| sizes(argument, call)),
    }
}

/// The constant's name, and the type of its reply if it is a query.
fn constant(argument: &Argument) -> Option<(&'static str, Option<ReplyType>)> {
    let number: cl_uint = argument.value.get()?;
    macro_rules! query {
        ($queries:ident) => {
            $queries::from_raw(number).map(|query| (query.name(), query.reply_type()))
        };
    }
    match argument.type_name {
        "cl_addressing_mode" => Some((AddressingMode::from_raw(number)?.name(), None)),
        "cl_filter_mode" => Some((FilterMode::from_raw(number)?.name(), None)),
        "cl_kernel_exec_info" => Some((KernelExecInfo::from_raw(number)?.name(), None)),
        "cl_mem_object_type" => Some((MemObjectType::from_raw(number)?.name(), None)),
        "cl_command_queue_info" => query!(CommandQueueInfo),
        "cl_context_info" => query!(ContextInfo),
        "cl_device_info" => query!(DeviceInfo),
        "cl_event_info" => query!(EventInfo),
        "cl_gl_context_info" => query!(GlContextInfo),
        "cl_gl_texture_info" => query!(GlTextureInfo),
        "cl_image_info" => query!(ImageInfo),
        "cl_kernel_arg_info" => query!(KernelArgInfo),
        "cl_kernel_info" => query!(KernelInfo),
        "cl_kernel_sub_group_info" => query!(KernelSubGroupInfo),
        "cl_kernel_work_group_info" => query!(KernelWorkGroupInfo),
        "cl_mem_info" => query!(MemInfo),
        "cl_pipe_info" => query!(PipeInfo),
        "cl_platform_info" => query!(PlatformInfo),
        "cl_profiling_info" => query!(ProfilingInfo),
        "cl_program_build_info" => query!(ProgramBuildInfo),
        "cl_program_info" => query!(ProgramInfo),
        "cl_sampler_info" => query!(SamplerInfo),
        _ => None,
    }
}

fn bits(argument: &Argument) -> Option<String> {
    let names = match argument.type_name {
        "cl_command_queue_properties" => flags::cl_command_queue_properties,
        "cl_device_type" => flags::cl_device_type,
        "cl_map_flags" => flags::cl_map_flags,
        "cl_mem_flags" => flags::cl_mem_flags,
        "cl_mem_migration_flags" => flags::cl_mem_migration_flags,
        "cl_svm_mem_flags" => flags::cl_svm_mem_flags,
        _ => return None,
    };
    Some(names(argument.value.get()?).to_string())
}

/// A name or build options, quoted so that they stay on one line.
fn string(argument: &Argument) -> Option<String> {
    let text: *const c_char = argument.value.get()?;
    // SAFETY: every `const char *` parameter in the table is null or a C string.
    (!text.is_null()).then(|| format!("{:?}", unsafe { CStr::from_ptr(text) }))
}

/// A kernel's work sizes, or the corner or extent of a region.
fn sizes(argument: &Argument, call: &Call) -> Option<String> {
    let sizes: *const size_t = argument.value.get()?;
    let length: cl_uint = match argument.name {
        name if name.contains("_work_") => call.argument("work_dim")?,
        name if name.ends_with("origin") || name == "region" => 3,
        _ => return None,
    };
    // More dimensions are the program's mistake, which the driver refuses without reading the array.
    if sizes.is_null() || length > 3 {
        return None;
    }
    // SAFETY: the specification gives these arrays this length.
    let sizes = unsafe { std::slice::from_raw_parts(sizes, length as usize) };
    Some(format!("{sizes:?}"))
}
