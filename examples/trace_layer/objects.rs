//! The objects that the program holds: its references to each, and the kernels' names.

use crate::call::{Call, Value};
use crate::{next, reply};
use opencl_ffi::*;
use std::collections::BTreeMap;
use std::ffi::c_void;
use std::ptr::null_mut;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// An object's type and address.
type Object = (&'static str, usize);

#[derive(Default)]
struct Held {
    references: usize,
    made_by: String,
    kernel_name: Option<String>,
    /// How many objects were made before this one.
    position: usize,
}

struct Ledger {
    held: BTreeMap<Object, Held>,
    made: usize,
}

fn ledger() -> MutexGuard<'static, Ledger> {
    static LEDGER: Mutex<Ledger> = Mutex::new(Ledger {
        held: BTreeMap::new(),
        made: 0,
    });
    LEDGER.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Notes what a call made, retained or released. `invocation` gives its text in the trace.
pub fn count(call: &Call, invocation: impl Fn() -> String) {
    for object in made(call) {
        let (made_by, kernel_name) = (invocation(), ask_kernel_name(object));
        let mut ledger = ledger();
        let position = ledger.made;
        ledger.made += 1;
        // Another thread may have freed an object at this address, and not have counted that yet. So
        // this adds to any references that are there.
        let held = ledger.held.entry(object).or_default();
        held.references += 1;
        held.made_by = made_by;
        held.kernel_name = kernel_name;
        held.position = position;
    }
    // Objects that are not in the ledger come from extension functions, which bypass layers.
    if let Some(object) = subject_of(call, "clRetain")
        && let Some(held) = ledger().held.get_mut(&object)
    {
        held.references += 1;
    }
    for object in released(call) {
        let mut ledger = ledger();
        match ledger.held.get_mut(&object) {
            Some(held) if held.references > 1 => held.references -= 1,
            _ => drop(ledger.held.remove(&object)),
        }
    }
}

/// A line for each object that is still held, oldest first, and their number.
pub fn report() -> Vec<String> {
    let mut leaks = Vec::from_iter(std::mem::take(&mut ledger().held));
    leaks.sort_by_key(|(_, held)| held.position);
    let line = |((kind, address), held): &(Object, Held)| {
        let (references, maker) = (held.references, &held.made_by);
        format!("leak: {kind} {address:#x}, reference count {references}, made by {maker}")
    };
    let total = format!(
        "objects not released: {} (counts the core API's objects and SVM allocations, \
         not what extension functions make, such as command buffers and USM allocations)",
        leaks.len()
    );
    leaks.iter().map(line).chain([total]).collect()
}

/// The name of a kernel that the program holds. The driver is not asked here: a bad handle would crash it.
pub fn kernel_name(value: &dyn Value) -> Option<String> {
    ledger().held.get(&object(value)?)?.kernel_name.clone()
}

fn ask_kernel_name((kind, address): Object) -> Option<String> {
    let kernel = (kind == "cl_kernel").then_some(address as cl_kernel)?;
    let (query, mut size) = (CL_KERNEL_FUNCTION_NAME, 0);
    // SAFETY: the driver has just made the kernel, and `name` has `size` bytes.
    unsafe {
        next::clGetKernelInfo(kernel, query, 0, null_mut(), &mut size);
        let mut name = vec![0_u8; size];
        let status =
            next::clGetKernelInfo(kernel, query, size, name.as_mut_ptr().cast(), null_mut());
        (status == CL_SUCCESS).then(|| reply::quoted(&name))
    }
}

fn made(call: &Call) -> Vec<Object> {
    let mut objects = match call.function {
        "clCreateKernelsInProgram" => new_kernels(call),
        "clCreateSubDevices" => new_sub_devices(call),
        "clSVMAlloc" => call
            .result
            .map(|result| Vec::from_iter(result.get().and_then(allocation))),
        _ => None,
    }
    .unwrap_or_default();
    // `clLinkProgram` can fail and still return a program, so the status is not looked at.
    objects.extend(call.result.and_then(object));
    objects.extend(call.new_event().and_then(|event| object(&event)));
    objects
}

fn released(call: &Call) -> Vec<Object> {
    match call.function {
        "clSVMFree" => Vec::from_iter(call.argument("svm_pointer").and_then(allocation)),
        "clEnqueueSVMFree" => freed_allocations(call).unwrap_or_default(),
        _ => Vec::from_iter(subject_of(call, "clRelease")),
    }
}

/// The object that a successful `clRetain*` or `clRelease*` was called on.
fn subject_of(call: &Call, prefix: &str) -> Option<Object> {
    let applies = call.function.starts_with(prefix) && call.succeeded();
    object(call.arguments.first().filter(|_| applies)?.value)
}

fn object(value: &dyn Value) -> Option<Object> {
    macro_rules! first_of {
        ($($kind:ident),*) => {
            None $(.or(value.get::<$kind>().map(|handle| (stringify!($kind), handle as usize))))*
        };
    }
    first_of!(
        cl_command_queue,
        cl_context,
        cl_device_id,
        cl_event,
        cl_kernel,
        cl_mem,
        cl_program,
        cl_sampler
    )
    .filter(|(_, address)| *address != 0)
}

fn allocation(pointer: *mut c_void) -> Option<Object> {
    (!pointer.is_null()).then_some(("SVM allocation", pointer.addr()))
}

/// The program need not ask how many kernels it got, so this asks the driver.
fn new_kernels(call: &Call) -> Option<Vec<Object>> {
    let kernels: *mut cl_kernel = call.filled("kernels")?;
    let mut count = 0;
    // SAFETY: the call succeeded, so the program is valid and the array has this many kernels.
    unsafe {
        next::clCreateKernelsInProgram(call.argument("program")?, 0, null_mut(), &mut count);
        Some(objects(kernels, count.min(call.argument("num_kernels")?)))
    }
}

/// As [`new_kernels`].
fn new_sub_devices(call: &Call) -> Option<Vec<Object>> {
    let devices: *mut cl_device_id = call.filled("out_devices")?;
    let (parent, properties) = (call.argument("in_device")?, call.argument("properties")?);
    let mut count = 0;
    // SAFETY: the call succeeded, so its arguments are valid and the array has this many devices.
    unsafe {
        next::clCreateSubDevices(parent, properties, 0, null_mut(), &mut count);
        Some(objects(devices, count.min(call.argument("num_devices")?)))
    }
}

fn freed_allocations(call: &Call) -> Option<Vec<Object>> {
    let pointers: *mut *mut c_void = call.filled("svm_pointers")?;
    let count: cl_uint = call.argument("num_svm_pointers")?;
    // SAFETY: the call succeeded, so the array has this many pointers.
    let pointers = unsafe { std::slice::from_raw_parts(pointers, count as usize) };
    Some(pointers.iter().copied().filter_map(allocation).collect())
}

/// # Safety
/// `handles` must point to `count` handles.
unsafe fn objects<T: Value>(handles: *const T, count: cl_uint) -> Vec<Object> {
    // SAFETY: the caller ensures the length.
    let handles = unsafe { std::slice::from_raw_parts(handles, count as usize) };
    handles.iter().filter_map(|handle| object(handle)).collect()
}
