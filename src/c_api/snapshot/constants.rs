// Generated from OpenCL headers (see NOTICE) by build/generate. Do not edit.

/// `cl_half_rounding_mode`. OpenCL 1.0.
pub const CL_HALF_RTE: cl_half_rounding_mode = 0;

/// `cl_half_rounding_mode`. OpenCL 1.0.
pub const CL_HALF_RTZ: cl_half_rounding_mode = 1;

/// `cl_half_rounding_mode`. OpenCL 1.0.
pub const CL_HALF_RTP: cl_half_rounding_mode = 2;

/// `cl_half_rounding_mode`. OpenCL 1.0.
pub const CL_HALF_RTN: cl_half_rounding_mode = 3;

/// Numeric limit. OpenCL 1.0.
pub const CL_CHAR_BIT: cl_int = 8;

/// Numeric limit. OpenCL 1.0.
pub const CL_SCHAR_MAX: cl_char = 127;

/// Numeric limit. OpenCL 1.0.
pub const CL_SCHAR_MIN: cl_char = -128;

/// Numeric limit. OpenCL 1.0.
pub const CL_CHAR_MAX: cl_char = 127;

/// Numeric limit. OpenCL 1.0.
pub const CL_CHAR_MIN: cl_char = -128;

/// Numeric limit. OpenCL 1.0.
pub const CL_UCHAR_MAX: cl_uchar = 255;

/// Numeric limit. OpenCL 1.0.
pub const CL_SHRT_MAX: cl_short = 32767;

/// Numeric limit. OpenCL 1.0.
pub const CL_SHRT_MIN: cl_short = -32768;

/// Numeric limit. OpenCL 1.0.
pub const CL_USHRT_MAX: cl_ushort = 65535;

/// Numeric limit. OpenCL 1.0.
pub const CL_INT_MAX: cl_int = 2147483647;

/// Numeric limit. OpenCL 1.0.
pub const CL_INT_MIN: cl_int = -2147483648;

/// Numeric limit. OpenCL 1.0.
pub const CL_UINT_MAX: cl_uint = 4294967295;

/// Numeric limit. OpenCL 1.0.
pub const CL_LONG_MAX: cl_long = 9223372036854775807;

/// Numeric limit. OpenCL 1.0.
pub const CL_LONG_MIN: cl_long = -9223372036854775808;

/// Numeric limit. OpenCL 1.0.
pub const CL_ULONG_MAX: cl_ulong = 18446744073709551615;

/// Numeric limit. OpenCL 1.0.
pub const CL_FLT_DIG: cl_int = 6;

/// Numeric limit. OpenCL 1.0.
pub const CL_FLT_MANT_DIG: cl_int = 24;

/// Numeric limit. OpenCL 1.0.
pub const CL_FLT_MAX_10_EXP: cl_int = 38;

/// Numeric limit. OpenCL 1.0.
pub const CL_FLT_MAX_EXP: cl_int = 128;

/// Numeric limit. OpenCL 1.0.
pub const CL_FLT_MIN_10_EXP: cl_int = -37;

/// Numeric limit. OpenCL 1.0.
pub const CL_FLT_MIN_EXP: cl_int = -125;

/// Numeric limit. OpenCL 1.0.
pub const CL_FLT_RADIX: cl_int = 2;

/// Numeric limit. OpenCL 1.0.
pub const CL_FLT_MAX: cl_float = 3.4028235e38;

/// Numeric limit. OpenCL 1.0.
pub const CL_FLT_MIN: cl_float = 1.1754944e-38;

/// Numeric limit. OpenCL 1.0.
pub const CL_FLT_EPSILON: cl_float = 1.1920929e-7;

/// Numeric limit. OpenCL 1.0.
pub const CL_HALF_DIG: cl_int = 3;

/// Numeric limit. OpenCL 1.0.
pub const CL_HALF_MANT_DIG: cl_int = 11;

/// Numeric limit. OpenCL 1.0.
pub const CL_HALF_MAX_10_EXP: cl_int = 4;

/// Numeric limit. OpenCL 1.0.
pub const CL_HALF_MAX_EXP: cl_int = 16;

/// Numeric limit. OpenCL 1.0.
pub const CL_HALF_MIN_10_EXP: cl_int = -4;

/// Numeric limit. OpenCL 1.0.
pub const CL_HALF_MIN_EXP: cl_int = -13;

/// Numeric limit. OpenCL 1.0.
pub const CL_HALF_RADIX: cl_int = 2;

/// Numeric limit. OpenCL 1.0.
pub const CL_HALF_MAX: cl_float = 6.5504e4;

/// Numeric limit. OpenCL 1.0.
pub const CL_HALF_MIN: cl_float = 6.1035156e-5;

/// Numeric limit. OpenCL 1.0.
pub const CL_HALF_EPSILON: cl_float = 9.765625e-4;

/// Numeric limit. OpenCL 1.0.
pub const CL_DBL_DIG: cl_int = 15;

/// Numeric limit. OpenCL 1.0.
pub const CL_DBL_MANT_DIG: cl_int = 53;

/// Numeric limit. OpenCL 1.0.
pub const CL_DBL_MAX_10_EXP: cl_int = 308;

/// Numeric limit. OpenCL 1.0.
pub const CL_DBL_MAX_EXP: cl_int = 1024;

/// Numeric limit. OpenCL 1.0.
pub const CL_DBL_MIN_10_EXP: cl_int = -307;

/// Numeric limit. OpenCL 1.0.
pub const CL_DBL_MIN_EXP: cl_int = -1021;

/// Numeric limit. OpenCL 1.0.
pub const CL_DBL_RADIX: cl_int = 2;

/// Numeric limit. OpenCL 1.0.
pub const CL_DBL_MAX: cl_double = 1.7976931348623157e308;

/// Numeric limit. OpenCL 1.0.
pub const CL_DBL_MIN: cl_double = 2.2250738585072014e-308;

/// Numeric limit. OpenCL 1.0.
pub const CL_DBL_EPSILON: cl_double = 2.220446049250313e-16;

/// Mathematical constant. OpenCL 1.0.
pub const CL_M_E: cl_double = 2.718281828459045e0;

/// Mathematical constant. OpenCL 1.0.
pub const CL_M_LOG2E: cl_double = 1.4426950408889634e0;

/// Mathematical constant. OpenCL 1.0.
pub const CL_M_LOG10E: cl_double = 4.342944819032518e-1;

/// Mathematical constant. OpenCL 1.0.
pub const CL_M_LN2: cl_double = 6.931471805599453e-1;

/// Mathematical constant. OpenCL 1.0.
pub const CL_M_LN10: cl_double = 2.302585092994046e0;

/// Mathematical constant. OpenCL 1.0.
pub const CL_M_PI: cl_double = 3.141592653589793e0;

/// Mathematical constant. OpenCL 1.0.
pub const CL_M_PI_2: cl_double = 1.5707963267948966e0;

/// Mathematical constant. OpenCL 1.0.
pub const CL_M_PI_4: cl_double = 7.853981633974483e-1;

/// Mathematical constant. OpenCL 1.0.
pub const CL_M_1_PI: cl_double = 3.183098861837907e-1;

/// Mathematical constant. OpenCL 1.0.
pub const CL_M_2_PI: cl_double = 6.366197723675814e-1;

/// Mathematical constant. OpenCL 1.0.
pub const CL_M_2_SQRTPI: cl_double = 1.1283791670955126e0;

/// Mathematical constant. OpenCL 1.0.
pub const CL_M_SQRT2: cl_double = 1.4142135623730951e0;

/// Mathematical constant. OpenCL 1.0.
pub const CL_M_SQRT1_2: cl_double = 7.071067811865476e-1;

/// Mathematical constant. OpenCL 1.0.
pub const CL_M_E_F: cl_float = 2.7182817e0;

/// Mathematical constant. OpenCL 1.0.
pub const CL_M_LOG2E_F: cl_float = 1.442695e0;

/// Mathematical constant. OpenCL 1.0.
pub const CL_M_LOG10E_F: cl_float = 4.342945e-1;

/// Mathematical constant. OpenCL 1.0.
pub const CL_M_LN2_F: cl_float = 6.931472e-1;

/// Mathematical constant. OpenCL 1.0.
pub const CL_M_LN10_F: cl_float = 2.3025851e0;

/// Mathematical constant. OpenCL 1.0.
pub const CL_M_PI_F: cl_float = 3.1415927e0;

/// Mathematical constant. OpenCL 1.0.
pub const CL_M_PI_2_F: cl_float = 1.5707964e0;

/// Mathematical constant. OpenCL 1.0.
pub const CL_M_PI_4_F: cl_float = 7.853982e-1;

/// Mathematical constant. OpenCL 1.0.
pub const CL_M_1_PI_F: cl_float = 3.1830987e-1;

/// Mathematical constant. OpenCL 1.0.
pub const CL_M_2_PI_F: cl_float = 6.3661975e-1;

/// Mathematical constant. OpenCL 1.0.
pub const CL_M_2_SQRTPI_F: cl_float = 1.1283792e0;

/// Mathematical constant. OpenCL 1.0.
pub const CL_M_SQRT2_F: cl_float = 1.4142135e0;

/// Mathematical constant. OpenCL 1.0.
pub const CL_M_SQRT1_2_F: cl_float = 7.0710677e-1;

/// Numeric limit. OpenCL 1.0.
pub const CL_HUGE_VALF: cl_float = cl_float::INFINITY;

/// Numeric limit. OpenCL 1.0.
pub const CL_HUGE_VAL: cl_double = cl_double::INFINITY;

/// Numeric limit. OpenCL 1.0.
pub const CL_NAN: cl_float = cl_float::NAN;

/// Numeric limit. OpenCL 1.0.
pub const CL_MAXFLOAT: cl_float = 3.4028235e38;

/// Numeric limit. OpenCL 1.0.
pub const CL_INFINITY: cl_float = cl_float::INFINITY;

/// Array size. OpenCL 3.0.
pub const CL_NAME_VERSION_MAX_NAME_SIZE: size_t = 64;

/// Status code. OpenCL 1.0.
pub const CL_SUCCESS: cl_int = 0;

/// Status code. OpenCL 1.0.
pub const CL_DEVICE_NOT_FOUND: cl_int = -1;

/// Status code. OpenCL 1.0.
pub const CL_DEVICE_NOT_AVAILABLE: cl_int = -2;

/// Status code. OpenCL 1.0.
pub const CL_COMPILER_NOT_AVAILABLE: cl_int = -3;

/// Status code. OpenCL 1.0.
pub const CL_MEM_OBJECT_ALLOCATION_FAILURE: cl_int = -4;

/// Status code. OpenCL 1.0.
pub const CL_OUT_OF_RESOURCES: cl_int = -5;

/// Status code. OpenCL 1.0.
pub const CL_OUT_OF_HOST_MEMORY: cl_int = -6;

/// Status code. OpenCL 1.0.
pub const CL_PROFILING_INFO_NOT_AVAILABLE: cl_int = -7;

/// Status code. OpenCL 1.0.
pub const CL_MEM_COPY_OVERLAP: cl_int = -8;

/// Status code. OpenCL 1.0.
pub const CL_IMAGE_FORMAT_MISMATCH: cl_int = -9;

/// Status code. OpenCL 1.0.
pub const CL_IMAGE_FORMAT_NOT_SUPPORTED: cl_int = -10;

/// Status code. OpenCL 1.0.
pub const CL_BUILD_PROGRAM_FAILURE: cl_int = -11;

/// Status code. OpenCL 1.0.
pub const CL_MAP_FAILURE: cl_int = -12;

/// Status code. OpenCL 1.1.
pub const CL_MISALIGNED_SUB_BUFFER_OFFSET: cl_int = -13;

/// Status code. OpenCL 1.1.
pub const CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST: cl_int = -14;

/// Status code. OpenCL 1.2.
pub const CL_COMPILE_PROGRAM_FAILURE: cl_int = -15;

/// Status code. OpenCL 1.2.
pub const CL_LINKER_NOT_AVAILABLE: cl_int = -16;

/// Status code. OpenCL 1.2.
pub const CL_LINK_PROGRAM_FAILURE: cl_int = -17;

/// Status code. OpenCL 1.2.
pub const CL_DEVICE_PARTITION_FAILED: cl_int = -18;

/// Status code. OpenCL 1.2.
pub const CL_KERNEL_ARG_INFO_NOT_AVAILABLE: cl_int = -19;

/// Status code. OpenCL 1.0.
pub const CL_INVALID_VALUE: cl_int = -30;

/// Status code. OpenCL 1.0.
pub const CL_INVALID_DEVICE_TYPE: cl_int = -31;

/// Status code. OpenCL 1.0.
pub const CL_INVALID_PLATFORM: cl_int = -32;

/// Status code. OpenCL 1.0.
pub const CL_INVALID_DEVICE: cl_int = -33;

/// Status code. OpenCL 1.0.
pub const CL_INVALID_CONTEXT: cl_int = -34;

/// Status code. OpenCL 1.0.
pub const CL_INVALID_QUEUE_PROPERTIES: cl_int = -35;

/// Status code. OpenCL 1.0.
pub const CL_INVALID_COMMAND_QUEUE: cl_int = -36;

/// Status code. OpenCL 1.0.
pub const CL_INVALID_HOST_PTR: cl_int = -37;

/// Status code. OpenCL 1.0.
pub const CL_INVALID_MEM_OBJECT: cl_int = -38;

/// Status code. OpenCL 1.0.
pub const CL_INVALID_IMAGE_FORMAT_DESCRIPTOR: cl_int = -39;

/// Status code. OpenCL 1.0.
pub const CL_INVALID_IMAGE_SIZE: cl_int = -40;

/// Status code. OpenCL 1.0.
pub const CL_INVALID_SAMPLER: cl_int = -41;

/// Status code. OpenCL 1.0.
pub const CL_INVALID_BINARY: cl_int = -42;

/// Status code. OpenCL 1.0.
pub const CL_INVALID_BUILD_OPTIONS: cl_int = -43;

/// Status code. OpenCL 1.0.
pub const CL_INVALID_PROGRAM: cl_int = -44;

/// Status code. OpenCL 1.0.
pub const CL_INVALID_PROGRAM_EXECUTABLE: cl_int = -45;

/// Status code. OpenCL 1.0.
pub const CL_INVALID_KERNEL_NAME: cl_int = -46;

/// Status code. OpenCL 1.0.
pub const CL_INVALID_KERNEL_DEFINITION: cl_int = -47;

/// Status code. OpenCL 1.0.
pub const CL_INVALID_KERNEL: cl_int = -48;

/// Status code. OpenCL 1.0.
pub const CL_INVALID_ARG_INDEX: cl_int = -49;

/// Status code. OpenCL 1.0.
pub const CL_INVALID_ARG_VALUE: cl_int = -50;

/// Status code. OpenCL 1.0.
pub const CL_INVALID_ARG_SIZE: cl_int = -51;

/// Status code. OpenCL 1.0.
pub const CL_INVALID_KERNEL_ARGS: cl_int = -52;

/// Status code. OpenCL 1.0.
pub const CL_INVALID_WORK_DIMENSION: cl_int = -53;

/// Status code. OpenCL 1.0.
pub const CL_INVALID_WORK_GROUP_SIZE: cl_int = -54;

/// Status code. OpenCL 1.0.
pub const CL_INVALID_WORK_ITEM_SIZE: cl_int = -55;

/// Status code. OpenCL 1.0.
pub const CL_INVALID_GLOBAL_OFFSET: cl_int = -56;

/// Status code. OpenCL 1.0.
pub const CL_INVALID_EVENT_WAIT_LIST: cl_int = -57;

/// Status code. OpenCL 1.0.
pub const CL_INVALID_EVENT: cl_int = -58;

/// Status code. OpenCL 1.0.
pub const CL_INVALID_OPERATION: cl_int = -59;

/// Status code. OpenCL 1.0.
pub const CL_INVALID_GL_OBJECT: cl_int = -60;

/// Status code. OpenCL 1.0.
pub const CL_INVALID_BUFFER_SIZE: cl_int = -61;

/// Status code. OpenCL 1.0.
pub const CL_INVALID_MIP_LEVEL: cl_int = -62;

/// Status code. OpenCL 1.0.
pub const CL_INVALID_GLOBAL_WORK_SIZE: cl_int = -63;

/// Status code. OpenCL 1.1.
pub const CL_INVALID_PROPERTY: cl_int = -64;

/// Status code. OpenCL 1.2.
pub const CL_INVALID_IMAGE_DESCRIPTOR: cl_int = -65;

/// Status code. OpenCL 1.2.
pub const CL_INVALID_COMPILER_OPTIONS: cl_int = -66;

/// Status code. OpenCL 1.2.
pub const CL_INVALID_LINKER_OPTIONS: cl_int = -67;

/// Status code. OpenCL 1.2.
pub const CL_INVALID_DEVICE_PARTITION_COUNT: cl_int = -68;

/// Status code. OpenCL 2.0.
pub const CL_INVALID_PIPE_SIZE: cl_int = -69;

/// Status code. OpenCL 2.0.
pub const CL_INVALID_DEVICE_QUEUE: cl_int = -70;

/// Status code. OpenCL 2.2.
pub const CL_INVALID_SPEC_ID: cl_int = -71;

/// Status code. OpenCL 2.2.
pub const CL_MAX_SIZE_RESTRICTION_EXCEEDED: cl_int = -72;

/// `cl_bool`. OpenCL 1.0.
pub const CL_FALSE: cl_bool = 0;

/// `cl_bool`. OpenCL 1.0.
pub const CL_TRUE: cl_bool = 1;

/// `cl_bool`. OpenCL 1.2.
pub const CL_BLOCKING: cl_bool = 1;

/// `cl_bool`. OpenCL 1.2.
pub const CL_NON_BLOCKING: cl_bool = 0;

/// `cl_platform_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PLATFORM_PROFILE).")]
pub const CL_PLATFORM_PROFILE: cl_platform_info = 0x900;

/// `cl_platform_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PLATFORM_VERSION).")]
pub const CL_PLATFORM_VERSION: cl_platform_info = 0x901;

/// `cl_platform_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PLATFORM_NAME).")]
pub const CL_PLATFORM_NAME: cl_platform_info = 0x902;

/// `cl_platform_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PLATFORM_VENDOR).")]
pub const CL_PLATFORM_VENDOR: cl_platform_info = 0x903;

/// `cl_platform_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PLATFORM_EXTENSIONS).")]
pub const CL_PLATFORM_EXTENSIONS: cl_platform_info = 0x904;

/// `cl_platform_info`. OpenCL 2.1.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PLATFORM_HOST_TIMER_RESOLUTION).")]
pub const CL_PLATFORM_HOST_TIMER_RESOLUTION: cl_platform_info = 0x905;

/// `cl_platform_info`. OpenCL 3.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PLATFORM_NUMERIC_VERSION).")]
pub const CL_PLATFORM_NUMERIC_VERSION: cl_platform_info = 0x906;

/// `cl_platform_info`. OpenCL 3.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PLATFORM_EXTENSIONS_WITH_VERSION).")]
pub const CL_PLATFORM_EXTENSIONS_WITH_VERSION: cl_platform_info = 0x907;

/// `cl_device_type`. OpenCL 1.0.
pub const CL_DEVICE_TYPE_DEFAULT: cl_device_type = 1;

/// `cl_device_type`. OpenCL 1.0.
pub const CL_DEVICE_TYPE_CPU: cl_device_type = 2;

/// `cl_device_type`. OpenCL 1.0.
pub const CL_DEVICE_TYPE_GPU: cl_device_type = 4;

/// `cl_device_type`. OpenCL 1.0.
pub const CL_DEVICE_TYPE_ACCELERATOR: cl_device_type = 8;

/// `cl_device_type`. OpenCL 1.2.
pub const CL_DEVICE_TYPE_CUSTOM: cl_device_type = 0x10;

/// `cl_device_type`. OpenCL 1.0.
pub const CL_DEVICE_TYPE_ALL: cl_device_type = 0xFFFFFFFF;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_TYPE).")]
pub const CL_DEVICE_TYPE: cl_device_info = 0x1000;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_VENDOR_ID).")]
pub const CL_DEVICE_VENDOR_ID: cl_device_info = 0x1001;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_MAX_COMPUTE_UNITS).")]
pub const CL_DEVICE_MAX_COMPUTE_UNITS: cl_device_info = 0x1002;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS).")]
pub const CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS: cl_device_info = 0x1003;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_MAX_WORK_GROUP_SIZE).")]
pub const CL_DEVICE_MAX_WORK_GROUP_SIZE: cl_device_info = 0x1004;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_MAX_WORK_ITEM_SIZES).")]
pub const CL_DEVICE_MAX_WORK_ITEM_SIZES: cl_device_info = 0x1005;

/// `cl_device_info`. OpenCL 3.1.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_MAX_WORK_GROUP_SIZES).")]
pub const CL_DEVICE_MAX_WORK_GROUP_SIZES: cl_device_info = 0x1005;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR).")]
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR: cl_device_info = 0x1006;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT).")]
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT: cl_device_info = 0x1007;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT).")]
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT: cl_device_info = 0x1008;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG).")]
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG: cl_device_info = 0x1009;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT).")]
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT: cl_device_info = 0x100A;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE).")]
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE: cl_device_info = 0x100B;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_MAX_CLOCK_FREQUENCY).")]
pub const CL_DEVICE_MAX_CLOCK_FREQUENCY: cl_device_info = 0x100C;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_ADDRESS_BITS).")]
pub const CL_DEVICE_ADDRESS_BITS: cl_device_info = 0x100D;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_MAX_READ_IMAGE_ARGS).")]
pub const CL_DEVICE_MAX_READ_IMAGE_ARGS: cl_device_info = 0x100E;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_MAX_WRITE_IMAGE_ARGS).")]
pub const CL_DEVICE_MAX_WRITE_IMAGE_ARGS: cl_device_info = 0x100F;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_MAX_MEM_ALLOC_SIZE).")]
pub const CL_DEVICE_MAX_MEM_ALLOC_SIZE: cl_device_info = 0x1010;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_IMAGE2D_MAX_WIDTH).")]
pub const CL_DEVICE_IMAGE2D_MAX_WIDTH: cl_device_info = 0x1011;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_IMAGE2D_MAX_HEIGHT).")]
pub const CL_DEVICE_IMAGE2D_MAX_HEIGHT: cl_device_info = 0x1012;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_IMAGE3D_MAX_WIDTH).")]
pub const CL_DEVICE_IMAGE3D_MAX_WIDTH: cl_device_info = 0x1013;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_IMAGE3D_MAX_HEIGHT).")]
pub const CL_DEVICE_IMAGE3D_MAX_HEIGHT: cl_device_info = 0x1014;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_IMAGE3D_MAX_DEPTH).")]
pub const CL_DEVICE_IMAGE3D_MAX_DEPTH: cl_device_info = 0x1015;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_IMAGE_SUPPORT).")]
pub const CL_DEVICE_IMAGE_SUPPORT: cl_device_info = 0x1016;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_MAX_PARAMETER_SIZE).")]
pub const CL_DEVICE_MAX_PARAMETER_SIZE: cl_device_info = 0x1017;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_MAX_SAMPLERS).")]
pub const CL_DEVICE_MAX_SAMPLERS: cl_device_info = 0x1018;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_MEM_BASE_ADDR_ALIGN).")]
pub const CL_DEVICE_MEM_BASE_ADDR_ALIGN: cl_device_info = 0x1019;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE).")]
pub const CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE: cl_device_info = 0x101A;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_SINGLE_FP_CONFIG).")]
pub const CL_DEVICE_SINGLE_FP_CONFIG: cl_device_info = 0x101B;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_GLOBAL_MEM_CACHE_TYPE).")]
pub const CL_DEVICE_GLOBAL_MEM_CACHE_TYPE: cl_device_info = 0x101C;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE).")]
pub const CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE: cl_device_info = 0x101D;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_GLOBAL_MEM_CACHE_SIZE).")]
pub const CL_DEVICE_GLOBAL_MEM_CACHE_SIZE: cl_device_info = 0x101E;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_GLOBAL_MEM_SIZE).")]
pub const CL_DEVICE_GLOBAL_MEM_SIZE: cl_device_info = 0x101F;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE).")]
pub const CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE: cl_device_info = 0x1020;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_MAX_CONSTANT_ARGS).")]
pub const CL_DEVICE_MAX_CONSTANT_ARGS: cl_device_info = 0x1021;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_LOCAL_MEM_TYPE).")]
pub const CL_DEVICE_LOCAL_MEM_TYPE: cl_device_info = 0x1022;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_LOCAL_MEM_SIZE).")]
pub const CL_DEVICE_LOCAL_MEM_SIZE: cl_device_info = 0x1023;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_ERROR_CORRECTION_SUPPORT).")]
pub const CL_DEVICE_ERROR_CORRECTION_SUPPORT: cl_device_info = 0x1024;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_PROFILING_TIMER_RESOLUTION).")]
pub const CL_DEVICE_PROFILING_TIMER_RESOLUTION: cl_device_info = 0x1025;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_ENDIAN_LITTLE).")]
pub const CL_DEVICE_ENDIAN_LITTLE: cl_device_info = 0x1026;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_AVAILABLE).")]
pub const CL_DEVICE_AVAILABLE: cl_device_info = 0x1027;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_COMPILER_AVAILABLE).")]
pub const CL_DEVICE_COMPILER_AVAILABLE: cl_device_info = 0x1028;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_EXECUTION_CAPABILITIES).")]
pub const CL_DEVICE_EXECUTION_CAPABILITIES: cl_device_info = 0x1029;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_QUEUE_PROPERTIES).")]
pub const CL_DEVICE_QUEUE_PROPERTIES: cl_device_info = 0x102A;

/// `cl_device_info`. OpenCL 2.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_QUEUE_ON_HOST_PROPERTIES).")]
pub const CL_DEVICE_QUEUE_ON_HOST_PROPERTIES: cl_device_info = 0x102A;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_NAME).")]
pub const CL_DEVICE_NAME: cl_device_info = 0x102B;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_VENDOR).")]
pub const CL_DEVICE_VENDOR: cl_device_info = 0x102C;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DRIVER_VERSION).")]
pub const CL_DRIVER_VERSION: cl_device_info = 0x102D;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_PROFILE).")]
pub const CL_DEVICE_PROFILE: cl_device_info = 0x102E;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_VERSION).")]
pub const CL_DEVICE_VERSION: cl_device_info = 0x102F;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_EXTENSIONS).")]
pub const CL_DEVICE_EXTENSIONS: cl_device_info = 0x1030;

/// `cl_device_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_PLATFORM).")]
pub const CL_DEVICE_PLATFORM: cl_device_info = 0x1031;

/// `cl_device_info`. OpenCL 1.2.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_DOUBLE_FP_CONFIG).")]
pub const CL_DEVICE_DOUBLE_FP_CONFIG: cl_device_info = 0x1032;

/// `cl_device_info`. OpenCL 1.1.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF).")]
pub const CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF: cl_device_info = 0x1034;

/// `cl_device_info`. OpenCL 1.1.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_HOST_UNIFIED_MEMORY).")]
pub const CL_DEVICE_HOST_UNIFIED_MEMORY: cl_device_info = 0x1035;

/// `cl_device_info`. OpenCL 1.1.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR).")]
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR: cl_device_info = 0x1036;

/// `cl_device_info`. OpenCL 1.1.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT).")]
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT: cl_device_info = 0x1037;

/// `cl_device_info`. OpenCL 1.1.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_NATIVE_VECTOR_WIDTH_INT).")]
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_INT: cl_device_info = 0x1038;

/// `cl_device_info`. OpenCL 1.1.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG).")]
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG: cl_device_info = 0x1039;

/// `cl_device_info`. OpenCL 1.1.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT).")]
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT: cl_device_info = 0x103A;

/// `cl_device_info`. OpenCL 1.1.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE).")]
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE: cl_device_info = 0x103B;

/// `cl_device_info`. OpenCL 1.1.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF).")]
pub const CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF: cl_device_info = 0x103C;

/// `cl_device_info`. OpenCL 1.1.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_OPENCL_C_VERSION).")]
pub const CL_DEVICE_OPENCL_C_VERSION: cl_device_info = 0x103D;

/// `cl_device_info`. OpenCL 1.2.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_LINKER_AVAILABLE).")]
pub const CL_DEVICE_LINKER_AVAILABLE: cl_device_info = 0x103E;

/// `cl_device_info`. OpenCL 1.2.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_BUILT_IN_KERNELS).")]
pub const CL_DEVICE_BUILT_IN_KERNELS: cl_device_info = 0x103F;

/// `cl_device_info`. OpenCL 1.2.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_IMAGE_MAX_BUFFER_SIZE).")]
pub const CL_DEVICE_IMAGE_MAX_BUFFER_SIZE: cl_device_info = 0x1040;

/// `cl_device_info`. OpenCL 1.2.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_IMAGE_MAX_ARRAY_SIZE).")]
pub const CL_DEVICE_IMAGE_MAX_ARRAY_SIZE: cl_device_info = 0x1041;

/// `cl_device_info`. OpenCL 1.2.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_PARENT_DEVICE).")]
pub const CL_DEVICE_PARENT_DEVICE: cl_device_info = 0x1042;

/// `cl_device_info`. OpenCL 1.2.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_PARTITION_MAX_SUB_DEVICES).")]
pub const CL_DEVICE_PARTITION_MAX_SUB_DEVICES: cl_device_info = 0x1043;

/// `cl_device_info`. OpenCL 1.2.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_PARTITION_PROPERTIES).")]
pub const CL_DEVICE_PARTITION_PROPERTIES: cl_device_info = 0x1044;

/// `cl_device_info`. OpenCL 1.2.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_PARTITION_AFFINITY_DOMAIN).")]
pub const CL_DEVICE_PARTITION_AFFINITY_DOMAIN: cl_device_info = 0x1045;

/// `cl_device_info`. OpenCL 1.2.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_PARTITION_TYPE).")]
pub const CL_DEVICE_PARTITION_TYPE: cl_device_info = 0x1046;

/// `cl_device_info`. OpenCL 1.2.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_REFERENCE_COUNT).")]
pub const CL_DEVICE_REFERENCE_COUNT: cl_device_info = 0x1047;

/// `cl_device_info`. OpenCL 1.2.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_PREFERRED_INTEROP_USER_SYNC).")]
pub const CL_DEVICE_PREFERRED_INTEROP_USER_SYNC: cl_device_info = 0x1048;

/// `cl_device_info`. OpenCL 1.2.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_PRINTF_BUFFER_SIZE).")]
pub const CL_DEVICE_PRINTF_BUFFER_SIZE: cl_device_info = 0x1049;

/// `cl_device_info`. OpenCL 2.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_IMAGE_PITCH_ALIGNMENT).")]
pub const CL_DEVICE_IMAGE_PITCH_ALIGNMENT: cl_device_info = 0x104A;

/// `cl_device_info`. OpenCL 2.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT).")]
pub const CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT: cl_device_info = 0x104B;

/// `cl_device_info`. OpenCL 2.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS).")]
pub const CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS: cl_device_info = 0x104C;

/// `cl_device_info`. OpenCL 2.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE).")]
pub const CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE: cl_device_info = 0x104D;

/// `cl_device_info`. OpenCL 2.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES).")]
pub const CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES: cl_device_info = 0x104E;

/// `cl_device_info`. OpenCL 2.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE).")]
pub const CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE: cl_device_info = 0x104F;

/// `cl_device_info`. OpenCL 2.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE).")]
pub const CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE: cl_device_info = 0x1050;

/// `cl_device_info`. OpenCL 2.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_MAX_ON_DEVICE_QUEUES).")]
pub const CL_DEVICE_MAX_ON_DEVICE_QUEUES: cl_device_info = 0x1051;

/// `cl_device_info`. OpenCL 2.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_MAX_ON_DEVICE_EVENTS).")]
pub const CL_DEVICE_MAX_ON_DEVICE_EVENTS: cl_device_info = 0x1052;

/// `cl_device_info`. OpenCL 2.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_SVM_CAPABILITIES).")]
pub const CL_DEVICE_SVM_CAPABILITIES: cl_device_info = 0x1053;

/// `cl_device_info`. OpenCL 2.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE).")]
pub const CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE: cl_device_info = 0x1054;

/// `cl_device_info`. OpenCL 2.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_MAX_PIPE_ARGS).")]
pub const CL_DEVICE_MAX_PIPE_ARGS: cl_device_info = 0x1055;

/// `cl_device_info`. OpenCL 2.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS).")]
pub const CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS: cl_device_info = 0x1056;

/// `cl_device_info`. OpenCL 2.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_PIPE_MAX_PACKET_SIZE).")]
pub const CL_DEVICE_PIPE_MAX_PACKET_SIZE: cl_device_info = 0x1057;

/// `cl_device_info`. OpenCL 2.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT).")]
pub const CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT: cl_device_info = 0x1058;

/// `cl_device_info`. OpenCL 2.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT).")]
pub const CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT: cl_device_info = 0x1059;

/// `cl_device_info`. OpenCL 2.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT).")]
pub const CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT: cl_device_info = 0x105A;

/// `cl_device_info`. OpenCL 2.1.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_IL_VERSION).")]
pub const CL_DEVICE_IL_VERSION: cl_device_info = 0x105B;

/// `cl_device_info`. OpenCL 2.1.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_MAX_NUM_SUB_GROUPS).")]
pub const CL_DEVICE_MAX_NUM_SUB_GROUPS: cl_device_info = 0x105C;

/// `cl_device_info`. OpenCL 2.1.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS).")]
pub const CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS: cl_device_info = 0x105D;

/// `cl_device_info`. OpenCL 3.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_NUMERIC_VERSION).")]
pub const CL_DEVICE_NUMERIC_VERSION: cl_device_info = 0x105E;

/// `cl_device_info`. OpenCL 3.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_EXTENSIONS_WITH_VERSION).")]
pub const CL_DEVICE_EXTENSIONS_WITH_VERSION: cl_device_info = 0x1060;

/// `cl_device_info`. OpenCL 3.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_ILS_WITH_VERSION).")]
pub const CL_DEVICE_ILS_WITH_VERSION: cl_device_info = 0x1061;

/// `cl_device_info`. OpenCL 3.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION).")]
pub const CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION: cl_device_info = 0x1062;

/// `cl_device_info`. OpenCL 3.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES).")]
pub const CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES: cl_device_info = 0x1063;

/// `cl_device_info`. OpenCL 3.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_ATOMIC_FENCE_CAPABILITIES).")]
pub const CL_DEVICE_ATOMIC_FENCE_CAPABILITIES: cl_device_info = 0x1064;

/// `cl_device_info`. OpenCL 3.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT).")]
pub const CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT: cl_device_info = 0x1065;

/// `cl_device_info`. OpenCL 3.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_OPENCL_C_ALL_VERSIONS).")]
pub const CL_DEVICE_OPENCL_C_ALL_VERSIONS: cl_device_info = 0x1066;

/// `cl_device_info`. OpenCL 3.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE).")]
pub const CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE: cl_device_info = 0x1067;

/// `cl_device_info`. OpenCL 3.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT).")]
pub const CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT: cl_device_info = 0x1068;

/// `cl_device_info`. OpenCL 3.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT).")]
pub const CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT: cl_device_info = 0x1069;

/// `cl_device_info`. OpenCL 3.1.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_UUID).")]
pub const CL_DEVICE_UUID: cl_device_info = 0x106A;

/// `cl_device_info`. OpenCL 3.1.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DRIVER_UUID).")]
pub const CL_DRIVER_UUID: cl_device_info = 0x106B;

/// `cl_device_info`. OpenCL 3.1.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_LUID_VALID).")]
pub const CL_DEVICE_LUID_VALID: cl_device_info = 0x106C;

/// `cl_device_info`. OpenCL 3.1.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_LUID).")]
pub const CL_DEVICE_LUID: cl_device_info = 0x106D;

/// `cl_device_info`. OpenCL 3.1.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_NODE_MASK).")]
pub const CL_DEVICE_NODE_MASK: cl_device_info = 0x106E;

/// `cl_device_info`. OpenCL 3.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_OPENCL_C_FEATURES).")]
pub const CL_DEVICE_OPENCL_C_FEATURES: cl_device_info = 0x106F;

/// `cl_device_info`. OpenCL 3.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES).")]
pub const CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES: cl_device_info = 0x1070;

