// Generated from OpenCL headers (see NOTICE) by build/generate. Do not edit.

use super::*;

#[cfg(feature = "beta")]
/// The same as [`clCreateCommandBufferKHR_fn`].
pub type clCreateCommandBufferKHR_t = clCreateCommandBufferKHR_fn;

#[cfg(feature = "beta")]
/// A pointer to `clCreateCommandBufferKHR`. `cl_khr_command_buffer` (feature `beta`).
pub type clCreateCommandBufferKHR_fn = Option<unsafe extern "system" fn(num_queues: cl_uint, queues: *const cl_command_queue, properties: *const cl_command_buffer_properties_khr, errcode_ret: *mut cl_int) -> cl_command_buffer_khr>;

#[cfg(feature = "beta")]
/// The same as [`clFinalizeCommandBufferKHR_fn`].
pub type clFinalizeCommandBufferKHR_t = clFinalizeCommandBufferKHR_fn;

#[cfg(feature = "beta")]
/// A pointer to `clFinalizeCommandBufferKHR`. `cl_khr_command_buffer` (feature `beta`).
pub type clFinalizeCommandBufferKHR_fn = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr) -> cl_int>;

#[cfg(feature = "beta")]
/// The same as [`clRetainCommandBufferKHR_fn`].
pub type clRetainCommandBufferKHR_t = clRetainCommandBufferKHR_fn;

#[cfg(feature = "beta")]
/// A pointer to `clRetainCommandBufferKHR`. `cl_khr_command_buffer` (feature `beta`).
pub type clRetainCommandBufferKHR_fn = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr) -> cl_int>;

#[cfg(feature = "beta")]
/// The same as [`clReleaseCommandBufferKHR_fn`].
pub type clReleaseCommandBufferKHR_t = clReleaseCommandBufferKHR_fn;

#[cfg(feature = "beta")]
/// A pointer to `clReleaseCommandBufferKHR`. `cl_khr_command_buffer` (feature `beta`).
pub type clReleaseCommandBufferKHR_fn = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr) -> cl_int>;

#[cfg(feature = "beta")]
/// The same as [`clEnqueueCommandBufferKHR_fn`].
pub type clEnqueueCommandBufferKHR_t = clEnqueueCommandBufferKHR_fn;

#[cfg(feature = "beta")]
/// A pointer to `clEnqueueCommandBufferKHR`. `cl_khr_command_buffer` (feature `beta`).
pub type clEnqueueCommandBufferKHR_fn = Option<unsafe extern "system" fn(num_queues: cl_uint, queues: *mut cl_command_queue, command_buffer: cl_command_buffer_khr, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

#[cfg(feature = "beta")]
/// The same as [`clCommandBarrierWithWaitListKHR_fn`].
pub type clCommandBarrierWithWaitListKHR_t = clCommandBarrierWithWaitListKHR_fn;

#[cfg(feature = "beta")]
/// A pointer to `clCommandBarrierWithWaitListKHR`. `cl_khr_command_buffer` (feature `beta`).
pub type clCommandBarrierWithWaitListKHR_fn = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int>;

#[cfg(feature = "beta")]
/// The same as [`clCommandCopyBufferKHR_fn`].
pub type clCommandCopyBufferKHR_t = clCommandCopyBufferKHR_fn;

#[cfg(feature = "beta")]
/// A pointer to `clCommandCopyBufferKHR`. `cl_khr_command_buffer` (feature `beta`).
pub type clCommandCopyBufferKHR_fn = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_buffer: cl_mem, dst_buffer: cl_mem, src_offset: size_t, dst_offset: size_t, size: size_t, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int>;

#[cfg(feature = "beta")]
/// The same as [`clCommandCopyBufferRectKHR_fn`].
pub type clCommandCopyBufferRectKHR_t = clCommandCopyBufferRectKHR_fn;

#[cfg(feature = "beta")]
/// A pointer to `clCommandCopyBufferRectKHR`. `cl_khr_command_buffer` (feature `beta`).
pub type clCommandCopyBufferRectKHR_fn = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_buffer: cl_mem, dst_buffer: cl_mem, src_origin: *const size_t, dst_origin: *const size_t, region: *const size_t, src_row_pitch: size_t, src_slice_pitch: size_t, dst_row_pitch: size_t, dst_slice_pitch: size_t, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int>;

#[cfg(feature = "beta")]
/// The same as [`clCommandCopyBufferToImageKHR_fn`].
pub type clCommandCopyBufferToImageKHR_t = clCommandCopyBufferToImageKHR_fn;

#[cfg(feature = "beta")]
/// A pointer to `clCommandCopyBufferToImageKHR`. `cl_khr_command_buffer` (feature `beta`).
pub type clCommandCopyBufferToImageKHR_fn = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_buffer: cl_mem, dst_image: cl_mem, src_offset: size_t, dst_origin: *const size_t, region: *const size_t, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int>;

#[cfg(feature = "beta")]
/// The same as [`clCommandCopyImageKHR_fn`].
pub type clCommandCopyImageKHR_t = clCommandCopyImageKHR_fn;

#[cfg(feature = "beta")]
/// A pointer to `clCommandCopyImageKHR`. `cl_khr_command_buffer` (feature `beta`).
pub type clCommandCopyImageKHR_fn = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_image: cl_mem, dst_image: cl_mem, src_origin: *const size_t, dst_origin: *const size_t, region: *const size_t, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int>;

#[cfg(feature = "beta")]
/// The same as [`clCommandCopyImageToBufferKHR_fn`].
pub type clCommandCopyImageToBufferKHR_t = clCommandCopyImageToBufferKHR_fn;

#[cfg(feature = "beta")]
/// A pointer to `clCommandCopyImageToBufferKHR`. `cl_khr_command_buffer` (feature `beta`).
pub type clCommandCopyImageToBufferKHR_fn = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_image: cl_mem, dst_buffer: cl_mem, src_origin: *const size_t, region: *const size_t, dst_offset: size_t, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int>;

#[cfg(feature = "beta")]
/// The same as [`clCommandFillBufferKHR_fn`].
pub type clCommandFillBufferKHR_t = clCommandFillBufferKHR_fn;

#[cfg(feature = "beta")]
/// A pointer to `clCommandFillBufferKHR`. `cl_khr_command_buffer` (feature `beta`).
pub type clCommandFillBufferKHR_fn = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, buffer: cl_mem, pattern: *const c_void, pattern_size: size_t, offset: size_t, size: size_t, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int>;

#[cfg(feature = "beta")]
/// The same as [`clCommandFillImageKHR_fn`].
pub type clCommandFillImageKHR_t = clCommandFillImageKHR_fn;

#[cfg(feature = "beta")]
/// A pointer to `clCommandFillImageKHR`. `cl_khr_command_buffer` (feature `beta`).
pub type clCommandFillImageKHR_fn = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, image: cl_mem, fill_color: *const c_void, origin: *const size_t, region: *const size_t, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int>;

#[cfg(feature = "beta")]
/// The same as [`clCommandNDRangeKernelKHR_fn`].
pub type clCommandNDRangeKernelKHR_t = clCommandNDRangeKernelKHR_fn;

#[cfg(feature = "beta")]
/// A pointer to `clCommandNDRangeKernelKHR`. `cl_khr_command_buffer` (feature `beta`).
pub type clCommandNDRangeKernelKHR_fn = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, kernel: cl_kernel, work_dim: cl_uint, global_work_offset: *const size_t, global_work_size: *const size_t, local_work_size: *const size_t, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int>;

#[cfg(feature = "beta")]
/// The same as [`clGetCommandBufferInfoKHR_fn`].
pub type clGetCommandBufferInfoKHR_t = clGetCommandBufferInfoKHR_fn;

#[cfg(feature = "beta")]
/// A pointer to `clGetCommandBufferInfoKHR`. `cl_khr_command_buffer` (feature `beta`).
pub type clGetCommandBufferInfoKHR_fn = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr, param_name: cl_command_buffer_info_khr, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int>;

#[cfg(feature = "beta")]
/// The same as [`clCommandSVMMemcpyKHR_fn`].
pub type clCommandSVMMemcpyKHR_t = clCommandSVMMemcpyKHR_fn;

#[cfg(feature = "beta")]
/// A pointer to `clCommandSVMMemcpyKHR`. `cl_khr_command_buffer` (feature `beta`).
pub type clCommandSVMMemcpyKHR_fn = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, dst_ptr: *mut c_void, src_ptr: *const c_void, size: size_t, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int>;

#[cfg(feature = "beta")]
/// The same as [`clCommandSVMMemFillKHR_fn`].
pub type clCommandSVMMemFillKHR_t = clCommandSVMMemFillKHR_fn;

#[cfg(feature = "beta")]
/// A pointer to `clCommandSVMMemFillKHR`. `cl_khr_command_buffer` (feature `beta`).
pub type clCommandSVMMemFillKHR_fn = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, svm_ptr: *mut c_void, pattern: *const c_void, pattern_size: size_t, size: size_t, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int>;

#[cfg(feature = "beta")]
/// The same as [`clRemapCommandBufferKHR_fn`].
pub type clRemapCommandBufferKHR_t = clRemapCommandBufferKHR_fn;

#[cfg(feature = "beta")]
/// A pointer to `clRemapCommandBufferKHR`. `cl_khr_command_buffer_multi_device` (feature `beta`).
pub type clRemapCommandBufferKHR_fn = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr, automatic: cl_bool, num_queues: cl_uint, queues: *const cl_command_queue, num_handles: cl_uint, handles: *const cl_mutable_command_khr, handles_ret: *mut cl_mutable_command_khr, errcode_ret: *mut cl_int) -> cl_command_buffer_khr>;

#[cfg(feature = "beta")]
/// The same as [`clUpdateMutableCommandsKHR_fn`].
pub type clUpdateMutableCommandsKHR_t = clUpdateMutableCommandsKHR_fn;

#[cfg(feature = "beta")]
/// A pointer to `clUpdateMutableCommandsKHR`. `cl_khr_command_buffer_mutable_dispatch` (feature `beta`).
pub type clUpdateMutableCommandsKHR_fn = Option<unsafe extern "system" fn(command_buffer: cl_command_buffer_khr, num_configs: cl_uint, config_types: *const cl_command_buffer_update_type_khr, configs: *mut *const c_void) -> cl_int>;

#[cfg(feature = "beta")]
/// The same as [`clGetMutableCommandInfoKHR_fn`].
pub type clGetMutableCommandInfoKHR_t = clGetMutableCommandInfoKHR_fn;

