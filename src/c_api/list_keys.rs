//! Finds a property key that takes a list of its own, in the source text of a `properties!`.
//!
//! Only the text can be checked. A key need not be a constant, and evaluating it again would repeat its effects.

/// The source text of a key and its value.
pub struct Entry {
    /// What stands before the `=>`.
    pub key: &'static str,
    /// What stands after it.
    pub value: &'static str,
    /// The error for this key, if it starts a list that has no end. The macro writes it, since a `const fn`
    /// cannot format a text.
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

/// What ends the list that follows `key`.
///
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

/// Whether `expression` is `end`: as a number, or as a constant that ends a list.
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
    let mut text = expression.as_bytes();
    loop {
        let (name, rest) = split_path(text);
        // The name is empty before a bare bracket.
        let opens_a_conversion = matches!(name, b"" | b"from");
        match rest {
            [b'(', inside @ ..] if opens_a_conversion => text = inside,
            _ if only_converts(rest) => return Some(name),
            _ => return None,
        }
    }
}

/// Whether the text after a name has nothing but closing brackets, casts, `.as_raw()` and `.into()`.
const fn only_converts(mut text: &[u8]) -> bool {
    loop {
        match text.trim_ascii_start() {
            [] => return true,
            [b')', rest @ ..] => text = rest,
            [b'a', b's', after_as @ ..] => {
                let (_type, rest) = split_path(after_as);
                text = rest;
            }
            [b'.', call @ ..] => {
                let (method, after_method) = split_word(call);
                if !matches!(method, b"as_raw" | b"into") {
                    return false;
                }
                let [b'(', b')', rest @ ..] = after_method else {
                    return false;
                };
                text = rest;
            }
            _ => return false,
        }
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

/// The name or number that `text` starts with, and the text after it.
const fn split_word(text: &[u8]) -> (&[u8], &[u8]) {
    let mut length = 0;
    while length < text.len() && is_in_a_word(text[length]) {
        length += 1;
    }
    text.split_at(length)
}

const fn is_in_a_word(byte: u8) -> bool {
    // The `$` is for `$crate`.
    byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'$'
}