/// `cl_device_info`. OpenCL 3.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_PIPE_SUPPORT).")]
pub const CL_DEVICE_PIPE_SUPPORT: cl_device_info = 0x1071;

/// `cl_device_info`. OpenCL 3.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED).")]
pub const CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED: cl_device_info = 0x1072;

/// `cl_device_info`. OpenCL 3.1.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES).")]
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES: cl_device_info = 0x1073;

/// `cl_device_info`. OpenCL 3.1.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT).")]
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT: cl_device_info = 0x1074;

/// `cl_device_info`. OpenCL 3.1.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED).")]
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED: cl_device_info = 0x1075;

/// `cl_device_info`. OpenCL 3.1.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS).")]
pub const CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS: cl_device_info = 0x12B9;

/// `cl_device_info`. OpenCL 3.1.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_SPIRV_EXTENSIONS).")]
pub const CL_DEVICE_SPIRV_EXTENSIONS: cl_device_info = 0x12BA;

/// `cl_device_info`. OpenCL 3.1.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_SPIRV_CAPABILITIES).")]
pub const CL_DEVICE_SPIRV_CAPABILITIES: cl_device_info = 0x12BB;

/// `cl_device_fp_config`. OpenCL 1.0.
pub const CL_FP_DENORM: cl_device_fp_config = 1;

/// `cl_device_fp_config`. OpenCL 1.0.
pub const CL_FP_INF_NAN: cl_device_fp_config = 2;

/// `cl_device_fp_config`. OpenCL 1.0.
pub const CL_FP_ROUND_TO_NEAREST: cl_device_fp_config = 4;

/// `cl_device_fp_config`. OpenCL 1.0.
pub const CL_FP_ROUND_TO_ZERO: cl_device_fp_config = 8;

/// `cl_device_fp_config`. OpenCL 1.0.
pub const CL_FP_ROUND_TO_INF: cl_device_fp_config = 0x10;

/// `cl_device_fp_config`. OpenCL 1.0.
pub const CL_FP_FMA: cl_device_fp_config = 0x20;

/// `cl_device_fp_config`. OpenCL 1.1.
pub const CL_FP_SOFT_FLOAT: cl_device_fp_config = 0x40;

/// `cl_device_fp_config`. OpenCL 1.2.
pub const CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT: cl_device_fp_config = 0x80;

/// `cl_device_mem_cache_type`. OpenCL 1.0.
pub const CL_NONE: cl_device_mem_cache_type = 0;

/// `cl_device_mem_cache_type`. OpenCL 1.0.
pub const CL_READ_ONLY_CACHE: cl_device_mem_cache_type = 1;

/// `cl_device_mem_cache_type`. OpenCL 1.0.
pub const CL_READ_WRITE_CACHE: cl_device_mem_cache_type = 2;

/// `cl_device_local_mem_type`. OpenCL 1.0.
pub const CL_LOCAL: cl_device_local_mem_type = 1;

/// `cl_device_local_mem_type`. OpenCL 1.0.
pub const CL_GLOBAL: cl_device_local_mem_type = 2;

/// `cl_device_exec_capabilities`. OpenCL 1.0.
pub const CL_EXEC_KERNEL: cl_device_exec_capabilities = 1;

/// `cl_device_exec_capabilities`. OpenCL 1.0.
pub const CL_EXEC_NATIVE_KERNEL: cl_device_exec_capabilities = 2;

/// `cl_command_queue_properties`. OpenCL 1.0.
pub const CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE: cl_command_queue_properties = 1;

/// `cl_command_queue_properties`. OpenCL 1.0.
pub const CL_QUEUE_PROFILING_ENABLE: cl_command_queue_properties = 2;

/// `cl_command_queue_properties`. OpenCL 2.0.
pub const CL_QUEUE_ON_DEVICE: cl_command_queue_properties = 4;

/// `cl_command_queue_properties`. OpenCL 2.0.
pub const CL_QUEUE_ON_DEVICE_DEFAULT: cl_command_queue_properties = 8;

/// `cl_context_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_CONTEXT_REFERENCE_COUNT).")]
pub const CL_CONTEXT_REFERENCE_COUNT: cl_context_info = 0x1080;

/// `cl_context_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_CONTEXT_DEVICES).")]
pub const CL_CONTEXT_DEVICES: cl_context_info = 0x1081;

/// `cl_context_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_CONTEXT_PROPERTIES).")]
pub const CL_CONTEXT_PROPERTIES: cl_context_info = 0x1082;

/// `cl_context_info`. OpenCL 1.1.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_CONTEXT_NUM_DEVICES).")]
pub const CL_CONTEXT_NUM_DEVICES: cl_context_info = 0x1083;

/// `cl_context_properties`. OpenCL 1.0.
pub const CL_CONTEXT_PLATFORM: cl_context_properties = 0x1084;

/// `cl_context_properties`. OpenCL 1.2.
pub const CL_CONTEXT_INTEROP_USER_SYNC: cl_context_properties = 0x1085;

/// `cl_device_partition_property`. OpenCL 1.2.
pub const CL_DEVICE_PARTITION_EQUALLY: cl_device_partition_property = 0x1086;

/// `cl_device_partition_property`. OpenCL 1.2.
pub const CL_DEVICE_PARTITION_BY_COUNTS: cl_device_partition_property = 0x1087;

/// `cl_device_partition_property`. OpenCL 1.2.
pub const CL_DEVICE_PARTITION_BY_COUNTS_LIST_END: cl_device_partition_property = 0;

/// `cl_device_partition_property`. OpenCL 1.2.
pub const CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN: cl_device_partition_property = 0x1088;

/// `cl_device_affinity_domain`. OpenCL 1.2.
pub const CL_DEVICE_AFFINITY_DOMAIN_NUMA: cl_device_affinity_domain = 1;

/// `cl_device_affinity_domain`. OpenCL 1.2.
pub const CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE: cl_device_affinity_domain = 2;

/// `cl_device_affinity_domain`. OpenCL 1.2.
pub const CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE: cl_device_affinity_domain = 4;

/// `cl_device_affinity_domain`. OpenCL 1.2.
pub const CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE: cl_device_affinity_domain = 8;

/// `cl_device_affinity_domain`. OpenCL 1.2.
pub const CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE: cl_device_affinity_domain = 0x10;

/// `cl_device_affinity_domain`. OpenCL 1.2.
pub const CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE: cl_device_affinity_domain = 0x20;

/// `cl_device_svm_capabilities`. OpenCL 2.0.
pub const CL_DEVICE_SVM_COARSE_GRAIN_BUFFER: cl_device_svm_capabilities = 1;

/// `cl_device_svm_capabilities`. OpenCL 2.0.
pub const CL_DEVICE_SVM_FINE_GRAIN_BUFFER: cl_device_svm_capabilities = 2;

/// `cl_device_svm_capabilities`. OpenCL 2.0.
pub const CL_DEVICE_SVM_FINE_GRAIN_SYSTEM: cl_device_svm_capabilities = 4;

/// `cl_device_svm_capabilities`. OpenCL 2.0.
pub const CL_DEVICE_SVM_ATOMICS: cl_device_svm_capabilities = 8;

/// `cl_command_queue_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_QUEUE_CONTEXT).")]
pub const CL_QUEUE_CONTEXT: cl_command_queue_info = 0x1090;

/// `cl_command_queue_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_QUEUE_DEVICE).")]
pub const CL_QUEUE_DEVICE: cl_command_queue_info = 0x1091;

/// `cl_command_queue_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_QUEUE_REFERENCE_COUNT).")]
pub const CL_QUEUE_REFERENCE_COUNT: cl_command_queue_info = 0x1092;

/// `cl_command_queue_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_QUEUE_PROPERTIES).")]
pub const CL_QUEUE_PROPERTIES: cl_command_queue_info = 0x1093;

/// `cl_command_queue_info`. OpenCL 2.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_QUEUE_SIZE).")]
pub const CL_QUEUE_SIZE: cl_command_queue_info = 0x1094;

/// `cl_command_queue_info`. OpenCL 2.1.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_QUEUE_DEVICE_DEFAULT).")]
pub const CL_QUEUE_DEVICE_DEFAULT: cl_command_queue_info = 0x1095;

/// `cl_command_queue_info`. OpenCL 3.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_QUEUE_PROPERTIES_ARRAY).")]
pub const CL_QUEUE_PROPERTIES_ARRAY: cl_command_queue_info = 0x1098;

/// `cl_mem_flags`. OpenCL 1.0.
pub const CL_MEM_READ_WRITE: cl_mem_flags = 1;

/// `cl_mem_flags`. OpenCL 1.0.
pub const CL_MEM_WRITE_ONLY: cl_mem_flags = 2;

/// `cl_mem_flags`. OpenCL 1.0.
pub const CL_MEM_READ_ONLY: cl_mem_flags = 4;

/// `cl_mem_flags`. OpenCL 1.0.
pub const CL_MEM_USE_HOST_PTR: cl_mem_flags = 8;

/// `cl_mem_flags`. OpenCL 1.0.
pub const CL_MEM_ALLOC_HOST_PTR: cl_mem_flags = 0x10;

/// `cl_mem_flags`. OpenCL 1.0.
pub const CL_MEM_COPY_HOST_PTR: cl_mem_flags = 0x20;

/// `cl_mem_flags`. OpenCL 1.2.
pub const CL_MEM_HOST_WRITE_ONLY: cl_mem_flags = 0x80;

/// `cl_mem_flags`. OpenCL 1.2.
pub const CL_MEM_HOST_READ_ONLY: cl_mem_flags = 0x100;

/// `cl_mem_flags`. OpenCL 1.2.
pub const CL_MEM_HOST_NO_ACCESS: cl_mem_flags = 0x200;

/// `cl_mem_flags`. OpenCL 2.0.
pub const CL_MEM_SVM_FINE_GRAIN_BUFFER: cl_mem_flags = 0x400;

/// `cl_mem_flags`. OpenCL 2.0.
pub const CL_MEM_SVM_ATOMICS: cl_mem_flags = 0x800;

/// `cl_mem_flags`. OpenCL 2.0.
pub const CL_MEM_KERNEL_READ_AND_WRITE: cl_mem_flags = 0x1000;

/// `cl_mem_migration_flags`. OpenCL 1.2.
pub const CL_MIGRATE_MEM_OBJECT_HOST: cl_mem_migration_flags = 1;

/// `cl_mem_migration_flags`. OpenCL 1.2.
pub const CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED: cl_mem_migration_flags = 2;

/// `cl_channel_order`. OpenCL 1.0.
pub const CL_R: cl_channel_order = 0x10B0;

/// `cl_channel_order`. OpenCL 1.0.
pub const CL_A: cl_channel_order = 0x10B1;

/// `cl_channel_order`. OpenCL 1.0.
pub const CL_RG: cl_channel_order = 0x10B2;

/// `cl_channel_order`. OpenCL 1.0.
pub const CL_RA: cl_channel_order = 0x10B3;

/// `cl_channel_order`. OpenCL 1.0.
pub const CL_RGB: cl_channel_order = 0x10B4;

/// `cl_channel_order`. OpenCL 1.0.
pub const CL_RGBA: cl_channel_order = 0x10B5;

/// `cl_channel_order`. OpenCL 1.0.
pub const CL_BGRA: cl_channel_order = 0x10B6;

/// `cl_channel_order`. OpenCL 1.0.
pub const CL_ARGB: cl_channel_order = 0x10B7;

/// `cl_channel_order`. OpenCL 1.0.
pub const CL_INTENSITY: cl_channel_order = 0x10B8;

/// `cl_channel_order`. OpenCL 1.0.
pub const CL_LUMINANCE: cl_channel_order = 0x10B9;

/// `cl_channel_order`. OpenCL 1.1.
pub const CL_Rx: cl_channel_order = 0x10BA;

/// `cl_channel_order`. OpenCL 1.1.
pub const CL_RGx: cl_channel_order = 0x10BB;

/// `cl_channel_order`. OpenCL 1.1.
pub const CL_RGBx: cl_channel_order = 0x10BC;

/// `cl_channel_order`. OpenCL 2.0.
pub const CL_DEPTH: cl_channel_order = 0x10BD;

/// `cl_channel_order`. OpenCL 2.0.
pub const CL_sRGB: cl_channel_order = 0x10BF;

/// `cl_channel_order`. OpenCL 2.0.
pub const CL_sRGBx: cl_channel_order = 0x10C0;

/// `cl_channel_order`. OpenCL 2.0.
pub const CL_sRGBA: cl_channel_order = 0x10C1;

/// `cl_channel_order`. OpenCL 2.0.
pub const CL_sBGRA: cl_channel_order = 0x10C2;

/// `cl_channel_order`. OpenCL 2.0.
pub const CL_ABGR: cl_channel_order = 0x10C3;

/// `cl_channel_type`. OpenCL 1.0.
pub const CL_SNORM_INT8: cl_channel_type = 0x10D0;

/// `cl_channel_type`. OpenCL 1.0.
pub const CL_SNORM_INT16: cl_channel_type = 0x10D1;

/// `cl_channel_type`. OpenCL 1.0.
pub const CL_UNORM_INT8: cl_channel_type = 0x10D2;

/// `cl_channel_type`. OpenCL 1.0.
pub const CL_UNORM_INT16: cl_channel_type = 0x10D3;

/// `cl_channel_type`. OpenCL 1.0.
pub const CL_UNORM_SHORT_565: cl_channel_type = 0x10D4;

/// `cl_channel_type`. OpenCL 1.0.
pub const CL_UNORM_SHORT_555: cl_channel_type = 0x10D5;

/// `cl_channel_type`. OpenCL 1.0.
pub const CL_UNORM_INT_101010: cl_channel_type = 0x10D6;

/// `cl_channel_type`. OpenCL 1.0.
pub const CL_SIGNED_INT8: cl_channel_type = 0x10D7;

/// `cl_channel_type`. OpenCL 1.0.
pub const CL_SIGNED_INT16: cl_channel_type = 0x10D8;

/// `cl_channel_type`. OpenCL 1.0.
pub const CL_SIGNED_INT32: cl_channel_type = 0x10D9;

/// `cl_channel_type`. OpenCL 1.0.
pub const CL_UNSIGNED_INT8: cl_channel_type = 0x10DA;

/// `cl_channel_type`. OpenCL 1.0.
pub const CL_UNSIGNED_INT16: cl_channel_type = 0x10DB;

/// `cl_channel_type`. OpenCL 1.0.
pub const CL_UNSIGNED_INT32: cl_channel_type = 0x10DC;

/// `cl_channel_type`. OpenCL 1.0.
pub const CL_HALF_FLOAT: cl_channel_type = 0x10DD;

/// `cl_channel_type`. OpenCL 1.0.
pub const CL_FLOAT: cl_channel_type = 0x10DE;

/// `cl_channel_type`. OpenCL 2.1.
pub const CL_UNORM_INT_101010_2: cl_channel_type = 0x10E0;

/// `cl_mem_object_type`. OpenCL 1.0.
pub const CL_MEM_OBJECT_BUFFER: cl_mem_object_type = 0x10F0;

/// `cl_mem_object_type`. OpenCL 1.0.
pub const CL_MEM_OBJECT_IMAGE2D: cl_mem_object_type = 0x10F1;

/// `cl_mem_object_type`. OpenCL 1.0.
pub const CL_MEM_OBJECT_IMAGE3D: cl_mem_object_type = 0x10F2;

/// `cl_mem_object_type`. OpenCL 1.2.
pub const CL_MEM_OBJECT_IMAGE2D_ARRAY: cl_mem_object_type = 0x10F3;

/// `cl_mem_object_type`. OpenCL 1.2.
pub const CL_MEM_OBJECT_IMAGE1D: cl_mem_object_type = 0x10F4;

/// `cl_mem_object_type`. OpenCL 1.2.
pub const CL_MEM_OBJECT_IMAGE1D_ARRAY: cl_mem_object_type = 0x10F5;

/// `cl_mem_object_type`. OpenCL 1.2.
pub const CL_MEM_OBJECT_IMAGE1D_BUFFER: cl_mem_object_type = 0x10F6;

/// `cl_mem_object_type`. OpenCL 2.0.
pub const CL_MEM_OBJECT_PIPE: cl_mem_object_type = 0x10F7;

/// `cl_mem_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_MEM_TYPE).")]
pub const CL_MEM_TYPE: cl_mem_info = 0x1100;

/// `cl_mem_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_MEM_FLAGS).")]
pub const CL_MEM_FLAGS: cl_mem_info = 0x1101;

/// `cl_mem_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_MEM_SIZE).")]
pub const CL_MEM_SIZE: cl_mem_info = 0x1102;

/// `cl_mem_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_MEM_HOST_PTR).")]
pub const CL_MEM_HOST_PTR: cl_mem_info = 0x1103;

/// `cl_mem_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_MEM_MAP_COUNT).")]
pub const CL_MEM_MAP_COUNT: cl_mem_info = 0x1104;

/// `cl_mem_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_MEM_REFERENCE_COUNT).")]
pub const CL_MEM_REFERENCE_COUNT: cl_mem_info = 0x1105;

/// `cl_mem_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_MEM_CONTEXT).")]
pub const CL_MEM_CONTEXT: cl_mem_info = 0x1106;

/// `cl_mem_info`. OpenCL 1.1.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_MEM_ASSOCIATED_MEMOBJECT).")]
pub const CL_MEM_ASSOCIATED_MEMOBJECT: cl_mem_info = 0x1107;

/// `cl_mem_info`. OpenCL 1.1.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_MEM_OFFSET).")]
pub const CL_MEM_OFFSET: cl_mem_info = 0x1108;

/// `cl_mem_info`. OpenCL 2.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_MEM_USES_SVM_POINTER).")]
pub const CL_MEM_USES_SVM_POINTER: cl_mem_info = 0x1109;

/// `cl_mem_info`. OpenCL 3.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_MEM_PROPERTIES).")]
pub const CL_MEM_PROPERTIES: cl_mem_info = 0x110A;

/// `cl_image_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_IMAGE_FORMAT).")]
pub const CL_IMAGE_FORMAT: cl_image_info = 0x1110;

/// `cl_image_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_IMAGE_ELEMENT_SIZE).")]
pub const CL_IMAGE_ELEMENT_SIZE: cl_image_info = 0x1111;

/// `cl_image_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_IMAGE_ROW_PITCH).")]
pub const CL_IMAGE_ROW_PITCH: cl_image_info = 0x1112;

/// `cl_image_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_IMAGE_SLICE_PITCH).")]
pub const CL_IMAGE_SLICE_PITCH: cl_image_info = 0x1113;

/// `cl_image_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_IMAGE_WIDTH).")]
pub const CL_IMAGE_WIDTH: cl_image_info = 0x1114;

/// `cl_image_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_IMAGE_HEIGHT).")]
pub const CL_IMAGE_HEIGHT: cl_image_info = 0x1115;

/// `cl_image_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_IMAGE_DEPTH).")]
pub const CL_IMAGE_DEPTH: cl_image_info = 0x1116;

/// `cl_image_info`. OpenCL 1.2.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_IMAGE_ARRAY_SIZE).")]
pub const CL_IMAGE_ARRAY_SIZE: cl_image_info = 0x1117;

/// `cl_image_info`. OpenCL 1.2.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_IMAGE_BUFFER).")]
pub const CL_IMAGE_BUFFER: cl_image_info = 0x1118;

/// `cl_image_info`. OpenCL 1.2.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_IMAGE_NUM_MIP_LEVELS).")]
pub const CL_IMAGE_NUM_MIP_LEVELS: cl_image_info = 0x1119;

/// `cl_image_info`. OpenCL 1.2.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_IMAGE_NUM_SAMPLES).")]
pub const CL_IMAGE_NUM_SAMPLES: cl_image_info = 0x111A;

/// `cl_pipe_info`. OpenCL 2.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PIPE_PACKET_SIZE).")]
pub const CL_PIPE_PACKET_SIZE: cl_pipe_info = 0x1120;

/// `cl_pipe_info`. OpenCL 2.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PIPE_MAX_PACKETS).")]
pub const CL_PIPE_MAX_PACKETS: cl_pipe_info = 0x1121;

/// `cl_pipe_info`. OpenCL 3.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PIPE_PROPERTIES).")]
pub const CL_PIPE_PROPERTIES: cl_pipe_info = 0x1122;

/// `cl_addressing_mode`. OpenCL 1.0.
pub const CL_ADDRESS_NONE: cl_addressing_mode = 0x1130;

/// `cl_addressing_mode`. OpenCL 1.0.
pub const CL_ADDRESS_CLAMP_TO_EDGE: cl_addressing_mode = 0x1131;

/// `cl_addressing_mode`. OpenCL 1.0.
pub const CL_ADDRESS_CLAMP: cl_addressing_mode = 0x1132;

/// `cl_addressing_mode`. OpenCL 1.0.
pub const CL_ADDRESS_REPEAT: cl_addressing_mode = 0x1133;

/// `cl_addressing_mode`. OpenCL 1.1.
pub const CL_ADDRESS_MIRRORED_REPEAT: cl_addressing_mode = 0x1134;

/// `cl_filter_mode`. OpenCL 1.0.
pub const CL_FILTER_NEAREST: cl_filter_mode = 0x1140;

/// `cl_filter_mode`. OpenCL 1.0.
pub const CL_FILTER_LINEAR: cl_filter_mode = 0x1141;

/// `cl_sampler_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_SAMPLER_REFERENCE_COUNT).")]
pub const CL_SAMPLER_REFERENCE_COUNT: cl_sampler_info = 0x1150;

/// `cl_sampler_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_SAMPLER_CONTEXT).")]
pub const CL_SAMPLER_CONTEXT: cl_sampler_info = 0x1151;

/// `cl_sampler_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_SAMPLER_NORMALIZED_COORDS).")]
pub const CL_SAMPLER_NORMALIZED_COORDS: cl_sampler_info = 0x1152;

/// `cl_sampler_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_SAMPLER_ADDRESSING_MODE).")]
pub const CL_SAMPLER_ADDRESSING_MODE: cl_sampler_info = 0x1153;

/// `cl_sampler_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_SAMPLER_FILTER_MODE).")]
pub const CL_SAMPLER_FILTER_MODE: cl_sampler_info = 0x1154;

/// `cl_sampler_info`. OpenCL 2.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_SAMPLER_MIP_FILTER_MODE).")]
pub const CL_SAMPLER_MIP_FILTER_MODE: cl_sampler_info = 0x1155;

/// `cl_sampler_info`. OpenCL 2.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_SAMPLER_LOD_MIN).")]
pub const CL_SAMPLER_LOD_MIN: cl_sampler_info = 0x1156;

/// `cl_sampler_info`. OpenCL 2.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_SAMPLER_LOD_MAX).")]
pub const CL_SAMPLER_LOD_MAX: cl_sampler_info = 0x1157;

/// `cl_sampler_info`. OpenCL 3.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_SAMPLER_PROPERTIES).")]
pub const CL_SAMPLER_PROPERTIES: cl_sampler_info = 0x1158;

/// `cl_map_flags`. OpenCL 1.0.
pub const CL_MAP_READ: cl_map_flags = 1;

/// `cl_map_flags`. OpenCL 1.0.
pub const CL_MAP_WRITE: cl_map_flags = 2;

/// `cl_map_flags`. OpenCL 1.2.
pub const CL_MAP_WRITE_INVALIDATE_REGION: cl_map_flags = 4;

/// `cl_program_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PROGRAM_REFERENCE_COUNT).")]
pub const CL_PROGRAM_REFERENCE_COUNT: cl_program_info = 0x1160;

/// `cl_program_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PROGRAM_CONTEXT).")]
pub const CL_PROGRAM_CONTEXT: cl_program_info = 0x1161;

/// `cl_program_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PROGRAM_NUM_DEVICES).")]
pub const CL_PROGRAM_NUM_DEVICES: cl_program_info = 0x1162;

/// `cl_program_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PROGRAM_DEVICES).")]
pub const CL_PROGRAM_DEVICES: cl_program_info = 0x1163;

/// `cl_program_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PROGRAM_SOURCE).")]
pub const CL_PROGRAM_SOURCE: cl_program_info = 0x1164;

/// `cl_program_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PROGRAM_BINARY_SIZES).")]
pub const CL_PROGRAM_BINARY_SIZES: cl_program_info = 0x1165;

/// `cl_program_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PROGRAM_BINARIES).")]
pub const CL_PROGRAM_BINARIES: cl_program_info = 0x1166;

/// `cl_program_info`. OpenCL 1.2.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PROGRAM_NUM_KERNELS).")]
pub const CL_PROGRAM_NUM_KERNELS: cl_program_info = 0x1167;

/// `cl_program_info`. OpenCL 1.2.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PROGRAM_KERNEL_NAMES).")]
pub const CL_PROGRAM_KERNEL_NAMES: cl_program_info = 0x1168;

/// `cl_program_info`. OpenCL 2.1.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PROGRAM_IL).")]
pub const CL_PROGRAM_IL: cl_program_info = 0x1169;

/// `cl_program_info`. OpenCL 2.2.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT).")]
pub const CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT: cl_program_info = 0x116A;

/// `cl_program_info`. OpenCL 2.2.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT).")]
pub const CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT: cl_program_info = 0x116B;

/// `cl_program_build_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PROGRAM_BUILD_STATUS).")]
pub const CL_PROGRAM_BUILD_STATUS: cl_program_build_info = 0x1181;

/// `cl_program_build_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PROGRAM_BUILD_OPTIONS).")]
pub const CL_PROGRAM_BUILD_OPTIONS: cl_program_build_info = 0x1182;

/// `cl_program_build_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PROGRAM_BUILD_LOG).")]
pub const CL_PROGRAM_BUILD_LOG: cl_program_build_info = 0x1183;

/// `cl_program_build_info`. OpenCL 1.2.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PROGRAM_BINARY_TYPE).")]
pub const CL_PROGRAM_BINARY_TYPE: cl_program_build_info = 0x1184;

/// `cl_program_build_info`. OpenCL 2.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE).")]
pub const CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE: cl_program_build_info = 0x1185;

/// `cl_program_binary_type`. OpenCL 1.2.
pub const CL_PROGRAM_BINARY_TYPE_NONE: cl_program_binary_type = 0;

/// `cl_program_binary_type`. OpenCL 1.2.
pub const CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT: cl_program_binary_type = 1;

/// `cl_program_binary_type`. OpenCL 1.2.
pub const CL_PROGRAM_BINARY_TYPE_LIBRARY: cl_program_binary_type = 2;

/// `cl_program_binary_type`. OpenCL 1.2.
pub const CL_PROGRAM_BINARY_TYPE_EXECUTABLE: cl_program_binary_type = 4;

/// `cl_build_status`. OpenCL 1.0.
pub const CL_BUILD_SUCCESS: cl_build_status = 0;

/// `cl_build_status`. OpenCL 1.0.
pub const CL_BUILD_NONE: cl_build_status = -1;

/// `cl_build_status`. OpenCL 1.0.
pub const CL_BUILD_ERROR: cl_build_status = -2;

/// `cl_build_status`. OpenCL 1.0.
pub const CL_BUILD_IN_PROGRESS: cl_build_status = -3;

/// `cl_kernel_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_KERNEL_FUNCTION_NAME).")]
pub const CL_KERNEL_FUNCTION_NAME: cl_kernel_info = 0x1190;

/// `cl_kernel_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_KERNEL_NUM_ARGS).")]
pub const CL_KERNEL_NUM_ARGS: cl_kernel_info = 0x1191;

/// `cl_kernel_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_KERNEL_REFERENCE_COUNT).")]
pub const CL_KERNEL_REFERENCE_COUNT: cl_kernel_info = 0x1192;

/// `cl_kernel_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_KERNEL_CONTEXT).")]
pub const CL_KERNEL_CONTEXT: cl_kernel_info = 0x1193;

/// `cl_kernel_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_KERNEL_PROGRAM).")]
pub const CL_KERNEL_PROGRAM: cl_kernel_info = 0x1194;

/// `cl_kernel_info`. OpenCL 1.2.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_KERNEL_ATTRIBUTES).")]
pub const CL_KERNEL_ATTRIBUTES: cl_kernel_info = 0x1195;

/// `cl_kernel_arg_info`. OpenCL 1.2.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_KERNEL_ARG_ADDRESS_QUALIFIER).")]
pub const CL_KERNEL_ARG_ADDRESS_QUALIFIER: cl_kernel_arg_info = 0x1196;

/// `cl_kernel_arg_info`. OpenCL 1.2.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_KERNEL_ARG_ACCESS_QUALIFIER).")]
pub const CL_KERNEL_ARG_ACCESS_QUALIFIER: cl_kernel_arg_info = 0x1197;

/// `cl_kernel_arg_info`. OpenCL 1.2.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_KERNEL_ARG_TYPE_NAME).")]
pub const CL_KERNEL_ARG_TYPE_NAME: cl_kernel_arg_info = 0x1198;

/// `cl_kernel_arg_info`. OpenCL 1.2.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_KERNEL_ARG_TYPE_QUALIFIER).")]
pub const CL_KERNEL_ARG_TYPE_QUALIFIER: cl_kernel_arg_info = 0x1199;

/// `cl_kernel_arg_info`. OpenCL 1.2.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_KERNEL_ARG_NAME).")]
pub const CL_KERNEL_ARG_NAME: cl_kernel_arg_info = 0x119A;

/// `cl_kernel_arg_address_qualifier`. OpenCL 1.2.
pub const CL_KERNEL_ARG_ADDRESS_GLOBAL: cl_kernel_arg_address_qualifier = 0x119B;

/// `cl_kernel_arg_address_qualifier`. OpenCL 1.2.
pub const CL_KERNEL_ARG_ADDRESS_LOCAL: cl_kernel_arg_address_qualifier = 0x119C;

/// `cl_kernel_arg_address_qualifier`. OpenCL 1.2.
pub const CL_KERNEL_ARG_ADDRESS_CONSTANT: cl_kernel_arg_address_qualifier = 0x119D;

/// `cl_kernel_arg_address_qualifier`. OpenCL 1.2.
pub const CL_KERNEL_ARG_ADDRESS_PRIVATE: cl_kernel_arg_address_qualifier = 0x119E;

/// `cl_kernel_arg_access_qualifier`. OpenCL 1.2.
pub const CL_KERNEL_ARG_ACCESS_READ_ONLY: cl_kernel_arg_access_qualifier = 0x11A0;

/// `cl_kernel_arg_access_qualifier`. OpenCL 1.2.
pub const CL_KERNEL_ARG_ACCESS_WRITE_ONLY: cl_kernel_arg_access_qualifier = 0x11A1;

/// `cl_kernel_arg_access_qualifier`. OpenCL 1.2.
pub const CL_KERNEL_ARG_ACCESS_READ_WRITE: cl_kernel_arg_access_qualifier = 0x11A2;

/// `cl_kernel_arg_access_qualifier`. OpenCL 1.2.
pub const CL_KERNEL_ARG_ACCESS_NONE: cl_kernel_arg_access_qualifier = 0x11A3;

/// `cl_kernel_arg_type_qualifier`. OpenCL 1.2.
pub const CL_KERNEL_ARG_TYPE_NONE: cl_kernel_arg_type_qualifier = 0;

/// `cl_kernel_arg_type_qualifier`. OpenCL 1.2.
pub const CL_KERNEL_ARG_TYPE_CONST: cl_kernel_arg_type_qualifier = 1;

/// `cl_kernel_arg_type_qualifier`. OpenCL 1.2.
pub const CL_KERNEL_ARG_TYPE_RESTRICT: cl_kernel_arg_type_qualifier = 2;

/// `cl_kernel_arg_type_qualifier`. OpenCL 1.2.
pub const CL_KERNEL_ARG_TYPE_VOLATILE: cl_kernel_arg_type_qualifier = 4;

/// `cl_kernel_arg_type_qualifier`. OpenCL 2.0.
pub const CL_KERNEL_ARG_TYPE_PIPE: cl_kernel_arg_type_qualifier = 8;

/// `cl_kernel_work_group_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_KERNEL_WORK_GROUP_SIZE).")]
pub const CL_KERNEL_WORK_GROUP_SIZE: cl_kernel_work_group_info = 0x11B0;

/// `cl_kernel_work_group_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_KERNEL_COMPILE_WORK_GROUP_SIZE).")]
pub const CL_KERNEL_COMPILE_WORK_GROUP_SIZE: cl_kernel_work_group_info = 0x11B1;

/// `cl_kernel_work_group_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_KERNEL_LOCAL_MEM_SIZE).")]
pub const CL_KERNEL_LOCAL_MEM_SIZE: cl_kernel_work_group_info = 0x11B2;

/// `cl_kernel_work_group_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE).")]
pub const CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE: cl_kernel_work_group_info = 0x11B3;

/// `cl_kernel_work_group_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_KERNEL_PRIVATE_MEM_SIZE).")]
pub const CL_KERNEL_PRIVATE_MEM_SIZE: cl_kernel_work_group_info = 0x11B4;

/// `cl_kernel_work_group_info`. OpenCL 1.2.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_KERNEL_GLOBAL_WORK_SIZE).")]
pub const CL_KERNEL_GLOBAL_WORK_SIZE: cl_kernel_work_group_info = 0x11B5;

/// `cl_kernel_sub_group_info`. OpenCL 2.1.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE).")]
pub const CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE: cl_kernel_sub_group_info = 0x2033;

/// `cl_kernel_sub_group_info`. OpenCL 2.1.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE).")]
pub const CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE: cl_kernel_sub_group_info = 0x2034;

/// `cl_kernel_sub_group_info`. OpenCL 2.1.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT).")]
pub const CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT: cl_kernel_sub_group_info = 0x11B8;

/// `cl_kernel_sub_group_info`. OpenCL 2.1.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_KERNEL_MAX_NUM_SUB_GROUPS).")]
pub const CL_KERNEL_MAX_NUM_SUB_GROUPS: cl_kernel_sub_group_info = 0x11B9;

/// `cl_kernel_sub_group_info`. OpenCL 2.1.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_KERNEL_COMPILE_NUM_SUB_GROUPS).")]
pub const CL_KERNEL_COMPILE_NUM_SUB_GROUPS: cl_kernel_sub_group_info = 0x11BA;

/// `cl_kernel_exec_info`. OpenCL 2.0.
pub const CL_KERNEL_EXEC_INFO_SVM_PTRS: cl_kernel_exec_info = 0x11B6;

/// `cl_kernel_exec_info`. OpenCL 2.0.
pub const CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM: cl_kernel_exec_info = 0x11B7;

/// `cl_event_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_EVENT_COMMAND_QUEUE).")]
pub const CL_EVENT_COMMAND_QUEUE: cl_event_info = 0x11D0;

/// `cl_event_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_EVENT_COMMAND_TYPE).")]
pub const CL_EVENT_COMMAND_TYPE: cl_event_info = 0x11D1;

/// `cl_event_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_EVENT_REFERENCE_COUNT).")]
pub const CL_EVENT_REFERENCE_COUNT: cl_event_info = 0x11D2;

/// `cl_event_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_EVENT_COMMAND_EXECUTION_STATUS).")]
pub const CL_EVENT_COMMAND_EXECUTION_STATUS: cl_event_info = 0x11D3;

/// `cl_event_info`. OpenCL 1.1.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_EVENT_CONTEXT).")]
pub const CL_EVENT_CONTEXT: cl_event_info = 0x11D4;

/// `cl_command_type`. OpenCL 1.0.
pub const CL_COMMAND_NDRANGE_KERNEL: cl_command_type = 0x11F0;

/// `cl_command_type`. OpenCL 1.0.
pub const CL_COMMAND_TASK: cl_command_type = 0x11F1;

/// `cl_command_type`. OpenCL 1.0.
pub const CL_COMMAND_NATIVE_KERNEL: cl_command_type = 0x11F2;

/// `cl_command_type`. OpenCL 1.0.
pub const CL_COMMAND_READ_BUFFER: cl_command_type = 0x11F3;

/// `cl_command_type`. OpenCL 1.0.
pub const CL_COMMAND_WRITE_BUFFER: cl_command_type = 0x11F4;

/// `cl_command_type`. OpenCL 1.0.
pub const CL_COMMAND_COPY_BUFFER: cl_command_type = 0x11F5;

/// `cl_command_type`. OpenCL 1.0.
pub const CL_COMMAND_READ_IMAGE: cl_command_type = 0x11F6;

