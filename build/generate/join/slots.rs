//! Lengthens the snapshot's dispatch table by the slots that newer headers have.

use super::super::model::{DISPATCH_TABLE, Declaration, Kind, Member, Type, Types};

/// The slots that the headers' dispatch table has after ours, up to the first that is unusable with `types`.
pub fn find_new(generated: &[Declaration], types: &Types) -> Vec<Member> {
    let Some(Kind::Record(ours)) = types.get(DISPATCH_TABLE) else {
        return Vec::new();
    };
    let theirs = generated.iter().find(|d| d.name == DISPATCH_TABLE);
    let Some(Kind::Record(theirs)) = theirs.map(|d| &d.kind) else {
        return Vec::new();
    };
    theirs
        .fields
        .iter()
        .skip(ours.fields.len())
        .take_while(|slot| is_usable(slot, types))
        .cloned()
        .collect()
}

fn is_usable(slot: &Member, types: &Types) -> bool {
    let is_function_pointer = matches!(types.resolve(&slot.ty), Type::FunctionPointer(_));
    is_function_pointer && slot.ty.needs().iter().all(|name| types.has(name))
}

pub fn append(snapshot: &mut [Declaration], slots: &[Member]) {
    for Declaration { name, kind, .. } in snapshot {
        if name == DISPATCH_TABLE
            && let Kind::Record(table) = kind
        {
            table.fields.extend_from_slice(slots);
        }
    }
}