#[cfg(feature = "beta")]
/// A pointer to `clGetMutableCommandInfoKHR`. `cl_khr_command_buffer_mutable_dispatch` (feature `beta`).
pub type clGetMutableCommandInfoKHR_fn = Option<unsafe extern "system" fn(command: cl_mutable_command_khr, param_name: cl_mutable_command_info_khr, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int>;

/// The same as [`clSetMemObjectDestructorAPPLE_fn`].
pub type clSetMemObjectDestructorAPPLE_t = clSetMemObjectDestructorAPPLE_fn;

/// A pointer to `clSetMemObjectDestructorAPPLE`. `cl_APPLE_SetMemObjectDestructor`.
pub type clSetMemObjectDestructorAPPLE_fn = Option<unsafe extern "system" fn(memobj: cl_mem, pfn_notify: Option<unsafe extern "system" fn(memobj: cl_mem, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int>;

/// The same as [`clLogMessagesToSystemLogAPPLE_fn`].
pub type clLogMessagesToSystemLogAPPLE_t = clLogMessagesToSystemLogAPPLE_fn;

/// A pointer to `clLogMessagesToSystemLogAPPLE`. `cl_APPLE_ContextLoggingFunctions`.
pub type clLogMessagesToSystemLogAPPLE_fn = Option<unsafe extern "system" fn(errstr: *const c_char, private_info: *const c_void, cb: size_t, user_data: *mut c_void)>;

/// The same as [`clLogMessagesToStdoutAPPLE_fn`].
pub type clLogMessagesToStdoutAPPLE_t = clLogMessagesToStdoutAPPLE_fn;

/// A pointer to `clLogMessagesToStdoutAPPLE`. `cl_APPLE_ContextLoggingFunctions`.
pub type clLogMessagesToStdoutAPPLE_fn = Option<unsafe extern "system" fn(errstr: *const c_char, private_info: *const c_void, cb: size_t, user_data: *mut c_void)>;

/// The same as [`clLogMessagesToStderrAPPLE_fn`].
pub type clLogMessagesToStderrAPPLE_t = clLogMessagesToStderrAPPLE_fn;

/// A pointer to `clLogMessagesToStderrAPPLE`. `cl_APPLE_ContextLoggingFunctions`.
pub type clLogMessagesToStderrAPPLE_fn = Option<unsafe extern "system" fn(errstr: *const c_char, private_info: *const c_void, cb: size_t, user_data: *mut c_void)>;

/// The same as [`clIcdGetPlatformIDsKHR_fn`].
pub type clIcdGetPlatformIDsKHR_t = clIcdGetPlatformIDsKHR_fn;

/// A pointer to `clIcdGetPlatformIDsKHR`. `cl_khr_icd`.
pub type clIcdGetPlatformIDsKHR_fn = Option<unsafe extern "system" fn(num_entries: cl_uint, platforms: *mut cl_platform_id, num_platforms: *mut cl_uint) -> cl_int>;

/// The same as [`clIcdGetFunctionAddressForPlatformKHR_fn`].
pub type clIcdGetFunctionAddressForPlatformKHR_t = clIcdGetFunctionAddressForPlatformKHR_fn;

/// A pointer to `clIcdGetFunctionAddressForPlatformKHR`. `cl_khr_icd`.
pub type clIcdGetFunctionAddressForPlatformKHR_fn = Option<unsafe extern "system" fn(platform: cl_platform_id, func_name: *const c_char) -> *mut c_void>;

/// The same as [`clIcdSetPlatformDispatchDataKHR_fn`].
pub type clIcdSetPlatformDispatchDataKHR_t = clIcdSetPlatformDispatchDataKHR_fn;

/// A pointer to `clIcdSetPlatformDispatchDataKHR`. `cl_khr_icd`.
pub type clIcdSetPlatformDispatchDataKHR_fn = Option<unsafe extern "system" fn(platform: cl_platform_id, dispatch_data: *mut c_void) -> cl_int>;

/// The same as [`clCreateProgramWithILKHR_fn`].
pub type clCreateProgramWithILKHR_t = clCreateProgramWithILKHR_fn;

/// A pointer to `clCreateProgramWithILKHR`. `cl_khr_il_program`.
pub type clCreateProgramWithILKHR_fn = Option<unsafe extern "system" fn(context: cl_context, il: *const c_void, length: size_t, errcode_ret: *mut cl_int) -> cl_program>;

/// The same as [`clTerminateContextKHR_fn`].
pub type clTerminateContextKHR_t = clTerminateContextKHR_fn;

/// A pointer to `clTerminateContextKHR`. `cl_khr_terminate_context`.
pub type clTerminateContextKHR_fn = Option<unsafe extern "system" fn(context: cl_context) -> cl_int>;

/// The same as [`clCreateCommandQueueWithPropertiesKHR_fn`].
pub type clCreateCommandQueueWithPropertiesKHR_t = clCreateCommandQueueWithPropertiesKHR_fn;

/// A pointer to `clCreateCommandQueueWithPropertiesKHR`. `cl_khr_create_command_queue`.
pub type clCreateCommandQueueWithPropertiesKHR_fn = Option<unsafe extern "system" fn(context: cl_context, device: cl_device_id, properties: *const cl_queue_properties_khr, errcode_ret: *mut cl_int) -> cl_command_queue>;

/// The same as [`clReleaseDeviceEXT_fn`].
pub type clReleaseDeviceEXT_t = clReleaseDeviceEXT_fn;

/// A pointer to `clReleaseDeviceEXT`. `cl_ext_device_fission`.
pub type clReleaseDeviceEXT_fn = Option<unsafe extern "system" fn(device: cl_device_id) -> cl_int>;

/// The same as [`clRetainDeviceEXT_fn`].
pub type clRetainDeviceEXT_t = clRetainDeviceEXT_fn;

/// A pointer to `clRetainDeviceEXT`. `cl_ext_device_fission`.
pub type clRetainDeviceEXT_fn = Option<unsafe extern "system" fn(device: cl_device_id) -> cl_int>;

/// The same as [`clCreateSubDevicesEXT_fn`].
pub type clCreateSubDevicesEXT_t = clCreateSubDevicesEXT_fn;

/// A pointer to `clCreateSubDevicesEXT`. `cl_ext_device_fission`.
pub type clCreateSubDevicesEXT_fn = Option<unsafe extern "system" fn(in_device: cl_device_id, properties: *const cl_device_partition_property_ext, num_entries: cl_uint, out_devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int>;

/// The same as [`clEnqueueMigrateMemObjectEXT_fn`].
pub type clEnqueueMigrateMemObjectEXT_t = clEnqueueMigrateMemObjectEXT_fn;

/// A pointer to `clEnqueueMigrateMemObjectEXT`. `cl_ext_migrate_memobject`.
pub type clEnqueueMigrateMemObjectEXT_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_mem_objects: cl_uint, mem_objects: *const cl_mem, flags: cl_mem_migration_flags_ext, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clGetDeviceImageInfoQCOM_fn`].
pub type clGetDeviceImageInfoQCOM_t = clGetDeviceImageInfoQCOM_fn;

/// A pointer to `clGetDeviceImageInfoQCOM`. `cl_qcom_ext_host_ptr`.
pub type clGetDeviceImageInfoQCOM_fn = Option<unsafe extern "system" fn(device: cl_device_id, image_width: size_t, image_height: size_t, image_format: *const cl_image_format, param_name: cl_image_pitch_info_qcom, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int>;

/// The same as [`clEnqueueAcquireGrallocObjectsIMG_fn`].
pub type clEnqueueAcquireGrallocObjectsIMG_t = clEnqueueAcquireGrallocObjectsIMG_fn;

/// A pointer to `clEnqueueAcquireGrallocObjectsIMG`. `cl_img_use_gralloc_ptr`.
pub type clEnqueueAcquireGrallocObjectsIMG_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clEnqueueReleaseGrallocObjectsIMG_fn`].
pub type clEnqueueReleaseGrallocObjectsIMG_t = clEnqueueReleaseGrallocObjectsIMG_fn;

/// A pointer to `clEnqueueReleaseGrallocObjectsIMG`. `cl_img_use_gralloc_ptr`.
pub type clEnqueueReleaseGrallocObjectsIMG_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clEnqueueGenerateMipmapIMG_fn`].
pub type clEnqueueGenerateMipmapIMG_t = clEnqueueGenerateMipmapIMG_fn;

/// A pointer to `clEnqueueGenerateMipmapIMG`. `cl_img_generate_mipmap`.
pub type clEnqueueGenerateMipmapIMG_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, src_image: cl_mem, dst_image: cl_mem, mipmap_filter_mode: cl_mipmap_filter_mode_img, array_region: *const size_t, mip_region: *const size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clGetKernelSubGroupInfoKHR_fn`].
pub type clGetKernelSubGroupInfoKHR_t = clGetKernelSubGroupInfoKHR_fn;

/// A pointer to `clGetKernelSubGroupInfoKHR`. `cl_khr_subgroups`.
pub type clGetKernelSubGroupInfoKHR_fn = Option<unsafe extern "system" fn(in_kernel: cl_kernel, in_device: cl_device_id, param_name: cl_kernel_sub_group_info, input_value_size: size_t, input_value: *const c_void, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int>;

/// The same as [`clGetKernelSuggestedLocalWorkSizeKHR_fn`].
pub type clGetKernelSuggestedLocalWorkSizeKHR_t = clGetKernelSuggestedLocalWorkSizeKHR_fn;

/// A pointer to `clGetKernelSuggestedLocalWorkSizeKHR`. `cl_khr_suggested_local_work_size`.
pub type clGetKernelSuggestedLocalWorkSizeKHR_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, kernel: cl_kernel, work_dim: cl_uint, global_work_offset: *const size_t, global_work_size: *const size_t, suggested_local_work_size: *mut size_t) -> cl_int>;

/// The same as [`clEnqueueAcquireExternalMemObjectsKHR_fn`].
pub type clEnqueueAcquireExternalMemObjectsKHR_t = clEnqueueAcquireExternalMemObjectsKHR_fn;

/// A pointer to `clEnqueueAcquireExternalMemObjectsKHR`. `cl_khr_external_memory`.
pub type clEnqueueAcquireExternalMemObjectsKHR_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_mem_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clEnqueueReleaseExternalMemObjectsKHR_fn`].
pub type clEnqueueReleaseExternalMemObjectsKHR_t = clEnqueueReleaseExternalMemObjectsKHR_fn;

/// A pointer to `clEnqueueReleaseExternalMemObjectsKHR`. `cl_khr_external_memory`.
pub type clEnqueueReleaseExternalMemObjectsKHR_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_mem_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clGetSemaphoreHandleForTypeKHR_fn`].
pub type clGetSemaphoreHandleForTypeKHR_t = clGetSemaphoreHandleForTypeKHR_fn;

/// A pointer to `clGetSemaphoreHandleForTypeKHR`. `cl_khr_external_semaphore`.
pub type clGetSemaphoreHandleForTypeKHR_fn = Option<unsafe extern "system" fn(sema_object: cl_semaphore_khr, device: cl_device_id, handle_type: cl_external_semaphore_handle_type_khr, handle_size: size_t, handle_ptr: *mut c_void, handle_size_ret: *mut size_t) -> cl_int>;

/// The same as [`clReImportSemaphoreSyncFdKHR_fn`].
pub type clReImportSemaphoreSyncFdKHR_t = clReImportSemaphoreSyncFdKHR_fn;

/// A pointer to `clReImportSemaphoreSyncFdKHR`. `cl_khr_external_semaphore_sync_fd`.
pub type clReImportSemaphoreSyncFdKHR_fn = Option<unsafe extern "system" fn(sema_object: cl_semaphore_khr, reimport_props: *mut cl_semaphore_reimport_properties_khr, fd: c_int) -> cl_int>;

/// The same as [`clCreateSemaphoreWithPropertiesKHR_fn`].
pub type clCreateSemaphoreWithPropertiesKHR_t = clCreateSemaphoreWithPropertiesKHR_fn;

/// A pointer to `clCreateSemaphoreWithPropertiesKHR`. `cl_khr_semaphore`.
pub type clCreateSemaphoreWithPropertiesKHR_fn = Option<unsafe extern "system" fn(context: cl_context, sema_props: *const cl_semaphore_properties_khr, errcode_ret: *mut cl_int) -> cl_semaphore_khr>;

/// The same as [`clEnqueueWaitSemaphoresKHR_fn`].
pub type clEnqueueWaitSemaphoresKHR_t = clEnqueueWaitSemaphoresKHR_fn;

/// A pointer to `clEnqueueWaitSemaphoresKHR`. `cl_khr_semaphore`.
pub type clEnqueueWaitSemaphoresKHR_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_sema_objects: cl_uint, sema_objects: *const cl_semaphore_khr, sema_payload_list: *const cl_semaphore_payload_khr, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clEnqueueSignalSemaphoresKHR_fn`].
pub type clEnqueueSignalSemaphoresKHR_t = clEnqueueSignalSemaphoresKHR_fn;

/// A pointer to `clEnqueueSignalSemaphoresKHR`. `cl_khr_semaphore`.
pub type clEnqueueSignalSemaphoresKHR_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_sema_objects: cl_uint, sema_objects: *const cl_semaphore_khr, sema_payload_list: *const cl_semaphore_payload_khr, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clGetSemaphoreInfoKHR_fn`].
pub type clGetSemaphoreInfoKHR_t = clGetSemaphoreInfoKHR_fn;

/// A pointer to `clGetSemaphoreInfoKHR`. `cl_khr_semaphore`.
pub type clGetSemaphoreInfoKHR_fn = Option<unsafe extern "system" fn(sema_object: cl_semaphore_khr, param_name: cl_semaphore_info_khr, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int>;

/// The same as [`clReleaseSemaphoreKHR_fn`].
pub type clReleaseSemaphoreKHR_t = clReleaseSemaphoreKHR_fn;

/// A pointer to `clReleaseSemaphoreKHR`. `cl_khr_semaphore`.
pub type clReleaseSemaphoreKHR_fn = Option<unsafe extern "system" fn(sema_object: cl_semaphore_khr) -> cl_int>;

/// The same as [`clRetainSemaphoreKHR_fn`].
pub type clRetainSemaphoreKHR_t = clRetainSemaphoreKHR_fn;

/// A pointer to `clRetainSemaphoreKHR`. `cl_khr_semaphore`.
pub type clRetainSemaphoreKHR_fn = Option<unsafe extern "system" fn(sema_object: cl_semaphore_khr) -> cl_int>;

/// The same as [`clImportMemoryARM_fn`].
pub type clImportMemoryARM_t = clImportMemoryARM_fn;

/// A pointer to `clImportMemoryARM`. `cl_arm_import_memory`.
pub type clImportMemoryARM_fn = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, properties: *const cl_import_properties_arm, memory: *mut c_void, size: size_t, errcode_ret: *mut cl_int) -> cl_mem>;

/// The same as [`clSVMAllocARM_fn`].
pub type clSVMAllocARM_t = clSVMAllocARM_fn;

/// A pointer to `clSVMAllocARM`. `cl_arm_shared_virtual_memory`.
pub type clSVMAllocARM_fn = Option<unsafe extern "system" fn(context: cl_context, flags: cl_svm_mem_flags_arm, size: size_t, alignment: cl_uint) -> *mut c_void>;

/// The same as [`clSVMFreeARM_fn`].
pub type clSVMFreeARM_t = clSVMFreeARM_fn;

/// A pointer to `clSVMFreeARM`. `cl_arm_shared_virtual_memory`.
pub type clSVMFreeARM_fn = Option<unsafe extern "system" fn(context: cl_context, svm_pointer: *mut c_void)>;

/// The same as [`clEnqueueSVMFreeARM_fn`].
pub type clEnqueueSVMFreeARM_t = clEnqueueSVMFreeARM_fn;

/// A pointer to `clEnqueueSVMFreeARM`. `cl_arm_shared_virtual_memory`.
pub type clEnqueueSVMFreeARM_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *mut c_void, pfn_free_func: Option<unsafe extern "system" fn(queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *mut c_void, user_data: *mut c_void)>, user_data: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clEnqueueSVMMemcpyARM_fn`].
pub type clEnqueueSVMMemcpyARM_t = clEnqueueSVMMemcpyARM_fn;

/// A pointer to `clEnqueueSVMMemcpyARM`. `cl_arm_shared_virtual_memory`.
pub type clEnqueueSVMMemcpyARM_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, blocking_copy: cl_bool, dst_ptr: *mut c_void, src_ptr: *const c_void, size: size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clEnqueueSVMMemFillARM_fn`].
pub type clEnqueueSVMMemFillARM_t = clEnqueueSVMMemFillARM_fn;

/// A pointer to `clEnqueueSVMMemFillARM`. `cl_arm_shared_virtual_memory`.
pub type clEnqueueSVMMemFillARM_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, svm_ptr: *mut c_void, pattern: *const c_void, pattern_size: size_t, size: size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clEnqueueSVMMapARM_fn`].
pub type clEnqueueSVMMapARM_t = clEnqueueSVMMapARM_fn;

/// A pointer to `clEnqueueSVMMapARM`. `cl_arm_shared_virtual_memory`.
pub type clEnqueueSVMMapARM_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, blocking_map: cl_bool, flags: cl_map_flags, svm_ptr: *mut c_void, size: size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clEnqueueSVMUnmapARM_fn`].
pub type clEnqueueSVMUnmapARM_t = clEnqueueSVMUnmapARM_fn;

/// A pointer to `clEnqueueSVMUnmapARM`. `cl_arm_shared_virtual_memory`.
pub type clEnqueueSVMUnmapARM_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, svm_ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clSetKernelArgSVMPointerARM_fn`].
pub type clSetKernelArgSVMPointerARM_t = clSetKernelArgSVMPointerARM_fn;

/// A pointer to `clSetKernelArgSVMPointerARM`. `cl_arm_shared_virtual_memory`.
pub type clSetKernelArgSVMPointerARM_fn = Option<unsafe extern "system" fn(kernel: cl_kernel, arg_index: cl_uint, arg_value: *const c_void) -> cl_int>;

/// The same as [`clSetKernelExecInfoARM_fn`].
pub type clSetKernelExecInfoARM_t = clSetKernelExecInfoARM_fn;

/// A pointer to `clSetKernelExecInfoARM`. `cl_arm_shared_virtual_memory`.
pub type clSetKernelExecInfoARM_fn = Option<unsafe extern "system" fn(kernel: cl_kernel, param_name: cl_kernel_exec_info_arm, param_value_size: size_t, param_value: *const c_void) -> cl_int>;

/// The same as [`clCreateAcceleratorINTEL_fn`].
pub type clCreateAcceleratorINTEL_t = clCreateAcceleratorINTEL_fn;

/// A pointer to `clCreateAcceleratorINTEL`. `cl_intel_accelerator`.
pub type clCreateAcceleratorINTEL_fn = Option<unsafe extern "system" fn(context: cl_context, accelerator_type: cl_accelerator_type_intel, descriptor_size: size_t, descriptor: *const c_void, errcode_ret: *mut cl_int) -> cl_accelerator_intel>;

/// The same as [`clGetAcceleratorInfoINTEL_fn`].
pub type clGetAcceleratorInfoINTEL_t = clGetAcceleratorInfoINTEL_fn;

/// A pointer to `clGetAcceleratorInfoINTEL`. `cl_intel_accelerator`.
pub type clGetAcceleratorInfoINTEL_fn = Option<unsafe extern "system" fn(accelerator: cl_accelerator_intel, param_name: cl_accelerator_info_intel, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int>;

/// The same as [`clRetainAcceleratorINTEL_fn`].
pub type clRetainAcceleratorINTEL_t = clRetainAcceleratorINTEL_fn;

/// A pointer to `clRetainAcceleratorINTEL`. `cl_intel_accelerator`.
pub type clRetainAcceleratorINTEL_fn = Option<unsafe extern "system" fn(accelerator: cl_accelerator_intel) -> cl_int>;

/// The same as [`clReleaseAcceleratorINTEL_fn`].
pub type clReleaseAcceleratorINTEL_t = clReleaseAcceleratorINTEL_fn;

/// A pointer to `clReleaseAcceleratorINTEL`. `cl_intel_accelerator`.
pub type clReleaseAcceleratorINTEL_fn = Option<unsafe extern "system" fn(accelerator: cl_accelerator_intel) -> cl_int>;

/// The same as [`clHostMemAllocINTEL_fn`].
pub type clHostMemAllocINTEL_t = clHostMemAllocINTEL_fn;

/// A pointer to `clHostMemAllocINTEL`. `cl_intel_unified_shared_memory`.
pub type clHostMemAllocINTEL_fn = Option<unsafe extern "system" fn(context: cl_context, properties: *const cl_mem_properties_intel, size: size_t, alignment: cl_uint, errcode_ret: *mut cl_int) -> *mut c_void>;

/// The same as [`clDeviceMemAllocINTEL_fn`].
pub type clDeviceMemAllocINTEL_t = clDeviceMemAllocINTEL_fn;

/// A pointer to `clDeviceMemAllocINTEL`. `cl_intel_unified_shared_memory`.
pub type clDeviceMemAllocINTEL_fn = Option<unsafe extern "system" fn(context: cl_context, device: cl_device_id, properties: *const cl_mem_properties_intel, size: size_t, alignment: cl_uint, errcode_ret: *mut cl_int) -> *mut c_void>;

/// The same as [`clSharedMemAllocINTEL_fn`].
pub type clSharedMemAllocINTEL_t = clSharedMemAllocINTEL_fn;

/// A pointer to `clSharedMemAllocINTEL`. `cl_intel_unified_shared_memory`.
pub type clSharedMemAllocINTEL_fn = Option<unsafe extern "system" fn(context: cl_context, device: cl_device_id, properties: *const cl_mem_properties_intel, size: size_t, alignment: cl_uint, errcode_ret: *mut cl_int) -> *mut c_void>;

/// The same as [`clMemFreeINTEL_fn`].
pub type clMemFreeINTEL_t = clMemFreeINTEL_fn;

/// A pointer to `clMemFreeINTEL`. `cl_intel_unified_shared_memory`.
pub type clMemFreeINTEL_fn = Option<unsafe extern "system" fn(context: cl_context, ptr: *mut c_void) -> cl_int>;

/// The same as [`clMemBlockingFreeINTEL_fn`].
pub type clMemBlockingFreeINTEL_t = clMemBlockingFreeINTEL_fn;

/// A pointer to `clMemBlockingFreeINTEL`. `cl_intel_unified_shared_memory`.
pub type clMemBlockingFreeINTEL_fn = Option<unsafe extern "system" fn(context: cl_context, ptr: *mut c_void) -> cl_int>;

/// The same as [`clGetMemAllocInfoINTEL_fn`].
pub type clGetMemAllocInfoINTEL_t = clGetMemAllocInfoINTEL_fn;

/// A pointer to `clGetMemAllocInfoINTEL`. `cl_intel_unified_shared_memory`.
pub type clGetMemAllocInfoINTEL_fn = Option<unsafe extern "system" fn(context: cl_context, ptr: *const c_void, param_name: cl_mem_info_intel, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int>;

/// The same as [`clSetKernelArgMemPointerINTEL_fn`].
pub type clSetKernelArgMemPointerINTEL_t = clSetKernelArgMemPointerINTEL_fn;

/// A pointer to `clSetKernelArgMemPointerINTEL`. `cl_intel_unified_shared_memory`.
pub type clSetKernelArgMemPointerINTEL_fn = Option<unsafe extern "system" fn(kernel: cl_kernel, arg_index: cl_uint, arg_value: *const c_void) -> cl_int>;

/// The same as [`clEnqueueMemFillINTEL_fn`].
pub type clEnqueueMemFillINTEL_t = clEnqueueMemFillINTEL_fn;

/// A pointer to `clEnqueueMemFillINTEL`. `cl_intel_unified_shared_memory`.
pub type clEnqueueMemFillINTEL_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, dst_ptr: *mut c_void, pattern: *const c_void, pattern_size: size_t, size: size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clEnqueueMemcpyINTEL_fn`].
pub type clEnqueueMemcpyINTEL_t = clEnqueueMemcpyINTEL_fn;