/// `cl_command_type`. OpenCL 1.0.
pub const CL_COMMAND_WRITE_IMAGE: cl_command_type = 0x11F7;

/// `cl_command_type`. OpenCL 1.0.
pub const CL_COMMAND_COPY_IMAGE: cl_command_type = 0x11F8;

/// `cl_command_type`. OpenCL 1.0.
pub const CL_COMMAND_COPY_IMAGE_TO_BUFFER: cl_command_type = 0x11F9;

/// `cl_command_type`. OpenCL 1.0.
pub const CL_COMMAND_COPY_BUFFER_TO_IMAGE: cl_command_type = 0x11FA;

/// `cl_command_type`. OpenCL 1.0.
pub const CL_COMMAND_MAP_BUFFER: cl_command_type = 0x11FB;

/// `cl_command_type`. OpenCL 1.0.
pub const CL_COMMAND_MAP_IMAGE: cl_command_type = 0x11FC;

/// `cl_command_type`. OpenCL 1.0.
pub const CL_COMMAND_UNMAP_MEM_OBJECT: cl_command_type = 0x11FD;

/// `cl_command_type`. OpenCL 1.0.
pub const CL_COMMAND_MARKER: cl_command_type = 0x11FE;

/// `cl_command_type`. OpenCL 1.0.
pub const CL_COMMAND_ACQUIRE_GL_OBJECTS: cl_command_type = 0x11FF;

/// `cl_command_type`. OpenCL 1.0.
pub const CL_COMMAND_RELEASE_GL_OBJECTS: cl_command_type = 0x1200;

/// `cl_command_type`. OpenCL 1.1.
pub const CL_COMMAND_READ_BUFFER_RECT: cl_command_type = 0x1201;

/// `cl_command_type`. OpenCL 1.1.
pub const CL_COMMAND_WRITE_BUFFER_RECT: cl_command_type = 0x1202;

/// `cl_command_type`. OpenCL 1.1.
pub const CL_COMMAND_COPY_BUFFER_RECT: cl_command_type = 0x1203;

/// `cl_command_type`. OpenCL 1.1.
pub const CL_COMMAND_USER: cl_command_type = 0x1204;

/// `cl_command_type`. OpenCL 1.2.
pub const CL_COMMAND_BARRIER: cl_command_type = 0x1205;

/// `cl_command_type`. OpenCL 1.2.
pub const CL_COMMAND_MIGRATE_MEM_OBJECTS: cl_command_type = 0x1206;

/// `cl_command_type`. OpenCL 1.2.
pub const CL_COMMAND_FILL_BUFFER: cl_command_type = 0x1207;

/// `cl_command_type`. OpenCL 1.2.
pub const CL_COMMAND_FILL_IMAGE: cl_command_type = 0x1208;

/// `cl_command_type`. OpenCL 2.0.
pub const CL_COMMAND_SVM_FREE: cl_command_type = 0x1209;

/// `cl_command_type`. OpenCL 2.0.
pub const CL_COMMAND_SVM_MEMCPY: cl_command_type = 0x120A;

/// `cl_command_type`. OpenCL 2.0.
pub const CL_COMMAND_SVM_MEMFILL: cl_command_type = 0x120B;

/// `cl_command_type`. OpenCL 2.0.
pub const CL_COMMAND_SVM_MAP: cl_command_type = 0x120C;

/// `cl_command_type`. OpenCL 2.0.
pub const CL_COMMAND_SVM_UNMAP: cl_command_type = 0x120D;

/// `cl_command_type`. OpenCL 3.0.
pub const CL_COMMAND_SVM_MIGRATE_MEM: cl_command_type = 0x120E;

/// Command execution status. OpenCL 1.0.
pub const CL_COMPLETE: cl_int = 0;

/// Command execution status. OpenCL 1.0.
pub const CL_RUNNING: cl_int = 1;

/// Command execution status. OpenCL 1.0.
pub const CL_SUBMITTED: cl_int = 2;

/// Command execution status. OpenCL 1.0.
pub const CL_QUEUED: cl_int = 3;

/// `cl_buffer_create_type`. OpenCL 1.1.
pub const CL_BUFFER_CREATE_TYPE_REGION: cl_buffer_create_type = 0x1220;

/// `cl_profiling_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PROFILING_COMMAND_QUEUED).")]
pub const CL_PROFILING_COMMAND_QUEUED: cl_profiling_info = 0x1280;

/// `cl_profiling_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PROFILING_COMMAND_SUBMIT).")]
pub const CL_PROFILING_COMMAND_SUBMIT: cl_profiling_info = 0x1281;

/// `cl_profiling_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PROFILING_COMMAND_START).")]
pub const CL_PROFILING_COMMAND_START: cl_profiling_info = 0x1282;

/// `cl_profiling_info`. OpenCL 1.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PROFILING_COMMAND_END).")]
pub const CL_PROFILING_COMMAND_END: cl_profiling_info = 0x1283;

/// `cl_profiling_info`. OpenCL 2.0.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PROFILING_COMMAND_COMPLETE).")]
pub const CL_PROFILING_COMMAND_COMPLETE: cl_profiling_info = 0x1284;

/// `cl_device_atomic_capabilities`. OpenCL 3.0.
pub const CL_DEVICE_ATOMIC_ORDER_RELAXED: cl_device_atomic_capabilities = 1;

/// `cl_device_atomic_capabilities`. OpenCL 3.0.
pub const CL_DEVICE_ATOMIC_ORDER_ACQ_REL: cl_device_atomic_capabilities = 2;

/// `cl_device_atomic_capabilities`. OpenCL 3.0.
pub const CL_DEVICE_ATOMIC_ORDER_SEQ_CST: cl_device_atomic_capabilities = 4;

/// `cl_device_atomic_capabilities`. OpenCL 3.0.
pub const CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM: cl_device_atomic_capabilities = 8;

/// `cl_device_atomic_capabilities`. OpenCL 3.0.
pub const CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP: cl_device_atomic_capabilities = 0x10;

/// `cl_device_atomic_capabilities`. OpenCL 3.0.
pub const CL_DEVICE_ATOMIC_SCOPE_DEVICE: cl_device_atomic_capabilities = 0x20;

/// `cl_device_atomic_capabilities`. OpenCL 3.0.
pub const CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES: cl_device_atomic_capabilities = 0x40;

/// `cl_device_device_enqueue_capabilities`. OpenCL 3.0.
pub const CL_DEVICE_QUEUE_SUPPORTED: cl_device_device_enqueue_capabilities = 1;

/// `cl_device_device_enqueue_capabilities`. OpenCL 3.0.
pub const CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT: cl_device_device_enqueue_capabilities = 2;

/// `cl_khronos_vendor_id`. OpenCL 1.0.
pub const CL_KHRONOS_VENDOR_ID_CODEPLAY: cl_khronos_vendor_id = 0x10004;

/// Version field. OpenCL 3.0.
pub const CL_VERSION_MAJOR_BITS: cl_version = 10;

/// Version field. OpenCL 3.0.
pub const CL_VERSION_MINOR_BITS: cl_version = 10;

/// Version field. OpenCL 3.0.
pub const CL_VERSION_PATCH_BITS: cl_version = 12;

/// Version field. OpenCL 3.0.
pub const CL_VERSION_MAJOR_MASK: cl_version = 1023;

/// Version field. OpenCL 3.0.
pub const CL_VERSION_MINOR_MASK: cl_version = 1023;

/// Version field. OpenCL 3.0.
pub const CL_VERSION_PATCH_MASK: cl_version = 4095;

/// Array size. OpenCL 3.1.
pub const CL_UUID_SIZE: size_t = 16;

/// Array size. OpenCL 3.1.
pub const CL_LUID_SIZE: size_t = 8;

/// `cl_device_integer_dot_product_capabilities`. OpenCL 3.1.
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED: cl_device_integer_dot_product_capabilities = 1;

/// `cl_device_integer_dot_product_capabilities`. OpenCL 3.1.
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT: cl_device_integer_dot_product_capabilities = 2;

#[cfg(feature = "beta")]
/// Extension name. `cl_khr_command_buffer` (feature `beta`).
pub const CL_KHR_COMMAND_BUFFER_EXTENSION_NAME: &CStr = c"cl_khr_command_buffer";

#[cfg(feature = "beta")]
/// Extension version. `cl_khr_command_buffer` (feature `beta`).
pub const CL_KHR_COMMAND_BUFFER_EXTENSION_VERSION: cl_version = 0x9008;

#[cfg(feature = "beta")]
/// `cl_device_info`. `cl_khr_command_buffer` (feature `beta`).
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR).")]
pub const CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR: cl_device_info = 0x12A9;

#[cfg(feature = "beta")]
/// `cl_device_info`. `cl_khr_command_buffer` (feature `beta`).
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR).")]
pub const CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR: cl_device_info = 0x129A;

#[cfg(feature = "beta")]
/// `cl_device_info`. `cl_khr_command_buffer` (feature `beta`).
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR).")]
pub const CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR: cl_device_info = 0x12AA;

#[cfg(feature = "beta")]
/// `cl_device_command_buffer_capabilities_khr`. `cl_khr_command_buffer` (feature `beta`).
pub const CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR: cl_device_command_buffer_capabilities_khr = 1;

#[cfg(feature = "beta")]
/// `cl_device_command_buffer_capabilities_khr`. `cl_khr_command_buffer` (feature `beta`).
pub const CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR: cl_device_command_buffer_capabilities_khr = 2;

#[cfg(feature = "beta")]
/// `cl_command_buffer_properties_khr`. `cl_khr_command_buffer` (feature `beta`).
pub const CL_COMMAND_BUFFER_FLAGS_KHR: cl_command_buffer_properties_khr = 0x1293;

#[cfg(feature = "beta")]
/// Status code. `cl_khr_command_buffer` (feature `beta`).
pub const CL_INVALID_COMMAND_BUFFER_KHR: cl_int = -1138;

#[cfg(feature = "beta")]
/// Status code. `cl_khr_command_buffer` (feature `beta`).
pub const CL_INVALID_SYNC_POINT_WAIT_LIST_KHR: cl_int = -1139;

#[cfg(feature = "beta")]
/// Status code. `cl_khr_command_buffer` (feature `beta`).
pub const CL_INCOMPATIBLE_COMMAND_QUEUE_KHR: cl_int = -1140;

#[cfg(feature = "beta")]
/// `cl_command_buffer_info_khr`. `cl_khr_command_buffer` (feature `beta`).
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_COMMAND_BUFFER_QUEUES_KHR).")]
pub const CL_COMMAND_BUFFER_QUEUES_KHR: cl_command_buffer_info_khr = 0x1294;

#[cfg(feature = "beta")]
/// `cl_command_buffer_info_khr`. `cl_khr_command_buffer` (feature `beta`).
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_COMMAND_BUFFER_NUM_QUEUES_KHR).")]
pub const CL_COMMAND_BUFFER_NUM_QUEUES_KHR: cl_command_buffer_info_khr = 0x1295;

#[cfg(feature = "beta")]
/// `cl_command_buffer_info_khr`. `cl_khr_command_buffer` (feature `beta`).
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR).")]
pub const CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR: cl_command_buffer_info_khr = 0x1296;

#[cfg(feature = "beta")]
/// `cl_command_buffer_info_khr`. `cl_khr_command_buffer` (feature `beta`).
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_COMMAND_BUFFER_STATE_KHR).")]
pub const CL_COMMAND_BUFFER_STATE_KHR: cl_command_buffer_info_khr = 0x1297;

#[cfg(feature = "beta")]
/// `cl_command_buffer_info_khr`. `cl_khr_command_buffer` (feature `beta`).
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR).")]
pub const CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR: cl_command_buffer_info_khr = 0x1298;

#[cfg(feature = "beta")]
/// `cl_command_buffer_info_khr`. `cl_khr_command_buffer` (feature `beta`).
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_COMMAND_BUFFER_CONTEXT_KHR).")]
pub const CL_COMMAND_BUFFER_CONTEXT_KHR: cl_command_buffer_info_khr = 0x1299;

#[cfg(feature = "beta")]
/// `cl_command_buffer_state_khr`. `cl_khr_command_buffer` (feature `beta`).
pub const CL_COMMAND_BUFFER_STATE_RECORDING_KHR: cl_command_buffer_state_khr = 0;

#[cfg(feature = "beta")]
/// `cl_command_buffer_state_khr`. `cl_khr_command_buffer` (feature `beta`).
pub const CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR: cl_command_buffer_state_khr = 1;

#[cfg(feature = "beta")]
/// `cl_command_type`. `cl_khr_command_buffer` (feature `beta`).
pub const CL_COMMAND_COMMAND_BUFFER_KHR: cl_command_type = 0x12A8;

#[cfg(feature = "beta")]
/// Extension name. `cl_khr_command_buffer_multi_device` (feature `beta`).
pub const CL_KHR_COMMAND_BUFFER_MULTI_DEVICE_EXTENSION_NAME: &CStr = c"cl_khr_command_buffer_multi_device";

#[cfg(feature = "beta")]
/// Extension version. `cl_khr_command_buffer_multi_device` (feature `beta`).
pub const CL_KHR_COMMAND_BUFFER_MULTI_DEVICE_EXTENSION_VERSION: cl_version = 0x9002;

#[cfg(feature = "beta")]
/// `cl_platform_info`. `cl_khr_command_buffer_multi_device` (feature `beta`).
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR).")]
pub const CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR: cl_platform_info = 0x908;

#[cfg(feature = "beta")]
/// `cl_platform_command_buffer_capabilities_khr`. `cl_khr_command_buffer_multi_device` (feature `beta`).
pub const CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR: cl_platform_command_buffer_capabilities_khr = 1;

#[cfg(feature = "beta")]
/// `cl_platform_command_buffer_capabilities_khr`. `cl_khr_command_buffer_multi_device` (feature `beta`).
pub const CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR: cl_platform_command_buffer_capabilities_khr = 2;

#[cfg(feature = "beta")]
/// `cl_platform_command_buffer_capabilities_khr`. `cl_khr_command_buffer_multi_device` (feature `beta`).
pub const CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR: cl_platform_command_buffer_capabilities_khr = 4;

#[cfg(feature = "beta")]
/// `cl_device_info`. `cl_khr_command_buffer_multi_device` (feature `beta`).
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR).")]
pub const CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR: cl_device_info = 0x12AB;

#[cfg(feature = "beta")]
/// `cl_device_info`. `cl_khr_command_buffer_multi_device` (feature `beta`).
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR).")]
pub const CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR: cl_device_info = 0x12AC;

#[cfg(feature = "beta")]
/// `cl_device_command_buffer_capabilities_khr`. `cl_khr_command_buffer_multi_device` (feature `beta`).
pub const CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR: cl_device_command_buffer_capabilities_khr = 0x10;

#[cfg(feature = "beta")]
/// `cl_command_buffer_flags_khr`. `cl_khr_command_buffer_multi_device` (feature `beta`).
pub const CL_COMMAND_BUFFER_DEVICE_SIDE_SYNC_KHR: cl_command_buffer_flags_khr = 4;

#[cfg(feature = "beta")]
/// Extension name. `cl_khr_command_buffer_mutable_dispatch` (feature `beta`).
pub const CL_KHR_COMMAND_BUFFER_MUTABLE_DISPATCH_EXTENSION_NAME: &CStr = c"cl_khr_command_buffer_mutable_dispatch";

#[cfg(feature = "beta")]
/// Extension version. `cl_khr_command_buffer_mutable_dispatch` (feature `beta`).
pub const CL_KHR_COMMAND_BUFFER_MUTABLE_DISPATCH_EXTENSION_VERSION: cl_version = 0x9005;

#[cfg(feature = "beta")]
/// `cl_command_buffer_flags_khr`. `cl_khr_command_buffer_mutable_dispatch` (feature `beta`).
pub const CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR: cl_command_buffer_flags_khr = 1;

#[cfg(feature = "beta")]
/// `cl_command_buffer_flags_khr`. `cl_khr_command_buffer_mutable_dispatch` (feature `beta`).
pub const CL_COMMAND_BUFFER_MUTABLE_KHR: cl_command_buffer_flags_khr = 2;

#[cfg(feature = "beta")]
/// `cl_device_command_buffer_capabilities_khr`. `cl_khr_command_buffer_mutable_dispatch` (feature `beta`).
pub const CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR: cl_device_command_buffer_capabilities_khr = 4;

#[cfg(feature = "beta")]
/// Status code. `cl_khr_command_buffer_mutable_dispatch` (feature `beta`).
pub const CL_INVALID_MUTABLE_COMMAND_KHR: cl_int = -1141;

#[cfg(feature = "beta")]
/// `cl_device_info`. `cl_khr_command_buffer_mutable_dispatch` (feature `beta`).
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR).")]
pub const CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR: cl_device_info = 0x12B0;

#[cfg(feature = "beta")]
/// `cl_command_properties_khr`. `cl_khr_command_buffer_mutable_dispatch` (feature `beta`).
pub const CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR: cl_command_properties_khr = 0x12B1;

#[cfg(feature = "beta")]
/// `cl_mutable_dispatch_fields_khr`. `cl_khr_command_buffer_mutable_dispatch` (feature `beta`).
pub const CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR: cl_mutable_dispatch_fields_khr = 1;

#[cfg(feature = "beta")]
/// `cl_mutable_dispatch_fields_khr`. `cl_khr_command_buffer_mutable_dispatch` (feature `beta`).
pub const CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR: cl_mutable_dispatch_fields_khr = 2;

#[cfg(feature = "beta")]
/// `cl_mutable_dispatch_fields_khr`. `cl_khr_command_buffer_mutable_dispatch` (feature `beta`).
pub const CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR: cl_mutable_dispatch_fields_khr = 4;

#[cfg(feature = "beta")]
/// `cl_mutable_dispatch_fields_khr`. `cl_khr_command_buffer_mutable_dispatch` (feature `beta`).
pub const CL_MUTABLE_DISPATCH_ARGUMENTS_KHR: cl_mutable_dispatch_fields_khr = 8;

#[cfg(feature = "beta")]
/// `cl_mutable_dispatch_fields_khr`. `cl_khr_command_buffer_mutable_dispatch` (feature `beta`).
pub const CL_MUTABLE_DISPATCH_EXEC_INFO_KHR: cl_mutable_dispatch_fields_khr = 0x10;

#[cfg(feature = "beta")]
/// `cl_mutable_command_info_khr`. `cl_khr_command_buffer_mutable_dispatch` (feature `beta`).
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR).")]
pub const CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR: cl_mutable_command_info_khr = 0x12A0;

#[cfg(feature = "beta")]
/// `cl_mutable_command_info_khr`. `cl_khr_command_buffer_mutable_dispatch` (feature `beta`).
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR).")]
pub const CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR: cl_mutable_command_info_khr = 0x12A1;

#[cfg(feature = "beta")]
/// `cl_mutable_command_info_khr`. `cl_khr_command_buffer_mutable_dispatch` (feature `beta`).
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR).")]
pub const CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR: cl_mutable_command_info_khr = 0x12AD;

#[cfg(feature = "beta")]
/// `cl_mutable_command_info_khr`. `cl_khr_command_buffer_mutable_dispatch` (feature `beta`).
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR).")]
pub const CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR: cl_mutable_command_info_khr = 0x12A2;

#[cfg(feature = "beta")]
/// `cl_mutable_command_info_khr`. `cl_khr_command_buffer_mutable_dispatch` (feature `beta`).
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_MUTABLE_DISPATCH_KERNEL_KHR).")]
pub const CL_MUTABLE_DISPATCH_KERNEL_KHR: cl_mutable_command_info_khr = 0x12A3;

#[cfg(feature = "beta")]
/// `cl_mutable_command_info_khr`. `cl_khr_command_buffer_mutable_dispatch` (feature `beta`).
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_MUTABLE_DISPATCH_DIMENSIONS_KHR).")]
pub const CL_MUTABLE_DISPATCH_DIMENSIONS_KHR: cl_mutable_command_info_khr = 0x12A4;

#[cfg(feature = "beta")]
/// `cl_mutable_command_info_khr`. `cl_khr_command_buffer_mutable_dispatch` (feature `beta`).
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR).")]
pub const CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR: cl_mutable_command_info_khr = 0x12A5;

#[cfg(feature = "beta")]
/// `cl_mutable_command_info_khr`. `cl_khr_command_buffer_mutable_dispatch` (feature `beta`).
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR).")]
pub const CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR: cl_mutable_command_info_khr = 0x12A6;

#[cfg(feature = "beta")]
/// `cl_mutable_command_info_khr`. `cl_khr_command_buffer_mutable_dispatch` (feature `beta`).
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR).")]
pub const CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR: cl_mutable_command_info_khr = 0x12A7;

#[cfg(feature = "beta")]
/// `cl_command_buffer_update_type_khr`. `cl_khr_command_buffer_mutable_dispatch` (feature `beta`).
pub const CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR: cl_command_buffer_update_type_khr = 0;

#[cfg(feature = "beta")]
/// `cl_command_buffer_properties_khr`. `cl_khr_command_buffer_mutable_dispatch` (feature `beta`).
pub const CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR: cl_command_buffer_properties_khr = 0x12B7;

#[cfg(feature = "beta")]
/// `cl_command_properties_khr`. `cl_khr_command_buffer_mutable_dispatch` (feature `beta`).
pub const CL_MUTABLE_DISPATCH_ASSERTS_KHR: cl_command_properties_khr = 0x12B8;

#[cfg(feature = "beta")]
/// `cl_mutable_dispatch_asserts_khr`. `cl_khr_command_buffer_mutable_dispatch` (feature `beta`).
pub const CL_MUTABLE_DISPATCH_ASSERT_NO_ADDITIONAL_WORK_GROUPS_KHR: cl_mutable_dispatch_asserts_khr = 1;

#[cfg(feature = "beta")]
/// `cl_command_buffer_state_khr`. `cl_khr_command_buffer_mutable_dispatch` (feature `beta`).
pub const CL_COMMAND_BUFFER_STATE_FINALIZED_KHR: cl_command_buffer_state_khr = 2;

/// Extension name. `cl_khr_fp64`.
pub const CL_KHR_FP64_EXTENSION_NAME: &CStr = c"cl_khr_fp64";

/// Extension version. `cl_khr_fp64`.
pub const CL_KHR_FP64_EXTENSION_VERSION: cl_version = 0x400000;

/// Extension name. `cl_khr_fp16`.
pub const CL_KHR_FP16_EXTENSION_NAME: &CStr = c"cl_khr_fp16";

/// Extension version. `cl_khr_fp16`.
pub const CL_KHR_FP16_EXTENSION_VERSION: cl_version = 0x400000;

/// `cl_device_info`. `cl_khr_fp16`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_HALF_FP_CONFIG).")]
pub const CL_DEVICE_HALF_FP_CONFIG: cl_device_info = 0x1033;

/// Extension name. `cl_APPLE_SetMemObjectDestructor`.
pub const CL_APPLE_SETMEMOBJECTDESTRUCTOR_EXTENSION_NAME: &CStr = c"cl_APPLE_SetMemObjectDestructor";

/// Extension version. `cl_APPLE_SetMemObjectDestructor`.
pub const CL_APPLE_SETMEMOBJECTDESTRUCTOR_EXTENSION_VERSION: cl_version = 0;

/// Extension name. `cl_APPLE_ContextLoggingFunctions`.
pub const CL_APPLE_CONTEXTLOGGINGFUNCTIONS_EXTENSION_NAME: &CStr = c"cl_APPLE_ContextLoggingFunctions";

/// Extension version. `cl_APPLE_ContextLoggingFunctions`.
pub const CL_APPLE_CONTEXTLOGGINGFUNCTIONS_EXTENSION_VERSION: cl_version = 0;

/// Extension name. `cl_khr_icd`.
pub const CL_KHR_ICD_EXTENSION_NAME: &CStr = c"cl_khr_icd";

/// Extension version. `cl_khr_icd`.
pub const CL_KHR_ICD_EXTENSION_VERSION: cl_version = 0x800001;

/// `cl_platform_info`. `cl_khr_icd`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PLATFORM_ICD_SUFFIX_KHR).")]
pub const CL_PLATFORM_ICD_SUFFIX_KHR: cl_platform_info = 0x920;

/// Status code. `cl_khr_icd`.
pub const CL_PLATFORM_NOT_FOUND_KHR: cl_int = -1001;

/// Dispatch table tag. `cl_khr_icd`.
pub const CL_ICD2_TAG_KHR: intptr_t = 0x4F50454E434C3331_u64 as intptr_t;

/// Extension name. `cl_khr_icd_unloadable`.
pub const CL_KHR_ICD_UNLOADABLE_EXTENSION_NAME: &CStr = c"cl_khr_icd_unloadable";

/// Extension version. `cl_khr_icd_unloadable`.
pub const CL_KHR_ICD_UNLOADABLE_EXTENSION_VERSION: cl_version = 0x400000;

/// `cl_platform_info`. `cl_khr_icd_unloadable`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PLATFORM_UNLOADABLE_KHR).")]
pub const CL_PLATFORM_UNLOADABLE_KHR: cl_platform_info = 0x921;

/// Extension name. `cl_khr_il_program`.
pub const CL_KHR_IL_PROGRAM_EXTENSION_NAME: &CStr = c"cl_khr_il_program";

/// Extension version. `cl_khr_il_program`.
pub const CL_KHR_IL_PROGRAM_EXTENSION_VERSION: cl_version = 0x400000;

/// `cl_device_info`. `cl_khr_il_program`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_IL_VERSION_KHR).")]
pub const CL_DEVICE_IL_VERSION_KHR: cl_device_info = 0x105B;

/// `cl_program_info`. `cl_khr_il_program`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PROGRAM_IL_KHR).")]
pub const CL_PROGRAM_IL_KHR: cl_program_info = 0x1169;

/// Extension name. `cl_khr_image2d_from_buffer`.
pub const CL_KHR_IMAGE2D_FROM_BUFFER_EXTENSION_NAME: &CStr = c"cl_khr_image2d_from_buffer";

/// Extension version. `cl_khr_image2d_from_buffer`.
pub const CL_KHR_IMAGE2D_FROM_BUFFER_EXTENSION_VERSION: cl_version = 0x400000;

/// `cl_device_info`. `cl_khr_image2d_from_buffer`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR).")]
pub const CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR: cl_device_info = 0x104A;

/// `cl_device_info`. `cl_khr_image2d_from_buffer`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR).")]
pub const CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR: cl_device_info = 0x104B;

/// Extension name. `cl_khr_initialize_memory`.
pub const CL_KHR_INITIALIZE_MEMORY_EXTENSION_NAME: &CStr = c"cl_khr_initialize_memory";

/// Extension version. `cl_khr_initialize_memory`.
pub const CL_KHR_INITIALIZE_MEMORY_EXTENSION_VERSION: cl_version = 0x400000;

/// `cl_context_properties`. `cl_khr_initialize_memory`.
pub const CL_CONTEXT_MEMORY_INITIALIZE_KHR: cl_context_properties = 0x2030;

/// `cl_context_memory_initialize_khr`. `cl_khr_initialize_memory`.
pub const CL_CONTEXT_MEMORY_INITIALIZE_LOCAL_KHR: cl_context_memory_initialize_khr = 1;

/// `cl_context_memory_initialize_khr`. `cl_khr_initialize_memory`.
pub const CL_CONTEXT_MEMORY_INITIALIZE_PRIVATE_KHR: cl_context_memory_initialize_khr = 2;

/// Extension name. `cl_khr_terminate_context`.
pub const CL_KHR_TERMINATE_CONTEXT_EXTENSION_NAME: &CStr = c"cl_khr_terminate_context";

/// Extension version. `cl_khr_terminate_context`.
pub const CL_KHR_TERMINATE_CONTEXT_EXTENSION_VERSION: cl_version = 0x400000;

/// `cl_device_info`. `cl_khr_terminate_context`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_TERMINATE_CAPABILITY_KHR).")]
pub const CL_DEVICE_TERMINATE_CAPABILITY_KHR: cl_device_info = 0x2031;

/// `cl_context_properties`. `cl_khr_terminate_context`.
pub const CL_CONTEXT_TERMINATE_KHR: cl_context_properties = 0x2032;

/// `cl_device_terminate_capability_khr`. `cl_khr_terminate_context`.
pub const CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR: cl_device_terminate_capability_khr = 1;

/// Status code. `cl_khr_terminate_context`.
pub const CL_CONTEXT_TERMINATED_KHR: cl_int = -1121;

/// Extension name. `cl_khr_spir`.
pub const CL_KHR_SPIR_EXTENSION_NAME: &CStr = c"cl_khr_spir";

/// Extension version. `cl_khr_spir`.
pub const CL_KHR_SPIR_EXTENSION_VERSION: cl_version = 0x400000;

/// `cl_device_info`. `cl_khr_spir`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_SPIR_VERSIONS).")]
pub const CL_DEVICE_SPIR_VERSIONS: cl_device_info = 0x40E0;

/// `cl_program_binary_type`. `cl_khr_spir`.
pub const CL_PROGRAM_BINARY_TYPE_INTERMEDIATE: cl_program_binary_type = 0x40E1;

/// Extension name. `cl_khr_create_command_queue`.
pub const CL_KHR_CREATE_COMMAND_QUEUE_EXTENSION_NAME: &CStr = c"cl_khr_create_command_queue";

/// Extension version. `cl_khr_create_command_queue`.
pub const CL_KHR_CREATE_COMMAND_QUEUE_EXTENSION_VERSION: cl_version = 0x400000;

/// Extension name. `cl_nv_device_attribute_query`.
pub const CL_NV_DEVICE_ATTRIBUTE_QUERY_EXTENSION_NAME: &CStr = c"cl_nv_device_attribute_query";

/// Extension version. `cl_nv_device_attribute_query`.
pub const CL_NV_DEVICE_ATTRIBUTE_QUERY_EXTENSION_VERSION: cl_version = 0;

/// `cl_device_info`. `cl_nv_device_attribute_query`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV).")]
pub const CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV: cl_device_info = 0x4000;

/// `cl_device_info`. `cl_nv_device_attribute_query`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV).")]
pub const CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV: cl_device_info = 0x4001;

/// `cl_device_info`. `cl_nv_device_attribute_query`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_REGISTERS_PER_BLOCK_NV).")]
pub const CL_DEVICE_REGISTERS_PER_BLOCK_NV: cl_device_info = 0x4002;

/// `cl_device_info`. `cl_nv_device_attribute_query`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_WARP_SIZE_NV).")]
pub const CL_DEVICE_WARP_SIZE_NV: cl_device_info = 0x4003;

/// `cl_device_info`. `cl_nv_device_attribute_query`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_GPU_OVERLAP_NV).")]
pub const CL_DEVICE_GPU_OVERLAP_NV: cl_device_info = 0x4004;

/// `cl_device_info`. `cl_nv_device_attribute_query`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV).")]
pub const CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV: cl_device_info = 0x4005;

/// `cl_device_info`. `cl_nv_device_attribute_query`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_INTEGRATED_MEMORY_NV).")]
pub const CL_DEVICE_INTEGRATED_MEMORY_NV: cl_device_info = 0x4006;

/// Extension name. `cl_amd_device_attribute_query`.
pub const CL_AMD_DEVICE_ATTRIBUTE_QUERY_EXTENSION_NAME: &CStr = c"cl_amd_device_attribute_query";

/// Extension version. `cl_amd_device_attribute_query`.
pub const CL_AMD_DEVICE_ATTRIBUTE_QUERY_EXTENSION_VERSION: cl_version = 0;

/// `cl_device_info`. `cl_amd_device_attribute_query`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_PROFILING_TIMER_OFFSET_AMD).")]
pub const CL_DEVICE_PROFILING_TIMER_OFFSET_AMD: cl_device_info = 0x4036;

/// `cl_device_info`. `cl_amd_device_attribute_query`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_TOPOLOGY_AMD).")]
pub const CL_DEVICE_TOPOLOGY_AMD: cl_device_info = 0x4037;

/// `cl_device_info`. `cl_amd_device_attribute_query`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_BOARD_NAME_AMD).")]
pub const CL_DEVICE_BOARD_NAME_AMD: cl_device_info = 0x4038;

/// `cl_device_info`. `cl_amd_device_attribute_query`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_GLOBAL_FREE_MEMORY_AMD).")]
pub const CL_DEVICE_GLOBAL_FREE_MEMORY_AMD: cl_device_info = 0x4039;

/// `cl_device_info`. `cl_amd_device_attribute_query`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD).")]
pub const CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD: cl_device_info = 0x4040;

/// `cl_device_info`. `cl_amd_device_attribute_query`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_SIMD_WIDTH_AMD).")]
pub const CL_DEVICE_SIMD_WIDTH_AMD: cl_device_info = 0x4041;

/// `cl_device_info`. `cl_amd_device_attribute_query`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD).")]
pub const CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD: cl_device_info = 0x4042;

/// `cl_device_info`. `cl_amd_device_attribute_query`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_WAVEFRONT_WIDTH_AMD).")]
pub const CL_DEVICE_WAVEFRONT_WIDTH_AMD: cl_device_info = 0x4043;

/// `cl_device_info`. `cl_amd_device_attribute_query`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD).")]
pub const CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD: cl_device_info = 0x4044;

/// `cl_device_info`. `cl_amd_device_attribute_query`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD).")]
pub const CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD: cl_device_info = 0x4045;

/// `cl_device_info`. `cl_amd_device_attribute_query`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD).")]
pub const CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD: cl_device_info = 0x4046;

/// `cl_device_info`. `cl_amd_device_attribute_query`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD).")]
pub const CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD: cl_device_info = 0x4047;

/// `cl_device_info`. `cl_amd_device_attribute_query`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_LOCAL_MEM_BANKS_AMD).")]
pub const CL_DEVICE_LOCAL_MEM_BANKS_AMD: cl_device_info = 0x4048;

/// `cl_device_info`. `cl_amd_device_attribute_query`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD).")]
pub const CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD: cl_device_info = 0x4049;

/// `cl_device_info`. `cl_amd_device_attribute_query`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_GFXIP_MAJOR_AMD).")]
pub const CL_DEVICE_GFXIP_MAJOR_AMD: cl_device_info = 0x404A;

/// `cl_device_info`. `cl_amd_device_attribute_query`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_GFXIP_MINOR_AMD).")]
pub const CL_DEVICE_GFXIP_MINOR_AMD: cl_device_info = 0x404B;

/// `cl_device_info`. `cl_amd_device_attribute_query`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD).")]
pub const CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD: cl_device_info = 0x404C;

/// `cl_device_info`. `cl_amd_device_attribute_query`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD).")]
pub const CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD: cl_device_info = 0x4030;

/// `cl_device_info`. `cl_amd_device_attribute_query`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD).")]
pub const CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD: cl_device_info = 0x4031;

/// `cl_device_info`. `cl_amd_device_attribute_query`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD).")]
pub const CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD: cl_device_info = 0x4033;

/// `cl_device_info`. `cl_amd_device_attribute_query`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_PCIE_ID_AMD).")]
pub const CL_DEVICE_PCIE_ID_AMD: cl_device_info = 0x4034;

/// Extension name. `cl_arm_printf`.
pub const CL_ARM_PRINTF_EXTENSION_NAME: &CStr = c"cl_arm_printf";

/// Extension version. `cl_arm_printf`.
pub const CL_ARM_PRINTF_EXTENSION_VERSION: cl_version = 0;

/// `cl_context_properties`. `cl_arm_printf`.
pub const CL_PRINTF_CALLBACK_ARM: cl_context_properties = 0x40B0;

/// `cl_context_properties`. `cl_arm_printf`.
pub const CL_PRINTF_BUFFERSIZE_ARM: cl_context_properties = 0x40B1;

/// Extension name. `cl_ext_device_fission`.
pub const CL_EXT_DEVICE_FISSION_EXTENSION_NAME: &CStr = c"cl_ext_device_fission";

/// Extension version. `cl_ext_device_fission`.
pub const CL_EXT_DEVICE_FISSION_EXTENSION_VERSION: cl_version = 0x400000;

/// Status code. `cl_ext_device_fission`.
pub const CL_DEVICE_PARTITION_FAILED_EXT: cl_int = -1057;

/// Status code. `cl_ext_device_fission`.
pub const CL_INVALID_PARTITION_COUNT_EXT: cl_int = -1058;

/// Status code. `cl_ext_device_fission`.
pub const CL_INVALID_PARTITION_NAME_EXT: cl_int = -1059;

