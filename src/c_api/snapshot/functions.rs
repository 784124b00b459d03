// Generated from OpenCL headers (see NOTICE) by build/generate. Do not edit.

use super::*;

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetPlatformIDs.html).
    fn clGetPlatformIDs(num_entries: cl_uint, platforms: *mut cl_platform_id, num_platforms: *mut cl_uint) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetPlatformInfo.html).
    fn clGetPlatformInfo(platform: cl_platform_id, param_name: cl_platform_info, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetDeviceIDs.html).
    fn clGetDeviceIDs(platform: cl_platform_id, device_type: cl_device_type, num_entries: cl_uint, devices: *mut cl_device_id, num_devices: *mut cl_uint) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetDeviceInfo.html).
    fn clGetDeviceInfo(device: cl_device_id, param_name: cl_device_info, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int;
}

function! {
    /// OpenCL 1.2. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateSubDevices.html).
    fn clCreateSubDevices(in_device: cl_device_id, properties: *const cl_device_partition_property, num_devices: cl_uint, out_devices: *mut cl_device_id, num_devices_ret: *mut cl_uint) -> cl_int;
}

function! {
    /// OpenCL 1.2. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clRetainDevice.html).
    fn clRetainDevice(device: cl_device_id) -> cl_int;
}

function! {
    /// OpenCL 1.2. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clReleaseDevice.html).
    fn clReleaseDevice(device: cl_device_id) -> cl_int;
}

function! {
    /// OpenCL 2.1. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetDefaultDeviceCommandQueue.html).
    fn clSetDefaultDeviceCommandQueue(context: cl_context, device: cl_device_id, command_queue: cl_command_queue) -> cl_int;
}

function! {
    /// OpenCL 2.1. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetDeviceAndHostTimer.html).
    fn clGetDeviceAndHostTimer(device: cl_device_id, device_timestamp: *mut cl_ulong, host_timestamp: *mut cl_ulong) -> cl_int;
}

function! {
    /// OpenCL 2.1. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetHostTimer.html).
    fn clGetHostTimer(device: cl_device_id, host_timestamp: *mut cl_ulong) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateContext.html).
    fn clCreateContext(properties: *const cl_context_properties, num_devices: cl_uint, devices: *const cl_device_id, pfn_notify: Option<unsafe extern "system" fn(errinfo: *const c_char, private_info: *const c_void, cb: size_t, user_data: *mut c_void)>, user_data: *mut c_void, errcode_ret: *mut cl_int) -> cl_context | errcode_ret;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateContextFromType.html).
    fn clCreateContextFromType(properties: *const cl_context_properties, device_type: cl_device_type, pfn_notify: Option<unsafe extern "system" fn(errinfo: *const c_char, private_info: *const c_void, cb: size_t, user_data: *mut c_void)>, user_data: *mut c_void, errcode_ret: *mut cl_int) -> cl_context | errcode_ret;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clRetainContext.html).
    fn clRetainContext(context: cl_context) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clReleaseContext.html).
    fn clReleaseContext(context: cl_context) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetContextInfo.html).
    fn clGetContextInfo(context: cl_context, param_name: cl_context_info, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int;
}

function! {
    /// OpenCL 3.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetContextDestructorCallback.html).
    fn clSetContextDestructorCallback(context: cl_context, pfn_notify: Option<unsafe extern "system" fn(context: cl_context, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int;
}

function! {
    /// OpenCL 2.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateCommandQueueWithProperties.html).
    fn clCreateCommandQueueWithProperties(context: cl_context, device: cl_device_id, properties: *const cl_queue_properties, errcode_ret: *mut cl_int) -> cl_command_queue | errcode_ret;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clRetainCommandQueue.html).
    fn clRetainCommandQueue(command_queue: cl_command_queue) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clReleaseCommandQueue.html).
    fn clReleaseCommandQueue(command_queue: cl_command_queue) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetCommandQueueInfo.html).
    fn clGetCommandQueueInfo(command_queue: cl_command_queue, param_name: cl_command_queue_info, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateBuffer.html).
    fn clCreateBuffer(context: cl_context, flags: cl_mem_flags, size: size_t, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem | errcode_ret;
}

