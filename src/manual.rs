//! The pages of the manual. This module exists only in the documentation.

/// The pages' code uses the loader, so it is tested only where the features allow that. A page ends with its
/// links' targets for GitHub. Those for rustdoc are put before it, since the first definition counts.
macro_rules! pages {
    ($($page:ident),*) => {
        pages!(concat!($("[", stringify!($page), "]: crate::manual::", stringify!($page), "\n"),*) => $($page),*);
    };
    ($targets:expr => $($page:ident),*) => {$(
        #[doc = $targets]
        #[cfg_attr(any(feature = "dynamic", not(doctest)), doc = include_str!(concat!("../docs/", stringify!($page), ".md")))]
        pub mod $page {}
    )*};
}

pages! {
    building, calling, dependent_crates, extensions, layers, migrating, performance, queries, testing, troubleshooting
}

#[doc = include_str!("../CHANGELOG.md")]
pub mod changelog {}

#[cfg(all(doctest, feature = "dynamic"))]
#[doc = include_str!("../README.md")]
mod readme {}