/// `cl_device_info`. `cl_ext_device_fission`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_PARENT_DEVICE_EXT).")]
pub const CL_DEVICE_PARENT_DEVICE_EXT: cl_device_info = 0x4054;

/// `cl_device_info`. `cl_ext_device_fission`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_PARTITION_TYPES_EXT).")]
pub const CL_DEVICE_PARTITION_TYPES_EXT: cl_device_info = 0x4055;

/// `cl_device_info`. `cl_ext_device_fission`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_AFFINITY_DOMAINS_EXT).")]
pub const CL_DEVICE_AFFINITY_DOMAINS_EXT: cl_device_info = 0x4056;

/// `cl_device_info`. `cl_ext_device_fission`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_REFERENCE_COUNT_EXT).")]
pub const CL_DEVICE_REFERENCE_COUNT_EXT: cl_device_info = 0x4057;

/// `cl_device_info`. `cl_ext_device_fission`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_PARTITION_STYLE_EXT).")]
pub const CL_DEVICE_PARTITION_STYLE_EXT: cl_device_info = 0x4058;

/// `cl_device_partition_property_ext`. `cl_ext_device_fission`.
pub const CL_DEVICE_PARTITION_EQUALLY_EXT: cl_device_partition_property_ext = 0x4050;

/// `cl_device_partition_property_ext`. `cl_ext_device_fission`.
pub const CL_DEVICE_PARTITION_BY_COUNTS_EXT: cl_device_partition_property_ext = 0x4051;

/// `cl_device_partition_property_ext`. `cl_ext_device_fission`.
pub const CL_DEVICE_PARTITION_BY_NAMES_EXT: cl_device_partition_property_ext = 0x4052;

/// `cl_device_partition_property_ext`. `cl_ext_device_fission`.
pub const CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT: cl_device_partition_property_ext = 0x4053;

/// `cl_device_partition_property_ext`. `cl_ext_device_fission`.
pub const CL_AFFINITY_DOMAIN_L1_CACHE_EXT: cl_device_partition_property_ext = 1;

/// `cl_device_partition_property_ext`. `cl_ext_device_fission`.
pub const CL_AFFINITY_DOMAIN_L2_CACHE_EXT: cl_device_partition_property_ext = 2;

/// `cl_device_partition_property_ext`. `cl_ext_device_fission`.
pub const CL_AFFINITY_DOMAIN_L3_CACHE_EXT: cl_device_partition_property_ext = 3;

/// `cl_device_partition_property_ext`. `cl_ext_device_fission`.
pub const CL_AFFINITY_DOMAIN_L4_CACHE_EXT: cl_device_partition_property_ext = 4;

/// `cl_device_partition_property_ext`. `cl_ext_device_fission`.
pub const CL_AFFINITY_DOMAIN_NUMA_EXT: cl_device_partition_property_ext = 0x10;

/// `cl_device_partition_property_ext`. `cl_ext_device_fission`.
pub const CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT: cl_device_partition_property_ext = 0x100;

/// `cl_device_partition_property_ext`. `cl_ext_device_fission`.
pub const CL_PROPERTIES_LIST_END_EXT: cl_device_partition_property_ext = 0;

/// `cl_device_partition_property_ext`. `cl_ext_device_fission`.
pub const CL_PARTITION_BY_COUNTS_LIST_END_EXT: cl_device_partition_property_ext = 0;

/// `cl_device_partition_property_ext`. `cl_ext_device_fission`.
pub const CL_PARTITION_BY_NAMES_LIST_END_EXT: cl_device_partition_property_ext = 0xFFFFFFFFFFFFFFFF;

/// Extension name. `cl_ext_migrate_memobject`.
pub const CL_EXT_MIGRATE_MEMOBJECT_EXTENSION_NAME: &CStr = c"cl_ext_migrate_memobject";

/// Extension version. `cl_ext_migrate_memobject`.
pub const CL_EXT_MIGRATE_MEMOBJECT_EXTENSION_VERSION: cl_version = 0x400000;

/// `cl_mem_migration_flags_ext`. `cl_ext_migrate_memobject`.
pub const CL_MIGRATE_MEM_OBJECT_HOST_EXT: cl_mem_migration_flags_ext = 1;

/// `cl_command_type`. `cl_ext_migrate_memobject`.
pub const CL_COMMAND_MIGRATE_MEM_OBJECT_EXT: cl_command_type = 0x4040;

/// Extension name. `cl_ext_cxx_for_opencl`.
pub const CL_EXT_CXX_FOR_OPENCL_EXTENSION_NAME: &CStr = c"cl_ext_cxx_for_opencl";

/// Extension version. `cl_ext_cxx_for_opencl`.
pub const CL_EXT_CXX_FOR_OPENCL_EXTENSION_VERSION: cl_version = 0x400000;

/// `cl_device_info`. `cl_ext_cxx_for_opencl`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT).")]
pub const CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT: cl_device_info = 0x4230;

/// Extension name. `cl_qcom_ext_host_ptr`.
pub const CL_QCOM_EXT_HOST_PTR_EXTENSION_NAME: &CStr = c"cl_qcom_ext_host_ptr";

/// Extension version. `cl_qcom_ext_host_ptr`.
pub const CL_QCOM_EXT_HOST_PTR_EXTENSION_VERSION: cl_version = 0;

/// `cl_mem_flags`. `cl_qcom_ext_host_ptr`.
pub const CL_MEM_EXT_HOST_PTR_QCOM: cl_mem_flags = 0x20000000;

/// `cl_device_info`. `cl_qcom_ext_host_ptr`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM).")]
pub const CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM: cl_device_info = 0x40A0;

/// `cl_device_info`. `cl_qcom_ext_host_ptr`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_PAGE_SIZE_QCOM).")]
pub const CL_DEVICE_PAGE_SIZE_QCOM: cl_device_info = 0x40A1;

/// `cl_image_pitch_info_qcom`. `cl_qcom_ext_host_ptr`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_IMAGE_ROW_ALIGNMENT_QCOM).")]
pub const CL_IMAGE_ROW_ALIGNMENT_QCOM: cl_image_pitch_info_qcom = 0x40A2;

/// `cl_image_pitch_info_qcom`. `cl_qcom_ext_host_ptr`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_IMAGE_SLICE_ALIGNMENT_QCOM).")]
pub const CL_IMAGE_SLICE_ALIGNMENT_QCOM: cl_image_pitch_info_qcom = 0x40A3;

/// Host cache policy. `cl_qcom_ext_host_ptr`.
pub const CL_MEM_HOST_UNCACHED_QCOM: cl_uint = 0x40A4;

/// Host cache policy. `cl_qcom_ext_host_ptr`.
pub const CL_MEM_HOST_WRITEBACK_QCOM: cl_uint = 0x40A5;

/// Host cache policy. `cl_qcom_ext_host_ptr`.
pub const CL_MEM_HOST_WRITETHROUGH_QCOM: cl_uint = 0x40A6;

/// Host cache policy. `cl_qcom_ext_host_ptr`.
pub const CL_MEM_HOST_WRITE_COMBINING_QCOM: cl_uint = 0x40A7;

/// Extension name. `cl_qcom_ext_host_ptr_iocoherent`.
pub const CL_QCOM_EXT_HOST_PTR_IOCOHERENT_EXTENSION_NAME: &CStr = c"cl_qcom_ext_host_ptr_iocoherent";

/// Extension version. `cl_qcom_ext_host_ptr_iocoherent`.
pub const CL_QCOM_EXT_HOST_PTR_IOCOHERENT_EXTENSION_VERSION: cl_version = 0;

/// Host cache policy. `cl_qcom_ext_host_ptr_iocoherent`.
pub const CL_MEM_HOST_IOCOHERENT_QCOM: cl_uint = 0x40A9;

/// Extension name. `cl_qcom_ion_host_ptr`.
pub const CL_QCOM_ION_HOST_PTR_EXTENSION_NAME: &CStr = c"cl_qcom_ion_host_ptr";

/// Extension version. `cl_qcom_ion_host_ptr`.
pub const CL_QCOM_ION_HOST_PTR_EXTENSION_VERSION: cl_version = 0;

/// Host allocation type. `cl_qcom_ion_host_ptr`.
pub const CL_MEM_ION_HOST_PTR_QCOM: cl_uint = 0x40A8;

/// Extension name. `cl_qcom_android_native_buffer_host_ptr`.
pub const CL_QCOM_ANDROID_NATIVE_BUFFER_HOST_PTR_EXTENSION_NAME: &CStr = c"cl_qcom_android_native_buffer_host_ptr";

/// Extension version. `cl_qcom_android_native_buffer_host_ptr`.
pub const CL_QCOM_ANDROID_NATIVE_BUFFER_HOST_PTR_EXTENSION_VERSION: cl_version = 0;

/// Host allocation type. `cl_qcom_android_native_buffer_host_ptr`.
pub const CL_MEM_ANDROID_NATIVE_BUFFER_HOST_PTR_QCOM: cl_uint = 0x40C6;

/// Extension name. `cl_img_yuv_image`.
pub const CL_IMG_YUV_IMAGE_EXTENSION_NAME: &CStr = c"cl_img_yuv_image";

/// Extension version. `cl_img_yuv_image`.
pub const CL_IMG_YUV_IMAGE_EXTENSION_VERSION: cl_version = 0;

/// `cl_channel_order`. `cl_img_yuv_image`.
pub const CL_NV21_IMG: cl_channel_order = 0x40D0;

/// `cl_channel_order`. `cl_img_yuv_image`.
pub const CL_YV12_IMG: cl_channel_order = 0x40D1;

/// Extension name. `cl_img_cached_allocations`.
pub const CL_IMG_CACHED_ALLOCATIONS_EXTENSION_NAME: &CStr = c"cl_img_cached_allocations";

/// Extension version. `cl_img_cached_allocations`.
pub const CL_IMG_CACHED_ALLOCATIONS_EXTENSION_VERSION: cl_version = 0;

/// `cl_mem_flags`. `cl_img_cached_allocations`.
pub const CL_MEM_USE_UNCACHED_CPU_MEMORY_IMG: cl_mem_flags = 0x4000000;

/// `cl_mem_flags`. `cl_img_cached_allocations`.
pub const CL_MEM_USE_CACHED_CPU_MEMORY_IMG: cl_mem_flags = 0x8000000;

/// Extension name. `cl_img_use_gralloc_ptr`.
pub const CL_IMG_USE_GRALLOC_PTR_EXTENSION_NAME: &CStr = c"cl_img_use_gralloc_ptr";

/// Extension version. `cl_img_use_gralloc_ptr`.
pub const CL_IMG_USE_GRALLOC_PTR_EXTENSION_VERSION: cl_version = 0;

/// Status code. `cl_img_use_gralloc_ptr`.
pub const CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG: cl_int = 0x40D4;

/// Status code. `cl_img_use_gralloc_ptr`.
pub const CL_INVALID_GRALLOC_OBJECT_IMG: cl_int = 0x40D5;

/// `cl_mem_flags`. `cl_img_use_gralloc_ptr`.
pub const CL_MEM_USE_GRALLOC_PTR_IMG: cl_mem_flags = 0x10000000;

/// `cl_command_type`. `cl_img_use_gralloc_ptr`.
pub const CL_COMMAND_ACQUIRE_GRALLOC_OBJECTS_IMG: cl_command_type = 0x40D2;

/// `cl_command_type`. `cl_img_use_gralloc_ptr`.
pub const CL_COMMAND_RELEASE_GRALLOC_OBJECTS_IMG: cl_command_type = 0x40D3;

/// Extension name. `cl_img_generate_mipmap`.
pub const CL_IMG_GENERATE_MIPMAP_EXTENSION_NAME: &CStr = c"cl_img_generate_mipmap";

/// Extension version. `cl_img_generate_mipmap`.
pub const CL_IMG_GENERATE_MIPMAP_EXTENSION_VERSION: cl_version = 0;

/// `cl_mipmap_filter_mode_img`. `cl_img_generate_mipmap`.
pub const CL_MIPMAP_FILTER_ANY_IMG: cl_mipmap_filter_mode_img = 0;

/// `cl_mipmap_filter_mode_img`. `cl_img_generate_mipmap`.
pub const CL_MIPMAP_FILTER_BOX_IMG: cl_mipmap_filter_mode_img = 1;

/// `cl_command_type`. `cl_img_generate_mipmap`.
pub const CL_COMMAND_GENERATE_MIPMAP_IMG: cl_command_type = 0x40D6;

/// Extension name. `cl_img_mem_properties`.
pub const CL_IMG_MEM_PROPERTIES_EXTENSION_NAME: &CStr = c"cl_img_mem_properties";

/// Extension version. `cl_img_mem_properties`.
pub const CL_IMG_MEM_PROPERTIES_EXTENSION_VERSION: cl_version = 0;

/// `cl_mem_properties`. `cl_img_mem_properties`.
pub const CL_MEM_ALLOC_FLAGS_IMG: cl_mem_properties = 0x40D7;

/// `cl_mem_alloc_flags_img`. `cl_img_mem_properties`.
pub const CL_MEM_ALLOC_RELAX_REQUIREMENTS_IMG: cl_mem_alloc_flags_img = 1;

/// `cl_mem_alloc_flags_img`. `cl_img_mem_properties`.
pub const CL_MEM_ALLOC_GPU_WRITE_COMBINE_IMG: cl_mem_alloc_flags_img = 2;

/// `cl_mem_alloc_flags_img`. `cl_img_mem_properties`.
pub const CL_MEM_ALLOC_GPU_CACHED_IMG: cl_mem_alloc_flags_img = 4;

/// `cl_mem_alloc_flags_img`. `cl_img_mem_properties`.
pub const CL_MEM_ALLOC_CPU_LOCAL_IMG: cl_mem_alloc_flags_img = 8;

/// `cl_mem_alloc_flags_img`. `cl_img_mem_properties`.
pub const CL_MEM_ALLOC_GPU_LOCAL_IMG: cl_mem_alloc_flags_img = 0x10;

/// `cl_mem_alloc_flags_img`. `cl_img_mem_properties`.
pub const CL_MEM_ALLOC_GPU_PRIVATE_IMG: cl_mem_alloc_flags_img = 0x20;

/// `cl_device_info`. `cl_img_mem_properties`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_MEMORY_CAPABILITIES_IMG).")]
pub const CL_DEVICE_MEMORY_CAPABILITIES_IMG: cl_device_info = 0x40D8;

/// Extension name. `cl_khr_subgroups`.
pub const CL_KHR_SUBGROUPS_EXTENSION_NAME: &CStr = c"cl_khr_subgroups";

/// Extension version. `cl_khr_subgroups`.
pub const CL_KHR_SUBGROUPS_EXTENSION_VERSION: cl_version = 0x400000;

/// `cl_kernel_sub_group_info`. `cl_khr_subgroups`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR).")]
pub const CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR: cl_kernel_sub_group_info = 0x2033;

/// `cl_kernel_sub_group_info`. `cl_khr_subgroups`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR).")]
pub const CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR: cl_kernel_sub_group_info = 0x2034;

/// Extension name. `cl_khr_mipmap_image`.
pub const CL_KHR_MIPMAP_IMAGE_EXTENSION_NAME: &CStr = c"cl_khr_mipmap_image";

/// Extension version. `cl_khr_mipmap_image`.
pub const CL_KHR_MIPMAP_IMAGE_EXTENSION_VERSION: cl_version = 0x400000;

/// `cl_sampler_properties`. `cl_khr_mipmap_image`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_SAMPLER_MIP_FILTER_MODE_KHR).")]
pub const CL_SAMPLER_MIP_FILTER_MODE_KHR: cl_sampler_properties = 0x1155;

/// `cl_sampler_properties`. `cl_khr_mipmap_image`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_SAMPLER_LOD_MIN_KHR).")]
pub const CL_SAMPLER_LOD_MIN_KHR: cl_sampler_properties = 0x1156;

/// `cl_sampler_properties`. `cl_khr_mipmap_image`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_SAMPLER_LOD_MAX_KHR).")]
pub const CL_SAMPLER_LOD_MAX_KHR: cl_sampler_properties = 0x1157;

/// Extension name. `cl_khr_priority_hints`.
pub const CL_KHR_PRIORITY_HINTS_EXTENSION_NAME: &CStr = c"cl_khr_priority_hints";

/// Extension version. `cl_khr_priority_hints`.
pub const CL_KHR_PRIORITY_HINTS_EXTENSION_VERSION: cl_version = 0x400000;

/// `cl_queue_properties`. `cl_khr_priority_hints`.
pub const CL_QUEUE_PRIORITY_KHR: cl_queue_properties = 0x1096;

/// `cl_queue_priority_khr`. `cl_khr_priority_hints`.
pub const CL_QUEUE_PRIORITY_HIGH_KHR: cl_queue_priority_khr = 1;

/// `cl_queue_priority_khr`. `cl_khr_priority_hints`.
pub const CL_QUEUE_PRIORITY_MED_KHR: cl_queue_priority_khr = 2;

/// `cl_queue_priority_khr`. `cl_khr_priority_hints`.
pub const CL_QUEUE_PRIORITY_LOW_KHR: cl_queue_priority_khr = 4;

/// Extension name. `cl_khr_throttle_hints`.
pub const CL_KHR_THROTTLE_HINTS_EXTENSION_NAME: &CStr = c"cl_khr_throttle_hints";

/// Extension version. `cl_khr_throttle_hints`.
pub const CL_KHR_THROTTLE_HINTS_EXTENSION_VERSION: cl_version = 0x400000;

/// `cl_queue_properties`. `cl_khr_throttle_hints`.
pub const CL_QUEUE_THROTTLE_KHR: cl_queue_properties = 0x1097;

/// `cl_queue_throttle_khr`. `cl_khr_throttle_hints`.
pub const CL_QUEUE_THROTTLE_HIGH_KHR: cl_queue_throttle_khr = 1;

/// `cl_queue_throttle_khr`. `cl_khr_throttle_hints`.
pub const CL_QUEUE_THROTTLE_MED_KHR: cl_queue_throttle_khr = 2;

/// `cl_queue_throttle_khr`. `cl_khr_throttle_hints`.
pub const CL_QUEUE_THROTTLE_LOW_KHR: cl_queue_throttle_khr = 4;

/// Extension name. `cl_khr_subgroup_named_barrier`.
pub const CL_KHR_SUBGROUP_NAMED_BARRIER_EXTENSION_NAME: &CStr = c"cl_khr_subgroup_named_barrier";

/// Extension version. `cl_khr_subgroup_named_barrier`.
pub const CL_KHR_SUBGROUP_NAMED_BARRIER_EXTENSION_VERSION: cl_version = 0x400000;

/// `cl_device_info`. `cl_khr_subgroup_named_barrier`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR).")]
pub const CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR: cl_device_info = 0x2035;

/// Extension name. `cl_khr_extended_versioning`.
pub const CL_KHR_EXTENDED_VERSIONING_EXTENSION_NAME: &CStr = c"cl_khr_extended_versioning";

/// Extension version. `cl_khr_extended_versioning`.
pub const CL_KHR_EXTENDED_VERSIONING_EXTENSION_VERSION: cl_version = 0x400000;

/// Version field. `cl_khr_extended_versioning`.
pub const CL_VERSION_MAJOR_BITS_KHR: cl_version_khr = 10;

/// Version field. `cl_khr_extended_versioning`.
pub const CL_VERSION_MINOR_BITS_KHR: cl_version_khr = 10;

/// Version field. `cl_khr_extended_versioning`.
pub const CL_VERSION_PATCH_BITS_KHR: cl_version_khr = 12;

/// Version field. `cl_khr_extended_versioning`.
pub const CL_VERSION_MAJOR_MASK_KHR: cl_version_khr = 1023;

/// Version field. `cl_khr_extended_versioning`.
pub const CL_VERSION_MINOR_MASK_KHR: cl_version_khr = 1023;

/// Version field. `cl_khr_extended_versioning`.
pub const CL_VERSION_PATCH_MASK_KHR: cl_version_khr = 4095;

/// Array size. `cl_khr_extended_versioning`.
pub const CL_NAME_VERSION_MAX_NAME_SIZE_KHR: size_t = 64;

/// `cl_platform_info`. `cl_khr_extended_versioning`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PLATFORM_NUMERIC_VERSION_KHR).")]
pub const CL_PLATFORM_NUMERIC_VERSION_KHR: cl_platform_info = 0x906;

/// `cl_platform_info`. `cl_khr_extended_versioning`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR).")]
pub const CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR: cl_platform_info = 0x907;

/// `cl_device_info`. `cl_khr_extended_versioning`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_NUMERIC_VERSION_KHR).")]
pub const CL_DEVICE_NUMERIC_VERSION_KHR: cl_device_info = 0x105E;

/// `cl_device_info`. `cl_khr_extended_versioning`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR).")]
pub const CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR: cl_device_info = 0x105F;

/// `cl_device_info`. `cl_khr_extended_versioning`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR).")]
pub const CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR: cl_device_info = 0x1060;

/// `cl_device_info`. `cl_khr_extended_versioning`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_ILS_WITH_VERSION_KHR).")]
pub const CL_DEVICE_ILS_WITH_VERSION_KHR: cl_device_info = 0x1061;

/// `cl_device_info`. `cl_khr_extended_versioning`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR).")]
pub const CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR: cl_device_info = 0x1062;

/// Extension name. `cl_khr_device_uuid`.
pub const CL_KHR_DEVICE_UUID_EXTENSION_NAME: &CStr = c"cl_khr_device_uuid";

/// Extension version. `cl_khr_device_uuid`.
pub const CL_KHR_DEVICE_UUID_EXTENSION_VERSION: cl_version = 0x400000;

/// Array size. `cl_khr_device_uuid`.
pub const CL_UUID_SIZE_KHR: size_t = 16;

/// Array size. `cl_khr_device_uuid`.
pub const CL_LUID_SIZE_KHR: size_t = 8;

/// `cl_device_info`. `cl_khr_device_uuid`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_UUID_KHR).")]
pub const CL_DEVICE_UUID_KHR: cl_device_info = 0x106A;

/// `cl_device_info`. `cl_khr_device_uuid`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DRIVER_UUID_KHR).")]
pub const CL_DRIVER_UUID_KHR: cl_device_info = 0x106B;

/// `cl_device_info`. `cl_khr_device_uuid`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_LUID_VALID_KHR).")]
pub const CL_DEVICE_LUID_VALID_KHR: cl_device_info = 0x106C;

/// `cl_device_info`. `cl_khr_device_uuid`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_LUID_KHR).")]
pub const CL_DEVICE_LUID_KHR: cl_device_info = 0x106D;

/// `cl_device_info`. `cl_khr_device_uuid`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_NODE_MASK_KHR).")]
pub const CL_DEVICE_NODE_MASK_KHR: cl_device_info = 0x106E;

/// Extension name. `cl_khr_pci_bus_info`.
pub const CL_KHR_PCI_BUS_INFO_EXTENSION_NAME: &CStr = c"cl_khr_pci_bus_info";

/// Extension version. `cl_khr_pci_bus_info`.
pub const CL_KHR_PCI_BUS_INFO_EXTENSION_VERSION: cl_version = 0x400000;

/// `cl_device_info`. `cl_khr_pci_bus_info`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_PCI_BUS_INFO_KHR).")]
pub const CL_DEVICE_PCI_BUS_INFO_KHR: cl_device_info = 0x410F;

/// Extension name. `cl_khr_suggested_local_work_size`.
pub const CL_KHR_SUGGESTED_LOCAL_WORK_SIZE_EXTENSION_NAME: &CStr = c"cl_khr_suggested_local_work_size";

/// Extension version. `cl_khr_suggested_local_work_size`.
pub const CL_KHR_SUGGESTED_LOCAL_WORK_SIZE_EXTENSION_VERSION: cl_version = 0x400000;

/// Extension name. `cl_khr_integer_dot_product`.
pub const CL_KHR_INTEGER_DOT_PRODUCT_EXTENSION_NAME: &CStr = c"cl_khr_integer_dot_product";

/// Extension version. `cl_khr_integer_dot_product`.
pub const CL_KHR_INTEGER_DOT_PRODUCT_EXTENSION_VERSION: cl_version = 0x800000;

/// `cl_device_integer_dot_product_capabilities_khr`. `cl_khr_integer_dot_product`.
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR: cl_device_integer_dot_product_capabilities_khr = 1;

/// `cl_device_integer_dot_product_capabilities_khr`. `cl_khr_integer_dot_product`.
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR: cl_device_integer_dot_product_capabilities_khr = 2;

/// `cl_device_info`. `cl_khr_integer_dot_product`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR).")]
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR: cl_device_info = 0x1073;

/// `cl_device_info`. `cl_khr_integer_dot_product`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR).")]
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR: cl_device_info = 0x1074;

/// `cl_device_info`. `cl_khr_integer_dot_product`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR).")]
pub const CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR: cl_device_info = 0x1075;

/// Extension name. `cl_khr_external_memory`.
pub const CL_KHR_EXTERNAL_MEMORY_EXTENSION_NAME: &CStr = c"cl_khr_external_memory";

/// Extension version. `cl_khr_external_memory`.
pub const CL_KHR_EXTERNAL_MEMORY_EXTENSION_VERSION: cl_version = 0x400001;

/// `cl_platform_info`. `cl_khr_external_memory`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR).")]
pub const CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR: cl_platform_info = 0x2044;

/// `cl_device_info`. `cl_khr_external_memory`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR).")]
pub const CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR: cl_device_info = 0x204F;

/// `cl_device_info`. `cl_khr_external_memory`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR).")]
pub const CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR: cl_device_info = 0x2052;

/// `cl_mem_properties`. `cl_khr_external_memory`.
pub const CL_MEM_DEVICE_HANDLE_LIST_KHR: cl_mem_properties = 0x2051;

/// `cl_mem_properties`. `cl_khr_external_memory`.
pub const CL_MEM_DEVICE_HANDLE_LIST_END_KHR: cl_mem_properties = 0;

/// `cl_command_type`. `cl_khr_external_memory`.
pub const CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR: cl_command_type = 0x2047;

/// `cl_command_type`. `cl_khr_external_memory`.
pub const CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR: cl_command_type = 0x2048;

/// Extension name. `cl_khr_external_memory_dma_buf`.
pub const CL_KHR_EXTERNAL_MEMORY_DMA_BUF_EXTENSION_NAME: &CStr = c"cl_khr_external_memory_dma_buf";

/// Extension version. `cl_khr_external_memory_dma_buf`.
pub const CL_KHR_EXTERNAL_MEMORY_DMA_BUF_EXTENSION_VERSION: cl_version = 0x400000;

/// `cl_external_memory_handle_type_khr`. `cl_khr_external_memory_dma_buf`.
pub const CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR: cl_external_memory_handle_type_khr = 0x2067;

/// Extension name. `cl_khr_external_memory_opaque_fd`.
pub const CL_KHR_EXTERNAL_MEMORY_OPAQUE_FD_EXTENSION_NAME: &CStr = c"cl_khr_external_memory_opaque_fd";

/// Extension version. `cl_khr_external_memory_opaque_fd`.
pub const CL_KHR_EXTERNAL_MEMORY_OPAQUE_FD_EXTENSION_VERSION: cl_version = 0x400000;

/// `cl_external_memory_handle_type_khr`. `cl_khr_external_memory_opaque_fd`.
pub const CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR: cl_external_memory_handle_type_khr = 0x2060;

/// Extension name. `cl_khr_external_memory_win32`.
pub const CL_KHR_EXTERNAL_MEMORY_WIN32_EXTENSION_NAME: &CStr = c"cl_khr_external_memory_win32";

/// Extension version. `cl_khr_external_memory_win32`.
pub const CL_KHR_EXTERNAL_MEMORY_WIN32_EXTENSION_VERSION: cl_version = 0x401000;

/// `cl_external_memory_handle_type_khr`. `cl_khr_external_memory_win32`.
pub const CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR: cl_external_memory_handle_type_khr = 0x2061;

/// `cl_external_memory_handle_type_khr`. `cl_khr_external_memory_win32`.
pub const CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR: cl_external_memory_handle_type_khr = 0x2062;

/// `cl_external_memory_handle_type_khr`. `cl_khr_external_memory_win32`.
pub const CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR: cl_external_memory_handle_type_khr = 0x2069;

/// Extension name. `cl_khr_external_semaphore`.
pub const CL_KHR_EXTERNAL_SEMAPHORE_EXTENSION_NAME: &CStr = c"cl_khr_external_semaphore";

/// Extension version. `cl_khr_external_semaphore`.
pub const CL_KHR_EXTERNAL_SEMAPHORE_EXTENSION_VERSION: cl_version = 0x400001;

/// `cl_platform_info`. `cl_khr_external_semaphore`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR).")]
pub const CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR: cl_platform_info = 0x2037;

/// `cl_platform_info`. `cl_khr_external_semaphore`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR).")]
pub const CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: cl_platform_info = 0x2038;

/// `cl_device_info`. `cl_khr_external_semaphore`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR).")]
pub const CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR: cl_device_info = 0x204D;

/// `cl_device_info`. `cl_khr_external_semaphore`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR).")]
pub const CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: cl_device_info = 0x204E;

/// `cl_semaphore_properties_khr`. `cl_khr_external_semaphore`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR).")]
pub const CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR: cl_semaphore_properties_khr = 0x203F;

/// `cl_semaphore_properties_khr`. `cl_khr_external_semaphore`.
pub const CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR: cl_semaphore_properties_khr = 0;

/// `cl_semaphore_info_khr`. `cl_khr_external_semaphore`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_SEMAPHORE_EXPORTABLE_KHR).")]
pub const CL_SEMAPHORE_EXPORTABLE_KHR: cl_semaphore_info_khr = 0x2054;

#[cfg(feature = "beta")]
/// Extension name. `cl_khr_external_semaphore_dx_fence` (feature `beta`).
pub const CL_KHR_EXTERNAL_SEMAPHORE_DX_FENCE_EXTENSION_NAME: &CStr = c"cl_khr_external_semaphore_dx_fence";

#[cfg(feature = "beta")]
/// Extension version. `cl_khr_external_semaphore_dx_fence` (feature `beta`).
pub const CL_KHR_EXTERNAL_SEMAPHORE_DX_FENCE_EXTENSION_VERSION: cl_version = 0x9000;

#[cfg(feature = "beta")]
/// `cl_external_semaphore_handle_type_khr`. `cl_khr_external_semaphore_dx_fence` (feature `beta`).
pub const CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR: cl_external_semaphore_handle_type_khr = 0x2059;

/// Extension name. `cl_khr_external_semaphore_opaque_fd`.
pub const CL_KHR_EXTERNAL_SEMAPHORE_OPAQUE_FD_EXTENSION_NAME: &CStr = c"cl_khr_external_semaphore_opaque_fd";

/// Extension version. `cl_khr_external_semaphore_opaque_fd`.
pub const CL_KHR_EXTERNAL_SEMAPHORE_OPAQUE_FD_EXTENSION_VERSION: cl_version = 0x400000;

/// `cl_external_semaphore_handle_type_khr`. `cl_khr_external_semaphore_opaque_fd`.
pub const CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR: cl_external_semaphore_handle_type_khr = 0x2055;

/// Extension name. `cl_khr_external_semaphore_sync_fd`.
pub const CL_KHR_EXTERNAL_SEMAPHORE_SYNC_FD_EXTENSION_NAME: &CStr = c"cl_khr_external_semaphore_sync_fd";

/// Extension version. `cl_khr_external_semaphore_sync_fd`.
pub const CL_KHR_EXTERNAL_SEMAPHORE_SYNC_FD_EXTENSION_VERSION: cl_version = 0x400000;

/// `cl_external_semaphore_handle_type_khr`. `cl_khr_external_semaphore_sync_fd`.
pub const CL_SEMAPHORE_HANDLE_SYNC_FD_KHR: cl_external_semaphore_handle_type_khr = 0x2058;

#[cfg(feature = "beta")]
/// Extension name. `cl_khr_external_semaphore_win32` (feature `beta`).
pub const CL_KHR_EXTERNAL_SEMAPHORE_WIN32_EXTENSION_NAME: &CStr = c"cl_khr_external_semaphore_win32";

#[cfg(feature = "beta")]
/// Extension version. `cl_khr_external_semaphore_win32` (feature `beta`).
pub const CL_KHR_EXTERNAL_SEMAPHORE_WIN32_EXTENSION_VERSION: cl_version = 0x9001;

#[cfg(feature = "beta")]
/// `cl_external_semaphore_handle_type_khr`. `cl_khr_external_semaphore_win32` (feature `beta`).
pub const CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR: cl_external_semaphore_handle_type_khr = 0x2056;

#[cfg(feature = "beta")]
/// `cl_external_semaphore_handle_type_khr`. `cl_khr_external_semaphore_win32` (feature `beta`).
pub const CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR: cl_external_semaphore_handle_type_khr = 0x2057;

#[cfg(feature = "beta")]
/// `cl_external_semaphore_handle_type_khr`. `cl_khr_external_semaphore_win32` (feature `beta`).
pub const CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR: cl_external_semaphore_handle_type_khr = 0x2068;

/// Extension name. `cl_khr_semaphore`.
pub const CL_KHR_SEMAPHORE_EXTENSION_NAME: &CStr = c"cl_khr_semaphore";

/// Extension version. `cl_khr_semaphore`.
pub const CL_KHR_SEMAPHORE_EXTENSION_VERSION: cl_version = 0x400000;

/// `cl_semaphore_type_khr`. `cl_khr_semaphore`.
pub const CL_SEMAPHORE_TYPE_BINARY_KHR: cl_semaphore_type_khr = 1;

/// `cl_platform_info`. `cl_khr_semaphore`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PLATFORM_SEMAPHORE_TYPES_KHR).")]
pub const CL_PLATFORM_SEMAPHORE_TYPES_KHR: cl_platform_info = 0x2036;

/// `cl_device_info`. `cl_khr_semaphore`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_SEMAPHORE_TYPES_KHR).")]
pub const CL_DEVICE_SEMAPHORE_TYPES_KHR: cl_device_info = 0x204C;

/// `cl_semaphore_info_khr`. `cl_khr_semaphore`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_SEMAPHORE_CONTEXT_KHR).")]
pub const CL_SEMAPHORE_CONTEXT_KHR: cl_semaphore_info_khr = 0x2039;

/// `cl_semaphore_info_khr`. `cl_khr_semaphore`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_SEMAPHORE_REFERENCE_COUNT_KHR).")]
pub const CL_SEMAPHORE_REFERENCE_COUNT_KHR: cl_semaphore_info_khr = 0x203A;

/// `cl_semaphore_info_khr`. `cl_khr_semaphore`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_SEMAPHORE_PROPERTIES_KHR).")]
pub const CL_SEMAPHORE_PROPERTIES_KHR: cl_semaphore_info_khr = 0x203B;

/// `cl_semaphore_info_khr`. `cl_khr_semaphore`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_SEMAPHORE_PAYLOAD_KHR).")]
pub const CL_SEMAPHORE_PAYLOAD_KHR: cl_semaphore_info_khr = 0x203C;

/// `cl_semaphore_info_khr`. `cl_khr_semaphore`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_SEMAPHORE_TYPE_KHR).")]
pub const CL_SEMAPHORE_TYPE_KHR: cl_semaphore_info_khr = 0x203D;

/// `cl_semaphore_info_khr`. `cl_khr_semaphore`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR).")]
pub const CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR: cl_semaphore_info_khr = 0x2053;

/// `cl_semaphore_properties_khr`. `cl_khr_semaphore`.
pub const CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR: cl_semaphore_properties_khr = 0;

/// `cl_command_type`. `cl_khr_semaphore`.
pub const CL_COMMAND_SEMAPHORE_WAIT_KHR: cl_command_type = 0x2042;

/// `cl_command_type`. `cl_khr_semaphore`.
pub const CL_COMMAND_SEMAPHORE_SIGNAL_KHR: cl_command_type = 0x2043;

/// Status code. `cl_khr_semaphore`.
pub const CL_INVALID_SEMAPHORE_KHR: cl_int = -1142;

/// Extension name. `cl_arm_import_memory`.
pub const CL_ARM_IMPORT_MEMORY_EXTENSION_NAME: &CStr = c"cl_arm_import_memory";

/// Extension version. `cl_arm_import_memory`.
pub const CL_ARM_IMPORT_MEMORY_EXTENSION_VERSION: cl_version = 0;

