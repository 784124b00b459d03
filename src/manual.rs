//! The pages of the manual. This module exists only in the documentation, where the tests compile
//! its code. The page on extensions is [`crate::ext`].

#[doc = include_str!("../docs/building.md")]
pub mod building {}

#[doc = include_str!("../docs/generation.md")]
pub mod generation {}

#[doc = include_str!("../docs/queries.md")]
pub mod queries {}

#[doc = include_str!("../docs/helpers.md")]
pub mod helpers {}

#[doc = include_str!("../docs/layers.md")]
pub mod layers {}

#[doc = include_str!("../docs/vendors.md")]
pub mod vendors {}

#[doc = include_str!("../docs/dependent-crates.md")]
pub mod dependent_crates {}

#[doc = include_str!("../docs/migrating.md")]
pub mod migrating {}

#[doc = include_str!("../docs/performance.md")]
pub mod performance {}

#[doc = include_str!("../docs/maintaining.md")]
pub mod maintaining {}