function! {
    /// OpenCL 1.1. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateSubBuffer.html).
    fn clCreateSubBuffer(buffer: cl_mem, flags: cl_mem_flags, buffer_create_type: cl_buffer_create_type, buffer_create_info: *const c_void, errcode_ret: *mut cl_int) -> cl_mem | errcode_ret;
}

function! {
    /// OpenCL 1.2. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImage.html).
    fn clCreateImage(context: cl_context, flags: cl_mem_flags, image_format: *const cl_image_format, image_desc: *const cl_image_desc, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem | errcode_ret;
}

function! {
    /// OpenCL 2.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreatePipe.html).
    fn clCreatePipe(context: cl_context, flags: cl_mem_flags, pipe_packet_size: cl_uint, pipe_max_packets: cl_uint, properties: *const cl_pipe_properties, errcode_ret: *mut cl_int) -> cl_mem | errcode_ret;
}

function! {
    /// OpenCL 3.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateBuffer.html).
    fn clCreateBufferWithProperties(context: cl_context, properties: *const cl_mem_properties, flags: cl_mem_flags, size: size_t, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem | errcode_ret;
}

function! {
    /// OpenCL 3.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImage.html).
    fn clCreateImageWithProperties(context: cl_context, properties: *const cl_mem_properties, flags: cl_mem_flags, image_format: *const cl_image_format, image_desc: *const cl_image_desc, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem | errcode_ret;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clRetainMemObject.html).
    fn clRetainMemObject(memobj: cl_mem) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clReleaseMemObject.html).
    fn clReleaseMemObject(memobj: cl_mem) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetSupportedImageFormats.html).
    fn clGetSupportedImageFormats(context: cl_context, flags: cl_mem_flags, image_type: cl_mem_object_type, num_entries: cl_uint, image_formats: *mut cl_image_format, num_image_formats: *mut cl_uint) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetMemObjectInfo.html).
    fn clGetMemObjectInfo(memobj: cl_mem, param_name: cl_mem_info, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetImageInfo.html).
    fn clGetImageInfo(image: cl_mem, param_name: cl_image_info, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int;
}

function! {
    /// OpenCL 2.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetPipeInfo.html).
    fn clGetPipeInfo(pipe: cl_mem, param_name: cl_pipe_info, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int;
}

function! {
    /// OpenCL 1.1. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetMemObjectDestructorCallback.html).
    fn clSetMemObjectDestructorCallback(memobj: cl_mem, pfn_notify: Option<unsafe extern "system" fn(memobj: cl_mem, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int;
}

function! {
    /// OpenCL 2.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSVMAlloc.html).
    fn clSVMAlloc(context: cl_context, flags: cl_svm_mem_flags, size: size_t, alignment: cl_uint) -> *mut c_void;
}

function! {
    /// OpenCL 2.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSVMFree.html).
    fn clSVMFree(context: cl_context, svm_pointer: *mut c_void);
}

function! {
    /// OpenCL 2.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateSamplerWithProperties.html).
    fn clCreateSamplerWithProperties(context: cl_context, sampler_properties: *const cl_sampler_properties, errcode_ret: *mut cl_int) -> cl_sampler | errcode_ret;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clRetainSampler.html).
    fn clRetainSampler(sampler: cl_sampler) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clReleaseSampler.html).
    fn clReleaseSampler(sampler: cl_sampler) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetSamplerInfo.html).
    fn clGetSamplerInfo(sampler: cl_sampler, param_name: cl_sampler_info, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateProgramWithSource.html).
    fn clCreateProgramWithSource(context: cl_context, count: cl_uint, strings: *mut *const c_char, lengths: *const size_t, errcode_ret: *mut cl_int) -> cl_program | errcode_ret;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateProgramWithBinary.html).
    fn clCreateProgramWithBinary(context: cl_context, num_devices: cl_uint, device_list: *const cl_device_id, lengths: *const size_t, binaries: *mut *const c_uchar, binary_status: *mut cl_int, errcode_ret: *mut cl_int) -> cl_program | errcode_ret;
}

function! {
    /// OpenCL 1.2. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateProgramWithBuiltInKernels.html).
    fn clCreateProgramWithBuiltInKernels(context: cl_context, num_devices: cl_uint, device_list: *const cl_device_id, kernel_names: *const c_char, errcode_ret: *mut cl_int) -> cl_program | errcode_ret;
}

