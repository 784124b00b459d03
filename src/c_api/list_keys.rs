//! Finds a property key that takes a list of its own, in the source text of a `properties!`.
//!
//! The key's value is out of reach: evaluating it again would repeat its effects, and it need not be a constant.

/// Does not compile if a key takes a list, and no entry names the end of a list.
#[doc(hidden)]
#[macro_export]
macro_rules! refuse_unended_lists {
    ($($key:expr => $value:expr),*) => {
        const _: () = {
            let has_list_end = false
                $(|| $crate::macro_support::is_list_end(::core::stringify!($key)))*
                $(|| $crate::macro_support::is_list_end(::core::stringify!($value)))*;
            $(::core::assert!(
                has_list_end || !$crate::macro_support::is_list_key(::core::stringify!($key)),
                "{}",
                ::core::concat!(
                    "`properties!` does not end the list that follows ",
                    ::core::stringify!($key),
                    "; write the array by hand",
                ),
            );)*
        };
    };
}

/// Whether `expression` is the constant or the variant of a key that takes a list.
pub const fn is_list_key(expression: &str) -> bool {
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

/// Whether `expression` is the constant that ends the list of such a key.
pub const fn is_list_end(expression: &str) -> bool {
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

/// `KEY`, for an expression such as `(opencl_ffi::KEY as u64)`. `None` for one that may have another value, such as
/// `KEY - 1`.
const fn sole_name(expression: &str) -> Option<&[u8]> {
    let mut text = expression.as_bytes();
    while let [b'(', rest @ ..] = text {
        text = rest;
    }
    let (name, mut text) = split_path(text);
    loop {
        match text.trim_ascii_start() {
            b"" | b".as_raw()" | b".into()" => return Some(name),
            [b')', rest @ ..] => text = rest,
            [b'a', b's', rest @ ..] => (_, text) = split_path(rest),
            _ => return None,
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
