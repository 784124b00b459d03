//! Holds a reply's bytes, and gives them as a type only if their size fits it.

use super::allocate;
use super::error::InfoErrorKind;
use super::plain::{Integer, Plain};
use core::ffi::c_void;

/// A reply, aligned for any type that a driver writes.
pub struct Reply {
    words: Vec<u64>,
    /// In bytes.
    len: usize,
}

impl Reply {
    /// The buffer is zeroed, so a driver that writes less than it reports exposes nothing.
    pub fn zeroed(len: usize) -> Result<Self, InfoErrorKind> {
        allocate::check_limit(len)?;
        let words = allocate::zeroed(len.div_ceil(size_of::<u64>()))?;
        Ok(Self { words, len })
    }

    pub fn as_mut_ptr(&mut self) -> *mut c_void {
        self.words.as_mut_ptr().cast()
    }

    /// Keeps at most `len` bytes.
    pub fn cut_to(mut self, len: usize) -> Self {
        self.len = self.len.min(len);
        self
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The error for a reply that is not a `T`.
    pub fn wrong_size<T>(&self) -> InfoErrorKind {
        InfoErrorKind::WrongSize {
            found: self.len,
            expected: size_of::<T>(),
        }
    }

    /// Any number of `T`s.
    pub fn list<T: Plain>(&self) -> Result<&[T], InfoErrorKind> {
        const { assert!(size_of::<T>() > 0 && align_of::<T>() <= align_of::<u64>()) };
        if !self.len.is_multiple_of(size_of::<T>()) {
            return Err(self.wrong_size::<T>());
        }
        let count = self.len / size_of::<T>();
        // SAFETY: `words` is aligned for `T` and has `len` initialised bytes. Any bytes are a valid `T`.
        Ok(unsafe { core::slice::from_raw_parts(self.words.as_ptr().cast(), count) })
    }

    /// A copy of the [`list`](Self::list).
    pub fn to_vec<T: Plain>(&self) -> Result<Vec<T>, InfoErrorKind> {
        allocate::to_vec(self.list()?)
    }

    /// Exactly one `T`.
    pub fn one<T: Plain>(&self) -> Result<T, InfoErrorKind> {
        match self.list() {
            Ok(&[value]) => Ok(value),
            _ => Err(self.wrong_size::<T>()),
        }
    }

    /// One integer of either width.
    pub fn integer<T: Integer>(&self) -> Result<T, InfoErrorKind> {
        if let Ok(value) = self.one::<T>() {
            return Ok(value);
        }
        let bits = if let Ok(narrow) = self.one::<u32>() {
            u64::from(narrow)
        } else if let Ok(wide) = self.one::<u64>() {
            wide
        } else {
            return Err(self.wrong_size::<T>());
        };
        T::from_other_width(bits).ok_or(self.wrong_size::<T>())
    }

    /// A list of integers. If it holds only its terminating zero, that may have either width.
    pub fn integers<T: Integer>(&self) -> Result<Vec<T>, InfoErrorKind> {
        let is_narrow_terminator = self.one::<u32>() == Ok(0);
        // Eight zero bytes may also be two 4-byte numbers. But a list of pointers cannot begin with two zeros.
        let is_wide_terminator = T::IS_POINTER && self.one::<u64>() == Ok(0);
        if is_narrow_terminator || is_wide_terminator {
            return allocate::to_vec(&[T::default()]);
        }
        self.to_vec()
    }
}
