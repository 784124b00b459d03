//! Parses a C file, and lists its errors.

use super::super::super::error::Error;
use super::convert::{Location, location, take_string};
use clang_sys::*;
use std::ffi::CString;
use std::fmt;

/// A parsed C file, with all that it includes.
pub struct Unit {
    index: CXIndex,
    pub(super) raw: CXTranslationUnit,
}

/// One of clang's errors.
pub struct Diagnostic {
    pub location: Location,
    pub message: String,
}

impl Diagnostic {
    pub fn is_in_arguments(&self) -> bool {
        self.location.file.is_empty()
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.is_in_arguments() {
            write!(f, "{}:{}: ", self.location.file, self.location.line)?;
        }
        write!(f, "error: {}", self.message)
    }
}

impl Unit {
    /// Errors in the text do not make this fail. [`Self::errors`] has them.
    pub fn parse(text: &str, arguments: &[String]) -> Result<Self, Error> {
        load_libclang()?;
        let arguments: Vec<_> = arguments
            .iter()
            .map(|argument| CString::new(argument.as_str()).expect("no path or C name has a NUL"))
            .collect();
        let pointers: Vec<_> = arguments.iter().map(|argument| argument.as_ptr()).collect();
        let mut file = CXUnsavedFile {
            Filename: c"opencl-ffi.h".as_ptr(),
            Contents: text.as_ptr().cast(),
            Length: text.len() as _,
        };
        // SAFETY: the call takes no pointer.
        let index = unsafe { clang_createIndex(0, 0) };
        // SAFETY: the file's name and the arguments are C strings, and each length is that of its buffer. All outlive
        // the call, and clang copies what it keeps.
        let raw = unsafe {
            clang_parseTranslationUnit(
                index,
                file.Filename,
                pointers.as_ptr(),
                pointers.len() as _,
                &mut file,
                1,
                CXTranslationUnit_DetailedPreprocessingRecord,
            )
        };
        // This comes before the check, so that the index is freed in either case.
        let unit = Self { index, raw };
        if raw.is_null() {
            return Err(Error::Generator(format!("libclang refused {arguments:?}")));
        }
        Ok(unit)
    }

    pub fn errors(&self) -> Vec<Diagnostic> {
        let mut errors = Vec::new();
        // SAFETY: the unit is alive and owns the set, each position is below the count, and each message is a
        // new string.
        unsafe {
            let set = clang_getDiagnosticSetFromTU(self.raw);
            for position in 0..clang_getNumDiagnosticsInSet(set) {
                let diagnostic = clang_getDiagnosticInSet(set, position);
                if clang_getDiagnosticSeverity(diagnostic) >= CXDiagnostic_Error {
                    errors.push(Diagnostic {
                        location: location(clang_getDiagnosticLocation(diagnostic)),
                        message: take_string(clang_getDiagnosticSpelling(diagnostic)),
                    });
                }
            }
        }
        errors
    }
}

impl Drop for Unit {
    fn drop(&mut self) {
        // SAFETY: each cursor borrows its unit, so none is left. libclang accepts a null unit.
        unsafe {
            clang_disposeTranslationUnit(self.raw);
            clang_disposeIndex(self.index);
        }
    }
}

/// bindgen then uses the same libclang, as long as it runs on this thread.
fn load_libclang() -> Result<(), Error> {
    if is_loaded() {
        return Ok(());
    }
    let Err(reason) = load() else { return Ok(()) };
    // clang-sys ends its message with the files that it found and could not use.
    let found_no_file = reason.ends_with("(invalid: [])");
    let cause = if found_no_file {
        "libclang was not found; install it, or set LIBCLANG_PATH".to_owned()
    } else {
        format!("libclang cannot be loaded: {reason}")
    };
    Err(Error::Generator(cause))
}
