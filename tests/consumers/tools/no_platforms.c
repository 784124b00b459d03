/* A preloaded tool that hides every platform. */

int clGetPlatformIDs(void) { return -1001; }