function! {
    /// OpenCL 2.1. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateProgramWithIL.html).
    fn clCreateProgramWithIL(context: cl_context, il: *const c_void, length: size_t, errcode_ret: *mut cl_int) -> cl_program | errcode_ret;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clRetainProgram.html).
    fn clRetainProgram(program: cl_program) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clReleaseProgram.html).
    fn clReleaseProgram(program: cl_program) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clBuildProgram.html).
    fn clBuildProgram(program: cl_program, num_devices: cl_uint, device_list: *const cl_device_id, options: *const c_char, pfn_notify: Option<unsafe extern "system" fn(program: cl_program, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int;
}

function! {
    /// OpenCL 1.2. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCompileProgram.html).
    fn clCompileProgram(program: cl_program, num_devices: cl_uint, device_list: *const cl_device_id, options: *const c_char, num_input_headers: cl_uint, input_headers: *const cl_program, header_include_names: *mut *const c_char, pfn_notify: Option<unsafe extern "system" fn(program: cl_program, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int;
}

function! {
    /// OpenCL 1.2. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clLinkProgram.html).
    fn clLinkProgram(context: cl_context, num_devices: cl_uint, device_list: *const cl_device_id, options: *const c_char, num_input_programs: cl_uint, input_programs: *const cl_program, pfn_notify: Option<unsafe extern "system" fn(program: cl_program, user_data: *mut c_void)>, user_data: *mut c_void, errcode_ret: *mut cl_int) -> cl_program | errcode_ret;
}

function! {
    /// OpenCL 2.2. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetProgramReleaseCallback.html). Deprecated since OpenCL 3.0: use `clSetContextDestructorCallback`, the nearest there is.
    fn clSetProgramReleaseCallback(program: cl_program, pfn_notify: Option<unsafe extern "system" fn(program: cl_program, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int;
}

function! {
    /// OpenCL 2.2. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetProgramSpecializationConstant.html).
    fn clSetProgramSpecializationConstant(program: cl_program, spec_id: cl_uint, spec_size: size_t, spec_value: *const c_void) -> cl_int;
}

function! {
    /// OpenCL 1.2. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clUnloadPlatformCompiler.html).
    fn clUnloadPlatformCompiler(platform: cl_platform_id) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetProgramInfo.html).
    fn clGetProgramInfo(program: cl_program, param_name: cl_program_info, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetProgramBuildInfo.html).
    fn clGetProgramBuildInfo(program: cl_program, device: cl_device_id, param_name: cl_program_build_info, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateKernel.html).
    fn clCreateKernel(program: cl_program, kernel_name: *const c_char, errcode_ret: *mut cl_int) -> cl_kernel | errcode_ret;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateKernelsInProgram.html).
    fn clCreateKernelsInProgram(program: cl_program, num_kernels: cl_uint, kernels: *mut cl_kernel, num_kernels_ret: *mut cl_uint) -> cl_int;
}

function! {
    /// OpenCL 2.1. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCloneKernel.html).
    fn clCloneKernel(source_kernel: cl_kernel, errcode_ret: *mut cl_int) -> cl_kernel | errcode_ret;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clRetainKernel.html).
    fn clRetainKernel(kernel: cl_kernel) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clReleaseKernel.html).
    fn clReleaseKernel(kernel: cl_kernel) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetKernelArg.html).
    fn clSetKernelArg(kernel: cl_kernel, arg_index: cl_uint, arg_size: size_t, arg_value: *const c_void) -> cl_int;
}

function! {
    /// OpenCL 2.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetKernelArgSVMPointer.html).
    fn clSetKernelArgSVMPointer(kernel: cl_kernel, arg_index: cl_uint, arg_value: *const c_void) -> cl_int;
}

function! {
    /// OpenCL 2.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetKernelExecInfo.html).
    fn clSetKernelExecInfo(kernel: cl_kernel, param_name: cl_kernel_exec_info, param_value_size: size_t, param_value: *const c_void) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetKernelInfo.html).
    fn clGetKernelInfo(kernel: cl_kernel, param_name: cl_kernel_info, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int;
}

