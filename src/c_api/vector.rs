//! The macros that define the host's side of OpenCL C's vector types.

/// Each vector is written `name [length] alignment`. The alignment is spelled out because
/// `repr(align)` takes only a literal. `$traits` lists further traits to derive.
macro_rules! vectors {
    ($element:ident $traits:tt, $three:ident = $four:ident: $($name:ident [$length:literal] $align:literal),*) => {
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
