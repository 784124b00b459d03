//! The macro that defines the host's side of OpenCL C's vector types.

/// Defines the vectors of one element type. `derive` has the traits that floats cannot have.
///
/// The alignment is spelt out because `repr(align)` takes only a literal.
macro_rules! vectors {
    (
        element $element:ident, derive $traits:tt;
        $(struct $name:ident: length $length:literal, align $align:literal;)*
        type $three:ident = $four:ident;
    ) => {
        /// A vector of three has the size and alignment of a vector of four.
        pub type $three = $four;
        $(
            /// A vector, aligned to its size as kernels expect. MSVC's C types are less aligned, so a C struct that
            /// holds one may be laid out differently there.
            ///
            /// Pass it to C by pointer. Only [`cl_float2`] and [`cl_double2`] may go by value, and not on 32-bit MSVC.
            #[repr(C, align($align))]
            #[derive(Clone, Copy, Debug, Default, PartialEq)]
            #[derive $traits]
            pub struct $name {
                /// The elements.
                pub s: [$element; $length],
            }

            impl From<[$element; $length]> for $name {
                fn from(s: [$element; $length]) -> Self {
                    Self { s }
                }
            }

            impl From<$name> for [$element; $length] {
                fn from(vector: $name) -> Self {
                    vector.s
                }
            }
        )*
    };
}
