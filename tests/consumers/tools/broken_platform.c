/* A preloaded tool that puts a platform which refuses every call before the real ones. */

#define _GNU_SOURCE
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <dlfcn.h>
#include <stdio.h>

#define BROKEN ((cl_platform_id)1)
#define NEXT(function) ((__typeof__(&function))dlsym(RTLD_NEXT, #function))

cl_int clGetPlatformIDs(cl_uint capacity, cl_platform_id *platforms, cl_uint *count) {
    if (capacity > 0) *platforms++ = BROKEN, capacity--;
    cl_int status = NEXT(clGetPlatformIDs)(capacity, platforms, count);
    if (count) ++*count;
    return status;
}

cl_int clGetPlatformInfo(cl_platform_id platform, cl_platform_info query, size_t size, void *value, size_t *size_ret) {
    if (platform == BROKEN) return CL_INVALID_VALUE;
    return NEXT(clGetPlatformInfo)(platform, query, size, value, size_ret);
}

cl_int clGetDeviceIDs(cl_platform_id platform, cl_device_type type, cl_uint capacity, cl_device_id *devices, cl_uint *count) {
    if (platform != BROKEN) return NEXT(clGetDeviceIDs)(platform, type, capacity, devices, count);
    fputs("[broken platform]\n", stderr);
    return CL_INVALID_VALUE;
}
