/* The Direct3D 9 types that the OpenCL headers name. */
#pragma once
#include "d3d_common.h"

typedef unsigned int D3DFORMAT;
typedef struct IDirect3DSurface9 IDirect3DSurface9;
