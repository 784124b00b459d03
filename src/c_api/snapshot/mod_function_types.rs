// Generated from OpenCL headers (see NOTICE) by build/generate. Do not edit.

#[path = "function_types.rs"]
mod declarations;
pub use declarations::*;
