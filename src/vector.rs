//! The host's side of OpenCL C's vector types.

use crate::bindings::{cl_char, cl_int, cl_long, cl_short, cl_uchar, cl_uint, cl_ulong, cl_ushort};
use crate::bindings::{cl_double, cl_float, cl_half};

/// Each vector is `name [length] alignment`. `repr(align)` takes only a literal. The traits in
/// parentheses are derived too.
macro_rules! vectors {
    ($element:ident $traits:tt, $three:ident = $four:ident: $($name:ident [$length:literal] $align:literal),*) => {
        /// A vector of three has the size and alignment of a vector of four.
        pub type $three = $four;
        $(
            /// A vector, aligned to its size as kernels expect.
            ///
            /// Pass it to C by pointer. Only [`cl_float2`] and [`cl_double2`] may go by value,
            /// and not on 32-bit MSVC targets, whose C types are less aligned.
            #[repr(C, align($align))]
            #[derive(Copy, Debug, PartialEq)]
            #[derive $traits]
            pub struct $name {
                /// The elements.
                pub s: [$element; $length],
            }

            clone_by_copy!($name);

            // Deriving this would make every build slower.
            impl Default for $name {
                #[inline]
                fn default() -> Self {
                    Self { s: [0 as $element; $length] }
                }
            }

            impl From<[$element; $length]> for $name {
                #[inline]
                fn from(s: [$element; $length]) -> Self {
                    Self { s }
                }
            }

            impl From<$name> for [$element; $length] {
                #[inline]
                fn from(vector: $name) -> Self {
                    vector.s
                }
            }
        )*
    };
}

macro_rules! integer_vectors {
    ($element:ident, $three:ident = $four:ident: $($name:ident $length:tt $align:literal),*) => {
        vectors!($element (Hash), $three = $four: $($name $length $align),*);
        $(impl Eq for $name {})*
    };
}

integer_vectors!(cl_char, cl_char3 = cl_char4: cl_char2 [2] 2, cl_char4 [4] 4, cl_char8 [8] 8, cl_char16 [16] 16);
integer_vectors!(cl_uchar, cl_uchar3 = cl_uchar4: cl_uchar2 [2] 2, cl_uchar4 [4] 4, cl_uchar8 [8] 8, cl_uchar16 [16] 16);
integer_vectors!(cl_short, cl_short3 = cl_short4: cl_short2 [2] 4, cl_short4 [4] 8, cl_short8 [8] 16, cl_short16 [16] 32);
integer_vectors!(cl_ushort, cl_ushort3 = cl_ushort4: cl_ushort2 [2] 4, cl_ushort4 [4] 8, cl_ushort8 [8] 16, cl_ushort16 [16] 32);
integer_vectors!(cl_half, cl_half3 = cl_half4: cl_half2 [2] 4, cl_half4 [4] 8, cl_half8 [8] 16, cl_half16 [16] 32);
integer_vectors!(cl_int, cl_int3 = cl_int4: cl_int2 [2] 8, cl_int4 [4] 16, cl_int8 [8] 32, cl_int16 [16] 64);
integer_vectors!(cl_uint, cl_uint3 = cl_uint4: cl_uint2 [2] 8, cl_uint4 [4] 16, cl_uint8 [8] 32, cl_uint16 [16] 64);
vectors!(cl_float (), cl_float3 = cl_float4: cl_float2 [2] 8, cl_float4 [4] 16, cl_float8 [8] 32, cl_float16 [16] 64);
integer_vectors!(cl_long, cl_long3 = cl_long4: cl_long2 [2] 16, cl_long4 [4] 32, cl_long8 [8] 64, cl_long16 [16] 128);
integer_vectors!(cl_ulong, cl_ulong3 = cl_ulong4: cl_ulong2 [2] 16, cl_ulong4 [4] 32, cl_ulong8 [8] 64, cl_ulong16 [16] 128);
vectors!(cl_double (), cl_double3 = cl_double4: cl_double2 [2] 16, cl_double4 [4] 32, cl_double8 [8] 64, cl_double16 [16] 128);
