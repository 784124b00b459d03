/* A preloaded tool that wraps one function, and passes the call on. */

#define _GNU_SOURCE
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <dlfcn.h>
#include <stdio.h>

cl_kernel clCreateKernel(cl_program program, const char *name, cl_int *status) {
    fprintf(stderr, "[tracer] %s\n", name);
    return ((__typeof__(&clCreateKernel))dlsym(RTLD_NEXT, __func__))(program, name, status);
}
