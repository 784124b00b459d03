//! What libclang knows of one declaration or directive.

use super::super::super::model::{Layout, NumberType};
use super::convert::{Location, location, take_string, unescape};
use super::unit::Unit;
use clang_sys::*;
use std::ptr::null_mut;

/// A declaration or a directive. It borrows its unit, which is therefore alive in every method.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    raw: CXCursor,
    unit: &'a Unit,
}

/// A variable's value, as C has it.
#[derive(Clone, Debug, PartialEq)]
pub enum Evaluated {
    Integer(NumberType, i128),
    Float(NumberType, f64),
    /// Without its NUL.
    Text(Vec<u8>),
}

/// A field of a struct, with its offset in bytes.
pub struct Field {
    pub name: String,
    pub offset: u64,
}

impl<'a> Cursor<'a> {
    /// The declarations and directives of a file, and of all that it includes.
    pub fn all_in(unit: &'a Unit) -> Vec<Self> {
        // SAFETY: the unit is borrowed, so it is alive.
        let raw = unsafe { clang_getTranslationUnitCursor(unit.raw) };
        Self { raw, unit }.children()
    }

    /// Also has what is inside records, enums and parentheses, but not the uses of macros.
    fn children(self) -> Vec<Self> {
        extern "C" fn visit(
            child: CXCursor,
            _parent: CXCursor,
            data: CXClientData,
        ) -> CXChildVisitResult {
            // SAFETY: `data` is the vector below, which nothing else uses during the visit.
            let children = unsafe { &mut *data.cast::<Vec<CXCursor>>() };
            children.push(child);
            match child.kind {
                CXCursor_StructDecl | CXCursor_UnionDecl | CXCursor_EnumDecl
                | CXCursor_ParenExpr => CXChildVisit_Recurse,
                _ => CXChildVisit_Continue,
            }
        }
        let mut children: Vec<CXCursor> = Vec::new();
        // SAFETY: the cursor's unit is alive, and `visit` gets the vector that it expects.
        unsafe { clang_visitChildren(self.raw, visit, (&raw mut children).cast()) };
        children
            .into_iter()
            .filter(|raw| raw.kind != CXCursor_MacroExpansion)
            .map(|raw| Self { raw, ..self })
            .collect()
    }

    pub fn kind(self) -> CXCursorKind {
        self.raw.kind
    }

    pub fn name(self) -> String {
        // SAFETY: the cursor's unit is alive, and the spelling is a new string.
        unsafe { take_string(clang_getCursorSpelling(self.raw)) }
    }

    pub fn location(self) -> Location {
        // SAFETY: the cursor's unit is alive.
        unsafe { location(clang_getCursorLocation(self.raw)) }
    }

    /// The file that an `#include` opens. It is empty for any other cursor.
    pub fn included_file(self) -> String {
        // SAFETY: the cursor's unit is alive, libclang accepts a null file, and the name is a new string.
        unsafe { take_string(clang_getFileName(clang_getIncludedFile(self.raw))) }
    }

    pub fn has_parameters(self) -> bool {
        // SAFETY: the cursor's unit is alive.
        unsafe { clang_Cursor_isMacroFunctionLike(self.raw) != 0 }
    }

    /// Whether a variable is `const`, or an array of `const` elements.
    pub fn is_const(self) -> bool {
        // SAFETY: the cursor's unit is alive, and the type belongs to it.
        unsafe {
            let ty = clang_getCanonicalType(clang_getCursorType(self.raw));
            clang_isConstQualifiedType(ty) != 0
        }
    }

    /// Without the comments.
    pub fn tokens(self) -> Vec<String> {
        let unit = self.unit.raw;
        let mut first = null_mut();
        let mut count = 0;
        let mut tokens = Vec::new();
        // SAFETY: the cursor's unit is alive. libclang gives `count` tokens at `first`, which are freed once,
        // after their last use. Each spelling is a new string.
        unsafe {
            clang_tokenize(
                unit,
                clang_getCursorExtent(self.raw),
                &mut first,
                &mut count,
            );
            for position in 0..count as usize {
                let token = *first.add(position);
                if clang_getTokenKind(token) != CXToken_Comment {
                    // A token at the start of a continued line comes with the `\` and the line break.
                    let text = take_string(clang_getTokenSpelling(unit, token));
                    tokens.push(text.trim_start_matches(['\\', '\r', '\n']).to_owned());
                }
            }
            clang_disposeTokens(unit, first, count);
        }
        tokens
    }

    /// `None` for a function and for an incomplete type.
    pub fn layout(self) -> Option<Layout> {
        // SAFETY: the cursor's unit is alive, and the type belongs to it.
        unsafe {
            let ty = clang_getCursorType(self.raw);
            let is_function = clang_getResultType(ty).kind != CXType_Invalid;
            if is_function {
                return None;
            }
            // libclang reports an error as a negative number.
            let size = clang_Type_getSizeOf(ty).try_into().ok()?;
            let align = clang_Type_getAlignOf(ty).try_into().ok()?;
            Some(Layout { size, align })
        }
    }

    /// The fields of a struct, its anonymous members included.
    pub fn fields(self) -> Vec<Field> {
        extern "C" fn visit(field: CXCursor, data: CXClientData) -> CXVisitorResult {
            // SAFETY: `data` is the vector below, which nothing else uses during the visit.
            let fields = unsafe { &mut *data.cast::<Vec<Field>>() };
            // SAFETY: the field's unit is alive during the visit, and the spelling is a new string.
            let name = unsafe { take_string(clang_getCursorSpelling(field)) };
            // SAFETY: the field's unit is alive during the visit.
            let bits = unsafe { clang_Cursor_getOffsetOfField(field) };
            let offset = bits as u64 / 8;
            fields.push(Field { name, offset });
            CXVisit_Continue
        }
        let mut fields: Vec<Field> = Vec::new();
        // SAFETY: the cursor's unit is alive, and `visit` gets the vector that it expects.
        unsafe {
            let ty = clang_getCursorType(self.raw);
            clang_Type_visitFields(ty, visit, (&raw mut fields).cast());
        }
        fields
    }

    /// A variable's initial value. `None` unless that is a number of at most 8 bytes, or a string of `char`.
    pub fn evaluate(self) -> Option<Evaluated> {
        let size = self.layout()?.size;
        let initializer = self.children().pop()?;
        if initializer.kind() == CXCursor_StringLiteral {
            return unescape(&initializer.name()).map(Evaluated::Text);
        }
        // SAFETY: the cursor's unit is alive. The result is not null, is read as its kind allows, and is then
        // freed once.
        unsafe {
            let result = clang_Cursor_Evaluate(self.raw);
            if result.is_null() {
                return None;
            }
            let value = match clang_EvalResult_getKind(result) {
                CXEval_Int if size <= 8 => {
                    let ty = if clang_EvalResult_isUnsignedInt(result) != 0 {
                        NumberType::Unsigned(size)
                    } else {
                        NumberType::Signed(size)
                    };
                    let number = ty.wrap(clang_EvalResult_getAsLongLong(result).into());
                    Some(Evaluated::Integer(ty, number))
                }
                CXEval_Float if size == 4 || size == 8 => {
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
