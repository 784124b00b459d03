/* clang's own limits.h has C's limits. The system's are unknown, and so poisoned, as in unknown.h. */
#pragma once

#if __has_include_next(<limits.h>)
#include_next <limits.h>
#endif
#pragma GCC poison PATH_MAX NAME_MAX HOST_NAME_MAX LINE_MAX IOV_MAX PIPE_BUF PAGE_SIZE SSIZE_MAX LONG_BIT WORD_BIT
