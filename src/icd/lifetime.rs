//! How long a layer lives under a loader that starts it with `clInitLayer`. Such a loader never says
//! that it is done with the layer.

/// Has `$handler` called at exit. On Linux that happens even if this statement is never reached.
///
/// `$stop` is not evaluated. It only shows that the layer has a `stop`; without one, no handler is needed.
#[doc(hidden)]
#[macro_export]
macro_rules! call_at_exit {
    ($handler:path) => {};
    ($handler:path, $stop:expr) => {
        // A handler from `atexit` would run before the destructors of C++ globals, which may still call
        // OpenCL. A library's own destructor runs after them.
        #[cfg(target_os = "linux")]
        {
            #[used]
            #[unsafe(link_section = ".fini_array")]
            static DESTRUCTOR: extern "C" fn() = $handler;
        }
        #[cfg(not(target_os = "linux"))]
        {
            unsafe extern "C" {
                safe fn atexit(handler: extern "C" fn()) -> ::core::ffi::c_int;
            }
            atexit($handler);
        }
    };
}
