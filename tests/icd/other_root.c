/* A preloaded library that shows the program /dev, /opt, /usr/local/lib and ldconfig's cache from the current folder, and
   none of the machine's folders of drivers. Mounting them needs root. */

#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <linux/capability.h>
#include <stdarg.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#define REAL(function) ((__typeof__(&function))dlsym(RTLD_NEXT, #function))

/* No file is closed to root, until it gives up its capabilities. */
__attribute__((constructor)) static void heed_permissions(void) {
    struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
    struct __user_cap_data_struct none[_LINUX_CAPABILITY_U32S_3] = {0};
    syscall(SYS_capset, &header, none);
}

static const char *moved(const char *path) {
    static const char *const starts[] = {"/dev", "/opt", "/usr/local/lib", "/etc/ld.so.cache", NULL};
    for (const char *const *start = starts; path && *start; start++) {
        if (strncmp(path, *start, strlen(*start)) == 0) return path + 1;
    }
    return path;
}

DIR *opendir(const char *path) { return REAL(opendir)(strstr(path, "/etc/OpenCL") ? "" : moved(path)); }

void *dlopen(const char *path, int flags) { return REAL(dlopen)(moved(path), flags); }

int open64(const char *path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    int mode = flags & O_CREAT ? va_arg(rest, int) : 0;
    va_end(rest);
    return REAL(open64)(moved(path), flags, mode);
}

int statx(int folder, const char *path, int flags, unsigned mask, struct statx *out) {
    return REAL(statx)(folder, moved(path), flags, mask, out);
}

int access(const char *path, int mode) { return REAL(access)(moved(path), mode); }