/// A pointer to `clEnqueueMemcpyINTEL`. `cl_intel_unified_shared_memory`.
pub type clEnqueueMemcpyINTEL_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, blocking: cl_bool, dst_ptr: *mut c_void, src_ptr: *const c_void, size: size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clEnqueueMemAdviseINTEL_fn`].
pub type clEnqueueMemAdviseINTEL_t = clEnqueueMemAdviseINTEL_fn;

/// A pointer to `clEnqueueMemAdviseINTEL`. `cl_intel_unified_shared_memory`.
pub type clEnqueueMemAdviseINTEL_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, ptr: *const c_void, size: size_t, advice: cl_mem_advice_intel, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clEnqueueMigrateMemINTEL_fn`].
pub type clEnqueueMigrateMemINTEL_t = clEnqueueMigrateMemINTEL_fn;

/// A pointer to `clEnqueueMigrateMemINTEL`. `cl_intel_unified_shared_memory`.
pub type clEnqueueMigrateMemINTEL_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, ptr: *const c_void, size: size_t, flags: cl_mem_migration_flags, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clEnqueueMemsetINTEL_fn`].
pub type clEnqueueMemsetINTEL_t = clEnqueueMemsetINTEL_fn;

/// A pointer to `clEnqueueMemsetINTEL`. `cl_intel_unified_shared_memory`.
pub type clEnqueueMemsetINTEL_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, dst_ptr: *mut c_void, value: cl_int, size: size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clCreateBufferWithPropertiesINTEL_fn`].
pub type clCreateBufferWithPropertiesINTEL_t = clCreateBufferWithPropertiesINTEL_fn;

/// A pointer to `clCreateBufferWithPropertiesINTEL`. `cl_intel_create_buffer_with_properties`.
pub type clCreateBufferWithPropertiesINTEL_fn = Option<unsafe extern "system" fn(context: cl_context, properties: *const cl_mem_properties_intel, flags: cl_mem_flags, size: size_t, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem>;

/// The same as [`clEnqueueReadHostPipeINTEL_fn`].
pub type clEnqueueReadHostPipeINTEL_t = clEnqueueReadHostPipeINTEL_fn;

/// A pointer to `clEnqueueReadHostPipeINTEL`. `cl_intel_program_scope_host_pipe`.
pub type clEnqueueReadHostPipeINTEL_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, program: cl_program, pipe_symbol: *const c_char, blocking_read: cl_bool, ptr: *mut c_void, size: size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clEnqueueWriteHostPipeINTEL_fn`].
pub type clEnqueueWriteHostPipeINTEL_t = clEnqueueWriteHostPipeINTEL_fn;

/// A pointer to `clEnqueueWriteHostPipeINTEL`. `cl_intel_program_scope_host_pipe`.
pub type clEnqueueWriteHostPipeINTEL_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, program: cl_program, pipe_symbol: *const c_char, blocking_write: cl_bool, ptr: *const c_void, size: size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clGetImageRequirementsInfoEXT_fn`].
pub type clGetImageRequirementsInfoEXT_t = clGetImageRequirementsInfoEXT_fn;

/// A pointer to `clGetImageRequirementsInfoEXT`. `cl_ext_image_requirements_info`.
pub type clGetImageRequirementsInfoEXT_fn = Option<unsafe extern "system" fn(context: cl_context, properties: *const cl_mem_properties, flags: cl_mem_flags, image_format: *const cl_image_format, image_desc: *const cl_image_desc, param_name: cl_image_requirements_info_ext, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int>;

/// The same as [`clGetICDLoaderInfoOCLICD_fn`].
pub type clGetICDLoaderInfoOCLICD_t = clGetICDLoaderInfoOCLICD_fn;

/// A pointer to `clGetICDLoaderInfoOCLICD`. `cl_loader_info`.
pub type clGetICDLoaderInfoOCLICD_fn = Option<unsafe extern "system" fn(param_name: cl_icdl_info, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int>;

/// The same as [`clSetContentSizeBufferPoCL_fn`].
pub type clSetContentSizeBufferPoCL_t = clSetContentSizeBufferPoCL_fn;

/// A pointer to `clSetContentSizeBufferPoCL`. `cl_pocl_content_size`.
pub type clSetContentSizeBufferPoCL_fn = Option<unsafe extern "system" fn(buffer: cl_mem, content_size_buffer: cl_mem) -> cl_int>;

#[cfg(feature = "beta")]
/// The same as [`clSVMAllocWithPropertiesKHR_fn`].
pub type clSVMAllocWithPropertiesKHR_t = clSVMAllocWithPropertiesKHR_fn;

#[cfg(feature = "beta")]
/// A pointer to `clSVMAllocWithPropertiesKHR`. `cl_khr_unified_svm` (feature `beta`).
pub type clSVMAllocWithPropertiesKHR_fn = Option<unsafe extern "system" fn(context: cl_context, properties: *const cl_svm_alloc_properties_khr, svm_type_index: cl_uint, size: size_t, errcode_ret: *mut cl_int) -> *mut c_void>;

#[cfg(feature = "beta")]
/// The same as [`clSVMFreeWithPropertiesKHR_fn`].
pub type clSVMFreeWithPropertiesKHR_t = clSVMFreeWithPropertiesKHR_fn;

#[cfg(feature = "beta")]
/// A pointer to `clSVMFreeWithPropertiesKHR`. `cl_khr_unified_svm` (feature `beta`).
pub type clSVMFreeWithPropertiesKHR_fn = Option<unsafe extern "system" fn(context: cl_context, properties: *const cl_svm_free_properties_khr, flags: cl_svm_free_flags_khr, ptr: *mut c_void) -> cl_int>;

#[cfg(feature = "beta")]
/// The same as [`clGetSVMPointerInfoKHR_fn`].
pub type clGetSVMPointerInfoKHR_t = clGetSVMPointerInfoKHR_fn;

#[cfg(feature = "beta")]
/// A pointer to `clGetSVMPointerInfoKHR`. `cl_khr_unified_svm` (feature `beta`).
pub type clGetSVMPointerInfoKHR_fn = Option<unsafe extern "system" fn(context: cl_context, device: cl_device_id, ptr: *const c_void, param_name: cl_svm_pointer_info_khr, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int>;

#[cfg(feature = "beta")]
/// The same as [`clGetSVMSuggestedTypeIndexKHR_fn`].
pub type clGetSVMSuggestedTypeIndexKHR_t = clGetSVMSuggestedTypeIndexKHR_fn;

#[cfg(feature = "beta")]
/// A pointer to `clGetSVMSuggestedTypeIndexKHR`. `cl_khr_unified_svm` (feature `beta`).
pub type clGetSVMSuggestedTypeIndexKHR_fn = Option<unsafe extern "system" fn(context: cl_context, required_capabilities: cl_svm_capabilities_khr, desired_capabilities: cl_svm_capabilities_khr, properties: *const cl_svm_alloc_properties_khr, size: size_t, suggested_svm_type_index: *mut cl_uint) -> cl_int>;

/// The same as [`clSetKernelArgDevicePointerEXT_fn`].
pub type clSetKernelArgDevicePointerEXT_t = clSetKernelArgDevicePointerEXT_fn;

/// A pointer to `clSetKernelArgDevicePointerEXT`. `cl_ext_buffer_device_address`.
pub type clSetKernelArgDevicePointerEXT_fn = Option<unsafe extern "system" fn(kernel: cl_kernel, arg_index: cl_uint, arg_value: cl_mem_device_address_ext) -> cl_int>;

/// The same as [`clCancelCommandsIMG_fn`].
pub type clCancelCommandsIMG_t = clCancelCommandsIMG_fn;

/// A pointer to `clCancelCommandsIMG`. `cl_img_cancel_command`.
pub type clCancelCommandsIMG_fn = Option<unsafe extern "system" fn(event_list: *const cl_event, num_events_in_list: size_t) -> cl_int>;

/// The same as [`clSetPerfHintQCOM_fn`].
pub type clSetPerfHintQCOM_t = clSetPerfHintQCOM_fn;

/// A pointer to `clSetPerfHintQCOM`. `cl_qcom_perf_hint`.
pub type clSetPerfHintQCOM_fn = Option<unsafe extern "system" fn(context: cl_context, perf_hint: cl_perf_hint_qcom) -> cl_int>;

/// The same as [`clGetGLContextInfoKHR_fn`].
pub type clGetGLContextInfoKHR_t = clGetGLContextInfoKHR_fn;

/// A pointer to `clGetGLContextInfoKHR`. `cl_khr_gl_sharing`.
pub type clGetGLContextInfoKHR_fn = Option<unsafe extern "system" fn(properties: *const cl_context_properties, param_name: cl_gl_context_info, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int>;

/// The same as [`clCreateFromGLBuffer_fn`].
pub type clCreateFromGLBuffer_t = clCreateFromGLBuffer_fn;

/// A pointer to `clCreateFromGLBuffer`. `cl_khr_gl_sharing`.
pub type clCreateFromGLBuffer_fn = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, bufobj: cl_GLuint, errcode_ret: *mut cl_int) -> cl_mem>;

/// The same as [`clCreateFromGLTexture_fn`].
pub type clCreateFromGLTexture_t = clCreateFromGLTexture_fn;

/// A pointer to `clCreateFromGLTexture`. `cl_khr_gl_sharing`.
pub type clCreateFromGLTexture_fn = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, target: cl_GLenum, miplevel: cl_GLint, texture: cl_GLuint, errcode_ret: *mut cl_int) -> cl_mem>;

/// The same as [`clCreateFromGLRenderbuffer_fn`].
pub type clCreateFromGLRenderbuffer_t = clCreateFromGLRenderbuffer_fn;

/// A pointer to `clCreateFromGLRenderbuffer`. `cl_khr_gl_sharing`.
pub type clCreateFromGLRenderbuffer_fn = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, renderbuffer: cl_GLuint, errcode_ret: *mut cl_int) -> cl_mem>;

/// The same as [`clGetGLObjectInfo_fn`].
pub type clGetGLObjectInfo_t = clGetGLObjectInfo_fn;

/// A pointer to `clGetGLObjectInfo`. `cl_khr_gl_sharing`.
pub type clGetGLObjectInfo_fn = Option<unsafe extern "system" fn(memobj: cl_mem, gl_object_type: *mut cl_gl_object_type, gl_object_name: *mut cl_GLuint) -> cl_int>;

/// The same as [`clGetGLTextureInfo_fn`].
pub type clGetGLTextureInfo_t = clGetGLTextureInfo_fn;

/// A pointer to `clGetGLTextureInfo`. `cl_khr_gl_sharing`.
pub type clGetGLTextureInfo_fn = Option<unsafe extern "system" fn(memobj: cl_mem, param_name: cl_gl_texture_info, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int>;

/// The same as [`clEnqueueAcquireGLObjects_fn`].
pub type clEnqueueAcquireGLObjects_t = clEnqueueAcquireGLObjects_fn;

/// A pointer to `clEnqueueAcquireGLObjects`. `cl_khr_gl_sharing`.
pub type clEnqueueAcquireGLObjects_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clEnqueueReleaseGLObjects_fn`].
pub type clEnqueueReleaseGLObjects_t = clEnqueueReleaseGLObjects_fn;

/// A pointer to `clEnqueueReleaseGLObjects`. `cl_khr_gl_sharing`.
pub type clEnqueueReleaseGLObjects_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clCreateFromGLTexture2D_fn`].
pub type clCreateFromGLTexture2D_t = clCreateFromGLTexture2D_fn;

/// A pointer to `clCreateFromGLTexture2D`. `cl_khr_gl_sharing`.
pub type clCreateFromGLTexture2D_fn = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, target: cl_GLenum, miplevel: cl_GLint, texture: cl_GLuint, errcode_ret: *mut cl_int) -> cl_mem>;

/// The same as [`clCreateFromGLTexture3D_fn`].
pub type clCreateFromGLTexture3D_t = clCreateFromGLTexture3D_fn;

/// A pointer to `clCreateFromGLTexture3D`. `cl_khr_gl_sharing`.
pub type clCreateFromGLTexture3D_fn = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, target: cl_GLenum, miplevel: cl_GLint, texture: cl_GLuint, errcode_ret: *mut cl_int) -> cl_mem>;

/// The same as [`clCreateEventFromGLsyncKHR_fn`].
pub type clCreateEventFromGLsyncKHR_t = clCreateEventFromGLsyncKHR_fn;

/// A pointer to `clCreateEventFromGLsyncKHR`. `cl_khr_gl_event`.
pub type clCreateEventFromGLsyncKHR_fn = Option<unsafe extern "system" fn(context: cl_context, sync: cl_GLsync, errcode_ret: *mut cl_int) -> cl_event>;

/// The same as [`clGetSupportedGLTextureFormatsINTEL_fn`].
pub type clGetSupportedGLTextureFormatsINTEL_t = clGetSupportedGLTextureFormatsINTEL_fn;

/// A pointer to `clGetSupportedGLTextureFormatsINTEL`. `cl_intel_sharing_format_query_gl`.
pub type clGetSupportedGLTextureFormatsINTEL_fn = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, num_entries: cl_uint, gl_formats: *mut cl_GLenum, num_texture_formats: *mut cl_uint) -> cl_int>;

/// The same as [`clCreateFromEGLImageKHR_fn`].
pub type clCreateFromEGLImageKHR_t = clCreateFromEGLImageKHR_fn;

/// A pointer to `clCreateFromEGLImageKHR`. `cl_khr_egl_image`.
pub type clCreateFromEGLImageKHR_fn = Option<unsafe extern "system" fn(context: cl_context, egldisplay: CLeglDisplayKHR, eglimage: CLeglImageKHR, flags: cl_mem_flags, properties: *const cl_egl_image_properties_khr, errcode_ret: *mut cl_int) -> cl_mem>;

/// The same as [`clEnqueueAcquireEGLObjectsKHR_fn`].
pub type clEnqueueAcquireEGLObjectsKHR_t = clEnqueueAcquireEGLObjectsKHR_fn;

/// A pointer to `clEnqueueAcquireEGLObjectsKHR`. `cl_khr_egl_image`.
pub type clEnqueueAcquireEGLObjectsKHR_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clEnqueueReleaseEGLObjectsKHR_fn`].
pub type clEnqueueReleaseEGLObjectsKHR_t = clEnqueueReleaseEGLObjectsKHR_fn;

/// A pointer to `clEnqueueReleaseEGLObjectsKHR`. `cl_khr_egl_image`.
pub type clEnqueueReleaseEGLObjectsKHR_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clCreateEventFromEGLSyncKHR_fn`].
pub type clCreateEventFromEGLSyncKHR_t = clCreateEventFromEGLSyncKHR_fn;

/// A pointer to `clCreateEventFromEGLSyncKHR`. `cl_khr_egl_event`.
pub type clCreateEventFromEGLSyncKHR_fn = Option<unsafe extern "system" fn(context: cl_context, sync: CLeglSyncKHR, display: CLeglDisplayKHR, errcode_ret: *mut cl_int) -> cl_event>;

