/* Valid C that has no right Rust form. The tests expect a reason for each name with BAD or bad,
 * and each name with GOOD or good to be bound. */
#include <CL/cl_ext.h>
#include <stdint.h>

#define BAD_TYPE unsigned int
#define BAD_LIST 1, 2
#define BAD_OPEN (
#define BAD_OPEN_TOO BAD_OPEN 1
#define BAD_BLOCK do { } while (0)
#define BAD_UNDECLARED no_such_name
#define BAD_CALL bad_variadic(1)
#define BAD_POINTER ((void *)0)
#define BAD_DIVISION (1 / 0)
#define BAD_LONG_DOUBLE 1.0L
#define BAD_NUL "a\0b"
#define BAD_WIDE_TEXT L"a"
#define BAD_MACRO(x) (x + 1)
#define BAD_PLACE __LINE__
#define BAD_SHIFT (1 << 40)
#define BAD_EMPTY
#define _BAD_PRIVATE 1
#define CL_API_BAD_SWITCH 1
#define CL_HAS_BAD_SWITCH 1
enum { BAD_HIDDEN };
#define BAD_HIDDEN bad_variable
#define GOOD_AFTER_THOSE 7

typedef struct { unsigned a : 3; } bad_bits;
typedef bad_bits *bad_dependant;
typedef struct { long double x; } bad_long_double;
typedef struct { __int128 x; } bad_wide;
typedef struct { double _Complex x; } bad_complex;
typedef struct { int_fast16_t x; } bad_fast;
typedef struct { } bad_empty;
typedef struct __attribute__((packed)) { cl_char a; cl_float4 b; } bad_packed;
typedef float bad_matrix[16] __attribute__((aligned(64)));
typedef struct { char a; bad_matrix b; } bad_matrices;
typedef cl_uint CL_ALIGNED(16) bad_aligned;
typedef float bad_vector __attribute__((vector_size(16)));
typedef struct { int a; } bad_aligned_struct __attribute__((aligned(16)));
typedef struct { int i; char a; struct { char b; short c; }; } __attribute__((packed, aligned(4))) bad_misplaced;
typedef struct { char a; _Alignas(4) union { char b; }; double c; } bad_realigned;
typedef struct { int ref, ref_; } bad_fields;
struct _cl_event { void *dispatch; };
typedef struct _cl_event bad_event;
typedef struct { struct _cl_event event; } bad_events;
typedef struct { struct _cl_event *event; } good_event_pointer;
typedef int bad_é;
struct bad_twice;
typedef int bad_twice;
struct bad_twice { bad_twice x; };
extern int bad_variable;
int bad_counter = 7;
static inline int
bad_inline(void) { return 1; }

/* The first member is not as large as the union, and moving the struct's fields would move b. */
typedef struct { union { cl_char small; cl_ulong large; }; } good_union_kept;
typedef struct { cl_char a; struct { cl_char b; cl_int c; }; } good_struct_kept;
typedef struct { cl_uint count; cl_uint items[]; } good_flexible;
typedef struct { union { cl_float f; cl_int i; }; } good_collapsed;

#define cl_awkward_things 1
int bad_variadic(int, ...);
cl_int CL_API_CALL bad_vector_by_value(cl_int4 vector);
cl_int CL_API_CALL bad_union_by_value(good_collapsed value);
cl_int CL_API_CALL bad_event_by_value(struct _cl_event event);
cl_int CL_API_CALL good_function(void);
#define TEN_INTS int, int, int, int, int, int, int, int, int, int
cl_int CL_API_CALL good_many_parameters(TEN_INTS, TEN_INTS, int);

#ifdef CL_ENABLE_BETA_EXTENSIONS
#define BAD_BETA 1
#endif

/* No method of a table can have these names. */
cl_int CL_API_CALL load(void);
cl_int CL_API_CALL match(void);
