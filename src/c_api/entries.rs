//! Hands the generator's list of dispatch slots to other macros.

/// Defines the public macro with the generated list inside it.
#[rustfmt::skip]
macro_rules! dispatch_entries {
    ($list:tt) => {
        /// Calls a macro once, with every slot of [`cl_icd_dispatch`](crate::cl_icd_dispatch) in order.
        ///
        /// The macro gets one line for each slot, such as:
        ///
        /// ```text
        /// fn clCreateUserEvent(context: cl_context, errcode_ret: *mut cl_int) -> cl_event | errcode_ret;
        /// fn clSVMFree(context: cl_context, svm_pointer: *mut c_void) -> ();
        /// ```
        ///
        /// The types are full paths, so they need no imports. If the function reports its status
        /// through a parameter, that parameter's name follows the `|`. The list grows with OpenCL.
        ///
        /// ```
        /// macro_rules! describe {
        ///     ($(fn $name:ident($($parameter:ident: $type:ty),*) -> $result:ty $(| $errcode:ident)?;)*) => {
        ///         [$((stringify!($name), stringify!($($errcode)?))),*]
        ///     };
        /// }
        ///
        /// let slots = opencl_ffi::for_each_dispatch_entry!(describe);
        /// assert_eq!(slots[0], ("clGetPlatformIDs", ""));
        /// assert_eq!(slots[4], ("clCreateContext", "errcode_ret"));
        /// ```
        #[macro_export]
        macro_rules! for_each_dispatch_entry {
            ($callback:ident) => {
                $callback! $list
            };
        }
    };
}

include_bindings!("dispatch_entries.rs");
