// Generated from OpenCL headers (see NOTICE) by build/generate. Do not edit.

#[path = "functions.rs"]
mod declarations;
pub use declarations::*;
