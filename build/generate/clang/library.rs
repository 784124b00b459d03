//! Safe calls into libclang, for what bindgen does not report.

#![expect(non_upper_case_globals, reason = "the names are libclang's")]

use super::super::error::Error;
use super::super::model::{Layout, NumberType};
use clang_sys::*;
use std::ffi::{CStr, CString};
use std::fmt;
use std::path::PathBuf;
use std::ptr::null_mut;

/// A parsed C file, with all that it includes.
pub struct Unit(CXIndex, CXTranslationUnit);

/// A declaration or a directive in a unit.
#[derive(Clone, Copy)]
pub struct Cursor<'a>(CXCursor, &'a Unit);

/// A variable's value, as C has it.
#[derive(Clone, Debug, PartialEq)]
pub enum Evaluated {
    Integer(NumberType, i128),
    Float(NumberType, f64),
    /// Without its NUL.
    Text(Vec<u8>),
}

/// One of clang's errors.
pub struct Diagnostic {
    /// Empty if the error is in the arguments.
    pub file: String,
    pub line: usize,
    pub message: String,
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.file.is_empty() {
            write!(f, "{}:{}: ", self.file, self.line)?;
        }
        write!(f, "error: {}", self.message)
    }
}

impl Unit {
    /// bindgen then uses the same libclang, as long as it runs on this thread.
    pub fn parse(text: &str, arguments: &[String]) -> Result<Self, Error> {
        if !is_loaded() {
            let explain = |reason: String| match reason.ends_with("(invalid: [])") {
                true => "libclang was not found; install it, or set LIBCLANG_PATH".to_owned(),
                false => format!("libclang cannot be loaded: {reason}"),
            };
            load().map_err(explain).map_err(Error::Generator)?;
        }
        let c_string = |text: &str| CString::new(text).expect("no path or C name has a NUL");
        let arguments: Vec<_> = arguments.iter().map(|text| c_string(text)).collect();
        let pointers: Vec<_> = arguments.iter().map(|text| text.as_ptr()).collect();
        let mut file = CXUnsavedFile {
            Filename: c"opencl-ffi.h".as_ptr(),
            Contents: text.as_ptr().cast(),
            Length: text.len() as _,
        };
        let (list, count) = (pointers.as_ptr(), pointers.len() as _);
        let options = CXTranslationUnit_DetailedPreprocessingRecord;
        // SAFETY: the names are C strings, the lengths are right, and clang copies what it keeps.
        let unit = unsafe {
            let index = clang_createIndex(0, 0);
            let name = file.Filename;
            let unit = clang_parseTranslationUnit(index, name, list, count, &mut file, 1, options);
            Self(index, unit)
        };
        match unit.1.is_null() {
            true => Err(Error::Generator(format!("libclang refused {arguments:?}"))),
            false => Ok(unit),
        }
    }

    pub fn errors(&self) -> Vec<Diagnostic> {
        let mut errors = Vec::new();
        // SAFETY: the unit is alive, and each index is below the count. The set belongs to the unit.
        unsafe {
            let all = clang_getDiagnosticSetFromTU(self.1);
            for index in 0..clang_getNumDiagnosticsInSet(all) {
                let found = clang_getDiagnosticInSet(all, index);
                if clang_getDiagnosticSeverity(found) >= CXDiagnostic_Error {
                    let (file, line) = file_and_line(clang_getDiagnosticLocation(found));
                    let message = string(clang_getDiagnosticSpelling(found));
                    errors.push(Diagnostic {
                        file,
                        line,
                        message,
                    });
                }
            }
        }
        errors
    }

    pub fn first_included_file(&self) -> Option<PathBuf> {
        let mut files = self.cursors().into_iter().map(Cursor::included_file);
        files.find(|file| !file.is_empty()).map(PathBuf::from)
    }

    pub fn cursors(&self) -> Vec<Cursor<'_>> {
        // SAFETY: the unit is alive.
        Cursor(unsafe { clang_getTranslationUnitCursor(self.1) }, self).children()
    }
}