/// The same as [`clGetDeviceIDsFromD3D10KHR_fn`].
pub type clGetDeviceIDsFromD3D10KHR_t = clGetDeviceIDsFromD3D10KHR_fn;

/// A pointer to `clGetDeviceIDsFromD3D10KHR`. `cl_khr_d3d10_sharing`.
pub type clGetDeviceIDsFromD3D10KHR_fn = Option<unsafe extern "system" fn(platform: cl_platform_id, d3d_device_source: cl_d3d10_device_source_khr, d3d_object: *mut c_void, d3d_device_set: cl_d3d10_device_set_khr, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int>;

/// The same as [`clCreateFromD3D10BufferKHR_fn`].
pub type clCreateFromD3D10BufferKHR_t = clCreateFromD3D10BufferKHR_fn;

/// A pointer to `clCreateFromD3D10BufferKHR`. `cl_khr_d3d10_sharing`.
pub type clCreateFromD3D10BufferKHR_fn = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, resource: *mut ID3D10Buffer, errcode_ret: *mut cl_int) -> cl_mem>;

/// The same as [`clCreateFromD3D10Texture2DKHR_fn`].
pub type clCreateFromD3D10Texture2DKHR_t = clCreateFromD3D10Texture2DKHR_fn;

/// A pointer to `clCreateFromD3D10Texture2DKHR`. `cl_khr_d3d10_sharing`.
pub type clCreateFromD3D10Texture2DKHR_fn = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, resource: *mut ID3D10Texture2D, subresource: UINT, errcode_ret: *mut cl_int) -> cl_mem>;

/// The same as [`clCreateFromD3D10Texture3DKHR_fn`].
pub type clCreateFromD3D10Texture3DKHR_t = clCreateFromD3D10Texture3DKHR_fn;

/// A pointer to `clCreateFromD3D10Texture3DKHR`. `cl_khr_d3d10_sharing`.
pub type clCreateFromD3D10Texture3DKHR_fn = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, resource: *mut ID3D10Texture3D, subresource: UINT, errcode_ret: *mut cl_int) -> cl_mem>;

/// The same as [`clEnqueueAcquireD3D10ObjectsKHR_fn`].
pub type clEnqueueAcquireD3D10ObjectsKHR_t = clEnqueueAcquireD3D10ObjectsKHR_fn;

/// A pointer to `clEnqueueAcquireD3D10ObjectsKHR`. `cl_khr_d3d10_sharing`.
pub type clEnqueueAcquireD3D10ObjectsKHR_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clEnqueueReleaseD3D10ObjectsKHR_fn`].
pub type clEnqueueReleaseD3D10ObjectsKHR_t = clEnqueueReleaseD3D10ObjectsKHR_fn;

/// A pointer to `clEnqueueReleaseD3D10ObjectsKHR`. `cl_khr_d3d10_sharing`.
pub type clEnqueueReleaseD3D10ObjectsKHR_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clGetSupportedD3D10TextureFormatsINTEL_fn`].
pub type clGetSupportedD3D10TextureFormatsINTEL_t = clGetSupportedD3D10TextureFormatsINTEL_fn;

/// A pointer to `clGetSupportedD3D10TextureFormatsINTEL`. `cl_intel_sharing_format_query_d3d10`.
pub type clGetSupportedD3D10TextureFormatsINTEL_fn = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, num_entries: cl_uint, d3d10_formats: *mut DXGI_FORMAT, num_texture_formats: *mut cl_uint) -> cl_int>;

/// The same as [`clGetDeviceIDsFromD3D11KHR_fn`].
pub type clGetDeviceIDsFromD3D11KHR_t = clGetDeviceIDsFromD3D11KHR_fn;

/// A pointer to `clGetDeviceIDsFromD3D11KHR`. `cl_khr_d3d11_sharing`.
pub type clGetDeviceIDsFromD3D11KHR_fn = Option<unsafe extern "system" fn(platform: cl_platform_id, d3d_device_source: cl_d3d11_device_source_khr, d3d_object: *mut c_void, d3d_device_set: cl_d3d11_device_set_khr, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int>;

/// The same as [`clCreateFromD3D11BufferKHR_fn`].
pub type clCreateFromD3D11BufferKHR_t = clCreateFromD3D11BufferKHR_fn;

/// A pointer to `clCreateFromD3D11BufferKHR`. `cl_khr_d3d11_sharing`.
pub type clCreateFromD3D11BufferKHR_fn = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, resource: *mut ID3D11Buffer, errcode_ret: *mut cl_int) -> cl_mem>;

/// The same as [`clCreateFromD3D11Texture2DKHR_fn`].
pub type clCreateFromD3D11Texture2DKHR_t = clCreateFromD3D11Texture2DKHR_fn;

/// A pointer to `clCreateFromD3D11Texture2DKHR`. `cl_khr_d3d11_sharing`.
pub type clCreateFromD3D11Texture2DKHR_fn = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, resource: *mut ID3D11Texture2D, subresource: UINT, errcode_ret: *mut cl_int) -> cl_mem>;

/// The same as [`clCreateFromD3D11Texture3DKHR_fn`].
pub type clCreateFromD3D11Texture3DKHR_t = clCreateFromD3D11Texture3DKHR_fn;

/// A pointer to `clCreateFromD3D11Texture3DKHR`. `cl_khr_d3d11_sharing`.
pub type clCreateFromD3D11Texture3DKHR_fn = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, resource: *mut ID3D11Texture3D, subresource: UINT, errcode_ret: *mut cl_int) -> cl_mem>;

/// The same as [`clEnqueueAcquireD3D11ObjectsKHR_fn`].
pub type clEnqueueAcquireD3D11ObjectsKHR_t = clEnqueueAcquireD3D11ObjectsKHR_fn;

/// A pointer to `clEnqueueAcquireD3D11ObjectsKHR`. `cl_khr_d3d11_sharing`.
pub type clEnqueueAcquireD3D11ObjectsKHR_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clEnqueueReleaseD3D11ObjectsKHR_fn`].
pub type clEnqueueReleaseD3D11ObjectsKHR_t = clEnqueueReleaseD3D11ObjectsKHR_fn;

/// A pointer to `clEnqueueReleaseD3D11ObjectsKHR`. `cl_khr_d3d11_sharing`.
pub type clEnqueueReleaseD3D11ObjectsKHR_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clGetSupportedD3D11TextureFormatsINTEL_fn`].
pub type clGetSupportedD3D11TextureFormatsINTEL_t = clGetSupportedD3D11TextureFormatsINTEL_fn;

/// A pointer to `clGetSupportedD3D11TextureFormatsINTEL`. `cl_intel_sharing_format_query_d3d11`.
pub type clGetSupportedD3D11TextureFormatsINTEL_fn = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, plane: cl_uint, num_entries: cl_uint, d3d11_formats: *mut DXGI_FORMAT, num_texture_formats: *mut cl_uint) -> cl_int>;

/// The same as [`clGetDeviceIDsFromDX9MediaAdapterKHR_fn`].
pub type clGetDeviceIDsFromDX9MediaAdapterKHR_t = clGetDeviceIDsFromDX9MediaAdapterKHR_fn;

/// A pointer to `clGetDeviceIDsFromDX9MediaAdapterKHR`. `cl_khr_dx9_media_sharing`.
pub type clGetDeviceIDsFromDX9MediaAdapterKHR_fn = Option<unsafe extern "system" fn(platform: cl_platform_id, num_media_adapters: cl_uint, media_adapter_type: *mut cl_dx9_media_adapter_type_khr, media_adapters: *mut c_void, media_adapter_set: cl_dx9_media_adapter_set_khr, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int>;

/// The same as [`clCreateFromDX9MediaSurfaceKHR_fn`].
pub type clCreateFromDX9MediaSurfaceKHR_t = clCreateFromDX9MediaSurfaceKHR_fn;

/// A pointer to `clCreateFromDX9MediaSurfaceKHR`. `cl_khr_dx9_media_sharing`.
pub type clCreateFromDX9MediaSurfaceKHR_fn = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, adapter_type: cl_dx9_media_adapter_type_khr, surface_info: *mut c_void, plane: cl_uint, errcode_ret: *mut cl_int) -> cl_mem>;

/// The same as [`clEnqueueAcquireDX9MediaSurfacesKHR_fn`].
pub type clEnqueueAcquireDX9MediaSurfacesKHR_t = clEnqueueAcquireDX9MediaSurfacesKHR_fn;

/// A pointer to `clEnqueueAcquireDX9MediaSurfacesKHR`. `cl_khr_dx9_media_sharing`.
pub type clEnqueueAcquireDX9MediaSurfacesKHR_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clEnqueueReleaseDX9MediaSurfacesKHR_fn`].
pub type clEnqueueReleaseDX9MediaSurfacesKHR_t = clEnqueueReleaseDX9MediaSurfacesKHR_fn;

/// A pointer to `clEnqueueReleaseDX9MediaSurfacesKHR`. `cl_khr_dx9_media_sharing`.
pub type clEnqueueReleaseDX9MediaSurfacesKHR_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clGetDeviceIDsFromDX9INTEL_fn`].
pub type clGetDeviceIDsFromDX9INTEL_t = clGetDeviceIDsFromDX9INTEL_fn;

/// A pointer to `clGetDeviceIDsFromDX9INTEL`. `cl_intel_dx9_media_sharing`.
pub type clGetDeviceIDsFromDX9INTEL_fn = Option<unsafe extern "system" fn(platform: cl_platform_id, dx9_device_source: cl_dx9_device_source_intel, dx9_object: *mut c_void, dx9_device_set: cl_dx9_device_set_intel, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int>;

/// The same as [`clCreateFromDX9MediaSurfaceINTEL_fn`].
pub type clCreateFromDX9MediaSurfaceINTEL_t = clCreateFromDX9MediaSurfaceINTEL_fn;

/// A pointer to `clCreateFromDX9MediaSurfaceINTEL`. `cl_intel_dx9_media_sharing`.
pub type clCreateFromDX9MediaSurfaceINTEL_fn = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, resource: *mut IDirect3DSurface9, sharedHandle: HANDLE, plane: UINT, errcode_ret: *mut cl_int) -> cl_mem>;

/// The same as [`clEnqueueAcquireDX9ObjectsINTEL_fn`].
pub type clEnqueueAcquireDX9ObjectsINTEL_t = clEnqueueAcquireDX9ObjectsINTEL_fn;

/// A pointer to `clEnqueueAcquireDX9ObjectsINTEL`. `cl_intel_dx9_media_sharing`.
pub type clEnqueueAcquireDX9ObjectsINTEL_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clEnqueueReleaseDX9ObjectsINTEL_fn`].
pub type clEnqueueReleaseDX9ObjectsINTEL_t = clEnqueueReleaseDX9ObjectsINTEL_fn;

/// A pointer to `clEnqueueReleaseDX9ObjectsINTEL`. `cl_intel_dx9_media_sharing`.
pub type clEnqueueReleaseDX9ObjectsINTEL_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *mut cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clGetSupportedDX9MediaSurfaceFormatsINTEL_fn`].
pub type clGetSupportedDX9MediaSurfaceFormatsINTEL_t = clGetSupportedDX9MediaSurfaceFormatsINTEL_fn;

/// A pointer to `clGetSupportedDX9MediaSurfaceFormatsINTEL`. `cl_intel_sharing_format_query_dx9`.
pub type clGetSupportedDX9MediaSurfaceFormatsINTEL_fn = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, plane: cl_uint, num_entries: cl_uint, dx9_formats: *mut D3DFORMAT, num_surface_formats: *mut cl_uint) -> cl_int>;

/// The same as [`clGetSupportedVA_APIMediaSurfaceFormatsINTEL_fn`].
pub type clGetSupportedVA_APIMediaSurfaceFormatsINTEL_t = clGetSupportedVA_APIMediaSurfaceFormatsINTEL_fn;

/// A pointer to `clGetSupportedVA_APIMediaSurfaceFormatsINTEL`. `cl_intel_sharing_format_query_va_api`.
pub type clGetSupportedVA_APIMediaSurfaceFormatsINTEL_fn = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, plane: cl_uint, num_entries: cl_uint, va_api_formats: *mut VAImageFormat, num_surface_formats: *mut cl_uint) -> cl_int>;

/// The same as [`clGetDeviceIDsFromVA_APIMediaAdapterINTEL_fn`].
pub type clGetDeviceIDsFromVA_APIMediaAdapterINTEL_t = clGetDeviceIDsFromVA_APIMediaAdapterINTEL_fn;

/// A pointer to `clGetDeviceIDsFromVA_APIMediaAdapterINTEL`. `cl_intel_va_api_media_sharing`.
pub type clGetDeviceIDsFromVA_APIMediaAdapterINTEL_fn = Option<unsafe extern "system" fn(platform: cl_platform_id, media_adapter_type: cl_va_api_device_source_intel, media_adapter: *mut c_void, media_adapter_set: cl_va_api_device_set_intel, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int>;

/// The same as [`clCreateFromVA_APIMediaSurfaceINTEL_fn`].
pub type clCreateFromVA_APIMediaSurfaceINTEL_t = clCreateFromVA_APIMediaSurfaceINTEL_fn;

/// A pointer to `clCreateFromVA_APIMediaSurfaceINTEL`. `cl_intel_va_api_media_sharing`.
pub type clCreateFromVA_APIMediaSurfaceINTEL_fn = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, surface: *mut VASurfaceID, plane: cl_uint, errcode_ret: *mut cl_int) -> cl_mem>;

/// The same as [`clEnqueueAcquireVA_APIMediaSurfacesINTEL_fn`].
pub type clEnqueueAcquireVA_APIMediaSurfacesINTEL_t = clEnqueueAcquireVA_APIMediaSurfacesINTEL_fn;

/// A pointer to `clEnqueueAcquireVA_APIMediaSurfacesINTEL`. `cl_intel_va_api_media_sharing`.
pub type clEnqueueAcquireVA_APIMediaSurfacesINTEL_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clEnqueueReleaseVA_APIMediaSurfacesINTEL_fn`].
pub type clEnqueueReleaseVA_APIMediaSurfacesINTEL_t = clEnqueueReleaseVA_APIMediaSurfacesINTEL_fn;

/// A pointer to `clEnqueueReleaseVA_APIMediaSurfacesINTEL`. `cl_intel_va_api_media_sharing`.
pub type clEnqueueReleaseVA_APIMediaSurfacesINTEL_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clGetPlatformIDs_fn`].
pub type clGetPlatformIDs_t = clGetPlatformIDs_fn;

/// A pointer to `clGetPlatformIDs`. OpenCL 1.0.
pub type clGetPlatformIDs_fn = Option<unsafe extern "system" fn(num_entries: cl_uint, platforms: *mut cl_platform_id, num_platforms: *mut cl_uint) -> cl_int>;

/// The same as [`clGetPlatformInfo_fn`].
pub type clGetPlatformInfo_t = clGetPlatformInfo_fn;

