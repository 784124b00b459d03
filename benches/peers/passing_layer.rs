//! A layer whose every slot only passes the call on.

use opencl_ffi::{cl_icd_dispatch, export_layer, for_each_dispatch_entry};

export_layer! {
    name: "passing_layer",
    table: &TABLE,
    next: mod next,
}

macro_rules! passing {
    ($(fn $name:ident $parameters:tt -> $result:ty $(| $errcode:ident)?;)*) => {
        static TABLE: cl_icd_dispatch = {
            let mut table = cl_icd_dispatch::EMPTY;
            $(table.$name = Some(next::$name);)*
            table
        };
    };
}
for_each_dispatch_entry!(passing);
