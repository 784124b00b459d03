/* The OpenCL types that clblast_c.h names, for a machine that has no OpenCL headers.
   Only their names reach the bindings: opencl-ffi supplies the definitions. */
#include <stddef.h>

typedef struct _cl_command_queue *cl_command_queue;
typedef struct _cl_device_id *cl_device_id;
typedef struct _cl_event *cl_event;
typedef struct _cl_mem *cl_mem;
typedef unsigned short cl_half;
typedef struct { float s[2]; } cl_float2;
typedef struct { double s[2]; } cl_double2;
