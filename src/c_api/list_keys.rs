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

/// Panics if a key takes a list, and that list's end does not follow it. In a `const`, that is a compile error.
pub const fn refuse_unended_lists(mut entries: &[Entry]) {
    while let [entry, later @ ..] = entries {
        if let Some(end) = end_of_list_after(entry.key)
            && !is_end(entry.value, end)
            && !reaches_end(later, end)
        {
            panic!("{}", entry.complaint);
        }
        entries = later;
    }
}

/// The number that ends a key's list.
#[derive(Clone, Copy)]
enum End {
    Zero,
    MinusOne,
}

/// Whether `end` comes before another list starts.
const fn reaches_end(mut entries: &[Entry], end: End) -> bool {
    while let [entry, later @ ..] = entries {
        if end_of_list_after(entry.key).is_some() {
            return false;
        }
        if is_end(entry.key, end) || is_end(entry.value, end) {
            return true;
        }
        entries = later;
    }
    false
}

/// `None` unless `key` is the constant or the variant of a key that takes a list.
const fn end_of_list_after(key: &str) -> Option<End> {
    match sole_name(key) {
        Some(
            b"CL_DEVICE_PARTITION_BY_COUNTS"
            | b"CL_DEVICE_PARTITION_BY_COUNTS_EXT"
            | b"CL_MEM_DEVICE_HANDLE_LIST_KHR"
            | b"CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR"
            | b"CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR"
            | b"ByCounts"
            | b"DeviceHandleListKhr"
            | b"ExportHandleTypesKhr",
        ) => Some(End::Zero),
        // In these lists, 0 is the name of a compute unit.
        Some(
            b"CL_DEVICE_PARTITION_BY_NAMES_EXT"
            | b"CL_DEVICE_PARTITION_BY_NAMES_INTEL"
            | b"ByNamesIntel",
        ) => Some(End::MinusOne),
        _ => None,
    }
}

/// Whether `expression` is that number, or a constant for it that ends a list.
const fn is_end(expression: &str, end: End) -> bool {
    if let b"-1" = expression.as_bytes() {
        return matches!(end, End::MinusOne);
    }
    match sole_name(expression) {
        Some(
            b"0"
            | b"CL_DEVICE_PARTITION_BY_COUNTS_LIST_END"
            | b"CL_MEM_DEVICE_HANDLE_LIST_END_KHR"
            | b"CL_PARTITION_BY_COUNTS_LIST_END_EXT"
            | b"CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR"
            | b"CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR",
        ) => matches!(end, End::Zero),
        Some(b"CL_PARTITION_BY_NAMES_LIST_END_EXT" | b"CL_PARTITION_BY_NAMES_LIST_END_INTEL") => {
            matches!(end, End::MinusOne)
        }
        _ => false,
    }
}

/// `KEY`, for an expression that only converts it, such as `u64::from(opencl_ffi::KEY as u32)`. `None` for one that may
/// have another value, such as `KEY - 1`.
const fn sole_name(expression: &str) -> Option<&[u8]> {
    let (mut name, mut text) = split_path(expression.as_bytes());
    // Steps into each `(` and `from(`. The name before a bare bracket is empty.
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
