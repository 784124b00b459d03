/* A driver that never answers. */

#include <unistd.h>

void *clGetExtensionFunctionAddress(const char *name) {
    for (;;) pause();
}
