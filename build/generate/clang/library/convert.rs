//! Copies libclang's strings and locations into Rust's types.

use clang_sys::*;
use std::ffi::CStr;
use std::ptr::null_mut;

pub struct Location {
    /// clang's name for the file. It is empty for what comes from the arguments.
    pub file: String,
    pub line: usize,
}

/// Inside a macro, this is where the macro was used.
///
/// # Safety
/// `raw` must come from a unit that is still alive.
pub unsafe fn location(raw: CXSourceLocation) -> Location {
    let mut file = null_mut();
    let mut line = 0;
    // SAFETY: the caller keeps the unit alive. libclang skips the outputs that are null.
    unsafe { clang_getExpansionLocation(raw, &mut file, &mut line, null_mut(), null_mut()) };
    // SAFETY: `file` is null or belongs to that unit, and its name is a new string.
    let file = unsafe { take_string(clang_getFileName(file)) };
    Location {
        file,
        line: line as usize,
    }
}

/// Copies a string and frees it. A null string becomes an empty one.
///
/// # Safety
/// `raw` must come from libclang, and the caller must not use or free it afterwards.
pub unsafe fn take_string(raw: CXString) -> String {
    // SAFETY: the caller owns `raw`, so it has not been freed.
    let pointer = unsafe { clang_getCString(raw) };
    let text = if pointer.is_null() {
        String::new()
    } else {
        // SAFETY: libclang gives a C string, which lives until `raw` is freed below.
        let text = unsafe { CStr::from_ptr(pointer) };
        text.to_string_lossy().into_owned()
    };
    // SAFETY: the caller gives `raw` up, and `text` is a copy.
    unsafe { clang_disposeString(raw) };
    text
}

/// The bytes of a string literal as clang prints it. Its escapes have one letter, or three octal digits.
pub fn unescape(literal: &str) -> Option<Vec<u8>> {
    let mut rest = literal
        .trim_start_matches("u8")
        .strip_prefix('"')?
        .as_bytes();
    let mut bytes = Vec::new();
    loop {
        match rest {
            [] => return None,
            [b'"'] => return Some(bytes),
            [b'\\', high @ b'0'..=b'3', middle, low, after @ ..] => {
                bytes.push(octal_digit(*high) * 64 + octal_digit(*middle) * 8 + octal_digit(*low));
                rest = after;
            }
            [b'\\', letter, after @ ..] => {
                bytes.push(escaped_byte(*letter));
                rest = after;
            }
            [byte, after @ ..] => {
                bytes.push(*byte);
                rest = after;
            }
        }
    }
}

fn octal_digit(character: u8) -> u8 {
    character & 0b111
}

/// The byte that a backslash and `letter` stand for.
fn escaped_byte(letter: u8) -> u8 {
    match letter {
        b'a' => 0x07,
        b'b' => 0x08,
        b't' => b'\t',
        b'n' => b'\n',
        b'v' => 0x0B,
        b'f' => 0x0C,
        b'r' => b'\r',
        other => other,
    }
}
