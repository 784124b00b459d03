//! `Clone` for the crate's many `Copy` types.

/// Does what `derive(Clone)` does. The derive checks every field, which makes each build slower.
macro_rules! clone_by_copy {
    ($name:ident) => {
        impl Clone for $name {
            #[inline]
            fn clone(&self) -> Self {
                *self
            }
        }
    };
}
