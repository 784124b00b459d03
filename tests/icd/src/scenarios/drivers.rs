//! Programs that question a driver.

use opencl_ffi::*;
use std::fmt::Display;
use std::ptr::{null, null_mut};
use support::driver;
use support::driver::{Rig, create, ok};

/// An older driver may refuse them, but must return.
pub fn call_newer_functions() {
    let rig = Rig::first();
    // SAFETY: the handles are valid, and the test's driver has these functions.
    unsafe {
        clSVMAlloc(rig.context, CL_MEM_READ_WRITE, 64, 0);
        clCreateCommandQueueWithProperties(rig.context, rig.device, null(), null_mut());
    }
}

pub fn name_the_device() {
    // SAFETY: the driver listed the device.
    let name = unsafe { info::CL_DEVICE_NAME.get(driver::devices()[0]) };
    println!("device {}", name.unwrap());
}

pub fn ask_the_null_driver() {
    let (platform, device) = (platform_ids().unwrap()[0], driver::devices()[0]);
    let properties = properties![CL_CONTEXT_PLATFORM => platform];
    // SAFETY: the driver listed the handles, and the context is alive until its last release.
    unsafe {
        for query in PlatformInfo::ALL {
            query.get(platform).unwrap();
            print_unless_blank(query, PlatformInfo::get_raw(query.as_raw(), platform));
        }
        for query in DeviceInfo::ALL {
            let reply = DeviceInfo::get_raw(query.as_raw(), device).unwrap();
            let size = query.reply_type().unwrap().size();
            assert!(size.is_none_or(|size| size == reply.len()), "{query}");
            query.get(device).unwrap();
            print_unless_blank(query, Ok(reply));
        }
        assert!(DeviceInfo::get_raw(1, device).is_err());
        assert_eq!(device_ids(platform, CL_DEVICE_TYPE_GPU).unwrap(), []);

        let context = create(|status| {
            clCreateContext(properties.as_ptr(), 1, &device, None, null_mut(), status)
        });
        for query in ContextInfo::ALL {
            print_unless_blank(query, ContextInfo::get_raw(query.as_raw(), context));
        }
        ok(clRetainContext(context));
        assert_eq!(info::CL_CONTEXT_REFERENCE_COUNT.get(context), Ok(2));
        assert_eq!(info::CL_CONTEXT_DEVICES.get(context).unwrap(), [device]);
        assert_eq!(
            info::CL_CONTEXT_PROPERTIES.get(context).unwrap(),
            properties
        );
        let queue = ClError::catch(|status| clCreateCommandQueue(context, device, 0, status));
        assert_eq!(queue, Err(ClError(CL_INVALID_OPERATION)));
        ok(clReleaseContext(context));
        assert_eq!(info::CL_CONTEXT_REFERENCE_COUNT.get(context), Ok(1));
        ok(clReleaseContext(context));
    }
}

fn print_unless_blank(query: impl Display, reply: Result<Vec<u8>, InfoError>) {
    if reply.unwrap().iter().any(|&byte| byte != 0) {
        println!("real {query}");
    }
}