function! {
    /// OpenCL 1.2. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetKernelArgInfo.html).
    fn clGetKernelArgInfo(kernel: cl_kernel, arg_indx: cl_uint, param_name: cl_kernel_arg_info, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetKernelWorkGroupInfo.html).
    fn clGetKernelWorkGroupInfo(kernel: cl_kernel, device: cl_device_id, param_name: cl_kernel_work_group_info, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int;
}

function! {
    /// OpenCL 2.1. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetKernelSubGroupInfo.html).
    fn clGetKernelSubGroupInfo(kernel: cl_kernel, device: cl_device_id, param_name: cl_kernel_sub_group_info, input_value_size: size_t, input_value: *const c_void, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clWaitForEvents.html).
    fn clWaitForEvents(num_events: cl_uint, event_list: *const cl_event) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetEventInfo.html).
    fn clGetEventInfo(event: cl_event, param_name: cl_event_info, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int;
}

function! {
    /// OpenCL 1.1. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateUserEvent.html).
    fn clCreateUserEvent(context: cl_context, errcode_ret: *mut cl_int) -> cl_event | errcode_ret;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clRetainEvent.html).
    fn clRetainEvent(event: cl_event) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clReleaseEvent.html).
    fn clReleaseEvent(event: cl_event) -> cl_int;
}

function! {
    /// OpenCL 1.1. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetUserEventStatus.html).
    fn clSetUserEventStatus(event: cl_event, execution_status: cl_int) -> cl_int;
}

function! {
    /// OpenCL 1.1. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetEventCallback.html).
    fn clSetEventCallback(event: cl_event, command_exec_callback_type: cl_int, pfn_notify: Option<unsafe extern "system" fn(event: cl_event, event_command_status: cl_int, user_data: *mut c_void)>, user_data: *mut c_void) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetEventProfilingInfo.html).
    fn clGetEventProfilingInfo(event: cl_event, param_name: cl_profiling_info, param_value_size: size_t, param_value: *mut c_void, param_value_size_ret: *mut size_t) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clFlush.html).
    fn clFlush(command_queue: cl_command_queue) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clFinish.html).
    fn clFinish(command_queue: cl_command_queue) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReadBuffer.html).
    fn clEnqueueReadBuffer(command_queue: cl_command_queue, buffer: cl_mem, blocking_read: cl_bool, offset: size_t, size: size_t, ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}

