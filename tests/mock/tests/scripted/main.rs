//! The tests that script the mock's objects. They share a program, since each one more is linked and
//! started on every target. The programs beside this one need a process to themselves.

mod bad_replies;
mod device_helpers;
mod driver_departures;
mod ext_rules;
mod ext_tables;
mod integer_widths;
mod random_replies;
mod reply_types;
mod typed_keys;
