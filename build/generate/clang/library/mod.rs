//! Safe calls into libclang, for what bindgen does not report.

#![expect(non_upper_case_globals, reason = "the names are libclang's")]

mod convert;
mod cursor;
mod unit;

pub use convert::Location;
pub use cursor::{Cursor, Evaluated, Field};
pub use unit::{Diagnostic, Unit};
