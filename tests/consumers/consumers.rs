//! One test program, so that its tests share one packaged crate and one compiled build script.

mod added_tables;
mod build_script;
mod dependent_crate;
mod examples;
mod export_macros;
mod extra_headers;
mod generation;
mod headers;
mod judge;
mod linking;
mod no_device;
mod package;
mod packaging;
mod preloading;
mod program;
mod random_header;
mod recipes;
mod rejected_examples;
mod settings;
mod shell_recipes;
mod toolchains;
mod variables;
