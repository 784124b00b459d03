//! Joins what the headers declare with the snapshot, by name.
//!
//! The snapshot fills in what the headers lack, and overrules them where they disagree. In this folder, `ours` is
//! what the snapshot has, and `theirs` what the headers have.

mod additions;
mod agreement;
mod homes;
mod slots;

use super::model::{Declaration, Kind, LeftOut, Types, by_key, prune};
use super::translate::Generated;
use homes::KnownExtensions;

const KNOWN_TO_DIFFER: [&str; 2] = [
    // Release 2023.04.17 has this value wrong, and Khronos has corrected it since.
    "CL_ME_SKIP_BLOCK_TYPE_8x8_INTEL",
    // Older SDKs have signed bytes here, and ROCm unsigned ones, which can hold every bus number.
    "cl_device_topology_amd_pcie",
];

pub struct Joined {
    /// The snapshot's, then the added ones.
    pub declarations: Vec<Declaration>,
    /// One sentence for each stable item on which the headers disagree with the snapshot.
    pub disagreements: Vec<String>,
    pub left_out: LeftOut,
}

/// What comes of looking up each of the headers' declarations in the snapshot.
struct Comparison<'a> {
    /// The declarations that the snapshot lacks.
    added: Vec<Declaration>,
    disagreements: Vec<String>,
    /// The snapshot's types that added items may use: not those that the headers declare differently.
    dependable: Types<'a>,
}

pub fn join(snapshot: Vec<Declaration>, generated: &Generated) -> Joined {
    let mut left_out = still_left_out(&snapshot, generated);
    let Comparison {
        mut added,
        disagreements,
        dependable,
    } = compare(&snapshot, generated, &mut left_out);

    // Where the extra headers see a type otherwise, their view comes later in the list, and it must count.
    let theirs = Types::empty(generated.target).with_fallback(generated.declarations.iter().rev());
    additions::screen(&mut added, &snapshot, &dependable, &theirs, &mut left_out);
    prune::unused(&mut added, &Declaration::is_foreign);
    additions::mark_beta(&mut added, &snapshot);

    // The dispatch table is the same with and without `beta`.
    let mut stable = dependable.with_fallback(&added);
    for beta in snapshot.iter().chain(&added).filter(|d| d.origin.beta) {
        stable.remove(&beta.name);
    }
    let new_slots = slots::find_new(&generated.declarations, &stable);

    let mut declarations = snapshot;
    slots::append(&mut declarations, &new_slots);
    declarations.extend(added);
    Joined {
        declarations,
        disagreements,
        left_out,
    }
}

/// What was left out of the headers' declarations, except the names that the snapshot makes up for.
fn still_left_out(snapshot: &[Declaration], generated: &Generated) -> LeftOut {
    let mut left_out = generated.left_out.clone();
    let translated = by_key(&generated.declarations);
    for declaration in snapshot {
        if !translated.contains_key(&declaration.key()) {
            left_out.remove(&declaration.name);
        }
    }
    left_out
}

fn compare<'a>(
    snapshot: &'a [Declaration],
    generated: &Generated,
    left_out: &mut LeftOut,
) -> Comparison<'a> {
    let known = by_key(snapshot);
    let extensions = KnownExtensions::new(snapshot);
    let types = Types::new(snapshot, generated.target).with_fallback(&generated.declarations);
    let mut comparison = Comparison {
        added: Vec::new(),
        disagreements: Vec::new(),
        dependable: Types::new(snapshot, generated.target),
    };
    for theirs in &generated.declarations {
        let Some(ours) = known.get(&theirs.key()) else {
            comparison.added.push(Declaration {
                origin: extensions.origin(theirs),
                ..theirs.clone()
            });
            continue;
        };
        let name = &ours.name;
        if let (Kind::Opaque, Kind::Record(_)) = (&ours.kind, &theirs.kind) {
            let reason = "the snapshot has it without its fields".to_owned();
            left_out.insert(name.clone(), reason);
        }
        if let Some(how) = agreement::difference(name, &ours.kind, &theirs.kind, &types) {
            comparison.dependable.remove(name);
            if !is_expected_to_differ(ours, theirs) {
                let file = &theirs.origin.file;
                let sentence = format!("{file}: {name} {how}; the snapshot's is kept");
                comparison.disagreements.push(sentence);
            }
        }
    }
    comparison
}

fn is_expected_to_differ(ours: &Declaration, theirs: &Declaration) -> bool {
    ours.origin.beta
        || theirs.origin.beta
        || ours.name.ends_with("_EXTENSION_VERSION")
        || KNOWN_TO_DIFFER.contains(&ours.name.as_str())
}
