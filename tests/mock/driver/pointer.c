/* Like a library with a loader of its own: its global variables have the names of OpenCL functions. */

void *clGetPlatformIDs, *clUnloadPlatformCompiler;

/* Crashes if the name is bound to the real function. */
int assign(void) {
    clGetPlatformIDs = &clUnloadPlatformCompiler;
    return 1;
}

/* Named as OpenCL's functions are, but not one of them. */
int clAcmeSetup(void) { return 0; }
