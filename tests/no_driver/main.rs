//! The tests that need no driver. They share a program, since each one more is linked and started on
//! every target.

mod answer;
mod c_names;
mod dispatch;
mod enums;
mod events;
mod helpers;
#[cfg(feature = "std")]
mod info_type;
mod properties;
mod properties_as_array;
mod source_text;
mod threads;
