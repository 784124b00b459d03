/* Vendors' extensions that the Khronos headers lack.
 *
 * Only scripts/regenerate reads this file, after wrapper.h. Builds take these names from the snapshot,
 * so an SDK's own declarations cannot clash with them. README.md in this folder gives each name's source.
 *
 * The generator files a name under the last `#define cl_vendor_subject 1`, and gives a constant the
 * type that the comment above it names. */

#include <d3d9.h>
#include <d3d10.h>
#include <d3d11.h>

/* cl_khronos_vendor_id */
#define CL_KHRONOS_VENDOR_ID_POCL 0x10006

/* cl_image_info */
#define CL_IMAGE_BYTE_PITCH_AMD 0x4059

/* Error codes */
#define CL_PIPE_FULL_INTEL -1106
#define CL_PIPE_EMPTY_INTEL -1107


#define cl_altera_compiler_mode 1
#define CL_ALTERA_COMPILER_MODE_EXTENSION_NAME "cl_altera_compiler_mode"

/* cl_context_properties */
#define CL_CONTEXT_COMPILER_MODE_ALTERA 0x40F0
#define CL_CONTEXT_PROGRAM_EXE_LIBRARY_ROOT_ALTERA 0x40F1
#define CL_CONTEXT_OFFLINE_DEVICE_ALTERA 0x40F2

/* Values of CL_CONTEXT_COMPILER_MODE_ALTERA */
#define CL_CONTEXT_COMPILER_MODE_OFFLINE_ALTERA 0
#define CL_CONTEXT_COMPILER_MODE_OFFLINE_CREATE_EXE_LIBRARY_ALTERA 1
#define CL_CONTEXT_COMPILER_MODE_OFFLINE_USE_EXE_LIBRARY_ALTERA 2
#define CL_CONTEXT_COMPILER_MODE_PRELOADED_BINARY_ONLY_ALTERA 3


#define cl_altera_device_temperature 1
#define CL_ALTERA_DEVICE_TEMPERATURE_EXTENSION_NAME "cl_altera_device_temperature"

/* cl_device_info */
#define CL_DEVICE_CORE_TEMPERATURE_ALTERA 0x40F3


#define cl_amd_bus_addressable_memory 1
#define CL_AMD_BUS_ADDRESSABLE_MEMORY_EXTENSION_NAME "cl_amd_bus_addressable_memory"

typedef struct _cl_bus_address_amd {
    cl_ulong surface_bus_address;
    cl_ulong marker_bus_address;
} cl_bus_address_amd;

/* cl_mem_flags */
#define CL_MEM_BUS_ADDRESSABLE_AMD (1u << 30)
#define CL_MEM_EXTERNAL_PHYSICAL_AMD (1u << 31)

/* cl_command_type */
#define CL_COMMAND_WAIT_SIGNAL_AMD 0x4080
#define CL_COMMAND_WRITE_SIGNAL_AMD 0x4081
#define CL_COMMAND_MAKE_BUFFERS_RESIDENT_AMD 0x4082

cl_int CL_API_CALL clEnqueueWaitSignalAMD(
    cl_command_queue command_queue, cl_mem mem_object, cl_uint value,
    cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event);

cl_int CL_API_CALL clEnqueueWriteSignalAMD(
    cl_command_queue command_queue, cl_mem mem_object, cl_uint value, cl_ulong offset,
    cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event);

cl_int CL_API_CALL clEnqueueMakeBuffersResidentAMD(
    cl_command_queue command_queue, cl_uint num_mem_objects, cl_mem *mem_objects,
    cl_bool blocking_make_resident, cl_bus_address_amd *bus_addresses,
    cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event);


#define cl_amd_copy_buffer_p2p 1
#define CL_AMD_COPY_BUFFER_P2P_EXTENSION_NAME "cl_amd_copy_buffer_p2p"

/* cl_device_info */
#define CL_DEVICE_NUM_P2P_DEVICES_AMD 0x4088
#define CL_DEVICE_P2P_DEVICES_AMD 0x4089

cl_int CL_API_CALL clEnqueueCopyBufferP2PAMD(
    cl_command_queue command_queue, cl_mem src_buffer, cl_mem dst_buffer, size_t src_offset,
    size_t dst_offset, size_t size, cl_uint num_events_in_wait_list,
    const cl_event *event_wait_list, cl_event *event);