impl Drop for Unit {
    fn drop(&mut self) {
        // SAFETY: no cursor outlives the unit, and libclang accepts a null one.
        unsafe {
            clang_disposeTranslationUnit(self.1);
            clang_disposeIndex(self.0);
        }
    }
}

impl Cursor<'_> {
    /// Also has what is inside records, enums and parentheses, but not the uses of macros.
    fn children(self) -> Vec<Self> {
        extern "C" fn visit(found: CXCursor, _: CXCursor, all: CXClientData) -> CXChildVisitResult {
            // SAFETY: `all` is the vector below, which nothing else uses during the visit.
            unsafe { (*all.cast::<Vec<CXCursor>>()).push(found) };
            match found.kind {
                CXCursor_StructDecl | CXCursor_UnionDecl | CXCursor_EnumDecl
                | CXCursor_ParenExpr => CXChildVisit_Recurse,
                _ => CXChildVisit_Continue,
            }
        }
        let mut all: Vec<CXCursor> = Vec::new();
        // SAFETY: the cursor's unit is alive, and `visit` gets the vector that it expects.
        unsafe { clang_visitChildren(self.0, visit, (&raw mut all).cast()) };
        all.retain(|child| child.kind != CXCursor_MacroExpansion);
        all.into_iter().map(|child| Self(child, self.1)).collect()
    }

    pub fn kind(self) -> CXCursorKind {
        self.0.kind
    }

    pub fn name(self) -> String {
        // SAFETY: the cursor's unit is alive.
        unsafe { string(clang_getCursorSpelling(self.0)) }
    }

    pub fn file_and_line(self) -> (String, usize) {
        // SAFETY: the cursor's unit is alive.
        unsafe { file_and_line(clang_getCursorLocation(self.0)) }
    }

    pub fn included_file(self) -> String {
        // SAFETY: the cursor's unit is alive, and libclang accepts a null file.
        unsafe { string(clang_getFileName(clang_getIncludedFile(self.0))) }
    }

    pub fn has_parameters(self) -> bool {
        // SAFETY: the cursor's unit is alive.
        unsafe { clang_Cursor_isMacroFunctionLike(self.0) != 0 }
    }

    /// Whether a variable is `const`, or an array of such.
    pub fn is_constant(self) -> bool {
        // SAFETY: the cursor's unit is alive.
        unsafe {
            clang_isConstQualifiedType(clang_getCanonicalType(clang_getCursorType(self.0))) != 0
        }
    }

    /// Without the comments.
    pub fn tokens(self) -> Vec<String> {
        let (unit, mut first, mut count) = (self.1.1, null_mut(), 0);
        let mut tokens = Vec::new();
        // SAFETY: the cursor's unit is alive. libclang gives `count` tokens, which are freed once.
        unsafe {
            clang_tokenize(unit, clang_getCursorExtent(self.0), &mut first, &mut count);
            for token in (0..count as usize).map(|index| *first.add(index)) {
                if clang_getTokenKind(token) != CXToken_Comment {
                    // A token at the start of a continued line comes with the `\` and the line break.
                    let text = string(clang_getTokenSpelling(unit, token));
                    tokens.push(text.trim_start_matches(['\\', '\r', '\n']).to_owned());
                }
            }
            clang_disposeTokens(unit, first, count);
        }
        tokens
    }

    /// `None` for a function and for an incomplete type.
    pub fn layout(self) -> Option<Layout> {
        // SAFETY: the cursor's unit is alive.
        unsafe {
            let ty = clang_getCursorType(self.0);
            let is_function = clang_getResultType(ty).kind != CXType_Invalid;
            let size = clang_Type_getSizeOf(ty).try_into().ok()?;
            let align = clang_Type_getAlignOf(ty).try_into().ok()?;
            (!is_function).then_some(Layout { size, align })
        }
    }

    /// The name and offset of each field of a struct, its anonymous members included.
    pub fn fields(self) -> Vec<(String, u64)> {
        extern "C" fn visit(field: CXCursor, all: CXClientData) -> CXVisitorResult {
            // SAFETY: the field's unit is alive. `all` is the vector below, which nothing else uses now.
            unsafe {
                let offset = clang_Cursor_getOffsetOfField(field) as u64 / 8;
                let name = string(clang_getCursorSpelling(field));
                (*all.cast::<Vec<(String, u64)>>()).push((name, offset));
            }
            CXVisit_Continue
        }
        let mut all = Vec::new();
        // SAFETY: the cursor's unit is alive, and `visit` gets the vector that it expects.
        unsafe {
            clang_Type_visitFields(clang_getCursorType(self.0), visit, (&raw mut all).cast())
        };
        all
    }

    /// `None` unless the variable starts as a number of at most 8 bytes, or as a string of `char`.
    pub fn evaluate(self) -> Option<Evaluated> {
        let (size, value) = (self.layout()?.size, self.children().pop()?);
        if value.kind() == CXCursor_StringLiteral {
            return unescape(&value.name()).map(Evaluated::Text);
        }
        // SAFETY: the cursor's unit is alive. The result is read as its kind allows, and freed once.
        unsafe {
            let result = clang_Cursor_Evaluate(self.0);
            if result.is_null() {
                return None;
            }
            let value = match (clang_EvalResult_getKind(result), size) {
                (CXEval_Int, ..=8) => {
                    let ty = match clang_EvalResult_isUnsignedInt(result) {
                        0 => NumberType::Signed(size),
                        _ => NumberType::Unsigned(size),
                    };
                    let number = ty.wrap(clang_EvalResult_getAsLongLong(result).into());
                    Some(Evaluated::Integer(ty, number))
                }
                (CXEval_Float, 4 | 8) => {
                    let number = clang_EvalResult_getAsDouble(result);
                    Some(Evaluated::Float(NumberType::Float(size), number))
                }
                _ => None,
            };
            clang_EvalResult_dispose(result);
            value
        }
    }
}

