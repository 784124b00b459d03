/* The Direct3D 9 types that the OpenCL headers name. */
#pragma once
#include "d3d_common.h"

typedef unsigned int D3DFORMAT;
typedef unsigned int D3DCUBEMAP_FACES;
typedef struct IDirect3DCubeTexture9 IDirect3DCubeTexture9;
typedef struct IDirect3DIndexBuffer9 IDirect3DIndexBuffer9;
typedef struct IDirect3DSurface9 IDirect3DSurface9;
typedef struct IDirect3DTexture9 IDirect3DTexture9;
typedef struct IDirect3DVertexBuffer9 IDirect3DVertexBuffer9;
typedef struct IDirect3DVolumeTexture9 IDirect3DVolumeTexture9;
