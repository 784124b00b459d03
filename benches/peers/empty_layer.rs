//! A layer with no slot set. It shows what the loader alone spends on having a layer.

use opencl_ffi::{cl_icd_dispatch, export_layer};

export_layer! {
    name: "empty_layer",
    table: &cl_icd_dispatch::EMPTY,
    next: mod next,
}
