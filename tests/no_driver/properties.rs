//! `properties!`. `consumers/rejected_properties.rs` has the lists that must not compile.

use opencl_ffi::*;

#[test]
fn a_list_takes_the_type_that_is_wanted() {
    let platform = usize::MAX as cl_platform_id;
    let for_context: [cl_context_properties; 3] = properties![CL_CONTEXT_PLATFORM => platform];
    assert_eq!(for_context, [0x1084, -1, 0]);

    let for_sampler = properties![
        CL_SAMPLER_NORMALIZED_COORDS => true,
        CL_SAMPLER_FILTER_MODE => FilterMode::Linear,
    ];
    let _as_an_argument: *const cl_sampler_properties = for_sampler.as_ptr();
    assert_eq!(for_sampler, [0x1152, 1, 0x1154, 0x1141, 0]);

    const EMPTY: [cl_mem_properties; 1] = properties![];
    assert_eq!(EMPTY, [0]);
}

#[test]
fn a_value_can_be_a_function_or_the_bits_of_a_float() {
    extern "system" fn print() {}
    let list: &[cl_context_properties] = &properties![CL_PRINTF_CALLBACK_ARM => print];
    assert!(matches!(list, [0x40B0, address, 0] if *address != 0));

    const LEVELS: &[cl_sampler_properties] = &properties![
        CL_SAMPLER_LOD_MIN_KHR + 1 => 4.5_f32.to_bits(),
        SamplerInfo::FilterMode.as_raw() => FilterMode::Linear,
    ];
    assert_eq!(LEVELS, [0x1157, 0x4090_0000, 0x1154, 0x1141, 0]);
}

/// Otherwise `properties![..].as_ptr()` would dangle at the end of its statement.
#[test]
fn a_list_of_constants_is_static() {
    let list: &'static [cl_queue_properties] = &properties![
        CL_QUEUE_PROPERTIES => CL_QUEUE_PROFILING_ENABLE | CL_QUEUE_ON_DEVICE,
        opencl_ffi::CL_QUEUE_SIZE as cl_queue_properties => 1024,
        0x4FF0 => -1,
    ];
    assert_eq!(list, [0x1093, 6, 0x1094, 1024, 0x4FF0, u64::MAX, 0]);
}

#[test]
fn each_expression_is_evaluated_once_and_in_order() {
    let mut numbers = 1_u8..;
    let mut next = || numbers.next().unwrap();
    let owned = String::from("four");
    let computed: [cl_properties; 5] =
        properties![next() => next(), next() => owned.into_bytes().len()];
    let named: [cl_properties; 3] = properties![CL_QUEUE_SIZE => next()];
    assert_eq!((computed, named), ([1, 2, 3, 4, 0], [0x1094, 4, 0]));
}

#[test]
fn a_key_may_take_a_list_whose_end_follows() {
    let device = 64 as cl_device_id;
    let ended_by_a_key: [cl_mem_properties; 5] = properties![
        CL_MEM_DEVICE_HANDLE_LIST_KHR => device,
        CL_MEM_DEVICE_HANDLE_LIST_END_KHR => 0,
    ];
    assert_eq!(ended_by_a_key, [0x2051, 64, 0, 0, 0]);

    let ended_by_a_value: [cl_device_partition_property; 5] = properties![
        DevicePartitionProperty::ByNamesIntel => 1,
        3 => CL_PARTITION_BY_NAMES_LIST_END_INTEL,
    ];
    assert_eq!(ended_by_a_value, [0x4052, 1, 3, -1, 0]);

    let ended_by_numbers: [[cl_device_partition_property; 5]; 2] = [
        properties![CL_DEVICE_PARTITION_BY_COUNTS => 2, 2 => 0],
        properties![CL_DEVICE_PARTITION_BY_NAMES_INTEL => 1, 3 => -1],
    ];
    assert_eq!(ended_by_numbers, [[0x1087, 2, 2, 0, 0], ended_by_a_value]);
}

#[test]
fn a_key_that_only_mentions_a_list_key_is_accepted() {
    const fn before(key: cl_device_partition_property) -> cl_device_partition_property {
        key - 1
    }
    const CL_DEVICE_PARTITION_BY_COUNTS_NOT: u32 = 0x1086;
    let list: [cl_device_partition_property; 11] = properties![
        CL_DEVICE_PARTITION_BY_COUNTS - 1 => 2,
        CL_DEVICE_PARTITION_BY_COUNTS as u64 - 1 => 2,
        CL_DEVICE_PARTITION_BY_COUNTS.wrapping_sub(1) => 2,
        before(CL_DEVICE_PARTITION_BY_COUNTS) => 2,
        CL_DEVICE_PARTITION_BY_COUNTS_NOT => 2,
    ];
    assert_eq!(list[..10], [CL_DEVICE_PARTITION_EQUALLY, 2].repeat(5));
}