#define cl_amd_device_attribute_query 1

typedef union {
    struct {
        cl_uint type;
        cl_uint data[5];
    } raw;
    struct {
        cl_uint type;
        cl_uchar unused[17];
        cl_uchar bus;
        cl_uchar device;
        cl_uchar function;
    } pcie;
} cl_device_topology_amd;

/* cl_uint */
#define CL_DEVICE_TOPOLOGY_TYPE_PCIE_AMD 1

/* cl_device_info */
#define CL_DEVICE_MAX_REAL_TIME_COMPUTE_QUEUES_AMD 0x404D
#define CL_DEVICE_MAX_REAL_TIME_COMPUTE_UNITS_AMD 0x404E


#define cl_amd_device_memory_flags 1
#define CL_AMD_DEVICE_MEMORY_FLAGS_EXTENSION_NAME "cl_amd_device_memory_flags"

/* cl_mem_flags */
#define CL_MEM_USE_PERSISTENT_MEM_AMD (1 << 6)


#define cl_amd_offline_devices 1
#define CL_AMD_OFFLINE_DEVICES_EXTENSION_NAME "cl_amd_offline_devices"

/* cl_context_properties */
#define CL_CONTEXT_OFFLINE_DEVICES_AMD 0x403F


#define cl_amd_planar_yuv 1
#define CL_AMD_PLANAR_YUV_EXTENSION_NAME "cl_amd_planar_yuv"

/* cl_uint */
#define CL_YUV_IMAGE_Y_PLANE_AMD 0
#define CL_YUV_IMAGE_UV_PLANE_AMD 1

cl_mem CL_API_CALL clGetPlaneFromImageAMD(
    cl_context context, cl_mem mem, cl_uint plane, cl_int *errcode_ret);


#define cl_APPLE_gl_sharing 1
#define CL_APPLE_GL_SHARING_EXTENSION_NAME "cl_APPLE_gl_sharing"

/* cl_context_properties */
#define CL_CONTEXT_PROPERTY_USE_CGL_SHAREGROUP_APPLE 0x10000000

/* cl_gl_platform_info */
#define CL_CGL_DEVICE_FOR_CURRENT_VIRTUAL_SCREEN_APPLE 0x10000002
#define CL_CGL_DEVICES_FOR_SUPPORTED_VIRTUAL_SCREENS_APPLE 0x10000003

/* Error codes */
#define CL_INVALID_GL_CONTEXT_APPLE -1000

cl_int CL_API_CALL clGetGLContextInfoAPPLE(
    cl_context context, void *platform_gl_ctx, cl_gl_platform_info param_name,
    size_t param_value_size, void *param_value, size_t *param_value_size_ret);


#define cl_ext_atomic_counters_32 1
#define CL_EXT_ATOMIC_COUNTERS_32_EXTENSION_NAME "cl_ext_atomic_counters_32"

/* cl_device_info */
#define CL_DEVICE_MAX_ATOMIC_COUNTERS_EXT 0x4032


#define cl_img_mem_properties 1

typedef cl_bitfield cl_mem_alloc_flags_img;


#define cl_img_scheduling_controls 1
#define CL_IMG_SCHEDULING_CONTROLS_EXTENSION_NAME "cl_img_scheduling_controls"
#define CL_IMG_SCHEDULING_CONTROLS_EXTENSION_VERSION CL_MAKE_VERSION(0, 3, 0)

typedef cl_bitfield cl_device_scheduling_controls_capabilities_img;

/* cl_device_scheduling_controls_capabilities_img */
#define CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG (1 << 0)
#define CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG (1 << 1)
#define CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG (1 << 2)
#define CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG (1 << 3)
#define CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG (1 << 8)
#define CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG (1 << 9)
#define CL_DEVICE_WORK_GROUP_EXECUTE_COUNT_IMG (1 << 10)

/* cl_device_info */
#define CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_IMG 0x4222

/* cl_queue_properties */
#define CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_IMG 0x4223
#define CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_IMG 0x4224
#define CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG 0x4225
#define CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG 0x4226
#define CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG 0x4227
#define CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG 0x4228
#define CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG 0x4229
#define CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG 0x422A
#define CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_EXECUTE_COUNT_IMG 0x422B


#define cl_img_yuv_image 1

