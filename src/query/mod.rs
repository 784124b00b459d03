//! Asks a driver and decodes its reply, trusting no size or status that it reports.
//!
//! A query starts in `get`, at a key of `info` or at an enum's variant. `ask` calls the driver until it has
//! the reply's bytes, `check_size` compares their size with that of a type, and `decode` reads them. `value`
//! chooses the decoder for a key's type or for an `InfoType`.
//!
//! `lists` and `identify` are the helpers that build on these steps.

mod allocate;
pub mod ask;
mod check_size;
pub mod decode;
pub mod error;
pub mod get;
pub mod identify;
pub mod info;
mod listing_lock;
pub mod lists;
mod plain;
pub mod value;
mod version_text;
