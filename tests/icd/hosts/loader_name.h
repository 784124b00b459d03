/* Prints the loader's name as clinfo does, so that a test can check which loader it had. */
#define CL_TARGET_OPENCL_VERSION 110
#include <CL/cl.h>
#include <stdio.h>

typedef void *LookUp(const char *);

static void print_loader_name(LookUp *look_up) {
    typedef cl_int Query(cl_uint, size_t, void *, size_t *);
    enum { NAME = 3 };
    char name[100] = "";
    ((Query *)look_up("clGetICDLoaderInfoOCLICD"))(NAME, sizeof name, name, NULL);
    printf("ICD loader Name %s\n", name);
}
