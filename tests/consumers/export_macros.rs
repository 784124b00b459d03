//! How `export_layer!` and `export_driver!` treat their arguments.

use crate::package::PACKAGE;
use crate::program::Program;
use std::collections::BTreeSet;
use std::fs;
use support::command::outcome;

#[test]
fn every_argument_of_an_export_is_checked_as_safe_code() {
    let source = "#![forbid(unsafe_code)]
        use opencl_ffi::*;
        export_layer! {
            name: *(8 as *const &str),
            table: &*(16 as *const cl_icd_dispatch),
            next: mod next,
            stop: *(24 as *const fn()),
        }
        export_driver! {
            table: &*(32 as *const cl_icd_dispatch),
            platforms: (*(40 as *const clIcdGetPlatformIDsKHR_fn)).unwrap(),
        }
        fn main() {}";
    let messages = Program::new(&["dynamic"], source).messages(outcome, &[]);
    let refused: BTreeSet<_> = (messages.iter().map(|message| &message["message"]))
        .filter(|message| message["level"] == "error" && message["code"]["code"] == "E0133")
        .map(|error| error["spans"][0]["line_start"].as_u64().unwrap())
        .collect();
    assert_eq!(refused, BTreeSet::from([4, 5, 7, 10, 11]));
}

/// Every function that the macros' files define, whatever it is called today.
fn helper_names() -> BTreeSet<String> {
    let files = ["driver.rs", "layer.rs", "lifetime.rs"];
    let text = files
        .map(|file| fs::read_to_string(PACKAGE.join("src/icd").join(file)).unwrap())
        .concat();
    let names = text
        .split(" fn ")
        .skip(1)
        .filter_map(|rest| Some(rest.split_once('(')?.0));
    let is_plain = |name: &&str| name.chars().all(|c| c.is_ascii_lowercase() || c == '_');
    names
        .filter(is_plain)
        .filter(|&name| name != "main")
        .map(String::from)
        .collect()
}

#[test]
fn no_helper_of_an_export_hides_a_function_of_the_caller() {
    let names = helper_names();
    assert!(names.len() >= 10, "{names:?}");
    // Only the caller's functions have this type, so the program compiles only if no name is hidden.
    let functions: String = names
        .iter()
        .map(|name| format!("fn {name}(_: Own) {{}}\n"))
        .collect();
    let calls: String = names.iter().map(|name| format!("{name}(Own);")).collect();
    let source = format!(
        r#"use opencl_ffi::{{cl_icd_dispatch, export_driver, export_layer}};
        struct Own;
        static TABLE: cl_icd_dispatch = cl_icd_dispatch::UNSUPPORTED;
        {functions}
        export_layer! {{
            name: {{ {calls} "name" }},
            table: {{ {calls} &TABLE }},
            next: mod next,
            stop: || {{ {calls} }},
        }}
        export_driver! {{
            table: {{ {calls} &TABLE }},
            platforms: {{ {calls} TABLE.clGetPlatformIDs.unwrap() }},
        }}
        fn main() {{}}"#
    );
    Program::new(&["dynamic"], &source).run();
}
