//! Asks a driver and decodes its reply, trusting no size or status that it reports.

mod decode;
mod departures;
mod error;
mod fetch;
mod indirect;
mod lists;
mod methods;
mod plain;
mod reply;

pub use error::{InfoError, InfoErrorKind};
pub use fetch::MAX_REPLY_SIZE;
pub use lists::{device_ids, platform_ids, supported_image_formats};
pub use reply::Reply;