/// `cl_import_properties_arm`. `cl_arm_import_memory`.
pub const CL_IMPORT_TYPE_ARM: cl_import_properties_arm = 0x40B2;

/// `cl_import_properties_arm`. `cl_arm_import_memory`.
pub const CL_IMPORT_TYPE_HOST_ARM: cl_import_properties_arm = 0x40B3;

/// `cl_import_properties_arm`. `cl_arm_import_memory`.
pub const CL_IMPORT_TYPE_DMA_BUF_ARM: cl_import_properties_arm = 0x40B4;

/// `cl_import_properties_arm`. `cl_arm_import_memory`.
pub const CL_IMPORT_TYPE_PROTECTED_ARM: cl_import_properties_arm = 0x40B5;

/// `cl_import_properties_arm`. `cl_arm_import_memory`.
pub const CL_IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM: cl_import_properties_arm = 0x41E2;

/// `cl_import_properties_arm`. `cl_arm_import_memory`.
pub const CL_IMPORT_DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM: cl_import_properties_arm = 0x41E3;

/// Allocation size. `cl_arm_import_memory`.
pub const CL_IMPORT_MEMORY_WHOLE_ALLOCATION_ARM: size_t = 0xFFFFFFFFFFFFFFFF_u64 as size_t;

/// `cl_import_properties_arm`. `cl_arm_import_memory`.
pub const CL_IMPORT_ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM: cl_import_properties_arm = 0x41EF;

/// `cl_import_properties_arm`. `cl_arm_import_memory`.
pub const CL_IMPORT_ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM: cl_import_properties_arm = 0x41F0;

/// Extension name. `cl_arm_shared_virtual_memory`.
pub const CL_ARM_SHARED_VIRTUAL_MEMORY_EXTENSION_NAME: &CStr = c"cl_arm_shared_virtual_memory";

/// Extension version. `cl_arm_shared_virtual_memory`.
pub const CL_ARM_SHARED_VIRTUAL_MEMORY_EXTENSION_VERSION: cl_version = 0;

/// `cl_device_info`. `cl_arm_shared_virtual_memory`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_SVM_CAPABILITIES_ARM).")]
pub const CL_DEVICE_SVM_CAPABILITIES_ARM: cl_device_info = 0x40B6;

/// `cl_mem_info`. `cl_arm_shared_virtual_memory`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_MEM_USES_SVM_POINTER_ARM).")]
pub const CL_MEM_USES_SVM_POINTER_ARM: cl_mem_info = 0x40B7;

/// `cl_kernel_exec_info_arm`. `cl_arm_shared_virtual_memory`.
pub const CL_KERNEL_EXEC_INFO_SVM_PTRS_ARM: cl_kernel_exec_info_arm = 0x40B8;

/// `cl_kernel_exec_info_arm`. `cl_arm_shared_virtual_memory`.
pub const CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_ARM: cl_kernel_exec_info_arm = 0x40B9;

/// `cl_command_type`. `cl_arm_shared_virtual_memory`.
pub const CL_COMMAND_SVM_FREE_ARM: cl_command_type = 0x40BA;

/// `cl_command_type`. `cl_arm_shared_virtual_memory`.
pub const CL_COMMAND_SVM_MEMCPY_ARM: cl_command_type = 0x40BB;

/// `cl_command_type`. `cl_arm_shared_virtual_memory`.
pub const CL_COMMAND_SVM_MEMFILL_ARM: cl_command_type = 0x40BC;

/// `cl_command_type`. `cl_arm_shared_virtual_memory`.
pub const CL_COMMAND_SVM_MAP_ARM: cl_command_type = 0x40BD;

/// `cl_command_type`. `cl_arm_shared_virtual_memory`.
pub const CL_COMMAND_SVM_UNMAP_ARM: cl_command_type = 0x40BE;

/// `cl_device_svm_capabilities_arm`. `cl_arm_shared_virtual_memory`.
pub const CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_ARM: cl_device_svm_capabilities_arm = 1;

/// `cl_device_svm_capabilities_arm`. `cl_arm_shared_virtual_memory`.
pub const CL_DEVICE_SVM_FINE_GRAIN_BUFFER_ARM: cl_device_svm_capabilities_arm = 2;

/// `cl_device_svm_capabilities_arm`. `cl_arm_shared_virtual_memory`.
pub const CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_ARM: cl_device_svm_capabilities_arm = 4;

/// `cl_device_svm_capabilities_arm`. `cl_arm_shared_virtual_memory`.
pub const CL_DEVICE_SVM_ATOMICS_ARM: cl_device_svm_capabilities_arm = 8;

/// `cl_svm_mem_flags_arm`. `cl_arm_shared_virtual_memory`.
pub const CL_MEM_SVM_FINE_GRAIN_BUFFER_ARM: cl_svm_mem_flags_arm = 0x400;

/// `cl_svm_mem_flags_arm`. `cl_arm_shared_virtual_memory`.
pub const CL_MEM_SVM_ATOMICS_ARM: cl_svm_mem_flags_arm = 0x800;

/// Extension name. `cl_arm_get_core_id`. Drivers advertise it as `cl_arm_core_id`, so look for that name.
pub const CL_ARM_GET_CORE_ID_EXTENSION_NAME: &CStr = c"cl_arm_get_core_id";

/// Extension version. `cl_arm_get_core_id`. Drivers advertise it as `cl_arm_core_id`.
pub const CL_ARM_GET_CORE_ID_EXTENSION_VERSION: cl_version = 0;

/// `cl_device_info`. `cl_arm_get_core_id`. Drivers advertise it as `cl_arm_core_id`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM).")]
pub const CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM: cl_device_info = 0x40BF;

/// Extension name. `cl_arm_job_slot_selection`.
pub const CL_ARM_JOB_SLOT_SELECTION_EXTENSION_NAME: &CStr = c"cl_arm_job_slot_selection";

/// Extension version. `cl_arm_job_slot_selection`.
pub const CL_ARM_JOB_SLOT_SELECTION_EXTENSION_VERSION: cl_version = 0;

/// `cl_device_info`. `cl_arm_job_slot_selection`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_JOB_SLOTS_ARM).")]
pub const CL_DEVICE_JOB_SLOTS_ARM: cl_device_info = 0x41E0;

/// `cl_queue_properties`. `cl_arm_job_slot_selection`.
pub const CL_QUEUE_JOB_SLOT_ARM: cl_queue_properties = 0x41E1;

/// Extension name. `cl_arm_scheduling_controls`.
pub const CL_ARM_SCHEDULING_CONTROLS_EXTENSION_NAME: &CStr = c"cl_arm_scheduling_controls";

/// Extension version. `cl_arm_scheduling_controls`.
pub const CL_ARM_SCHEDULING_CONTROLS_EXTENSION_VERSION: cl_version = 0;

/// `cl_device_scheduling_controls_capabilities_arm`. `cl_arm_scheduling_controls`.
pub const CL_DEVICE_SCHEDULING_KERNEL_BATCHING_ARM: cl_device_scheduling_controls_capabilities_arm = 1;

/// `cl_device_scheduling_controls_capabilities_arm`. `cl_arm_scheduling_controls`.
pub const CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM: cl_device_scheduling_controls_capabilities_arm = 2;

/// `cl_device_scheduling_controls_capabilities_arm`. `cl_arm_scheduling_controls`.
pub const CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM: cl_device_scheduling_controls_capabilities_arm = 4;

/// `cl_device_scheduling_controls_capabilities_arm`. `cl_arm_scheduling_controls`.
pub const CL_DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM: cl_device_scheduling_controls_capabilities_arm = 8;

/// `cl_device_scheduling_controls_capabilities_arm`. `cl_arm_scheduling_controls`.
pub const CL_DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM: cl_device_scheduling_controls_capabilities_arm = 0x10;

/// `cl_device_scheduling_controls_capabilities_arm`. `cl_arm_scheduling_controls`.
pub const CL_DEVICE_SCHEDULING_WARP_THROTTLING_ARM: cl_device_scheduling_controls_capabilities_arm = 0x20;

/// `cl_device_scheduling_controls_capabilities_arm`. `cl_arm_scheduling_controls`.
pub const CL_DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM: cl_device_scheduling_controls_capabilities_arm = 0x40;

/// `cl_device_scheduling_controls_capabilities_arm`. `cl_arm_scheduling_controls`.
pub const CL_DEVICE_SCHEDULING_COMPUTE_UNIT_LIMIT_ARM: cl_device_scheduling_controls_capabilities_arm = 0x80;

/// `cl_device_info`. `cl_arm_scheduling_controls`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM).")]
pub const CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM: cl_device_info = 0x41E4;

/// `cl_device_info`. `cl_arm_scheduling_controls`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM).")]
pub const CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM: cl_device_info = 0x41EB;

/// `cl_device_info`. `cl_arm_scheduling_controls`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_MAX_WARP_COUNT_ARM).")]
pub const CL_DEVICE_MAX_WARP_COUNT_ARM: cl_device_info = 0x41EA;

/// `cl_kernel_exec_info`. `cl_arm_scheduling_controls`.
pub const CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_ARM: cl_kernel_exec_info = 0x41E5;

/// `cl_kernel_exec_info`. `cl_arm_scheduling_controls`.
pub const CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_MODIFIER_ARM: cl_kernel_exec_info = 0x41E6;

/// `cl_kernel_exec_info`. `cl_arm_scheduling_controls`.
pub const CL_KERNEL_EXEC_INFO_WARP_COUNT_LIMIT_ARM: cl_kernel_exec_info = 0x41E8;

/// `cl_kernel_exec_info`. `cl_arm_scheduling_controls`.
pub const CL_KERNEL_EXEC_INFO_COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM: cl_kernel_exec_info = 0x41F1;

/// `cl_kernel_info`. `cl_arm_scheduling_controls`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_KERNEL_MAX_WARP_COUNT_ARM).")]
pub const CL_KERNEL_MAX_WARP_COUNT_ARM: cl_kernel_info = 0x41E9;

/// `cl_queue_properties`. `cl_arm_scheduling_controls`.
pub const CL_QUEUE_KERNEL_BATCHING_ARM: cl_queue_properties = 0x41E7;

/// `cl_queue_properties`. `cl_arm_scheduling_controls`.
pub const CL_QUEUE_DEFERRED_FLUSH_ARM: cl_queue_properties = 0x41EC;

/// `cl_queue_properties`. `cl_arm_scheduling_controls`.
pub const CL_QUEUE_COMPUTE_UNIT_LIMIT_ARM: cl_queue_properties = 0x41F3;

/// Extension name. `cl_arm_controlled_kernel_termination`.
pub const CL_ARM_CONTROLLED_KERNEL_TERMINATION_EXTENSION_NAME: &CStr = c"cl_arm_controlled_kernel_termination";

/// Extension version. `cl_arm_controlled_kernel_termination`.
pub const CL_ARM_CONTROLLED_KERNEL_TERMINATION_EXTENSION_VERSION: cl_version = 0;

/// Status code. `cl_arm_controlled_kernel_termination`.
pub const CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM: cl_int = -1108;

/// `cl_device_controlled_termination_capabilities_arm`. `cl_arm_controlled_kernel_termination`.
pub const CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM: cl_device_controlled_termination_capabilities_arm = 1;

/// `cl_device_controlled_termination_capabilities_arm`. `cl_arm_controlled_kernel_termination`.
pub const CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM: cl_device_controlled_termination_capabilities_arm = 2;

/// `cl_device_controlled_termination_capabilities_arm`. `cl_arm_controlled_kernel_termination`.
pub const CL_DEVICE_CONTROLLED_TERMINATION_QUERY_ARM: cl_device_controlled_termination_capabilities_arm = 4;

/// `cl_device_info`. `cl_arm_controlled_kernel_termination`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM).")]
pub const CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM: cl_device_info = 0x41EE;

/// `cl_event_info`. `cl_arm_controlled_kernel_termination`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_EVENT_COMMAND_TERMINATION_REASON_ARM).")]
pub const CL_EVENT_COMMAND_TERMINATION_REASON_ARM: cl_event_info = 0x41ED;

/// `cl_command_termination_reason_arm`. `cl_arm_controlled_kernel_termination`.
pub const CL_COMMAND_TERMINATION_COMPLETION_ARM: cl_uint = 0;

/// `cl_command_termination_reason_arm`. `cl_arm_controlled_kernel_termination`.
pub const CL_COMMAND_TERMINATION_CONTROLLED_SUCCESS_ARM: cl_uint = 1;

/// `cl_command_termination_reason_arm`. `cl_arm_controlled_kernel_termination`.
pub const CL_COMMAND_TERMINATION_CONTROLLED_FAILURE_ARM: cl_uint = 2;

/// `cl_command_termination_reason_arm`. `cl_arm_controlled_kernel_termination`.
pub const CL_COMMAND_TERMINATION_ERROR_ARM: cl_uint = 3;

/// Extension name. `cl_arm_protected_memory_allocation`.
pub const CL_ARM_PROTECTED_MEMORY_ALLOCATION_EXTENSION_NAME: &CStr = c"cl_arm_protected_memory_allocation";

/// Extension version. `cl_arm_protected_memory_allocation`.
pub const CL_ARM_PROTECTED_MEMORY_ALLOCATION_EXTENSION_VERSION: cl_version = 0;

/// `cl_mem_flags`. `cl_arm_protected_memory_allocation`.
pub const CL_MEM_PROTECTED_ALLOC_ARM: cl_mem_flags = 0x1000000000;

/// Extension name. `cl_intel_exec_by_local_thread`.
pub const CL_INTEL_EXEC_BY_LOCAL_THREAD_EXTENSION_NAME: &CStr = c"cl_intel_exec_by_local_thread";

/// Extension version. `cl_intel_exec_by_local_thread`.
pub const CL_INTEL_EXEC_BY_LOCAL_THREAD_EXTENSION_VERSION: cl_version = 0;

/// `cl_command_queue_properties`. `cl_intel_exec_by_local_thread`.
pub const CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL: cl_command_queue_properties = 0x80000000;

/// Extension name. `cl_intel_device_attribute_query`.
pub const CL_INTEL_DEVICE_ATTRIBUTE_QUERY_EXTENSION_NAME: &CStr = c"cl_intel_device_attribute_query";

/// Extension version. `cl_intel_device_attribute_query`.
pub const CL_INTEL_DEVICE_ATTRIBUTE_QUERY_EXTENSION_VERSION: cl_version = 0;

/// `cl_device_feature_capabilities_intel`. `cl_intel_device_attribute_query`.
pub const CL_DEVICE_FEATURE_FLAG_DP4A_INTEL: cl_device_feature_capabilities_intel = 1;

/// `cl_device_feature_capabilities_intel`. `cl_intel_device_attribute_query`.
pub const CL_DEVICE_FEATURE_FLAG_DPAS_INTEL: cl_device_feature_capabilities_intel = 2;

/// `cl_device_info`. `cl_intel_device_attribute_query`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_IP_VERSION_INTEL).")]
pub const CL_DEVICE_IP_VERSION_INTEL: cl_device_info = 0x4250;

/// `cl_device_info`. `cl_intel_device_attribute_query`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_ID_INTEL).")]
pub const CL_DEVICE_ID_INTEL: cl_device_info = 0x4251;

/// `cl_device_info`. `cl_intel_device_attribute_query`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_NUM_SLICES_INTEL).")]
pub const CL_DEVICE_NUM_SLICES_INTEL: cl_device_info = 0x4252;

/// `cl_device_info`. `cl_intel_device_attribute_query`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL).")]
pub const CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL: cl_device_info = 0x4253;

/// `cl_device_info`. `cl_intel_device_attribute_query`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL).")]
pub const CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL: cl_device_info = 0x4254;

/// `cl_device_info`. `cl_intel_device_attribute_query`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_NUM_THREADS_PER_EU_INTEL).")]
pub const CL_DEVICE_NUM_THREADS_PER_EU_INTEL: cl_device_info = 0x4255;

/// `cl_device_info`. `cl_intel_device_attribute_query`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_FEATURE_CAPABILITIES_INTEL).")]
pub const CL_DEVICE_FEATURE_CAPABILITIES_INTEL: cl_device_info = 0x4256;

/// Extension name. `cl_intel_device_partition_by_names`.
pub const CL_INTEL_DEVICE_PARTITION_BY_NAMES_EXTENSION_NAME: &CStr = c"cl_intel_device_partition_by_names";

/// Extension version. `cl_intel_device_partition_by_names`.
pub const CL_INTEL_DEVICE_PARTITION_BY_NAMES_EXTENSION_VERSION: cl_version = 0;

/// `cl_device_partition_property`. `cl_intel_device_partition_by_names`.
pub const CL_DEVICE_PARTITION_BY_NAMES_INTEL: cl_device_partition_property = 0x4052;

/// `cl_device_partition_property`. `cl_intel_device_partition_by_names`.
pub const CL_PARTITION_BY_NAMES_LIST_END_INTEL: cl_device_partition_property = -1;

/// Extension name. `cl_intel_accelerator`.
pub const CL_INTEL_ACCELERATOR_EXTENSION_NAME: &CStr = c"cl_intel_accelerator";

/// Extension version. `cl_intel_accelerator`.
pub const CL_INTEL_ACCELERATOR_EXTENSION_VERSION: cl_version = 0;

/// `cl_accelerator_info_intel`. `cl_intel_accelerator`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_ACCELERATOR_DESCRIPTOR_INTEL).")]
pub const CL_ACCELERATOR_DESCRIPTOR_INTEL: cl_accelerator_info_intel = 0x4090;

/// `cl_accelerator_info_intel`. `cl_intel_accelerator`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_ACCELERATOR_REFERENCE_COUNT_INTEL).")]
pub const CL_ACCELERATOR_REFERENCE_COUNT_INTEL: cl_accelerator_info_intel = 0x4091;

/// `cl_accelerator_info_intel`. `cl_intel_accelerator`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_ACCELERATOR_CONTEXT_INTEL).")]
pub const CL_ACCELERATOR_CONTEXT_INTEL: cl_accelerator_info_intel = 0x4092;

/// `cl_accelerator_info_intel`. `cl_intel_accelerator`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_ACCELERATOR_TYPE_INTEL).")]
pub const CL_ACCELERATOR_TYPE_INTEL: cl_accelerator_info_intel = 0x4093;

/// Status code. `cl_intel_accelerator`.
pub const CL_INVALID_ACCELERATOR_INTEL: cl_int = -1094;

/// Status code. `cl_intel_accelerator`.
pub const CL_INVALID_ACCELERATOR_TYPE_INTEL: cl_int = -1095;

/// Status code. `cl_intel_accelerator`.
pub const CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL: cl_int = -1096;

/// Status code. `cl_intel_accelerator`.
pub const CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL: cl_int = -1097;

/// Extension name. `cl_intel_motion_estimation`.
pub const CL_INTEL_MOTION_ESTIMATION_EXTENSION_NAME: &CStr = c"cl_intel_motion_estimation";

/// Extension version. `cl_intel_motion_estimation`.
pub const CL_INTEL_MOTION_ESTIMATION_EXTENSION_VERSION: cl_version = 0;

/// `cl_accelerator_type_intel`. `cl_intel_motion_estimation`.
pub const CL_ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL: cl_accelerator_type_intel = 0;

/// Motion estimation value. `cl_intel_motion_estimation`.
pub const CL_ME_MB_TYPE_16x16_INTEL: cl_uint = 0;

/// Motion estimation value. `cl_intel_motion_estimation`.
pub const CL_ME_MB_TYPE_8x8_INTEL: cl_uint = 1;

/// Motion estimation value. `cl_intel_motion_estimation`.
pub const CL_ME_MB_TYPE_4x4_INTEL: cl_uint = 2;

/// Motion estimation value. `cl_intel_motion_estimation`.
pub const CL_ME_SUBPIXEL_MODE_INTEGER_INTEL: cl_uint = 0;

/// Motion estimation value. `cl_intel_motion_estimation`.
pub const CL_ME_SUBPIXEL_MODE_HPEL_INTEL: cl_uint = 1;

/// Motion estimation value. `cl_intel_motion_estimation`.
pub const CL_ME_SUBPIXEL_MODE_QPEL_INTEL: cl_uint = 2;

/// Motion estimation value. `cl_intel_motion_estimation`.
pub const CL_ME_SAD_ADJUST_MODE_NONE_INTEL: cl_uint = 0;

/// Motion estimation value. `cl_intel_motion_estimation`.
pub const CL_ME_SAD_ADJUST_MODE_HAAR_INTEL: cl_uint = 1;

/// Motion estimation value. `cl_intel_motion_estimation`.
pub const CL_ME_SEARCH_PATH_RADIUS_2_2_INTEL: cl_uint = 0;

/// Motion estimation value. `cl_intel_motion_estimation`.
pub const CL_ME_SEARCH_PATH_RADIUS_4_4_INTEL: cl_uint = 1;

/// Motion estimation value. `cl_intel_motion_estimation`.
pub const CL_ME_SEARCH_PATH_RADIUS_16_12_INTEL: cl_uint = 5;

/// Extension name. `cl_intel_advanced_motion_estimation`.
pub const CL_INTEL_ADVANCED_MOTION_ESTIMATION_EXTENSION_NAME: &CStr = c"cl_intel_advanced_motion_estimation";

/// Extension version. `cl_intel_advanced_motion_estimation`.
pub const CL_INTEL_ADVANCED_MOTION_ESTIMATION_EXTENSION_VERSION: cl_version = 0;

/// `cl_device_info`. `cl_intel_advanced_motion_estimation`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_ME_VERSION_INTEL).")]
pub const CL_DEVICE_ME_VERSION_INTEL: cl_device_info = 0x407E;

/// Motion estimation value. `cl_intel_advanced_motion_estimation`.
pub const CL_ME_VERSION_LEGACY_INTEL: cl_uint = 0;

/// Motion estimation value. `cl_intel_advanced_motion_estimation`.
pub const CL_ME_VERSION_ADVANCED_VER_1_INTEL: cl_uint = 1;

/// Motion estimation value. `cl_intel_advanced_motion_estimation`.
pub const CL_ME_VERSION_ADVANCED_VER_2_INTEL: cl_uint = 2;

/// Motion estimation value. `cl_intel_advanced_motion_estimation`.
pub const CL_ME_CHROMA_INTRA_PREDICT_ENABLED_INTEL: cl_uint = 1;

/// Motion estimation value. `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_INTRA_PREDICT_ENABLED_INTEL: cl_uint = 2;

/// Motion estimation value. `cl_intel_advanced_motion_estimation`.
pub const CL_ME_SKIP_BLOCK_TYPE_16x16_INTEL: cl_uint = 0;

/// Motion estimation value. `cl_intel_advanced_motion_estimation`.
pub const CL_ME_SKIP_BLOCK_TYPE_8x8_INTEL: cl_uint = 4;

/// Motion estimation value. `cl_intel_advanced_motion_estimation`.
pub const CL_ME_COST_PENALTY_NONE_INTEL: cl_uint = 0;

/// Motion estimation value. `cl_intel_advanced_motion_estimation`.
pub const CL_ME_COST_PENALTY_LOW_INTEL: cl_uint = 1;

/// Motion estimation value. `cl_intel_advanced_motion_estimation`.
pub const CL_ME_COST_PENALTY_NORMAL_INTEL: cl_uint = 2;

/// Motion estimation value. `cl_intel_advanced_motion_estimation`.
pub const CL_ME_COST_PENALTY_HIGH_INTEL: cl_uint = 3;

/// Motion estimation value. `cl_intel_advanced_motion_estimation`.
pub const CL_ME_COST_PRECISION_QPEL_INTEL: cl_uint = 0;

/// Motion estimation value. `cl_intel_advanced_motion_estimation`.
pub const CL_ME_COST_PRECISION_HPEL_INTEL: cl_uint = 1;

/// Motion estimation value. `cl_intel_advanced_motion_estimation`.
pub const CL_ME_COST_PRECISION_PEL_INTEL: cl_uint = 2;

/// Motion estimation value. `cl_intel_advanced_motion_estimation`.
pub const CL_ME_COST_PRECISION_DPEL_INTEL: cl_uint = 3;

/// Motion estimation value. `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_INTEL: cl_uint = 0;

/// Motion estimation value. `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_INTEL: cl_uint = 1;

/// Motion estimation value. `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_PREDICTOR_MODE_DC_INTEL: cl_uint = 2;

/// Motion estimation value. `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_LEFT_INTEL: cl_uint = 3;

/// Motion estimation value. `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_RIGHT_INTEL: cl_uint = 4;

/// Motion estimation value. `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_PREDICTOR_MODE_PLANE_INTEL: cl_uint = 4;

/// Motion estimation value. `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_RIGHT_INTEL: cl_uint = 5;

/// Motion estimation value. `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_DOWN_INTEL: cl_uint = 6;

/// Motion estimation value. `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_LEFT_INTEL: cl_uint = 7;

/// Motion estimation value. `cl_intel_advanced_motion_estimation`.
pub const CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_UP_INTEL: cl_uint = 8;

/// Motion estimation value. `cl_intel_advanced_motion_estimation`.
pub const CL_ME_CHROMA_PREDICTOR_MODE_DC_INTEL: cl_uint = 0;

/// Motion estimation value. `cl_intel_advanced_motion_estimation`.
pub const CL_ME_CHROMA_PREDICTOR_MODE_HORIZONTAL_INTEL: cl_uint = 1;

/// Motion estimation value. `cl_intel_advanced_motion_estimation`.
pub const CL_ME_CHROMA_PREDICTOR_MODE_VERTICAL_INTEL: cl_uint = 2;

/// Motion estimation value. `cl_intel_advanced_motion_estimation`.
pub const CL_ME_CHROMA_PREDICTOR_MODE_PLANE_INTEL: cl_uint = 3;

/// Motion estimation value. `cl_intel_advanced_motion_estimation`.
pub const CL_ME_FORWARD_INPUT_MODE_INTEL: cl_uint = 1;

/// Motion estimation value. `cl_intel_advanced_motion_estimation`.
pub const CL_ME_BACKWARD_INPUT_MODE_INTEL: cl_uint = 2;

/// Motion estimation value. `cl_intel_advanced_motion_estimation`.
pub const CL_ME_BIDIRECTION_INPUT_MODE_INTEL: cl_uint = 3;

/// Motion estimation value. `cl_intel_advanced_motion_estimation`.
pub const CL_ME_BIDIR_WEIGHT_QUARTER_INTEL: cl_uint = 0x10;

/// Motion estimation value. `cl_intel_advanced_motion_estimation`.
pub const CL_ME_BIDIR_WEIGHT_THIRD_INTEL: cl_uint = 0x15;

/// Motion estimation value. `cl_intel_advanced_motion_estimation`.
pub const CL_ME_BIDIR_WEIGHT_HALF_INTEL: cl_uint = 0x20;

/// Motion estimation value. `cl_intel_advanced_motion_estimation`.
pub const CL_ME_BIDIR_WEIGHT_TWO_THIRD_INTEL: cl_uint = 0x2B;

/// Motion estimation value. `cl_intel_advanced_motion_estimation`.
pub const CL_ME_BIDIR_WEIGHT_THREE_QUARTER_INTEL: cl_uint = 0x30;

/// Extension name. `cl_intel_simultaneous_sharing`.
pub const CL_INTEL_SIMULTANEOUS_SHARING_EXTENSION_NAME: &CStr = c"cl_intel_simultaneous_sharing";

/// Extension version. `cl_intel_simultaneous_sharing`.
pub const CL_INTEL_SIMULTANEOUS_SHARING_EXTENSION_VERSION: cl_version = 0;

/// `cl_device_info`. `cl_intel_simultaneous_sharing`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL).")]
pub const CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL: cl_device_info = 0x4104;

/// `cl_device_info`. `cl_intel_simultaneous_sharing`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL).")]
pub const CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL: cl_device_info = 0x4105;

/// Extension name. `cl_intel_egl_image_yuv`.
pub const CL_INTEL_EGL_IMAGE_YUV_EXTENSION_NAME: &CStr = c"cl_intel_egl_image_yuv";

/// Extension version. `cl_intel_egl_image_yuv`.
pub const CL_INTEL_EGL_IMAGE_YUV_EXTENSION_VERSION: cl_version = 0;

/// `cl_egl_image_properties_khr`. `cl_intel_egl_image_yuv`.
pub const CL_EGL_YUV_PLANE_INTEL: cl_egl_image_properties_khr = 0x4107;

/// Extension name. `cl_intel_packed_yuv`.
pub const CL_INTEL_PACKED_YUV_EXTENSION_NAME: &CStr = c"cl_intel_packed_yuv";

/// Extension version. `cl_intel_packed_yuv`.
pub const CL_INTEL_PACKED_YUV_EXTENSION_VERSION: cl_version = 0;

/// `cl_channel_order`. `cl_intel_packed_yuv`.
pub const CL_YUYV_INTEL: cl_channel_order = 0x4076;

/// `cl_channel_order`. `cl_intel_packed_yuv`.
pub const CL_UYVY_INTEL: cl_channel_order = 0x4077;

/// `cl_channel_order`. `cl_intel_packed_yuv`.
pub const CL_YVYU_INTEL: cl_channel_order = 0x4078;

/// `cl_channel_order`. `cl_intel_packed_yuv`.
pub const CL_VYUY_INTEL: cl_channel_order = 0x4079;

/// Extension name. `cl_intel_required_subgroup_size`.
pub const CL_INTEL_REQUIRED_SUBGROUP_SIZE_EXTENSION_NAME: &CStr = c"cl_intel_required_subgroup_size";

/// Extension version. `cl_intel_required_subgroup_size`.
pub const CL_INTEL_REQUIRED_SUBGROUP_SIZE_EXTENSION_VERSION: cl_version = 0;

/// `cl_device_info`. `cl_intel_required_subgroup_size`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_SUB_GROUP_SIZES_INTEL).")]
pub const CL_DEVICE_SUB_GROUP_SIZES_INTEL: cl_device_info = 0x4108;

/// `cl_kernel_work_group_info`. `cl_intel_required_subgroup_size`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_KERNEL_SPILL_MEM_SIZE_INTEL).")]
pub const CL_KERNEL_SPILL_MEM_SIZE_INTEL: cl_kernel_work_group_info = 0x4109;

/// `cl_kernel_sub_group_info`. `cl_intel_required_subgroup_size`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL).")]
pub const CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL: cl_kernel_sub_group_info = 0x410A;

/// Extension name. `cl_intel_driver_diagnostics`.
pub const CL_INTEL_DRIVER_DIAGNOSTICS_EXTENSION_NAME: &CStr = c"cl_intel_driver_diagnostics";

/// Extension version. `cl_intel_driver_diagnostics`.
pub const CL_INTEL_DRIVER_DIAGNOSTICS_EXTENSION_VERSION: cl_version = 0;

/// `cl_context_properties`. `cl_intel_driver_diagnostics`.
pub const CL_CONTEXT_SHOW_DIAGNOSTICS_INTEL: cl_context_properties = 0x4106;

/// `cl_diagnostic_verbose_level_intel`. `cl_intel_driver_diagnostics`.
pub const CL_CONTEXT_DIAGNOSTICS_LEVEL_ALL_INTEL: cl_diagnostic_verbose_level_intel = 0xFF;

/// `cl_diagnostic_verbose_level_intel`. `cl_intel_driver_diagnostics`.
pub const CL_CONTEXT_DIAGNOSTICS_LEVEL_GOOD_INTEL: cl_diagnostic_verbose_level_intel = 1;

/// `cl_diagnostic_verbose_level_intel`. `cl_intel_driver_diagnostics`.
pub const CL_CONTEXT_DIAGNOSTICS_LEVEL_BAD_INTEL: cl_diagnostic_verbose_level_intel = 2;

/// `cl_diagnostic_verbose_level_intel`. `cl_intel_driver_diagnostics`.
pub const CL_CONTEXT_DIAGNOSTICS_LEVEL_NEUTRAL_INTEL: cl_diagnostic_verbose_level_intel = 4;

/// Extension name. `cl_intel_planar_yuv`.
pub const CL_INTEL_PLANAR_YUV_EXTENSION_NAME: &CStr = c"cl_intel_planar_yuv";

/// Extension version. `cl_intel_planar_yuv`.
pub const CL_INTEL_PLANAR_YUV_EXTENSION_VERSION: cl_version = 0;

/// `cl_channel_order`. `cl_intel_planar_yuv`.
pub const CL_NV12_INTEL: cl_channel_order = 0x410E;

/// `cl_mem_flags`. `cl_intel_planar_yuv`.
pub const CL_MEM_NO_ACCESS_INTEL: cl_mem_flags = 0x1000000;

/// `cl_mem_flags`. `cl_intel_planar_yuv`.
pub const CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL: cl_mem_flags = 0x2000000;

/// `cl_device_info`. `cl_intel_planar_yuv`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL).")]
pub const CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL: cl_device_info = 0x417E;

/// `cl_device_info`. `cl_intel_planar_yuv`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL).")]
pub const CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL: cl_device_info = 0x417F;

/// Extension name. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_INTEL_DEVICE_SIDE_AVC_MOTION_ESTIMATION_EXTENSION_NAME: &CStr = c"cl_intel_device_side_avc_motion_estimation";

/// Extension version. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_INTEL_DEVICE_SIDE_AVC_MOTION_ESTIMATION_EXTENSION_VERSION: cl_version = 0;

/// `cl_device_info`. `cl_intel_device_side_avc_motion_estimation`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_AVC_ME_VERSION_INTEL).")]
pub const CL_DEVICE_AVC_ME_VERSION_INTEL: cl_device_info = 0x410B;

/// `cl_device_info`. `cl_intel_device_side_avc_motion_estimation`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL).")]
pub const CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL: cl_device_info = 0x410C;

