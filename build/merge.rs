//! Joins generated items with the snapshot, so that headers only ever add to the API.

use super::generate::{FILES, Item, identifiers};
use std::collections::{HashMap, HashSet};
use std::fs;

pub struct Merged {
    pub items: Vec<Item>,
    /// Where the headers contradict the snapshot or cannot be followed.
    pub notes: Vec<String>,
}

/// An item that both have is the snapshot's, unless the headers only extend it.
pub fn with_snapshot(generated: Vec<Item>, snapshot: &str) -> Result<Merged, String> {
    let mut items = read(snapshot)?;
    let mut notes = Vec::new();
    let offered: HashMap<&str, &Item> = generated.iter().map(|i| (i.name(), i)).collect();
    let known: HashSet<String> = items.iter().map(|i| i.name().to_owned()).collect();

    let mut complete = true;
    for item in items.iter().filter(|item| !item.is_beta()) {
        match offered.get(item.name()) {
            None => complete = false,
            Some(theirs) if contradicts(item, theirs) => notes.push(format!(
                "{} has a value other than OpenCL's; keeping `{}`",
                item.name(),
                item.declaration(),
            )),
            Some(_) => {}
        }
    }
    // What is new to us in an older release is a name that Khronos has since withdrawn.
    if !complete {
        return Ok(Merged { items, notes });
    }

    let is_new = |item: &&Item| !item.is_beta() && !known.contains(item.name());
    let mut additions: Vec<&Item> = generated.iter().filter(is_new).collect();
    // An item refers to nothing but types.
    let mut unavailable: HashSet<&str> = (items.iter().chain(&generated))
        .filter(|item| item.is_beta() && item.file == "types.rs")
        .map(Item::name)
        .collect();
    let builds = |item: &Item, unavailable: &HashSet<&str>| {
        !item
            .code()
            .flat_map(identifiers)
            .any(|name| unavailable.contains(name))
    };
    while let Some(index) = additions
        .iter()
        .position(|item| !builds(item, &unavailable))
    {
        let name = additions.remove(index).name();
        notes.push(format!("{name} is left out: it needs a beta type"));
        unavailable.insert(name);
    }

    let grown = |item: &Item| {
        let theirs = *offered.get(item.name())?;
        let usable = !item.is_beta() && extends(theirs, item) && builds(theirs, &unavailable);
        usable.then(|| theirs.clone())
    };
    let replacements: Vec<Option<Item>> = items.iter().map(grown).collect();
    for (item, replacement) in items.iter_mut().zip(replacements) {
        if let Some(replacement) = replacement {
            *item = replacement;
        }
    }
    items.extend(additions.into_iter().cloned());
    Ok(Merged { items, notes })
}

fn contradicts(ours: &Item, theirs: &Item) -> bool {
    // Older releases file some constants under other types, which may print differently.
    let number = |item: &Item| {
        let value = item
            .declaration()
            .strip_prefix("pub const ")?
            .split_once(" = ")?
            .1;
        let value = value.trim_end_matches(';');
        match value.strip_prefix("0x") {
            Some(digits) => i128::from_str_radix(digits, 16).ok(),
            None => value.parse().ok(),
        }
    };
    !ours.name().ends_with("_EXTENSION_VERSION")
        && matches!((number(ours), number(theirs)), (Some(a), Some(b)) if a != b)
}

/// Whether `theirs` is `ours` with more members, where that breaks no program.
fn extends(theirs: &Item, ours: &Item) -> bool {
    let mut remaining = theirs.code();
    if ours.text.contains("#[non_exhaustive]") {
        // A struct grows at its end only.
        ours.code()
            .all(|line| line == "}" || remaining.next() == Some(line))
    } else {
        let is_list = ["extensions.rs", "status_names.rs"].contains(&ours.file);
        is_list && ours.code().all(|line| remaining.any(|other| other == line))
    }
}

fn read(snapshot: &str) -> Result<Vec<Item>, String> {
    let mut items = Vec::new();
    for file in FILES {
        let path = format!("{snapshot}/{file}");
        let text = fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
        let text = text.replace("\r\n", "\n");
        let blocks = text.trim_end().split("\n\n").skip(1);
        items.extend(blocks.map(|block| Item::new(file, block.to_owned())));
    }
    Ok(items)
}
