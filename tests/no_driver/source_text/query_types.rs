//! The types in the queries' rows, held against those that Khronos's C++ bindings give the same queries.
//! Unlike a 64-bit driver's reply, they tell `size_t` from `cl_ulong`.

use super::{QUERY_ROWS, VALUE_ROWS, rows_by_constant};
use std::collections::HashMap;
use std::sync::LazyLock;
use std::{env, fs};
use support::snapshot;

/// Where the C++ bindings differ from the specification, with the specification's type.
const CORRECTIONS: [(&str, &str); 2] = [
    (
        "CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM",
        "Vec<cl_int>",
    ),
    ("CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT", "Vec<size_t>"),
];

/// A query's kind and number, which all of its names share.
type Query = (&'static str, i64);

fn queries_by_name() -> HashMap<&'static str, Query> {
    let (rows, mut constants) = (rows_by_constant(QUERY_ROWS), snapshot::constants());
    constants.retain(|constant| rows.contains_key(constant.name));
    let query =
        |constant: &snapshot::Constant| (constant.name, (constant.group, constant.number()));
    constants.iter().map(query).collect()
}

/// The constant and the type of each `Variant = CONSTANT => (Type),`.
fn rows() -> Vec<(&'static str, &'static str)> {
    let row = |(constant, line): (_, &'static str)| {
        Some((constant, line.split_once(" => (")?.1.strip_suffix("),")?))
    };
    rows_by_constant(QUERY_ROWS)
        .into_iter()
        .filter_map(row)
        .collect()
}

/// The constant and the type of each `(cl_device_info, CONSTANT, type)`.
fn cpp_rows(header: &str) -> impl Iterator<Item = (&str, &str)> {
    header.split("(cl_").filter_map(|rest| {
        let (_, row) = rest.split_once(')')?.0.split_once(',')?;
        let (constant, type_) = row.split_once(',')?;
        Some((constant.trim(), type_))
    })
}

/// One word of a Rust or C++ type, in the words that both are compared in.
fn translated(word: &str) -> &str {
    match word {
        "cl" | "detail" | "mut" | "unsigned" | "Result" | "ClError" => "",
        "bool" => "cl_bool",
        "c_void" => "void",
        "char" => "cl_uchar",
        "size_type" => "size_t",
        "string" => "String",
        "vector" => "Vec",
        "size_t_array" => "size_t 3",
        "luid_array" => "cl_uchar CL_LUID_SIZE",
        "uuid_array" => "cl_uchar CL_UUID_SIZE",
        "cl_name_version_khr" | "cl_device_integer_dot_product_acceleration_properties_khr" => {
            word.trim_end_matches("_khr")
        }
        // NVIDIA's name for Intel's query takes any Direct3D 9 resource.
        "IDirect3DSurface9" => "void",
        "Buffer" | "Memory" => "cl_mem",
        "CommandBufferKhr" => "cl_command_buffer_khr",
        "CommandQueue" | "DeviceCommandQueue" => "cl_command_queue",
        "Context" => "cl_context",
        "Device" => "cl_device_id",
        "ExternalMemoryType" => "cl_external_memory_handle_type_khr",
        "Platform" => "cl_platform_id",
        "Program" => "cl_program",
        other => other,
    }
}

/// Spells a type without aliases and enums. `cl_bool` stays, since its key gives a `bool`.
fn plain(type_: &str) -> String {
    static UNDERLYING: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
        let enum_ = |line: &'static str| line.trim().strip_suffix(" {")?.split_once(": ");
        let all = VALUE_ROWS
            .lines()
            .filter_map(enum_)
            .chain(snapshot::aliases());
        all.filter(|&(name, target)| name != "cl_bool" && target.starts_with("cl_"))
            .collect()
    });
    let mut words = Vec::new();
    for word in type_.split(|c: char| !c.is_alphanumeric() && c != '_') {
        let mut word = translated(word);
        while let Some(target) = UNDERLYING.get(word) {
            word = target;
        }
        words.extend((!word.is_empty()).then_some(word));
    }
    words.join(" ")
}

#[test]
fn two_names_of_one_query_have_one_type() {
    let (queries, mut types) = (queries_by_name(), HashMap::new());
    for (constant, type_) in rows() {
        let first = types.entry(queries[constant]).or_insert(plain(type_));
        assert_eq!(*first, plain(type_), "{constant}");
    }
    assert!(types.len() < rows().len());
}

#[test]
#[ignore = "needs Khronos's C++ bindings: run scripts/test"]
fn each_type_is_that_of_the_cpp_bindings() {
    let header = fs::read_to_string(env::var_os("CPP_BINDINGS").unwrap()).unwrap();
    let queries = queries_by_name();
    let theirs: HashMap<Query, String> = (cpp_rows(&header).chain(CORRECTIONS))
        .filter_map(|(constant, type_)| Some((*queries.get(constant)?, plain(type_))))
        .collect();

    let mut judged = 0;
    for (constant, type_) in rows() {
        if let Some(expected) = theirs.get(&queries[constant]) {
            assert_eq!(plain(type_), *expected, "{constant}");
            judged += 1;
        }
    }
    println!("{judged} of {} rows judged", rows().len());
    assert!(judged > 300);
}
