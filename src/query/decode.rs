//! One decoder for each shape of reply: an integer, a text, a struct, a list, or a list of pointers to data.

use super::ask::{self, Getter, Outcome};
use super::check_size::{Integer, Plain, copied, reserved, within_limit, zeroed};
use super::error::InfoErrorKind::{self, *};
use crate::c_api::constants::*;
use crate::c_api::status::ClError;
use crate::c_api::types::{cl_device_id, cl_uint, cl_version, size_t};
use crate::c_api::version::CL_MAKE_VERSION;
use crate::enums::reply::ReplyType;
use core::ffi::{CStr, c_char, c_void};

/// An integer, with one call and no allocation if the driver gives it in the right width.
#[inline(always)]
pub fn integer<T: Integer>(getter: impl Getter + Copy, query: cl_uint) -> Result<T, InfoErrorKind> {
    let mut value = [T::default()];
    let outcome = ask::once(getter, query, &mut value);
    if outcome.status == CL_SUCCESS && outcome.size == size_of::<T>() {
        return Ok(value[0]);
    }
    // A copy, so that the fast path keeps the arguments in registers.
    integer_of_other_size(&{ getter }, query, outcome)
}

#[cold]
#[inline(never)]
fn integer_of_other_size<T: Integer>(
    getter: &dyn Getter,
    query: cl_uint,
    first: Outcome,
) -> Result<T, InfoErrorKind> {
    let reply = ask::again(getter, query, first)?;
    match query {
        // The specification's answer where no device matches.
        CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR if reply.is_empty() => Ok(T::default()),
        // NVIDIA gives the text of `CL_DEVICE_OPENCL_C_VERSION`.
        CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR => version(b"OpenCL C ", reply.list()?)
            .and_then(|version| u64::from(version).try_into().ok())
            .map_or_else(|| reply.integer(), Ok),
        _ => reply.integer(),
    }
}

/// The version in a text that starts with `<prefix><major>.<minor>`.
pub fn version(prefix: &[u8], text: &[u8]) -> Option<cl_version> {
    let (major, rest) = leading_number(text.strip_prefix(prefix)?)?;
    let (minor, _) = leading_number(rest.strip_prefix(b".")?)?;
    // Both fields of a `cl_version` are equally wide.
    (major.max(minor) <= CL_VERSION_MINOR_MASK).then(|| CL_MAKE_VERSION(major, minor, 0))
}

fn leading_number(text: &[u8]) -> Option<(u32, &[u8])> {
    let digits = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let (number, rest) = text.split_at(digits);
    Some((str::from_utf8(number).ok()?.parse().ok()?, rest))
}

/// A text's bytes, with its terminator.
#[inline(always)]
pub fn text(getter: impl Getter, query: cl_uint) -> Result<Vec<u8>, InfoErrorKind> {
    match query {
        // These are usually short. They also belong to no context, so a buffer that is too small does not
        // trigger a context's error callback.
        CL_PLATFORM_PROFILE
        | CL_PLATFORM_VERSION
        | CL_PLATFORM_NAME
        | CL_PLATFORM_VENDOR
        | CL_PLATFORM_ICD_SUFFIX_KHR
        | CL_DEVICE_NAME
        | CL_DEVICE_VENDOR
        | CL_DRIVER_VERSION
        | CL_DEVICE_PROFILE
        | CL_DEVICE_VERSION
        | CL_DEVICE_OPENCL_C_VERSION
        | CL_DEVICE_IL_VERSION
        | CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED
        | CL_DEVICE_BOARD_NAME_AMD
        | CL_DEVICE_SPIR_VERSIONS
        | CL_ICDL_OCL_VERSION
        | CL_ICDL_VERSION
        | CL_ICDL_NAME
        | CL_ICDL_VENDOR => short_text(&getter, query),
        _ => list(&getter, query),
    }
}

/// Tries a small buffer on the stack, and asks for the size only if that fails.
fn short_text(getter: &dyn Getter, query: cl_uint) -> Result<Vec<u8>, InfoErrorKind> {
    let mut buffer = [0_u8; 256];
    let outcome = ask::once(getter, query, &mut buffer);
    // A reply that fills the buffer, with or without a terminator, may have been cut short.
    if outcome.status == CL_SUCCESS && outcome.size < buffer.len() - 1 {
        return copied(&buffer[..outcome.size]);
    }
    copied(ask::size_first(getter, query)?.list()?)
}

