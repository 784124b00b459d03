//! The queries that real drivers answer against the specification, but without ambiguity.

use super::InfoErrorKind;
use super::fetch::{Ask, probed};
use super::plain::Plain;
use crate::{CL_MAKE_VERSION, cl_uint, cl_version};

/// A wider number that a driver gives as a `cl_uint`. `widen` says which values that can hold.
#[inline]
pub fn narrowed<T: Plain>(
    ask: &dyn Ask,
    widen: fn(cl_uint) -> Option<T>,
) -> Result<T, InfoErrorKind> {
    let reply = probed(ask)?;
    reply
        .one()
        .or_else(|error| reply.one().ok().and_then(widen).ok_or(error))
}

/// NVIDIA gives the text of `CL_DEVICE_OPENCL_C_VERSION` for its numeric form.
#[inline]
pub fn opencl_c_version(ask: &dyn Ask) -> Result<cl_version, InfoErrorKind> {
    let reply = probed(ask)?;
    reply.one().or_else(
        |error| match reply.list::<u8>()?.strip_prefix(b"OpenCL C ") {
            Some([major @ b'0'..=b'9', b'.', minor @ b'0'..=b'9', b' ' | 0, ..]) => Ok(
                CL_MAKE_VERSION((major - b'0').into(), (minor - b'0').into(), 0),
            ),
            _ => Err(error),
        },
    )
}

/// PoCL reports no size for this list when it is empty, which its count confirms.
#[cfg(feature = "beta")]
#[inline]
pub fn sync_devices(ask_count: &dyn Ask, ask: &dyn Ask) -> Result<Vec<isize>, InfoErrorKind> {
    match super::decode::list(ask) {
        Err(InfoErrorKind::NoSize) if probed(ask_count)?.one::<cl_uint>() == Ok(0) => {
            Ok(Vec::new())
        }
        other => other,
    }
}
