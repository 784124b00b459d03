/* The Windows types that all Direct3D stand-ins share. */
#pragma once

typedef unsigned int UINT;
typedef void *HANDLE;
typedef unsigned int DXGI_FORMAT;
