//! One test program, so that its tests share one packaged crate and one compiled build script.

mod build_script;
mod callbacks;
mod dependent_crate;
mod diagnosis;
mod doc_excerpts;
mod doc_functions;
mod doc_links;
mod examples;
mod export_macros;
mod ext_added_tables;
mod extra_headers;
mod generation;
mod headers;
mod judge;
mod linking;
mod package;
mod packaging;
mod preloading;
mod program;
mod random_header;
mod rejected_examples;
mod rejected_properties;
mod set_ups;
mod settings;
mod toolchains;
mod variables;
