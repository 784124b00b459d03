//! The replies that are lists of pointers to the data.

use super::error::InfoErrorKind::{self, *};
use super::fetch::{self, Getter, asking, copied, fill, probe, probed};
use super::integer::Integer;
use crate::c_api::constants::{CL_PROGRAM_BINARIES, CL_PROGRAM_BINARY_SIZES, CL_PROGRAM_DEVICES};
use crate::c_api::status::ClError;
use crate::c_api::types::{cl_device_id, cl_uint, size_t};
use core::ffi::{CStr, c_char, c_void};

/// # Safety
/// The reply must be a list of pointers, each null or to a C string.
#[inline]
pub unsafe fn strings(query: cl_uint, getter: &dyn Getter) -> Result<Vec<Vec<u8>>, InfoErrorKind> {
    let reply = probed(&asking(getter, query))?;
    let pointers = reply.list::<*mut c_void>()?;
    if pointers.contains(&core::ptr::null_mut()) {
        return Err(NullEntry);
    }
    let mut strings = fetch::reserved(pointers.len())?;
    let mut total = 0_usize;
    for pointer in pointers {
        // SAFETY: the pointer is not null, so it points to a C string, which the caller ensures.
        let text = unsafe { CStr::from_ptr(pointer.cast::<c_char>()) }.to_bytes();
        total = total.saturating_add(text.len());
        fetch::within_limit(total)?;
        strings.push(copied(text)?);
    }
    Ok(strings)
}

/// One size for each of a program's devices. PoCL 3.1 leaves out the devices that the program was not
/// built for, and nothing shows which those are.
pub fn binary_sizes<T: Integer>(getter: &dyn Getter) -> Result<Vec<T>, InfoErrorKind> {
    let sizes = T::list(&probed(&asking(getter, CL_PROGRAM_BINARY_SIZES))?)?;
    let Ok(device_bytes) = probe(&asking(getter, CL_PROGRAM_DEVICES)) else {
        return Ok(sizes);
    };
    fetch::within_limit(device_bytes)?;
    match (sizes.len(), device_bytes / size_of::<cl_device_id>()) {
        (found, expected) if found == expected => Ok(sizes),
        (_, expected) if sizes.iter().all(|&size| size == T::default()) => fetch::zeroed(expected),
        (found, expected) => Err(WrongCount { found, expected }),
    }
}

#[inline]
pub fn binaries(getter: &dyn Getter) -> Result<Vec<Vec<u8>>, InfoErrorKind> {
    let sizes = binary_sizes::<size_t>(getter)?;
    fetch::within_limit(
        sizes
            .iter()
            .fold(0, |total, &size| size.saturating_add(total)),
    )?;

    let mut binaries = fetch::reserved(sizes.len())?;
    let mut pointers = fetch::zeroed::<*mut c_void>(sizes.len())?;
    for (index, &size) in sizes.iter().enumerate() {
        binaries.push(fetch::zeroed::<u8>(size)?);
        // A null entry tells the driver to skip that device.
        if size > 0 {
            pointers[index] = binaries[index].as_mut_ptr().cast();
        }
    }
    if sizes.iter().all(|&size| size == 0) {
        return Ok(binaries);
    }
    let answer = fill(&asking(getter, CL_PROGRAM_BINARIES), &mut pointers);
    ClError::check(answer.status).map_err(Status)?;
    match (answer.accepted_size()?, size_of_val(pointers.as_slice())) {
        (found, expected) if found != expected => Err(WrongSize { found, expected }),
        _ => Ok(binaries),
    }
}
