//! One test program, so that its tests share one packaged crate and one build of bindgen.

mod dependent_crate;
mod extra_headers;
mod generation;
mod judge;
mod linking;
mod packaging;
mod preloading;
mod program;
mod settings;
