//! Whether a driver advertises an extension, and which version of it.

use super::error::ExtensionErrorKind::{self, *};
use super::resolve::Resolver;
use super::rules;
use crate::c_api::constants::CL_DEVICE_TYPE_ALL;
use crate::c_api::types::cl_version;
use crate::query::identify::{Handle, has_word};
use crate::query::{info, lists::device_ids};

/// Checks that `source` advertises the extension, and reports no version that may have other signatures.
///
/// For a device, its platform's list counts too. For a platform, its devices' lists count too, because
/// functions such as `clGetGLContextInfoKHR` are called before a device is chosen.
///
/// `ours` is the extension's version in the headers.
///
/// # Safety
/// `source` must be valid.
pub unsafe fn check(
    extension: &'static str,
    ours: cl_version,
    source: Handle,
) -> Result<(), ExtensionErrorKind> {
    // SAFETY: `source` is valid, which the caller ensures. The other handles come from its driver.
    unsafe {
        let has_function = || match rules::function_to_look_for(extension) {
            Some(name) => {
                Resolver::new(extension, source).map(|resolver| resolver.address(name).is_some())
            }
            None => Ok(false),
        };
        // The loader's own extension has nothing to do with `source`, which may be null.
        if extension == rules::LOADER_INFO {
            return has_function()?
                .then_some(())
                .ok_or(NotAdvertised(extension));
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
            let names = owner.get(info::CL_DEVICE_EXTENSIONS, info::CL_PLATFORM_EXTENSIONS)?;
            // If a device lists the extension, the platform's version is ignored: PoCL's is out of date.
            let overruled =
                matches!(owner, Handle::Platform(_)) && has_word(&advertised, extension);
            if has_word(&names, extension) && !overruled {
                check_version(extension, ours, owner)?;
            }
            advertised = advertised + " " + &names;
        }
        for names in rules::advertised_as(extension).unwrap_or(&[&[extension]]) {
            if !names.iter().any(|name| has_word(&advertised, name)) && !has_function()? {
                return Err(NotAdvertised(names[0]));
            }
        }
        Ok(())
    }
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
        Err(error) => return Err(Query(error)),
    };
    let is_too_new = found.is_some_and(|found| rules::is_too_new(extension, ours, found));
    // `None < Some(_)`, so a driver that reports no version counts as too old.
    if is_too_new || found < required {
        return Err(IncompatibleVersion {
            found,
            required: required.unwrap_or(0),
            known: ours,
        });
    }
    Ok(())
}
