//! Calls the manual's examples that are only a function, which rustdoc compiles and does not run.

use crate::examples::rust_blocks;
use crate::program::Program;

const MAIN: &str = r#"fn main() -> Result<(), Box<dyn std::error::Error>> {
    use opencl_ffi::*;
    use std::ptr::{null, null_mut};
    unsafe {
        let devices_of = |platform| device_ids(platform, CL_DEVICE_TYPE_ALL).unwrap_or_default();
        let device = platform_ids()?.into_iter().flat_map(devices_of).next().expect("no device");
        let context = ClError::catch(|e| clCreateContext(null(), 1, &device, None, null_mut(), e))?;
        let mut source = c"kernel void first(global int *values) { *values = 7; }".as_ptr();
        let program = ClError::catch(|e| clCreateProgramWithSource(context, 1, &mut source, null(), e))?;
        ClError::check(clBuildProgram(program, 0, null(), null(), None, null_mut()))?;
        let kernel = ClError::catch(|e| clCreateKernel(program, c"first".as_ptr(), e))?;

        let queue = calling_1::profiling_queue(context, device)?;
        assert_eq!(info::CL_QUEUE_PROPERTIES.get(queue)?, CL_QUEUE_PROFILING_ENABLE);

        let buffer = calling_0::prepare(queue, kernel, &[])?;
        ClError::check(clEnqueueNDRangeKernel(queue, kernel, 1, null(), &1, null(), 0, null(), null_mut()))?;
        let mut value = 0;
        let into = (&raw mut value).cast();
        ClError::check(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, 4, into, 0, null(), null_mut()))?;
        assert_eq!(value, 7);

        queries_0::describe(device, program)?;

        let has_usm = has_extension(device, CL_INTEL_UNIFIED_SHARED_MEMORY_EXTENSION_NAME)?;
        assert_eq!(extensions_0::allocate(context, device).is_ok(), has_usm);
    }
    Ok(())
}
"#;

/// `scripts/test-drivers` runs this on a driver that has unified shared memory.
#[test]
fn the_manuals_functions_run_on_a_driver() {
    let mut source = MAIN.to_owned();
    for page in ["calling", "queries", "extensions"] {
        for (index, code) in rust_blocks(&format!("docs/{page}.md")).iter().enumerate() {
            let code = code.replace("unsafe fn", "pub unsafe fn");
            // An example that `MAIN` does not call is an error.
            source += &format!("#[deny(dead_code)] mod {page}_{index} {{\n{code}}}\n");
        }
    }
    let output = Program::new(&["dynamic"], &source).run().stdout;
    assert!(output.contains("\nCL_DEVICE_NAME: "), "{output}");
}
