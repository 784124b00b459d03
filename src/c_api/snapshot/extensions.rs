// Generated from OpenCL headers (see NOTICE) by build/generate. Do not edit.

use super::*;

table! {
    /// The functions of `cl_APPLE_ContextLoggingFunctions`.
    struct AppleContextLoggingFunctions = "cl_APPLE_ContextLoggingFunctions", CL_APPLE_CONTEXTLOGGINGFUNCTIONS_EXTENSION_VERSION;
    /// `cl_APPLE_ContextLoggingFunctions`. [Khronos reference](https://registry.khronos.org/OpenCL/).
    fn clLogMessagesToSystemLogAPPLE(errstr: *const c_char, private_info: *const c_void, cb: size_t, user_data: *mut c_void);
    /// `cl_APPLE_ContextLoggingFunctions`. [Khronos reference](https://registry.khronos.org/OpenCL/).
    fn clLogMessagesToStdoutAPPLE(errstr: *const c_char, private_info: *const c_void, cb: size_t, user_data: *mut c_void);
    /// `cl_APPLE_ContextLoggingFunctions`. [Khronos reference](https://registry.khronos.org/OpenCL/).
    fn clLogMessagesToStderrAPPLE(errstr: *const c_char, private_info: *const c_void, cb: size_t, user_data: *mut c_void);
}

