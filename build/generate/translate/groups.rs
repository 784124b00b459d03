//! The types of those constants whose heading in the headers is missing, wrong or not a type's name.

use super::super::model::STATUS;

/// The type of a string.
pub const TEXT: &str = "char *";

const ARRAY_SIZE: &str = "Array size";
const LIMIT: &str = "Numeric limit";
const MATH: &str = "Mathematical constant";
const VERSION_FIELD: &str = "Version field";

/// Constants that belong together, and have one type.
#[derive(Clone, Copy)]
pub struct Group<'a> {
    pub c_type: &'a str,
    /// What to call the group where its type does not say.
    pub label: Option<&'static str>,
}

impl<'a> Group<'a> {
    pub const fn of(c_type: &'a str) -> Self {
        Self {
            c_type,
            label: None,
        }
    }
}

const fn labelled(label: &'static str, c_type: &'static str) -> Group<'static> {
    Group {
        c_type,
        label: Some(label),
    }
}

/// Constants whose heading misleads. In each table the first match counts, and `*` is any text.
#[rustfmt::skip]
const CORRECTIONS: &[(&str, Group)] = &[
    ("CL_IMPORT_MEMORY_WHOLE_ALLOCATION_ARM", labelled("Allocation size", "size_t")),
    ("CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR", Group::of("cl_semaphore_properties_khr")),
    // Property keys that the headers file under `cl_context_info`.
    ("CL_CONTEXT_ADAPTER_D*_KHR", Group::of("cl_context_properties")),
    ("CL_CONTEXT_D3D*_DEVICE_*", Group::of("cl_context_properties")),
    ("CL_CONTEXT_DXVA_DEVICE_INTEL", Group::of("cl_context_properties")),
    ("CL_CONTEXT_VA_API_DISPLAY_INTEL", Group::of("cl_context_properties")),
];

/// Constants that have no heading.
#[rustfmt::skip]
const BY_NAME: &[(&str, Group)] = &[
    ("*_EXTENSION_NAME", labelled("Extension name", TEXT)),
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

    ("CL_DEVICE_PARTITION_BY_NAMES_INTEL", Group::of("cl_device_partition_property")),
    ("CL_PARTITION_BY_NAMES_LIST_END_INTEL", Group::of("cl_device_partition_property")),
    ("CL_ICD2_TAG_KHR", labelled("Dispatch table tag", "intptr_t")),
    ("CL_LAYER_API_VERSION_*", Group::of("cl_layer_api_version")),
    ("CL_LAYER_PROPERTIES_LIST_END", Group::of("cl_layer_properties")),
    ("CL_MEM_PROTECTED_ALLOC_ARM", Group::of("cl_mem_flags")),
    ("CL_MEM_EXT_PTR_XILINX", Group::of("cl_mem_flags")),
    ("CL_MEM_REGISTER_MAP", Group::of("cl_mem_flags")),
    ("CL_SVM_TYPE_MACRO_*", Group::of("cl_svm_capabilities_khr")),
    ("CL_CONTEXT_COMPILER_MODE_*_ALTERA", labelled("Compiler mode", "cl_context_properties")),
    ("CL_ME_*", labelled("Motion estimation value", "cl_uint")),
    ("CL_AVC_ME_*", labelled("AVC motion estimation value", "cl_uint")),
];

/// Headings that do not spell their type, in lower case.
#[rustfmt::skip]
const BY_HEADING: &[(&str, Group)] = &[
    ("*error code*", labelled(STATUS, "cl_int")),
    ("error type *", labelled(STATUS, "cl_int")),
    ("errors", labelled(STATUS, "cl_int")),
    ("command execution status", labelled("Command execution status", "cl_int")),
    ("command type *", Group::of("cl_command_type")),
    ("* cl_event_command_type", Group::of("cl_command_type")),
    ("cl_kernel_workgroup_info", Group::of("cl_kernel_work_group_info")),
    ("cl_media_adapter_set_khr", Group::of("cl_dx9_media_adapter_set_khr")),
    ("cl_media_adapter_type_khr", Group::of("cl_dx9_media_adapter_type_khr")),
    ("cl_mem_alloc_info_intel", Group::of("cl_mem_info_intel")),
    ("cl_semaphore_type", Group::of("cl_semaphore_type_khr")),
    ("cl_unified_shared_memory_capabilities_intel*", Group::of("cl_device_unified_shared_memory_capabilities_intel")),
    ("cl_mem_alloc_flags_img", labelled("`cl_mem_alloc_flags_img`", "cl_bitfield")),
    ("cl_command_termination_reason_arm", labelled("`cl_command_termination_reason_arm`", "cl_uint")),
    ("cl_uint allocation_type", labelled("Host allocation type", "cl_uint")),
    ("cl_uint host_cache_policy", labelled("Host cache policy", "cl_uint")),
];

/// Words that may come before the type in a heading.
const FILLERS: [&str; 9] = [
    "accepted",
    "addition",
    "additional",
    "additions",
    "for",
    "new",
    "of",
    "to",
    "values",
];

/// The group of a constant whose heading misleads.
pub fn corrected(name: &str) -> Option<Group<'static>> {
    listed(CORRECTIONS, name)
}

/// The group that a heading describes without spelling its type.
pub fn described(heading: &str) -> Option<Group<'static>> {
    listed(BY_HEADING, &heading.to_ascii_lowercase())
}

/// The group that a constant's name suggests.
pub fn guessed(name: &str) -> Option<Group<'static>> {
    listed(BY_NAME, name)
}

pub fn is_filler(word: &str) -> bool {
    FILLERS.contains(&word.to_ascii_lowercase().as_str())
}

fn listed(table: &[(&str, Group<'static>)], text: &str) -> Option<Group<'static>> {
    let (_, group) = table.iter().find(|(pattern, _)| matches(pattern, text))?;
    Some(*group)
}

/// Whether `text` fits a pattern in which each `*` stands for any text.
fn matches(pattern: &str, text: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('*') else {
        return pattern == text;
    };
    let Some(text) = text.strip_prefix(start) else {
        return false;
    };
    // The `*` may end at any character.
    (0..=text.len())
        .filter_map(|skipped| text.get(skipped..))
        .any(|end| matches(rest, end))
}

/// Whether a group's values are amounts, which read best in decimal.
pub fn is_counted(label: &str) -> bool {
    [ARRAY_SIZE, LIMIT, VERSION_FIELD].contains(&label)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_star_stands_for_any_text() {
        assert!(matches("a*c*", "abcc") && matches("*c", "c") && matches("a*c", "acbc"));
        assert!(!matches("a*c", "acb") && !matches("a", "ab") && !matches("*c", ""));
    }
}