/// A pointer to `clGetPlatformInfo`. OpenCL 1.0.
pub type clGetPlatformInfo_fn = Option<unsafe extern "system" fn(platform: cl_platform_id, param_name: cl_platform_info, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int>;

/// The same as [`clGetDeviceIDs_fn`].
pub type clGetDeviceIDs_t = clGetDeviceIDs_fn;

/// A pointer to `clGetDeviceIDs`. OpenCL 1.0.
pub type clGetDeviceIDs_fn = Option<unsafe extern "system" fn(platform: cl_platform_id, device_type: cl_device_type, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int>;

/// The same as [`clGetDeviceInfo_fn`].
pub type clGetDeviceInfo_t = clGetDeviceInfo_fn;

/// A pointer to `clGetDeviceInfo`. OpenCL 1.0.
pub type clGetDeviceInfo_fn = Option<unsafe extern "system" fn(device: cl_device_id, param_name: cl_device_info, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int>;

/// The same as [`clCreateContext_fn`].
pub type clCreateContext_t = clCreateContext_fn;

/// A pointer to `clCreateContext`. OpenCL 1.0.
pub type clCreateContext_fn = Option<unsafe extern "system" fn(properties: *const cl_context_properties, num_devices: cl_uint, devices: *const cl_device_id, pfn_notify: Option<unsafe extern "system" fn(errinfo: *const c_char, private_info: *const c_void, cb: size_t, user_data: *mut c_void)>, user_data: *mut c_void, errcode_ret: *mut cl_int) -> cl_context>;

/// The same as [`clCreateContextFromType_fn`].
pub type clCreateContextFromType_t = clCreateContextFromType_fn;

/// A pointer to `clCreateContextFromType`. OpenCL 1.0.
pub type clCreateContextFromType_fn = Option<unsafe extern "system" fn(properties: *const cl_context_properties, device_type: cl_device_type, pfn_notify: Option<unsafe extern "system" fn(errinfo: *const c_char, private_info: *const c_void, cb: size_t, user_data: *mut c_void)>, user_data: *mut c_void, errcode_ret: *mut cl_int) -> cl_context>;

/// The same as [`clRetainContext_fn`].
pub type clRetainContext_t = clRetainContext_fn;

/// A pointer to `clRetainContext`. OpenCL 1.0.
pub type clRetainContext_fn = Option<unsafe extern "system" fn(context: cl_context) -> cl_int>;

/// The same as [`clReleaseContext_fn`].
pub type clReleaseContext_t = clReleaseContext_fn;

/// A pointer to `clReleaseContext`. OpenCL 1.0.
pub type clReleaseContext_fn = Option<unsafe extern "system" fn(context: cl_context) -> cl_int>;

/// The same as [`clGetContextInfo_fn`].
pub type clGetContextInfo_t = clGetContextInfo_fn;

/// A pointer to `clGetContextInfo`. OpenCL 1.0.
pub type clGetContextInfo_fn = Option<unsafe extern "system" fn(context: cl_context, param_name: cl_context_info, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int>;

/// The same as [`clRetainCommandQueue_fn`].
pub type clRetainCommandQueue_t = clRetainCommandQueue_fn;

/// A pointer to `clRetainCommandQueue`. OpenCL 1.0.
pub type clRetainCommandQueue_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue) -> cl_int>;

/// The same as [`clReleaseCommandQueue_fn`].
pub type clReleaseCommandQueue_t = clReleaseCommandQueue_fn;

/// A pointer to `clReleaseCommandQueue`. OpenCL 1.0.
pub type clReleaseCommandQueue_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue) -> cl_int>;

/// The same as [`clGetCommandQueueInfo_fn`].
pub type clGetCommandQueueInfo_t = clGetCommandQueueInfo_fn;

/// A pointer to `clGetCommandQueueInfo`. OpenCL 1.0.
pub type clGetCommandQueueInfo_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, param_name: cl_command_queue_info, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int>;

/// The same as [`clCreateBuffer_fn`].
pub type clCreateBuffer_t = clCreateBuffer_fn;

/// A pointer to `clCreateBuffer`. OpenCL 1.0.
pub type clCreateBuffer_fn = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, size: size_t, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem>;

/// The same as [`clRetainMemObject_fn`].
pub type clRetainMemObject_t = clRetainMemObject_fn;

/// A pointer to `clRetainMemObject`. OpenCL 1.0.
pub type clRetainMemObject_fn = Option<unsafe extern "system" fn(memobj: cl_mem) -> cl_int>;

/// The same as [`clReleaseMemObject_fn`].
pub type clReleaseMemObject_t = clReleaseMemObject_fn;

/// A pointer to `clReleaseMemObject`. OpenCL 1.0.
pub type clReleaseMemObject_fn = Option<unsafe extern "system" fn(memobj: cl_mem) -> cl_int>;

/// The same as [`clGetSupportedImageFormats_fn`].
pub type clGetSupportedImageFormats_t = clGetSupportedImageFormats_fn;

/// A pointer to `clGetSupportedImageFormats`. OpenCL 1.0.
pub type clGetSupportedImageFormats_fn = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, num_entries: cl_uint, image_formats: *mut cl_image_format, num_image_formats: *mut cl_uint) -> cl_int>;

/// The same as [`clGetMemObjectInfo_fn`].
pub type clGetMemObjectInfo_t = clGetMemObjectInfo_fn;

/// A pointer to `clGetMemObjectInfo`. OpenCL 1.0.
pub type clGetMemObjectInfo_fn = Option<unsafe extern "system" fn(memobj: cl_mem, param_name: cl_mem_info, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int>;

/// The same as [`clGetImageInfo_fn`].
pub type clGetImageInfo_t = clGetImageInfo_fn;

/// A pointer to `clGetImageInfo`. OpenCL 1.0.
pub type clGetImageInfo_fn = Option<unsafe extern "system" fn(image: cl_mem, param_name: cl_image_info, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int>;

/// The same as [`clRetainSampler_fn`].
pub type clRetainSampler_t = clRetainSampler_fn;

/// A pointer to `clRetainSampler`. OpenCL 1.0.
pub type clRetainSampler_fn = Option<unsafe extern "system" fn(sampler: cl_sampler) -> cl_int>;

/// The same as [`clReleaseSampler_fn`].
pub type clReleaseSampler_t = clReleaseSampler_fn;

/// A pointer to `clReleaseSampler`. OpenCL 1.0.
pub type clReleaseSampler_fn = Option<unsafe extern "system" fn(sampler: cl_sampler) -> cl_int>;

/// The same as [`clGetSamplerInfo_fn`].
pub type clGetSamplerInfo_t = clGetSamplerInfo_fn;

/// A pointer to `clGetSamplerInfo`. OpenCL 1.0.
pub type clGetSamplerInfo_fn = Option<unsafe extern "system" fn(sampler: cl_sampler, param_name: cl_sampler_info, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int>;

/// The same as [`clCreateProgramWithSource_fn`].
pub type clCreateProgramWithSource_t = clCreateProgramWithSource_fn;

/// A pointer to `clCreateProgramWithSource`. OpenCL 1.0.
pub type clCreateProgramWithSource_fn = Option<unsafe extern "system" fn(context: cl_context, count: cl_uint, strings: *mut *const c_char, lengths: *const size_t, errcode_ret: *mut cl_int) -> cl_program>;

/// The same as [`clCreateProgramWithBinary_fn`].
pub type clCreateProgramWithBinary_t = clCreateProgramWithBinary_fn;

/// A pointer to `clCreateProgramWithBinary`. OpenCL 1.0.
pub type clCreateProgramWithBinary_fn = Option<unsafe extern "system" fn(context: cl_context, num_devices: cl_uint, device_list: *const cl_device_id, lengths: *const size_t, binaries: *mut *const c_uchar, binary_status: *mut cl_int, errcode_ret: *mut cl_int) -> cl_program>;

/// The same as [`clRetainProgram_fn`].
pub type clRetainProgram_t = clRetainProgram_fn;

/// A pointer to `clRetainProgram`. OpenCL 1.0.
pub type clRetainProgram_fn = Option<unsafe extern "system" fn(program: cl_program) -> cl_int>;

/// The same as [`clReleaseProgram_fn`].
pub type clReleaseProgram_t = clReleaseProgram_fn;

/// A pointer to `clReleaseProgram`. OpenCL 1.0.
pub type clReleaseProgram_fn = Option<unsafe extern "system" fn(program: cl_program) -> cl_int>;

/// The same as [`clBuildProgram_fn`].
pub type clBuildProgram_t = clBuildProgram_fn;

/// A pointer to `clBuildProgram`. OpenCL 1.0.
pub type clBuildProgram_fn = Option<unsafe extern "system" fn(program: cl_program, num_devices: cl_uint, device_list: *const cl_device_id, options: *const c_char, pfn_notify: Option<unsafe extern "system" fn(program: cl_program, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int>;

/// The same as [`clGetProgramInfo_fn`].
pub type clGetProgramInfo_t = clGetProgramInfo_fn;

/// A pointer to `clGetProgramInfo`. OpenCL 1.0.
pub type clGetProgramInfo_fn = Option<unsafe extern "system" fn(program: cl_program, param_name: cl_program_info, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int>;

/// The same as [`clGetProgramBuildInfo_fn`].
pub type clGetProgramBuildInfo_t = clGetProgramBuildInfo_fn;

/// A pointer to `clGetProgramBuildInfo`. OpenCL 1.0.
pub type clGetProgramBuildInfo_fn = Option<unsafe extern "system" fn(program: cl_program, device: cl_device_id, param_name: cl_program_build_info, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int>;

/// The same as [`clCreateKernel_fn`].
pub type clCreateKernel_t = clCreateKernel_fn;

/// A pointer to `clCreateKernel`. OpenCL 1.0.
pub type clCreateKernel_fn = Option<unsafe extern "system" fn(program: cl_program, kernel_name: *const c_char, errcode_ret: *mut cl_int) -> cl_kernel>;

/// The same as [`clCreateKernelsInProgram_fn`].
pub type clCreateKernelsInProgram_t = clCreateKernelsInProgram_fn;

/// A pointer to `clCreateKernelsInProgram`. OpenCL 1.0.
pub type clCreateKernelsInProgram_fn = Option<unsafe extern "system" fn(program: cl_program, num_kernels: cl_uint, kernels: *mut cl_kernel, num_kernels_ret: *mut cl_uint) -> cl_int>;

/// The same as [`clRetainKernel_fn`].
pub type clRetainKernel_t = clRetainKernel_fn;

/// A pointer to `clRetainKernel`. OpenCL 1.0.
pub type clRetainKernel_fn = Option<unsafe extern "system" fn(kernel: cl_kernel) -> cl_int>;

/// The same as [`clReleaseKernel_fn`].
pub type clReleaseKernel_t = clReleaseKernel_fn;

/// A pointer to `clReleaseKernel`. OpenCL 1.0.
pub type clReleaseKernel_fn = Option<unsafe extern "system" fn(kernel: cl_kernel) -> cl_int>;

/// The same as [`clSetKernelArg_fn`].
pub type clSetKernelArg_t = clSetKernelArg_fn;

/// A pointer to `clSetKernelArg`. OpenCL 1.0.
pub type clSetKernelArg_fn = Option<unsafe extern "system" fn(kernel: cl_kernel, arg_index: cl_uint, arg_size: size_t, arg_value: *const c_void) -> cl_int>;

/// The same as [`clGetKernelInfo_fn`].
pub type clGetKernelInfo_t = clGetKernelInfo_fn;

/// A pointer to `clGetKernelInfo`. OpenCL 1.0.
pub type clGetKernelInfo_fn = Option<unsafe extern "system" fn(kernel: cl_kernel, param_name: cl_kernel_info, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int>;

/// The same as [`clGetKernelWorkGroupInfo_fn`].
pub type clGetKernelWorkGroupInfo_t = clGetKernelWorkGroupInfo_fn;

/// A pointer to `clGetKernelWorkGroupInfo`. OpenCL 1.0.
pub type clGetKernelWorkGroupInfo_fn = Option<unsafe extern "system" fn(kernel: cl_kernel, device: cl_device_id, param_name: cl_kernel_work_group_info, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int>;

/// The same as [`clWaitForEvents_fn`].
pub type clWaitForEvents_t = clWaitForEvents_fn;

/// A pointer to `clWaitForEvents`. OpenCL 1.0.
pub type clWaitForEvents_fn = Option<unsafe extern "system" fn(num_events: cl_uint, event_list: *const cl_event) -> cl_int>;

/// The same as [`clGetEventInfo_fn`].
pub type clGetEventInfo_t = clGetEventInfo_fn;

/// A pointer to `clGetEventInfo`. OpenCL 1.0.
pub type clGetEventInfo_fn = Option<unsafe extern "system" fn(event: cl_event, param_name: cl_event_info, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int>;

/// The same as [`clRetainEvent_fn`].
pub type clRetainEvent_t = clRetainEvent_fn;

/// A pointer to `clRetainEvent`. OpenCL 1.0.
pub type clRetainEvent_fn = Option<unsafe extern "system" fn(event: cl_event) -> cl_int>;

/// The same as [`clReleaseEvent_fn`].
pub type clReleaseEvent_t = clReleaseEvent_fn;

/// A pointer to `clReleaseEvent`. OpenCL 1.0.
pub type clReleaseEvent_fn = Option<unsafe extern "system" fn(event: cl_event) -> cl_int>;

/// The same as [`clGetEventProfilingInfo_fn`].
pub type clGetEventProfilingInfo_t = clGetEventProfilingInfo_fn;

/// A pointer to `clGetEventProfilingInfo`. OpenCL 1.0.
pub type clGetEventProfilingInfo_fn = Option<unsafe extern "system" fn(event: cl_event, param_name: cl_profiling_info, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int>;

/// The same as [`clFlush_fn`].
pub type clFlush_t = clFlush_fn;

/// A pointer to `clFlush`. OpenCL 1.0.
pub type clFlush_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue) -> cl_int>;

/// The same as [`clFinish_fn`].
pub type clFinish_t = clFinish_fn;

/// A pointer to `clFinish`. OpenCL 1.0.
pub type clFinish_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue) -> cl_int>;

/// The same as [`clEnqueueReadBuffer_fn`].
pub type clEnqueueReadBuffer_t = clEnqueueReadBuffer_fn;

/// A pointer to `clEnqueueReadBuffer`. OpenCL 1.0.
pub type clEnqueueReadBuffer_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, buffer: cl_mem, blocking_read: cl_bool, offset: size_t, size: size_t, ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clEnqueueWriteBuffer_fn`].
pub type clEnqueueWriteBuffer_t = clEnqueueWriteBuffer_fn;

/// A pointer to `clEnqueueWriteBuffer`. OpenCL 1.0.
pub type clEnqueueWriteBuffer_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, buffer: cl_mem, blocking_write: cl_bool, offset: size_t, size: size_t, ptr: *const c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clEnqueueCopyBuffer_fn`].
pub type clEnqueueCopyBuffer_t = clEnqueueCopyBuffer_fn;

/// A pointer to `clEnqueueCopyBuffer`. OpenCL 1.0.
pub type clEnqueueCopyBuffer_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, src_buffer: cl_mem, dst_buffer: cl_mem, src_offset: size_t, dst_offset: size_t, size: size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clEnqueueReadImage_fn`].
pub type clEnqueueReadImage_t = clEnqueueReadImage_fn;

/// A pointer to `clEnqueueReadImage`. OpenCL 1.0.
pub type clEnqueueReadImage_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, image: cl_mem, blocking_read: cl_bool, origin: *const size_t, region: *const size_t, row_pitch: size_t, slice_pitch: size_t, ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clEnqueueWriteImage_fn`].
pub type clEnqueueWriteImage_t = clEnqueueWriteImage_fn;

/// A pointer to `clEnqueueWriteImage`. OpenCL 1.0.
pub type clEnqueueWriteImage_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, image: cl_mem, blocking_write: cl_bool, origin: *const size_t, region: *const size_t, input_row_pitch: size_t, input_slice_pitch: size_t, ptr: *const c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clEnqueueCopyImage_fn`].
pub type clEnqueueCopyImage_t = clEnqueueCopyImage_fn;

/// A pointer to `clEnqueueCopyImage`. OpenCL 1.0.
pub type clEnqueueCopyImage_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, src_image: cl_mem, dst_image: cl_mem, src_origin: *const size_t, dst_origin: *const size_t, region: *const size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clEnqueueCopyImageToBuffer_fn`].
pub type clEnqueueCopyImageToBuffer_t = clEnqueueCopyImageToBuffer_fn;

/// A pointer to `clEnqueueCopyImageToBuffer`. OpenCL 1.0.
pub type clEnqueueCopyImageToBuffer_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, src_image: cl_mem, dst_buffer: cl_mem, src_origin: *const size_t, region: *const size_t, dst_offset: size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clEnqueueCopyBufferToImage_fn`].
pub type clEnqueueCopyBufferToImage_t = clEnqueueCopyBufferToImage_fn;

/// A pointer to `clEnqueueCopyBufferToImage`. OpenCL 1.0.
pub type clEnqueueCopyBufferToImage_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, src_buffer: cl_mem, dst_image: cl_mem, src_offset: size_t, dst_origin: *const size_t, region: *const size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clEnqueueMapBuffer_fn`].
pub type clEnqueueMapBuffer_t = clEnqueueMapBuffer_fn;

/// A pointer to `clEnqueueMapBuffer`. OpenCL 1.0.
pub type clEnqueueMapBuffer_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, buffer: cl_mem, blocking_map: cl_bool, map_flags: cl_map_flags, offset: size_t, size: size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event, errcode_ret: *mut cl_int) -> *mut c_void>;

/// The same as [`clEnqueueMapImage_fn`].
pub type clEnqueueMapImage_t = clEnqueueMapImage_fn;

/// A pointer to `clEnqueueMapImage`. OpenCL 1.0.
pub type clEnqueueMapImage_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, image: cl_mem, blocking_map: cl_bool, map_flags: cl_map_flags, origin: *const size_t, region: *const size_t, image_row_pitch: *mut size_t, image_slice_pitch: *mut size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event, errcode_ret: *mut cl_int) -> *mut c_void>;

/// The same as [`clEnqueueUnmapMemObject_fn`].
pub type clEnqueueUnmapMemObject_t = clEnqueueUnmapMemObject_fn;

/// A pointer to `clEnqueueUnmapMemObject`. OpenCL 1.0.
pub type clEnqueueUnmapMemObject_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, memobj: cl_mem, mapped_ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clEnqueueNDRangeKernel_fn`].
pub type clEnqueueNDRangeKernel_t = clEnqueueNDRangeKernel_fn;

/// A pointer to `clEnqueueNDRangeKernel`. OpenCL 1.0.
pub type clEnqueueNDRangeKernel_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, kernel: cl_kernel, work_dim: cl_uint, global_work_offset: *const size_t, global_work_size: *const size_t, local_work_size: *const size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clEnqueueNativeKernel_fn`].
pub type clEnqueueNativeKernel_t = clEnqueueNativeKernel_fn;

/// A pointer to `clEnqueueNativeKernel`. OpenCL 1.0.
pub type clEnqueueNativeKernel_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, user_func: Option<unsafe extern "system" fn(arg1: *mut c_void)>, args: *mut c_void, cb_args: size_t, num_mem_objects: cl_uint, mem_list: *const cl_mem, args_mem_loc: *mut *const c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clSetCommandQueueProperty_fn`].
pub type clSetCommandQueueProperty_t = clSetCommandQueueProperty_fn;

/// A pointer to `clSetCommandQueueProperty`. OpenCL 1.0.
pub type clSetCommandQueueProperty_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, properties: cl_command_queue_properties, enable: cl_bool, old_properties: *mut cl_command_queue_properties) -> cl_int>;

/// The same as [`clCreateImage2D_fn`].
pub type clCreateImage2D_t = clCreateImage2D_fn;

/// A pointer to `clCreateImage2D`. OpenCL 1.0.
pub type clCreateImage2D_fn = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, image_format: *const cl_image_format, image_width: size_t, image_height: size_t, image_row_pitch: size_t, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem>;

/// The same as [`clCreateImage3D_fn`].
pub type clCreateImage3D_t = clCreateImage3D_fn;

/// A pointer to `clCreateImage3D`. OpenCL 1.0.
pub type clCreateImage3D_fn = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, image_format: *const cl_image_format, image_width: size_t, image_height: size_t, image_depth: size_t, image_row_pitch: size_t, image_slice_pitch: size_t, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem>;

/// The same as [`clEnqueueMarker_fn`].
pub type clEnqueueMarker_t = clEnqueueMarker_fn;

/// A pointer to `clEnqueueMarker`. OpenCL 1.0.
pub type clEnqueueMarker_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, event: *mut cl_event) -> cl_int>;

/// The same as [`clEnqueueWaitForEvents_fn`].
pub type clEnqueueWaitForEvents_t = clEnqueueWaitForEvents_fn;

/// A pointer to `clEnqueueWaitForEvents`. OpenCL 1.0.
pub type clEnqueueWaitForEvents_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_events: cl_uint, event_list: *const cl_event) -> cl_int>;

/// The same as [`clEnqueueBarrier_fn`].
pub type clEnqueueBarrier_t = clEnqueueBarrier_fn;

/// A pointer to `clEnqueueBarrier`. OpenCL 1.0.
pub type clEnqueueBarrier_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue) -> cl_int>;

/// The same as [`clUnloadCompiler_fn`].
pub type clUnloadCompiler_t = clUnloadCompiler_fn;

/// A pointer to `clUnloadCompiler`. OpenCL 1.0.
pub type clUnloadCompiler_fn = Option<unsafe extern "system" fn() -> cl_int>;

/// The same as [`clGetExtensionFunctionAddress_fn`].
pub type clGetExtensionFunctionAddress_t = clGetExtensionFunctionAddress_fn;

/// A pointer to `clGetExtensionFunctionAddress`. OpenCL 1.0.
pub type clGetExtensionFunctionAddress_fn = Option<unsafe extern "system" fn(func_name: *const c_char) -> *mut c_void>;

/// The same as [`clCreateCommandQueue_fn`].
pub type clCreateCommandQueue_t = clCreateCommandQueue_fn;

/// A pointer to `clCreateCommandQueue`. OpenCL 1.0.
pub type clCreateCommandQueue_fn = Option<unsafe extern "system" fn(context: cl_context, device: cl_device_id, properties: cl_command_queue_properties, errcode_ret: *mut cl_int) -> cl_command_queue>;

/// The same as [`clCreateSampler_fn`].
pub type clCreateSampler_t = clCreateSampler_fn;

/// A pointer to `clCreateSampler`. OpenCL 1.0.
pub type clCreateSampler_fn = Option<unsafe extern "system" fn(context: cl_context, normalized_coords: cl_bool, addressing_mode: cl_addressing_mode, filter_mode: cl_filter_mode, errcode_ret: *mut cl_int) -> cl_sampler>;

/// The same as [`clEnqueueTask_fn`].
pub type clEnqueueTask_t = clEnqueueTask_fn;

/// A pointer to `clEnqueueTask`. OpenCL 1.0.
pub type clEnqueueTask_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, kernel: cl_kernel, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clCreateSubBuffer_fn`].
pub type clCreateSubBuffer_t = clCreateSubBuffer_fn;

/// A pointer to `clCreateSubBuffer`. OpenCL 1.1.
pub type clCreateSubBuffer_fn = Option<unsafe extern "system" fn(buffer: cl_mem, flags: cl_mem_flags, buffer_create_type: cl_buffer_create_type, buffer_create_info: *const c_void, errcode_ret: *mut cl_int) -> cl_mem>;

/// The same as [`clSetMemObjectDestructorCallback_fn`].
pub type clSetMemObjectDestructorCallback_t = clSetMemObjectDestructorCallback_fn;

/// A pointer to `clSetMemObjectDestructorCallback`. OpenCL 1.1.
pub type clSetMemObjectDestructorCallback_fn = Option<unsafe extern "system" fn(memobj: cl_mem, pfn_notify: Option<unsafe extern "system" fn(memobj: cl_mem, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int>;

/// The same as [`clCreateUserEvent_fn`].
pub type clCreateUserEvent_t = clCreateUserEvent_fn;

/// A pointer to `clCreateUserEvent`. OpenCL 1.1.
pub type clCreateUserEvent_fn = Option<unsafe extern "system" fn(context: cl_context, errcode_ret: *mut cl_int) -> cl_event>;

/// The same as [`clSetUserEventStatus_fn`].
pub type clSetUserEventStatus_t = clSetUserEventStatus_fn;

/// A pointer to `clSetUserEventStatus`. OpenCL 1.1.
pub type clSetUserEventStatus_fn = Option<unsafe extern "system" fn(event: cl_event, execution_status: cl_int) -> cl_int>;

/// The same as [`clSetEventCallback_fn`].
pub type clSetEventCallback_t = clSetEventCallback_fn;

/// A pointer to `clSetEventCallback`. OpenCL 1.1.
pub type clSetEventCallback_fn = Option<unsafe extern "system" fn(event: cl_event, command_exec_callback_type: cl_int, pfn_notify: Option<unsafe extern "system" fn(event: cl_event, event_command_status: cl_int, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int>;

/// The same as [`clEnqueueReadBufferRect_fn`].
pub type clEnqueueReadBufferRect_t = clEnqueueReadBufferRect_fn;

/// A pointer to `clEnqueueReadBufferRect`. OpenCL 1.1.
pub type clEnqueueReadBufferRect_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, buffer: cl_mem, blocking_read: cl_bool, buffer_origin: *const size_t, host_origin: *const size_t, region: *const size_t, buffer_row_pitch: size_t, buffer_slice_pitch: size_t, host_row_pitch: size_t, host_slice_pitch: size_t, ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clEnqueueWriteBufferRect_fn`].
pub type clEnqueueWriteBufferRect_t = clEnqueueWriteBufferRect_fn;

/// A pointer to `clEnqueueWriteBufferRect`. OpenCL 1.1.
pub type clEnqueueWriteBufferRect_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, buffer: cl_mem, blocking_write: cl_bool, buffer_origin: *const size_t, host_origin: *const size_t, region: *const size_t, buffer_row_pitch: size_t, buffer_slice_pitch: size_t, host_row_pitch: size_t, host_slice_pitch: size_t, ptr: *const c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clEnqueueCopyBufferRect_fn`].
pub type clEnqueueCopyBufferRect_t = clEnqueueCopyBufferRect_fn;

/// A pointer to `clEnqueueCopyBufferRect`. OpenCL 1.1.
pub type clEnqueueCopyBufferRect_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, src_buffer: cl_mem, dst_buffer: cl_mem, src_origin: *const size_t, dst_origin: *const size_t, region: *const size_t, src_row_pitch: size_t, src_slice_pitch: size_t, dst_row_pitch: size_t, dst_slice_pitch: size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clCreateSubDevices_fn`].
pub type clCreateSubDevices_t = clCreateSubDevices_fn;

/// A pointer to `clCreateSubDevices`. OpenCL 1.2.
pub type clCreateSubDevices_fn = Option<unsafe extern "system" fn(in_device: cl_device_id, properties: *const cl_device_partition_property, num_devices: cl_uint, out_devices: *mut cl_device_id, num_devices_ret: *mut cl_uint) -> cl_int>;

/// The same as [`clRetainDevice_fn`].
pub type clRetainDevice_t = clRetainDevice_fn;

/// A pointer to `clRetainDevice`. OpenCL 1.2.
pub type clRetainDevice_fn = Option<unsafe extern "system" fn(device: cl_device_id) -> cl_int>;

/// The same as [`clReleaseDevice_fn`].
pub type clReleaseDevice_t = clReleaseDevice_fn;

/// A pointer to `clReleaseDevice`. OpenCL 1.2.
pub type clReleaseDevice_fn = Option<unsafe extern "system" fn(device: cl_device_id) -> cl_int>;

/// The same as [`clCreateImage_fn`].
pub type clCreateImage_t = clCreateImage_fn;

/// A pointer to `clCreateImage`. OpenCL 1.2.
pub type clCreateImage_fn = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, image_format: *const cl_image_format, image_desc: *const cl_image_desc, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem>;

/// The same as [`clCreateProgramWithBuiltInKernels_fn`].
pub type clCreateProgramWithBuiltInKernels_t = clCreateProgramWithBuiltInKernels_fn;

/// A pointer to `clCreateProgramWithBuiltInKernels`. OpenCL 1.2.
pub type clCreateProgramWithBuiltInKernels_fn = Option<unsafe extern "system" fn(context: cl_context, num_devices: cl_uint, device_list: *const cl_device_id, kernel_names: *const c_char, errcode_ret: *mut cl_int) -> cl_program>;

/// The same as [`clCompileProgram_fn`].
pub type clCompileProgram_t = clCompileProgram_fn;

/// A pointer to `clCompileProgram`. OpenCL 1.2.
pub type clCompileProgram_fn = Option<unsafe extern "system" fn(program: cl_program, num_devices: cl_uint, device_list: *const cl_device_id, options: *const c_char, num_input_headers: cl_uint, input_headers: *const cl_program, header_include_names: *mut *const c_char, pfn_notify: Option<unsafe extern "system" fn(program: cl_program, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int>;

/// The same as [`clLinkProgram_fn`].
pub type clLinkProgram_t = clLinkProgram_fn;

/// A pointer to `clLinkProgram`. OpenCL 1.2.
pub type clLinkProgram_fn = Option<unsafe extern "system" fn(context: cl_context, num_devices: cl_uint, device_list: *const cl_device_id, options: *const c_char, num_input_programs: cl_uint, input_programs: *const cl_program, pfn_notify: Option<unsafe extern "system" fn(program: cl_program, user_data: *mut c_void)>, user_data: *mut c_void, errcode_ret: *mut cl_int) -> cl_program>;

/// The same as [`clUnloadPlatformCompiler_fn`].
pub type clUnloadPlatformCompiler_t = clUnloadPlatformCompiler_fn;

/// A pointer to `clUnloadPlatformCompiler`. OpenCL 1.2.
pub type clUnloadPlatformCompiler_fn = Option<unsafe extern "system" fn(platform: cl_platform_id) -> cl_int>;

/// The same as [`clGetKernelArgInfo_fn`].
pub type clGetKernelArgInfo_t = clGetKernelArgInfo_fn;

/// A pointer to `clGetKernelArgInfo`. OpenCL 1.2.
pub type clGetKernelArgInfo_fn = Option<unsafe extern "system" fn(kernel: cl_kernel, arg_index: cl_uint, param_name: cl_kernel_arg_info, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int>;

/// The same as [`clEnqueueFillBuffer_fn`].
pub type clEnqueueFillBuffer_t = clEnqueueFillBuffer_fn;

/// A pointer to `clEnqueueFillBuffer`. OpenCL 1.2.
pub type clEnqueueFillBuffer_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, buffer: cl_mem, pattern: *const c_void, pattern_size: size_t, offset: size_t, size: size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clEnqueueFillImage_fn`].
pub type clEnqueueFillImage_t = clEnqueueFillImage_fn;

/// A pointer to `clEnqueueFillImage`. OpenCL 1.2.
pub type clEnqueueFillImage_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, image: cl_mem, fill_color: *const c_void, origin: *const size_t, region: *const size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clEnqueueMigrateMemObjects_fn`].
pub type clEnqueueMigrateMemObjects_t = clEnqueueMigrateMemObjects_fn;

/// A pointer to `clEnqueueMigrateMemObjects`. OpenCL 1.2.
pub type clEnqueueMigrateMemObjects_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_mem_objects: cl_uint, mem_objects: *const cl_mem, flags: cl_mem_migration_flags, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clEnqueueMarkerWithWaitList_fn`].
pub type clEnqueueMarkerWithWaitList_t = clEnqueueMarkerWithWaitList_fn;

/// A pointer to `clEnqueueMarkerWithWaitList`. OpenCL 1.2.
pub type clEnqueueMarkerWithWaitList_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clEnqueueBarrierWithWaitList_fn`].
pub type clEnqueueBarrierWithWaitList_t = clEnqueueBarrierWithWaitList_fn;

/// A pointer to `clEnqueueBarrierWithWaitList`. OpenCL 1.2.
pub type clEnqueueBarrierWithWaitList_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clGetExtensionFunctionAddressForPlatform_fn`].
pub type clGetExtensionFunctionAddressForPlatform_t = clGetExtensionFunctionAddressForPlatform_fn;

/// A pointer to `clGetExtensionFunctionAddressForPlatform`. OpenCL 1.2.
pub type clGetExtensionFunctionAddressForPlatform_fn = Option<unsafe extern "system" fn(platform: cl_platform_id, func_name: *const c_char) -> *mut c_void>;

/// The same as [`clCreateCommandQueueWithProperties_fn`].
pub type clCreateCommandQueueWithProperties_t = clCreateCommandQueueWithProperties_fn;

/// A pointer to `clCreateCommandQueueWithProperties`. OpenCL 2.0.
pub type clCreateCommandQueueWithProperties_fn = Option<unsafe extern "system" fn(context: cl_context, device: cl_device_id, properties: *const cl_queue_properties, errcode_ret: *mut cl_int) -> cl_command_queue>;

/// The same as [`clCreatePipe_fn`].
pub type clCreatePipe_t = clCreatePipe_fn;

/// A pointer to `clCreatePipe`. OpenCL 2.0.
pub type clCreatePipe_fn = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, pipe_packet_size: cl_uint, pipe_max_packets: cl_uint, properties: *const cl_pipe_properties, errcode_ret: *mut cl_int) -> cl_mem>;

/// The same as [`clGetPipeInfo_fn`].
pub type clGetPipeInfo_t = clGetPipeInfo_fn;

/// A pointer to `clGetPipeInfo`. OpenCL 2.0.
pub type clGetPipeInfo_fn = Option<unsafe extern "system" fn(pipe: cl_mem, param_name: cl_pipe_info, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int>;

/// The same as [`clSVMAlloc_fn`].
pub type clSVMAlloc_t = clSVMAlloc_fn;

/// A pointer to `clSVMAlloc`. OpenCL 2.0.
pub type clSVMAlloc_fn = Option<unsafe extern "system" fn(context: cl_context, flags: cl_svm_mem_flags, size: size_t, alignment: cl_uint) -> *mut c_void>;

/// The same as [`clSVMFree_fn`].
pub type clSVMFree_t = clSVMFree_fn;

/// A pointer to `clSVMFree`. OpenCL 2.0.
pub type clSVMFree_fn = Option<unsafe extern "system" fn(context: cl_context, svm_pointer: *mut c_void)>;

/// The same as [`clCreateSamplerWithProperties_fn`].
pub type clCreateSamplerWithProperties_t = clCreateSamplerWithProperties_fn;

/// A pointer to `clCreateSamplerWithProperties`. OpenCL 2.0.
pub type clCreateSamplerWithProperties_fn = Option<unsafe extern "system" fn(context: cl_context, sampler_properties: *const cl_sampler_properties, errcode_ret: *mut cl_int) -> cl_sampler>;

/// The same as [`clSetKernelArgSVMPointer_fn`].
pub type clSetKernelArgSVMPointer_t = clSetKernelArgSVMPointer_fn;

/// A pointer to `clSetKernelArgSVMPointer`. OpenCL 2.0.
pub type clSetKernelArgSVMPointer_fn = Option<unsafe extern "system" fn(kernel: cl_kernel, arg_index: cl_uint, arg_value: *const c_void) -> cl_int>;

/// The same as [`clSetKernelExecInfo_fn`].
pub type clSetKernelExecInfo_t = clSetKernelExecInfo_fn;

/// A pointer to `clSetKernelExecInfo`. OpenCL 2.0.
pub type clSetKernelExecInfo_fn = Option<unsafe extern "system" fn(kernel: cl_kernel, param_name: cl_kernel_exec_info, param_value_size: size_t, param_value: *const c_void) -> cl_int>;

/// The same as [`clEnqueueSVMFree_fn`].
pub type clEnqueueSVMFree_t = clEnqueueSVMFree_fn;

/// A pointer to `clEnqueueSVMFree`. OpenCL 2.0.
pub type clEnqueueSVMFree_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *mut c_void, pfn_free_func: Option<unsafe extern "system" fn(queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *mut c_void, user_data: *mut c_void)>, user_data: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clEnqueueSVMMemcpy_fn`].
pub type clEnqueueSVMMemcpy_t = clEnqueueSVMMemcpy_fn;

/// A pointer to `clEnqueueSVMMemcpy`. OpenCL 2.0.
pub type clEnqueueSVMMemcpy_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, blocking_copy: cl_bool, dst_ptr: *mut c_void, src_ptr: *const c_void, size: size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clEnqueueSVMMemFill_fn`].
pub type clEnqueueSVMMemFill_t = clEnqueueSVMMemFill_fn;

/// A pointer to `clEnqueueSVMMemFill`. OpenCL 2.0.
pub type clEnqueueSVMMemFill_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, svm_ptr: *mut c_void, pattern: *const c_void, pattern_size: size_t, size: size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clEnqueueSVMMap_fn`].
pub type clEnqueueSVMMap_t = clEnqueueSVMMap_fn;

/// A pointer to `clEnqueueSVMMap`. OpenCL 2.0.
pub type clEnqueueSVMMap_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, blocking_map: cl_bool, flags: cl_map_flags, svm_ptr: *mut c_void, size: size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clEnqueueSVMUnmap_fn`].
pub type clEnqueueSVMUnmap_t = clEnqueueSVMUnmap_fn;

