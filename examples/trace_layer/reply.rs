//! A query's reply as text, by its type.

use opencl_ffi::*;
use std::ffi::c_void;
use std::fmt::Debug;

/// The reply to an unknown query, or one that has not the size of its type, is shown as bytes.
pub fn show(reply: &[u8], reply_type: Option<ReplyType>) -> String {
    let fits = |kind: &ReplyType| kind.size().is_none_or(|size| size == reply.len());
    let typed = reply_type.filter(fits).and_then(|kind| typed(reply, kind));
    typed.unwrap_or_else(|| match reply.split_at_checked(64) {
        Some((start, [_, ..])) => format!("bytes {start:02x?} and more"),
        _ => format!("bytes {reply:02x?}"),
    })
}

fn typed(reply: &[u8], kind: ReplyType) -> Option<String> {
    use ReplyType::*;

    // SAFETY: these types hold only numbers and raw pointers.
    let entries = unsafe {
        match kind {
            Text => return Some(quoted(reply)),
            Int | VecInt => each(reply, debug::<cl_int>),
            Uint | VecUint => each(reply, debug::<cl_uint>),
            Ulong | VecUlong => each(reply, debug::<cl_ulong>),
            Size | VecSize | ThreeSizes => each(reply, debug::<size_t>),
            Ptr | VecIntPtr | Strings | Binaries => each(reply, debug::<*mut c_void>),
            Float => each(reply, debug::<cl_float>),
            ImageFormat => each(reply, debug::<cl_image_format>),
            PciBusInfo => each(reply, debug::<cl_device_pci_bus_info_khr>),
            VecNameVersion => each(reply, |entry: cl_name_version| {
                let name = quoted(&entry.name.map(|letter| letter as _));
                format!("{name} {}", DottedVersion(entry.version))
            }),
            _ => None,
        }
    }?;
    match kind.size().is_some() && kind != ThreeSizes {
        true => Some(entries),
        false => Some(format!("[{entries}]")),
    }
}

/// Shows each `T` in the reply, with commas between them. `None` if bytes would be left over.
///
/// # Safety
/// Any bytes must be a valid `T`.
unsafe fn each<T>(reply: &[u8], show: fn(T) -> String) -> Option<String> {
    let entries = reply.chunks_exact(size_of::<T>());
    let is_whole = entries.remainder().is_empty();
    // SAFETY: an entry has the size of a `T`, and the caller ensures that it is one.
    let entries = entries.map(|entry| show(unsafe { entry.as_ptr().cast::<T>().read_unaligned() }));
    is_whole.then(|| Vec::from_iter(entries).join(", "))
}

fn debug<T: Debug>(value: T) -> String {
    format!("{value:?}")
}

/// The text up to the first NUL, quoted so that it stays on one line.
pub fn quoted(text: &[u8]) -> String {
    let text = text.split(|&byte| byte == 0).next().unwrap_or_default();
    debug(String::from_utf8_lossy(text))
}