/// The bytes of a string as clang prints it. Its escapes have one letter, or three octal digits.
fn unescape(literal: &str) -> Option<Vec<u8>> {
    let quoted = literal.trim_start_matches("u8").strip_prefix('"')?;
    let (mut bytes, mut rest) = (Vec::new(), quoted.as_bytes());
    while rest != b"\"" {
        let (byte, length) = match *rest {
            [b'\\', a @ b'0'..=b'3', b, c, ..] => ((a & 7) << 6 | (b & 7) << 3 | c & 7, 4),
            [b'\\', letter, ..] => match b"abtnvfr".iter().position(|&known| known == letter) {
                Some(position) => (0x07 + position as u8, 2),
                None => (letter, 2),
            },
            _ => (*rest.first()?, 1),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
    Some(bytes)
}

/// Inside a macro, this is where the macro was used.
///
/// # Safety
/// The location's unit must be alive.
unsafe fn file_and_line(location: CXSourceLocation) -> (String, usize) {
    let (mut file, mut line) = (null_mut(), 0);
    // SAFETY: the unit is alive, which the caller ensures. libclang skips null outputs.
    unsafe {
        clang_getExpansionLocation(location, &mut file, &mut line, null_mut(), null_mut());
        (string(clang_getFileName(file)), line as usize)
    }
}

/// # Safety
/// `owned` must come from libclang, and is freed here.
unsafe fn string(owned: CXString) -> String {
    // SAFETY: `owned` is libclang's, which the caller ensures. So it holds a C string or null.
    unsafe {
        let pointer = clang_getCString(owned);
        let text = (!pointer.is_null()).then(|| CStr::from_ptr(pointer).to_string_lossy().into());
        clang_disposeString(owned);
        text.unwrap_or_default()
    }
}