/// A value that must fill the reply exactly.
pub fn fixed<T: Plain>(getter: &dyn Getter, query: cl_uint) -> Result<T, InfoErrorKind> {
    ask::reply(getter, query, Some(size_of::<T>()))?.one()
}

/// A list of bytes or structs.
pub fn list<T: Plain>(getter: &dyn Getter, query: cl_uint) -> Result<Vec<T>, InfoErrorKind> {
    copied(ask::reply(getter, query, None)?.list()?)
}

/// A list of integers.
pub fn integers<T: Integer>(getter: &dyn Getter, query: cl_uint) -> Result<Vec<T>, InfoErrorKind> {
    if query == CL_PROGRAM_BINARY_SIZES {
        return binary_sizes(getter);
    }
    let reply = ask::reply(getter, query, None)?;
    if query != CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT {
        return reply.integers();
    }
    match reply.list()? {
        sizes if (1..=3).contains(&sizes.len()) => copied(sizes),
        _ => Err(reply.wrong_size::<[size_t; 3]>()),
    }
}

/// The bytes of any reply. `reply_type` is `None` for a query that this crate does not know.
pub fn bytes(
    getter: &dyn Getter,
    query: cl_uint,
    reply_type: Option<ReplyType>,
) -> Result<Vec<u8>, InfoErrorKind> {
    let reply = match reply_type {
        // `DeviceInfo::TopologyAmd.get` accepts a reply of any length, so `get_raw` does too.
        None | Some(ReplyType::TopologyAmd) => ask::size_first(getter, query),
        Some(known) => ask::reply(getter, query, known.size()),
    };
    copied(reply?.list()?)
}

/// # Safety
/// The reply must be a list of pointers, each null or to a C string.
pub unsafe fn strings(getter: &dyn Getter, query: cl_uint) -> Result<Vec<Vec<u8>>, InfoErrorKind> {
    let reply = ask::size_first(getter, query)?;
    let pointers = reply.list::<*mut c_char>()?;
    if pointers.contains(&core::ptr::null_mut()) {
        return Err(NullEntry);
    }
    let mut strings = reserved(pointers.len())?;
    let mut total = 0_usize;
    for &pointer in pointers {
        // SAFETY: the pointer is not null, so it points to a C string, which the caller ensures.
        let text = unsafe { CStr::from_ptr(pointer) }.to_bytes();
        total = total.saturating_add(text.len());
        within_limit(total)?;
        strings.push(copied(text)?);
    }
    Ok(strings)
}

/// One size for each of a program's devices. PoCL 3.1 leaves out the devices that the program was not
/// built for, and nothing shows which those are.
fn binary_sizes<T: Integer>(getter: &dyn Getter) -> Result<Vec<T>, InfoErrorKind> {
    let sizes: Vec<T> = ask::size_first(getter, CL_PROGRAM_BINARY_SIZES)?.integers()?;
    let Ok(device_bytes) = ask::size(getter, CL_PROGRAM_DEVICES) else {
        return Ok(sizes);
    };
    within_limit(device_bytes)?;
    match (sizes.len(), device_bytes / size_of::<cl_device_id>()) {
        (found, expected) if found == expected => Ok(sizes),
        (_, expected) if sizes.iter().all(|&size| size == T::default()) => zeroed(expected),
        (found, expected) => Err(WrongCount { found, expected }),
    }
}

/// # Safety
/// The program must not be built meanwhile. The driver is not told the buffers' sizes, so a binary that
/// has grown overflows its buffer.
pub unsafe fn binaries(getter: &dyn Getter) -> Result<Vec<Vec<u8>>, InfoErrorKind> {
    let sizes = binary_sizes::<size_t>(getter)?;
    let total = sizes.iter().copied().fold(0, usize::saturating_add);
    within_limit(total)?;

    let mut binaries = reserved(sizes.len())?;
    let mut pointers = zeroed::<*mut c_void>(sizes.len())?;
    for (index, &size) in sizes.iter().enumerate() {
        binaries.push(zeroed::<u8>(size)?);
        // A null entry tells the driver to skip that device.
        if size > 0 {
            pointers[index] = binaries[index].as_mut_ptr().cast();
        }
    }
    if total == 0 {
        return Ok(binaries);
    }
    let outcome = ask::once(getter, CL_PROGRAM_BINARIES, &mut pointers);
    ClError::check(outcome.status).map_err(Status)?;
    match (outcome.accepted_size()?, size_of_val(pointers.as_slice())) {
        (found, expected) if found != expected => Err(WrongSize { found, expected }),
        _ => Ok(binaries),
    }
}
