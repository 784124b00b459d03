/* A driver of OpenCL VERSION with the suffix SUFFIX. Its functions return MARK, which shows whose they are.
 * Like a true driver of 1.1, it has no lookup by platform unless BY_PLATFORM is defined. */

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_icd.h>
#include <string.h>

static cl_int platform_info(cl_platform_id id, cl_platform_info query, size_t size, void *value, size_t *size_ret) {
    const char *text = query == CL_PLATFORM_VERSION ? "OpenCL " VERSION " mock"
        : query == CL_PLATFORM_ICD_SUFFIX_KHR ? SUFFIX
        : query == CL_PLATFORM_EXTENSIONS ? "cl_khr_icd cl_intel_unified_shared_memory"
        : query == CL_PLATFORM_NAME ? NAME
        : NULL;
    if (!text || (value && size <= strlen(text))) return CL_INVALID_VALUE;
    if (value) strcpy(value, text);
    if (size_ret) *size_ret = strlen(text) + 1;
    return CL_SUCCESS;
}

static cl_int no_devices(cl_platform_id id, cl_device_type type, cl_uint room, cl_device_id *devices, cl_uint *count) {
    if (count) *count = 0;
    return CL_DEVICE_NOT_FOUND;
}

static cl_int mark(void *first, void *second) {
    return MARK;
}

static cl_int list(cl_uint room, cl_platform_id *platforms, cl_uint *count);

static void *by_name(const char *name) {
    if (strcmp(name, "clIcdGetPlatformIDsKHR") == 0) return list;
    if (strcmp(name, "clGetPlatformInfo") == 0) return platform_info;
    if (strcmp(name, "clMemFreeINTEL") == 0) return mark;
    return strcmp(name, "clReadPipe" SUFFIX) == 0 ? mark : NULL;
}

static void *by_platform(cl_platform_id id, const char *name) {
    return by_name(name);
}

static const cl_icd_dispatch table = {
    .clGetPlatformInfo = platform_info,
    .clGetDeviceIDs = no_devices,
#ifdef BY_PLATFORM
    .clGetExtensionFunctionAddressForPlatform = by_platform,
#endif
};
static const cl_icd_dispatch *platform = &table;

static cl_int list(cl_uint room, cl_platform_id *platforms, cl_uint *count) {
    if (room > 0) platforms[0] = (cl_platform_id)&platform;
    if (count) *count = 1;
    return CL_SUCCESS;
}

void *clGetExtensionFunctionAddress(const char *name) {
    return by_name(name);
}
