//! A finished call as data, so that plain functions can print it and count its objects.

use opencl_ffi::{CL_SUCCESS, cl_event, cl_int};
use std::any::Any;
use std::fmt::Debug;

/// An argument or a result, of any type.
pub trait Value: Any + Debug {}
impl<T: Any + Debug> Value for T {}

impl dyn Value {
    /// The value, if it is a `T`.
    pub fn get<T: Any + Copy>(&self) -> Option<T> {
        <dyn Any>::downcast_ref(self).copied()
    }
}

pub struct Argument<'a> {
    pub name: &'static str,
    /// The end of the type's path. It distinguishes a `cl_mem_flags` from any other `u64`.
    pub type_name: &'static str,
    pub value: &'a dyn Value,
}

impl<'a> Argument<'a> {
    pub fn new(name: &'static str, type_path: &'static str, value: &'a dyn Value) -> Self {
        let type_name = type_path.rsplit([':', ' ']).next().unwrap_or(type_path);
        Self {
            name,
            type_name,
            value,
        }
    }
}

/// A call that has just returned. The pointers among its arguments are still valid.
pub struct Call<'a> {
    pub function: &'static str,
    pub arguments: &'a [Argument<'a>],
    pub result: &'a dyn Value,
    /// The result or `errcode_ret`. A few functions have neither.
    pub status: Option<cl_int>,
}

impl<'a> Call<'a> {
    /// # Safety
    /// The arguments must be valid for `function` while the `Call` exists.
    pub unsafe fn new(
        function: &'static str,
        arguments: &'a [Argument<'a>],
        result: &'a dyn Value,
        status: Option<cl_int>,
    ) -> Self {
        Self {
            function,
            arguments,
            result,
            status,
        }
    }

    pub fn succeeded(&self) -> bool {
        self.status.is_none_or(|status| status == CL_SUCCESS)
    }

    /// The argument of this name, if there is one and it is a `T`.
    pub fn argument<T: Any + Copy>(&self, name: &str) -> Option<T> {
        self.arguments
            .iter()
            .find(|argument| argument.name == name)?
            .value
            .get()
    }

    /// The event that the driver made for a command, if the program asked for one.
    pub fn new_event(&self) -> Option<cl_event> {
        let event: *mut cl_event = self.argument("event")?;
        // SAFETY: a command that succeeds fills `event`, unless that is null.
        (self.succeeded() && !event.is_null()).then(|| unsafe { *event })
    }
}
