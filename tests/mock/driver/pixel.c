/* Like libOpenCL-pixel.so: it exports no cl* function, and hands them out once it is enabled. */

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <string.h>

static int enabled;

static cl_int CL_API_CALL list_platforms(cl_uint capacity, cl_platform_id *platforms, cl_uint *count) {
    if (capacity > 0) platforms[0] = (cl_platform_id)64;
    if (count) *count = 1;
    return CL_SUCCESS;
}

static cl_int flush_lookups;

/* Stands for clFlush, and returns how often that was looked up. */
static cl_int CL_API_CALL count_lookups(cl_command_queue queue) {
    (void)queue;
    return flush_lookups;
}

void enableOpenCL(void) { enabled = 1; }

void *loadOpenCLPointer(const char *name) {
    if (!enabled) return NULL;
    if (strcmp(name, "clFlush") == 0) {
        flush_lookups++;
        return (void *)count_lookups;
    }
    return strcmp(name, "clGetPlatformIDs") == 0 ? (void *)list_platforms : NULL;
}
