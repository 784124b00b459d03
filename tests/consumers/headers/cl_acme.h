// An invented vendor's header with every kind of item that must arrive.
#ifndef ACME_H
#define ACME_H

#include <CL/cl_ext.h>
#include <float.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <wchar.h>

#include "acme_types.h"

// cl_device_info
#define CL_DEVICE_GEAR_EXP 0x7001 // the name alone would make it a numeric limit
// cl_mem_flags
#define CL_M_GEAR_ACME (1 << 20)
/* Set by the driver. */
#define CL_MEM_HIGH_ACME (1ULL << 40)

typedef cl_bitfield cl_gear_flags_acme;
// cl_gear_flags_acme
#define CL_GEAR_OILED_ACME 1
#define CL_GEAR_ALL_ACME (~0ULL)

// cl_device_info
#define CL_DEVICE_TOO_WIDE_ACME 0x100000000

/* cl_uint */
#define ACME_NONE (-2)

#define ACME_URL "https://acme.invalid/*\"é\"\n\xff" // not a comment inside
#define ACME_ENCLOSED ("a" "b")
#define ACME_SAME_TEXT ACME_URL
#define ACME_TEXT_SIZE sizeof("four")
#define ACME_RATIO 0.1
#define ACME_SINGLE -2.5e-3f
#define ACME_TINY DBL_MIN
#define ACME_WIDE UINT64_C(0xFFFFFFFFFFFFFFFF)
#define ACME_LOWEST INT64_MIN
#define ACME_NEGATIVE (3 - INT_MAX)
#define ACME_TOP_BIT (1 << 31)
#define ACME_LETTER '('
#define ACME_CAST ((cl_ushort)7)
#define ACME_SAME_FLAG CL_MEM_READ_ONLY
#define ACME_TWO_LINES \
(1 +                   \
    2)
#ifdef _WIN32
#define ACME_CHOSEN(x) x
#else
#define ACME_CHOSEN 2
#endif
static const cl_long ACME_STATIC = -5;

typedef enum { ACME_SLOW, ACME_FAST = 5, ACME_REVERSE = -1 } acme_speed;
enum { ACME_NAMELESS = 9 };
#define ACME_NAMELESS ACME_NAMELESS

enum { ACME_LAST = 3 };
#define ACME_LAST (ACME_LAST - 1)

/* Each of these depends on the target's C library or processor. */
typedef struct {
#if __WORDSIZE == 64
    long word;
#else
    int word;
#endif
#if WCHAR_MAX > 0xFFFF && UINTPTR_MAX == UINT64_C(0xFFFFFFFFFFFFFFFF)
    cl_uint letter;
#endif
#ifdef __GLIBC__
    cl_ulong for_glibc;
#endif
#ifdef PATH_MAX
    char path[PATH_MAX];
#endif
#ifdef __SSE2__
    cl_ulong lanes[2];
#endif
} acme_native;
static inline int is_there(atomic_int *flag) { return flag != NULL; }
static inline float first_of(cl_float4 v) { return v.x; }
#ifdef __SSE__
static inline __m128 register_of(cl_float4 v) { return v.v4; }
#endif

/* Direct3D, Rust and this crate have other uses for these names. */
typedef int HANDLE;
typedef int c_long;
typedef c_long acme_long;
typedef enum { Ok, Err } Result;
typedef struct { HANDLE file; Result last; } DeviceInfo;
enum { context = 4 };
#define MAX_ATTEMPTS 9
#define FFI_TEXT 9
typedef struct { cl_char anonymous_1; union { cl_char small; cl_ulong large; }; } acme_numbered;

typedef union {
    struct { cl_uint type; cl_uint data[5]; } raw;
    struct { cl_uint type; cl_char unused[17]; cl_char bus; } pcie;
} acme_topology;

typedef struct _acme_gear {
    bool engaged;
    union { cl_ulong teeth; cl_uint halves[2]; };
    struct { cl_float x, y; };
    enum { ACME_STEEL, ACME_BRASS } metal;
    acme_topology place;
    cl_float4 axis;
    wchar_t initial;
    time_t made;
    struct _acme_gear *next;
    void(CL_CALLBACK *notify)(void *);
} acme_gear;

#pragma pack(push, 1)
typedef struct { cl_char kind; cl_ulong count; } acme_packed;
#pragma pack(pop)
typedef struct __attribute__((aligned(32))) { cl_int only; } acme_aligned;
typedef void (CL_CALLBACK *acme_notify_fn)(acme_shaft shaft);

/*****************************
 * cl_acme_gears extension
 *****************************/

// Error codes
#define CL_INVALID_GEAR_ACME -7001

cl_ulong CL_API_CALL clCountTeethACME(const acme_gear *gear, cl_int *errcode_ret);
cl_double CL_API_CALL clRatioACME(void);
const char *CL_API_CALL clGearNameACME(acme_speed speed, cl_uint errcode_ret);
acme_topology CL_API_CALL clWhereACME(FILE *log, const cl_float4 *axis);
acme_notify_fn CL_API_CALL clNotifierACME(cl_int);
bool CL_API_CALL acmeIsEngaged(cl_mem);
cl_int CL_API_CALL clShiftACME(cl_int type, cl_int self);

cl_int CL_API_CALL clTwiceACME(int, int arg1, int ref, int ref_, DeviceInfo *None);
cl_int CL_API_CALL clRecordACME(cl_command_buffer_khr buffer);

/* Another vendor's, so not a part of this extension. */
cl_int CL_API_CALL clStrayNV(void);

/*****************************
 * cl_khr_semaphore
 *****************************/
cl_int CL_API_CALL clPeekSemaphoreKHR(cl_semaphore_khr semaphore);
cl_int CL_API_CALL clStrayACME(void);

#define ACME_FINAL (-1)
#endif
