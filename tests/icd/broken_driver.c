/* A driver that no loader lists. It has PLATFORMS platforms, which answer no query. */

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_icd.h>
#include <string.h>

static cl_int refuse(cl_platform_id platform, cl_platform_info query, size_t size, void *value, size_t *size_ret) {
    return CL_INVALID_VALUE;
}

static const cl_icd_dispatch table = {.clGetPlatformInfo = refuse};
static const cl_icd_dispatch *platform = &table;

static cl_int list(cl_uint capacity, cl_platform_id *platforms, cl_uint *count) {
    if (capacity > 0) platforms[0] = (cl_platform_id)&platform;
    if (count) *count = PLATFORMS;
    return PLATFORMS ? CL_SUCCESS : CL_PLATFORM_NOT_FOUND_KHR;
}

void *clGetExtensionFunctionAddress(const char *name) {
    return strcmp(name, "clIcdGetPlatformIDsKHR") == 0 ? (void *)list : NULL;
}

#ifdef ABSENT
void ABSENT(void);
void never_called(void) { ABSENT(); }
#endif
