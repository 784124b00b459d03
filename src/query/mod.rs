//! Asks a driver and decodes its reply, trusting no size or status that it reports.

mod decode;
mod error;
mod fetch;
mod indirect;
mod integer;
mod lists;
mod methods;
mod plain;
mod reply;
mod source;
mod strategy;
mod turn;
mod version;

pub use error::{InfoError, InfoErrorKind};
pub use fetch::MAX_REPLY_SIZE;
pub use lists::{device_ids, platform_ids, supported_image_formats};
pub use reply::Reply;
pub use source::{Handle, Source};
pub use version::opencl_version;
