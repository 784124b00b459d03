//! The lists that `properties!` must refuse.

use crate::program::Program;
use support::command::outcome;

const KEYS: &[&str] = &[
    "CL_DEVICE_PARTITION_BY_COUNTS",
    "CL_DEVICE_PARTITION_BY_COUNTS_EXT",
    "CL_DEVICE_PARTITION_BY_NAMES_EXT",
    "CL_DEVICE_PARTITION_BY_NAMES_INTEL",
    "CL_MEM_DEVICE_HANDLE_LIST_KHR",
    "CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR",
    "CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR",
];

const OTHER_SPELLINGS: &[&str] = &[
    "DevicePartitionProperty::ByCounts",
    "DevicePartitionProperty::ByNamesIntel",
    "SemaphoreInfoKhr::DeviceHandleListKhr",
    "SemaphoreInfoKhr::ExportHandleTypesKhr.as_raw()",
    "SemaphoreInfoKhr::DeviceHandleListKhr.as_raw() as u64",
    "u64::from(CL_MEM_DEVICE_HANDLE_LIST_KHR)",
    "(isize::from(DevicePartitionProperty::ByCounts)) as u64",
    "::opencl_ffi::CL_MEM_DEVICE_HANDLE_LIST_KHR",
    "(opencl_ffi :: CL_MEM_DEVICE_HANDLE_LIST_KHR)",
    "(CL_DEVICE_PARTITION_BY_COUNTS as u32) as opencl_ffi::cl_properties",
];

/// Builds a program that makes each list in a function of its own. Returns whether that worked, and the errors.
fn build(lists: &[String]) -> (bool, String) {
    let mut source = "#![allow(unused)]\nuse opencl_ffi::*;\nfn main() {}\n\
        macro_rules! passed_on { ($key:expr, $value:expr) => { properties![$key => $value] } }\n"
        .to_owned();
    for (number, list) in lists.iter().enumerate() {
        source += &format!("fn list_{number}() {{ let _: &[cl_properties] = &{list}; }}\n");
    }
    let program = Program::new(&["dynamic"], &source);
    let outcome = outcome(&mut program.cargo(&["build", "--message-format=short"]));
    (outcome.success, outcome.stderr)
}

#[track_caller]
fn assert_each_is_refused(lists: &[String], message: &str) {
    let (_, errors) = build(lists);
    assert_eq!(errors.matches(message).count(), lists.len(), "{errors}");
}

#[test]
fn a_key_that_takes_a_list_is_refused_however_it_is_spelt() {
    let mut lists = Vec::new();
    for key in KEYS.iter().chain(OTHER_SPELLINGS) {
        lists.push(format!("properties![CL_QUEUE_SIZE => 0, {key} => 64]"));
        lists.push(format!("passed_on!({key}, 64)"));
    }
    assert_each_is_refused(&lists, "does not end the list that follows");
}

#[test]
fn the_end_of_another_list_does_not_count() {
    let lists = [
        "CL_DEVICE_PARTITION_BY_NAMES_INTEL => 0",
        "CL_DEVICE_PARTITION_BY_NAMES_INTEL => 1, 2 => CL_PARTITION_BY_COUNTS_LIST_END_EXT",
        "CL_DEVICE_PARTITION_BY_COUNTS => 2, 2 => -1",
        "CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR => 1, CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR => 64, 0 => 0",
    ];
    let lists = lists.map(|entries| format!("properties![{entries}]"));
    assert_each_is_refused(&lists, "does not end the list that follows");
}

/// Each such key has a constant that ends its list, so a new key shows here.
#[test]
fn each_end_of_a_list_is_known() {
    let outer_ends = ["CL_PROPERTIES_LIST_END_EXT", "CL_LAYER_PROPERTIES_LIST_END"];
    let lists: Vec<_> = support::snapshot::constants()
        .into_iter()
        .map(|constant| constant.name)
        .filter(|name| name.contains("_LIST_END") && !outer_ends.contains(name))
        .map(|end| {
            let key = if end.contains("BY_NAMES") {
                "CL_DEVICE_PARTITION_BY_NAMES_EXT"
            } else {
                "CL_MEM_DEVICE_HANDLE_LIST_KHR"
            };
            format!("properties![{key} => 64, 128 => {end}]")
        })
        .collect();
    assert_eq!(lists.len(), KEYS.len(), "{lists:#?}");
    let (compiles, errors) = build(&lists);
    assert!(compiles, "{errors}");
}

#[test]
fn a_float_is_refused_in_any_expression() {
    let values = [
        "4.5_f32",
        "-4.5_f64",
        "CL_FLT_MAX",
        "f32::from(3_u8) / 2.0",
        "if true { 0.5_f32 } else { 1.0 }",
    ];
    let lists = values.map(|value| format!("properties![1 => 2, 3 => {value}, 5 => 6]"));
    assert_each_is_refused(&lists, "error[E0283]");
}
