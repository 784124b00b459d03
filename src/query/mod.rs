//! Asks a driver and decodes its reply, trusting no size or status that it reports.

mod advertised;
mod ask;
mod decode;
mod error;
mod fetch;
mod indirect;
pub mod info;
mod integer;
mod key;
mod lists;
mod methods;
mod pci;
mod plain;
mod shapes;
mod source;
mod strategy;
mod turn;
mod value;
mod version;

pub use advertised::{has_extension, has_word};
pub use error::{InfoError, InfoErrorKind};
pub use fetch::MAX_REPLY_SIZE;
pub use lists::{device_ids, platform_ids, supported_image_formats};
pub use pci::pci_address;
pub use source::{Handle, Source};
pub use version::opencl_version;