table! {
    /// The functions of `cl_APPLE_SetMemObjectDestructor`.
    struct AppleSetMemObjectDestructor = "cl_APPLE_SetMemObjectDestructor", CL_APPLE_SETMEMOBJECTDESTRUCTOR_EXTENSION_VERSION;
    /// `cl_APPLE_SetMemObjectDestructor`. [Khronos reference](https://registry.khronos.org/OpenCL/).
    fn clSetMemObjectDestructorAPPLE(memobj: cl_mem, pfn_notify: Option<unsafe extern "system" fn(memobj: cl_mem, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int;
}

table! {
    /// The functions of `cl_APPLE_gl_sharing`.
    struct AppleGlSharing = "cl_APPLE_gl_sharing", 0;
    /// `cl_APPLE_gl_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/).
    fn clGetGLContextInfoAPPLE(context: cl_context, platform_gl_ctx: *mut c_void, param_name: cl_gl_platform_info, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int;
}

table! {
    /// The functions of `cl_amd_bus_addressable_memory`.
    struct AmdBusAddressableMemory = "cl_amd_bus_addressable_memory", 0;
    /// `cl_amd_bus_addressable_memory`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/amd/cl_amd_bus_addressable_memory.txt).
    fn clEnqueueWaitSignalAMD(command_queue: cl_command_queue, mem_object: cl_mem, value: cl_uint, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// `cl_amd_bus_addressable_memory`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/amd/cl_amd_bus_addressable_memory.txt).
    fn clEnqueueWriteSignalAMD(command_queue: cl_command_queue, mem_object: cl_mem, value: cl_uint, offset: cl_ulong, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// `cl_amd_bus_addressable_memory`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/amd/cl_amd_bus_addressable_memory.txt).
    fn clEnqueueMakeBuffersResidentAMD(command_queue: cl_command_queue, num_mem_objects: cl_uint, mem_objects: *mut cl_mem, blocking_make_resident: cl_bool, bus_addresses: *mut cl_bus_address_amd, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}

table! {
    /// The functions of `cl_amd_copy_buffer_p2p`.
    struct AmdCopyBufferP2p = "cl_amd_copy_buffer_p2p", 0;
    /// `cl_amd_copy_buffer_p2p`. [Khronos reference](https://registry.khronos.org/OpenCL/).
    fn clEnqueueCopyBufferP2PAMD(command_queue: cl_command_queue, src_buffer: cl_mem, dst_buffer: cl_mem, src_offset: size_t, dst_offset: size_t, size: size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}

table! {
    /// The functions of `cl_amd_planar_yuv`.
    struct AmdPlanarYuv = "cl_amd_planar_yuv", 0;
    /// `cl_amd_planar_yuv`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/amd/cl_amd_planar_yuv.txt).
    fn clGetPlaneFromImageAMD(context: cl_context, mem: cl_mem, plane: cl_uint, errcode_ret: *mut cl_int) -> cl_mem | errcode_ret;
}

table! {
    /// The functions of `cl_arm_import_memory`.
    struct ArmImportMemory = "cl_arm_import_memory", CL_ARM_IMPORT_MEMORY_EXTENSION_VERSION;
    /// `cl_arm_import_memory`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_import_memory.txt).
    fn clImportMemoryARM(context: cl_context, flags: cl_mem_flags, properties: *const cl_import_properties_arm, memory: *mut c_void, size: size_t, errcode_ret: *mut cl_int) -> cl_mem | errcode_ret;
}

table! {
    /// The functions of `cl_arm_shared_virtual_memory`.
    struct ArmSharedVirtualMemory = "cl_arm_shared_virtual_memory", CL_ARM_SHARED_VIRTUAL_MEMORY_EXTENSION_VERSION;
    /// `cl_arm_shared_virtual_memory`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt).
    fn clSVMAllocARM(context: cl_context, flags: cl_svm_mem_flags_arm, size: size_t, alignment: cl_uint) -> *mut c_void;
    /// `cl_arm_shared_virtual_memory`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt).
    fn clSVMFreeARM(context: cl_context, svm_pointer: *mut c_void);
    /// `cl_arm_shared_virtual_memory`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt).
    fn clEnqueueSVMFreeARM(command_queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *mut c_void, pfn_free_func: Option<unsafe extern "system" fn(queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *mut c_void, user_data: *mut c_void)>, user_data: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// `cl_arm_shared_virtual_memory`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt).
    fn clEnqueueSVMMemcpyARM(command_queue: cl_command_queue, blocking_copy: cl_bool, dst_ptr: *mut c_void, src_ptr: *const c_void, size: size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// `cl_arm_shared_virtual_memory`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt).
    fn clEnqueueSVMMemFillARM(command_queue: cl_command_queue, svm_ptr: *mut c_void, pattern: *const c_void, pattern_size: size_t, size: size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// `cl_arm_shared_virtual_memory`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt).
    fn clEnqueueSVMMapARM(command_queue: cl_command_queue, blocking_map: cl_bool, flags: cl_map_flags, svm_ptr: *mut c_void, size: size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// `cl_arm_shared_virtual_memory`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt).
    fn clEnqueueSVMUnmapARM(command_queue: cl_command_queue, svm_ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// `cl_arm_shared_virtual_memory`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt).
    fn clSetKernelArgSVMPointerARM(kernel: cl_kernel, arg_index: cl_uint, arg_value: *const c_void) -> cl_int;
    /// `cl_arm_shared_virtual_memory`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/arm/cl_arm_shared_virtual_memory.txt).
    fn clSetKernelExecInfoARM(kernel: cl_kernel, param_name: cl_kernel_exec_info_arm, param_value_size: size_t, param_value: *const c_void) -> cl_int;
}

table! {
    /// The functions of `cl_ext_buffer_device_address`.
    struct ExtBufferDeviceAddress = "cl_ext_buffer_device_address", CL_EXT_BUFFER_DEVICE_ADDRESS_EXTENSION_VERSION;
    /// `cl_ext_buffer_device_address`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetKernelArgDevicePointerEXT.html).
    fn clSetKernelArgDevicePointerEXT(kernel: cl_kernel, arg_index: cl_uint, arg_value: cl_mem_device_address_ext) -> cl_int;
}

table! {
    /// The functions of `cl_ext_device_fission`.
    struct ExtDeviceFission = "cl_ext_device_fission", CL_EXT_DEVICE_FISSION_EXTENSION_VERSION;
    /// `cl_ext_device_fission`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/ext/cl_ext_device_fission.txt).
    fn clReleaseDeviceEXT(device: cl_device_id) -> cl_int;
    /// `cl_ext_device_fission`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/ext/cl_ext_device_fission.txt).
    fn clRetainDeviceEXT(device: cl_device_id) -> cl_int;
    /// `cl_ext_device_fission`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/ext/cl_ext_device_fission.txt).
    fn clCreateSubDevicesEXT(in_device: cl_device_id, properties: *const cl_device_partition_property_ext, num_entries: cl_uint, out_devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int;
}

table! {
    /// The functions of `cl_ext_image_requirements_info`.
    struct ExtImageRequirementsInfo = "cl_ext_image_requirements_info", CL_EXT_IMAGE_REQUIREMENTS_INFO_EXTENSION_VERSION;
    /// `cl_ext_image_requirements_info`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetImageRequirementsInfoEXT.html).
    fn clGetImageRequirementsInfoEXT(context: cl_context, properties: *const cl_mem_properties, flags: cl_mem_flags, image_format: *const cl_image_format, image_desc: *const cl_image_desc, param_name: cl_image_requirements_info_ext, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int;
}

table! {
    /// The functions of `cl_ext_migrate_memobject`.
    struct ExtMigrateMemobject = "cl_ext_migrate_memobject", CL_EXT_MIGRATE_MEMOBJECT_EXTENSION_VERSION;
    /// `cl_ext_migrate_memobject`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/ext/cl_ext_migrate_memobject.txt).
    fn clEnqueueMigrateMemObjectEXT(command_queue: cl_command_queue, num_mem_objects: cl_uint, mem_objects: *const cl_mem, flags: cl_mem_migration_flags_ext, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}

table! {
    /// The functions of `cl_img_cancel_command`.
    struct ImgCancelCommand = "cl_img_cancel_command", CL_IMG_CANCEL_COMMAND_EXTENSION_VERSION;
    /// `cl_img_cancel_command`. [Khronos reference](https://registry.khronos.org/OpenCL/).
    fn clCancelCommandsIMG(event_list: *const cl_event, num_events_in_list: size_t) -> cl_int;
}

table! {
    /// The functions of `cl_img_generate_mipmap`.
    struct ImgGenerateMipmap = "cl_img_generate_mipmap", CL_IMG_GENERATE_MIPMAP_EXTENSION_VERSION;
    /// `cl_img_generate_mipmap`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/img/cl_img_generate_mipmap.html).
    fn clEnqueueGenerateMipmapIMG(command_queue: cl_command_queue, src_image: cl_mem, dst_image: cl_mem, mipmap_filter_mode: cl_mipmap_filter_mode_img, array_region: *const size_t, mip_region: *const size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}

table! {
    /// The functions of `cl_img_use_gralloc_ptr`.
    struct ImgUseGrallocPtr = "cl_img_use_gralloc_ptr", CL_IMG_USE_GRALLOC_PTR_EXTENSION_VERSION;
    /// `cl_img_use_gralloc_ptr`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/img/cl_img_use_gralloc_ptr.html).
    fn clEnqueueAcquireGrallocObjectsIMG(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// `cl_img_use_gralloc_ptr`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/img/cl_img_use_gralloc_ptr.html).
    fn clEnqueueReleaseGrallocObjectsIMG(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}

table! {
    /// The functions of `cl_intel_accelerator`.
    struct IntelAccelerator = "cl_intel_accelerator", CL_INTEL_ACCELERATOR_EXTENSION_VERSION;
    /// `cl_intel_accelerator`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_accelerator.txt).
    fn clCreateAcceleratorINTEL(context: cl_context, accelerator_type: cl_accelerator_type_intel, descriptor_size: size_t, descriptor: *const c_void, errcode_ret: *mut cl_int) -> cl_accelerator_intel | errcode_ret;
    /// `cl_intel_accelerator`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_accelerator.txt).
    fn clGetAcceleratorInfoINTEL(accelerator: cl_accelerator_intel, param_name: cl_accelerator_info_intel, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int;
    /// `cl_intel_accelerator`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_accelerator.txt).
    fn clRetainAcceleratorINTEL(accelerator: cl_accelerator_intel) -> cl_int;
    /// `cl_intel_accelerator`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_accelerator.txt).
    fn clReleaseAcceleratorINTEL(accelerator: cl_accelerator_intel) -> cl_int;
}

table! {
    /// The functions of `cl_intel_create_buffer_with_properties`.
    struct IntelCreateBufferWithProperties = "cl_intel_create_buffer_with_properties", CL_INTEL_CREATE_BUFFER_WITH_PROPERTIES_EXTENSION_VERSION;
    /// `cl_intel_create_buffer_with_properties`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_create_buffer_with_properties.html).
    fn clCreateBufferWithPropertiesINTEL(context: cl_context, properties: *const cl_mem_properties_intel, flags: cl_mem_flags, size: size_t, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem | errcode_ret;
}

table! {
    /// The functions of `cl_intel_dx9_media_sharing`.
    struct IntelDx9MediaSharing = "cl_intel_dx9_media_sharing", CL_INTEL_DX9_MEDIA_SHARING_EXTENSION_VERSION;
    /// `cl_intel_dx9_media_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_dx9_media_sharing.txt).
    fn clGetDeviceIDsFromDX9INTEL(platform: cl_platform_id, dx9_device_source: cl_dx9_device_source_intel, dx9_object: *mut c_void, dx9_device_set: cl_dx9_device_set_intel, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int;
    /// `cl_intel_dx9_media_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_dx9_media_sharing.txt).
    fn clCreateFromDX9MediaSurfaceINTEL(context: cl_context, flags: cl_mem_flags, resource: *mut IDirect3DSurface9, sharedHandle: HANDLE, plane: UINT, errcode_ret: *mut cl_int) -> cl_mem | errcode_ret;
    /// `cl_intel_dx9_media_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_dx9_media_sharing.txt).
    fn clEnqueueAcquireDX9ObjectsINTEL(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// `cl_intel_dx9_media_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_dx9_media_sharing.txt).
    fn clEnqueueReleaseDX9ObjectsINTEL(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *mut cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}

table! {
    /// The functions of `cl_intel_fpga_host_pipe`.
    struct IntelFpgaHostPipe = "cl_intel_fpga_host_pipe", 0;
    /// `cl_intel_fpga_host_pipe`. [Khronos reference](https://registry.khronos.org/OpenCL/).
    fn clReadPipeIntelFPGA(pipe: cl_mem, ptr: *mut c_void) -> cl_int;
    /// `cl_intel_fpga_host_pipe`. [Khronos reference](https://registry.khronos.org/OpenCL/).
    fn clWritePipeIntelFPGA(pipe: cl_mem, ptr: *const c_void) -> cl_int;
    /// `cl_intel_fpga_host_pipe`. [Khronos reference](https://registry.khronos.org/OpenCL/).
    fn clMapHostPipeIntelFPGA(pipe: cl_mem, map_flags: cl_map_flags, requested_size: size_t, mapped_size: *mut size_t, errcode_ret: *mut cl_int) -> *mut c_void | errcode_ret;
    /// `cl_intel_fpga_host_pipe`. [Khronos reference](https://registry.khronos.org/OpenCL/).
    fn clUnmapHostPipeIntelFPGA(pipe: cl_mem, mapped_ptr: *mut c_void, size_to_unmap: size_t, unmapped_size: *mut size_t) -> cl_int;
}

table! {
    /// The functions of `cl_intel_program_scope_host_pipe`.
    struct IntelProgramScopeHostPipe = "cl_intel_program_scope_host_pipe", CL_INTEL_PROGRAM_SCOPE_HOST_PIPE_EXTENSION_VERSION;
    /// `cl_intel_program_scope_host_pipe`. [Khronos reference](https://registry.khronos.org/OpenCL/).
    fn clEnqueueReadHostPipeINTEL(command_queue: cl_command_queue, program: cl_program, pipe_symbol: *const c_char, blocking_read: cl_bool, ptr: *mut c_void, size: size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// `cl_intel_program_scope_host_pipe`. [Khronos reference](https://registry.khronos.org/OpenCL/).
    fn clEnqueueWriteHostPipeINTEL(command_queue: cl_command_queue, program: cl_program, pipe_symbol: *const c_char, blocking_write: cl_bool, ptr: *const c_void, size: size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}

table! {
    /// The functions of `cl_intel_sharing_format_query_d3d10`.
    struct IntelSharingFormatQueryD3d10 = "cl_intel_sharing_format_query_d3d10", CL_INTEL_SHARING_FORMAT_QUERY_D3D10_EXTENSION_VERSION;
    /// `cl_intel_sharing_format_query_d3d10`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_sharing_format_query.html).
    fn clGetSupportedD3D10TextureFormatsINTEL(context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, num_entries: cl_uint, d3d10_formats: *mut DXGI_FORMAT, num_texture_formats: *mut cl_uint) -> cl_int;
}

table! {
    /// The functions of `cl_intel_sharing_format_query_d3d11`.
    struct IntelSharingFormatQueryD3d11 = "cl_intel_sharing_format_query_d3d11", CL_INTEL_SHARING_FORMAT_QUERY_D3D11_EXTENSION_VERSION;
    /// `cl_intel_sharing_format_query_d3d11`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_sharing_format_query.html).
    fn clGetSupportedD3D11TextureFormatsINTEL(context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, plane: cl_uint, num_entries: cl_uint, d3d11_formats: *mut DXGI_FORMAT, num_texture_formats: *mut cl_uint) -> cl_int;
}

table! {
    /// The functions of `cl_intel_sharing_format_query_dx9`.
    struct IntelSharingFormatQueryDx9 = "cl_intel_sharing_format_query_dx9", CL_INTEL_SHARING_FORMAT_QUERY_DX9_EXTENSION_VERSION;
    /// `cl_intel_sharing_format_query_dx9`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_sharing_format_query.html).
    fn clGetSupportedDX9MediaSurfaceFormatsINTEL(context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, plane: cl_uint, num_entries: cl_uint, dx9_formats: *mut D3DFORMAT, num_surface_formats: *mut cl_uint) -> cl_int;
}

table! {
    /// The functions of `cl_intel_sharing_format_query_gl`.
    struct IntelSharingFormatQueryGl = "cl_intel_sharing_format_query_gl", CL_INTEL_SHARING_FORMAT_QUERY_GL_EXTENSION_VERSION;
    /// `cl_intel_sharing_format_query_gl`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_sharing_format_query.html).
    fn clGetSupportedGLTextureFormatsINTEL(context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, num_entries: cl_uint, gl_formats: *mut cl_GLenum, num_texture_formats: *mut cl_uint) -> cl_int;
}

table! {
    /// The functions of `cl_intel_sharing_format_query_va_api`.
    struct IntelSharingFormatQueryVaApi = "cl_intel_sharing_format_query_va_api", CL_INTEL_SHARING_FORMAT_QUERY_VA_API_EXTENSION_VERSION;
    /// `cl_intel_sharing_format_query_va_api`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_sharing_format_query.html).
    fn clGetSupportedVA_APIMediaSurfaceFormatsINTEL(context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, plane: cl_uint, num_entries: cl_uint, va_api_formats: *mut VAImageFormat, num_surface_formats: *mut cl_uint) -> cl_int;
}

table! {
    /// The functions of `cl_intel_unified_shared_memory`.
    struct IntelUnifiedSharedMemory = "cl_intel_unified_shared_memory", CL_INTEL_UNIFIED_SHARED_MEMORY_EXTENSION_VERSION;
    /// `cl_intel_unified_shared_memory`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html).
    fn clHostMemAllocINTEL(context: cl_context, properties: *const cl_mem_properties_intel, size: size_t, alignment: cl_uint, errcode_ret: *mut cl_int) -> *mut c_void | errcode_ret;
    /// `cl_intel_unified_shared_memory`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html).
    fn clDeviceMemAllocINTEL(context: cl_context, device: cl_device_id, properties: *const cl_mem_properties_intel, size: size_t, alignment: cl_uint, errcode_ret: *mut cl_int) -> *mut c_void | errcode_ret;
    /// `cl_intel_unified_shared_memory`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html).
    fn clSharedMemAllocINTEL(context: cl_context, device: cl_device_id, properties: *const cl_mem_properties_intel, size: size_t, alignment: cl_uint, errcode_ret: *mut cl_int) -> *mut c_void | errcode_ret;
    /// `cl_intel_unified_shared_memory`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html).
    fn clMemFreeINTEL(context: cl_context, ptr: *mut c_void) -> cl_int;
    /// `cl_intel_unified_shared_memory`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html).
    fn clMemBlockingFreeINTEL(context: cl_context, ptr: *mut c_void) -> cl_int;
    /// `cl_intel_unified_shared_memory`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html).
    fn clGetMemAllocInfoINTEL(context: cl_context, ptr: *const c_void, param_name: cl_mem_info_intel, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int;
    /// `cl_intel_unified_shared_memory`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html).
    fn clSetKernelArgMemPointerINTEL(kernel: cl_kernel, arg_index: cl_uint, arg_value: *const c_void) -> cl_int;
    /// `cl_intel_unified_shared_memory`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html).
    fn clEnqueueMemFillINTEL(command_queue: cl_command_queue, dst_ptr: *mut c_void, pattern: *const c_void, pattern_size: size_t, size: size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// `cl_intel_unified_shared_memory`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html).
    fn clEnqueueMemcpyINTEL(command_queue: cl_command_queue, blocking: cl_bool, dst_ptr: *mut c_void, src_ptr: *const c_void, size: size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// `cl_intel_unified_shared_memory`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html).
    fn clEnqueueMemAdviseINTEL(command_queue: cl_command_queue, ptr: *const c_void, size: size_t, advice: cl_mem_advice_intel, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// `cl_intel_unified_shared_memory`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html).
    fn clEnqueueMigrateMemINTEL(command_queue: cl_command_queue, ptr: *const c_void, size: size_t, flags: cl_mem_migration_flags, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// `cl_intel_unified_shared_memory`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_unified_shared_memory.html). That document describes only its successor, `clEnqueueMemFillINTEL`.
    fn clEnqueueMemsetINTEL(command_queue: cl_command_queue, dst_ptr: *mut c_void, value: cl_int, size: size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}

table! {
    /// The functions of `cl_intel_va_api_media_sharing`.
    struct IntelVaApiMediaSharing = "cl_intel_va_api_media_sharing", CL_INTEL_VA_API_MEDIA_SHARING_EXTENSION_VERSION;
    /// `cl_intel_va_api_media_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_va_api_media_sharing.txt).
    fn clGetDeviceIDsFromVA_APIMediaAdapterINTEL(platform: cl_platform_id, media_adapter_type: cl_va_api_device_source_intel, media_adapter: *mut c_void, media_adapter_set: cl_va_api_device_set_intel, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int;
    /// `cl_intel_va_api_media_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_va_api_media_sharing.txt).
    fn clCreateFromVA_APIMediaSurfaceINTEL(context: cl_context, flags: cl_mem_flags, surface: *mut VASurfaceID, plane: cl_uint, errcode_ret: *mut cl_int) -> cl_mem | errcode_ret;
    /// `cl_intel_va_api_media_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_va_api_media_sharing.txt).
    fn clEnqueueAcquireVA_APIMediaSurfacesINTEL(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// `cl_intel_va_api_media_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/intel/cl_intel_va_api_media_sharing.txt).
    fn clEnqueueReleaseVA_APIMediaSurfacesINTEL(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}

#[cfg(feature = "beta")]
table! {
    #[cfg_attr(docsrs, doc(cfg(feature = "beta")))]
    /// The functions of `cl_khr_command_buffer` (feature `beta`).
    struct KhrCommandBuffer = "cl_khr_command_buffer", CL_KHR_COMMAND_BUFFER_EXTENSION_VERSION;
    /// `cl_khr_command_buffer` (feature `beta`). [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateCommandBufferKHR.html).
    fn clCreateCommandBufferKHR(num_queues: cl_uint, queues: *const cl_command_queue, properties: *const cl_command_buffer_properties_khr, errcode_ret: *mut cl_int) -> cl_command_buffer_khr | errcode_ret;
    /// `cl_khr_command_buffer` (feature `beta`). [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clFinalizeCommandBufferKHR.html).
    fn clFinalizeCommandBufferKHR(command_buffer: cl_command_buffer_khr) -> cl_int;
    /// `cl_khr_command_buffer` (feature `beta`). [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clRetainCommandBufferKHR.html).
    fn clRetainCommandBufferKHR(command_buffer: cl_command_buffer_khr) -> cl_int;
    /// `cl_khr_command_buffer` (feature `beta`). [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clReleaseCommandBufferKHR.html).
    fn clReleaseCommandBufferKHR(command_buffer: cl_command_buffer_khr) -> cl_int;
    /// `cl_khr_command_buffer` (feature `beta`). [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueCommandBufferKHR.html).
    fn clEnqueueCommandBufferKHR(num_queues: cl_uint, queues: *mut cl_command_queue, command_buffer: cl_command_buffer_khr, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// `cl_khr_command_buffer` (feature `beta`). [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCommandBarrierWithWaitListKHR.html).
    fn clCommandBarrierWithWaitListKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int;
    /// `cl_khr_command_buffer` (feature `beta`). [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCommandCopyBufferKHR.html).
    fn clCommandCopyBufferKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_buffer: cl_mem, dst_buffer: cl_mem, src_offset: size_t, dst_offset: size_t, size: size_t, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int;
    /// `cl_khr_command_buffer` (feature `beta`). [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCommandCopyBufferRectKHR.html).
    fn clCommandCopyBufferRectKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_buffer: cl_mem, dst_buffer: cl_mem, src_origin: *const size_t, dst_origin: *const size_t, region: *const size_t, src_row_pitch: size_t, src_slice_pitch: size_t, dst_row_pitch: size_t, dst_slice_pitch: size_t, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int;
    /// `cl_khr_command_buffer` (feature `beta`). [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCommandCopyBufferToImageKHR.html).
    fn clCommandCopyBufferToImageKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_buffer: cl_mem, dst_image: cl_mem, src_offset: size_t, dst_origin: *const size_t, region: *const size_t, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int;
    /// `cl_khr_command_buffer` (feature `beta`). [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCommandCopyImageKHR.html).
    fn clCommandCopyImageKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_image: cl_mem, dst_image: cl_mem, src_origin: *const size_t, dst_origin: *const size_t, region: *const size_t, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int;
    /// `cl_khr_command_buffer` (feature `beta`). [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCommandCopyImageToBufferKHR.html).
    fn clCommandCopyImageToBufferKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, src_image: cl_mem, dst_buffer: cl_mem, src_origin: *const size_t, region: *const size_t, dst_offset: size_t, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int;
    /// `cl_khr_command_buffer` (feature `beta`). [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCommandFillBufferKHR.html).
    fn clCommandFillBufferKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, buffer: cl_mem, pattern: *const c_void, pattern_size: size_t, offset: size_t, size: size_t, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int;
    /// `cl_khr_command_buffer` (feature `beta`). [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCommandFillImageKHR.html).
    fn clCommandFillImageKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, image: cl_mem, fill_color: *const c_void, origin: *const size_t, region: *const size_t, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int;
    /// `cl_khr_command_buffer` (feature `beta`). [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCommandNDRangeKernelKHR.html).
    fn clCommandNDRangeKernelKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, kernel: cl_kernel, work_dim: cl_uint, global_work_offset: *const size_t, global_work_size: *const size_t, local_work_size: *const size_t, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int;
    /// `cl_khr_command_buffer` (feature `beta`). [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetCommandBufferInfoKHR.html).
    fn clGetCommandBufferInfoKHR(command_buffer: cl_command_buffer_khr, param_name: cl_command_buffer_info_khr, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int;
    /// `cl_khr_command_buffer` (feature `beta`). [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCommandSVMMemcpyKHR.html).
    fn clCommandSVMMemcpyKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, dst_ptr: *mut c_void, src_ptr: *const c_void, size: size_t, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int;
    /// `cl_khr_command_buffer` (feature `beta`). [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCommandSVMMemFillKHR.html).
    fn clCommandSVMMemFillKHR(command_buffer: cl_command_buffer_khr, command_queue: cl_command_queue, properties: *const cl_command_properties_khr, svm_ptr: *mut c_void, pattern: *const c_void, pattern_size: size_t, size: size_t, num_sync_points_in_wait_list: cl_uint, sync_point_wait_list: *const cl_sync_point_khr, sync_point: *mut cl_sync_point_khr, mutable_handle: *mut cl_mutable_command_khr) -> cl_int;
}

#[cfg(feature = "beta")]
table! {
    #[cfg_attr(docsrs, doc(cfg(feature = "beta")))]
    /// The functions of `cl_khr_command_buffer_multi_device` (feature `beta`).
    struct KhrCommandBufferMultiDevice = "cl_khr_command_buffer_multi_device", CL_KHR_COMMAND_BUFFER_MULTI_DEVICE_EXTENSION_VERSION;
    /// `cl_khr_command_buffer_multi_device` (feature `beta`). [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clRemapCommandBufferKHR.html).
    fn clRemapCommandBufferKHR(command_buffer: cl_command_buffer_khr, automatic: cl_bool, num_queues: cl_uint, queues: *const cl_command_queue, num_handles: cl_uint, handles: *const cl_mutable_command_khr, handles_ret: *mut cl_mutable_command_khr, errcode_ret: *mut cl_int) -> cl_command_buffer_khr | errcode_ret;
}

#[cfg(feature = "beta")]
table! {
    #[cfg_attr(docsrs, doc(cfg(feature = "beta")))]
    /// The functions of `cl_khr_command_buffer_mutable_dispatch` (feature `beta`).
    struct KhrCommandBufferMutableDispatch = "cl_khr_command_buffer_mutable_dispatch", CL_KHR_COMMAND_BUFFER_MUTABLE_DISPATCH_EXTENSION_VERSION;
    /// `cl_khr_command_buffer_mutable_dispatch` (feature `beta`). [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clUpdateMutableCommandsKHR.html).
    fn clUpdateMutableCommandsKHR(command_buffer: cl_command_buffer_khr, num_configs: cl_uint, config_types: *const cl_command_buffer_update_type_khr, configs: *mut *const c_void) -> cl_int;
    /// `cl_khr_command_buffer_mutable_dispatch` (feature `beta`). [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetMutableCommandInfoKHR.html).
    fn clGetMutableCommandInfoKHR(command: cl_mutable_command_khr, param_name: cl_mutable_command_info_khr, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int;
}

table! {
    /// The functions of `cl_khr_create_command_queue`.
    struct KhrCreateCommandQueue = "cl_khr_create_command_queue", CL_KHR_CREATE_COMMAND_QUEUE_EXTENSION_VERSION;
    /// `cl_khr_create_command_queue`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_create_command_queue.html).
    fn clCreateCommandQueueWithPropertiesKHR(context: cl_context, device: cl_device_id, properties: *const cl_queue_properties_khr, errcode_ret: *mut cl_int) -> cl_command_queue | errcode_ret;
}

table! {
    /// The functions of `cl_khr_d3d10_sharing`.
    struct KhrD3d10Sharing = "cl_khr_d3d10_sharing", CL_KHR_D3D10_SHARING_EXTENSION_VERSION;
    /// `cl_khr_d3d10_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetDeviceIDsFromD3D10KHR.html).
    fn clGetDeviceIDsFromD3D10KHR(platform: cl_platform_id, d3d_device_source: cl_d3d10_device_source_khr, d3d_object: *mut c_void, d3d_device_set: cl_d3d10_device_set_khr, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int;
    /// `cl_khr_d3d10_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateFromD3D10BufferKHR.html).
    fn clCreateFromD3D10BufferKHR(context: cl_context, flags: cl_mem_flags, resource: *mut ID3D10Buffer, errcode_ret: *mut cl_int) -> cl_mem | errcode_ret;
    /// `cl_khr_d3d10_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateFromD3D10Texture2DKHR.html).
    fn clCreateFromD3D10Texture2DKHR(context: cl_context, flags: cl_mem_flags, resource: *mut ID3D10Texture2D, subresource: UINT, errcode_ret: *mut cl_int) -> cl_mem | errcode_ret;
    /// `cl_khr_d3d10_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateFromD3D10Texture3DKHR.html).
    fn clCreateFromD3D10Texture3DKHR(context: cl_context, flags: cl_mem_flags, resource: *mut ID3D10Texture3D, subresource: UINT, errcode_ret: *mut cl_int) -> cl_mem | errcode_ret;
    /// `cl_khr_d3d10_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueAcquireD3D10ObjectsKHR.html).
    fn clEnqueueAcquireD3D10ObjectsKHR(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// `cl_khr_d3d10_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReleaseD3D10ObjectsKHR.html).
    fn clEnqueueReleaseD3D10ObjectsKHR(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}

table! {
    /// The functions of `cl_khr_d3d11_sharing`.
    struct KhrD3d11Sharing = "cl_khr_d3d11_sharing", CL_KHR_D3D11_SHARING_EXTENSION_VERSION;
    /// `cl_khr_d3d11_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetDeviceIDsFromD3D11KHR.html).
    fn clGetDeviceIDsFromD3D11KHR(platform: cl_platform_id, d3d_device_source: cl_d3d11_device_source_khr, d3d_object: *mut c_void, d3d_device_set: cl_d3d11_device_set_khr, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int;
    /// `cl_khr_d3d11_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateFromD3D11BufferKHR.html).
    fn clCreateFromD3D11BufferKHR(context: cl_context, flags: cl_mem_flags, resource: *mut ID3D11Buffer, errcode_ret: *mut cl_int) -> cl_mem | errcode_ret;
    /// `cl_khr_d3d11_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateFromD3D11Texture2DKHR.html).
    fn clCreateFromD3D11Texture2DKHR(context: cl_context, flags: cl_mem_flags, resource: *mut ID3D11Texture2D, subresource: UINT, errcode_ret: *mut cl_int) -> cl_mem | errcode_ret;
    /// `cl_khr_d3d11_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateFromD3D11Texture3DKHR.html).
    fn clCreateFromD3D11Texture3DKHR(context: cl_context, flags: cl_mem_flags, resource: *mut ID3D11Texture3D, subresource: UINT, errcode_ret: *mut cl_int) -> cl_mem | errcode_ret;
    /// `cl_khr_d3d11_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueAcquireD3D11ObjectsKHR.html).
    fn clEnqueueAcquireD3D11ObjectsKHR(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// `cl_khr_d3d11_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReleaseD3D11ObjectsKHR.html).
    fn clEnqueueReleaseD3D11ObjectsKHR(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}

table! {
    /// The functions of `cl_khr_dx9_media_sharing`.
    struct KhrDx9MediaSharing = "cl_khr_dx9_media_sharing", CL_KHR_DX9_MEDIA_SHARING_EXTENSION_VERSION;
    /// `cl_khr_dx9_media_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetDeviceIDsFromDX9MediaAdapterKHR.html).
    fn clGetDeviceIDsFromDX9MediaAdapterKHR(platform: cl_platform_id, num_media_adapters: cl_uint, media_adapter_type: *mut cl_dx9_media_adapter_type_khr, media_adapters: *mut c_void, media_adapter_set: cl_dx9_media_adapter_set_khr, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int;
    /// `cl_khr_dx9_media_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateFromDX9MediaSurfaceKHR.html).
    fn clCreateFromDX9MediaSurfaceKHR(context: cl_context, flags: cl_mem_flags, adapter_type: cl_dx9_media_adapter_type_khr, surface_info: *mut c_void, plane: cl_uint, errcode_ret: *mut cl_int) -> cl_mem | errcode_ret;
    /// `cl_khr_dx9_media_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueAcquireDX9MediaSurfacesKHR.html).
    fn clEnqueueAcquireDX9MediaSurfacesKHR(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// `cl_khr_dx9_media_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReleaseDX9MediaSurfacesKHR.html).
    fn clEnqueueReleaseDX9MediaSurfacesKHR(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}

table! {
    /// The functions of `cl_khr_egl_event`.
    struct KhrEglEvent = "cl_khr_egl_event", CL_KHR_EGL_EVENT_EXTENSION_VERSION;
    /// `cl_khr_egl_event`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateEventFromEGLSyncKHR.html).
    fn clCreateEventFromEGLSyncKHR(context: cl_context, sync: CLeglSyncKHR, display: CLeglDisplayKHR, errcode_ret: *mut cl_int) -> cl_event | errcode_ret;
}

table! {
    /// The functions of `cl_khr_egl_image`.
    struct KhrEglImage = "cl_khr_egl_image", CL_KHR_EGL_IMAGE_EXTENSION_VERSION;
    /// `cl_khr_egl_image`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateFromEGLImageKHR.html).
    fn clCreateFromEGLImageKHR(context: cl_context, egldisplay: CLeglDisplayKHR, eglimage: CLeglImageKHR, flags: cl_mem_flags, properties: *const cl_egl_image_properties_khr, errcode_ret: *mut cl_int) -> cl_mem | errcode_ret;
    /// `cl_khr_egl_image`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueAcquireEGLObjectsKHR.html).
    fn clEnqueueAcquireEGLObjectsKHR(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// `cl_khr_egl_image`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReleaseEGLObjectsKHR.html).
    fn clEnqueueReleaseEGLObjectsKHR(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}

table! {
    /// The functions of `cl_khr_external_memory`.
    struct KhrExternalMemory = "cl_khr_external_memory", CL_KHR_EXTERNAL_MEMORY_EXTENSION_VERSION;
    /// `cl_khr_external_memory`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueAcquireExternalMemObjectsKHR.html).
    fn clEnqueueAcquireExternalMemObjectsKHR(command_queue: cl_command_queue, num_mem_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// `cl_khr_external_memory`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReleaseExternalMemObjectsKHR.html).
    fn clEnqueueReleaseExternalMemObjectsKHR(command_queue: cl_command_queue, num_mem_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}

table! {
    /// The functions of `cl_khr_external_semaphore`.
    struct KhrExternalSemaphore = "cl_khr_external_semaphore", CL_KHR_EXTERNAL_SEMAPHORE_EXTENSION_VERSION;
    /// `cl_khr_external_semaphore`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetSemaphoreHandleForTypeKHR.html).
    fn clGetSemaphoreHandleForTypeKHR(sema_object: cl_semaphore_khr, device: cl_device_id, handle_type: cl_external_semaphore_handle_type_khr, handle_size: size_t, handle_ptr: *mut c_void, handle_size_ret: *mut size_t) -> cl_int;
}

table! {
    /// The functions of `cl_khr_external_semaphore_sync_fd`.
    struct KhrExternalSemaphoreSyncFd = "cl_khr_external_semaphore_sync_fd", CL_KHR_EXTERNAL_SEMAPHORE_SYNC_FD_EXTENSION_VERSION;
    /// `cl_khr_external_semaphore_sync_fd`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clReImportSemaphoreSyncFdKHR.html).
    fn clReImportSemaphoreSyncFdKHR(sema_object: cl_semaphore_khr, reimport_props: *mut cl_semaphore_reimport_properties_khr, fd: c_int) -> cl_int;
}

table! {
    /// The functions of `cl_khr_gl_event`.
    struct KhrGlEvent = "cl_khr_gl_event", CL_KHR_GL_EVENT_EXTENSION_VERSION;
    /// `cl_khr_gl_event`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateEventFromGLsyncKHR.html).
    fn clCreateEventFromGLsyncKHR(context: cl_context, sync: cl_GLsync, errcode_ret: *mut cl_int) -> cl_event | errcode_ret;
}

table! {
    /// The functions of `cl_khr_gl_sharing`.
    struct KhrGlSharing = "cl_khr_gl_sharing", CL_KHR_GL_SHARING_EXTENSION_VERSION;
    /// `cl_khr_gl_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetGLContextInfoKHR.html).
    fn clGetGLContextInfoKHR(properties: *const cl_context_properties, param_name: cl_gl_context_info, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int;
    /// `cl_khr_gl_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateFromGLBuffer.html).
    fn clCreateFromGLBuffer(context: cl_context, flags: cl_mem_flags, bufobj: cl_GLuint, errcode_ret: *mut cl_int) -> cl_mem | errcode_ret;
    /// `cl_khr_gl_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateFromGLTexture.html).
    fn clCreateFromGLTexture(context: cl_context, flags: cl_mem_flags, target: cl_GLenum, miplevel: cl_GLint, texture: cl_GLuint, errcode_ret: *mut cl_int) -> cl_mem | errcode_ret;
    /// `cl_khr_gl_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateFromGLRenderbuffer.html).
    fn clCreateFromGLRenderbuffer(context: cl_context, flags: cl_mem_flags, renderbuffer: cl_GLuint, errcode_ret: *mut cl_int) -> cl_mem | errcode_ret;
    /// `cl_khr_gl_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetGLObjectInfo.html).
    fn clGetGLObjectInfo(memobj: cl_mem, gl_object_type: *mut cl_gl_object_type, gl_object_name: *mut cl_GLuint) -> cl_int;
    /// `cl_khr_gl_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetGLTextureInfo.html).
    fn clGetGLTextureInfo(memobj: cl_mem, param_name: cl_gl_texture_info, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int;
    /// `cl_khr_gl_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueAcquireGLObjects.html).
    fn clEnqueueAcquireGLObjects(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// `cl_khr_gl_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReleaseGLObjects.html).
    fn clEnqueueReleaseGLObjects(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// `cl_khr_gl_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/1.1/docs/man/xhtml/clCreateFromGLTexture2D.html). Deprecated since OpenCL 1.2: use `clCreateFromGLTexture`.
    fn clCreateFromGLTexture2D(context: cl_context, flags: cl_mem_flags, target: cl_GLenum, miplevel: cl_GLint, texture: cl_GLuint, errcode_ret: *mut cl_int) -> cl_mem | errcode_ret;
    /// `cl_khr_gl_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/1.1/docs/man/xhtml/clCreateFromGLTexture3D.html). Deprecated since OpenCL 1.2: use `clCreateFromGLTexture`.
    fn clCreateFromGLTexture3D(context: cl_context, flags: cl_mem_flags, target: cl_GLenum, miplevel: cl_GLint, texture: cl_GLuint, errcode_ret: *mut cl_int) -> cl_mem | errcode_ret;
}

table! {
    /// The functions of `cl_khr_il_program`.
    struct KhrIlProgram = "cl_khr_il_program", CL_KHR_IL_PROGRAM_EXTENSION_VERSION;
    /// `cl_khr_il_program`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/cl_khr_il_program.html).
    fn clCreateProgramWithILKHR(context: cl_context, il: *const c_void, length: size_t, errcode_ret: *mut cl_int) -> cl_program | errcode_ret;
}

table! {
    /// The functions of `cl_khr_semaphore`.
    struct KhrSemaphore = "cl_khr_semaphore", CL_KHR_SEMAPHORE_EXTENSION_VERSION;
    /// `cl_khr_semaphore`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateSemaphoreWithPropertiesKHR.html).
    fn clCreateSemaphoreWithPropertiesKHR(context: cl_context, sema_props: *const cl_semaphore_properties_khr, errcode_ret: *mut cl_int) -> cl_semaphore_khr | errcode_ret;
    /// `cl_khr_semaphore`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueWaitSemaphoresKHR.html).
    fn clEnqueueWaitSemaphoresKHR(command_queue: cl_command_queue, num_sema_objects: cl_uint, sema_objects: *const cl_semaphore_khr, sema_payload_list: *const cl_semaphore_payload_khr, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// `cl_khr_semaphore`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueSignalSemaphoresKHR.html).
    fn clEnqueueSignalSemaphoresKHR(command_queue: cl_command_queue, num_sema_objects: cl_uint, sema_objects: *const cl_semaphore_khr, sema_payload_list: *const cl_semaphore_payload_khr, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// `cl_khr_semaphore`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetSemaphoreInfoKHR.html).
    fn clGetSemaphoreInfoKHR(sema_object: cl_semaphore_khr, param_name: cl_semaphore_info_khr, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int;
    /// `cl_khr_semaphore`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clReleaseSemaphoreKHR.html).
    fn clReleaseSemaphoreKHR(sema_object: cl_semaphore_khr) -> cl_int;
    /// `cl_khr_semaphore`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clRetainSemaphoreKHR.html).
    fn clRetainSemaphoreKHR(sema_object: cl_semaphore_khr) -> cl_int;
}

table! {
    /// The functions of `cl_khr_subgroups`.
    struct KhrSubgroups = "cl_khr_subgroups", CL_KHR_SUBGROUPS_EXTENSION_VERSION;
    /// `cl_khr_subgroups`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/2.0/docs/man/xhtml/clGetKernelSubGroupInfoKHR.html). Deprecated since OpenCL 2.1: use `clGetKernelSubGroupInfo`.
    fn clGetKernelSubGroupInfoKHR(in_kernel: cl_kernel, in_device: cl_device_id, param_name: cl_kernel_sub_group_info, input_value_size: size_t, input_value: *const c_void, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int;
}

table! {
    /// The functions of `cl_khr_suggested_local_work_size`.
    struct KhrSuggestedLocalWorkSize = "cl_khr_suggested_local_work_size", CL_KHR_SUGGESTED_LOCAL_WORK_SIZE_EXTENSION_VERSION;
    /// `cl_khr_suggested_local_work_size`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetKernelSuggestedLocalWorkSizeKHR.html).
    fn clGetKernelSuggestedLocalWorkSizeKHR(command_queue: cl_command_queue, kernel: cl_kernel, work_dim: cl_uint, global_work_offset: *const size_t, global_work_size: *const size_t, suggested_local_work_size: *mut size_t) -> cl_int;
}

table! {
    /// The functions of `cl_khr_terminate_context`.
    struct KhrTerminateContext = "cl_khr_terminate_context", CL_KHR_TERMINATE_CONTEXT_EXTENSION_VERSION;
    /// `cl_khr_terminate_context`. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clTerminateContextKHR.html).
    fn clTerminateContextKHR(context: cl_context) -> cl_int;
}

#[cfg(feature = "beta")]
table! {
    #[cfg_attr(docsrs, doc(cfg(feature = "beta")))]
    /// The functions of `cl_khr_unified_svm` (feature `beta`).
    struct KhrUnifiedSvm = "cl_khr_unified_svm", CL_KHR_UNIFIED_SVM_EXTENSION_VERSION;
    /// `cl_khr_unified_svm` (feature `beta`). [Khronos reference](https://github.com/KhronosGroup/OpenCL-Docs/pull/1282).
    fn clSVMAllocWithPropertiesKHR(context: cl_context, properties: *const cl_svm_alloc_properties_khr, svm_type_index: cl_uint, size: size_t, errcode_ret: *mut cl_int) -> *mut c_void | errcode_ret;
    /// `cl_khr_unified_svm` (feature `beta`). [Khronos reference](https://github.com/KhronosGroup/OpenCL-Docs/pull/1282).
    fn clSVMFreeWithPropertiesKHR(context: cl_context, properties: *const cl_svm_free_properties_khr, flags: cl_svm_free_flags_khr, ptr: *mut c_void) -> cl_int;
    /// `cl_khr_unified_svm` (feature `beta`). [Khronos reference](https://github.com/KhronosGroup/OpenCL-Docs/pull/1282).
    fn clGetSVMPointerInfoKHR(context: cl_context, device: cl_device_id, ptr: *const c_void, param_name: cl_svm_pointer_info_khr, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int;
    /// `cl_khr_unified_svm` (feature `beta`). [Khronos reference](https://github.com/KhronosGroup/OpenCL-Docs/pull/1282).
    fn clGetSVMSuggestedTypeIndexKHR(context: cl_context, required_capabilities: cl_svm_capabilities_khr, desired_capabilities: cl_svm_capabilities_khr, properties: *const cl_svm_alloc_properties_khr, size: size_t, suggested_svm_type_index: *mut cl_uint) -> cl_int;
}

table! {
    /// The functions of `cl_loader_info`.
    struct LoaderInfo = "cl_loader_info", CL_LOADER_INFO_EXTENSION_VERSION;
    /// `cl_loader_info`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/loader/cl_loader_info.html).
    fn clGetICDLoaderInfoOCLICD(param_name: cl_icdl_info, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int;
}

table! {
    /// The functions of `cl_nv_create_buffer`.
    struct NvCreateBuffer = "cl_nv_create_buffer", 0;
    /// `cl_nv_create_buffer`. [Khronos reference](https://registry.khronos.org/OpenCL/).
    fn clCreateBufferNV(context: cl_context, flags: cl_mem_flags, flags_NV: cl_mem_flags_NV, size: size_t, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem | errcode_ret;
}

table! {
    /// The functions of `cl_nv_d3d10_sharing`.
    struct NvD3d10Sharing = "cl_nv_d3d10_sharing", 0;
    /// `cl_nv_d3d10_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d10_sharing.txt).
    fn clGetDeviceIDsFromD3D10NV(platform: cl_platform_id, d3d_device_source: cl_d3d10_device_source_nv, d3d_object: *mut c_void, d3d_device_set: cl_d3d10_device_set_nv, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int;
    /// `cl_nv_d3d10_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d10_sharing.txt).
    fn clCreateFromD3D10BufferNV(context: cl_context, flags: cl_mem_flags, resource: *mut ID3D10Buffer, errcode_ret: *mut cl_int) -> cl_mem | errcode_ret;
    /// `cl_nv_d3d10_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d10_sharing.txt).
    fn clCreateFromD3D10Texture2DNV(context: cl_context, flags: cl_mem_flags, resource: *mut ID3D10Texture2D, subresource: UINT, errcode_ret: *mut cl_int) -> cl_mem | errcode_ret;
    /// `cl_nv_d3d10_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d10_sharing.txt).
    fn clCreateFromD3D10Texture3DNV(context: cl_context, flags: cl_mem_flags, resource: *mut ID3D10Texture3D, subresource: UINT, errcode_ret: *mut cl_int) -> cl_mem | errcode_ret;
    /// `cl_nv_d3d10_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d10_sharing.txt).
    fn clEnqueueAcquireD3D10ObjectsNV(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// `cl_nv_d3d10_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d10_sharing.txt).
    fn clEnqueueReleaseD3D10ObjectsNV(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *mut cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}

table! {
    /// The functions of `cl_nv_d3d11_sharing`.
    struct NvD3d11Sharing = "cl_nv_d3d11_sharing", 0;
    /// `cl_nv_d3d11_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d11_sharing.txt).
    fn clGetDeviceIDsFromD3D11NV(platform: cl_platform_id, d3d_device_source: cl_d3d11_device_source_nv, d3d_object: *mut c_void, d3d_device_set: cl_d3d11_device_set_nv, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int;
    /// `cl_nv_d3d11_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d11_sharing.txt).
    fn clCreateFromD3D11BufferNV(context: cl_context, flags: cl_mem_flags, resource: *mut ID3D11Buffer, errcode_ret: *mut cl_int) -> cl_mem | errcode_ret;
    /// `cl_nv_d3d11_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d11_sharing.txt).
    fn clCreateFromD3D11Texture2DNV(context: cl_context, flags: cl_mem_flags, resource: *mut ID3D11Texture2D, subresource: UINT, errcode_ret: *mut cl_int) -> cl_mem | errcode_ret;
    /// `cl_nv_d3d11_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d11_sharing.txt).
    fn clCreateFromD3D11Texture3DNV(context: cl_context, flags: cl_mem_flags, resource: *mut ID3D11Texture3D, subresource: UINT, errcode_ret: *mut cl_int) -> cl_mem | errcode_ret;
    /// `cl_nv_d3d11_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d11_sharing.txt).
    fn clEnqueueAcquireD3D11ObjectsNV(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// `cl_nv_d3d11_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d11_sharing.txt).
    fn clEnqueueReleaseD3D11ObjectsNV(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *mut cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}

table! {
    /// The functions of `cl_nv_d3d9_sharing`.
    struct NvD3d9Sharing = "cl_nv_d3d9_sharing", 0;
    /// `cl_nv_d3d9_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt).
    fn clGetDeviceIDsFromD3D9NV(platform: cl_platform_id, d3d_device_source: cl_d3d9_device_source_nv, d3d_object: *mut c_void, d3d_device_set: cl_d3d9_device_set_nv, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int;
    /// `cl_nv_d3d9_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt).
    fn clCreateFromD3D9VertexBufferNV(context: cl_context, flags: cl_mem_flags, resource: *mut IDirect3DVertexBuffer9, errcode_ret: *mut cl_int) -> cl_mem | errcode_ret;
    /// `cl_nv_d3d9_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt).
    fn clCreateFromD3D9IndexBufferNV(context: cl_context, flags: cl_mem_flags, resource: *mut IDirect3DIndexBuffer9, errcode_ret: *mut cl_int) -> cl_mem | errcode_ret;
    /// `cl_nv_d3d9_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt).
    fn clCreateFromD3D9SurfaceNV(context: cl_context, flags: cl_mem_flags, resource: *mut IDirect3DSurface9, errcode_ret: *mut cl_int) -> cl_mem | errcode_ret;
    /// `cl_nv_d3d9_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt).
    fn clCreateFromD3D9TextureNV(context: cl_context, flags: cl_mem_flags, resource: *mut IDirect3DTexture9, miplevel: UINT, errcode_ret: *mut cl_int) -> cl_mem | errcode_ret;
    /// `cl_nv_d3d9_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt).
    fn clCreateFromD3D9CubeTextureNV(context: cl_context, flags: cl_mem_flags, resource: *mut IDirect3DCubeTexture9, facetype: D3DCUBEMAP_FACES, miplevel: UINT, errcode_ret: *mut cl_int) -> cl_mem | errcode_ret;
    /// `cl_nv_d3d9_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt).
    fn clCreateFromD3D9VolumeTextureNV(context: cl_context, flags: cl_mem_flags, resource: *mut IDirect3DVolumeTexture9, miplevel: UINT, errcode_ret: *mut cl_int) -> cl_mem | errcode_ret;
    /// `cl_nv_d3d9_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt).
    fn clEnqueueAcquireD3D9ObjectsNV(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *const cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
    /// `cl_nv_d3d9_sharing`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/nv/cl_nv_d3d9_sharing.txt).
    fn clEnqueueReleaseD3D9ObjectsNV(command_queue: cl_command_queue, num_objects: cl_uint, mem_objects: *mut cl_mem, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}

table! {
    /// The functions of `cl_nv_kernel_attribute`.
    struct NvKernelAttribute = "cl_nv_kernel_attribute", 0;
    /// `cl_nv_kernel_attribute`. [Khronos reference](https://registry.khronos.org/OpenCL/).
    fn clSetKernelAttributeNV(kernel: cl_kernel, device: cl_device_id, k_attr: cl_kernel_attribute_nv, param_value_size: size_t, param_value: *const c_void) -> cl_int;
    /// `cl_nv_kernel_attribute`. [Khronos reference](https://registry.khronos.org/OpenCL/).
    fn clGetKernelAttributeNV(kernel: cl_kernel, device: cl_device_id, k_attr: cl_kernel_attribute_nv, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int;
}

table! {
    /// The functions of `cl_pocl_content_size`.
    struct PoclContentSize = "cl_pocl_content_size", CL_POCL_CONTENT_SIZE_EXTENSION_VERSION;
    /// `cl_pocl_content_size`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/pocl/cl_pocl_content_size.html).
    fn clSetContentSizeBufferPoCL(buffer: cl_mem, content_size_buffer: cl_mem) -> cl_int;
}

table! {
    /// The functions of `cl_qcom_ext_host_ptr`.
    struct QcomExtHostPtr = "cl_qcom_ext_host_ptr", CL_QCOM_EXT_HOST_PTR_EXTENSION_VERSION;
    /// `cl_qcom_ext_host_ptr`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/qcom/cl_qcom_ext_host_ptr.txt).
    fn clGetDeviceImageInfoQCOM(device: cl_device_id, image_width: size_t, image_height: size_t, image_format: *const cl_image_format, param_name: cl_image_pitch_info_qcom, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int;
}

table! {
    /// The functions of `cl_qcom_perf_hint`.
    struct QcomPerfHint = "cl_qcom_perf_hint", CL_QCOM_PERF_HINT_EXTENSION_VERSION;
    /// `cl_qcom_perf_hint`. [Khronos reference](https://registry.khronos.org/OpenCL/extensions/qcom/cl_qcom_perf_hint.html).
    fn clSetPerfHintQCOM(context: cl_context, perf_hint: cl_perf_hint_qcom) -> cl_int;
}
