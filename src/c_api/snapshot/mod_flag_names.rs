// Generated from OpenCL headers (see NOTICE) by build/generate. Do not edit.

#[path = "flag_names.rs"]
mod declarations;
pub use declarations::*;
