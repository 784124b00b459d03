//! What a program gets from the loader, so that a test can compare two runs.

use opencl_ffi::*;
use std::collections::BTreeSet;
use std::time::SystemTime;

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

/// As when a user installs a driver, and has a running program try again.
pub fn diagnose_after_registering_a_driver() {
    platform_ids().unwrap();
    register_now("late");
    println!("{}", loader::diagnose());
}

pub fn diagnose_after_installing_a_library() {
    platform_ids().unwrap();
    write_now("late.so", &std::fs::read("download.so").unwrap());
    println!("{}", loader::diagnose());
}

/// The loader still reads these files, since it has not listed yet.
pub fn register_between_load_and_listing() {
    loader::load().unwrap();
    register_now("good");
    register_now("gone");
    println!("{}", loader::diagnose());
}

pub fn diagnose_after_naming_another_folder() {
    platform_ids().unwrap();
    // SAFETY: no driver has started a thread, so this program has only one.
    unsafe { std::env::set_var("OCL_ICD_VENDORS", "other/") };
    println!("{}", loader::diagnose());
}

/// The loader still obeys the variable, since it has not listed yet.
pub fn name_a_folder_between_load_and_listing() {
    loader::load().unwrap();
    // SAFETY: no driver has started a thread, so this program has only one.
    unsafe { std::env::set_var("OCL_ICD_VENDORS", "/no/folder/") };
    println!("{}", loader::diagnose());
}

/// Names `NAME.so` in `NAME.icd`.
fn register_now(name: &str) {
    let library = std::path::absolute(format!("{name}.so")).unwrap();
    write_now(&format!("{name}.icd"), library.to_str().unwrap().as_bytes());
}

/// The file is then newer than all that the program has done.
fn write_now(file: &str, contents: &[u8]) {
    let start = SystemTime::now();
    // The clock of files lags by some milliseconds.
    loop {
        std::fs::write(file, contents).unwrap();
        if std::fs::metadata(file).unwrap().modified().unwrap() > start {
            break;
        }
    }
}
