//! Counts the program's references to each object, and reports those that remain.

use crate::call::{Call, Value};
use crate::{next, text};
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

/// Notes what a call made, retained or released. `invocation` is its text in the trace.
pub fn count(call: &Call, invocation: &str) {
    for object in made(call) {
        let mut ledger = ledger();
        let position = ledger.made;
        ledger.made += 1;
        // Another thread may have freed an object at this address, and not have counted that yet. So
        // this adds to any references that are there.
        let held = ledger.held.entry(object).or_default();
        held.references += 1;
        held.made_by = invocation.to_owned();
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

pub extern "C" fn report() {
    let mut leaks: Vec<_> = std::mem::take(&mut ledger().held).into_iter().collect();
    leaks.sort_by_key(|(_, held)| held.position);
    for (
        (kind, address),
        Held {
            references,
            made_by,
            ..
        },
    ) in &leaks
    {
        text::print(&format!(
            "leak: {kind} {address:#x}, reference count {references}, made by {made_by}"
        ));
    }
    text::print(&format!("objects not released: {}", leaks.len()));
}

fn made(call: &Call) -> Vec<Object> {
    let mut objects = match call.function {
        "clCreateKernelsInProgram" => new_kernels(call),
        "clCreateSubDevices" => new_sub_devices(call),
        "clSVMAlloc" => call
            .result
            .get()
            .map(|pointer| Vec::from_iter(allocation(pointer))),
        _ => None,
    }
    .unwrap_or_default();
    // `clLinkProgram` can fail and still return a program, so the status is not looked at.
    objects.extend(object(call.result));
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
            None $(.or(value.get::<$kind>().map(|handle| (stringify!($kind), handle.addr()))))*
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
    let kernels: *mut cl_kernel = filled(call, "kernels")?;
    let mut count = 0;
    // SAFETY: the call succeeded, so the program is valid and the array has this many kernels.
    unsafe {
        next::clCreateKernelsInProgram(call.argument("program")?, 0, null_mut(), &mut count);
        Some(objects(kernels, count.min(call.argument("num_kernels")?)))
    }
}

/// As [`new_kernels`].
fn new_sub_devices(call: &Call) -> Option<Vec<Object>> {
    let devices: *mut cl_device_id = filled(call, "out_devices")?;
    let (parent, properties) = (call.argument("in_device")?, call.argument("properties")?);
    let mut count = 0;
    // SAFETY: the call succeeded, so its arguments are valid and the array has this many devices.
    unsafe {
        next::clCreateSubDevices(parent, properties, 0, null_mut(), &mut count);
        Some(objects(devices, count.min(call.argument("num_devices")?)))
    }
}

fn freed_allocations(call: &Call) -> Option<Vec<Object>> {
    let pointers: *mut *mut c_void = filled(call, "svm_pointers")?;
    let count: cl_uint = call.argument("num_svm_pointers")?;
    // SAFETY: the call succeeded, so the array has this many pointers.
    let pointers = unsafe { std::slice::from_raw_parts(pointers, count as usize) };
    Some(pointers.iter().copied().filter_map(allocation).collect())
}

/// An array argument, if it is not null and the call succeeded.
fn filled<T: 'static>(call: &Call, name: &str) -> Option<*mut T> {
    call.argument::<*mut T>(name)
        .filter(|array| call.succeeded() && !array.is_null())
}

/// # Safety
/// `handles` must point to `count` handles.
unsafe fn objects<T: Value>(handles: *const T, count: cl_uint) -> Vec<Object> {
    // SAFETY: the caller ensures the length.
    let handles = unsafe { std::slice::from_raw_parts(handles, count as usize) };
    handles.iter().filter_map(|handle| object(handle)).collect()
}
