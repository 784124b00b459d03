//! A program for a layer to watch, or a driver to serve. Its argument names what it does.

mod scenarios {
    pub mod drivers;
    pub mod extensions;
    pub mod listing;
    pub mod mistakes;
    pub mod objects;
}

use opencl_ffi::*;
use scenarios::{drivers, extensions, listing, mistakes, objects};
use std::ptr::null_mut;

fn main() {
    match std::env::args().nth(1).as_deref() {
        Some("clean") => objects::make_everything(false),
        Some("leaky") => objects::make_everything(true),
        Some("threads") => objects::make_events_in_threads(),
        Some("late") => objects::release_at_exit(),
        Some("svm") => objects::allocate_shared_memory(),
        Some("crash") => mistakes::crash(),
        Some("hang") => mistakes::hang(),
        Some("usm") => extensions::allocate_unified_memory(),
        Some("slots") => extensions::call_those_with_slots(),
        Some("tables") => extensions::call_each_platforms_tables(),
        Some("null") => drivers::ask_the_null_driver(),
        Some("name") => drivers::name_the_device(),
        Some("2.0") => drivers::call_newer_functions(),
        Some("list") => drop(platform_ids().unwrap()),
        Some("devices") => listing::print_devices_and_libraries(),
        Some("diagnose") => {
            println!("{}", loader::diagnose());
            listing::print_devices_and_libraries();
        }
        Some("diagnose-late") => listing::diagnose_after_registering_a_driver(),
        Some("diagnose-late-library") => listing::diagnose_after_installing_a_library(),
        Some("diagnose-after-load") => listing::register_between_load_and_listing(),
        Some("diagnose-late-variable") => listing::diagnose_after_naming_another_folder(),
        Some("diagnose-hidden-after-load") => listing::name_a_folder_between_load_and_listing(),
        Some("diagnose-only") => return println!("{}", loader::diagnose()),
        other => panic!("no such scenario: {other:?}"),
    }
    // SAFETY: the loader's table does not use the handle.
    let name = unsafe {
        match ext::LoaderInfo::load(null_mut::<_cl_platform_id>()) {
            Ok(loader) => info::CL_ICDL_NAME.get(&loader).unwrap(),
            // CUDA's loader does not give its name.
            Err(error) if matches!(error.kind(), ext::ExtensionErrorKind::NotAdvertised { .. }) => {
                "unknown".into()
            }
            Err(error) => panic!("{error}"),
        }
    };
    println!("ICD loader Name {name}");
}
