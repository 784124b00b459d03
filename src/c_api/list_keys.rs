//! Finds a property key that takes a list of its own, in the source text of a `properties!`.
//!
//! The key's value is out of reach: evaluating it again would repeat its effects, and it need not be a constant.

/// The source text of a key and its value.
pub struct Entry {
    /// What stands before the `=>`.
    pub key: &'static str,
    /// What stands after it.
    pub value: &'static str,
    /// The error, should this key start a list that has no end. A `const fn` cannot format one.
    pub complaint: &'static str,
}

/// Panics if a key takes a list, and no end of a list follows it. In a `const`, that is a compile error.
pub const fn refuse_unended_lists(mut entries: &[Entry]) {
    let mut open_list = None;
    while let [entry, later @ ..] = entries {
        if is_list_key(entry.key) {
            open_list = Some(entry);
        }
        if is_list_end(entry.key) || is_list_end(entry.value) {
            open_list = None;
        }
        entries = later;
    }
    if let Some(entry) = open_list {
        panic!("{}", entry.complaint);
    }
}

/// Whether `expression` is the constant or the variant of a key that takes a list.
const fn is_list_key(expression: &str) -> bool {
    matches!(
        sole_name(expression),
        Some(
            b"CL_DEVICE_PARTITION_BY_COUNTS"
                | b"CL_DEVICE_PARTITION_BY_COUNTS_EXT"
                | b"CL_DEVICE_PARTITION_BY_NAMES_EXT"
                | b"CL_DEVICE_PARTITION_BY_NAMES_INTEL"
                | b"CL_MEM_DEVICE_HANDLE_LIST_KHR"
                | b"CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR"
                | b"CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR"
                | b"ByCounts"
                | b"ByNamesIntel"
                | b"DeviceHandleListKhr"
                | b"ExportHandleTypesKhr"
        )
    )
}

/// Whether `expression` is a constant that ends the list of such a key, or that constant's number.
const fn is_list_end(expression: &str) -> bool {
    if matches!(expression.as_bytes(), b"0" | b"-1") {
        return true;
    }
    matches!(
        sole_name(expression),
        Some(
            b"CL_DEVICE_PARTITION_BY_COUNTS_LIST_END"
                | b"CL_MEM_DEVICE_HANDLE_LIST_END_KHR"
                | b"CL_PARTITION_BY_COUNTS_LIST_END_EXT"
                | b"CL_PARTITION_BY_NAMES_LIST_END_EXT"
                | b"CL_PARTITION_BY_NAMES_LIST_END_INTEL"
                | b"CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR"
                | b"CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR"
        )
    )
}

/// `KEY`, for an expression that only converts it, such as `u64::from(opencl_ffi::KEY as u32)`. `None` for one that may
/// have another value, such as `KEY - 1`.
const fn sole_name(expression: &str) -> Option<&[u8]> {
    let (mut name, mut text) = split_path(expression.as_bytes());
    while let (b"" | b"from", [b'(', inside @ ..]) = (name, text) {
        (name, text) = split_path(inside);
    }
    loop {
        text = match text.trim_ascii_start() {
            [] => return Some(name),
            [b')', rest @ ..] => rest,
            [b'a', b's', cast @ ..] => split_path(cast).1,
            [b'.', call @ ..] => match split_word(call) {
                (b"as_raw" | b"into", [b'(', b')', rest @ ..]) => rest,
                _ => return None,
            },
            _ => return None,
        };
    }
}

/// The last segment of the path that `text` starts with, and the text after that path.
const fn split_path(mut text: &[u8]) -> (&[u8], &[u8]) {
    loop {
        let (segment, rest) = split_word(text.trim_ascii_start());
        match rest.trim_ascii_start() {
            [b':', b':', next_segment @ ..] => text = next_segment,
            _ => return (segment, rest),
        }
    }
}

const fn split_word(text: &[u8]) -> (&[u8], &[u8]) {
    let mut rest = text;
    // The `$` is for `$crate`.
    while let [
        b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | b'$',
        tail @ ..,
    ] = rest
    {
        rest = tail;
    }
    text.split_at(text.len() - rest.len())
}
