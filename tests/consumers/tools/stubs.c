/* Takes functions' addresses, as opencl.hpp does. Built with -no-pie, it then exports a stub for each. */

#define CL_TARGET_OPENCL_VERSION 110
#include <CL/cl.h>

int main(void) {
    void *volatile taken[] = {clGetPlatformIDs, clUnloadCompiler, clCreateKernel};
    (void)taken;
    cl_int status = CL_SUCCESS;
    clCreateKernel(NULL, "add", &status);
    return status != CL_INVALID_PROGRAM;
}
