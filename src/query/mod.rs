//! Asks a driver and decodes its reply, trusting no size or status that it reports.

pub mod advertised;
pub mod ask;
mod decode;
pub mod error;
pub mod fetch;
mod indirect;
pub mod info;
mod integer;
pub mod key;
pub mod lists;
pub mod methods;
pub mod pci;
mod plain;
mod shapes;
pub mod source;
mod strategy;
mod timed_lock;
pub mod value;
pub mod version;
mod version_text;
