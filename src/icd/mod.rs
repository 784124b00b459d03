//! What layers and drivers need. None of it calls OpenCL, or needs a feature.

pub mod answer;
mod dispatch;
mod driver;
mod layer;
mod lifetime;

/// What the exported macros expand to. It may change in any release.
pub mod macro_support {
    pub use super::driver::function_address;
    pub use super::layer::{Layer, layer_info};
}
