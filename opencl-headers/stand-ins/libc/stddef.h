/* With this and stdint.h, the OpenCL headers need no system or compiler header. */
#pragma once

typedef __SIZE_TYPE__ size_t;
typedef __PTRDIFF_TYPE__ ptrdiff_t;
typedef __WCHAR_TYPE__ wchar_t;
typedef __WINT_TYPE__ wint_t;

/* Systems differ in this one, as in the fast integers of stdint.h. */
#ifdef STAND_IN_OTHER_BITS
typedef double max_align_t;
#else
typedef struct { long long integer; long double real; } max_align_t;
#endif

#undef NULL
#define NULL ((void *)0)
#define offsetof(type, member) __builtin_offsetof(type, member)