/* cl_channel_order */
#define CL_NV21 0x40D0
#define CL_YV12 0x40D1


#define cl_intel_dx9_media_sharing 1

/* cl_command_type */
#define CL_COMMAND_ACQUIRE_D3D9_OBJECTS_INTEL 0x402A
#define CL_COMMAND_RELEASE_D3D9_OBJECTS_INTEL 0x402B


#define cl_intel_fpga_host_pipe 1
#define CL_INTEL_FPGA_HOST_PIPE_EXTENSION_NAME "cl_intel_fpga_host_pipe"

/* cl_kernel_arg_info */
#define CL_KERNEL_ARG_HOST_ACCESSIBLE_PIPE_INTEL 0x4210

/* cl_device_info */
#define CL_DEVICE_MAX_HOST_READ_PIPES_INTEL 0x4211
#define CL_DEVICE_MAX_HOST_WRITE_PIPES_INTEL 0x4212

/* Error codes */
#define CL_PIPE_FULL -1111
#define CL_PIPE_EMPTY -1112

cl_int CL_API_CALL clReadPipeIntelFPGA(cl_mem pipe, void *ptr);

cl_int CL_API_CALL clWritePipeIntelFPGA(cl_mem pipe, const void *ptr);

void *CL_API_CALL clMapHostPipeIntelFPGA(
    cl_mem pipe, cl_map_flags map_flags, size_t requested_size, size_t *mapped_size,
    cl_int *errcode_ret);

cl_int CL_API_CALL clUnmapHostPipeIntelFPGA(
    cl_mem pipe, void *mapped_ptr, size_t size_to_unmap, size_t *unmapped_size);


#define cl_nv_create_buffer 1
#define CL_NV_CREATE_BUFFER_EXTENSION_NAME "cl_nv_create_buffer"

typedef cl_bitfield cl_mem_flags_NV;

/* cl_mem_flags_NV */
#define CL_MEM_LOCATION_HOST_NV (1 << 0)
#define CL_MEM_PINNED_NV (1 << 1)

cl_mem CL_API_CALL clCreateBufferNV(
    cl_context context, cl_mem_flags flags, cl_mem_flags_NV flags_NV, size_t size, void *host_ptr,
    cl_int *errcode_ret);


#define cl_nv_d3d9_sharing 1
#define CL_NV_D3D9_SHARING_EXTENSION_NAME "cl_nv_d3d9_sharing"

typedef cl_uint cl_d3d9_device_source_nv;
typedef cl_uint cl_d3d9_device_set_nv;

/* cl_d3d9_device_source_nv */
#define CL_D3D9_DEVICE_NV 0x4022
#define CL_D3D9_ADAPTER_NAME_NV 0x4023

/* cl_d3d9_device_set_nv */
#define CL_PREFERRED_DEVICES_FOR_D3D9_NV 0x4024
#define CL_ALL_DEVICES_FOR_D3D9_NV 0x4025

/* cl_context_properties */
#define CL_CONTEXT_D3D9_DEVICE_NV 0x4026

/* cl_mem_info */
#define CL_MEM_D3D9_RESOURCE_NV 0x4027

/* cl_image_info */
#define CL_IMAGE_D3D9_FACE_NV 0x4028
#define CL_IMAGE_D3D9_LEVEL_NV 0x4029

/* cl_command_type */
#define CL_COMMAND_ACQUIRE_D3D9_OBJECTS_NV 0x402A
#define CL_COMMAND_RELEASE_D3D9_OBJECTS_NV 0x402B

/* Error codes */
#define CL_INVALID_D3D9_DEVICE_NV -1010
#define CL_INVALID_D3D9_RESOURCE_NV -1011
#define CL_D3D9_RESOURCE_ALREADY_ACQUIRED_NV -1012
#define CL_D3D9_RESOURCE_NOT_ACQUIRED_NV -1013

cl_int CL_API_CALL clGetDeviceIDsFromD3D9NV(
    cl_platform_id platform, cl_d3d9_device_source_nv d3d_device_source, void *d3d_object,
    cl_d3d9_device_set_nv d3d_device_set, cl_uint num_entries, cl_device_id *devices,
    cl_uint *num_devices);

cl_mem CL_API_CALL clCreateFromD3D9VertexBufferNV(
    cl_context context, cl_mem_flags flags, IDirect3DVertexBuffer9 *resource, cl_int *errcode_ret);

