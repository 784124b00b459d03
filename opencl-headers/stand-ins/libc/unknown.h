/* Macros that the target's C library may define. An #if would take each for undefined, and could choose
 * a wrong layout. A poisoned name is an error instead. */
#pragma once

/* The include guard of <features.h>, which the headers of glibc and musl include. Those would be the host's. */
#pragma GCC poison _FEATURES_H

/* Which library it is, and what it offers. A name that clang's own limits.h tests cannot be here. */
#if defined __linux__ || defined __GNU__
#pragma GCC poison __GLIBC__ __GLIBC_MINOR__ __GLIBC_PREREQ __GLIBC_USE __GNUC_PREREQ
#pragma GCC poison __UCLIBC__ __NDK_MAJOR__ __TIMESIZE __SYSCALL_WORDSIZE __FD_SETSIZE
#pragma GCC poison __USE_MISC __USE_POSIX __USE_XOPEN __USE_XOPEN2K __USE_XOPEN2K8
#pragma GCC poison __USE_ISOC99 __USE_ISOC11 __USE_FILE_OFFSET64 __USE_LARGEFILE64 __USE_TIME_BITS64
#elif defined _WIN32
#pragma GCC poison _UCRT __MSVCRT_VERSION__ __MINGW64_VERSION_MAJOR __MINGW32_MAJOR_VERSION _CRT_PACKING
#else
#pragma GCC poison __NEWLIB__ _NEWLIB_VERSION __PICOLIBC__ __BSD_VISIBLE __POSIX_VISIBLE __XSI_VISIBLE
#pragma GCC poison __DARWIN_C_LEVEL __DARWIN_UNIX03 __DARWIN_BYTE_ORDER
#endif
#ifdef __ANDROID__
#define __BIONIC__ 1
#ifndef __ANDROID_API__
#pragma GCC poison __ANDROID_API__
#endif
#endif

/* The byte order and the size of a word. */
#ifndef _WIN32
#pragma GCC poison __BYTE_ORDER __LITTLE_ENDIAN __BIG_ENDIAN __FLOAT_WORD_ORDER
#pragma GCC poison _BYTE_ORDER BYTE_ORDER LITTLE_ENDIAN BIG_ENDIAN
#ifndef __WORDSIZE
#pragma GCC poison __WORDSIZE
#endif
#endif
