//! A layer that prints every OpenCL call to stderr, and at exit the objects that were not released.
//! `OPENCL_TRACE=failed` prints only the calls that fail, and `OPENCL_TRACE=leaks` only those objects.
//!
//! ```sh
//! cargo build -p opencl-ffi --release --example trace_layer --no-default-features
//! OPENCL_LAYERS=$PWD/target/release/examples/libtrace_layer.so clinfo --list
//! ```

mod call;
mod objects;
mod reply;
mod text;

use call::{Argument, Call};
use opencl_ffi::{cl_icd_dispatch, export_layer, for_each_dispatch_entry};
use std::io::Write;
use std::sync::LazyLock;

export_layer! {
    name: "trace_layer",
    table: &TABLE,
    next: mod next,
    stop: at_exit,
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
                // SAFETY: the program's arguments are valid until this function returns.
                unsafe {
                    let mut call = Call::new(stringify!($name), arguments);
                    before(&call);
                    let result = next::$name($(call.pass_on(stringify!($parameter), $parameter)),*);
                    call.result = Some(&result);
                    after(&call);
                    result
                }
            }
        )*
    };
}
for_each_dispatch_entry!(traced);

#[derive(PartialEq)]
enum Shown {
    All,
    Failed,
    Leaks,
}

static SHOWN: LazyLock<Shown> = LazyLock::new(|| {
    let setting = std::env::var_os("OPENCL_TRACE").unwrap_or_default();
    match setting.to_str() {
        Some("" | "all") => Shown::All,
        Some("failed") => Shown::Failed,
        Some("leaks") => Shown::Leaks,
        _ => {
            print(&format!(
                "error: OPENCL_TRACE is {setting:?}, and not all, failed or leaks. All is shown."
            ));
            Shown::All
        }
    }
});

/// A call that crashes or hangs gets only this line.
fn before(call: &Call) {
    if *SHOWN == Shown::All {
        let (thread, invocation) = (text::thread_number(), text::invocation(call));
        print(&format!("thread {thread} calls {invocation}"));
    }
}

fn after(call: &Call) {
    let invocation = || text::invocation(call);
    if *SHOWN == Shown::All || *SHOWN == Shown::Failed && !call.succeeded() {
        print(&format!("{} -> {}", invocation(), text::outcome(call)));
    }
    objects::count(call, invocation);
}

fn at_exit() {
    if *SHOWN != Shown::Failed {
        objects::report().iter().for_each(|line| print(line));
    }
}

/// Writes a line in one piece, so that threads do not mix theirs.
fn print(line: &str) {
    // A closed stderr must not stop the traced program.
    let _ = std::io::stderr().write_all(format!("[trace] {line}\n").as_bytes());
}
