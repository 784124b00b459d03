//! Status codes by name.

use super::constants::{CL_MEM_OBJECT_ALLOCATION_FAILURE, CL_SUCCESS};
use super::types::cl_int;
use core::fmt;

/// Defines `status_name`, from the generator's list of codes.
macro_rules! status_names {
    (fn $function:ident; $($code:literal => $name:literal,)*) => {
        #[allow(unreachable_patterns, reason = "where a code has two names, the first counts")]
        const fn $function(status: cl_int) -> Option<&'static str> {
            match status {
                $($code => Some($name),)*
                _ => None,
            }
        }
    };
}

include_bindings!("status_names.rs");

/// A status code, which prints as `CL_INVALID_VALUE (-30)`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ClError(pub cl_int);

impl ClError {
    /// `Ok` for [`CL_SUCCESS`], so that a call can end in `?`.
    #[inline]
    pub const fn check(status: cl_int) -> Result<(), Self> {
        if status == CL_SUCCESS {
            Ok(())
        } else {
            Err(Self(status))
        }
    }

    /// Calls a function that returns a handle or a pointer, and reports its status through `errcode_ret`. The
    /// closure gets the pointer to pass there.
    ///
    /// ```no_run
    /// # use opencl_ffi::*;
    /// # use std::ptr::null_mut;
    /// # #[cfg(any(feature = "dynamic", feature = "link"))]
    /// # fn example(context: cl_context) -> Result<(), ClError> {
    /// // SAFETY: the context is valid.
    /// let buffer = ClError::catch(|errcode| unsafe {
    ///     clCreateBuffer(context, CL_MEM_READ_WRITE, 4096, null_mut(), errcode)
    /// })?;
    /// # Ok(()) }
    /// ```
    ///
    /// A function that returns its status needs [`check`](Self::check), and does not compile here:
    ///
    /// ```compile_fail,E0308
    /// # use opencl_ffi::*;
    /// # let finish = || CL_INVALID_COMMAND_QUEUE;
    /// // error: expected `*mut _`, found `i32`
    /// let result = ClError::catch(|_| finish());
    /// ```
    ///
    /// # Errors
    /// Fails if the function reports anything but [`CL_SUCCESS`], and drops its result. So do not use it
    /// for `clLinkProgram`, which can fail and still return a program that holds the log.
    ///
    /// If the function reports nothing and returns null, as `clSVMAlloc` does when it fails, the error is
    /// [`CL_MEM_OBJECT_ALLOCATION_FAILURE`].
    #[inline]
    pub fn catch<T>(call: impl FnOnce(*mut cl_int) -> *mut T) -> Result<*mut T, Self> {
        /// Left in `errcode_ret` by a function that does not set it.
        const UNREPORTED: cl_int = cl_int::MIN;

        let mut status = UNREPORTED;
        let result = call(&raw mut status);
        match status {
            // Null can be a success: `clSVMAllocWithPropertiesKHR` gives it for zero bytes.
            CL_SUCCESS => Ok(result),
            UNREPORTED if result.is_null() => Err(Self(CL_MEM_OBJECT_ALLOCATION_FAILURE)),
            UNREPORTED => Ok(result),
            _ => Err(Self(status)),
        }
    }

    /// The number.
    pub const fn code(self) -> cl_int {
        self.0
    }

    /// The C name, if the headers have one. Where a code has two names, this is Khronos's.
    pub const fn name(self) -> Option<&'static str> {
        status_name(self.0)
    }
}

impl From<cl_int> for ClError {
    fn from(status: cl_int) -> Self {
        Self(status)
    }
}

impl From<ClError> for cl_int {
    fn from(error: ClError) -> Self {
        error.0
    }
}

impl fmt::Display for ClError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.name().unwrap_or("unknown OpenCL status");
        write!(f, "{name} ({})", self.code())
    }
}

/// Prints the same as `Display`, so that `unwrap` and `main` print the name.
impl fmt::Debug for ClError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl core::error::Error for ClError {}