cl_mem CL_API_CALL clCreateFromD3D9IndexBufferNV(
    cl_context context, cl_mem_flags flags, IDirect3DIndexBuffer9 *resource, cl_int *errcode_ret);

cl_mem CL_API_CALL clCreateFromD3D9SurfaceNV(
    cl_context context, cl_mem_flags flags, IDirect3DSurface9 *resource, cl_int *errcode_ret);

cl_mem CL_API_CALL clCreateFromD3D9TextureNV(
    cl_context context, cl_mem_flags flags, IDirect3DTexture9 *resource, UINT miplevel,
    cl_int *errcode_ret);

cl_mem CL_API_CALL clCreateFromD3D9CubeTextureNV(
    cl_context context, cl_mem_flags flags, IDirect3DCubeTexture9 *resource,
    D3DCUBEMAP_FACES facetype, UINT miplevel, cl_int *errcode_ret);

cl_mem CL_API_CALL clCreateFromD3D9VolumeTextureNV(
    cl_context context, cl_mem_flags flags, IDirect3DVolumeTexture9 *resource, UINT miplevel,
    cl_int *errcode_ret);

cl_int CL_API_CALL clEnqueueAcquireD3D9ObjectsNV(
    cl_command_queue command_queue, cl_uint num_objects, const cl_mem *mem_objects,
    cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event);

cl_int CL_API_CALL clEnqueueReleaseD3D9ObjectsNV(
    cl_command_queue command_queue, cl_uint num_objects, cl_mem *mem_objects,
    cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event);


#define cl_nv_d3d10_sharing 1
#define CL_NV_D3D10_SHARING_EXTENSION_NAME "cl_nv_d3d10_sharing"

typedef cl_uint cl_d3d10_device_source_nv;
typedef cl_uint cl_d3d10_device_set_nv;

/* cl_d3d10_device_source_nv */
#define CL_D3D10_DEVICE_NV 0x4010
#define CL_D3D10_DXGI_ADAPTER_NV 0x4011

/* cl_d3d10_device_set_nv */
#define CL_PREFERRED_DEVICES_FOR_D3D10_NV 0x4012
#define CL_ALL_DEVICES_FOR_D3D10_NV 0x4013

/* cl_context_properties */
#define CL_CONTEXT_D3D10_DEVICE_NV 0x4014

/* cl_mem_info */
#define CL_MEM_D3D10_RESOURCE_NV 0x4015

/* cl_image_info */
#define CL_IMAGE_D3D10_SUBRESOURCE_NV 0x4016

/* cl_command_type */
#define CL_COMMAND_ACQUIRE_D3D10_OBJECTS_NV 0x4017
#define CL_COMMAND_RELEASE_D3D10_OBJECTS_NV 0x4018

/* Error codes */
#define CL_INVALID_D3D10_DEVICE_NV -1002
#define CL_INVALID_D3D10_RESOURCE_NV -1003
#define CL_D3D10_RESOURCE_ALREADY_ACQUIRED_NV -1004
#define CL_D3D10_RESOURCE_NOT_ACQUIRED_NV -1005

cl_int CL_API_CALL clGetDeviceIDsFromD3D10NV(
    cl_platform_id platform, cl_d3d10_device_source_nv d3d_device_source, void *d3d_object,
    cl_d3d10_device_set_nv d3d_device_set, cl_uint num_entries, cl_device_id *devices,
    cl_uint *num_devices);

cl_mem CL_API_CALL clCreateFromD3D10BufferNV(
    cl_context context, cl_mem_flags flags, ID3D10Buffer *resource, cl_int *errcode_ret);

cl_mem CL_API_CALL clCreateFromD3D10Texture2DNV(
    cl_context context, cl_mem_flags flags, ID3D10Texture2D *resource, UINT subresource,
    cl_int *errcode_ret);

cl_mem CL_API_CALL clCreateFromD3D10Texture3DNV(
    cl_context context, cl_mem_flags flags, ID3D10Texture3D *resource, UINT subresource,
    cl_int *errcode_ret);

cl_int CL_API_CALL clEnqueueAcquireD3D10ObjectsNV(
    cl_command_queue command_queue, cl_uint num_objects, const cl_mem *mem_objects,
    cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event);