/// `cl_device_info`. `cl_intel_device_side_avc_motion_estimation`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL).")]
pub const CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL: cl_device_info = 0x410D;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_VERSION_0_INTEL: cl_uint = 0;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_VERSION_1_INTEL: cl_uint = 1;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_MAJOR_16x16_INTEL: cl_uint = 0;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_MAJOR_16x8_INTEL: cl_uint = 1;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_MAJOR_8x16_INTEL: cl_uint = 2;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_MAJOR_8x8_INTEL: cl_uint = 3;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_MINOR_8x8_INTEL: cl_uint = 0;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_MINOR_8x4_INTEL: cl_uint = 1;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_MINOR_4x8_INTEL: cl_uint = 2;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_MINOR_4x4_INTEL: cl_uint = 3;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_MAJOR_FORWARD_INTEL: cl_uint = 0;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_MAJOR_BACKWARD_INTEL: cl_uint = 1;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_MAJOR_BIDIRECTIONAL_INTEL: cl_uint = 2;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_PARTITION_MASK_ALL_INTEL: cl_uint = 0;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_PARTITION_MASK_16x16_INTEL: cl_uint = 0x7E;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_PARTITION_MASK_16x8_INTEL: cl_uint = 0x7D;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_PARTITION_MASK_8x16_INTEL: cl_uint = 0x7B;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_PARTITION_MASK_8x8_INTEL: cl_uint = 0x77;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_PARTITION_MASK_8x4_INTEL: cl_uint = 0x6F;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_PARTITION_MASK_4x8_INTEL: cl_uint = 0x5F;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_PARTITION_MASK_4x4_INTEL: cl_uint = 0x3F;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SEARCH_WINDOW_EXHAUSTIVE_INTEL: cl_uint = 0;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SEARCH_WINDOW_SMALL_INTEL: cl_uint = 1;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SEARCH_WINDOW_TINY_INTEL: cl_uint = 2;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SEARCH_WINDOW_EXTRA_TINY_INTEL: cl_uint = 3;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SEARCH_WINDOW_DIAMOND_INTEL: cl_uint = 4;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SEARCH_WINDOW_LARGE_DIAMOND_INTEL: cl_uint = 5;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SEARCH_WINDOW_RESERVED0_INTEL: cl_uint = 6;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SEARCH_WINDOW_RESERVED1_INTEL: cl_uint = 7;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SEARCH_WINDOW_CUSTOM_INTEL: cl_uint = 8;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SEARCH_WINDOW_16x12_RADIUS_INTEL: cl_uint = 9;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SEARCH_WINDOW_4x4_RADIUS_INTEL: cl_uint = 2;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SEARCH_WINDOW_2x2_RADIUS_INTEL: cl_uint = 0xA;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SAD_ADJUST_MODE_NONE_INTEL: cl_uint = 0;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SAD_ADJUST_MODE_HAAR_INTEL: cl_uint = 2;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SUBPIXEL_MODE_INTEGER_INTEL: cl_uint = 0;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SUBPIXEL_MODE_HPEL_INTEL: cl_uint = 1;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SUBPIXEL_MODE_QPEL_INTEL: cl_uint = 3;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_COST_PRECISION_QPEL_INTEL: cl_uint = 0;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_COST_PRECISION_HPEL_INTEL: cl_uint = 1;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_COST_PRECISION_PEL_INTEL: cl_uint = 2;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_COST_PRECISION_DPEL_INTEL: cl_uint = 3;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_BIDIR_WEIGHT_QUARTER_INTEL: cl_uint = 0x10;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_BIDIR_WEIGHT_THIRD_INTEL: cl_uint = 0x15;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_BIDIR_WEIGHT_HALF_INTEL: cl_uint = 0x20;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_BIDIR_WEIGHT_TWO_THIRD_INTEL: cl_uint = 0x2B;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_BIDIR_WEIGHT_THREE_QUARTER_INTEL: cl_uint = 0x30;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_BORDER_REACHED_LEFT_INTEL: cl_uint = 0;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_BORDER_REACHED_RIGHT_INTEL: cl_uint = 2;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_BORDER_REACHED_TOP_INTEL: cl_uint = 4;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_BORDER_REACHED_BOTTOM_INTEL: cl_uint = 8;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_PARTITION_16x16_INTEL: cl_uint = 0;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_PARTITION_8x8_INTEL: cl_uint = 0x4000;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_16x16_FORWARD_ENABLE_INTEL: cl_uint = 0x1000000;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_16x16_BACKWARD_ENABLE_INTEL: cl_uint = 0x2000000;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_16x16_DUAL_ENABLE_INTEL: cl_uint = 0x3000000;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_8x8_FORWARD_ENABLE_INTEL: cl_uint = 0x55000000;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_8x8_BACKWARD_ENABLE_INTEL: cl_uint = 0xAA000000;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_8x8_DUAL_ENABLE_INTEL: cl_uint = 0xFF000000;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_8x8_0_FORWARD_ENABLE_INTEL: cl_uint = 0x1000000;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_8x8_0_BACKWARD_ENABLE_INTEL: cl_uint = 0x2000000;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_8x8_1_FORWARD_ENABLE_INTEL: cl_uint = 0x4000000;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_8x8_1_BACKWARD_ENABLE_INTEL: cl_uint = 0x8000000;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_8x8_2_FORWARD_ENABLE_INTEL: cl_uint = 0x10000000;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_8x8_2_BACKWARD_ENABLE_INTEL: cl_uint = 0x20000000;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_8x8_3_FORWARD_ENABLE_INTEL: cl_uint = 0x40000000;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SKIP_BLOCK_8x8_3_BACKWARD_ENABLE_INTEL: cl_uint = 0x80000000;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_BLOCK_BASED_SKIP_4x4_INTEL: cl_uint = 0;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_BLOCK_BASED_SKIP_8x8_INTEL: cl_uint = 0x80;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_INTRA_16x16_INTEL: cl_uint = 0;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_INTRA_8x8_INTEL: cl_uint = 1;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_INTRA_4x4_INTEL: cl_uint = 2;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_16x16_INTEL: cl_uint = 6;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_8x8_INTEL: cl_uint = 5;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_4x4_INTEL: cl_uint = 3;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_INTRA_NEIGHBOR_LEFT_MASK_ENABLE_INTEL: cl_uint = 0x60;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_INTRA_NEIGHBOR_UPPER_MASK_ENABLE_INTEL: cl_uint = 0x10;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_INTRA_NEIGHBOR_UPPER_RIGHT_MASK_ENABLE_INTEL: cl_uint = 8;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_INTRA_NEIGHBOR_UPPER_LEFT_MASK_ENABLE_INTEL: cl_uint = 4;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_INTEL: cl_uint = 0;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_INTEL: cl_uint = 1;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_DC_INTEL: cl_uint = 2;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_LEFT_INTEL: cl_uint = 3;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_RIGHT_INTEL: cl_uint = 4;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_PLANE_INTEL: cl_uint = 4;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_RIGHT_INTEL: cl_uint = 5;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_DOWN_INTEL: cl_uint = 6;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_LEFT_INTEL: cl_uint = 7;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_UP_INTEL: cl_uint = 8;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_CHROMA_PREDICTOR_MODE_DC_INTEL: cl_uint = 0;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_CHROMA_PREDICTOR_MODE_HORIZONTAL_INTEL: cl_uint = 1;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_CHROMA_PREDICTOR_MODE_VERTICAL_INTEL: cl_uint = 2;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_CHROMA_PREDICTOR_MODE_PLANE_INTEL: cl_uint = 3;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_FRAME_FORWARD_INTEL: cl_uint = 1;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_FRAME_BACKWARD_INTEL: cl_uint = 2;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_FRAME_DUAL_INTEL: cl_uint = 3;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SLICE_TYPE_PRED_INTEL: cl_uint = 0;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SLICE_TYPE_BPRED_INTEL: cl_uint = 1;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_SLICE_TYPE_INTRA_INTEL: cl_uint = 2;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_INTERLACED_SCAN_TOP_FIELD_INTEL: cl_uint = 0;

/// AVC motion estimation value. `cl_intel_device_side_avc_motion_estimation`.
pub const CL_AVC_ME_INTERLACED_SCAN_BOTTOM_FIELD_INTEL: cl_uint = 1;

/// Extension name. `cl_intel_unified_shared_memory`.
pub const CL_INTEL_UNIFIED_SHARED_MEMORY_EXTENSION_NAME: &CStr = c"cl_intel_unified_shared_memory";

/// Extension version. `cl_intel_unified_shared_memory`.
pub const CL_INTEL_UNIFIED_SHARED_MEMORY_EXTENSION_VERSION: cl_version = 0x401000;

/// `cl_device_info`. `cl_intel_unified_shared_memory`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL).")]
pub const CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL: cl_device_info = 0x4190;

/// `cl_device_info`. `cl_intel_unified_shared_memory`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL).")]
pub const CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL: cl_device_info = 0x4191;

/// `cl_device_info`. `cl_intel_unified_shared_memory`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL).")]
pub const CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL: cl_device_info = 0x4192;

/// `cl_device_info`. `cl_intel_unified_shared_memory`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL).")]
pub const CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL: cl_device_info = 0x4193;

/// `cl_device_info`. `cl_intel_unified_shared_memory`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL).")]
pub const CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL: cl_device_info = 0x4194;

/// `cl_device_unified_shared_memory_capabilities_intel`. `cl_intel_unified_shared_memory`.
pub const CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL: cl_device_unified_shared_memory_capabilities_intel = 1;

/// `cl_device_unified_shared_memory_capabilities_intel`. `cl_intel_unified_shared_memory`.
pub const CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL: cl_device_unified_shared_memory_capabilities_intel = 2;

/// `cl_device_unified_shared_memory_capabilities_intel`. `cl_intel_unified_shared_memory`.
pub const CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL: cl_device_unified_shared_memory_capabilities_intel = 4;

/// `cl_device_unified_shared_memory_capabilities_intel`. `cl_intel_unified_shared_memory`.
pub const CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL: cl_device_unified_shared_memory_capabilities_intel = 8;

/// `cl_mem_properties_intel`. `cl_intel_unified_shared_memory`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_MEM_ALLOC_FLAGS_INTEL).")]
pub const CL_MEM_ALLOC_FLAGS_INTEL: cl_mem_properties_intel = 0x4195;

/// `cl_mem_alloc_flags_intel`. `cl_intel_unified_shared_memory`.
pub const CL_MEM_ALLOC_WRITE_COMBINED_INTEL: cl_mem_alloc_flags_intel = 1;

/// `cl_mem_alloc_flags_intel`. `cl_intel_unified_shared_memory`.
pub const CL_MEM_ALLOC_INITIAL_PLACEMENT_DEVICE_INTEL: cl_mem_alloc_flags_intel = 2;

/// `cl_mem_alloc_flags_intel`. `cl_intel_unified_shared_memory`.
pub const CL_MEM_ALLOC_INITIAL_PLACEMENT_HOST_INTEL: cl_mem_alloc_flags_intel = 4;

/// `cl_mem_info_intel`. `cl_intel_unified_shared_memory`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_MEM_ALLOC_TYPE_INTEL).")]
pub const CL_MEM_ALLOC_TYPE_INTEL: cl_mem_info_intel = 0x419A;

/// `cl_mem_info_intel`. `cl_intel_unified_shared_memory`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_MEM_ALLOC_BASE_PTR_INTEL).")]
pub const CL_MEM_ALLOC_BASE_PTR_INTEL: cl_mem_info_intel = 0x419B;

/// `cl_mem_info_intel`. `cl_intel_unified_shared_memory`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_MEM_ALLOC_SIZE_INTEL).")]
pub const CL_MEM_ALLOC_SIZE_INTEL: cl_mem_info_intel = 0x419C;

/// `cl_mem_info_intel`. `cl_intel_unified_shared_memory`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_MEM_ALLOC_DEVICE_INTEL).")]
pub const CL_MEM_ALLOC_DEVICE_INTEL: cl_mem_info_intel = 0x419D;

/// `cl_unified_shared_memory_type_intel`. `cl_intel_unified_shared_memory`.
pub const CL_MEM_TYPE_UNKNOWN_INTEL: cl_unified_shared_memory_type_intel = 0x4196;

/// `cl_unified_shared_memory_type_intel`. `cl_intel_unified_shared_memory`.
pub const CL_MEM_TYPE_HOST_INTEL: cl_unified_shared_memory_type_intel = 0x4197;

/// `cl_unified_shared_memory_type_intel`. `cl_intel_unified_shared_memory`.
pub const CL_MEM_TYPE_DEVICE_INTEL: cl_unified_shared_memory_type_intel = 0x4198;

/// `cl_unified_shared_memory_type_intel`. `cl_intel_unified_shared_memory`.
pub const CL_MEM_TYPE_SHARED_INTEL: cl_unified_shared_memory_type_intel = 0x4199;

/// `cl_kernel_exec_info`. `cl_intel_unified_shared_memory`.
pub const CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL: cl_kernel_exec_info = 0x4200;

/// `cl_kernel_exec_info`. `cl_intel_unified_shared_memory`.
pub const CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL: cl_kernel_exec_info = 0x4201;

/// `cl_kernel_exec_info`. `cl_intel_unified_shared_memory`.
pub const CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL: cl_kernel_exec_info = 0x4202;

/// `cl_kernel_exec_info`. `cl_intel_unified_shared_memory`.
pub const CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL: cl_kernel_exec_info = 0x4203;

/// `cl_command_type`. `cl_intel_unified_shared_memory`.
pub const CL_COMMAND_MEMFILL_INTEL: cl_command_type = 0x4204;

/// `cl_command_type`. `cl_intel_unified_shared_memory`.
pub const CL_COMMAND_MEMCPY_INTEL: cl_command_type = 0x4205;

/// `cl_command_type`. `cl_intel_unified_shared_memory`.
pub const CL_COMMAND_MIGRATEMEM_INTEL: cl_command_type = 0x4206;

/// `cl_command_type`. `cl_intel_unified_shared_memory`.
pub const CL_COMMAND_MEMADVISE_INTEL: cl_command_type = 0x4207;

/// Extension name. `cl_intel_mem_alloc_buffer_location`.
pub const CL_INTEL_MEM_ALLOC_BUFFER_LOCATION_EXTENSION_NAME: &CStr = c"cl_intel_mem_alloc_buffer_location";

/// Extension version. `cl_intel_mem_alloc_buffer_location`.
pub const CL_INTEL_MEM_ALLOC_BUFFER_LOCATION_EXTENSION_VERSION: cl_version = 0;

/// `cl_mem_properties_intel`. `cl_intel_mem_alloc_buffer_location`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_MEM_ALLOC_BUFFER_LOCATION_INTEL).")]
pub const CL_MEM_ALLOC_BUFFER_LOCATION_INTEL: cl_mem_properties_intel = 0x419E;

/// Extension name. `cl_intel_create_buffer_with_properties`.
pub const CL_INTEL_CREATE_BUFFER_WITH_PROPERTIES_EXTENSION_NAME: &CStr = c"cl_intel_create_buffer_with_properties";

/// Extension version. `cl_intel_create_buffer_with_properties`.
pub const CL_INTEL_CREATE_BUFFER_WITH_PROPERTIES_EXTENSION_VERSION: cl_version = 0;

/// Extension name. `cl_intel_program_scope_host_pipe`.
pub const CL_INTEL_PROGRAM_SCOPE_HOST_PIPE_EXTENSION_NAME: &CStr = c"cl_intel_program_scope_host_pipe";

/// Extension version. `cl_intel_program_scope_host_pipe`.
pub const CL_INTEL_PROGRAM_SCOPE_HOST_PIPE_EXTENSION_VERSION: cl_version = 0;

/// `cl_command_type`. `cl_intel_program_scope_host_pipe`.
pub const CL_COMMAND_READ_HOST_PIPE_INTEL: cl_command_type = 0x4214;

/// `cl_command_type`. `cl_intel_program_scope_host_pipe`.
pub const CL_COMMAND_WRITE_HOST_PIPE_INTEL: cl_command_type = 0x4215;

/// `cl_program_info`. `cl_intel_program_scope_host_pipe`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PROGRAM_NUM_HOST_PIPES_INTEL).")]
pub const CL_PROGRAM_NUM_HOST_PIPES_INTEL: cl_program_info = 0x4216;

/// `cl_program_info`. `cl_intel_program_scope_host_pipe`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PROGRAM_HOST_PIPE_NAMES_INTEL).")]
pub const CL_PROGRAM_HOST_PIPE_NAMES_INTEL: cl_program_info = 0x4217;

/// Extension name. `cl_intel_mem_channel_property`.
pub const CL_INTEL_MEM_CHANNEL_PROPERTY_EXTENSION_NAME: &CStr = c"cl_intel_mem_channel_property";

/// Extension version. `cl_intel_mem_channel_property`.
pub const CL_INTEL_MEM_CHANNEL_PROPERTY_EXTENSION_VERSION: cl_version = 0;

/// `cl_mem_properties_intel`. `cl_intel_mem_channel_property`.
pub const CL_MEM_CHANNEL_INTEL: cl_mem_properties_intel = 0x4213;

/// Extension name. `cl_intel_mem_force_host_memory`.
pub const CL_INTEL_MEM_FORCE_HOST_MEMORY_EXTENSION_NAME: &CStr = c"cl_intel_mem_force_host_memory";

/// Extension version. `cl_intel_mem_force_host_memory`.
pub const CL_INTEL_MEM_FORCE_HOST_MEMORY_EXTENSION_VERSION: cl_version = 0;

/// `cl_mem_flags`. `cl_intel_mem_force_host_memory`.
pub const CL_MEM_FORCE_HOST_MEMORY_INTEL: cl_mem_flags = 0x100000;

/// Extension name. `cl_intel_command_queue_families`.
pub const CL_INTEL_COMMAND_QUEUE_FAMILIES_EXTENSION_NAME: &CStr = c"cl_intel_command_queue_families";

/// Extension version. `cl_intel_command_queue_families`.
pub const CL_INTEL_COMMAND_QUEUE_FAMILIES_EXTENSION_VERSION: cl_version = 0;

/// Array size. `cl_intel_command_queue_families`.
pub const CL_QUEUE_FAMILY_MAX_NAME_SIZE_INTEL: size_t = 64;

/// `cl_device_info`. `cl_intel_command_queue_families`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL).")]
pub const CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL: cl_device_info = 0x418B;

/// `cl_queue_properties`. `cl_intel_command_queue_families`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_QUEUE_FAMILY_INTEL).")]
pub const CL_QUEUE_FAMILY_INTEL: cl_queue_properties = 0x418C;

/// `cl_queue_properties`. `cl_intel_command_queue_families`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_QUEUE_INDEX_INTEL).")]
pub const CL_QUEUE_INDEX_INTEL: cl_queue_properties = 0x418D;

/// `cl_command_queue_capabilities_intel`. `cl_intel_command_queue_families`.
pub const CL_QUEUE_DEFAULT_CAPABILITIES_INTEL: cl_command_queue_capabilities_intel = 0;

/// `cl_command_queue_capabilities_intel`. `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL: cl_command_queue_capabilities_intel = 1;

/// `cl_command_queue_capabilities_intel`. `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL: cl_command_queue_capabilities_intel = 2;

/// `cl_command_queue_capabilities_intel`. `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL: cl_command_queue_capabilities_intel = 4;

/// `cl_command_queue_capabilities_intel`. `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL: cl_command_queue_capabilities_intel = 8;

/// `cl_command_queue_capabilities_intel`. `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_INTEL: cl_command_queue_capabilities_intel = 0x100;

/// `cl_command_queue_capabilities_intel`. `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_RECT_INTEL: cl_command_queue_capabilities_intel = 0x200;

/// `cl_command_queue_capabilities_intel`. `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_MAP_BUFFER_INTEL: cl_command_queue_capabilities_intel = 0x400;

/// `cl_command_queue_capabilities_intel`. `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_FILL_BUFFER_INTEL: cl_command_queue_capabilities_intel = 0x800;

/// `cl_command_queue_capabilities_intel`. `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_INTEL: cl_command_queue_capabilities_intel = 0x1000;

/// `cl_command_queue_capabilities_intel`. `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_MAP_IMAGE_INTEL: cl_command_queue_capabilities_intel = 0x2000;

/// `cl_command_queue_capabilities_intel`. `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_FILL_IMAGE_INTEL: cl_command_queue_capabilities_intel = 0x4000;

/// `cl_command_queue_capabilities_intel`. `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL: cl_command_queue_capabilities_intel = 0x8000;

/// `cl_command_queue_capabilities_intel`. `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL: cl_command_queue_capabilities_intel = 0x10000;

/// `cl_command_queue_capabilities_intel`. `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_MARKER_INTEL: cl_command_queue_capabilities_intel = 0x1000000;

/// `cl_command_queue_capabilities_intel`. `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_BARRIER_INTEL: cl_command_queue_capabilities_intel = 0x2000000;

/// `cl_command_queue_capabilities_intel`. `cl_intel_command_queue_families`.
pub const CL_QUEUE_CAPABILITY_KERNEL_INTEL: cl_command_queue_capabilities_intel = 0x4000000;

/// Extension name. `cl_intel_queue_no_sync_operations`.
pub const CL_INTEL_QUEUE_NO_SYNC_OPERATIONS_EXTENSION_NAME: &CStr = c"cl_intel_queue_no_sync_operations";

/// Extension version. `cl_intel_queue_no_sync_operations`.
pub const CL_INTEL_QUEUE_NO_SYNC_OPERATIONS_EXTENSION_VERSION: cl_version = 0;

/// `cl_command_queue_properties`. `cl_intel_queue_no_sync_operations`.
pub const CL_QUEUE_NO_SYNC_OPERATIONS_INTEL: cl_command_queue_properties = 0x20000000;

/// Extension name. `cl_intel_sharing_format_query`.
pub const CL_INTEL_SHARING_FORMAT_QUERY_EXTENSION_NAME: &CStr = c"cl_intel_sharing_format_query";

/// Extension version. `cl_intel_sharing_format_query`.
pub const CL_INTEL_SHARING_FORMAT_QUERY_EXTENSION_VERSION: cl_version = 0;

/// Extension name. `cl_ext_image_requirements_info`.
pub const CL_EXT_IMAGE_REQUIREMENTS_INFO_EXTENSION_NAME: &CStr = c"cl_ext_image_requirements_info";

/// Extension version. `cl_ext_image_requirements_info`.
pub const CL_EXT_IMAGE_REQUIREMENTS_INFO_EXTENSION_VERSION: cl_version = 0x5000;

/// `cl_image_requirements_info_ext`. `cl_ext_image_requirements_info`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT).")]
pub const CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT: cl_image_requirements_info_ext = 0x1292;

/// `cl_image_requirements_info_ext`. `cl_ext_image_requirements_info`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT).")]
pub const CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT: cl_image_requirements_info_ext = 0x1290;

/// `cl_image_requirements_info_ext`. `cl_ext_image_requirements_info`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_IMAGE_REQUIREMENTS_SIZE_EXT).")]
pub const CL_IMAGE_REQUIREMENTS_SIZE_EXT: cl_image_requirements_info_ext = 0x12B2;

/// `cl_image_requirements_info_ext`. `cl_ext_image_requirements_info`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT).")]
pub const CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT: cl_image_requirements_info_ext = 0x12B3;

/// `cl_image_requirements_info_ext`. `cl_ext_image_requirements_info`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT).")]
pub const CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT: cl_image_requirements_info_ext = 0x12B4;

/// `cl_image_requirements_info_ext`. `cl_ext_image_requirements_info`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT).")]
pub const CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT: cl_image_requirements_info_ext = 0x12B5;

/// `cl_image_requirements_info_ext`. `cl_ext_image_requirements_info`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT).")]
pub const CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT: cl_image_requirements_info_ext = 0x12B6;

/// Extension name. `cl_ext_image_from_buffer`.
pub const CL_EXT_IMAGE_FROM_BUFFER_EXTENSION_NAME: &CStr = c"cl_ext_image_from_buffer";

/// Extension version. `cl_ext_image_from_buffer`.
pub const CL_EXT_IMAGE_FROM_BUFFER_EXTENSION_VERSION: cl_version = 0x400000;

/// `cl_image_requirements_info_ext`. `cl_ext_image_from_buffer`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT).")]
pub const CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT: cl_image_requirements_info_ext = 0x1291;

/// Extension name. `cl_loader_info`.
pub const CL_LOADER_INFO_EXTENSION_NAME: &CStr = c"cl_loader_info";

/// Extension version. `cl_loader_info`.
pub const CL_LOADER_INFO_EXTENSION_VERSION: cl_version = 0x400000;

/// `cl_icdl_info`. `cl_loader_info`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_ICDL_OCL_VERSION).")]
pub const CL_ICDL_OCL_VERSION: cl_icdl_info = 1;

/// `cl_icdl_info`. `cl_loader_info`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_ICDL_VERSION).")]
pub const CL_ICDL_VERSION: cl_icdl_info = 2;

/// `cl_icdl_info`. `cl_loader_info`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_ICDL_NAME).")]
pub const CL_ICDL_NAME: cl_icdl_info = 3;

/// `cl_icdl_info`. `cl_loader_info`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_ICDL_VENDOR).")]
pub const CL_ICDL_VENDOR: cl_icdl_info = 4;

/// Extension name. `cl_khr_depth_images`.
pub const CL_KHR_DEPTH_IMAGES_EXTENSION_NAME: &CStr = c"cl_khr_depth_images";

/// Extension version. `cl_khr_depth_images`.
pub const CL_KHR_DEPTH_IMAGES_EXTENSION_VERSION: cl_version = 0x400000;

/// Extension name. `cl_ext_float_atomics`.
pub const CL_EXT_FLOAT_ATOMICS_EXTENSION_NAME: &CStr = c"cl_ext_float_atomics";

/// Extension version. `cl_ext_float_atomics`.
pub const CL_EXT_FLOAT_ATOMICS_EXTENSION_VERSION: cl_version = 0x400000;

/// `cl_device_fp_atomic_capabilities_ext`. `cl_ext_float_atomics`.
pub const CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT: cl_device_fp_atomic_capabilities_ext = 1;

/// `cl_device_fp_atomic_capabilities_ext`. `cl_ext_float_atomics`.
pub const CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT: cl_device_fp_atomic_capabilities_ext = 2;

/// `cl_device_fp_atomic_capabilities_ext`. `cl_ext_float_atomics`.
pub const CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT: cl_device_fp_atomic_capabilities_ext = 4;

/// `cl_device_fp_atomic_capabilities_ext`. `cl_ext_float_atomics`.
pub const CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT: cl_device_fp_atomic_capabilities_ext = 0x10000;

/// `cl_device_fp_atomic_capabilities_ext`. `cl_ext_float_atomics`.
pub const CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT: cl_device_fp_atomic_capabilities_ext = 0x20000;

/// `cl_device_fp_atomic_capabilities_ext`. `cl_ext_float_atomics`.
pub const CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT: cl_device_fp_atomic_capabilities_ext = 0x40000;

/// `cl_device_info`. `cl_ext_float_atomics`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT).")]
pub const CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT: cl_device_info = 0x4231;

/// `cl_device_info`. `cl_ext_float_atomics`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT).")]
pub const CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT: cl_device_info = 0x4232;

/// `cl_device_info`. `cl_ext_float_atomics`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT).")]
pub const CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT: cl_device_info = 0x4233;

/// Extension name. `cl_intel_create_mem_object_properties`.
pub const CL_INTEL_CREATE_MEM_OBJECT_PROPERTIES_EXTENSION_NAME: &CStr = c"cl_intel_create_mem_object_properties";

/// Extension version. `cl_intel_create_mem_object_properties`.
pub const CL_INTEL_CREATE_MEM_OBJECT_PROPERTIES_EXTENSION_VERSION: cl_version = 0;

/// `cl_mem_properties`. `cl_intel_create_mem_object_properties`.
pub const CL_MEM_LOCALLY_UNCACHED_RESOURCE_INTEL: cl_mem_properties = 0x4218;

/// `cl_mem_properties`. `cl_intel_create_mem_object_properties`.
pub const CL_MEM_DEVICE_ID_INTEL: cl_mem_properties = 0x4219;

/// Extension name. `cl_pocl_content_size`.
pub const CL_POCL_CONTENT_SIZE_EXTENSION_NAME: &CStr = c"cl_pocl_content_size";

/// Extension version. `cl_pocl_content_size`.
pub const CL_POCL_CONTENT_SIZE_EXTENSION_VERSION: cl_version = 0;

/// Extension name. `cl_ext_image_raw10_raw12`.
pub const CL_EXT_IMAGE_RAW10_RAW12_EXTENSION_NAME: &CStr = c"cl_ext_image_raw10_raw12";

/// Extension version. `cl_ext_image_raw10_raw12`.
pub const CL_EXT_IMAGE_RAW10_RAW12_EXTENSION_VERSION: cl_version = 0x400000;

/// `cl_channel_type`. `cl_ext_image_raw10_raw12`.
pub const CL_UNSIGNED_INT_RAW10_EXT: cl_channel_type = 0x10E3;

/// `cl_channel_type`. `cl_ext_image_raw10_raw12`.
pub const CL_UNSIGNED_INT_RAW12_EXT: cl_channel_type = 0x10E4;

/// Extension name. `cl_khr_3d_image_writes`.
pub const CL_KHR_3D_IMAGE_WRITES_EXTENSION_NAME: &CStr = c"cl_khr_3d_image_writes";

/// Extension version. `cl_khr_3d_image_writes`.
pub const CL_KHR_3D_IMAGE_WRITES_EXTENSION_VERSION: cl_version = 0x400000;

/// Extension name. `cl_khr_async_work_group_copy_fence`.
pub const CL_KHR_ASYNC_WORK_GROUP_COPY_FENCE_EXTENSION_NAME: &CStr = c"cl_khr_async_work_group_copy_fence";

/// Extension version. `cl_khr_async_work_group_copy_fence`.
pub const CL_KHR_ASYNC_WORK_GROUP_COPY_FENCE_EXTENSION_VERSION: cl_version = 0x400000;

/// Extension name. `cl_khr_byte_addressable_store`.
pub const CL_KHR_BYTE_ADDRESSABLE_STORE_EXTENSION_NAME: &CStr = c"cl_khr_byte_addressable_store";

/// Extension version. `cl_khr_byte_addressable_store`.
pub const CL_KHR_BYTE_ADDRESSABLE_STORE_EXTENSION_VERSION: cl_version = 0x400000;

/// Extension name. `cl_khr_device_enqueue_local_arg_types`.
pub const CL_KHR_DEVICE_ENQUEUE_LOCAL_ARG_TYPES_EXTENSION_NAME: &CStr = c"cl_khr_device_enqueue_local_arg_types";

/// Extension version. `cl_khr_device_enqueue_local_arg_types`.
pub const CL_KHR_DEVICE_ENQUEUE_LOCAL_ARG_TYPES_EXTENSION_VERSION: cl_version = 0x400000;

/// Extension name. `cl_khr_expect_assume`.
pub const CL_KHR_EXPECT_ASSUME_EXTENSION_NAME: &CStr = c"cl_khr_expect_assume";

/// Extension version. `cl_khr_expect_assume`.
pub const CL_KHR_EXPECT_ASSUME_EXTENSION_VERSION: cl_version = 0x400000;

/// Extension name. `cl_khr_extended_async_copies`.
pub const CL_KHR_EXTENDED_ASYNC_COPIES_EXTENSION_NAME: &CStr = c"cl_khr_extended_async_copies";

/// Extension version. `cl_khr_extended_async_copies`.
pub const CL_KHR_EXTENDED_ASYNC_COPIES_EXTENSION_VERSION: cl_version = 0x400000;

/// Extension name. `cl_khr_extended_bit_ops`.
pub const CL_KHR_EXTENDED_BIT_OPS_EXTENSION_NAME: &CStr = c"cl_khr_extended_bit_ops";

/// Extension version. `cl_khr_extended_bit_ops`.
pub const CL_KHR_EXTENDED_BIT_OPS_EXTENSION_VERSION: cl_version = 0x400000;

#[cfg(feature = "beta")]
/// Extension name. `cl_khr_external_memory_android_hardware_buffer` (feature `beta`).
pub const CL_KHR_EXTERNAL_MEMORY_ANDROID_HARDWARE_BUFFER_EXTENSION_NAME: &CStr = c"cl_khr_external_memory_android_hardware_buffer";

#[cfg(feature = "beta")]
/// Extension version. `cl_khr_external_memory_android_hardware_buffer` (feature `beta`).
pub const CL_KHR_EXTERNAL_MEMORY_ANDROID_HARDWARE_BUFFER_EXTENSION_VERSION: cl_version = 0x9002;

#[cfg(feature = "beta")]
/// `cl_external_memory_handle_type_khr`. `cl_khr_external_memory_android_hardware_buffer` (feature `beta`).
pub const CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR: cl_external_memory_handle_type_khr = 0x2070;

/// Extension name. `cl_khr_global_int32_base_atomics`.
pub const CL_KHR_GLOBAL_INT32_BASE_ATOMICS_EXTENSION_NAME: &CStr = c"cl_khr_global_int32_base_atomics";

/// Extension version. `cl_khr_global_int32_base_atomics`.
pub const CL_KHR_GLOBAL_INT32_BASE_ATOMICS_EXTENSION_VERSION: cl_version = 0x400000;

/// Extension name. `cl_khr_global_int32_extended_atomics`.
pub const CL_KHR_GLOBAL_INT32_EXTENDED_ATOMICS_EXTENSION_NAME: &CStr = c"cl_khr_global_int32_extended_atomics";

/// Extension version. `cl_khr_global_int32_extended_atomics`.
pub const CL_KHR_GLOBAL_INT32_EXTENDED_ATOMICS_EXTENSION_VERSION: cl_version = 0x400000;

/// Extension name. `cl_khr_int64_base_atomics`.
pub const CL_KHR_INT64_BASE_ATOMICS_EXTENSION_NAME: &CStr = c"cl_khr_int64_base_atomics";

/// Extension version. `cl_khr_int64_base_atomics`.
pub const CL_KHR_INT64_BASE_ATOMICS_EXTENSION_VERSION: cl_version = 0x400000;

/// Extension name. `cl_khr_int64_extended_atomics`.
pub const CL_KHR_INT64_EXTENDED_ATOMICS_EXTENSION_NAME: &CStr = c"cl_khr_int64_extended_atomics";

/// Extension version. `cl_khr_int64_extended_atomics`.
pub const CL_KHR_INT64_EXTENDED_ATOMICS_EXTENSION_VERSION: cl_version = 0x400000;

/// Extension name. `cl_khr_kernel_clock`.
pub const CL_KHR_KERNEL_CLOCK_EXTENSION_NAME: &CStr = c"cl_khr_kernel_clock";

/// Extension version. `cl_khr_kernel_clock`.
pub const CL_KHR_KERNEL_CLOCK_EXTENSION_VERSION: cl_version = 0x400000;

/// `cl_device_info`. `cl_khr_kernel_clock`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR).")]
pub const CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR: cl_device_info = 0x1076;

/// `cl_device_kernel_clock_capabilities_khr`. `cl_khr_kernel_clock`.
pub const CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR: cl_device_kernel_clock_capabilities_khr = 1;

/// `cl_device_kernel_clock_capabilities_khr`. `cl_khr_kernel_clock`.
pub const CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR: cl_device_kernel_clock_capabilities_khr = 2;

/// `cl_device_kernel_clock_capabilities_khr`. `cl_khr_kernel_clock`.
pub const CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR: cl_device_kernel_clock_capabilities_khr = 4;

/// Extension name. `cl_khr_local_int32_base_atomics`.
pub const CL_KHR_LOCAL_INT32_BASE_ATOMICS_EXTENSION_NAME: &CStr = c"cl_khr_local_int32_base_atomics";

/// Extension version. `cl_khr_local_int32_base_atomics`.
pub const CL_KHR_LOCAL_INT32_BASE_ATOMICS_EXTENSION_VERSION: cl_version = 0x400000;

/// Extension name. `cl_khr_local_int32_extended_atomics`.
pub const CL_KHR_LOCAL_INT32_EXTENDED_ATOMICS_EXTENSION_NAME: &CStr = c"cl_khr_local_int32_extended_atomics";

/// Extension version. `cl_khr_local_int32_extended_atomics`.
pub const CL_KHR_LOCAL_INT32_EXTENDED_ATOMICS_EXTENSION_VERSION: cl_version = 0x400000;

/// Extension name. `cl_khr_mipmap_image_writes`.
pub const CL_KHR_MIPMAP_IMAGE_WRITES_EXTENSION_NAME: &CStr = c"cl_khr_mipmap_image_writes";

/// Extension version. `cl_khr_mipmap_image_writes`.
pub const CL_KHR_MIPMAP_IMAGE_WRITES_EXTENSION_VERSION: cl_version = 0x400000;

/// Extension name. `cl_khr_select_fprounding_mode`.
pub const CL_KHR_SELECT_FPROUNDING_MODE_EXTENSION_NAME: &CStr = c"cl_khr_select_fprounding_mode";

/// Extension version. `cl_khr_select_fprounding_mode`.
pub const CL_KHR_SELECT_FPROUNDING_MODE_EXTENSION_VERSION: cl_version = 0x400000;

/// Extension name. `cl_khr_spirv_extended_debug_info`.
pub const CL_KHR_SPIRV_EXTENDED_DEBUG_INFO_EXTENSION_NAME: &CStr = c"cl_khr_spirv_extended_debug_info";

/// Extension version. `cl_khr_spirv_extended_debug_info`.
pub const CL_KHR_SPIRV_EXTENDED_DEBUG_INFO_EXTENSION_VERSION: cl_version = 0x400000;

/// Extension name. `cl_khr_spirv_linkonce_odr`.
pub const CL_KHR_SPIRV_LINKONCE_ODR_EXTENSION_NAME: &CStr = c"cl_khr_spirv_linkonce_odr";

/// Extension version. `cl_khr_spirv_linkonce_odr`.
pub const CL_KHR_SPIRV_LINKONCE_ODR_EXTENSION_VERSION: cl_version = 0x400000;

/// Extension name. `cl_khr_spirv_no_integer_wrap_decoration`.
pub const CL_KHR_SPIRV_NO_INTEGER_WRAP_DECORATION_EXTENSION_NAME: &CStr = c"cl_khr_spirv_no_integer_wrap_decoration";

/// Extension version. `cl_khr_spirv_no_integer_wrap_decoration`.
pub const CL_KHR_SPIRV_NO_INTEGER_WRAP_DECORATION_EXTENSION_VERSION: cl_version = 0x400000;

/// Extension name. `cl_khr_spirv_queries`.
pub const CL_KHR_SPIRV_QUERIES_EXTENSION_NAME: &CStr = c"cl_khr_spirv_queries";

/// Extension version. `cl_khr_spirv_queries`.
pub const CL_KHR_SPIRV_QUERIES_EXTENSION_VERSION: cl_version = 0x400000;

/// `cl_device_info`. `cl_khr_spirv_queries`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR).")]
pub const CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR: cl_device_info = 0x12B9;

