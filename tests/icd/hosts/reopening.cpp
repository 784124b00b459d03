// Opens the loader, works and closes it, twice, as a host does with a plug-in that uses OpenCL.
#include "loader_name.h"
#include <dlfcn.h>

int main() {
    for (cl_uint round = 1; round <= 2; round++) {
        void *loader = dlopen("libOpenCL.so.1", RTLD_NOW);
        auto list = (decltype(&clGetPlatformIDs))dlsym(loader, "clGetPlatformIDs");
        cl_platform_id platforms[2];
        if (list(round, platforms, nullptr) != CL_SUCCESS) return 1;
        print_loader_name((LookUp *)dlsym(loader, "clGetExtensionFunctionAddress"));
        dlclose(loader);
    }
}
