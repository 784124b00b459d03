/* Lets clang evaluate the headers' macros. bindgen would guess their types, and drop those with a
 * cast or a call. The results are members of one enum, which bindgen reads faster than variables. */

#define FFI_SIGNED 0
#define FFI_UNSIGNED 1
#define FFI_FLOAT 2
#define FFI_TEXT 3

/* Any other type is an error, and so is a macro that expands to a list. */
#define FFI_CLASS(value) _Generic((value), \
    signed char: FFI_SIGNED, short: FFI_SIGNED, int: FFI_SIGNED, long: FFI_SIGNED, \
    long long: FFI_SIGNED, char: (char)-1 < 0 ? FFI_SIGNED : FFI_UNSIGNED, _Bool: FFI_UNSIGNED, \
    unsigned char: FFI_UNSIGNED, unsigned short: FFI_UNSIGNED, unsigned: FFI_UNSIGNED, \
    unsigned long: FFI_UNSIGNED, unsigned long long: FFI_UNSIGNED, \
    float: FFI_FLOAT, double: FFI_FLOAT, char *: FFI_TEXT)

#define FFI_NUMBER(value) _Generic((value), char *: 0, default: (value))
#define FFI_FLOAT_BITS(value) __builtin_bit_cast(unsigned long long, (double)FFI_NUMBER(value))
#define FFI_BITS(value) __builtin_choose_expr(FFI_CLASS(value) == FFI_FLOAT, \
    FFI_FLOAT_BITS(value), (unsigned long long)FFI_NUMBER(value))

#define FFI_EVALUATE(name) \
    opencl_ffi_type_##name = sizeof(name) * 4 + FFI_CLASS(name), \
    opencl_ffi_bits_##name = FFI_BITS(name),

/* Only a variable can hold a string, and libclang reads one only without parentheses around it. */
#define FFI_EVALUATE_TEXT(name) static const char *const opencl_ffi_text_##name = name;
#define FFI_EVALUATE_ENCLOSED_TEXT(name) \
    static const char *const opencl_ffi_text_##name = FFI_UNWRAP name;
#define FFI_UNWRAP(value) value

enum opencl_ffi_target {
    opencl_ffi_pointer_size = sizeof(void *),
    opencl_ffi_long_size = sizeof(long),
    opencl_ffi_wide_align = _Alignof(long long),
    opencl_ffi_char_is_signed = (char)-1 < 0,
};

/* Shows how bindgen spells OpenCL's calling convention on this target. */
void CL_API_CALL opencl_ffi_calling_convention(void);

/* Hides a prototype from bindgen, which saves it time, since the `_fn` type says the
 * same. Where the two differ this is an error, and the generator tries again without it. */
#define FFI_HIDE(name) extern __attribute__((visibility("hidden"))) __typeof__(*(name##_fn)0) name;
