//! What layers and drivers need. None of it calls OpenCL, or needs a feature.

pub mod answer;
mod dispatch;
pub mod driver;
pub mod layer;
mod lifetime;