/// `cl_device_info`. `cl_khr_spirv_queries`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_SPIRV_EXTENSIONS_KHR).")]
pub const CL_DEVICE_SPIRV_EXTENSIONS_KHR: cl_device_info = 0x12BA;

/// `cl_device_info`. `cl_khr_spirv_queries`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_SPIRV_CAPABILITIES_KHR).")]
pub const CL_DEVICE_SPIRV_CAPABILITIES_KHR: cl_device_info = 0x12BB;

/// Extension name. `cl_khr_srgb_image_writes`.
pub const CL_KHR_SRGB_IMAGE_WRITES_EXTENSION_NAME: &CStr = c"cl_khr_srgb_image_writes";

/// Extension version. `cl_khr_srgb_image_writes`.
pub const CL_KHR_SRGB_IMAGE_WRITES_EXTENSION_VERSION: cl_version = 0x400000;

/// Extension name. `cl_khr_subgroup_ballot`.
pub const CL_KHR_SUBGROUP_BALLOT_EXTENSION_NAME: &CStr = c"cl_khr_subgroup_ballot";

/// Extension version. `cl_khr_subgroup_ballot`.
pub const CL_KHR_SUBGROUP_BALLOT_EXTENSION_VERSION: cl_version = 0x400000;

/// Extension name. `cl_khr_subgroup_clustered_reduce`.
pub const CL_KHR_SUBGROUP_CLUSTERED_REDUCE_EXTENSION_NAME: &CStr = c"cl_khr_subgroup_clustered_reduce";

/// Extension version. `cl_khr_subgroup_clustered_reduce`.
pub const CL_KHR_SUBGROUP_CLUSTERED_REDUCE_EXTENSION_VERSION: cl_version = 0x400000;

/// Extension name. `cl_khr_subgroup_extended_types`.
pub const CL_KHR_SUBGROUP_EXTENDED_TYPES_EXTENSION_NAME: &CStr = c"cl_khr_subgroup_extended_types";

/// Extension version. `cl_khr_subgroup_extended_types`.
pub const CL_KHR_SUBGROUP_EXTENDED_TYPES_EXTENSION_VERSION: cl_version = 0x400000;

/// Extension name. `cl_khr_subgroup_non_uniform_arithmetic`.
pub const CL_KHR_SUBGROUP_NON_UNIFORM_ARITHMETIC_EXTENSION_NAME: &CStr = c"cl_khr_subgroup_non_uniform_arithmetic";

/// Extension version. `cl_khr_subgroup_non_uniform_arithmetic`.
pub const CL_KHR_SUBGROUP_NON_UNIFORM_ARITHMETIC_EXTENSION_VERSION: cl_version = 0x400000;

/// Extension name. `cl_khr_subgroup_non_uniform_vote`.
pub const CL_KHR_SUBGROUP_NON_UNIFORM_VOTE_EXTENSION_NAME: &CStr = c"cl_khr_subgroup_non_uniform_vote";

/// Extension version. `cl_khr_subgroup_non_uniform_vote`.
pub const CL_KHR_SUBGROUP_NON_UNIFORM_VOTE_EXTENSION_VERSION: cl_version = 0x400000;

/// Extension name. `cl_khr_subgroup_rotate`.
pub const CL_KHR_SUBGROUP_ROTATE_EXTENSION_NAME: &CStr = c"cl_khr_subgroup_rotate";

/// Extension version. `cl_khr_subgroup_rotate`.
pub const CL_KHR_SUBGROUP_ROTATE_EXTENSION_VERSION: cl_version = 0x400000;

/// Extension name. `cl_khr_subgroup_shuffle`.
pub const CL_KHR_SUBGROUP_SHUFFLE_EXTENSION_NAME: &CStr = c"cl_khr_subgroup_shuffle";

/// Extension version. `cl_khr_subgroup_shuffle`.
pub const CL_KHR_SUBGROUP_SHUFFLE_EXTENSION_VERSION: cl_version = 0x400000;

/// Extension name. `cl_khr_subgroup_shuffle_relative`.
pub const CL_KHR_SUBGROUP_SHUFFLE_RELATIVE_EXTENSION_NAME: &CStr = c"cl_khr_subgroup_shuffle_relative";

/// Extension version. `cl_khr_subgroup_shuffle_relative`.
pub const CL_KHR_SUBGROUP_SHUFFLE_RELATIVE_EXTENSION_VERSION: cl_version = 0x400000;

#[cfg(feature = "beta")]
/// Extension name. `cl_khr_unified_svm` (feature `beta`).
pub const CL_KHR_UNIFIED_SVM_EXTENSION_NAME: &CStr = c"cl_khr_unified_svm";

#[cfg(feature = "beta")]
/// Extension version. `cl_khr_unified_svm` (feature `beta`).
pub const CL_KHR_UNIFIED_SVM_EXTENSION_VERSION: cl_version = 0x9000;

#[cfg(feature = "beta")]
/// `cl_platform_info`. `cl_khr_unified_svm` (feature `beta`).
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR).")]
pub const CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR: cl_platform_info = 0x909;

#[cfg(feature = "beta")]
/// `cl_device_info`. `cl_khr_unified_svm` (feature `beta`).
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR).")]
pub const CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR: cl_device_info = 0x1077;

#[cfg(feature = "beta")]
/// `cl_svm_capabilities_khr`. `cl_khr_unified_svm` (feature `beta`).
pub const CL_SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR: cl_svm_capabilities_khr = 1;

#[cfg(feature = "beta")]
/// `cl_svm_capabilities_khr`. `cl_khr_unified_svm` (feature `beta`).
pub const CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR: cl_svm_capabilities_khr = 2;

#[cfg(feature = "beta")]
/// `cl_svm_capabilities_khr`. `cl_khr_unified_svm` (feature `beta`).
pub const CL_SVM_CAPABILITY_DEVICE_OWNED_KHR: cl_svm_capabilities_khr = 4;

#[cfg(feature = "beta")]
/// `cl_svm_capabilities_khr`. `cl_khr_unified_svm` (feature `beta`).
pub const CL_SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR: cl_svm_capabilities_khr = 8;

#[cfg(feature = "beta")]
/// `cl_svm_capabilities_khr`. `cl_khr_unified_svm` (feature `beta`).
pub const CL_SVM_CAPABILITY_CONTEXT_ACCESS_KHR: cl_svm_capabilities_khr = 0x10;

#[cfg(feature = "beta")]
/// `cl_svm_capabilities_khr`. `cl_khr_unified_svm` (feature `beta`).
pub const CL_SVM_CAPABILITY_HOST_OWNED_KHR: cl_svm_capabilities_khr = 0x20;

#[cfg(feature = "beta")]
/// `cl_svm_capabilities_khr`. `cl_khr_unified_svm` (feature `beta`).
pub const CL_SVM_CAPABILITY_HOST_READ_KHR: cl_svm_capabilities_khr = 0x40;

#[cfg(feature = "beta")]
/// `cl_svm_capabilities_khr`. `cl_khr_unified_svm` (feature `beta`).
pub const CL_SVM_CAPABILITY_HOST_WRITE_KHR: cl_svm_capabilities_khr = 0x80;

#[cfg(feature = "beta")]
/// `cl_svm_capabilities_khr`. `cl_khr_unified_svm` (feature `beta`).
pub const CL_SVM_CAPABILITY_HOST_MAP_KHR: cl_svm_capabilities_khr = 0x100;

#[cfg(feature = "beta")]
/// `cl_svm_capabilities_khr`. `cl_khr_unified_svm` (feature `beta`).
pub const CL_SVM_CAPABILITY_DEVICE_READ_KHR: cl_svm_capabilities_khr = 0x200;

#[cfg(feature = "beta")]
/// `cl_svm_capabilities_khr`. `cl_khr_unified_svm` (feature `beta`).
pub const CL_SVM_CAPABILITY_DEVICE_WRITE_KHR: cl_svm_capabilities_khr = 0x400;

#[cfg(feature = "beta")]
/// `cl_svm_capabilities_khr`. `cl_khr_unified_svm` (feature `beta`).
pub const CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR: cl_svm_capabilities_khr = 0x800;

#[cfg(feature = "beta")]
/// `cl_svm_capabilities_khr`. `cl_khr_unified_svm` (feature `beta`).
pub const CL_SVM_CAPABILITY_CONCURRENT_ACCESS_KHR: cl_svm_capabilities_khr = 0x1000;

#[cfg(feature = "beta")]
/// `cl_svm_capabilities_khr`. `cl_khr_unified_svm` (feature `beta`).
pub const CL_SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR: cl_svm_capabilities_khr = 0x2000;

#[cfg(feature = "beta")]
/// `cl_svm_capabilities_khr`. `cl_khr_unified_svm` (feature `beta`).
pub const CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR: cl_svm_capabilities_khr = 0x4000;

#[cfg(feature = "beta")]
/// `cl_svm_alloc_properties_khr`. `cl_khr_unified_svm` (feature `beta`).
pub const CL_SVM_ALLOC_ASSOCIATED_DEVICE_HANDLE_KHR: cl_svm_alloc_properties_khr = 0x2078;

#[cfg(feature = "beta")]
/// `cl_svm_alloc_properties_khr`. `cl_khr_unified_svm` (feature `beta`).
pub const CL_SVM_ALLOC_ACCESS_FLAGS_KHR: cl_svm_alloc_properties_khr = 0x2079;

#[cfg(feature = "beta")]
/// `cl_svm_alloc_properties_khr`. `cl_khr_unified_svm` (feature `beta`).
pub const CL_SVM_ALLOC_ALIGNMENT_KHR: cl_svm_alloc_properties_khr = 0x207A;

#[cfg(feature = "beta")]
/// `cl_svm_alloc_access_flags_khr`. `cl_khr_unified_svm` (feature `beta`).
pub const CL_SVM_ALLOC_ACCESS_HOST_NOREAD_KHR: cl_svm_alloc_access_flags_khr = 1;

#[cfg(feature = "beta")]
/// `cl_svm_alloc_access_flags_khr`. `cl_khr_unified_svm` (feature `beta`).
pub const CL_SVM_ALLOC_ACCESS_HOST_NOWRITE_KHR: cl_svm_alloc_access_flags_khr = 2;

#[cfg(feature = "beta")]
/// `cl_svm_alloc_access_flags_khr`. `cl_khr_unified_svm` (feature `beta`).
pub const CL_SVM_ALLOC_ACCESS_DEVICE_NOREAD_KHR: cl_svm_alloc_access_flags_khr = 0x100;

#[cfg(feature = "beta")]
/// `cl_svm_alloc_access_flags_khr`. `cl_khr_unified_svm` (feature `beta`).
pub const CL_SVM_ALLOC_ACCESS_DEVICE_NOWRITE_KHR: cl_svm_alloc_access_flags_khr = 0x200;

#[cfg(feature = "beta")]
/// `cl_svm_pointer_info_khr`. `cl_khr_unified_svm` (feature `beta`).
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_SVM_INFO_TYPE_INDEX_KHR).")]
pub const CL_SVM_INFO_TYPE_INDEX_KHR: cl_svm_pointer_info_khr = 0x2088;

#[cfg(feature = "beta")]
/// `cl_svm_pointer_info_khr`. `cl_khr_unified_svm` (feature `beta`).
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_SVM_INFO_CAPABILITIES_KHR).")]
pub const CL_SVM_INFO_CAPABILITIES_KHR: cl_svm_pointer_info_khr = 0x2089;

#[cfg(feature = "beta")]
/// `cl_svm_pointer_info_khr`. `cl_khr_unified_svm` (feature `beta`).
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_SVM_INFO_PROPERTIES_KHR).")]
pub const CL_SVM_INFO_PROPERTIES_KHR: cl_svm_pointer_info_khr = 0x208A;

#[cfg(feature = "beta")]
/// `cl_svm_pointer_info_khr`. `cl_khr_unified_svm` (feature `beta`).
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_SVM_INFO_ACCESS_FLAGS_KHR).")]
pub const CL_SVM_INFO_ACCESS_FLAGS_KHR: cl_svm_pointer_info_khr = 0x208B;

#[cfg(feature = "beta")]
/// `cl_svm_pointer_info_khr`. `cl_khr_unified_svm` (feature `beta`).
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_SVM_INFO_BASE_PTR_KHR).")]
pub const CL_SVM_INFO_BASE_PTR_KHR: cl_svm_pointer_info_khr = 0x419B;

#[cfg(feature = "beta")]
/// `cl_svm_pointer_info_khr`. `cl_khr_unified_svm` (feature `beta`).
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_SVM_INFO_SIZE_KHR).")]
pub const CL_SVM_INFO_SIZE_KHR: cl_svm_pointer_info_khr = 0x419C;

#[cfg(feature = "beta")]
/// `cl_svm_pointer_info_khr`. `cl_khr_unified_svm` (feature `beta`).
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR).")]
pub const CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR: cl_svm_pointer_info_khr = 0x419D;

#[cfg(feature = "beta")]
/// `cl_kernel_exec_info`. `cl_khr_unified_svm` (feature `beta`).
pub const CL_KERNEL_EXEC_INFO_SVM_INDIRECT_ACCESS_KHR: cl_kernel_exec_info = 0x11BB;

#[cfg(feature = "beta")]
/// `cl_svm_capabilities_khr`. `cl_khr_unified_svm` (feature `beta`).
pub const CL_SVM_TYPE_MACRO_COARSE_GRAIN_BUFFER_KHR: cl_svm_capabilities_khr = 0xF19;

#[cfg(feature = "beta")]
/// `cl_svm_capabilities_khr`. `cl_khr_unified_svm` (feature `beta`).
pub const CL_SVM_TYPE_MACRO_FINE_GRAIN_BUFFER_KHR: cl_svm_capabilities_khr = 0x1FD9;

#[cfg(feature = "beta")]
/// `cl_svm_capabilities_khr`. `cl_khr_unified_svm` (feature `beta`).
pub const CL_SVM_TYPE_MACRO_DEVICE_KHR: cl_svm_capabilities_khr = 0x4E05;

#[cfg(feature = "beta")]
/// `cl_svm_capabilities_khr`. `cl_khr_unified_svm` (feature `beta`).
pub const CL_SVM_TYPE_MACRO_HOST_KHR: cl_svm_capabilities_khr = 0x46F9;

#[cfg(feature = "beta")]
/// `cl_svm_capabilities_khr`. `cl_khr_unified_svm` (feature `beta`).
pub const CL_SVM_TYPE_MACRO_SINGLE_DEVICE_SHARED_KHR: cl_svm_capabilities_khr = 0x46C1;

#[cfg(feature = "beta")]
/// `cl_svm_capabilities_khr`. `cl_khr_unified_svm` (feature `beta`).
pub const CL_SVM_TYPE_MACRO_SYSTEM_KHR: cl_svm_capabilities_khr = 0x7FDB;

/// Extension name. `cl_khr_work_group_uniform_arithmetic`.
pub const CL_KHR_WORK_GROUP_UNIFORM_ARITHMETIC_EXTENSION_NAME: &CStr = c"cl_khr_work_group_uniform_arithmetic";

/// Extension version. `cl_khr_work_group_uniform_arithmetic`.
pub const CL_KHR_WORK_GROUP_UNIFORM_ARITHMETIC_EXTENSION_VERSION: cl_version = 0x400000;

/// Extension name. `cl_ext_buffer_device_address`.
pub const CL_EXT_BUFFER_DEVICE_ADDRESS_EXTENSION_NAME: &CStr = c"cl_ext_buffer_device_address";

/// Extension version. `cl_ext_buffer_device_address`.
pub const CL_EXT_BUFFER_DEVICE_ADDRESS_EXTENSION_VERSION: cl_version = 0x400002;

/// `cl_mem_properties`. `cl_ext_buffer_device_address`.
pub const CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT: cl_mem_properties = 0x5000;

/// `cl_mem_info`. `cl_ext_buffer_device_address`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_MEM_DEVICE_ADDRESS_EXT).")]
pub const CL_MEM_DEVICE_ADDRESS_EXT: cl_mem_info = 0x5001;

/// `cl_kernel_exec_info`. `cl_ext_buffer_device_address`.
pub const CL_KERNEL_EXEC_INFO_DEVICE_PTRS_EXT: cl_kernel_exec_info = 0x5002;

/// Extension name. `cl_ext_image_unorm_int_2_101010`.
pub const CL_EXT_IMAGE_UNORM_INT_2_101010_EXTENSION_NAME: &CStr = c"cl_ext_image_unorm_int_2_101010";

/// Extension version. `cl_ext_image_unorm_int_2_101010`.
pub const CL_EXT_IMAGE_UNORM_INT_2_101010_EXTENSION_VERSION: cl_version = 0x400000;

/// `cl_channel_type`. `cl_ext_image_unorm_int_2_101010`.
pub const CL_UNORM_INT_2_101010_EXT: cl_channel_type = 0x10E5;

/// Extension name. `cl_ext_image_unsigned_10x6_12x4_14x2`.
pub const CL_EXT_IMAGE_UNSIGNED_10X6_12X4_14X2_EXTENSION_NAME: &CStr = c"cl_ext_image_unsigned_10x6_12x4_14x2";

/// Extension version. `cl_ext_image_unsigned_10x6_12x4_14x2`.
pub const CL_EXT_IMAGE_UNSIGNED_10X6_12X4_14X2_EXTENSION_VERSION: cl_version = 0x400000;

/// `cl_channel_type`. `cl_ext_image_unsigned_10x6_12x4_14x2`.
pub const CL_UNSIGNED_INT10X6_EXT: cl_channel_type = 0x10E6;

/// `cl_channel_type`. `cl_ext_image_unsigned_10x6_12x4_14x2`.
pub const CL_UNSIGNED_INT12X4_EXT: cl_channel_type = 0x10E7;

/// `cl_channel_type`. `cl_ext_image_unsigned_10x6_12x4_14x2`.
pub const CL_UNSIGNED_INT14X2_EXT: cl_channel_type = 0x10E8;

/// `cl_channel_type`. `cl_ext_image_unsigned_10x6_12x4_14x2`.
pub const CL_UNORM_INT10X6_EXT: cl_channel_type = 0x10E1;

/// `cl_channel_type`. `cl_ext_image_unsigned_10x6_12x4_14x2`.
pub const CL_UNORM_INT12X4_EXT: cl_channel_type = 0x10E9;

/// `cl_channel_type`. `cl_ext_image_unsigned_10x6_12x4_14x2`.
pub const CL_UNORM_INT14X2_EXT: cl_channel_type = 0x10EA;

/// Extension name. `cl_ext_immutable_memory_objects`.
pub const CL_EXT_IMMUTABLE_MEMORY_OBJECTS_EXTENSION_NAME: &CStr = c"cl_ext_immutable_memory_objects";

/// Extension version. `cl_ext_immutable_memory_objects`.
pub const CL_EXT_IMMUTABLE_MEMORY_OBJECTS_EXTENSION_VERSION: cl_version = 0x400000;

/// `cl_mem_flags`. `cl_ext_immutable_memory_objects`.
pub const CL_MEM_IMMUTABLE_EXT: cl_mem_flags = 0x40;

/// Extension name. `cl_img_cancel_command`.
pub const CL_IMG_CANCEL_COMMAND_EXTENSION_NAME: &CStr = c"cl_img_cancel_command";

/// Extension version. `cl_img_cancel_command`.
pub const CL_IMG_CANCEL_COMMAND_EXTENSION_VERSION: cl_version = 0;

/// Status code. `cl_img_cancel_command`.
pub const CL_CANCELLED_IMG: cl_int = -1126;

/// Extension name. `cl_img_safety_mechanisms`.
pub const CL_IMG_SAFETY_MECHANISMS_EXTENSION_NAME: &CStr = c"cl_img_safety_mechanisms";

/// Extension version. `cl_img_safety_mechanisms`.
pub const CL_IMG_SAFETY_MECHANISMS_EXTENSION_VERSION: cl_version = 0x400000;

/// `cl_context_properties`. `cl_img_safety_mechanisms`.
pub const CL_CONTEXT_SAFETY_PROPERTIES_IMG: cl_context_properties = 0x40D9;

/// `cl_context_safety_properties_img`. `cl_img_safety_mechanisms`.
pub const CL_CONTEXT_WORKGROUP_PROTECTION_IMG: cl_context_safety_properties_img = 1;

/// `cl_context_safety_properties_img`. `cl_img_safety_mechanisms`.
pub const CL_CONTEXT_ENHANCED_EVENT_EXECUTION_STATUS_IMG: cl_context_safety_properties_img = 2;

/// `cl_device_info`. `cl_img_safety_mechanisms`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG).")]
pub const CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG: cl_device_info = 0x40DA;

/// `cl_device_info`. `cl_img_safety_mechanisms`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG).")]
pub const CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG: cl_device_info = 0x40DB;

/// `cl_device_info`. `cl_img_safety_mechanisms`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_SAFETY_MEM_SIZE_IMG).")]
pub const CL_DEVICE_SAFETY_MEM_SIZE_IMG: cl_device_info = 0x40DC;

/// Status code. `cl_img_safety_mechanisms`.
pub const CL_ECC_RECOVERED_IMG: cl_int = 0x40DD;

/// Status code. `cl_img_safety_mechanisms`.
pub const CL_PAGE_FAULT_IMG: cl_int = -1127;

/// Status code. `cl_img_safety_mechanisms`.
pub const CL_SAFETY_FAULT_IMG: cl_int = -1128;

/// Status code. `cl_img_safety_mechanisms`.
pub const CL_GENERAL_FAULT_IMG: cl_int = -1129;

/// Status code. `cl_img_safety_mechanisms`.
pub const CL_ECC_UNRECOVERED_IMG: cl_int = -1130;

#[cfg(feature = "beta")]
/// Extension name. `cl_img_unified_svm_external_memory_dma_buf` (feature `beta`).
pub const CL_IMG_UNIFIED_SVM_EXTERNAL_MEMORY_DMA_BUF_EXTENSION_NAME: &CStr = c"cl_img_unified_svm_external_memory_dma_buf";

#[cfg(feature = "beta")]
/// Extension version. `cl_img_unified_svm_external_memory_dma_buf` (feature `beta`).
pub const CL_IMG_UNIFIED_SVM_EXTERNAL_MEMORY_DMA_BUF_EXTENSION_VERSION: cl_version = 0x401000;

#[cfg(feature = "beta")]
/// `cl_svm_alloc_properties_khr`. `cl_img_unified_svm_external_memory_dma_buf` (feature `beta`).
pub const CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_VIRTUAL_ADDRESS_IMG: cl_svm_alloc_properties_khr = 0x4220;

#[cfg(feature = "beta")]
/// `cl_svm_alloc_properties_khr`. `cl_img_unified_svm_external_memory_dma_buf` (feature `beta`).
pub const CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_IMG: cl_svm_alloc_properties_khr = 0x4221;

/// Extension name. `cl_intel_kernel_allocations_info`.
pub const CL_INTEL_KERNEL_ALLOCATIONS_INFO_EXTENSION_NAME: &CStr = c"cl_intel_kernel_allocations_info";

/// Extension version. `cl_intel_kernel_allocations_info`.
pub const CL_INTEL_KERNEL_ALLOCATIONS_INFO_EXTENSION_VERSION: cl_version = 0x400000;

/// `cl_kernel_work_group_info`. `cl_intel_kernel_allocations_info`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_KERNEL_ALLOCATIONS_INFO_INTEL).")]
pub const CL_KERNEL_ALLOCATIONS_INFO_INTEL: cl_kernel_work_group_info = 0x425A;

/// Extension name. `cl_qcom_perf_hint`.
pub const CL_QCOM_PERF_HINT_EXTENSION_NAME: &CStr = c"cl_qcom_perf_hint";

/// Extension version. `cl_qcom_perf_hint`.
pub const CL_QCOM_PERF_HINT_EXTENSION_VERSION: cl_version = 0x400005;

/// `cl_perf_hint_qcom`. `cl_qcom_perf_hint`.
pub const CL_PERF_HINT_HIGH_QCOM: cl_perf_hint_qcom = 0x40C3;

/// `cl_perf_hint_qcom`. `cl_qcom_perf_hint`.
pub const CL_PERF_HINT_NORMAL_QCOM: cl_perf_hint_qcom = 0x40C4;

/// `cl_perf_hint_qcom`. `cl_qcom_perf_hint`.
pub const CL_PERF_HINT_LOW_QCOM: cl_perf_hint_qcom = 0x40C5;

/// `cl_context_info`. `cl_qcom_perf_hint`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_CONTEXT_PERF_HINT_QCOM).")]
pub const CL_CONTEXT_PERF_HINT_QCOM: cl_context_info = 0x40C2;

/// Extension name. `cl_khr_gl_sharing`.
pub const CL_KHR_GL_SHARING_EXTENSION_NAME: &CStr = c"cl_khr_gl_sharing";

/// Extension version. `cl_khr_gl_sharing`.
pub const CL_KHR_GL_SHARING_EXTENSION_VERSION: cl_version = 0x400000;

/// Status code. `cl_khr_gl_sharing`.
pub const CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR: cl_int = -1000;

/// `cl_gl_context_info`. `cl_khr_gl_sharing`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR).")]
pub const CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR: cl_gl_context_info = 0x2006;

/// `cl_gl_context_info`. `cl_khr_gl_sharing`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICES_FOR_GL_CONTEXT_KHR).")]
pub const CL_DEVICES_FOR_GL_CONTEXT_KHR: cl_gl_context_info = 0x2007;

/// `cl_context_properties`. `cl_khr_gl_sharing`.
pub const CL_GL_CONTEXT_KHR: cl_context_properties = 0x2008;

/// `cl_context_properties`. `cl_khr_gl_sharing`.
pub const CL_EGL_DISPLAY_KHR: cl_context_properties = 0x2009;

/// `cl_context_properties`. `cl_khr_gl_sharing`.
pub const CL_GLX_DISPLAY_KHR: cl_context_properties = 0x200A;

/// `cl_context_properties`. `cl_khr_gl_sharing`.
pub const CL_WGL_HDC_KHR: cl_context_properties = 0x200B;

/// `cl_context_properties`. `cl_khr_gl_sharing`.
pub const CL_CGL_SHAREGROUP_KHR: cl_context_properties = 0x200C;

/// `cl_gl_object_type`. `cl_khr_gl_sharing`.
pub const CL_GL_OBJECT_BUFFER: cl_gl_object_type = 0x2000;

/// `cl_gl_object_type`. `cl_khr_gl_sharing`.
pub const CL_GL_OBJECT_TEXTURE2D: cl_gl_object_type = 0x2001;

/// `cl_gl_object_type`. `cl_khr_gl_sharing`.
pub const CL_GL_OBJECT_TEXTURE3D: cl_gl_object_type = 0x2002;

/// `cl_gl_object_type`. `cl_khr_gl_sharing`.
pub const CL_GL_OBJECT_RENDERBUFFER: cl_gl_object_type = 0x2003;

/// `cl_gl_object_type`. `cl_khr_gl_sharing`.
pub const CL_GL_OBJECT_TEXTURE2D_ARRAY: cl_gl_object_type = 0x200E;

/// `cl_gl_object_type`. `cl_khr_gl_sharing`.
pub const CL_GL_OBJECT_TEXTURE1D: cl_gl_object_type = 0x200F;

/// `cl_gl_object_type`. `cl_khr_gl_sharing`.
pub const CL_GL_OBJECT_TEXTURE1D_ARRAY: cl_gl_object_type = 0x2010;

/// `cl_gl_object_type`. `cl_khr_gl_sharing`.
pub const CL_GL_OBJECT_TEXTURE_BUFFER: cl_gl_object_type = 0x2011;

/// `cl_gl_texture_info`. `cl_khr_gl_sharing`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_GL_TEXTURE_TARGET).")]
pub const CL_GL_TEXTURE_TARGET: cl_gl_texture_info = 0x2004;

/// `cl_gl_texture_info`. `cl_khr_gl_sharing`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_GL_MIPMAP_LEVEL).")]
pub const CL_GL_MIPMAP_LEVEL: cl_gl_texture_info = 0x2005;

/// Extension name. `cl_khr_gl_event`.
pub const CL_KHR_GL_EVENT_EXTENSION_NAME: &CStr = c"cl_khr_gl_event";

/// Extension version. `cl_khr_gl_event`.
pub const CL_KHR_GL_EVENT_EXTENSION_VERSION: cl_version = 0x400000;

/// `cl_command_type`. `cl_khr_gl_event`.
pub const CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR: cl_command_type = 0x200D;

/// Extension name. `cl_khr_gl_depth_images`.
pub const CL_KHR_GL_DEPTH_IMAGES_EXTENSION_NAME: &CStr = c"cl_khr_gl_depth_images";

/// Extension version. `cl_khr_gl_depth_images`.
pub const CL_KHR_GL_DEPTH_IMAGES_EXTENSION_VERSION: cl_version = 0x400000;

/// `cl_channel_order`. `cl_khr_gl_depth_images`.
pub const CL_DEPTH_STENCIL: cl_channel_order = 0x10BE;

/// `cl_channel_type`. `cl_khr_gl_depth_images`.
pub const CL_UNORM_INT24: cl_channel_type = 0x10DF;

/// Extension name. `cl_khr_gl_msaa_sharing`.
pub const CL_KHR_GL_MSAA_SHARING_EXTENSION_NAME: &CStr = c"cl_khr_gl_msaa_sharing";

/// Extension version. `cl_khr_gl_msaa_sharing`.
pub const CL_KHR_GL_MSAA_SHARING_EXTENSION_VERSION: cl_version = 0x400000;

/// `cl_gl_texture_info`. `cl_khr_gl_msaa_sharing`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_GL_NUM_SAMPLES).")]
pub const CL_GL_NUM_SAMPLES: cl_gl_texture_info = 0x2012;

/// Extension name. `cl_intel_sharing_format_query_gl`.
pub const CL_INTEL_SHARING_FORMAT_QUERY_GL_EXTENSION_NAME: &CStr = c"cl_intel_sharing_format_query_gl";

/// Extension version. `cl_intel_sharing_format_query_gl`.
pub const CL_INTEL_SHARING_FORMAT_QUERY_GL_EXTENSION_VERSION: cl_version = 0;

/// Extension name. `cl_khr_egl_image`.
pub const CL_KHR_EGL_IMAGE_EXTENSION_NAME: &CStr = c"cl_khr_egl_image";

/// Extension version. `cl_khr_egl_image`.
pub const CL_KHR_EGL_IMAGE_EXTENSION_VERSION: cl_version = 0x400000;

/// `cl_command_type`. `cl_khr_egl_image`.
pub const CL_COMMAND_EGL_FENCE_SYNC_OBJECT_KHR: cl_command_type = 0x202F;

/// `cl_command_type`. `cl_khr_egl_image`.
pub const CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR: cl_command_type = 0x202D;

/// `cl_command_type`. `cl_khr_egl_image`.
pub const CL_COMMAND_RELEASE_EGL_OBJECTS_KHR: cl_command_type = 0x202E;

/// Status code. `cl_khr_egl_image`.
pub const CL_INVALID_EGL_OBJECT_KHR: cl_int = -1093;

/// Status code. `cl_khr_egl_image`.
pub const CL_EGL_RESOURCE_NOT_ACQUIRED_KHR: cl_int = -1092;

/// Extension name. `cl_khr_egl_event`.
pub const CL_KHR_EGL_EVENT_EXTENSION_NAME: &CStr = c"cl_khr_egl_event";

/// Extension version. `cl_khr_egl_event`.
pub const CL_KHR_EGL_EVENT_EXTENSION_VERSION: cl_version = 0x400000;

/// Extension name. `cl_khr_d3d10_sharing`.
pub const CL_KHR_D3D10_SHARING_EXTENSION_NAME: &CStr = c"cl_khr_d3d10_sharing";

/// Extension version. `cl_khr_d3d10_sharing`.
pub const CL_KHR_D3D10_SHARING_EXTENSION_VERSION: cl_version = 0x400000;

/// Status code. `cl_khr_d3d10_sharing`.
pub const CL_INVALID_D3D10_DEVICE_KHR: cl_int = -1002;

/// Status code. `cl_khr_d3d10_sharing`.
pub const CL_INVALID_D3D10_RESOURCE_KHR: cl_int = -1003;

/// Status code. `cl_khr_d3d10_sharing`.
pub const CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR: cl_int = -1004;

/// Status code. `cl_khr_d3d10_sharing`.
pub const CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR: cl_int = -1005;

/// `cl_d3d10_device_source_khr`. `cl_khr_d3d10_sharing`.
pub const CL_D3D10_DEVICE_KHR: cl_d3d10_device_source_khr = 0x4010;

/// `cl_d3d10_device_source_khr`. `cl_khr_d3d10_sharing`.
pub const CL_D3D10_DXGI_ADAPTER_KHR: cl_d3d10_device_source_khr = 0x4011;

/// `cl_d3d10_device_set_khr`. `cl_khr_d3d10_sharing`.
pub const CL_PREFERRED_DEVICES_FOR_D3D10_KHR: cl_d3d10_device_set_khr = 0x4012;

/// `cl_d3d10_device_set_khr`. `cl_khr_d3d10_sharing`.
pub const CL_ALL_DEVICES_FOR_D3D10_KHR: cl_d3d10_device_set_khr = 0x4013;

/// `cl_context_properties`. `cl_khr_d3d10_sharing`.
pub const CL_CONTEXT_D3D10_DEVICE_KHR: cl_context_properties = 0x4014;

/// `cl_context_info`. `cl_khr_d3d10_sharing`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR).")]
pub const CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR: cl_context_info = 0x402C;

/// `cl_mem_info`. `cl_khr_d3d10_sharing`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_MEM_D3D10_RESOURCE_KHR).")]
pub const CL_MEM_D3D10_RESOURCE_KHR: cl_mem_info = 0x4015;

/// `cl_image_info`. `cl_khr_d3d10_sharing`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_IMAGE_D3D10_SUBRESOURCE_KHR).")]
pub const CL_IMAGE_D3D10_SUBRESOURCE_KHR: cl_image_info = 0x4016;

/// `cl_command_type`. `cl_khr_d3d10_sharing`.
pub const CL_COMMAND_ACQUIRE_D3D10_OBJECTS_KHR: cl_command_type = 0x4017;

/// `cl_command_type`. `cl_khr_d3d10_sharing`.
pub const CL_COMMAND_RELEASE_D3D10_OBJECTS_KHR: cl_command_type = 0x4018;

/// Extension name. `cl_intel_sharing_format_query_d3d10`.
pub const CL_INTEL_SHARING_FORMAT_QUERY_D3D10_EXTENSION_NAME: &CStr = c"cl_intel_sharing_format_query_d3d10";

/// Extension version. `cl_intel_sharing_format_query_d3d10`.
pub const CL_INTEL_SHARING_FORMAT_QUERY_D3D10_EXTENSION_VERSION: cl_version = 0;

/// Extension name. `cl_khr_d3d11_sharing`.
pub const CL_KHR_D3D11_SHARING_EXTENSION_NAME: &CStr = c"cl_khr_d3d11_sharing";

/// Extension version. `cl_khr_d3d11_sharing`.
pub const CL_KHR_D3D11_SHARING_EXTENSION_VERSION: cl_version = 0x400000;

/// Status code. `cl_khr_d3d11_sharing`.
pub const CL_INVALID_D3D11_DEVICE_KHR: cl_int = -1006;

/// Status code. `cl_khr_d3d11_sharing`.
pub const CL_INVALID_D3D11_RESOURCE_KHR: cl_int = -1007;

/// Status code. `cl_khr_d3d11_sharing`.
pub const CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR: cl_int = -1008;

/// Status code. `cl_khr_d3d11_sharing`.
pub const CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR: cl_int = -1009;

/// `cl_d3d11_device_source_khr`. `cl_khr_d3d11_sharing`.
pub const CL_D3D11_DEVICE_KHR: cl_d3d11_device_source_khr = 0x4019;

/// `cl_d3d11_device_source_khr`. `cl_khr_d3d11_sharing`.
pub const CL_D3D11_DXGI_ADAPTER_KHR: cl_d3d11_device_source_khr = 0x401A;

/// `cl_d3d11_device_set_khr`. `cl_khr_d3d11_sharing`.
pub const CL_PREFERRED_DEVICES_FOR_D3D11_KHR: cl_d3d11_device_set_khr = 0x401B;

