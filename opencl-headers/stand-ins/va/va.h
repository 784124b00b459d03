/* The VA-API types that the OpenCL headers name. */
#pragma once

typedef unsigned int VASurfaceID;
typedef struct VAImageFormat VAImageFormat;
