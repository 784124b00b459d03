//! One decoder for each shape of reply: an integer, a text, a struct, a list, or a list of pointers to data.

use super::ask::{self, Getter, Outcome};
use super::error::InfoErrorKind::{self, *};
use super::plain::{Integer, Plain};
use super::{allocate, version_text};
use crate::c_api::constants::*;
use crate::c_api::status::ClError;
use crate::c_api::types::{cl_device_id, cl_uint, size_t};
use crate::enums::reply::ReplyType;
use core::ffi::{CStr, c_char, c_void};

/// An integer, with one call and no allocation if the driver gives it in the right width.
// This and the other steps of a quick query are always inlined. In a build for size, they would otherwise triple its cost.
#[inline(always)]
pub fn integer<T: Integer>(getter: impl Getter + Copy, query: cl_uint) -> Result<T, InfoErrorKind> {
    let mut value = [T::default()];
    let outcome = ask::once(getter, query, &mut value);
    if outcome.status == CL_SUCCESS && outcome.size == size_of::<T>() {
        return Ok(value[0]);
    }
    // Borrowing `getter` itself would move its arguments from registers to memory, on the fast path too.
    let copy = getter;
    integer_again(&copy, query, outcome)
}

/// An integer whose first call failed, or reported another size.
#[cold]
fn integer_again<T: Integer>(
    getter: &dyn Getter,
    query: cl_uint,
    first: Outcome,
) -> Result<T, InfoErrorKind> {
    let reply = ask::again(getter, query, first)?;
    // An empty reply is the specification's answer where no device matches.
    if query == CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR && reply.is_empty() {
        return Ok(T::default());
    }
    // NVIDIA gives the text of `CL_DEVICE_OPENCL_C_VERSION`.
    if query == CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR
        && let Some(version) = version_text::parse(b"OpenCL C ", reply.list()?)
        && let Ok(value) = T::try_from(u64::from(version))
    {
        return Ok(value);
    }
    reply.integer()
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
        return allocate::to_vec(&buffer[..outcome.size]);
    }
    ask::size_first(getter, query)?.to_vec()
}

/// A value that must fill the reply exactly.
pub fn fixed<T: Plain>(getter: &dyn Getter, query: cl_uint) -> Result<T, InfoErrorKind> {
    ask::reply(getter, query, Some(size_of::<T>()))?.one()
}

/// A list of bytes or structs.
pub fn list<T: Plain>(getter: &dyn Getter, query: cl_uint) -> Result<Vec<T>, InfoErrorKind> {
    ask::reply(getter, query, None)?.to_vec()
}

/// A list of integers.
pub fn integers<T: Integer>(getter: &dyn Getter, query: cl_uint) -> Result<Vec<T>, InfoErrorKind> {
    match query {
        CL_PROGRAM_BINARY_SIZES => binary_sizes(getter),
        CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT => local_size(getter, query),
        _ => ask::reply(getter, query, None)?.integers(),
    }
}

/// A work-group's size, in one to three dimensions.
fn local_size<T: Integer>(getter: &dyn Getter, query: cl_uint) -> Result<Vec<T>, InfoErrorKind> {
    let reply = ask::reply(getter, query, None)?;
    let sizes = reply.list::<T>()?;
    if !(1..=3).contains(&sizes.len()) {
        return Err(reply.wrong_size::<[size_t; 3]>());
    }
    allocate::to_vec(sizes)
}

/// The bytes of any reply. `reply_type` is `None` for a query that this crate does not know.
pub fn bytes(
    getter: &dyn Getter,
    query: cl_uint,
    reply_type: Option<ReplyType>,
) -> Result<Vec<u8>, InfoErrorKind> {
    let reply = match reply_type {
        // `DeviceInfo::TopologyAmd.get` accepts a reply of any length, so `get_raw` does too.
        None | Some(ReplyType::TopologyAmd) => ask::size_first(getter, query)?,
        Some(known) => ask::reply(getter, query, known.size())?,
    };
    reply.to_vec()
}

/// Copies of the strings that a reply points to, without their terminators.
///
/// # Safety
/// The reply must be a list of pointers, each null or to a C string.
pub unsafe fn strings(getter: &dyn Getter, query: cl_uint) -> Result<Vec<Vec<u8>>, InfoErrorKind> {
    let reply = ask::size_first(getter, query)?;
    let pointers = reply.list::<*mut c_char>()?;
    if pointers.contains(&core::ptr::null_mut()) {
        return Err(NullEntry);
    }
    let mut strings = allocate::with_capacity(pointers.len())?;
    let mut total = 0_usize;
    for &pointer in pointers {
        // SAFETY: the pointer is not null, so it points to a C string, which the caller ensures.
        let text = unsafe { CStr::from_ptr(pointer) }.to_bytes();
        total = total.saturating_add(text.len());
        allocate::check_limit(total)?;
        strings.push(allocate::to_vec(text)?);
    }
    Ok(strings)
}

/// One size for each of a program's devices.
///
/// PoCL 3.1 leaves out the devices that the program was not built for, and nothing shows which those are.
/// So a list of another length is refused, unless all its sizes are zero.
fn binary_sizes<T: Integer>(getter: &dyn Getter) -> Result<Vec<T>, InfoErrorKind> {
    let sizes: Vec<T> = ask::size_first(getter, CL_PROGRAM_BINARY_SIZES)?.integers()?;
    let Ok(device_list_size) = ask::size(getter, CL_PROGRAM_DEVICES) else {
        return Ok(sizes);
    };
    allocate::check_limit(device_list_size)?;
    let device_count = device_list_size / size_of::<cl_device_id>();
    if sizes.len() == device_count {
        return Ok(sizes);
    }
    if sizes.iter().all(|&size| size == T::default()) {
        return allocate::zeroed(device_count);
    }
    Err(WrongCount {
        found: sizes.len(),
        expected: device_count,
    })
}

/// One binary for each of a program's devices.
///
/// # Safety
/// The program must not be built meanwhile. The driver is not told the buffers' sizes, so a binary that
/// has grown overflows its buffer.
pub unsafe fn binaries(getter: &dyn Getter) -> Result<Vec<Vec<u8>>, InfoErrorKind> {
    let sizes = binary_sizes::<size_t>(getter)?;
    let total = sizes.iter().copied().fold(0, usize::saturating_add);
    allocate::check_limit(total)?;

    let mut binaries = allocate::with_capacity(sizes.len())?;
    let mut pointers = allocate::zeroed::<*mut c_void>(sizes.len())?;
    for (index, &size) in sizes.iter().enumerate() {
        binaries.push(allocate::zeroed::<u8>(size)?);
        // A null entry tells the driver to skip that device.
        if size > 0 {
            pointers[index] = binaries[index].as_mut_ptr().cast();
        }
    }
    if total == 0 {
        return Ok(binaries);
    }

    let outcome = ask::once(getter, CL_PROGRAM_BINARIES, &mut pointers);
    // This query is part of OpenCL 1.0, so `CL_INVALID_VALUE` does not mean that it is unknown.
    ClError::check(outcome.status).map_err(Status)?;
    let found = outcome.accepted_size()?;
    let expected = size_of_val(pointers.as_slice());
    if found != expected {
        return Err(WrongSize { found, expected });
    }
    Ok(binaries)
}