/// A pointer to `clEnqueueSVMUnmap`. OpenCL 2.0.
pub type clEnqueueSVMUnmap_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, svm_ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clSetDefaultDeviceCommandQueue_fn`].
pub type clSetDefaultDeviceCommandQueue_t = clSetDefaultDeviceCommandQueue_fn;

/// A pointer to `clSetDefaultDeviceCommandQueue`. OpenCL 2.1.
pub type clSetDefaultDeviceCommandQueue_fn = Option<unsafe extern "system" fn(context: cl_context, device: cl_device_id, command_queue: cl_command_queue) -> cl_int>;

/// The same as [`clGetDeviceAndHostTimer_fn`].
pub type clGetDeviceAndHostTimer_t = clGetDeviceAndHostTimer_fn;

/// A pointer to `clGetDeviceAndHostTimer`. OpenCL 2.1.
pub type clGetDeviceAndHostTimer_fn = Option<unsafe extern "system" fn(device: cl_device_id, device_timestamp: *mut cl_ulong, host_timestamp: *mut cl_ulong) -> cl_int>;

/// The same as [`clGetHostTimer_fn`].
pub type clGetHostTimer_t = clGetHostTimer_fn;

/// A pointer to `clGetHostTimer`. OpenCL 2.1.
pub type clGetHostTimer_fn = Option<unsafe extern "system" fn(device: cl_device_id, host_timestamp: *mut cl_ulong) -> cl_int>;

/// The same as [`clCreateProgramWithIL_fn`].
pub type clCreateProgramWithIL_t = clCreateProgramWithIL_fn;

/// A pointer to `clCreateProgramWithIL`. OpenCL 2.1.
pub type clCreateProgramWithIL_fn = Option<unsafe extern "system" fn(context: cl_context, il: *const c_void, length: size_t, errcode_ret: *mut cl_int) -> cl_program>;

/// The same as [`clCloneKernel_fn`].
pub type clCloneKernel_t = clCloneKernel_fn;

/// A pointer to `clCloneKernel`. OpenCL 2.1.
pub type clCloneKernel_fn = Option<unsafe extern "system" fn(source_kernel: cl_kernel, errcode_ret: *mut cl_int) -> cl_kernel>;

/// The same as [`clGetKernelSubGroupInfo_fn`].
pub type clGetKernelSubGroupInfo_t = clGetKernelSubGroupInfo_fn;

/// A pointer to `clGetKernelSubGroupInfo`. OpenCL 2.1.
pub type clGetKernelSubGroupInfo_fn = Option<unsafe extern "system" fn(kernel: cl_kernel, device: cl_device_id, param_name: cl_kernel_sub_group_info, input_value_size: size_t, input_value: *const c_void, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int>;

/// The same as [`clEnqueueSVMMigrateMem_fn`].
pub type clEnqueueSVMMigrateMem_t = clEnqueueSVMMigrateMem_fn;

/// A pointer to `clEnqueueSVMMigrateMem`. OpenCL 2.1.
pub type clEnqueueSVMMigrateMem_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *const c_void, sizes: *const size_t, flags: cl_mem_migration_flags, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// The same as [`clSetProgramSpecializationConstant_fn`].
pub type clSetProgramSpecializationConstant_t = clSetProgramSpecializationConstant_fn;

/// A pointer to `clSetProgramSpecializationConstant`. OpenCL 2.2.
pub type clSetProgramSpecializationConstant_fn = Option<unsafe extern "system" fn(program: cl_program, spec_id: cl_uint, spec_size: size_t, spec_value: *const c_void) -> cl_int>;

/// The same as [`clSetProgramReleaseCallback_fn`].
pub type clSetProgramReleaseCallback_t = clSetProgramReleaseCallback_fn;

/// A pointer to `clSetProgramReleaseCallback`. OpenCL 2.2.
pub type clSetProgramReleaseCallback_fn = Option<unsafe extern "system" fn(program: cl_program, pfn_notify: Option<unsafe extern "system" fn(program: cl_program, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int>;

/// The same as [`clSetContextDestructorCallback_fn`].
pub type clSetContextDestructorCallback_t = clSetContextDestructorCallback_fn;

/// A pointer to `clSetContextDestructorCallback`. OpenCL 3.0.
pub type clSetContextDestructorCallback_fn = Option<unsafe extern "system" fn(context: cl_context, pfn_notify: Option<unsafe extern "system" fn(context: cl_context, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int>;

/// The same as [`clCreateBufferWithProperties_fn`].
pub type clCreateBufferWithProperties_t = clCreateBufferWithProperties_fn;

/// A pointer to `clCreateBufferWithProperties`. OpenCL 3.0.
pub type clCreateBufferWithProperties_fn = Option<unsafe extern "system" fn(context: cl_context, properties: *const cl_mem_properties, flags: cl_mem_flags, size: size_t, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem>;

/// The same as [`clCreateImageWithProperties_fn`].
pub type clCreateImageWithProperties_t = clCreateImageWithProperties_fn;

/// A pointer to `clCreateImageWithProperties`. OpenCL 3.0.
pub type clCreateImageWithProperties_fn = Option<unsafe extern "system" fn(context: cl_context, properties: *const cl_mem_properties, flags: cl_mem_flags, image_format: *const cl_image_format, image_desc: *const cl_image_desc, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem>;

/// The same as [`clGetKernelSuggestedLocalWorkSize_fn`].
pub type clGetKernelSuggestedLocalWorkSize_t = clGetKernelSuggestedLocalWorkSize_fn;

/// A pointer to `clGetKernelSuggestedLocalWorkSize`. OpenCL 3.1.
pub type clGetKernelSuggestedLocalWorkSize_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, kernel: cl_kernel, work_dim: cl_uint, global_work_offset: *const size_t, global_work_size: *const size_t, suggested_local_work_size: *mut size_t) -> cl_int>;

structure! {
    /// OpenCL 1.0.
    #[non_exhaustive]
    pub struct cl_icd_dispatch {
        pub clGetPlatformIDs: clGetPlatformIDs_fn,
        pub clGetPlatformInfo: clGetPlatformInfo_fn,
        pub clGetDeviceIDs: clGetDeviceIDs_fn,
        pub clGetDeviceInfo: clGetDeviceInfo_fn,
        pub clCreateContext: clCreateContext_fn,
        pub clCreateContextFromType: clCreateContextFromType_fn,
        pub clRetainContext: clRetainContext_fn,
        pub clReleaseContext: clReleaseContext_fn,
        pub clGetContextInfo: clGetContextInfo_fn,
        pub clCreateCommandQueue: clCreateCommandQueue_fn,
        pub clRetainCommandQueue: clRetainCommandQueue_fn,
        pub clReleaseCommandQueue: clReleaseCommandQueue_fn,
        pub clGetCommandQueueInfo: clGetCommandQueueInfo_fn,
        pub clSetCommandQueueProperty: clSetCommandQueueProperty_fn,
        pub clCreateBuffer: clCreateBuffer_fn,
        pub clCreateImage2D: clCreateImage2D_fn,
        pub clCreateImage3D: clCreateImage3D_fn,
        pub clRetainMemObject: clRetainMemObject_fn,
        pub clReleaseMemObject: clReleaseMemObject_fn,
        pub clGetSupportedImageFormats: clGetSupportedImageFormats_fn,
        pub clGetMemObjectInfo: clGetMemObjectInfo_fn,
        pub clGetImageInfo: clGetImageInfo_fn,
        pub clCreateSampler: clCreateSampler_fn,
        pub clRetainSampler: clRetainSampler_fn,
        pub clReleaseSampler: clReleaseSampler_fn,
        pub clGetSamplerInfo: clGetSamplerInfo_fn,
        pub clCreateProgramWithSource: clCreateProgramWithSource_fn,
        pub clCreateProgramWithBinary: clCreateProgramWithBinary_fn,
        pub clRetainProgram: clRetainProgram_fn,
        pub clReleaseProgram: clReleaseProgram_fn,
        pub clBuildProgram: clBuildProgram_fn,
        pub clUnloadCompiler: clUnloadCompiler_fn,
        pub clGetProgramInfo: clGetProgramInfo_fn,
        pub clGetProgramBuildInfo: clGetProgramBuildInfo_fn,
        pub clCreateKernel: clCreateKernel_fn,
        pub clCreateKernelsInProgram: clCreateKernelsInProgram_fn,
        pub clRetainKernel: clRetainKernel_fn,
        pub clReleaseKernel: clReleaseKernel_fn,
        pub clSetKernelArg: clSetKernelArg_fn,
        pub clGetKernelInfo: clGetKernelInfo_fn,
        pub clGetKernelWorkGroupInfo: clGetKernelWorkGroupInfo_fn,
        pub clWaitForEvents: clWaitForEvents_fn,
        pub clGetEventInfo: clGetEventInfo_fn,
        pub clRetainEvent: clRetainEvent_fn,
        pub clReleaseEvent: clReleaseEvent_fn,
        pub clGetEventProfilingInfo: clGetEventProfilingInfo_fn,
        pub clFlush: clFlush_fn,
        pub clFinish: clFinish_fn,
        pub clEnqueueReadBuffer: clEnqueueReadBuffer_fn,
        pub clEnqueueWriteBuffer: clEnqueueWriteBuffer_fn,
        pub clEnqueueCopyBuffer: clEnqueueCopyBuffer_fn,
        pub clEnqueueReadImage: clEnqueueReadImage_fn,
        pub clEnqueueWriteImage: clEnqueueWriteImage_fn,
        pub clEnqueueCopyImage: clEnqueueCopyImage_fn,
        pub clEnqueueCopyImageToBuffer: clEnqueueCopyImageToBuffer_fn,
        pub clEnqueueCopyBufferToImage: clEnqueueCopyBufferToImage_fn,
        pub clEnqueueMapBuffer: clEnqueueMapBuffer_fn,
        pub clEnqueueMapImage: clEnqueueMapImage_fn,
        pub clEnqueueUnmapMemObject: clEnqueueUnmapMemObject_fn,
        pub clEnqueueNDRangeKernel: clEnqueueNDRangeKernel_fn,
        pub clEnqueueTask: clEnqueueTask_fn,
        pub clEnqueueNativeKernel: clEnqueueNativeKernel_fn,
        pub clEnqueueMarker: clEnqueueMarker_fn,
        pub clEnqueueWaitForEvents: clEnqueueWaitForEvents_fn,
        pub clEnqueueBarrier: clEnqueueBarrier_fn,
        pub clGetExtensionFunctionAddress: clGetExtensionFunctionAddress_fn,
        pub clCreateFromGLBuffer: clCreateFromGLBuffer_fn,
        pub clCreateFromGLTexture2D: clCreateFromGLTexture2D_fn,
        pub clCreateFromGLTexture3D: clCreateFromGLTexture3D_fn,
        pub clCreateFromGLRenderbuffer: clCreateFromGLRenderbuffer_fn,
        pub clGetGLObjectInfo: clGetGLObjectInfo_fn,
        pub clGetGLTextureInfo: clGetGLTextureInfo_fn,
        pub clEnqueueAcquireGLObjects: clEnqueueAcquireGLObjects_fn,
        pub clEnqueueReleaseGLObjects: clEnqueueReleaseGLObjects_fn,
        pub clGetGLContextInfoKHR: clGetGLContextInfoKHR_fn,
        pub clGetDeviceIDsFromD3D10KHR: clGetDeviceIDsFromD3D10KHR_fn,
        pub clCreateFromD3D10BufferKHR: clCreateFromD3D10BufferKHR_fn,
        pub clCreateFromD3D10Texture2DKHR: clCreateFromD3D10Texture2DKHR_fn,
        pub clCreateFromD3D10Texture3DKHR: clCreateFromD3D10Texture3DKHR_fn,
        pub clEnqueueAcquireD3D10ObjectsKHR: clEnqueueAcquireD3D10ObjectsKHR_fn,
        pub clEnqueueReleaseD3D10ObjectsKHR: clEnqueueReleaseD3D10ObjectsKHR_fn,
        pub clSetEventCallback: clSetEventCallback_fn,
        pub clCreateSubBuffer: clCreateSubBuffer_fn,
        pub clSetMemObjectDestructorCallback: clSetMemObjectDestructorCallback_fn,
        pub clCreateUserEvent: clCreateUserEvent_fn,
        pub clSetUserEventStatus: clSetUserEventStatus_fn,
        pub clEnqueueReadBufferRect: clEnqueueReadBufferRect_fn,
        pub clEnqueueWriteBufferRect: clEnqueueWriteBufferRect_fn,
        pub clEnqueueCopyBufferRect: clEnqueueCopyBufferRect_fn,
        pub clCreateSubDevicesEXT: clCreateSubDevicesEXT_fn,
        pub clRetainDeviceEXT: clRetainDeviceEXT_fn,
        pub clReleaseDeviceEXT: clReleaseDeviceEXT_fn,
        pub clCreateEventFromGLsyncKHR: clCreateEventFromGLsyncKHR_fn,
        pub clCreateSubDevices: clCreateSubDevices_fn,
        pub clRetainDevice: clRetainDevice_fn,
        pub clReleaseDevice: clReleaseDevice_fn,
        pub clCreateImage: clCreateImage_fn,
        pub clCreateProgramWithBuiltInKernels: clCreateProgramWithBuiltInKernels_fn,
        pub clCompileProgram: clCompileProgram_fn,
        pub clLinkProgram: clLinkProgram_fn,
        pub clUnloadPlatformCompiler: clUnloadPlatformCompiler_fn,
        pub clGetKernelArgInfo: clGetKernelArgInfo_fn,
        pub clEnqueueFillBuffer: clEnqueueFillBuffer_fn,
        pub clEnqueueFillImage: clEnqueueFillImage_fn,
        pub clEnqueueMigrateMemObjects: clEnqueueMigrateMemObjects_fn,
        pub clEnqueueMarkerWithWaitList: clEnqueueMarkerWithWaitList_fn,
        pub clEnqueueBarrierWithWaitList: clEnqueueBarrierWithWaitList_fn,
        pub clGetExtensionFunctionAddressForPlatform: clGetExtensionFunctionAddressForPlatform_fn,
        pub clCreateFromGLTexture: clCreateFromGLTexture_fn,
        pub clGetDeviceIDsFromD3D11KHR: clGetDeviceIDsFromD3D11KHR_fn,
        pub clCreateFromD3D11BufferKHR: clCreateFromD3D11BufferKHR_fn,
        pub clCreateFromD3D11Texture2DKHR: clCreateFromD3D11Texture2DKHR_fn,
        pub clCreateFromD3D11Texture3DKHR: clCreateFromD3D11Texture3DKHR_fn,
        pub clCreateFromDX9MediaSurfaceKHR: clCreateFromDX9MediaSurfaceKHR_fn,
        pub clEnqueueAcquireD3D11ObjectsKHR: clEnqueueAcquireD3D11ObjectsKHR_fn,
        pub clEnqueueReleaseD3D11ObjectsKHR: clEnqueueReleaseD3D11ObjectsKHR_fn,
        pub clGetDeviceIDsFromDX9MediaAdapterKHR: clGetDeviceIDsFromDX9MediaAdapterKHR_fn,
        pub clEnqueueAcquireDX9MediaSurfacesKHR: clEnqueueAcquireDX9MediaSurfacesKHR_fn,
        pub clEnqueueReleaseDX9MediaSurfacesKHR: clEnqueueReleaseDX9MediaSurfacesKHR_fn,
        pub clCreateFromEGLImageKHR: clCreateFromEGLImageKHR_fn,
        pub clEnqueueAcquireEGLObjectsKHR: clEnqueueAcquireEGLObjectsKHR_fn,
        pub clEnqueueReleaseEGLObjectsKHR: clEnqueueReleaseEGLObjectsKHR_fn,
        pub clCreateEventFromEGLSyncKHR: clCreateEventFromEGLSyncKHR_fn,
        pub clCreateCommandQueueWithProperties: clCreateCommandQueueWithProperties_fn,
        pub clCreatePipe: clCreatePipe_fn,
        pub clGetPipeInfo: clGetPipeInfo_fn,
        pub clSVMAlloc: clSVMAlloc_fn,
        pub clSVMFree: clSVMFree_fn,
        pub clEnqueueSVMFree: clEnqueueSVMFree_fn,
        pub clEnqueueSVMMemcpy: clEnqueueSVMMemcpy_fn,
        pub clEnqueueSVMMemFill: clEnqueueSVMMemFill_fn,
        pub clEnqueueSVMMap: clEnqueueSVMMap_fn,
        pub clEnqueueSVMUnmap: clEnqueueSVMUnmap_fn,
        pub clCreateSamplerWithProperties: clCreateSamplerWithProperties_fn,
        pub clSetKernelArgSVMPointer: clSetKernelArgSVMPointer_fn,
        pub clSetKernelExecInfo: clSetKernelExecInfo_fn,
        pub clGetKernelSubGroupInfoKHR: clGetKernelSubGroupInfoKHR_fn,
        pub clCloneKernel: clCloneKernel_fn,
        pub clCreateProgramWithIL: clCreateProgramWithIL_fn,
        pub clEnqueueSVMMigrateMem: clEnqueueSVMMigrateMem_fn,
        pub clGetDeviceAndHostTimer: clGetDeviceAndHostTimer_fn,
        pub clGetHostTimer: clGetHostTimer_fn,
        pub clGetKernelSubGroupInfo: clGetKernelSubGroupInfo_fn,
        pub clSetDefaultDeviceCommandQueue: clSetDefaultDeviceCommandQueue_fn,
        pub clSetProgramReleaseCallback: clSetProgramReleaseCallback_fn,
        pub clSetProgramSpecializationConstant: clSetProgramSpecializationConstant_fn,
        pub clCreateBufferWithProperties: clCreateBufferWithProperties_fn,
        pub clCreateImageWithProperties: clCreateImageWithProperties_fn,
        pub clSetContextDestructorCallback: clSetContextDestructorCallback_fn,
        pub clGetKernelSuggestedLocalWorkSize: clGetKernelSuggestedLocalWorkSize_fn,
    }
}

/// The C tag of [`cl_icd_dispatch`].
pub type _cl_icd_dispatch = cl_icd_dispatch;

/// The same as [`clGetLayerInfo_fn`].
pub type clGetLayerInfo_t = clGetLayerInfo_fn;

/// A pointer to `clGetLayerInfo`. `cl_loader_layers`.
pub type clGetLayerInfo_fn = Option<unsafe extern "system" fn(param_name: cl_layer_info, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int>;

/// The same as [`clInitLayer_fn`].
pub type clInitLayer_t = clInitLayer_fn;

/// A pointer to `clInitLayer`. `cl_loader_layers`.
pub type clInitLayer_fn = Option<unsafe extern "system" fn(num_entries: cl_uint, target_dispatch: *const cl_icd_dispatch, num_entries_ret: *mut cl_uint, layer_dispatch_ret: *mut *const cl_icd_dispatch) -> cl_int>;

/// The same as [`clInitLayerWithProperties_fn`].
pub type clInitLayerWithProperties_t = clInitLayerWithProperties_fn;

/// A pointer to `clInitLayerWithProperties`. `cl_loader_layers`.
pub type clInitLayerWithProperties_fn = Option<unsafe extern "system" fn(num_entries: cl_uint, target_dispatch: *const cl_icd_dispatch, num_entries_ret: *mut cl_uint, layer_dispatch_ret: *mut *const cl_icd_dispatch, properties: *const cl_layer_properties) -> cl_int>;

/// The same as [`clDeinitLayer_fn`].
pub type clDeinitLayer_t = clDeinitLayer_fn;

/// A pointer to `clDeinitLayer`. `cl_loader_layers`.
pub type clDeinitLayer_fn = Option<unsafe extern "system" fn() -> cl_int>;

/// `cl_loader_layers`.
pub type pfn_clGetLayerInfo = clGetLayerInfo_t;

/// `cl_loader_layers`.
pub type pfn_clInitLayer = clInitLayer_t;

/// `cl_loader_layers`.
pub type pfn_clInitLayerWithProperties = clInitLayerWithProperties_t;

/// `cl_loader_layers`.
pub type pfn_clDeinitLayer = clDeinitLayer_t;

/// A pointer to `clEnqueueWaitSignalAMD`. `cl_amd_bus_addressable_memory`.
pub type clEnqueueWaitSignalAMD_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, mem_object: cl_mem, value: cl_uint, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// A pointer to `clEnqueueWriteSignalAMD`. `cl_amd_bus_addressable_memory`.
pub type clEnqueueWriteSignalAMD_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, mem_object: cl_mem, value: cl_uint, offset: cl_ulong, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// A pointer to `clEnqueueMakeBuffersResidentAMD`. `cl_amd_bus_addressable_memory`.
pub type clEnqueueMakeBuffersResidentAMD_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_mem_objects: cl_uint, mem_objects: *mut cl_mem, blocking_make_resident: cl_bool, bus_addresses: *mut cl_bus_address_amd, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// A pointer to `clEnqueueCopyBufferP2PAMD`. `cl_amd_copy_buffer_p2p`.
pub type clEnqueueCopyBufferP2PAMD_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, src_buffer: cl_mem, dst_buffer: cl_mem, src_offset: size_t, dst_offset: size_t, size: size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// A pointer to `clGetPlaneFromImageAMD`. `cl_amd_planar_yuv`.
pub type clGetPlaneFromImageAMD_fn = Option<unsafe extern "system" fn(context: cl_context, mem: cl_mem, plane: cl_uint, errcode_ret: *mut cl_int) -> cl_mem>;

/// A pointer to `clGetGLContextInfoAPPLE`. `cl_APPLE_gl_sharing`.
pub type clGetGLContextInfoAPPLE_fn = Option<unsafe extern "system" fn(context: cl_context, platform_gl_ctx: *mut c_void, param_name: cl_gl_platform_info, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int>;

/// A pointer to `clReadPipeIntelFPGA`. `cl_intel_fpga_host_pipe`.
pub type clReadPipeIntelFPGA_fn = Option<unsafe extern "system" fn(pipe: cl_mem, ptr: *mut c_void) -> cl_int>;

/// A pointer to `clWritePipeIntelFPGA`. `cl_intel_fpga_host_pipe`.
pub type clWritePipeIntelFPGA_fn = Option<unsafe extern "system" fn(pipe: cl_mem, ptr: *const c_void) -> cl_int>;

/// A pointer to `clMapHostPipeIntelFPGA`. `cl_intel_fpga_host_pipe`.
pub type clMapHostPipeIntelFPGA_fn = Option<unsafe extern "system" fn(pipe: cl_mem, map_flags: cl_map_flags, requested_size: size_t, mapped_size: *mut size_t, errcode_ret: *mut cl_int) -> *mut c_void>;

/// A pointer to `clUnmapHostPipeIntelFPGA`. `cl_intel_fpga_host_pipe`.
pub type clUnmapHostPipeIntelFPGA_fn = Option<unsafe extern "system" fn(pipe: cl_mem, mapped_ptr: *mut c_void, size_to_unmap: size_t, unmapped_size: *mut size_t) -> cl_int>;

/// A pointer to `clCreateBufferNV`. `cl_nv_create_buffer`.
pub type clCreateBufferNV_fn = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, flags_NV: cl_mem_flags_NV, size: size_t, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem>;

/// A pointer to `clGetDeviceIDsFromD3D9NV`. `cl_nv_d3d9_sharing`.
pub type clGetDeviceIDsFromD3D9NV_fn = Option<unsafe extern "system" fn(platform: cl_platform_id, d3d_device_source: cl_d3d9_device_source_nv, d3d_object: *mut c_void, d3d_device_set: cl_d3d9_device_set_nv, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int>;

/// A pointer to `clCreateFromD3D9VertexBufferNV`. `cl_nv_d3d9_sharing`.
pub type clCreateFromD3D9VertexBufferNV_fn = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, resource: *mut IDirect3DVertexBuffer9, errcode_ret: *mut cl_int) -> cl_mem>;

/// A pointer to `clCreateFromD3D9IndexBufferNV`. `cl_nv_d3d9_sharing`.
pub type clCreateFromD3D9IndexBufferNV_fn = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, resource: *mut IDirect3DIndexBuffer9, errcode_ret: *mut cl_int) -> cl_mem>;

/// A pointer to `clCreateFromD3D9SurfaceNV`. `cl_nv_d3d9_sharing`.
pub type clCreateFromD3D9SurfaceNV_fn = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, resource: *mut IDirect3DSurface9, errcode_ret: *mut cl_int) -> cl_mem>;

/// A pointer to `clCreateFromD3D9TextureNV`. `cl_nv_d3d9_sharing`.
pub type clCreateFromD3D9TextureNV_fn = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, resource: *mut IDirect3DTexture9, miplevel: UINT, errcode_ret: *mut cl_int) -> cl_mem>;

/// A pointer to `clCreateFromD3D9CubeTextureNV`. `cl_nv_d3d9_sharing`.
pub type clCreateFromD3D9CubeTextureNV_fn = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, resource: *mut IDirect3DCubeTexture9, facetype: D3DCUBEMAP_FACES, miplevel: UINT, errcode_ret: *mut cl_int) -> cl_mem>;

/// A pointer to `clCreateFromD3D9VolumeTextureNV`. `cl_nv_d3d9_sharing`.
pub type clCreateFromD3D9VolumeTextureNV_fn = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, resource: *mut IDirect3DVolumeTexture9, miplevel: UINT, errcode_ret: *mut cl_int) -> cl_mem>;

/// A pointer to `clEnqueueAcquireD3D9ObjectsNV`. `cl_nv_d3d9_sharing`.
pub type clEnqueueAcquireD3D9ObjectsNV_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// A pointer to `clEnqueueReleaseD3D9ObjectsNV`. `cl_nv_d3d9_sharing`.
pub type clEnqueueReleaseD3D9ObjectsNV_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *mut cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// A pointer to `clGetDeviceIDsFromD3D10NV`. `cl_nv_d3d10_sharing`.
pub type clGetDeviceIDsFromD3D10NV_fn = Option<unsafe extern "system" fn(platform: cl_platform_id, d3d_device_source: cl_d3d10_device_source_nv, d3d_object: *mut c_void, d3d_device_set: cl_d3d10_device_set_nv, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int>;

/// A pointer to `clCreateFromD3D10BufferNV`. `cl_nv_d3d10_sharing`.
pub type clCreateFromD3D10BufferNV_fn = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, resource: *mut ID3D10Buffer, errcode_ret: *mut cl_int) -> cl_mem>;

/// A pointer to `clCreateFromD3D10Texture2DNV`. `cl_nv_d3d10_sharing`.
pub type clCreateFromD3D10Texture2DNV_fn = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, resource: *mut ID3D10Texture2D, subresource: UINT, errcode_ret: *mut cl_int) -> cl_mem>;

/// A pointer to `clCreateFromD3D10Texture3DNV`. `cl_nv_d3d10_sharing`.
pub type clCreateFromD3D10Texture3DNV_fn = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, resource: *mut ID3D10Texture3D, subresource: UINT, errcode_ret: *mut cl_int) -> cl_mem>;

/// A pointer to `clEnqueueAcquireD3D10ObjectsNV`. `cl_nv_d3d10_sharing`.
pub type clEnqueueAcquireD3D10ObjectsNV_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// A pointer to `clEnqueueReleaseD3D10ObjectsNV`. `cl_nv_d3d10_sharing`.
pub type clEnqueueReleaseD3D10ObjectsNV_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *mut cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// A pointer to `clGetDeviceIDsFromD3D11NV`. `cl_nv_d3d11_sharing`.
pub type clGetDeviceIDsFromD3D11NV_fn = Option<unsafe extern "system" fn(platform: cl_platform_id, d3d_device_source: cl_d3d11_device_source_nv, d3d_object: *mut c_void, d3d_device_set: cl_d3d11_device_set_nv, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int>;

/// A pointer to `clCreateFromD3D11BufferNV`. `cl_nv_d3d11_sharing`.
pub type clCreateFromD3D11BufferNV_fn = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, resource: *mut ID3D11Buffer, errcode_ret: *mut cl_int) -> cl_mem>;

/// A pointer to `clCreateFromD3D11Texture2DNV`. `cl_nv_d3d11_sharing`.
pub type clCreateFromD3D11Texture2DNV_fn = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, resource: *mut ID3D11Texture2D, subresource: UINT, errcode_ret: *mut cl_int) -> cl_mem>;

/// A pointer to `clCreateFromD3D11Texture3DNV`. `cl_nv_d3d11_sharing`.
pub type clCreateFromD3D11Texture3DNV_fn = Option<unsafe extern "system" fn(context: cl_context, flags: cl_mem_flags, resource: *mut ID3D11Texture3D, subresource: UINT, errcode_ret: *mut cl_int) -> cl_mem>;

/// A pointer to `clEnqueueAcquireD3D11ObjectsNV`. `cl_nv_d3d11_sharing`.
pub type clEnqueueAcquireD3D11ObjectsNV_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// A pointer to `clEnqueueReleaseD3D11ObjectsNV`. `cl_nv_d3d11_sharing`.
pub type clEnqueueReleaseD3D11ObjectsNV_fn = Option<unsafe extern "system" fn(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *mut cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int>;

/// A pointer to `clSetKernelAttributeNV`. `cl_nv_kernel_attribute`.
pub type clSetKernelAttributeNV_fn = Option<unsafe extern "system" fn(kernel: cl_kernel, device: cl_device_id, k_attr: cl_kernel_attribute_nv, param_value_size: size_t, param_value: *const c_void) -> cl_int>;

/// A pointer to `clGetKernelAttributeNV`. `cl_nv_kernel_attribute`.
pub type clGetKernelAttributeNV_fn = Option<unsafe extern "system" fn(kernel: cl_kernel, device: cl_device_id, k_attr: cl_kernel_attribute_nv, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int>;
