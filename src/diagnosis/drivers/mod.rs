//! Explains the difference between the drivers in a system's `.icd` files and the platforms that the loader listed.

mod device_files;
mod installed;
mod linker;
mod probe;
mod registered;

use super::report::{Report, count};
use super::{icd_loader::IcdLoader, variables::Variables};
use crate::c_api::types::cl_platform_id;
use registered::Entry;
use std::path::PathBuf;

const CRLF: &str = "ends in a Windows line end (CRLF), which the loader takes as part of the name";

type Listed<'a> = &'a [cl_platform_id];

pub fn describe(report: &mut Report, loader: &IcdLoader, variables: &Variables, listed: Listed) {
    let registered = loader.registered(variables);
    let (entries, folder) = (&registered.entries, registered.folder.as_deref());
    describe_entries(report, loader, entries, listed);
    // The folder is an entry itself if it cannot be read.
    let is_empty = listed.is_empty() && entries.iter().all(|entry| Some(&*entry.0) == folder);
    if let Some(folder) = folder.filter(|_| is_empty) {
        let folder = folder.display();
        report.line(1, format!("no driver is registered in {folder}"));
    }

    let mut named: Vec<_> = entries.iter().flat_map(|entry| &entry.1).cloned().collect();
    let is_unread = |(usual, _): &&(PathBuf, _)| Some(usual.as_path()) != folder;
    for (folder, cause) in registered.usual.iter().filter(is_unread) {
        let mut hidden = loader.entries_in(folder);
        hidden.retain(|(_, library)| library.as_ref().is_ok_and(|name| !named.contains(name)));
        if !hidden.is_empty() {
            report.line(0, format!("{} is hidden by {cause}:", folder.display()));
        }
        for (file, library) in hidden {
            report.line(1, file.display());
            named.extend(library);
        }
    }
    installed::describe_unregistered(report, &named, folder.filter(|_| loader.file.is_some()));
    device_files::describe(report);
}

fn describe_entries(report: &mut Report, loader: &IcdLoader, entries: &[Entry], listed: Listed) {
    report.line(0, "Registered drivers:");
    let mut platforms = Vec::new();
    for (origin, library) in entries {
        report.line(1, format!("{}:", origin.display()));
        let Ok(library) = library.as_ref().inspect_err(|error| report.add(error)) else {
            continue;
        };
        report.add(format!("'{}'", library.display()));
        if library.to_string_lossy().contains('\r') {
            report.add(CRLF);
        } else if let Ok(ids) = probe::platforms(library, loader).map_err(|why| report.add(why)) {
            report.add(format!("has {}", count(ids.len(), "platform")));
            platforms.extend(ids.into_iter().map(|id| (id, library)));
        }
    }
    // A listed platform that no driver gave may stand for any other, as under a layer that wraps handles.
    let has_driver = |listed| platforms.iter().any(|(id, _)| id == listed);
    if listed.iter().all(has_driver) {
        for (_, library) in platforms.iter().filter(|(id, _)| !listed.contains(id)) {
            report.line(1, "The loader or a layer dropped a platform of");
            report.add(library.display());
        }
    }
}
