//! What a program gets from the loader, so that a test can compare two runs.

use opencl_ffi::*;
use std::collections::BTreeSet;

pub fn print_devices_and_libraries() {
    for platform in platform_ids().unwrap() {
        // SAFETY: the loader listed the platform, and its driver the devices.
        unsafe {
            let name = info::CL_PLATFORM_NAME.get(platform).unwrap();
            println!("listed platform {name}");
            for device in device_ids(platform, CL_DEVICE_TYPE_ALL).unwrap() {
                let name = info::CL_DEVICE_NAME.get(device).unwrap();
                println!("listed device {name}");
            }
        }
    }
    let maps = std::fs::read_to_string("/proc/self/maps").unwrap();
    let files = maps.lines().filter_map(|line| line.split_once(" /"));
    for file in files.map(|(_, file)| file).collect::<BTreeSet<_>>() {
        if file.contains(".so") {
            println!("loaded /{file}");
        }
    }
}
