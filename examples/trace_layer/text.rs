//! The lines of the trace.

use crate::call::{Argument, Call};
use opencl_ffi::*;
use std::ffi::{CStr, c_char};
use std::io::Write;

/// Writes a line in one piece, so that threads do not mix theirs.
pub fn print(line: &str) {
    // A closed stderr must not stop the traced program.
    let _ = std::io::stderr().write_all(format!("[trace] {line}\n").as_bytes());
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
    let result = match call.status {
        Some(status) if call.result.get::<cl_int>().is_some() => status_name(status),
        Some(status) => format!("{:?}, {}", call.result, status_name(status)),
        None => format!("{:?}", call.result),
    };
    match call.new_event() {
        Some(event) => format!("{result}, event {event:?}"),
        None => result,
    }
}

fn show(argument: &Argument, call: &Call) -> String {
    constant(argument)
        .or_else(|| bits(argument))
        .or_else(|| string(argument))
        .or_else(|| sizes(argument, call))
        .unwrap_or_else(|| format!("{:?}", argument.value))
}

fn constant(argument: &Argument) -> Option<String> {
    let number: cl_uint = argument.value.get()?;
    let name = match argument.type_name {
        "cl_addressing_mode" => AddressingMode::from_raw(number)?.name(),
        "cl_command_queue_info" => CommandQueueInfo::from_raw(number)?.name(),
        "cl_context_info" => ContextInfo::from_raw(number)?.name(),
        "cl_device_info" => DeviceInfo::from_raw(number)?.name(),
        "cl_event_info" => EventInfo::from_raw(number)?.name(),
        "cl_filter_mode" => FilterMode::from_raw(number)?.name(),
        "cl_image_info" => ImageInfo::from_raw(number)?.name(),
        "cl_kernel_arg_info" => KernelArgInfo::from_raw(number)?.name(),
        "cl_kernel_exec_info" => KernelExecInfo::from_raw(number)?.name(),
        "cl_kernel_info" => KernelInfo::from_raw(number)?.name(),
        "cl_kernel_sub_group_info" => KernelSubGroupInfo::from_raw(number)?.name(),
        "cl_kernel_work_group_info" => KernelWorkGroupInfo::from_raw(number)?.name(),
        "cl_mem_info" => MemInfo::from_raw(number)?.name(),
        "cl_mem_object_type" => MemObjectType::from_raw(number)?.name(),
        "cl_pipe_info" => PipeInfo::from_raw(number)?.name(),
        "cl_platform_info" => PlatformInfo::from_raw(number)?.name(),
        "cl_profiling_info" => ProfilingInfo::from_raw(number)?.name(),
        "cl_program_build_info" => ProgramBuildInfo::from_raw(number)?.name(),
        "cl_program_info" => ProgramInfo::from_raw(number)?.name(),
        "cl_sampler_info" => SamplerInfo::from_raw(number)?.name(),
        _ => return None,
    };
    Some(name.to_owned())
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
