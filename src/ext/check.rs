//! Whether a driver's extension can be called with our signatures.

use super::ExtensionErrorKind::{self, *};
use super::resolve::Resolver;
use super::rules;
use crate::query::Handle;
use crate::{CL_DEVICE_TYPE_ALL, DeviceInfo, PlatformInfo, cl_version, device_ids};

/// A device has its platform's extensions too. A platform counts as having those of its devices,
/// since functions such as `clGetGLContextInfoKHR` are called to choose one.
///
/// `ours` is the extension's version in the headers.
///
/// # Safety
/// `source` must be valid.
#[inline]
pub unsafe fn check(
    extension: &'static str,
    ours: cl_version,
    source: Handle,
) -> Result<(), ExtensionErrorKind> {
    // SAFETY: the caller vouches for `source`, and the other handles come from its driver.
    unsafe {
        if extension == rules::LOADER_INFO {
            // Nothing advertises the loader's own extension.
            let address = Resolver::new(extension, source)?.address("clGetICDLoaderInfoOCLICD\0");
            return if address.is_null() {
                Err(NotAdvertised(extension))
            } else {
                Ok(())
            };
        }
        let platform = source.platform()?;
        let mut owners = match source {
            Handle::Device(_) => vec![source],
            Handle::Platform(_) => device_ids(platform, CL_DEVICE_TYPE_ALL)?
                .into_iter()
                .map(Handle::Device)
                .collect(),
        };
        owners.push(Handle::Platform(platform));

        let mut advertised = String::new();
        for owner in owners {
            let names = owner
                .get(DeviceInfo::Extensions, PlatformInfo::Extensions)?
                .to_string();
            // The devices' versions overrule their platform's, which PoCL leaves out of date.
            let overruled = matches!(owner, Handle::Platform(_)) && has(&advertised, extension);
            if has(&names, extension) && !overruled {
                check_version(extension, ours, owner)?;
            }
            advertised = advertised + " " + &names;
        }
        for names in rules::advertised_as(extension).unwrap_or(&[&[extension]]) {
            if !names.iter().any(|name| has(&advertised, name)) {
                return Err(NotAdvertised(names[0]));
            }
        }
        Ok(())
    }
}

#[inline]
fn has(advertised: &str, name: &str) -> bool {
    advertised
        .split_ascii_whitespace()
        .any(|other| other == name)
}

/// # Safety
/// `owner` must be valid.
#[inline]
unsafe fn check_version(
    extension: &str,
    ours: cl_version,
    owner: Handle,
) -> Result<(), ExtensionErrorKind> {
    let required = rules::signatures_since(extension);
    // SAFETY: the caller vouches for the handle.
    let versions = unsafe {
        owner.get(
            DeviceInfo::ExtensionsWithVersion,
            PlatformInfo::ExtensionsWithVersion,
        )
    };
    let found: Option<cl_version> = match versions {
        Ok(versions) => (versions.to_vec_name_version().iter())
            .find(|entry| entry.name_bytes() == extension.as_bytes())
            .map(|entry| entry.version),
        Err(error) if error.is_unsupported() || required.is_none() => None,
        Err(error) => return Err(Query(error)),
    };
    let is_too_new = found.is_some_and(|found| rules::is_too_new(extension, ours, found));
    // A driver that reports no version counts as older than any.
    if is_too_new || found < required {
        return Err(IncompatibleVersion {
            found,
            required: required.unwrap_or(0),
            known: ours,
        });
    }
    Ok(())
}
