//! What the test crates and the benchmark share.

pub mod command;
#[cfg(all(feature = "std", any(feature = "dynamic", feature = "link")))]
pub mod driver;
#[cfg(all(feature = "std", any(feature = "dynamic", feature = "link")))]
pub mod keys;
#[cfg(feature = "property")]
pub mod property;
pub mod snapshot;
