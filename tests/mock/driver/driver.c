/* A driver whose handles point to their own behaviour, so that tests can run side by side. */

#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_1_APIS
#include <CL/cl.h>
#include <CL/cl_gl.h>
#include <string.h>

struct object {
    cl_int (*answer)(const struct object *, cl_uint query, size_t size, void *value, size_t *size_ret);
};

/* Pseudo-queries; lib.rs has the same numbers. */
enum { LIST = 1, ADDRESS = 2 };

static cl_int ask(const void *handle, cl_uint query, size_t size, void *value, size_t *size_ret) {
    const struct object *object = handle;
    return object->answer(object, query, size, value, size_ret);
}

static cl_int list(const void *handle, cl_uint capacity, void *entries, cl_uint *count) {
    size_t wide = *count;
    cl_int status = ask(handle, LIST, capacity, entries, &wide);
    *count = (cl_uint)wide;
    return status;
}

#define INFO(function, handle_type) \
    cl_int CL_API_CALL function(handle_type handle, cl_uint query, size_t size, void *value, size_t *size_ret) { \
        return ask(handle, query, size, value, size_ret); \
    }
INFO(clGetPlatformInfo, cl_platform_id)
INFO(clGetDeviceInfo, cl_device_id)
INFO(clGetMemObjectInfo, cl_mem)
INFO(clGetProgramInfo, cl_program)
INFO(clGetCommandQueueInfo, cl_command_queue)
INFO(clGetKernelInfo, cl_kernel)

#define DEVICE_INFO(function, handle_type) \
    cl_int CL_API_CALL function(handle_type handle, cl_device_id device, cl_uint query, size_t size, void *value, size_t *size_ret) { \
        (void)device; \
        return ask(handle, query, size, value, size_ret); \
    }
DEVICE_INFO(clGetProgramBuildInfo, cl_program)
DEVICE_INFO(clGetKernelWorkGroupInfo, cl_kernel)

cl_int CL_API_CALL clGetKernelSubGroupInfo(cl_kernel kernel, cl_device_id device, cl_uint query,
        size_t input_size, const void *input, size_t size, void *value, size_t *size_ret) {
    (void)device;
    return (input_size == 0) != (input == NULL) ? CL_INVALID_VALUE : ask(kernel, query, size, value, size_ret);
}

static cl_int refuse(const struct object *object, cl_uint query, size_t size, void *value, size_t *size_ret) {
    (void)object, (void)query, (void)size, (void)value, (void)size_ret;
    return CL_INVALID_VALUE;
}

cl_int CL_API_CALL clGetPlatformIDs(cl_uint capacity, cl_platform_id *platforms, cl_uint *count) {
    static struct object only = {refuse};
    if (capacity > 0) platforms[0] = (cl_platform_id)&only;
    if (count) *count = 1;
    return CL_SUCCESS;
}

cl_int CL_API_CALL clGetDeviceIDs(cl_platform_id platform, cl_device_type type, cl_uint capacity,
        cl_device_id *devices, cl_uint *count) {
    (void)type;
    return list(platform, capacity, devices, count);
}

cl_int CL_API_CALL clGetSupportedImageFormats(cl_context context, cl_mem_flags flags,
        cl_mem_object_type type, cl_uint capacity, cl_image_format *formats, cl_uint *count) {
    (void)flags, (void)type;
    return list(context, capacity, formats, count);
}

void *CL_API_CALL clGetExtensionFunctionAddressForPlatform(cl_platform_id platform, const char *name) {
    size_t address = 0;
    ask(platform, ADDRESS, 0, (void *)name, &address);
    return (void *)address;
}

/* These three are exported by the library, as in ICD loaders and Apple's framework. */
cl_int CL_API_CALL clRetainDeviceEXT(cl_device_id device) {
    (void)device;
    return 11;
}

cl_int CL_API_CALL clSetMemObjectDestructorAPPLE(cl_mem mem, void (CL_CALLBACK *notify)(cl_mem, void *), void *data) {
    notify(mem, data);
    return CL_SUCCESS;
}

cl_int CL_API_CALL clGetGLObjectInfo(cl_mem mem, cl_gl_object_type *type, cl_GLuint *name) {
    (void)mem;
    *type = CL_GL_OBJECT_BUFFER;
    *name = 7;
    return CL_SUCCESS;
}

void *CL_API_CALL clGetExtensionFunctionAddress(const char *name) {
    return strcmp(name, "clRetainDeviceEXT") == 0 ? (void *)clRetainDeviceEXT : NULL;
}

/* Calls back at once. On 32-bit x86, fails if the callback's convention unbalanced the stack. */
cl_int CL_API_CALL clSetEventCallback(cl_event event, cl_int status,
        void (CL_CALLBACK *callback)(cl_event, cl_int, void *), void *data) {
    void *before = NULL, *after = NULL;
#ifdef __i386__
    __asm__ volatile("mov %%esp, %0" : "=m"(before) : : "memory");
#endif
    callback(event, status, data);
#ifdef __i386__
    __asm__ volatile("mov %%esp, %0" : "=m"(after) : : "memory");
#endif
    return before == after ? CL_SUCCESS : CL_INVALID_VALUE;
}
