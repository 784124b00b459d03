//! The replies that are lists of pointers to the data.

use super::InfoErrorKind::{self, *};
use super::fetch::{self, Ask, copied, fill, probed};
use crate::{ClError, size_t};
use core::ffi::{CStr, c_char, c_void};

/// # Safety
/// The reply must be a list of pointers, each null or to a C string.
#[inline]
pub unsafe fn strings(ask: &dyn Ask) -> Result<Vec<Vec<u8>>, InfoErrorKind> {
    let reply = probed(ask)?;
    let pointers = reply.list::<*mut c_void>()?;
    if pointers.contains(&core::ptr::null_mut()) {
        return Err(NullEntry);
    }
    let mut strings = fetch::reserved(pointers.len())?;
    let mut total = 0_usize;
    for pointer in pointers {
        // SAFETY: the pointer is not null, and the caller vouches for the string.
        let text = unsafe { CStr::from_ptr(pointer.cast::<c_char>()) }.to_bytes();
        total = total.saturating_add(text.len());
        fetch::within_limit(total)?;
        strings.push(copied(text)?);
    }
    Ok(strings)
}

#[inline]
pub fn binaries(ask_sizes: &dyn Ask, ask: &dyn Ask) -> Result<Vec<Vec<u8>>, InfoErrorKind> {
    let sizes = probed(ask_sizes)?;
    let sizes = sizes.list::<size_t>()?;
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
    let answer = fill(ask, &mut pointers);
    ClError::check(answer.status).map_err(Status)?;
    match (answer.accepted_size()?, size_of_val(pointers.as_slice())) {
        (found, expected) if found != expected => Err(WrongSize { found, expected }),
        _ => Ok(binaries),
    }
}
