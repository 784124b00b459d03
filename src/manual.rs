//! The pages of the manual. This module exists only in the documentation.

/// A module for each page.
macro_rules! pages {
    ($($page:ident),*) => {
        // A page ends with its links' targets for GitHub. Those for rustdoc go before it, since the first definition counts.
        pages_with_targets!(link_targets!($($page),*) => $($page),*);
    };
}

/// A line such as `[building]: crate::manual::building` for each page.
macro_rules! link_targets {
    ($($page:ident),*) => {
        concat!($("[", stringify!($page), "]: crate::manual::", stringify!($page), "\n"),*)
    };
}

macro_rules! pages_with_targets {
    ($targets:expr => $($page:ident),*) => {$(
        #[doc = $targets]
        // The pages' code uses the loader, so it is tested only where the features allow that.
        #[cfg_attr(
            any(feature = "dynamic", not(doctest)),
            doc = include_str!(concat!("../docs/", stringify!($page), ".md"))
        )]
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
