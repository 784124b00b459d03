//! What has changed since this program opened the loader, which chooses its drivers only once.

use super::entries::{Entry, Origin};
use super::locate::files_named;
use super::rules::Rules;
use std::ffi::OsStr;
use std::fs::Metadata;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::time::{Duration, SystemTime};

/// What is so new that the loader may not have tried `name`, the library of `entry`. The result is the subject of a
/// sentence: "the file", "the library" or a variable's name.
pub fn changed_part(entry: &Entry, name: &Path, rules: &Rules) -> Option<&'static str> {
    let loader = rules.loader?;
    let is_new = |file: &Path| has_changed_since(file, loader.opening.time);
    if let Origin::File(file) = &entry.origin
        && is_new(file)
    {
        return Some("the file");
    }
    let libraries = files_named(name, loader.file);
    if libraries.iter().any(|library| is_new(library)) {
        return Some("the library");
    }
    changed_variable(rules)
}

/// A variable that names drivers for this loader, and that has another value now.
pub fn changed_variable(rules: &Rules) -> Option<&'static str> {
    let loader = rules.loader?;
    for (name, then) in &loader.opening.variables {
        let is_same = match (then, rules.variables.get(*name)) {
            (Some(then), Some(now)) => now == then || is_first_of_list(now, then),
            (None, None) => true,
            _ => false,
        };
        if !is_same && !loader.ignores(name) {
            return Some(name);
        }
    }
    None
}

/// Some loaders cut a list at its first `:` in the environment itself.
fn is_first_of_list(value: &OsStr, list: &OsStr) -> bool {
    list.as_bytes().split(|&byte| byte == b':').next() == Some(value.as_bytes())
}

/// Whether the file was made, changed or linked after `time`.
fn has_changed_since(file: &Path, time: SystemTime) -> bool {
    // A change in the future shows only a wrong clock, as on a board that has no battery.
    let since_then = time..=SystemTime::now();
    let link_and_target = [file.symlink_metadata(), file.metadata()];
    link_and_target
        .iter()
        .flatten()
        .any(|metadata| since_then.contains(&last_change(metadata)))
}

/// A package's files keep the time of modification that they had in the package. This is when they were installed.
fn last_change(metadata: &Metadata) -> SystemTime {
    let seconds = metadata.ctime().try_into().unwrap_or(0);
    let nanoseconds = metadata.ctime_nsec().try_into().unwrap_or(0);
    SystemTime::UNIX_EPOCH + Duration::new(seconds, nanoseconds)
}