cl_int CL_API_CALL clEnqueueReleaseD3D10ObjectsNV(
    cl_command_queue command_queue, cl_uint num_objects, cl_mem *mem_objects,
    cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event);


#define cl_nv_d3d11_sharing 1
#define CL_NV_D3D11_SHARING_EXTENSION_NAME "cl_nv_d3d11_sharing"

typedef cl_uint cl_d3d11_device_source_nv;
typedef cl_uint cl_d3d11_device_set_nv;

/* cl_d3d11_device_source_nv */
#define CL_D3D11_DEVICE_NV 0x4019
#define CL_D3D11_DXGI_ADAPTER_NV 0x401A

/* cl_d3d11_device_set_nv */
#define CL_PREFERRED_DEVICES_FOR_D3D11_NV 0x401B
#define CL_ALL_DEVICES_FOR_D3D11_NV 0x401C

/* cl_context_properties */
#define CL_CONTEXT_D3D11_DEVICE_NV 0x401D

/* cl_mem_info */
#define CL_MEM_D3D11_RESOURCE_NV 0x401E

/* cl_image_info */
#define CL_IMAGE_D3D11_SUBRESOURCE_NV 0x401F

/* cl_command_type */
#define CL_COMMAND_ACQUIRE_D3D11_OBJECTS_NV 0x4020
#define CL_COMMAND_RELEASE_D3D11_OBJECTS_NV 0x4021

/* Error codes */
#define CL_INVALID_D3D11_DEVICE_NV -1006
#define CL_INVALID_D3D11_RESOURCE_NV -1007
#define CL_D3D11_RESOURCE_ALREADY_ACQUIRED_NV -1008
#define CL_D3D11_RESOURCE_NOT_ACQUIRED_NV -1009

cl_int CL_API_CALL clGetDeviceIDsFromD3D11NV(
    cl_platform_id platform, cl_d3d11_device_source_nv d3d_device_source, void *d3d_object,
    cl_d3d11_device_set_nv d3d_device_set, cl_uint num_entries, cl_device_id *devices,
    cl_uint *num_devices);

cl_mem CL_API_CALL clCreateFromD3D11BufferNV(
    cl_context context, cl_mem_flags flags, ID3D11Buffer *resource, cl_int *errcode_ret);

cl_mem CL_API_CALL clCreateFromD3D11Texture2DNV(
    cl_context context, cl_mem_flags flags, ID3D11Texture2D *resource, UINT subresource,
    cl_int *errcode_ret);

cl_mem CL_API_CALL clCreateFromD3D11Texture3DNV(
    cl_context context, cl_mem_flags flags, ID3D11Texture3D *resource, UINT subresource,
    cl_int *errcode_ret);

cl_int CL_API_CALL clEnqueueAcquireD3D11ObjectsNV(
    cl_command_queue command_queue, cl_uint num_objects, const cl_mem *mem_objects,
    cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event);

cl_int CL_API_CALL clEnqueueReleaseD3D11ObjectsNV(
    cl_command_queue command_queue, cl_uint num_objects, cl_mem *mem_objects,
    cl_uint num_events_in_wait_list, const cl_event *event_wait_list, cl_event *event);


#define cl_nv_device_attribute_query 1

/* cl_device_info */
#define CL_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT_NV 0x4007
#define CL_DEVICE_PCI_BUS_ID_NV 0x4008
#define CL_DEVICE_PCI_SLOT_ID_NV 0x4009
#define CL_DEVICE_PCI_DOMAIN_ID_NV 0x400A
#define CL_DEVICE_MAX_LOCAL_MEMORY_PER_SM_NV 0x400B


#define cl_nv_kernel_attribute 1
#define CL_NV_KERNEL_ATTRIBUTE_EXTENSION_NAME "cl_nv_kernel_attribute"

typedef enum { CL_KERNEL_PREFERRED_LOCAL_MEMORY_SIZE_NV = 0 } cl_kernel_attribute_nv;

cl_int CL_API_CALL clSetKernelAttributeNV(
    cl_kernel kernel, cl_device_id device, cl_kernel_attribute_nv k_attr, size_t param_value_size,
    const void *param_value);

cl_int CL_API_CALL clGetKernelAttributeNV(
    cl_kernel kernel, cl_device_id device, cl_kernel_attribute_nv k_attr, size_t param_value_size,
    void *param_value, size_t *param_value_size_ret);
