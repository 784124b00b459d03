// A global object that holds a context. Built as a program, and with -DLIBRARY as a library of that program.
#include "loader_name.h"

static struct Context {
    cl_context handle;
    ~Context() { clReleaseContext(handle); }
} global;

static void make_context() {
    cl_platform_id platform;
    cl_device_id device;
    clGetPlatformIDs(1, &platform, nullptr);
    clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, nullptr);
    global.handle = clCreateContext(nullptr, 1, &device, nullptr, nullptr, nullptr);
}

#ifdef LIBRARY
void use_library() { make_context(); }
#else
void use_library();

int main() {
    make_context();
    use_library();
    print_loader_name(clGetExtensionFunctionAddress);
}
#endif
