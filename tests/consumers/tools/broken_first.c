/* A preloaded tool that lists a broken platform and a broken device before the real ones. */

#define _GNU_SOURCE
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <dlfcn.h>
#include <stdio.h>

#define BROKEN ((void *)1)
#define NEXT(function) ((__typeof__(&function))dlsym(RTLD_NEXT, #function))

static cl_int refuse(const char *what) {
    fprintf(stderr, "[broken %s]\n", what);
    return CL_INVALID_VALUE;
}

cl_int clGetPlatformIDs(cl_uint capacity, cl_platform_id *platforms, cl_uint *count) {
    if (capacity > 0) *platforms++ = BROKEN, capacity--;
    cl_int status = NEXT(clGetPlatformIDs)(capacity, platforms, count);
    if (count) ++*count;
    return status;
}

cl_int clGetPlatformInfo(cl_platform_id platform, cl_platform_info query, size_t size, void *value, size_t *size_ret) {
    if (platform == BROKEN) return refuse("platform");
    return NEXT(clGetPlatformInfo)(platform, query, size, value, size_ret);
}

cl_int clGetDeviceIDs(cl_platform_id platform, cl_device_type type, cl_uint capacity, cl_device_id *devices, cl_uint *count) {
    if (platform == BROKEN) return refuse("platform");
    if (capacity > 0) *devices++ = BROKEN, capacity--;
    cl_int status = NEXT(clGetDeviceIDs)(platform, type, capacity, devices, count);
    if (count) ++*count;
    return status;
}

cl_int clGetDeviceInfo(cl_device_id device, cl_device_info query, size_t size, void *value, size_t *size_ret) {
    if (device == BROKEN) return refuse("device");
    return NEXT(clGetDeviceInfo)(device, query, size, value, size_ret);
}
