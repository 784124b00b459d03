//! The example and the recipe that a driver calls back. `scripts/test-drivers` runs these on more drivers.

use crate::examples::rust_blocks;
use crate::program::Program;
use support::command::outcome;

const IMAGE: &str = include_str!("../../examples/image.rs");

/// Hides the crate's function from the example. The read waits for a user event, which then fails.
const FAILING_READ: &str = r#"
#[allow(non_snake_case)]
unsafe fn clEnqueueReadImage(
    queue: cl_command_queue, image: cl_mem, blocking: cl_bool, origin: *const usize, region: *const usize,
    row_pitch: usize, slice_pitch: usize, into: *mut c_void, _: cl_uint, _: *const cl_event, event: *mut cl_event,
) -> cl_int {
    unsafe {
        clFinish(queue);
        let context = info::CL_QUEUE_CONTEXT.get(queue).unwrap();
        let gate = ClError::catch(|e| clCreateUserEvent(context, e)).unwrap();
        let status = opencl_ffi::clEnqueueReadImage(
            queue, image, blocking, origin, region, row_pitch, slice_pitch, into, 1, &gate, event,
        );
        GATE.set(SendHandle(gate)).unwrap();
        status
    }
}

static GATE: std::sync::OnceLock<SendHandle<cl_event>> = std::sync::OnceLock::new();

#[allow(non_snake_case)]
unsafe fn clSetEventCallback(
    event: cl_event, when: cl_int, call: Option<unsafe extern "system" fn(cl_event, cl_int, *mut c_void)>,
    data: *mut c_void,
) -> cl_int {
    unsafe {
        let status = opencl_ffi::clSetEventCallback(event, when, call, data);
        assert_eq!(clSetUserEventStatus(GATE.get().unwrap().get(), CL_OUT_OF_RESOURCES), CL_SUCCESS);
        status
    }
}
"#;

#[test]
fn the_image_example_reports_a_read_that_fails() {
    let program = Program::new(&["dynamic"], &format!("{IMAGE}{FAILING_READ}"));
    let outcome = outcome(&mut program.cargo(&["run", "--quiet"]));
    assert!(!outcome.success, "{}", outcome.stdout);
    assert!(outcome.stderr.contains("error: CL_"), "{}", outcome.stderr);
}

/// No table is chosen on the thread that completes the event, nor on any thread of the driver's.
const CALLING_BACK: &str = r#"
fn main() {
    type Sender = std::sync::mpsc::Sender<cl_int>;
    unsafe extern "system" fn retain(event: cl_event, _: cl_int, sender: *mut std::ffi::c_void) {
        unsafe { Box::from_raw(sender.cast::<Sender>()).send(clRetainEvent(event)).unwrap() };
    }
    let (sender, receiver): (Sender, _) = std::sync::mpsc::channel();
    unsafe {
        choose(*REAL);
        let devices_of = |platform| device_ids(platform, CL_DEVICE_TYPE_ALL).unwrap_or_default();
        let device = platform_ids().unwrap().into_iter().flat_map(devices_of).next().unwrap();
        let context = ClError::catch(|e| clCreateContext(null(), 1, &device, None, null_mut(), e)).unwrap();
        let event = SendHandle(ClError::catch(|e| clCreateUserEvent(context, e)).unwrap());
        clSetEventCallback(event.get(), CL_COMPLETE, Some(retain), Box::into_raw(Box::new(sender)).cast());
        thread::spawn(move || REAL.clSetUserEventStatus.unwrap()(event.get(), CL_COMPLETE));
    }
    print!("{}", ClError(receiver.recv().unwrap()));
}
"#;

#[test]
fn a_callback_reaches_the_driver_through_the_table_for_each_thread() {
    let recipe = rust_blocks("docs/testing.md").remove(1);
    let source = recipe.replace("fn main()", "fn _main()") + CALLING_BACK;
    let output = Program::new(&["dynamic"], &source).run().stdout;
    assert_eq!(output, "CL_SUCCESS (0)");
}
