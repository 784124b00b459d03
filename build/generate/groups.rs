//! Gives each constant the type that it is passed as.

use super::identifiers;
use super::scan::{Index, Macro};

pub const STATUS: &str = "Status code";

const ARRAY_SIZE: &str = "Array size";
const LIMIT: &str = "Numeric limit";
const MATH: &str = "Mathematical constant";
const VERSION_FIELD: &str = "Version field";

#[derive(Clone, Copy)]
pub struct Group<'a> {
    pub c_type: &'a str,
    /// What to call the group where its type does not say.
    pub label: Option<&'static str>,
}

const fn typed(c_type: &str) -> Group<'_> {
    Group {
        c_type,
        label: None,
    }
}

const fn labelled(label: &'static str, c_type: &'static str) -> Group<'static> {
    Group {
        c_type,
        label: Some(label),
    }
}

/// Constants whose heading is missing or misleads. The first match counts; `*` is any text.
#[rustfmt::skip]
const BY_NAME: &[(&str, Group)] = &[
    ("*_EXTENSION_NAME", labelled("Extension name", "char *const")),
    ("*_EXTENSION_VERSION", labelled("Extension version", "cl_version")),
    ("*_MAX_NAME_SIZE*", labelled(ARRAY_SIZE, "size_t")),
    ("CL_UUID_SIZE*", labelled(ARRAY_SIZE, "size_t")),
    ("CL_LUID_SIZE*", labelled(ARRAY_SIZE, "size_t")),
    ("CL_VERSION_*_KHR", labelled(VERSION_FIELD, "cl_version_khr")),
    ("CL_VERSION_*", labelled(VERSION_FIELD, "cl_version")),

    ("CL_CHAR_BIT", labelled(LIMIT, "cl_int")),
    ("CL_CHAR_M*", labelled(LIMIT, "cl_char")),
    ("CL_SCHAR_M*", labelled(LIMIT, "cl_char")),
    ("CL_UCHAR_MAX", labelled(LIMIT, "cl_uchar")),
    ("CL_SHRT_M*", labelled(LIMIT, "cl_short")),
    ("CL_USHRT_MAX", labelled(LIMIT, "cl_ushort")),
    ("CL_INT_M*", labelled(LIMIT, "cl_int")),
    ("CL_UINT_MAX", labelled(LIMIT, "cl_uint")),
    ("CL_LONG_M*", labelled(LIMIT, "cl_long")),
    ("CL_ULONG_MAX", labelled(LIMIT, "cl_ulong")),
    ("*_DIG", labelled(LIMIT, "cl_int")),
    ("*_EXP", labelled(LIMIT, "cl_int")),
    ("*_RADIX", labelled(LIMIT, "cl_int")),
    ("CL_FLT_*", labelled(LIMIT, "cl_float")),
    ("CL_HALF_M*", labelled(LIMIT, "cl_float")),
    ("CL_HALF_EPSILON", labelled(LIMIT, "cl_float")),
    ("CL_DBL_*", labelled(LIMIT, "cl_double")),
    ("CL_HUGE_VAL", labelled(LIMIT, "cl_double")),
    ("CL_HUGE_VALF", labelled(LIMIT, "cl_float")),
    ("CL_MAXFLOAT", labelled(LIMIT, "cl_float")),
    ("CL_INFINITY", labelled(LIMIT, "cl_float")),
    ("CL_NAN", labelled(LIMIT, "cl_float")),
    ("CL_M_*_F", labelled(MATH, "cl_float")),
    ("CL_M_*", labelled(MATH, "cl_double")),

    // Property keys that the headers file under `cl_context_info`.
    ("CL_CONTEXT_ADAPTER_*", typed("cl_context_properties")),
    ("CL_CONTEXT_D3D*_DEVICE_*", typed("cl_context_properties")),
    ("CL_CONTEXT_DXVA_DEVICE_INTEL", typed("cl_context_properties")),
    ("CL_CONTEXT_VA_API_DISPLAY_INTEL", typed("cl_context_properties")),

    ("CL_DEVICE_PARTITION_BY_NAMES_INTEL", typed("cl_device_partition_property")),
    ("CL_PARTITION_BY_NAMES_LIST_END_INTEL", typed("cl_device_partition_property")),
    ("CL_ICD2_TAG_KHR", labelled("Dispatch table tag", "intptr_t")),
    ("CL_IMPORT_MEMORY_WHOLE_ALLOCATION_ARM", labelled("Allocation size", "size_t")),
    ("CL_LAYER_API_VERSION_*", typed("cl_layer_api_version")),
    ("CL_LAYER_PROPERTIES_LIST_END", typed("cl_layer_properties")),
    ("CL_MEM_PROTECTED_ALLOC_ARM", typed("cl_mem_flags")),
    ("CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR", typed("cl_semaphore_properties_khr")),
    ("CL_SVM_TYPE_MACRO_*", typed("cl_svm_capabilities_khr")),
    ("CL_ME_*", labelled("Motion estimation value", "cl_uint")),
    ("CL_AVC_ME_*", labelled("AVC motion estimation value", "cl_uint")),
];

