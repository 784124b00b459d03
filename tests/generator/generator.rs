//! The unit tests in `build/generate`. They need neither headers nor libclang.

#[path = "../../build/generate/mod.rs"]
pub mod generate;
