/* Apple's name for Khronos's header. */
#include <CL/cl_ext.h>
#include <CL/cl_gl.h>
