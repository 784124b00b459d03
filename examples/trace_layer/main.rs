//! A layer that prints every OpenCL call to stderr, and at exit the objects that were not released.
//!
//! ```sh
//! cargo build --release --example trace_layer --no-default-features
//! OPENCL_LAYERS=$PWD/target/release/examples/libtrace_layer.so some-opencl-program
//! ```

mod call;
mod leaks;
mod text;

use call::{Argument, Call};
use opencl_ffi::{CL_SUCCESS, cl_icd_dispatch, export_layer, for_each_dispatch_entry};
use std::any::Any;

export_layer! {
    name: "trace_layer",
    table: &TABLE,
    next: mod next,
    stop: stop,
}

macro_rules! traced {
    ($(fn $name:ident($($parameter:ident: $type:ty),*) -> $result:ty $(| $errcode:ident)?;)*) => {
        static TABLE: cl_icd_dispatch = {
            let mut table = cl_icd_dispatch::EMPTY;
            $(table.$name = Some($name);)*
            table
        };

        $(
            /// # Safety
            /// The arguments must be valid as the specification describes.
            #[allow(non_snake_case, clippy::let_unit_value)]
            unsafe extern "system" fn $name($($parameter: $type),*) -> $result {
                let arguments = &[$(Argument::new(stringify!($parameter), stringify!($type), &$parameter)),*];
                $(
                    // The trace shows the status even if the program does not ask for it.
                    let mut spare = CL_SUCCESS;
                    let $errcode = if $errcode.is_null() { &raw mut spare } else { $errcode };
                )?
                // SAFETY: the program's arguments are valid until this function returns.
                unsafe {
                    let result = next::$name($($parameter),*);
                    let status = <dyn Any>::downcast_ref(&result).copied() $(.or(Some(*$errcode)))?;
                    record(&Call::new(stringify!($name), arguments, &result, status));
                    result
                }
            }
        )*
    };
}
for_each_dispatch_entry!(traced);

fn record(call: &Call) {
    let invocation = text::invocation(call);
    text::print(&format!("{invocation} -> {}", text::outcome(call)));
    leaks::count(call, &invocation);
}

fn stop() {
    if !cfg!(target_os = "linux") {
        leaks::report();
    }
}

/// Under ocl-icd, `stop` runs before the destructors of C++ globals, which may still release objects.
/// A library's own destructor runs after them.
#[cfg(target_os = "linux")]
#[used]
#[unsafe(link_section = ".fini_array")]
static DESTRUCTOR: extern "C" fn() = leaks::report;
