//! Replaces the names that bindgen makes up for C's anonymous structs, unions and enums.

use super::super::model::{Declaration, Kind, Member, Placement, Record, Target, Type, Types};
use std::collections::HashMap;

pub const ANONYMOUS_FIELD: &str = "__bindgen_anon_";
const ANONYMOUS_TYPE: &str = "_bindgen_ty_";

pub fn resolve(declarations: &[Declaration], target: Target) -> Vec<Declaration> {
    let types = Types::new(declarations, target);
    let mut namer = Namer {
        types: &types,
        names: HashMap::new(),
        resolved: Vec::new(),
    };
    for declaration in declarations {
        if !declaration.name.contains(ANONYMOUS_TYPE) {
            namer.add(declaration.clone());
        }
    }
    namer.resolved
}

struct Namer<'a> {
    types: &'a Types<'a>,
    /// bindgen's name and ours, for each anonymous record that was met so far.
    names: HashMap<String, String>,
    resolved: Vec<Declaration>,
}

impl Namer<'_> {
    fn add(&mut self, mut declaration: Declaration) {
        let owner = declaration.clone();
        match &mut declaration.kind {
            Kind::Record(record) => {
                *record = flatten(record, self.types);
                for Member { name, ty } in &mut record.fields {
                    self.rename(ty, name, &owner);
                }
            }
            Kind::Alias(ty) => self.rename(ty, "target", &owner),
            Kind::Constant(constant) => self.rename(&mut constant.ty, "type", &owner),
            Kind::Opaque | Kind::Function(_) => {}
        }
        self.resolved.push(declaration);
    }

    /// An anonymous enum becomes its integer type. A record is named after its first user, the `owner`, and its
    /// `role` there: the type of the field `raw` in `cl_foo` becomes `cl_foo_raw`.
    fn rename(&mut self, ty: &mut Type, role: &str, owner: &Declaration) {
        match ty {
            Type::Pointer { to: inner, .. } | Type::Array(inner, _) => {
                self.rename(inner, role, owner)
            }
            Type::Named(name) if name.contains(ANONYMOUS_TYPE) => match self.types.get(name) {
                Some(Kind::Alias(integer)) => *ty = integer.clone(),
                Some(kind) => *name = self.name_record(name, kind, role, owner),
                None => {}
            },
            _ => {}
        }
    }

    fn name_record(
        &mut self,
        made_up: &str,
        kind: &Kind,
        role: &str,
        owner: &Declaration,
    ) -> String {
        if let Some(ours) = self.names.get(made_up) {
            return ours.clone();
        }
        let ours = format!("{}_{role}", owner.name.trim_start_matches('_'));
        self.names.insert(made_up.to_owned(), ours.clone());
        self.add(Declaration::new(&ours, kind.clone(), owner.origin.clone()));
        ours
    }
}

/// Replaces a struct's anonymous members by their fields, where that moves nothing. Of a union,
/// only the first field is taken.
fn flatten(record: &Record, types: &Types) -> Record {
    let mut flat = record.clone();
    if !flat.is_union {
        let mut position = 0;
        while position < flat.fields.len() {
            match with_member_inlined(&flat, position, types) {
                // The position stays, since the first new field may be anonymous too.
                Some(flatter) => flat = flatter,
                None => position += 1,
            }
        }
    }
    number_anonymous_members(&mut flat.fields);
    flat
}

/// Calls them `anonymous_1` and so on, and skips the names that other fields have.
fn number_anonymous_members(fields: &mut [Member]) {
    let taken: Vec<_> = fields.iter().map(|field| field.name.clone()).collect();
    let free_names = (1..)
        .map(|number| format!("anonymous_{number}"))
        .filter(|name| !taken.contains(name));
    let anonymous = fields
        .iter_mut()
        .filter(|field| field.name.starts_with(ANONYMOUS_FIELD));
    for (field, name) in anonymous.zip(free_names) {
        field.name = name;
    }
}

/// `outer`, with the anonymous member at `position` replaced by its fields. `None` if that member
/// has a name, or if the layout would change.
fn with_member_inlined(outer: &Record, position: usize, types: &Types) -> Option<Record> {
    let member = &outer.fields[position];
    if !member.name.starts_with(ANONYMOUS_FIELD) {
        return None;
    }
    let inner = types.record(&member.ty)?;
    let inner_placement = types.place_fields(inner)?;
    let new_fields = if inner.is_union {
        let first = inner.fields.first()?;
        if types.layout(&first.ty)? != inner_placement.layout {
            return None;
        }
        vec![first.clone()]
    } else {
        inner.fields.clone()
    };

    // Each new field must be where it was inside the member, and all else must stay in place.
    let Placement {
        layout,
        mut offsets,
    } = types.place_fields(outer)?;
    let start = offsets[position];
    let new_offsets = inner_placement.offsets[..new_fields.len()]
        .iter()
        .map(|offset| start + offset);
    offsets.splice(position..=position, new_offsets);
    let expected = Placement { layout, offsets };

    let mut inlined = outer.clone();
    inlined.fields.splice(position..=position, new_fields);
    inlined.hides_members |= inner.is_union;
    if types.place_fields(&inlined)? != expected {
        return None;
    }
    Some(inlined)
}

#[cfg(test)]
mod tests {
    use super::super::super::files::declarations;
    use super::*;

    /// The fields of a struct that has `before`, then `inner` as an anonymous member.
    fn fields(before: &str, inner: &str) -> Vec<String> {
        let text = format!("struct a {{ {before} __bindgen_anon_1: _bindgen_ty_1 }} {inner}");
        let resolved = resolve(&declarations(&text), Target::X86_64);
        let Kind::Record(record) = &resolved.last().unwrap().kind else {
            panic!("{resolved:?}");
        };
        record
            .fields
            .iter()
            .map(|f| format!("{}: {}", f.name, f.ty))
            .collect()
    }

    #[test]
    fn a_union_becomes_its_first_member_only_if_that_fills_it() {
        assert_eq!(
            fields("", "union _bindgen_ty_1 { x: u64, y: u8 }"),
            ["x: u64"]
        );
        for kept in ["x: u8, y: u64", "x: [u32; 2], y: u64"] {
            let union = format!("union _bindgen_ty_1 {{ {kept} }}");
            assert_eq!(fields("", &union), ["anonymous_1: a_anonymous_1"]);
        }
    }

    #[test]
    fn a_struct_is_inlined_only_if_no_field_moves() {
        let inner = "struct _bindgen_ty_1 { x: u8, y: u32 }";
        assert_eq!(fields("w: u32,", inner), ["w: u32", "x: u8", "y: u32"]);
        assert_eq!(
            fields("w: u8,", inner),
            ["w: u8", "anonymous_1: a_anonymous_1"]
        );
    }
}
