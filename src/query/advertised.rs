//! Which extensions a device or a platform advertises.

use super::error::InfoError;
use super::info::{CL_DEVICE_EXTENSIONS, CL_PLATFORM_EXTENSIONS};
use super::source::Source;
use core::ffi::CStr;

/// Whether a device or a platform lists an extension. Only a whole name matches.
///
/// `name` is a `&str`, or a constant such as `CL_KHR_FP16_EXTENSION_NAME`. A device is asked for its own
/// list alone, which may lack its platform's extensions.
///
/// # Errors
/// Fails if the driver refuses, or if its reply is unusable.
///
/// # Safety
/// `source` must be a valid handle.
pub unsafe fn has_extension(
    source: impl Source,
    name: impl ExtensionName,
) -> Result<bool, InfoError> {
    let handle = source.handle();
    // SAFETY: the handle is valid, which the caller ensures.
    let list = unsafe { handle.get(CL_DEVICE_EXTENSIONS, CL_PLATFORM_EXTENSIONS) }?;
    Ok(has_word(&list, name))
}

/// Whether a list of names, separated by white space, has this one.
pub fn has_word(list: &str, name: impl ExtensionName) -> bool {
    list.split_ascii_whitespace()
        .any(|word| word.as_bytes() == name.name_bytes())
}

/// A `str`, a `String` or a `CStr`, or a reference to one.
pub trait ExtensionName {
    fn name_bytes(&self) -> &[u8];
}

impl ExtensionName for str {
    #[inline]
    fn name_bytes(&self) -> &[u8] {
        self.as_bytes()
    }
}

impl ExtensionName for String {
    #[inline]
    fn name_bytes(&self) -> &[u8] {
        self.as_bytes()
    }
}

impl ExtensionName for CStr {
    #[inline]
    fn name_bytes(&self) -> &[u8] {
        self.to_bytes()
    }
}

impl<T: ExtensionName + ?Sized> ExtensionName for &T {
    fn name_bytes(&self) -> &[u8] {
        T::name_bytes(self)
    }
}