/// `cl_d3d11_device_set_khr`. `cl_khr_d3d11_sharing`.
pub const CL_ALL_DEVICES_FOR_D3D11_KHR: cl_d3d11_device_set_khr = 0x401C;

/// `cl_context_properties`. `cl_khr_d3d11_sharing`.
pub const CL_CONTEXT_D3D11_DEVICE_KHR: cl_context_properties = 0x401D;

/// `cl_context_info`. `cl_khr_d3d11_sharing`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR).")]
pub const CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR: cl_context_info = 0x402D;

/// `cl_mem_info`. `cl_khr_d3d11_sharing`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_MEM_D3D11_RESOURCE_KHR).")]
pub const CL_MEM_D3D11_RESOURCE_KHR: cl_mem_info = 0x401E;

/// `cl_image_info`. `cl_khr_d3d11_sharing`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_IMAGE_D3D11_SUBRESOURCE_KHR).")]
pub const CL_IMAGE_D3D11_SUBRESOURCE_KHR: cl_image_info = 0x401F;

/// `cl_command_type`. `cl_khr_d3d11_sharing`.
pub const CL_COMMAND_ACQUIRE_D3D11_OBJECTS_KHR: cl_command_type = 0x4020;

/// `cl_command_type`. `cl_khr_d3d11_sharing`.
pub const CL_COMMAND_RELEASE_D3D11_OBJECTS_KHR: cl_command_type = 0x4021;

/// Extension name. `cl_intel_sharing_format_query_d3d11`.
pub const CL_INTEL_SHARING_FORMAT_QUERY_D3D11_EXTENSION_NAME: &CStr = c"cl_intel_sharing_format_query_d3d11";

/// Extension version. `cl_intel_sharing_format_query_d3d11`.
pub const CL_INTEL_SHARING_FORMAT_QUERY_D3D11_EXTENSION_VERSION: cl_version = 0;

/// Extension name. `cl_khr_dx9_media_sharing`.
pub const CL_KHR_DX9_MEDIA_SHARING_EXTENSION_NAME: &CStr = c"cl_khr_dx9_media_sharing";

/// Extension version. `cl_khr_dx9_media_sharing`.
pub const CL_KHR_DX9_MEDIA_SHARING_EXTENSION_VERSION: cl_version = 0x400000;

/// Status code. `cl_khr_dx9_media_sharing`.
pub const CL_INVALID_DX9_MEDIA_ADAPTER_KHR: cl_int = -1010;

/// Status code. `cl_khr_dx9_media_sharing`.
pub const CL_INVALID_DX9_MEDIA_SURFACE_KHR: cl_int = -1011;

/// Status code. `cl_khr_dx9_media_sharing`.
pub const CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR: cl_int = -1012;

/// Status code. `cl_khr_dx9_media_sharing`.
pub const CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR: cl_int = -1013;

/// `cl_dx9_media_adapter_type_khr`. `cl_khr_dx9_media_sharing`.
pub const CL_ADAPTER_D3D9_KHR: cl_dx9_media_adapter_type_khr = 0x2020;

/// `cl_dx9_media_adapter_type_khr`. `cl_khr_dx9_media_sharing`.
pub const CL_ADAPTER_D3D9EX_KHR: cl_dx9_media_adapter_type_khr = 0x2021;

/// `cl_dx9_media_adapter_type_khr`. `cl_khr_dx9_media_sharing`.
pub const CL_ADAPTER_DXVA_KHR: cl_dx9_media_adapter_type_khr = 0x2022;

/// `cl_dx9_media_adapter_set_khr`. `cl_khr_dx9_media_sharing`.
pub const CL_PREFERRED_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR: cl_dx9_media_adapter_set_khr = 0x2023;

/// `cl_dx9_media_adapter_set_khr`. `cl_khr_dx9_media_sharing`.
pub const CL_ALL_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR: cl_dx9_media_adapter_set_khr = 0x2024;

/// `cl_context_properties`. `cl_khr_dx9_media_sharing`.
pub const CL_CONTEXT_ADAPTER_D3D9_KHR: cl_context_properties = 0x2025;

/// `cl_context_properties`. `cl_khr_dx9_media_sharing`.
pub const CL_CONTEXT_ADAPTER_D3D9EX_KHR: cl_context_properties = 0x2026;

/// `cl_context_properties`. `cl_khr_dx9_media_sharing`.
pub const CL_CONTEXT_ADAPTER_DXVA_KHR: cl_context_properties = 0x2027;

/// `cl_mem_info`. `cl_khr_dx9_media_sharing`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR).")]
pub const CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR: cl_mem_info = 0x2028;

/// `cl_mem_info`. `cl_khr_dx9_media_sharing`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR).")]
pub const CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR: cl_mem_info = 0x2029;

/// `cl_image_info`. `cl_khr_dx9_media_sharing`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_IMAGE_DX9_MEDIA_PLANE_KHR).")]
pub const CL_IMAGE_DX9_MEDIA_PLANE_KHR: cl_image_info = 0x202A;

/// `cl_command_type`. `cl_khr_dx9_media_sharing`.
pub const CL_COMMAND_ACQUIRE_DX9_MEDIA_SURFACES_KHR: cl_command_type = 0x202B;

/// `cl_command_type`. `cl_khr_dx9_media_sharing`.
pub const CL_COMMAND_RELEASE_DX9_MEDIA_SURFACES_KHR: cl_command_type = 0x202C;

/// Extension name. `cl_intel_dx9_media_sharing`.
pub const CL_INTEL_DX9_MEDIA_SHARING_EXTENSION_NAME: &CStr = c"cl_intel_dx9_media_sharing";

/// Extension version. `cl_intel_dx9_media_sharing`.
pub const CL_INTEL_DX9_MEDIA_SHARING_EXTENSION_VERSION: cl_version = 0;

/// Status code. `cl_intel_dx9_media_sharing`.
pub const CL_INVALID_DX9_DEVICE_INTEL: cl_int = -1010;

/// Status code. `cl_intel_dx9_media_sharing`.
pub const CL_INVALID_DX9_RESOURCE_INTEL: cl_int = -1011;

/// Status code. `cl_intel_dx9_media_sharing`.
pub const CL_DX9_RESOURCE_ALREADY_ACQUIRED_INTEL: cl_int = -1012;

/// Status code. `cl_intel_dx9_media_sharing`.
pub const CL_DX9_RESOURCE_NOT_ACQUIRED_INTEL: cl_int = -1013;

/// `cl_dx9_device_source_intel`. `cl_intel_dx9_media_sharing`.
pub const CL_D3D9_DEVICE_INTEL: cl_dx9_device_source_intel = 0x4022;

/// `cl_dx9_device_source_intel`. `cl_intel_dx9_media_sharing`.
pub const CL_D3D9EX_DEVICE_INTEL: cl_dx9_device_source_intel = 0x4070;

/// `cl_dx9_device_source_intel`. `cl_intel_dx9_media_sharing`.
pub const CL_DXVA_DEVICE_INTEL: cl_dx9_device_source_intel = 0x4071;

/// `cl_dx9_device_set_intel`. `cl_intel_dx9_media_sharing`.
pub const CL_PREFERRED_DEVICES_FOR_DX9_INTEL: cl_dx9_device_set_intel = 0x4024;

/// `cl_dx9_device_set_intel`. `cl_intel_dx9_media_sharing`.
pub const CL_ALL_DEVICES_FOR_DX9_INTEL: cl_dx9_device_set_intel = 0x4025;

/// `cl_context_properties`. `cl_intel_dx9_media_sharing`.
pub const CL_CONTEXT_D3D9_DEVICE_INTEL: cl_context_properties = 0x4026;

/// `cl_context_properties`. `cl_intel_dx9_media_sharing`.
pub const CL_CONTEXT_D3D9EX_DEVICE_INTEL: cl_context_properties = 0x4072;

/// `cl_context_properties`. `cl_intel_dx9_media_sharing`.
pub const CL_CONTEXT_DXVA_DEVICE_INTEL: cl_context_properties = 0x4073;

/// `cl_mem_info`. `cl_intel_dx9_media_sharing`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_MEM_DX9_RESOURCE_INTEL).")]
pub const CL_MEM_DX9_RESOURCE_INTEL: cl_mem_info = 0x4027;

/// `cl_mem_info`. `cl_intel_dx9_media_sharing`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_MEM_DX9_SHARED_HANDLE_INTEL).")]
pub const CL_MEM_DX9_SHARED_HANDLE_INTEL: cl_mem_info = 0x4074;

/// `cl_image_info`. `cl_intel_dx9_media_sharing`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_IMAGE_DX9_PLANE_INTEL).")]
pub const CL_IMAGE_DX9_PLANE_INTEL: cl_image_info = 0x4075;

/// `cl_command_type`. `cl_intel_dx9_media_sharing`.
pub const CL_COMMAND_ACQUIRE_DX9_OBJECTS_INTEL: cl_command_type = 0x402A;

/// `cl_command_type`. `cl_intel_dx9_media_sharing`.
pub const CL_COMMAND_RELEASE_DX9_OBJECTS_INTEL: cl_command_type = 0x402B;

/// Extension name. `cl_intel_sharing_format_query_dx9`.
pub const CL_INTEL_SHARING_FORMAT_QUERY_DX9_EXTENSION_NAME: &CStr = c"cl_intel_sharing_format_query_dx9";

/// Extension version. `cl_intel_sharing_format_query_dx9`.
pub const CL_INTEL_SHARING_FORMAT_QUERY_DX9_EXTENSION_VERSION: cl_version = 0;

/// Extension name. `cl_intel_sharing_format_query_va_api`.
pub const CL_INTEL_SHARING_FORMAT_QUERY_VA_API_EXTENSION_NAME: &CStr = c"cl_intel_sharing_format_query_va_api";

/// Extension version. `cl_intel_sharing_format_query_va_api`.
pub const CL_INTEL_SHARING_FORMAT_QUERY_VA_API_EXTENSION_VERSION: cl_version = 0;

/// Extension name. `cl_intel_va_api_media_sharing`.
pub const CL_INTEL_VA_API_MEDIA_SHARING_EXTENSION_NAME: &CStr = c"cl_intel_va_api_media_sharing";

/// Extension version. `cl_intel_va_api_media_sharing`.
pub const CL_INTEL_VA_API_MEDIA_SHARING_EXTENSION_VERSION: cl_version = 0;

/// Status code. `cl_intel_va_api_media_sharing`.
pub const CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL: cl_int = -1098;

/// Status code. `cl_intel_va_api_media_sharing`.
pub const CL_INVALID_VA_API_MEDIA_SURFACE_INTEL: cl_int = -1099;

/// Status code. `cl_intel_va_api_media_sharing`.
pub const CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL: cl_int = -1100;

/// Status code. `cl_intel_va_api_media_sharing`.
pub const CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL: cl_int = -1101;

/// `cl_va_api_device_source_intel`. `cl_intel_va_api_media_sharing`.
pub const CL_VA_API_DISPLAY_INTEL: cl_va_api_device_source_intel = 0x4094;

/// `cl_va_api_device_set_intel`. `cl_intel_va_api_media_sharing`.
pub const CL_PREFERRED_DEVICES_FOR_VA_API_INTEL: cl_va_api_device_set_intel = 0x4095;

/// `cl_va_api_device_set_intel`. `cl_intel_va_api_media_sharing`.
pub const CL_ALL_DEVICES_FOR_VA_API_INTEL: cl_va_api_device_set_intel = 0x4096;

/// `cl_context_properties`. `cl_intel_va_api_media_sharing`.
pub const CL_CONTEXT_VA_API_DISPLAY_INTEL: cl_context_properties = 0x4097;

/// `cl_mem_info`. `cl_intel_va_api_media_sharing`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_MEM_VA_API_MEDIA_SURFACE_INTEL).")]
pub const CL_MEM_VA_API_MEDIA_SURFACE_INTEL: cl_mem_info = 0x4098;

/// `cl_image_info`. `cl_intel_va_api_media_sharing`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_IMAGE_VA_API_PLANE_INTEL).")]
pub const CL_IMAGE_VA_API_PLANE_INTEL: cl_image_info = 0x4099;

/// `cl_command_type`. `cl_intel_va_api_media_sharing`.
pub const CL_COMMAND_ACQUIRE_VA_API_MEDIA_SURFACES_INTEL: cl_command_type = 0x409A;

/// `cl_command_type`. `cl_intel_va_api_media_sharing`.
pub const CL_COMMAND_RELEASE_VA_API_MEDIA_SURFACES_INTEL: cl_command_type = 0x409B;

/// Extension name. `cl_loader_layers`.
pub const CL_LOADER_LAYERS_EXTENSION_NAME: &CStr = c"cl_loader_layers";

/// Extension version. `cl_loader_layers`.
pub const CL_LOADER_LAYERS_EXTENSION_VERSION: cl_version = 0x400001;

/// `cl_layer_info`. `cl_loader_layers`.
pub const CL_LAYER_API_VERSION: cl_layer_info = 0x4240;

/// `cl_layer_info`. `cl_loader_layers`.
pub const CL_LAYER_NAME: cl_layer_info = 0x4241;

/// `cl_layer_api_version`. `cl_loader_layers`.
pub const CL_LAYER_API_VERSION_100: cl_layer_api_version = 0x64;

/// `cl_layer_properties`. `cl_loader_layers`.
pub const CL_LAYER_PROPERTIES_LIST_END: cl_layer_properties = 0;

/// `cl_kernel_attribute_nv`. `cl_nv_kernel_attribute`.
pub const CL_KERNEL_PREFERRED_LOCAL_MEMORY_SIZE_NV: cl_kernel_attribute_nv = 0;

/// `cl_khronos_vendor_id`. In no extension.
pub const CL_KHRONOS_VENDOR_ID_POCL: cl_khronos_vendor_id = 0x10006;

/// `cl_image_info`. In no extension.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_IMAGE_BYTE_PITCH_AMD).")]
pub const CL_IMAGE_BYTE_PITCH_AMD: cl_image_info = 0x4059;

/// Status code. In no extension.
pub const CL_PIPE_FULL_INTEL: cl_int = -1106;

/// Status code. In no extension.
pub const CL_PIPE_EMPTY_INTEL: cl_int = -1107;

/// Extension name. `cl_altera_compiler_mode`.
pub const CL_ALTERA_COMPILER_MODE_EXTENSION_NAME: &CStr = c"cl_altera_compiler_mode";

/// `cl_context_properties`. `cl_altera_compiler_mode`.
pub const CL_CONTEXT_COMPILER_MODE_ALTERA: cl_context_properties = 0x40F0;

/// `cl_context_properties`. `cl_altera_compiler_mode`.
pub const CL_CONTEXT_PROGRAM_EXE_LIBRARY_ROOT_ALTERA: cl_context_properties = 0x40F1;

/// `cl_context_properties`. `cl_altera_compiler_mode`.
pub const CL_CONTEXT_OFFLINE_DEVICE_ALTERA: cl_context_properties = 0x40F2;

/// Compiler mode. `cl_altera_compiler_mode`.
pub const CL_CONTEXT_COMPILER_MODE_OFFLINE_ALTERA: cl_context_properties = 0;

/// Compiler mode. `cl_altera_compiler_mode`.
pub const CL_CONTEXT_COMPILER_MODE_OFFLINE_CREATE_EXE_LIBRARY_ALTERA: cl_context_properties = 1;

/// Compiler mode. `cl_altera_compiler_mode`.
pub const CL_CONTEXT_COMPILER_MODE_OFFLINE_USE_EXE_LIBRARY_ALTERA: cl_context_properties = 2;

/// Compiler mode. `cl_altera_compiler_mode`.
pub const CL_CONTEXT_COMPILER_MODE_PRELOADED_BINARY_ONLY_ALTERA: cl_context_properties = 3;

/// Extension name. `cl_altera_device_temperature`.
pub const CL_ALTERA_DEVICE_TEMPERATURE_EXTENSION_NAME: &CStr = c"cl_altera_device_temperature";

/// `cl_device_info`. `cl_altera_device_temperature`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_CORE_TEMPERATURE_ALTERA).")]
pub const CL_DEVICE_CORE_TEMPERATURE_ALTERA: cl_device_info = 0x40F3;

/// Extension name. `cl_amd_bus_addressable_memory`.
pub const CL_AMD_BUS_ADDRESSABLE_MEMORY_EXTENSION_NAME: &CStr = c"cl_amd_bus_addressable_memory";

/// `cl_mem_flags`. `cl_amd_bus_addressable_memory`.
pub const CL_MEM_BUS_ADDRESSABLE_AMD: cl_mem_flags = 0x40000000;

/// `cl_mem_flags`. `cl_amd_bus_addressable_memory`.
pub const CL_MEM_EXTERNAL_PHYSICAL_AMD: cl_mem_flags = 0x80000000;

/// `cl_command_type`. `cl_amd_bus_addressable_memory`.
pub const CL_COMMAND_WAIT_SIGNAL_AMD: cl_command_type = 0x4080;

/// `cl_command_type`. `cl_amd_bus_addressable_memory`.
pub const CL_COMMAND_WRITE_SIGNAL_AMD: cl_command_type = 0x4081;

/// `cl_command_type`. `cl_amd_bus_addressable_memory`.
pub const CL_COMMAND_MAKE_BUFFERS_RESIDENT_AMD: cl_command_type = 0x4082;

/// Extension name. `cl_amd_copy_buffer_p2p`.
pub const CL_AMD_COPY_BUFFER_P2P_EXTENSION_NAME: &CStr = c"cl_amd_copy_buffer_p2p";

/// `cl_device_info`. `cl_amd_copy_buffer_p2p`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_NUM_P2P_DEVICES_AMD).")]
pub const CL_DEVICE_NUM_P2P_DEVICES_AMD: cl_device_info = 0x4088;

/// `cl_device_info`. `cl_amd_copy_buffer_p2p`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_P2P_DEVICES_AMD).")]
pub const CL_DEVICE_P2P_DEVICES_AMD: cl_device_info = 0x4089;

/// `cl_uint`. `cl_amd_device_attribute_query`.
pub const CL_DEVICE_TOPOLOGY_TYPE_PCIE_AMD: cl_uint = 1;

/// `cl_device_info`. `cl_amd_device_attribute_query`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_MAX_REAL_TIME_COMPUTE_QUEUES_AMD).")]
pub const CL_DEVICE_MAX_REAL_TIME_COMPUTE_QUEUES_AMD: cl_device_info = 0x404D;

/// `cl_device_info`. `cl_amd_device_attribute_query`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_MAX_REAL_TIME_COMPUTE_UNITS_AMD).")]
pub const CL_DEVICE_MAX_REAL_TIME_COMPUTE_UNITS_AMD: cl_device_info = 0x404E;

/// Extension name. `cl_amd_device_memory_flags`.
pub const CL_AMD_DEVICE_MEMORY_FLAGS_EXTENSION_NAME: &CStr = c"cl_amd_device_memory_flags";

/// `cl_mem_flags`. `cl_amd_device_memory_flags`.
pub const CL_MEM_USE_PERSISTENT_MEM_AMD: cl_mem_flags = 0x40;

/// Extension name. `cl_amd_offline_devices`.
pub const CL_AMD_OFFLINE_DEVICES_EXTENSION_NAME: &CStr = c"cl_amd_offline_devices";

/// `cl_context_properties`. `cl_amd_offline_devices`.
pub const CL_CONTEXT_OFFLINE_DEVICES_AMD: cl_context_properties = 0x403F;

/// Extension name. `cl_amd_planar_yuv`.
pub const CL_AMD_PLANAR_YUV_EXTENSION_NAME: &CStr = c"cl_amd_planar_yuv";

/// `cl_uint`. `cl_amd_planar_yuv`.
pub const CL_YUV_IMAGE_Y_PLANE_AMD: cl_uint = 0;

/// `cl_uint`. `cl_amd_planar_yuv`.
pub const CL_YUV_IMAGE_UV_PLANE_AMD: cl_uint = 1;

/// Extension name. `cl_APPLE_gl_sharing`.
pub const CL_APPLE_GL_SHARING_EXTENSION_NAME: &CStr = c"cl_APPLE_gl_sharing";

/// `cl_context_properties`. `cl_APPLE_gl_sharing`.
pub const CL_CONTEXT_PROPERTY_USE_CGL_SHAREGROUP_APPLE: cl_context_properties = 0x10000000;

/// `cl_gl_platform_info`. `cl_APPLE_gl_sharing`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_CGL_DEVICE_FOR_CURRENT_VIRTUAL_SCREEN_APPLE).")]
pub const CL_CGL_DEVICE_FOR_CURRENT_VIRTUAL_SCREEN_APPLE: cl_gl_platform_info = 0x10000002;

/// `cl_gl_platform_info`. `cl_APPLE_gl_sharing`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_CGL_DEVICES_FOR_SUPPORTED_VIRTUAL_SCREENS_APPLE).")]
pub const CL_CGL_DEVICES_FOR_SUPPORTED_VIRTUAL_SCREENS_APPLE: cl_gl_platform_info = 0x10000003;

/// Status code. `cl_APPLE_gl_sharing`.
pub const CL_INVALID_GL_CONTEXT_APPLE: cl_int = -1000;

/// Extension name. `cl_ext_atomic_counters_32`.
pub const CL_EXT_ATOMIC_COUNTERS_32_EXTENSION_NAME: &CStr = c"cl_ext_atomic_counters_32";

/// `cl_device_info`. `cl_ext_atomic_counters_32`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_MAX_ATOMIC_COUNTERS_EXT).")]
pub const CL_DEVICE_MAX_ATOMIC_COUNTERS_EXT: cl_device_info = 0x4032;

/// Extension name. `cl_img_scheduling_controls`.
pub const CL_IMG_SCHEDULING_CONTROLS_EXTENSION_NAME: &CStr = c"cl_img_scheduling_controls";

/// Extension version. `cl_img_scheduling_controls`.
pub const CL_IMG_SCHEDULING_CONTROLS_EXTENSION_VERSION: cl_version = 0x3000;

/// `cl_device_scheduling_controls_capabilities_img`. `cl_img_scheduling_controls`.
pub const CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG: cl_device_scheduling_controls_capabilities_img = 1;

/// `cl_device_scheduling_controls_capabilities_img`. `cl_img_scheduling_controls`.
pub const CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG: cl_device_scheduling_controls_capabilities_img = 2;

/// `cl_device_scheduling_controls_capabilities_img`. `cl_img_scheduling_controls`.
pub const CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG: cl_device_scheduling_controls_capabilities_img = 4;

/// `cl_device_scheduling_controls_capabilities_img`. `cl_img_scheduling_controls`.
pub const CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG: cl_device_scheduling_controls_capabilities_img = 8;

/// `cl_device_scheduling_controls_capabilities_img`. `cl_img_scheduling_controls`.
pub const CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG: cl_device_scheduling_controls_capabilities_img = 0x100;

/// `cl_device_scheduling_controls_capabilities_img`. `cl_img_scheduling_controls`.
pub const CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG: cl_device_scheduling_controls_capabilities_img = 0x200;

/// `cl_device_scheduling_controls_capabilities_img`. `cl_img_scheduling_controls`.
pub const CL_DEVICE_WORK_GROUP_EXECUTE_COUNT_IMG: cl_device_scheduling_controls_capabilities_img = 0x400;

/// `cl_device_info`. `cl_img_scheduling_controls`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_IMG).")]
pub const CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_IMG: cl_device_info = 0x4222;

/// `cl_queue_properties`. `cl_img_scheduling_controls`.
pub const CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_IMG: cl_queue_properties = 0x4223;

/// `cl_queue_properties`. `cl_img_scheduling_controls`.
pub const CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_IMG: cl_queue_properties = 0x4224;

/// `cl_queue_properties`. `cl_img_scheduling_controls`.
pub const CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG: cl_queue_properties = 0x4225;

/// `cl_queue_properties`. `cl_img_scheduling_controls`.
pub const CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG: cl_queue_properties = 0x4226;

/// `cl_queue_properties`. `cl_img_scheduling_controls`.
pub const CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG: cl_queue_properties = 0x4227;

/// `cl_queue_properties`. `cl_img_scheduling_controls`.
pub const CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG: cl_queue_properties = 0x4228;

/// `cl_queue_properties`. `cl_img_scheduling_controls`.
pub const CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG: cl_queue_properties = 0x4229;

/// `cl_queue_properties`. `cl_img_scheduling_controls`.
pub const CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG: cl_queue_properties = 0x422A;

/// `cl_queue_properties`. `cl_img_scheduling_controls`.
pub const CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_EXECUTE_COUNT_IMG: cl_queue_properties = 0x422B;

/// `cl_channel_order`. `cl_img_yuv_image`.
pub const CL_NV21: cl_channel_order = 0x40D0;

/// `cl_channel_order`. `cl_img_yuv_image`.
pub const CL_YV12: cl_channel_order = 0x40D1;

/// `cl_command_type`. `cl_intel_dx9_media_sharing`.
pub const CL_COMMAND_ACQUIRE_D3D9_OBJECTS_INTEL: cl_command_type = 0x402A;

/// `cl_command_type`. `cl_intel_dx9_media_sharing`.
pub const CL_COMMAND_RELEASE_D3D9_OBJECTS_INTEL: cl_command_type = 0x402B;

/// Extension name. `cl_intel_fpga_host_pipe`.
pub const CL_INTEL_FPGA_HOST_PIPE_EXTENSION_NAME: &CStr = c"cl_intel_fpga_host_pipe";

/// `cl_kernel_arg_info`. `cl_intel_fpga_host_pipe`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_KERNEL_ARG_HOST_ACCESSIBLE_PIPE_INTEL).")]
pub const CL_KERNEL_ARG_HOST_ACCESSIBLE_PIPE_INTEL: cl_kernel_arg_info = 0x4210;

/// `cl_device_info`. `cl_intel_fpga_host_pipe`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_MAX_HOST_READ_PIPES_INTEL).")]
pub const CL_DEVICE_MAX_HOST_READ_PIPES_INTEL: cl_device_info = 0x4211;

/// `cl_device_info`. `cl_intel_fpga_host_pipe`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_MAX_HOST_WRITE_PIPES_INTEL).")]
pub const CL_DEVICE_MAX_HOST_WRITE_PIPES_INTEL: cl_device_info = 0x4212;

/// Status code. `cl_intel_fpga_host_pipe`.
pub const CL_PIPE_FULL: cl_int = -1111;

/// Status code. `cl_intel_fpga_host_pipe`.
pub const CL_PIPE_EMPTY: cl_int = -1112;

/// Extension name. `cl_nv_create_buffer`.
pub const CL_NV_CREATE_BUFFER_EXTENSION_NAME: &CStr = c"cl_nv_create_buffer";

/// `cl_mem_flags_NV`. `cl_nv_create_buffer`.
pub const CL_MEM_LOCATION_HOST_NV: cl_mem_flags_NV = 1;

/// `cl_mem_flags_NV`. `cl_nv_create_buffer`.
pub const CL_MEM_PINNED_NV: cl_mem_flags_NV = 2;

/// Extension name. `cl_nv_d3d9_sharing`.
pub const CL_NV_D3D9_SHARING_EXTENSION_NAME: &CStr = c"cl_nv_d3d9_sharing";

/// `cl_d3d9_device_source_nv`. `cl_nv_d3d9_sharing`.
pub const CL_D3D9_DEVICE_NV: cl_d3d9_device_source_nv = 0x4022;

/// `cl_d3d9_device_source_nv`. `cl_nv_d3d9_sharing`.
pub const CL_D3D9_ADAPTER_NAME_NV: cl_d3d9_device_source_nv = 0x4023;

/// `cl_d3d9_device_set_nv`. `cl_nv_d3d9_sharing`.
pub const CL_PREFERRED_DEVICES_FOR_D3D9_NV: cl_d3d9_device_set_nv = 0x4024;

/// `cl_d3d9_device_set_nv`. `cl_nv_d3d9_sharing`.
pub const CL_ALL_DEVICES_FOR_D3D9_NV: cl_d3d9_device_set_nv = 0x4025;

/// `cl_context_properties`. `cl_nv_d3d9_sharing`.
pub const CL_CONTEXT_D3D9_DEVICE_NV: cl_context_properties = 0x4026;

/// `cl_mem_info`. `cl_nv_d3d9_sharing`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_MEM_D3D9_RESOURCE_NV).")]
pub const CL_MEM_D3D9_RESOURCE_NV: cl_mem_info = 0x4027;

/// `cl_image_info`. `cl_nv_d3d9_sharing`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_IMAGE_D3D9_FACE_NV).")]
pub const CL_IMAGE_D3D9_FACE_NV: cl_image_info = 0x4028;

/// `cl_image_info`. `cl_nv_d3d9_sharing`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_IMAGE_D3D9_LEVEL_NV).")]
pub const CL_IMAGE_D3D9_LEVEL_NV: cl_image_info = 0x4029;

/// `cl_command_type`. `cl_nv_d3d9_sharing`.
pub const CL_COMMAND_ACQUIRE_D3D9_OBJECTS_NV: cl_command_type = 0x402A;

/// `cl_command_type`. `cl_nv_d3d9_sharing`.
pub const CL_COMMAND_RELEASE_D3D9_OBJECTS_NV: cl_command_type = 0x402B;

/// Status code. `cl_nv_d3d9_sharing`.
pub const CL_INVALID_D3D9_DEVICE_NV: cl_int = -1010;

/// Status code. `cl_nv_d3d9_sharing`.
pub const CL_INVALID_D3D9_RESOURCE_NV: cl_int = -1011;

/// Status code. `cl_nv_d3d9_sharing`.
pub const CL_D3D9_RESOURCE_ALREADY_ACQUIRED_NV: cl_int = -1012;

/// Status code. `cl_nv_d3d9_sharing`.
pub const CL_D3D9_RESOURCE_NOT_ACQUIRED_NV: cl_int = -1013;

/// Extension name. `cl_nv_d3d10_sharing`.
pub const CL_NV_D3D10_SHARING_EXTENSION_NAME: &CStr = c"cl_nv_d3d10_sharing";

/// `cl_d3d10_device_source_nv`. `cl_nv_d3d10_sharing`.
pub const CL_D3D10_DEVICE_NV: cl_d3d10_device_source_nv = 0x4010;

/// `cl_d3d10_device_source_nv`. `cl_nv_d3d10_sharing`.
pub const CL_D3D10_DXGI_ADAPTER_NV: cl_d3d10_device_source_nv = 0x4011;

/// `cl_d3d10_device_set_nv`. `cl_nv_d3d10_sharing`.
pub const CL_PREFERRED_DEVICES_FOR_D3D10_NV: cl_d3d10_device_set_nv = 0x4012;

/// `cl_d3d10_device_set_nv`. `cl_nv_d3d10_sharing`.
pub const CL_ALL_DEVICES_FOR_D3D10_NV: cl_d3d10_device_set_nv = 0x4013;

/// `cl_context_properties`. `cl_nv_d3d10_sharing`.
pub const CL_CONTEXT_D3D10_DEVICE_NV: cl_context_properties = 0x4014;

/// `cl_mem_info`. `cl_nv_d3d10_sharing`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_MEM_D3D10_RESOURCE_NV).")]
pub const CL_MEM_D3D10_RESOURCE_NV: cl_mem_info = 0x4015;

/// `cl_image_info`. `cl_nv_d3d10_sharing`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_IMAGE_D3D10_SUBRESOURCE_NV).")]
pub const CL_IMAGE_D3D10_SUBRESOURCE_NV: cl_image_info = 0x4016;

/// `cl_command_type`. `cl_nv_d3d10_sharing`.
pub const CL_COMMAND_ACQUIRE_D3D10_OBJECTS_NV: cl_command_type = 0x4017;

/// `cl_command_type`. `cl_nv_d3d10_sharing`.
pub const CL_COMMAND_RELEASE_D3D10_OBJECTS_NV: cl_command_type = 0x4018;

/// Status code. `cl_nv_d3d10_sharing`.
pub const CL_INVALID_D3D10_DEVICE_NV: cl_int = -1002;

/// Status code. `cl_nv_d3d10_sharing`.
pub const CL_INVALID_D3D10_RESOURCE_NV: cl_int = -1003;

/// Status code. `cl_nv_d3d10_sharing`.
pub const CL_D3D10_RESOURCE_ALREADY_ACQUIRED_NV: cl_int = -1004;

/// Status code. `cl_nv_d3d10_sharing`.
pub const CL_D3D10_RESOURCE_NOT_ACQUIRED_NV: cl_int = -1005;

/// Extension name. `cl_nv_d3d11_sharing`.
pub const CL_NV_D3D11_SHARING_EXTENSION_NAME: &CStr = c"cl_nv_d3d11_sharing";

/// `cl_d3d11_device_source_nv`. `cl_nv_d3d11_sharing`.
pub const CL_D3D11_DEVICE_NV: cl_d3d11_device_source_nv = 0x4019;

/// `cl_d3d11_device_source_nv`. `cl_nv_d3d11_sharing`.
pub const CL_D3D11_DXGI_ADAPTER_NV: cl_d3d11_device_source_nv = 0x401A;

/// `cl_d3d11_device_set_nv`. `cl_nv_d3d11_sharing`.
pub const CL_PREFERRED_DEVICES_FOR_D3D11_NV: cl_d3d11_device_set_nv = 0x401B;

/// `cl_d3d11_device_set_nv`. `cl_nv_d3d11_sharing`.
pub const CL_ALL_DEVICES_FOR_D3D11_NV: cl_d3d11_device_set_nv = 0x401C;

/// `cl_context_properties`. `cl_nv_d3d11_sharing`.
pub const CL_CONTEXT_D3D11_DEVICE_NV: cl_context_properties = 0x401D;

/// `cl_mem_info`. `cl_nv_d3d11_sharing`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_MEM_D3D11_RESOURCE_NV).")]
pub const CL_MEM_D3D11_RESOURCE_NV: cl_mem_info = 0x401E;

/// `cl_image_info`. `cl_nv_d3d11_sharing`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_IMAGE_D3D11_SUBRESOURCE_NV).")]
pub const CL_IMAGE_D3D11_SUBRESOURCE_NV: cl_image_info = 0x401F;

/// `cl_command_type`. `cl_nv_d3d11_sharing`.
pub const CL_COMMAND_ACQUIRE_D3D11_OBJECTS_NV: cl_command_type = 0x4020;

/// `cl_command_type`. `cl_nv_d3d11_sharing`.
pub const CL_COMMAND_RELEASE_D3D11_OBJECTS_NV: cl_command_type = 0x4021;

/// Status code. `cl_nv_d3d11_sharing`.
pub const CL_INVALID_D3D11_DEVICE_NV: cl_int = -1006;

/// Status code. `cl_nv_d3d11_sharing`.
pub const CL_INVALID_D3D11_RESOURCE_NV: cl_int = -1007;

/// Status code. `cl_nv_d3d11_sharing`.
pub const CL_D3D11_RESOURCE_ALREADY_ACQUIRED_NV: cl_int = -1008;

/// Status code. `cl_nv_d3d11_sharing`.
pub const CL_D3D11_RESOURCE_NOT_ACQUIRED_NV: cl_int = -1009;

/// `cl_device_info`. `cl_nv_device_attribute_query`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT_NV).")]
pub const CL_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT_NV: cl_device_info = 0x4007;

/// `cl_device_info`. `cl_nv_device_attribute_query`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_PCI_BUS_ID_NV).")]
pub const CL_DEVICE_PCI_BUS_ID_NV: cl_device_info = 0x4008;

/// `cl_device_info`. `cl_nv_device_attribute_query`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_PCI_SLOT_ID_NV).")]
pub const CL_DEVICE_PCI_SLOT_ID_NV: cl_device_info = 0x4009;

/// `cl_device_info`. `cl_nv_device_attribute_query`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_PCI_DOMAIN_ID_NV).")]
pub const CL_DEVICE_PCI_DOMAIN_ID_NV: cl_device_info = 0x400A;

/// `cl_device_info`. `cl_nv_device_attribute_query`.
#[cfg_attr(queries, doc = "[Typed key](crate::info::CL_DEVICE_MAX_LOCAL_MEMORY_PER_SM_NV).")]
pub const CL_DEVICE_MAX_LOCAL_MEMORY_PER_SM_NV: cl_device_info = 0x400B;

/// Extension name. `cl_nv_kernel_attribute`.
pub const CL_NV_KERNEL_ATTRIBUTE_EXTENSION_NAME: &CStr = c"cl_nv_kernel_attribute";
