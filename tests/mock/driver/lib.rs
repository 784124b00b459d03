//! Objects of the mock driver, each scripted by a closure.

#[cfg(target_os = "linux")]
pub mod fork;

use opencl_ffi::*;
use std::cell::{Cell, RefCell};
use std::ffi::{CStr, c_void};

pub const MOCK: &str = concat!(env!("OUT_DIR"), "/driver.library");
pub const PIXEL: &str = concat!(env!("OUT_DIR"), "/pixel.library");
pub const POINTER: &str = concat!(env!("OUT_DIR"), "/pointer.library");
pub const REFUSED: &str = concat!(env!("OUT_DIR"), "/refused.library");

/// The query of `clGetDeviceIDs` and its like, whose sizes count entries of a pointer or a format.
pub const LIST: cl_uint = 1;
/// The query of `clGetExtensionFunctionAddressForPlatform`, whose "size" is the address.
pub const ADDRESS: cl_uint = 2;

/// One call of the driver.
pub struct Call<'a> {
    pub query: cl_uint,
    /// Counts this object's calls from 0.
    pub number: usize,
    pub capacity: usize,
    buffer: *mut c_void,
    size_ret: &'a mut usize,
}

impl Call<'_> {
    pub fn is_probe(&self) -> bool {
        self.buffer.is_null()
    }

    pub fn report(&mut self, size: usize) {
        *self.size_ret = size;
    }

    /// Writes as much as fits.
    pub fn write(&mut self, bytes: &[u8]) {
        let capacity = self.capacity
            * if self.query == LIST {
                size_of::<usize>()
            } else {
                1
            };
        if !self.is_probe() {
            // SAFETY: the crate promises a buffer of this capacity; memory checkers hold it to that.
            unsafe {
                self.buffer
                    .copy_from(bytes.as_ptr().cast(), bytes.len().min(capacity))
            };
        }
    }

    /// Answers as the specification requires.
    pub fn honestly(&mut self, bytes: &[u8]) -> cl_int {
        if !self.is_probe() && self.capacity < bytes.len() {
            return CL_INVALID_VALUE;
        }
        self.write(bytes);
        self.succeed(bytes.len())
    }

    pub fn succeed(&mut self, size: usize) -> cl_int {
        self.report(size);
        CL_SUCCESS
    }

    /// The buffers that `CL_PROGRAM_BINARIES` is given.
    pub fn pointers(&self) -> &[*mut u8] {
        assert_eq!(self.query, CL_PROGRAM_BINARIES);
        // SAFETY: for this query the buffer is a list of pointers.
        unsafe {
            std::slice::from_raw_parts(self.buffer.cast(), self.capacity / size_of::<usize>())
        }
    }

    pub fn function_name(&self) -> &CStr {
        assert_eq!(self.query, ADDRESS);
        // SAFETY: for this query the driver passes the name as the buffer.
        unsafe { CStr::from_ptr(self.buffer.cast()) }
    }
}

type Script<'a> = Box<dyn FnMut(&mut Call) -> cl_int + 'a>;

#[repr(C)]
pub struct Object<'a> {
    answer: extern "C" fn(&Object, cl_uint, usize, *mut c_void, &mut usize) -> cl_int,
    script: RefCell<Script<'a>>,
    calls: Cell<usize>,
}

impl<'a> Object<'a> {
    pub fn new(script: impl FnMut(&mut Call) -> cl_int + 'a) -> Self {
        // SAFETY: the mock has no initialisers, and is compiled against the headers.
        unsafe { loader::load_from(MOCK) }.unwrap();
        Self {
            answer,
            script: RefCell::new(Box::new(script)),
            calls: Cell::new(0),
        }
    }

    pub fn replying(bytes: &'a [u8]) -> Self {
        Self::new(|call| call.honestly(bytes))
    }

    pub fn handle<T>(&self) -> *mut T {
        std::ptr::from_ref(self).cast_mut().cast()
    }

    pub fn calls(&self) -> usize {
        self.calls.get()
    }

    /// Only a query that follows no pointer in its reply, since a script may write any bytes.
    pub fn device(&self, query: DeviceInfo) -> Result<InfoType, InfoError> {
        // SAFETY: the mock takes any object as any handle.
        unsafe { query.get(self.handle()) }
    }

    pub fn program(&self, query: ProgramInfo) -> Result<InfoType, InfoError> {
        // SAFETY: the mock takes any object as any handle.
        unsafe { query.get(self.handle()) }
    }
}

extern "C" fn answer(
    object: &Object,
    query: cl_uint,
    capacity: usize,
    buffer: *mut c_void,
    size_ret: &mut usize,
) -> cl_int {
    let number = object.calls.replace(object.calls.get() + 1);
    object.script.borrow_mut()(&mut Call {
        query,
        number,
        capacity,
        buffer,
        size_ret,
    })
}

/// A platform that advertises nothing itself, with one device that has these extensions. The
/// driver gives the address of one function.
pub fn with_platform(
    extensions: &str,
    version: Option<cl_version>,
    (function, address): (&CStr, *const ()),
    test: impl Fn(cl_platform_id, cl_device_id),
) {
    let device_handle = Cell::new(0);
    let platform = Object::new(|call| match call.query {
        CL_PLATFORM_VERSION => call.honestly(b"OpenCL 3.0 mock\0"),
        CL_PLATFORM_EXTENSIONS => call.honestly(b"\0"),
        LIST => {
            call.write(&words(&[device_handle.get()]));
            call.succeed(1)
        }
        ADDRESS if call.function_name() == function => call.succeed(address as usize),
        _ => CL_INVALID_VALUE,
    });
    let device = Object::new(|call| match (call.query, version) {
        (CL_DEVICE_PLATFORM, _) => call.honestly(&words(&[platform.handle::<u8>() as usize])),
        (CL_DEVICE_EXTENSIONS, _) => call.honestly(extensions.as_bytes()),
        (CL_DEVICE_EXTENSIONS_WITH_VERSION, Some(version)) => {
            let mut entry = [&version.to_ne_bytes(), extensions.as_bytes()].concat();
            entry.resize(size_of::<cl_name_version>(), 0);
            call.honestly(&entry)
        }
        _ => CL_INVALID_VALUE,
    });
    device_handle.set(device.handle::<u8>() as usize);
    test(platform.handle(), device.handle());
}

/// The bytes of pointer-sized numbers.
pub fn words(values: &[usize]) -> Vec<u8> {
    values
        .iter()
        .flat_map(|value| value.to_ne_bytes())
        .collect()
}