function! {
    /// OpenCL 1.1. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReadBufferRect.html).
    fn clEnqueueReadBufferRect(command_queue: cl_command_queue, buffer: cl_mem, blocking_read: cl_bool, buffer_origin: *const size_t, host_origin: *const size_t, region: *const size_t, buffer_row_pitch: size_t, buffer_slice_pitch: size_t, host_row_pitch: size_t, host_slice_pitch: size_t, ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReadBuffer.html).
    fn clEnqueueWriteBuffer(command_queue: cl_command_queue, buffer: cl_mem, blocking_write: cl_bool, offset: size_t, size: size_t, ptr: *const c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}

function! {
    /// OpenCL 1.1. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReadBufferRect.html).
    fn clEnqueueWriteBufferRect(command_queue: cl_command_queue, buffer: cl_mem, blocking_write: cl_bool, buffer_origin: *const size_t, host_origin: *const size_t, region: *const size_t, buffer_row_pitch: size_t, buffer_slice_pitch: size_t, host_row_pitch: size_t, host_slice_pitch: size_t, ptr: *const c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}

function! {
    /// OpenCL 1.2. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueFillBuffer.html).
    fn clEnqueueFillBuffer(command_queue: cl_command_queue, buffer: cl_mem, pattern: *const c_void, pattern_size: size_t, offset: size_t, size: size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueCopyBuffer.html).
    fn clEnqueueCopyBuffer(command_queue: cl_command_queue, src_buffer: cl_mem, dst_buffer: cl_mem, src_offset: size_t, dst_offset: size_t, size: size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}

function! {
    /// OpenCL 1.1. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueCopyBufferRect.html).
    fn clEnqueueCopyBufferRect(command_queue: cl_command_queue, src_buffer: cl_mem, dst_buffer: cl_mem, src_origin: *const size_t, dst_origin: *const size_t, region: *const size_t, src_row_pitch: size_t, src_slice_pitch: size_t, dst_row_pitch: size_t, dst_slice_pitch: size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReadImage.html).
    fn clEnqueueReadImage(command_queue: cl_command_queue, image: cl_mem, blocking_read: cl_bool, origin: *const size_t, region: *const size_t, row_pitch: size_t, slice_pitch: size_t, ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReadImage.html).
    fn clEnqueueWriteImage(command_queue: cl_command_queue, image: cl_mem, blocking_write: cl_bool, origin: *const size_t, region: *const size_t, input_row_pitch: size_t, input_slice_pitch: size_t, ptr: *const c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}

function! {
    /// OpenCL 1.2. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueFillImage.html).
    fn clEnqueueFillImage(command_queue: cl_command_queue, image: cl_mem, fill_color: *const c_void, origin: *const size_t, region: *const size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueCopyImage.html).
    fn clEnqueueCopyImage(command_queue: cl_command_queue, src_image: cl_mem, dst_image: cl_mem, src_origin: *const size_t, dst_origin: *const size_t, region: *const size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueCopyImageToBuffer.html).
    fn clEnqueueCopyImageToBuffer(command_queue: cl_command_queue, src_image: cl_mem, dst_buffer: cl_mem, src_origin: *const size_t, region: *const size_t, dst_offset: size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueCopyBufferToImage.html).
    fn clEnqueueCopyBufferToImage(command_queue: cl_command_queue, src_buffer: cl_mem, dst_image: cl_mem, src_offset: size_t, dst_origin: *const size_t, region: *const size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueMapBuffer.html).
    fn clEnqueueMapBuffer(command_queue: cl_command_queue, buffer: cl_mem, blocking_map: cl_bool, map_flags: cl_map_flags, offset: size_t, size: size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event, errcode_ret: *mut cl_int) -> *mut c_void | errcode_ret;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueMapImage.html).
    fn clEnqueueMapImage(command_queue: cl_command_queue, image: cl_mem, blocking_map: cl_bool, map_flags: cl_map_flags, origin: *const size_t, region: *const size_t, image_row_pitch: *mut size_t, image_slice_pitch: *mut size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event, errcode_ret: *mut cl_int) -> *mut c_void | errcode_ret;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueUnmapMemObject.html).
    fn clEnqueueUnmapMemObject(command_queue: cl_command_queue, memobj: cl_mem, mapped_ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}

function! {
    /// OpenCL 1.2. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueMigrateMemObjects.html).
    fn clEnqueueMigrateMemObjects(command_queue: cl_command_queue, num_mem_objects: cl_uint, mem_objects: *const cl_mem, flags: cl_mem_migration_flags, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueNDRangeKernel.html).
    fn clEnqueueNDRangeKernel(command_queue: cl_command_queue, kernel: cl_kernel, work_dim: cl_uint, global_work_offset: *const size_t, global_work_size: *const size_t, local_work_size: *const size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueNativeKernel.html).
    fn clEnqueueNativeKernel(command_queue: cl_command_queue, user_func: Option<unsafe extern "system" fn(arg1: *mut c_void)>, args: *mut c_void, cb_args: size_t, num_mem_objects: cl_uint, mem_list: *const cl_mem, args_mem_loc: *mut *const c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}

function! {
    /// OpenCL 1.2. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueMarkerWithWaitList.html).
    fn clEnqueueMarkerWithWaitList(command_queue: cl_command_queue, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}

function! {
    /// OpenCL 1.2. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueBarrierWithWaitList.html).
    fn clEnqueueBarrierWithWaitList(command_queue: cl_command_queue, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}

function! {
    /// OpenCL 2.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueSVMFree.html).
    fn clEnqueueSVMFree(command_queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *mut c_void, pfn_free_func: Option<unsafe extern "system" fn(queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *mut c_void, user_data: *mut c_void)>, user_data: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}

function! {
    /// OpenCL 2.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueSVMMemcpy.html).
    fn clEnqueueSVMMemcpy(command_queue: cl_command_queue, blocking_copy: cl_bool, dst_ptr: *mut c_void, src_ptr: *const c_void, size: size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}

function! {
    /// OpenCL 2.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueSVMMemFill.html).
    fn clEnqueueSVMMemFill(command_queue: cl_command_queue, svm_ptr: *mut c_void, pattern: *const c_void, pattern_size: size_t, size: size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}

function! {
    /// OpenCL 2.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueSVMMap.html).
    fn clEnqueueSVMMap(command_queue: cl_command_queue, blocking_map: cl_bool, flags: cl_map_flags, svm_ptr: *mut c_void, size: size_t, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}

function! {
    /// OpenCL 2.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueSVMUnmap.html).
    fn clEnqueueSVMUnmap(command_queue: cl_command_queue, svm_ptr: *mut c_void, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}

function! {
    /// OpenCL 2.1. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueSVMMigrateMem.html).
    fn clEnqueueSVMMigrateMem(command_queue: cl_command_queue, num_svm_pointers: cl_uint, svm_pointers: *mut *const c_void, sizes: *const size_t, flags: cl_mem_migration_flags, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}

function! {
    /// OpenCL 3.1. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetKernelSuggestedLocalWorkSizeKHR.html).
    fn clGetKernelSuggestedLocalWorkSize(command_queue: cl_command_queue, kernel: cl_kernel, work_dim: cl_uint, global_work_offset: *const size_t, global_work_size: *const size_t, suggested_local_work_size: *mut size_t) -> cl_int;
}

function! {
    /// OpenCL 1.2. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetExtensionFunctionAddressForPlatform.html).
    fn clGetExtensionFunctionAddressForPlatform(platform: cl_platform_id, func_name: *const c_char) -> *mut c_void;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetCommandQueueProperty.html). Deprecated since OpenCL 1.1: use the `properties` of `clCreateCommandQueue`.
    fn clSetCommandQueueProperty(command_queue: cl_command_queue, properties: cl_command_queue_properties, enable: cl_bool, old_properties: *mut cl_command_queue_properties) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImage2D.html). Deprecated since OpenCL 1.2: use `clCreateImage`.
    fn clCreateImage2D(context: cl_context, flags: cl_mem_flags, image_format: *const cl_image_format, image_width: size_t, image_height: size_t, image_row_pitch: size_t, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem | errcode_ret;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImage3D.html). Deprecated since OpenCL 1.2: use `clCreateImage`.
    fn clCreateImage3D(context: cl_context, flags: cl_mem_flags, image_format: *const cl_image_format, image_width: size_t, image_height: size_t, image_depth: size_t, image_row_pitch: size_t, image_slice_pitch: size_t, host_ptr: *mut c_void, errcode_ret: *mut cl_int) -> cl_mem | errcode_ret;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueMarker.html). Deprecated since OpenCL 1.2: use `clEnqueueMarkerWithWaitList`.
    fn clEnqueueMarker(command_queue: cl_command_queue, event: *mut cl_event) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueWaitForEvents.html). Deprecated since OpenCL 1.2: use `clEnqueueBarrierWithWaitList`.
    fn clEnqueueWaitForEvents(command_queue: cl_command_queue, num_events: cl_uint, event_list: *const cl_event) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueBarrier.html). Deprecated since OpenCL 1.2: use `clEnqueueBarrierWithWaitList`.
    fn clEnqueueBarrier(command_queue: cl_command_queue) -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clUnloadCompiler.html). Deprecated since OpenCL 1.2: use `clUnloadPlatformCompiler`.
    fn clUnloadCompiler() -> cl_int;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetExtensionFunctionAddressForPlatform.html). Deprecated since OpenCL 1.2: use `clGetExtensionFunctionAddressForPlatform`.
    fn clGetExtensionFunctionAddress(func_name: *const c_char) -> *mut c_void;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateCommandQueue.html). Deprecated since OpenCL 2.0: use `clCreateCommandQueueWithProperties`.
    fn clCreateCommandQueue(context: cl_context, device: cl_device_id, properties: cl_command_queue_properties, errcode_ret: *mut cl_int) -> cl_command_queue | errcode_ret;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateSampler.html). Deprecated since OpenCL 2.0: use `clCreateSamplerWithProperties`.
    fn clCreateSampler(context: cl_context, normalized_coords: cl_bool, addressing_mode: cl_addressing_mode, filter_mode: cl_filter_mode, errcode_ret: *mut cl_int) -> cl_sampler | errcode_ret;
}

function! {
    /// OpenCL 1.0. [Khronos reference](https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueTask.html). Deprecated since OpenCL 2.0: use `clEnqueueNDRangeKernel` with one work-item.
    fn clEnqueueTask(command_queue: cl_command_queue, kernel: cl_kernel, num_events_in_wait_list: cl_uint, event_wait_list: *const cl_event, event: *mut cl_event) -> cl_int;
}
