//! A call as data, so that plain functions can print it and count its objects.

use opencl_ffi::{CL_SUCCESS, cl_event, cl_int, size_t};
use std::any::Any;
use std::cell::Cell;
use std::ffi::c_void;
use std::fmt::Debug;
use std::ptr::null_mut;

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

pub struct Call<'a> {
    pub function: &'static str,
    pub arguments: &'a [Argument<'a>],
    /// `None` until the call has returned.
    pub result: Option<&'a dyn Value>,
    /// The driver writes to these if the program does not ask for the status, or for a reply's size.
    spare_status: Cell<cl_int>,
    spare_size: Cell<size_t>,
}

impl<'a> Call<'a> {
    /// # Safety
    /// The arguments must be valid for `function` while the `Call` exists. `result` may be set only to
    /// what the function returned for them.
    pub unsafe fn new(function: &'static str, arguments: &'a [Argument<'a>]) -> Self {
        Self {
            function,
            arguments,
            result: None,
            spare_status: Cell::new(CL_SUCCESS),
            spare_size: Cell::new(0),
        }
    }

    /// The argument of this name, if there is one and it is a `T`.
    pub fn argument<T: Any + Copy>(&self, name: &str) -> Option<T> {
        let is_named = |argument: &&Argument| argument.name == name;
        self.arguments.iter().find(is_named)?.value.get()
    }

    /// What the driver gets for an argument: the program's `value`, or the address of a spare.
    pub fn pass_on<T: Value + Copy>(&self, name: &str, value: T) -> T {
        let has_buffer = || self.argument("param_value") != Some(null_mut::<c_void>());
        let passed: &dyn Value = match name {
            "errcode_ret" => &self.output(name, &self.spare_status),
            "param_value_size_ret" if has_buffer() => &self.output(name, &self.spare_size),
            _ => &value,
        };
        passed.get().unwrap_or(value)
    }

    fn output<T: 'static>(&self, name: &str, spare: &Cell<T>) -> *mut T {
        let given = self.argument::<*mut T>(name);
        given
            .filter(|given| !given.is_null())
            .unwrap_or(spare.as_ptr())
    }

    /// The result or `errcode_ret`. A few functions have neither.
    pub fn status(&self) -> Option<cl_int> {
        self.result?.get().or_else(|| {
            self.argument::<*mut cl_int>("errcode_ret")?;
            // SAFETY: the call has returned, so the driver has written the status.
            Some(unsafe { *self.output("errcode_ret", &self.spare_status) })
        })
    }

    /// A function that has no status fails by returning null.
    pub fn succeeded(&self) -> bool {
        match (self.status(), self.result) {
            (Some(status), _) => status == CL_SUCCESS,
            (None, Some(result)) => result.get() != Some(null_mut::<c_void>()),
            (None, None) => false,
        }
    }

    /// A pointer argument, if it is not null and the call succeeded.
    pub fn filled<T: 'static>(&self, name: &str) -> Option<*mut T> {
        let pointer = self.argument::<*mut T>(name)?;
        (self.succeeded() && !pointer.is_null()).then_some(pointer)
    }

    /// The event that the driver made for a command, if the program asked for one.
    pub fn new_event(&self) -> Option<cl_event> {
        // SAFETY: a command that succeeds fills `event`.
        Some(unsafe { *self.filled("event")? })
    }

    /// The size of a query's reply, if the call succeeded.
    pub fn reply_size(&self) -> Option<size_t> {
        let size = self.output("param_value_size_ret", &self.spare_size);
        // SAFETY: a query that succeeds writes the size.
        self.succeeded().then(|| unsafe { *size })
    }

    /// What a query wrote to the program's buffer.
    pub fn reply(&self) -> Option<&[u8]> {
        let buffer = self.filled::<c_void>("param_value")?;
        // Some drivers report more than they write.
        let size = self.reply_size()?.min(self.argument("param_value_size")?);
        // SAFETY: the buffer has `param_value_size` bytes.
        Some(unsafe { std::slice::from_raw_parts(buffer.cast(), size) })
    }
}
