//! The kinds of reply, which the rows of `src/enums` name.

/// The C type of a query's reply. One that is not described is the `InfoType` of its name.
#[derive(Clone, Copy)]
pub enum Reply {
    Int,
    Uint,
    Ulong,
    Size,
    Ptr,
    Float,
    /// Text that is short, and belongs to no context: a driver that finds the buffer too small has
    /// no error callback to tell, so the size is not asked first.
    ShortText,
    VecUchar,
    Uuid,
    Luid,
    VecInt,
    VecUint,
    VecUlong,
    VecSize,
    ThreeSizes,
    /// Up to three sizes: the buffer's size says how many dimensions are wanted.
    LocalSize,
    VecIntPtr,
    /// `cl_dx9_surface_info_khr`.
    TwoPtrs,
    VecNameVersion,
    ImageFormat,
    PciBusInfo,
    DotProductAcceleration,
    VecQueueFamily,
    VecKernelAllocation,
    /// Pointers to strings that the driver owns.
    Strings,
    /// Pointers to buffers that the caller allocates.
    Binaries,
    // Queries for which a driver departs from the specification: see docs/queries.md.
    /// A size probe crashes Wine.
    UnprobedUlong,
    UlongOrUint,
    SizeOrUint,
    PtrOrZero,
    VersionOrText,
    #[cfg(feature = "beta")]
    SyncDevices,
    /// The `Unknown` variant asks nothing.
    Nothing,
}