/// Headings that do not spell their type.
#[rustfmt::skip]
const BY_HEADING: &[(&str, Group)] = &[
    ("Error *", labelled(STATUS, "cl_int")),
    ("command execution status", labelled("Command execution status", "cl_int")),
    ("Command type *", typed("cl_command_type")),
    ("* CL_EVENT_COMMAND_TYPE", typed("cl_command_type")),
    ("clGetProgramInfo *", typed("cl_program_info")),
    ("cl_kernel_workgroup_info", typed("cl_kernel_work_group_info")),
    ("cl_media_adapter_set_khr", typed("cl_dx9_media_adapter_set_khr")),
    ("cl_media_adapter_type_khr", typed("cl_dx9_media_adapter_type_khr")),
    ("cl_mem_alloc_info_intel", typed("cl_mem_info_intel")),
    ("cl_semaphore_type", typed("cl_semaphore_type_khr")),
    ("cl_unified_shared_memory_capabilities_intel*", typed("cl_device_unified_shared_memory_capabilities_intel")),
    ("cl_mem_alloc_flags_img", labelled("`cl_mem_alloc_flags_img`", "cl_bitfield")),
    ("cl_command_termination_reason_arm", labelled("`cl_command_termination_reason_arm`", "cl_uint")),
    ("cl_uint allocation_type", labelled("Host allocation type", "cl_uint")),
    ("cl_uint host_cache_policy", labelled("Host cache policy", "cl_uint")),
];

/// Each macro's name and group, in the headers' order.
pub fn of_macros(index: &Index) -> Vec<(&str, Group<'_>)> {
    let macros = index.macros.iter();
    macros.map(|m| (m.name.as_str(), of(m, index))).collect()
}

fn of<'a>(constant: &'a Macro, index: &Index) -> Group<'a> {
    let listed = |table: &[(&str, Group<'static>)], text: &str| {
        let row = table
            .iter()
            .find(|(pattern, _)| matches(pattern.as_bytes(), text.as_bytes()));
        row.map(|&(_, group)| group)
    };
    let named_type = |text: &'a str| {
        let mut names = identifiers(text).filter(|name| name.starts_with("cl_"));
        names.find(|name| index.is_type(name)).map(typed)
    };
    listed(BY_NAME, &constant.name)
        .or_else(|| listed(BY_HEADING, &constant.heading))
        .or_else(|| named_type(&constant.heading))
        .or_else(|| named_type(&constant.definition))
        .unwrap_or(if constant.definition.contains('-') {
            typed("cl_int")
        } else {
            typed("cl_uint")
        })
}

fn matches(pattern: &[u8], text: &[u8]) -> bool {
    match (pattern, text) {
        ([b'*', rest @ ..], _) => (0..=text.len()).any(|skip| matches(rest, &text[skip..])),
        ([wanted, pattern @ ..], [found, text @ ..]) => wanted == found && matches(pattern, text),
        _ => pattern.is_empty() && text.is_empty(),
    }
}

/// Whether a group's values are amounts, which read best in decimal.
pub fn is_counted(label: &str) -> bool {
    [ARRAY_SIZE, LIMIT, VERSION_FIELD].contains(&label)
}
