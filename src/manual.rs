//! The pages of the manual. This module exists only in the documentation. The page on extensions is
//! [`ext`](crate::ext).

/// The pages' code uses the loader, so it is tested only where the features allow that.
macro_rules! pages {
    ($($module:ident = $file:literal;)*) => {$(
        #[cfg_attr(any(feature = "dynamic", not(doctest)), doc = include_str!($file))]
        pub mod $module {}
    )*};
}

pages! {
    building = "../docs/building.md";
    calling = "../docs/calling.md";
    dependent_crates = "../docs/dependent-crates.md";
    generation = "../docs/generation.md";
    helpers = "../docs/helpers.md";
    layers = "../docs/layers.md";
    maintaining = "../docs/maintaining.md";
    migrating = "../docs/migrating.md";
    performance = "../docs/performance.md";
    queries = "../docs/queries.md";
    testing = "../docs/testing.md";
    troubleshooting = "../docs/troubleshooting.md";
    vendors = "../docs/vendors.md";
    changelog = "../CHANGELOG.md";
}

#[cfg(all(doctest, feature = "dynamic"))]
#[doc = include_str!("../README.md")]
mod readme {}
