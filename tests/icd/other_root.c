/* A preloaded library that shows the program /dev and /opt from the current folder, and none of the machine's
   folders of drivers. Mounting them needs root. */

#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define REAL(function) ((__typeof__(&function))dlsym(RTLD_NEXT, #function))

static const char *moved(const char *path) {
    return path && (strncmp(path, "/dev", 4) == 0 || strncmp(path, "/opt", 4) == 0) ? path + 1 : path;
}

DIR *opendir(const char *path) { return REAL(opendir)(strstr(path, "/etc/OpenCL") ? "" : moved(path)); }

void *dlopen(const char *path, int flags) { return REAL(dlopen)(moved(path), flags); }

int statx(int folder, const char *path, int flags, unsigned mask, struct statx *out) {
    return REAL(statx)(folder, moved(path), flags, mask, out);
}

int access(const char *path, int mode) {
    /* No file is closed to root, so root asks as another user. */
    if (getuid() == 0) setresuid(65534, -1, -1);
    return REAL(access)(moved(path), mode);
}
