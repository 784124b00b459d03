//! Allocates for a reply. The driver chooses the size, so a failure must be an error and not an abort.

use super::error::{InfoErrorKind, MAX_REPLY_SIZE};
use super::plain::Plain;
use std::alloc::{Layout, alloc_zeroed};

/// Refuses a reply of more than [`MAX_REPLY_SIZE`] bytes.
pub fn check_limit(size: usize) -> Result<(), InfoErrorKind> {
    if size > MAX_REPLY_SIZE {
        return Err(InfoErrorKind::TooLarge(size));
    }
    Ok(())
}

/// As `vec![0; count]`.
pub fn zeroed<T: Plain>(count: usize) -> Result<Vec<T>, InfoErrorKind> {
    const { assert!(size_of::<T>() > 0) };
    if count == 0 {
        return Ok(Vec::new());
    }
    let Ok(layout) = Layout::array::<T>(count) else {
        return Err(out_of_memory::<T>(count));
    };
    // SAFETY: the layout is not empty.
    let block = unsafe { alloc_zeroed(layout) };
    if block.is_null() {
        return Err(out_of_memory::<T>(count));
    }
    // SAFETY: the global allocator gave this block for `count` of `T`, and zeros are a valid `T`.
    Ok(unsafe { Vec::from_raw_parts(block.cast(), count, count) })
}

/// As `list.to_vec()`.
pub fn to_vec<T: Copy>(list: &[T]) -> Result<Vec<T>, InfoErrorKind> {
    let mut copy = with_capacity(list.len())?;
    copy.extend_from_slice(list);
    Ok(copy)
}

/// As `Vec::with_capacity(count)`.
pub fn with_capacity<T>(count: usize) -> Result<Vec<T>, InfoErrorKind> {
    let mut list = Vec::new();
    match list.try_reserve_exact(count) {
        Ok(()) => Ok(list),
        Err(_) => Err(out_of_memory::<T>(count)),
    }
}

fn out_of_memory<T>(count: usize) -> InfoErrorKind {
    InfoErrorKind::OutOfMemory(count.saturating_mul(size_of::<T>()))
}
