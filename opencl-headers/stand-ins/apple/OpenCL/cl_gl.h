/* Apple's name for Khronos's header. */
#include <CL/cl_gl.h>
