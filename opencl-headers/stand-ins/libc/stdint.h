/* bindgen knows the exact-width types by name, so the Rust ones fit every target. */
#pragma once

#define STAND_IN_WIDTH(bits) \
    typedef __INT##bits##_TYPE__ int##bits##_t; \
    typedef __UINT##bits##_TYPE__ uint##bits##_t; \
    typedef __INT_LEAST##bits##_TYPE__ int_least##bits##_t; \
    typedef __UINT_LEAST##bits##_TYPE__ uint_least##bits##_t;
STAND_IN_WIDTH(8)
STAND_IN_WIDTH(16)
STAND_IN_WIDTH(32)
STAND_IN_WIDTH(64)

/* C libraries differ in these. The generator reads a header with each choice, and keeps what does not change. */
#define STAND_IN_FAST(least, bits) \
    typedef __INT##bits##_TYPE__ int_fast##least##_t; \
    typedef __UINT##bits##_TYPE__ uint_fast##least##_t;
#ifndef STAND_IN_OTHER_BITS
STAND_IN_FAST(8, 8)
STAND_IN_FAST(16, 16)
STAND_IN_FAST(32, 32)
#elif STAND_IN_OTHER_BITS == 32
STAND_IN_FAST(8, 32)
STAND_IN_FAST(16, 32)
STAND_IN_FAST(32, 32)
#else
STAND_IN_FAST(8, 64)
STAND_IN_FAST(16, 64)
STAND_IN_FAST(32, 64)
#endif
STAND_IN_FAST(64, 64)

typedef __INTPTR_TYPE__ intptr_t;
typedef __UINTPTR_TYPE__ uintptr_t;
typedef __INTMAX_TYPE__ intmax_t;
typedef __UINTMAX_TYPE__ uintmax_t;

#define INT8_MIN (-INT8_MAX - 1)
#define INT8_MAX __INT8_MAX__
#define UINT8_MAX __UINT8_MAX__
#define INT16_MIN (-INT16_MAX - 1)
#define INT16_MAX __INT16_MAX__
#define UINT16_MAX __UINT16_MAX__
#define INT32_MIN (-INT32_MAX - 1)
#define INT32_MAX __INT32_MAX__
#define UINT32_MAX __UINT32_MAX__
#define INT64_MIN (-INT64_MAX - 1)
#define INT64_MAX __INT64_MAX__
#define UINT64_MAX __UINT64_MAX__
#define INTPTR_MIN (-INTPTR_MAX - 1)
#define INTPTR_MAX __INTPTR_MAX__
#define UINTPTR_MAX __UINTPTR_MAX__
#define INTMAX_MIN (-INTMAX_MAX - 1)
#define INTMAX_MAX __INTMAX_MAX__
#define UINTMAX_MAX __UINTMAX_MAX__
#define PTRDIFF_MIN (-PTRDIFF_MAX - 1)
#define PTRDIFF_MAX __PTRDIFF_MAX__
#define SIZE_MAX __SIZE_MAX__
#define WCHAR_MAX __WCHAR_MAX__

/* These must work in an #if, so they cannot be casts. */
#define STAND_IN_PASTE(value, suffix) value##suffix
#define STAND_IN_LITERAL(value, suffix) STAND_IN_PASTE(value, suffix)
#define INT8_C(value) value
#define UINT8_C(value) value
#define INT16_C(value) value
#define UINT16_C(value) value
#define INT32_C(value) STAND_IN_LITERAL(value, __INT32_C_SUFFIX__)
#define UINT32_C(value) STAND_IN_LITERAL(value, __UINT32_C_SUFFIX__)
#define INT64_C(value) STAND_IN_LITERAL(value, __INT64_C_SUFFIX__)
#define UINT64_C(value) STAND_IN_LITERAL(value, __UINT64_C_SUFFIX__)
#define INTMAX_C(value) STAND_IN_LITERAL(value, __INTMAX_C_SUFFIX__)
#define UINTMAX_C(value) STAND_IN_LITERAL(value, __UINTMAX_C_SUFFIX__)

#include "unknown.h"
