//! Joins what the headers declare with the snapshot, by name.
//!
//! The snapshot fills in what the headers lack, and overrules them where they disagree.

mod additions;
mod agreement;
mod homes;

use super::model::{DISPATCH_TABLE, Declaration, Home, Kind, LeftOut, Member, Type, Types, prune};
use super::translate::Generated;
use homes::KnownExtensions;
use std::collections::{HashMap, HashSet};

pub struct Joined {
    /// The snapshot's, then the added ones.
    pub declarations: Vec<Declaration>,
    /// One sentence for each stable item on which the headers disagree with the snapshot.
    pub disagreements: Vec<String>,
    pub left_out: LeftOut,
}

pub fn join(snapshot: Vec<Declaration>, generated: &Generated) -> Joined {
    let known: HashMap<_, _> = snapshot.iter().map(|d| (d.key(), d)).collect();
    let mut left_out = generated.left_out.clone();
    // The snapshot makes up for these, so they are not missing.
    let translated: HashSet<_> = generated.declarations.iter().map(|d| d.key()).collect();
    for (_, name) in known.keys().filter(|key| !translated.contains(key)) {
        left_out.remove(*name);
    }

    let types = Types::new(&snapshot, generated.target).or(&generated.declarations);
    // The types that added items may use: not those that the headers declare differently.
    let mut dependable = Types::new(&snapshot, generated.target);
    let extensions = KnownExtensions::new(&snapshot);
    let (mut added, mut disagreements) = (Vec::new(), Vec::new());
    for theirs in &generated.declarations {
        let Some(ours) = known.get(&theirs.key()) else {
            let origin = extensions.origin(theirs);
            added.push(Declaration {
                origin,
                ..theirs.clone()
            });
            continue;
        };
        if let (Kind::Opaque, Kind::Record(_)) = (&ours.kind, &theirs.kind) {
            let reason = "the snapshot has it without its fields".to_owned();
            left_out.insert(theirs.name.clone(), reason);
        }
        if let Some(how) = agreement::difference(&ours.name, &ours.kind, &theirs.kind, &types) {
            dependable.remove(&ours.name);
            if !is_expected_to_differ(ours, theirs) {
                let (file, name) = (&theirs.origin.file, &ours.name);
                disagreements.push(format!("{file}: {name} {how}; the snapshot's is kept"));
            }
        }
    }
    // Where the extra headers see a type otherwise, their view comes last.
    let theirs = Types::new(&[], generated.target).or(generated.declarations.iter().rev());
    additions::screen(&mut added, &snapshot, &dependable, &theirs, &mut left_out);
    prune::unused(&mut added, &|d| d.origin.home == Home::Foreign);
    additions::mark_beta(&mut added, &snapshot);

    // The dispatch table is the same with and without `beta`.
    let mut stable = dependable.or(&added);
    for beta in snapshot.iter().chain(&added).filter(|d| d.origin.beta) {
        stable.remove(&beta.name);
    }
    let slots = new_slots(&generated.declarations, &stable);

    let mut declarations = snapshot;
    for Declaration { name, kind, .. } in &mut declarations {
        if let (DISPATCH_TABLE, Kind::Record(table)) = (name.as_str(), kind) {
            table.fields.extend_from_slice(&slots);
        }
    }
    declarations.extend(added);
    Joined {
        declarations,
        disagreements,
        left_out,
    }
}

fn is_expected_to_differ(ours: &Declaration, theirs: &Declaration) -> bool {
    ours.origin.beta || theirs.origin.beta || ours.name.ends_with("_EXTENSION_VERSION")
    // Release 2023.04.17 has this value wrong, and Khronos has corrected it since.
    || ours.name == "CL_ME_SKIP_BLOCK_TYPE_8x8_INTEL"
    // Older SDKs have signed bytes here, and ROCm unsigned ones, which can hold every bus number.
    || ours.name == "cl_device_topology_amd_pcie"
}

/// The slots that the headers' dispatch table has after ours, up to the first that is unusable.
fn new_slots(generated: &[Declaration], types: &Types) -> Vec<Member> {
    let theirs = generated.iter().find(|d| d.name == DISPATCH_TABLE);
    let (Some(Kind::Record(ours)), Some(Kind::Record(theirs))) =
        (types.get(DISPATCH_TABLE), theirs.map(|d| &d.kind))
    else {
        return Vec::new();
    };
    let is_usable = |slot: &&Member| {
        let alias = Kind::Alias(slot.ty.clone());
        matches!(types.resolve(&slot.ty), Type::FunctionPointer(_))
            && alias.needs().iter().all(|name| types.has(name))
    };
    let later = theirs.fields.iter().skip(ours.fields.len());
    later.take_while(is_usable).cloned().collect()
}
