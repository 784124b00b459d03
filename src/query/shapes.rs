//! Reads a reply by its shape: an integer, a text, a struct or a list. Keys and `InfoType` share these.

use super::error::InfoErrorKind::{self, *};
use super::fetch::{self, Answer, Ask, Bytes, Getter, asking, copied, fill, probed_list};
use super::integer::{self, Integer};
use super::plain::Plain;
use super::{indirect, strategy, version_text};
use crate::c_api::constants::{
    CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR, CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR,
    CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT, CL_PROGRAM_BINARY_SIZES, CL_SUCCESS,
};
use crate::c_api::types::{cl_uint, size_t};

/// An integer, with no allocation if the driver gives it in the right width.
#[inline(always)]
pub fn integer<T: Integer>(query: cl_uint, getter: impl Getter + Copy) -> Result<T, InfoErrorKind> {
    let mut value = [T::default()];
    let answer = fill(&asking(&getter, query), &mut value);
    if answer.status == CL_SUCCESS && answer.size == size_of::<T>() {
        return Ok(value[0]);
    }
    // A copy, so that the fast path keeps the arguments in registers.
    ask_again(answer, query, &{ getter })
}

#[cold]
#[inline(never)]
fn ask_again<T: Integer>(
    first: Answer,
    query: cl_uint,
    getter: &dyn Getter,
) -> Result<T, InfoErrorKind> {
    number(query, &fetch::after(first, &asking(getter, query))?)
}

/// Reads an integer of either width. Two queries can also give a reply that is not an integer.
fn number<T: Integer>(query: cl_uint, reply: &Bytes) -> Result<T, InfoErrorKind> {
    match query {
        // The specification's answer where no device matches.
        CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR if reply.len() == 0 => Ok(T::default()),
        // NVIDIA gives the text of `CL_DEVICE_OPENCL_C_VERSION`.
        CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR => {
            let version = version_text::parse(b"OpenCL C ", reply.list()?);
            let converted = version.and_then(|version| version.try_into().ok());
            converted.map_or_else(|| integer::one(reply), Ok)
        }
        _ => integer::one(reply),
    }
}

/// A text's bytes, with its terminator.
#[inline(always)]
pub fn text(query: cl_uint, getter: impl Getter) -> Result<Vec<u8>, InfoErrorKind> {
    if strategy::is_short_text(query) {
        short_text(&asking(&getter, query))
    } else {
        entries(query, &getter)
    }
}

/// Offers a small buffer first, and asks for the size only if that fails.
#[inline]
fn short_text(ask: &dyn Ask) -> Result<Vec<u8>, InfoErrorKind> {
    let mut buffer = [0_u8; 256];
    let answer = fill(ask, &mut buffer);
    // A reply that fills the buffer, with or without a terminator, may have been cut short.
    if answer.status == CL_SUCCESS && answer.size < buffer.len() - 1 {
        return copied(&buffer[..answer.size]);
    }
    probed_list(ask)
}

/// A value that must fill the reply exactly.
pub fn fixed<T: Plain>(query: cl_uint, getter: &dyn Getter) -> Result<T, InfoErrorKind> {
    strategy::bytes(query, Some(size_of::<T>()), getter)?.one()
}

/// A list of bytes or structs.
pub fn entries<T: Plain>(query: cl_uint, getter: &dyn Getter) -> Result<Vec<T>, InfoErrorKind> {
    copied(strategy::bytes(query, None, getter)?.list()?)
}

/// A list of integers.
pub fn integers<T: Integer>(query: cl_uint, getter: &dyn Getter) -> Result<Vec<T>, InfoErrorKind> {
    if query == CL_PROGRAM_BINARY_SIZES {
        return indirect::binary_sizes(getter);
    }
    let reply = strategy::bytes(query, None, getter)?;
    if query != CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT {
        return T::list(&reply);
    }
    match reply.list()? {
        sizes if (1..=3).contains(&sizes.len()) => copied(sizes),
        _ => Err(WrongSize {
            found: reply.len(),
            expected: size_of::<[size_t; 3]>(),
        }),
    }
}
