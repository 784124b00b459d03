/* A preloaded tool that takes the library's place, as Oclgrind's does. It has only what stubs.c needs. */

#define CL_TARGET_OPENCL_VERSION 110
#include <CL/cl.h>
#include <stdio.h>

cl_int clUnloadCompiler(void) { return CL_SUCCESS; }

cl_kernel clCreateKernel(cl_program program, const char *name, cl_int *status) {
    (void)program, (void)name;
    fprintf(stderr, "[whole]\n");
    *status = CL_INVALID_PROGRAM;
    return NULL;
}
