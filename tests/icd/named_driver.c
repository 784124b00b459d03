/* A driver that behaves as its file's name says, and names its platform and device after that file. It works
   unless the name starts with one of the words below. It prints when it is opened and when it starts. */

#define _GNU_SOURCE
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_icd.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char name[256];

static int is(const char *word) { return strncmp(name, word, strlen(word)) == 0; }

__attribute__((constructor)) static void open_driver(void) {
    Dl_info info;
    dladdr(name, &info);
    strcpy(name, strrchr(info.dli_fname, '/') + 1);
    fprintf(stderr, "opened %s\n", name);
}

static cl_int text(const char *reply, size_t size, void *value, size_t *size_ret) {
    if (value && size <= strlen(reply)) return CL_INVALID_VALUE;
    if (value) strcpy(value, reply);
    if (size_ret) *size_ret = strlen(reply) + 1;
    return CL_SUCCESS;
}

static cl_int platform_info(cl_platform_id id, cl_platform_info query, size_t size, void *value, size_t *size_ret) {
    if (is("mute")) return CL_INVALID_VALUE;
    return text(query == CL_PLATFORM_NAME ? name : "OpenCL 1.2 cl_khr_icd", size, value, size_ret);
}

static cl_int device_info(cl_device_id id, cl_device_info query, size_t size, void *value, size_t *size_ret) {
    char reply[sizeof name + 16];
    sprintf(reply, "device of %s", name);
    return text(reply, size, value, size_ret);
}

static cl_int list_devices(cl_platform_id id, cl_device_type type, cl_uint room, cl_device_id *ids, cl_uint *count);

static const cl_icd_dispatch table = {
    .clGetPlatformInfo = platform_info, .clGetDeviceIDs = list_devices, .clGetDeviceInfo = device_info};
static const cl_icd_dispatch *handles[64] = {&table};

/* Only "custom" heeds the type. */
static cl_int list_devices(cl_platform_id id, cl_device_type type, cl_uint room, cl_device_id *ids, cl_uint *count) {
    if (is("custom") && type != CL_DEVICE_TYPE_CUSTOM) return CL_DEVICE_NOT_FOUND;
    if (room > 0) ids[0] = (cl_device_id)handles;
    if (count) *count = 1;
    return CL_SUCCESS;
}

static cl_int list_platforms(cl_uint room, cl_platform_id *ids, cl_uint *count) {
    static int calls;
    if (calls++ == 0) {
        fprintf(stderr, "started %s\n", name);
        if (is("slow")) sleep(10);
        if (is("stuck")) pause();
        if (is("crash")) abort();
    }
    if (is("idle")) return CL_PLATFORM_NOT_FOUND_KHR;
    if (is("failing")) return CL_OUT_OF_HOST_MEMORY;
    /* "fresh" gives another handle on each call. */
    int index = is("fresh") ? calls : 0;
    handles[index] = &table;
    if (room > 0) ids[0] = (cl_platform_id)&handles[index];
    if (count) *count = 1;
    return CL_SUCCESS;
}

#define EXPORT(function, target) __typeof__(target) function __attribute__((alias(#target)))

#if defined EXPORT_LISTING
/* ocl-icd finds this export. Khronos's loader asks only clGetExtensionFunctionAddress. */
EXPORT(clIcdGetPlatformIDsKHR, list_platforms);
EXPORT(clGetPlatformInfo, platform_info);

void *clGetExtensionFunctionAddress(const char *function) { return NULL; }
#elif defined WHOLE_LIBRARY
/* Then it is no driver, and a program calls it directly. */
EXPORT(clGetPlatformIDs, list_platforms);
EXPORT(clGetPlatformInfo, platform_info);
EXPORT(clGetDeviceIDs, list_devices);
EXPORT(clGetDeviceInfo, device_info);

void *clGetExtensionFunctionAddress(const char *function) { return NULL; }
#else
void *clGetExtensionFunctionAddress(const char *function) {
    /* ocl-icd skips a driver without this one, and leaves it open. */
    if (strcmp(function, "clGetPlatformInfo") == 0 && !is("mute_and_bare")) return platform_info;
    return strcmp(function, "clIcdGetPlatformIDsKHR") == 0 ? list_platforms : NULL;
}
#endif

#ifdef ABSENT
void ABSENT(void);
void never_called(void) { ABSENT(); }
#endif
