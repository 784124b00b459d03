//! Chooses how to ask for each query's reply. docs/queries.md names the drivers behind each case.

use super::error::InfoErrorKind::{self, *};
use super::fetch::{Bytes, Getter, asking, offered, probed};
use super::integer;
use crate::c_api::{
    constants::*,
    types::{cl_device_id, cl_uint, size_t},
};

/// Gets a reply. The driver is asked for its size only if we do not know it, since some drivers report a
/// wrong size, or crash.
///
/// `size` is the size of the reply's type. It is `None` for a list or a text.
#[inline]
pub fn bytes(
    query: cl_uint,
    size: Option<usize>,
    getter: &dyn Getter,
) -> Result<Bytes, InfoErrorKind> {
    let ask = &asking(getter, query);
    match (query, size) {
        (CL_PROGRAM_BINARIES, _) => Err(BufferIsInput),
        (_, Some(size)) => offered(ask, size),
        // The buffer's size tells the driver how many dimensions are wanted.
        (CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT, _) => offered(ask, size_of::<[size_t; 3]>()),
        // ROCm announces one number, but gives a second if there is room for it.
        (CL_DEVICE_GLOBAL_FREE_MEMORY_AMD, _) => offered(ask, size_of::<[size_t; 2]>()),
        (CL_DEVICE_P2P_DEVICES_AMD, _) => devices(query, CL_DEVICE_NUM_P2P_DEVICES_AMD, getter),
        #[cfg(feature = "beta")]
        (CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR, _) => {
            devices(query, CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR, getter)
        }
        _ => probed(ask),
    }
}

/// Whether to try a small buffer for this text before asking for its size.
///
/// These texts are usually short. They also belong to no context, so a buffer that is too small does not
/// trigger a context's error callback.
#[inline(always)]
pub const fn is_short_text(query: cl_uint) -> bool {
    matches!(
        query,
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
            | CL_ICDL_VENDOR
    )
}

/// A list of devices. If the driver does not tell its size, the query `count` gives its length.
#[inline]
fn devices(list: cl_uint, count: cl_uint, getter: &dyn Getter) -> Result<Bytes, InfoErrorKind> {
    let ask = &asking(getter, list);
    let error = match probed(ask) {
        Err(error @ (Unsupported | NoSize)) => error,
        other => return other,
    };
    let length = offered(&asking(getter, count), size_of::<cl_uint>())
        .and_then(|reply| integer::one::<size_t>(&reply))
        .or(Err(error))?;
    offered(ask, length.saturating_mul(size_of::<cl_device_id>()))
}
