//! Whether a driver advertises an extension, and which version of it.

use super::error::{ExtensionError, ExtensionErrorKind};
use super::resolve::Resolver;
use super::rules;
use crate::c_api::constants::CL_DEVICE_TYPE_ALL;
use crate::c_api::types::cl_version;
use crate::query::error::InfoError;
use crate::query::identify::{Handle, has_word};
use crate::query::info;
use crate::query::lists::device_ids;

/// Checks that `source` advertises the extension, and reports no version that may have other signatures.
///
/// `ours` is the extension's version in the headers.
///
/// # Safety
/// `source` must be valid.
pub unsafe fn check(
    extension: &'static str,
    ours: cl_version,
    source: Handle,
) -> Result<(), ExtensionError> {
    let result = if extension == rules::LOADER_INFO {
        check_loader(source)
    } else {
        // SAFETY: `source` is valid, which the caller ensures.
        unsafe { check_driver(extension, ours, source) }
    };
    result.map_err(|kind| ExtensionError::new(extension, kind))
}

/// The loader's own extension is in no driver's list.
fn check_loader(source: Handle) -> Result<(), ExtensionErrorKind> {
    // SAFETY: the resolver of this extension does not use `source`, which may even be null.
    if unsafe { works_unadvertised(rules::LOADER_INFO, source) }? {
        Ok(())
    } else {
        Err(ExtensionErrorKind::NotAdvertised(rules::LOADER_INFO))
    }
}

/// # Safety
/// `source` must be valid.
unsafe fn check_driver(
    extension: &'static str,
    ours: cl_version,
    source: Handle,
) -> Result<(), ExtensionErrorKind> {
    let mut advertised = String::new();
    // SAFETY: `source` is valid, which the caller ensures.
    for owner in unsafe { owners_of_lists(source) }? {
        // SAFETY: the owner is `source`, or comes from its driver.
        let names = unsafe { owner.get(info::CL_DEVICE_EXTENSIONS, info::CL_PLATFORM_EXTENSIONS) }?;
        // If a device lists the extension, the platform's version is ignored: PoCL's is out of date.
        let is_overruled = matches!(owner, Handle::Platform(_)) && has_word(&advertised, extension);
        if has_word(&names, extension) && !is_overruled {
            // SAFETY: the owner is `source`, or comes from its driver.
            unsafe { check_version(extension, ours, owner) }?;
        }
        advertised.push(' ');
        advertised.push_str(&names);
    }

    for alternatives in rules::advertised_as(extension).unwrap_or(&[&[extension]]) {
        let is_advertised = alternatives.iter().any(|name| has_word(&advertised, name));
        // SAFETY: `source` is valid, which the caller ensures.
        if !is_advertised && !unsafe { works_unadvertised(extension, source) }? {
            return Err(ExtensionErrorKind::NotAdvertised(alternatives[0]));
        }
    }
    Ok(())
}

/// The devices, and last the platform, whose lists of extensions count for `source`.
///
/// For a device, its platform's list counts too. For a platform, its devices' lists count too, because
/// functions such as `clGetGLContextInfoKHR` are called before a device is chosen.
///
/// # Safety
/// `source` must be valid.
unsafe fn owners_of_lists(source: Handle) -> Result<Vec<Handle>, InfoError> {
    // SAFETY: `source` is valid, which the caller ensures.
    let platform = unsafe { source.platform() }?;
    let devices = match source {
        Handle::Device(device) => vec![device],
        // SAFETY: the platform is `source`.
        Handle::Platform(_) => unsafe { device_ids(platform, CL_DEVICE_TYPE_ALL) }?,
    };
    let mut owners: Vec<Handle> = devices.into_iter().map(Handle::Device).collect();
    owners.push(Handle::Platform(platform));
    Ok(owners)
}

/// Whether the extension is one that need not be advertised, and its function is there.
///
/// # Safety
/// As for [`Resolver::new`].
unsafe fn works_unadvertised(extension: &str, source: Handle) -> Result<bool, InfoError> {
    let Some(function) = rules::function_to_look_for(extension) else {
        return Ok(false);
    };
    // SAFETY: the caller ensures what the resolver needs.
    let resolver = unsafe { Resolver::new(extension, source) }?;
    Ok(resolver.address(function).is_some())
}

/// # Safety
/// `owner` must be valid.
unsafe fn check_version(
    extension: &str,
    ours: cl_version,
    owner: Handle,
) -> Result<(), ExtensionErrorKind> {
    let required = rules::signatures_since(extension);
    // SAFETY: `owner` is valid, which the caller ensures.
    let versions = unsafe {
        owner.get(
            info::CL_DEVICE_EXTENSIONS_WITH_VERSION,
            info::CL_PLATFORM_EXTENSIONS_WITH_VERSION,
        )
    };
    let found: Option<cl_version> = match versions {
        Ok(versions) => versions
            .iter()
            .find(|entry| entry.name_bytes() == extension.as_bytes())
            .map(|entry| entry.version),
        Err(error) if error.is_unsupported() || required.is_none() => None,
        Err(error) => return Err(ExtensionErrorKind::Query(error)),
    };
    let is_too_new = found.is_some_and(|found| rules::is_too_new(extension, ours, found));
    let is_too_old = match (found, required) {
        (Some(found), Some(required)) => found < required,
        // A driver that reports no version may have the old signatures.
        (None, Some(_)) => true,
        (_, None) => false,
    };
    if is_too_new || is_too_old {
        return Err(ExtensionErrorKind::IncompatibleVersion {
            found,
            required: required.unwrap_or(0),
            known: ours,
        });
    }
    Ok(())
}
