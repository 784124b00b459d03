//! Explains the difference between the drivers in a system's `.icd` files and the platforms that the loader listed.
//!
//! A line gives what was observed, in the system's own words. It draws a conclusion only where no other is possible.

mod changes;
mod device_files;
mod entries;
mod folder;
mod installed;
mod locate;
mod presence;
mod probe;
mod registered;
mod rules;
#[cfg_attr(
    not(all(target_os = "linux", target_env = "gnu")),
    path = "no_search_path.rs"
)]
mod search_path;

use super::icd_loader::IcdLoader;
use super::report::{Report, count};
use super::variables::Variables;
use crate::c_api::types::cl_platform_id;
use entries::{Entry, Origin};
use registered::{HiddenFolder, Registered};
use rules::Rules;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

/// A platform that a registered driver gives when it is asked directly.
struct Offered<'a> {
    platform: cl_platform_id,
    library: &'a Path,
}

/// `listed` are the loader's platforms, unless the listing failed.
pub fn describe(
    report: &mut Report,
    loader: Option<&IcdLoader>,
    variables: &Variables,
    listed: Option<&[cl_platform_id]>,
) {
    let rules = Rules::of(loader, variables);
    let registered = registered::read(&rules);

    report.line(0, "Registered drivers:");
    let mut offered = Vec::new();
    for entry in &registered.entries {
        offered.extend(describe_entry(report, entry, &rules));
    }
    if let Some(listed) = listed {
        describe_unlisted(report, &offered, listed);
    }
    let has_platforms = listed.is_some_and(|platforms| !platforms.is_empty());
    if !has_platforms {
        describe_empty_folder(report, &registered);
    }

    let folder = registered.folder.as_deref();
    let mut known = registered.entries;
    for hidden in &registered.hidden {
        let entries = entries::in_folder(&hidden.path, &rules);
        // Only a known loader's rules tell that it passed over a folder.
        if loader.is_some() {
            describe_hidden(report, hidden, &entries, &libraries_of(&known), &rules);
        }
        known.extend(entries);
    }
    // A file or folder that is closed to this user may register any driver.
    if !known.iter().any(Entry::is_closed) {
        installed::describe_unregistered(report, &libraries_of(&known), loader, folder);
    }
    device_files::describe(report);
}

/// Returns the platforms of the entry's driver.
fn describe_entry<'a>(report: &mut Report, entry: &'a Entry, rules: &Rules) -> Vec<Offered<'a>> {
    report.line(1, format!("{}:", entry.origin));
    let library = match &entry.library {
        Ok(library) => library,
        Err(error) => {
            report.add(error);
            return Vec::new();
        }
    };

    report.add(format!("'{}'", library.display()));
    if library.as_os_str().as_bytes().ends_with(b"\r") {
        report.add("ends in a Windows line end (CRLF), which the loader takes as part of the name");
        return Vec::new();
    }
    match probe::platforms(entry, library, rules) {
        Ok(platforms) => {
            report.add(format!("has {}", count(platforms.len(), "platform")));
            let offer = |platform| Offered { platform, library };
            platforms.into_iter().map(offer).collect()
        }
        Err(reason) => {
            report.add(reason);
            Vec::new()
        }
    }
}

fn describe_unlisted(report: &mut Report, offered: &[Offered], listed: &[cl_platform_id]) {
    // A listed platform that no driver gave may stand for any other, as under a layer that wraps handles.
    for &platform in listed {
        if !offered.iter().any(|offer| offer.platform == platform) {
            return;
        }
    }
    for offer in offered {
        if !listed.contains(&offer.platform) {
            let library = offer.library.display();
            report.line(1, format!("A platform of {library} is not listed"));
        }
    }
}

fn describe_empty_folder(report: &mut Report, registered: &Registered) {
    let Some(folder) = &registered.folder else {
        return;
    };
    let is_empty = match &registered.entries[..] {
        [] => true,
        // The default folder is an entry itself if it does not exist.
        [entry] => matches!(&entry.origin, Origin::Folder(path) if path == folder),
        _ => false,
    };
    if is_empty {
        report.line(1, "no driver is registered in");
        report.add(folder.display());
    }
}

/// Names the folder's files, but for those whose library is `named` elsewhere.
fn describe_hidden(
    report: &mut Report,
    folder: &HiddenFolder,
    entries: &[Entry],
    named: &[PathBuf],
    rules: &Rules,
) {
    let mut missed = Vec::new();
    for entry in entries {
        if let Ok(library) = &entry.library
            && !named.contains(library)
        {
            missed.push(&entry.origin);
        }
    }
    if missed.is_empty() {
        return;
    }
    report.line(0, folder.path.display());
    let cause = folder.cause;
    match changes::changed_variable(rules) {
        None => report.add(format!("is hidden by {cause}:")),
        // The loader reads its variables at the first listing, which may have come before the change or after it.
        Some(name) => report.add(format!(
            "may be hidden by {cause} ({name} changed after this program loaded OpenCL):"
        )),
    }
    for file in missed {
        report.line(1, file);
    }
}

fn libraries_of(entries: &[Entry]) -> Vec<PathBuf> {
    entries
        .iter()
        .filter_map(|entry| entry.library.as_ref().ok())
        .cloned()
        .collect()
}
