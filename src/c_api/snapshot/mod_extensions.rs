// Generated from OpenCL headers (see NOTICE) by build/generate. Do not edit.

#[path = "extensions.rs"]
mod declarations;
pub use declarations::*;
