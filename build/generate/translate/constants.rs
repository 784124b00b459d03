//! Makes a typed constant of each macro that has a value.

use super::super::clang::Evaluated;
use super::super::index::Macro;
use super::super::model::{
    Constant, Declaration, Kind, LeftOut, Literal, Member, NumberType, Target, Type, Types,
};
use super::super::scan::words;
use super::groups::{self, Group};
use super::macros::Values;
use super::verify;
use std::collections::{HashMap, HashSet};

/// Headings may also name what is in `earlier`.
pub fn add(
    declarations: &mut Vec<Declaration>,
    earlier: &[Declaration],
    target: Target,
    values: Values,
    left_out: &mut LeftOut,
) {
    let values_so_far = earlier
        .iter()
        .chain(&*declarations)
        .filter(|d| !d.is_type());
    let mut typer = Typer {
        types: Types::new(declarations, target).or(earlier),
        declared: values_so_far.map(|d| (d.name.as_str(), &d.kind)).collect(),
        groups: HashMap::new(),
    };
    let (mut constants, mut hidden) = (Vec::new(), HashSet::new());
    for (found, value) in values {
        let name = found.name.as_str();
        // A macro hides an enum's member, unless it only announces that, as `#define GEAR GEAR` does.
        if let Some(Kind::Constant(member)) = typer.declared.get(name)
            && let Ok(Evaluated::Integer(_, ours)) = &value
            && matches!(member.value, Literal::Integer { number, .. } if number == *ours)
        {
            continue;
        }
        hidden.extend(Some(name).filter(|_| !found.has_parameters));
        let reason = match value.map(|value| typer.constant(found, &value)) {
            Ok(Some(constant)) if name.is_ascii() && !name.contains('$') => {
                let kind = Kind::Constant(constant);
                constants.push(Declaration::new(name, kind, found.origin.clone()));
                continue;
            }
            Ok(_) => "Rust cannot spell its name or its value".to_owned(),
            Err(reason) => reason,
        };
        left_out.insert(name.to_owned(), reason);
    }
    declarations.retain(|d| !matches!(d.kind, Kind::Constant(_)) || !hidden.contains(&*d.name));
    declarations.extend(constants);
}

struct Typer<'a> {
    types: Types<'a>,
    /// The functions and constants that are not these macros.
    declared: HashMap<&'a str, &'a Kind>,
    /// The group of each macro so far, and whether it is a flag.
    groups: HashMap<&'a str, (Group<'a>, bool)>,
}

impl<'a> Typer<'a> {
    fn constant(&mut self, found: &'a Macro, value: &Evaluated) -> Option<Constant> {
        let name = found.name.as_str();
        let mut tokens: Vec<_> = found.definition.iter().map(String::as_str).collect();
        tokens.retain(|token| !matches!(*token, "(" | ")"));
        let original = match tokens[..] {
            [word] => self.group_of(word),
            _ => None,
        };
        // `(1 << 31)` is negative in C, but it is a flag like the 31 before it.
        let is_flag = matches!(tokens[..], [bits, "<<", _] if bits.starts_with(char::is_numeric))
            || original.is_some_and(|(_, is_flag)| is_flag);

        // The surest evidence comes first, and a type counts only if it can hold the value.
        let mut candidates = Vec::from_iter(groups::corrected(name));
        for heading in found.headings.iter().rev() {
            candidates.extend(self.by_heading(heading));
        }
        candidates.extend(groups::guessed(name));
        // This is the type of a definition such as `((cl_bitfield)1 << 40)`.
        let mut start = found.definition.iter().skip_while(|token| *token == "(");
        if let (Some(cast), Some(")")) = (start.next(), start.next().map(String::as_str)) {
            candidates.push(Group::of(cast));
        }
        candidates.extend(original.map(|(group, _)| group));
        candidates.push(by_c_type(value, is_flag));

        let typed = |group| Some((group, self.typed(name, value, is_flag, group)?));
        let (group, constant) = candidates.into_iter().find_map(typed)?;
        self.groups.insert(name, (group, is_flag));
        Some(constant)
    }

    fn group_of(&self, constant: &str) -> Option<(Group<'a>, bool)> {
        match (self.groups.get(constant), self.declared.get(constant)) {
            (None, Some(&Kind::Constant(found))) => Some((Group::of(found.ty.name()?), false)),
            (known, _) => known.copied(),
        }
    }

    /// A heading starts with the type, or with the `clGet*Info` function that takes the constants.
    fn by_heading(&self, heading: &'a str) -> Option<Group<'a>> {
        if let Some(group) = groups::described(heading) {
            return Some(group);
        }
        if let Some(Kind::Function(signature)) = self.declared.get(words(heading).next()?) {
            let is_key = |parameter: &&Member| parameter.name == "param_name";
            let key = signature.parameters.iter().find(is_key)?;
            return key.ty.name().map(Group::of);
        }
        let subject = words(heading).find(|word| !groups::is_filler(word))?;
        self.types.get(subject).map(|_| Group::of(subject))
    }

    fn typed(
        &self,
        name: &str,
        value: &Evaluated,
        is_flag: bool,
        group: Group,
    ) -> Option<Constant> {
        let mut ty = Type::named(group.c_type);
        // A heading gives only the type, and the name may say what the constant is for.
        let guess = groups::guessed(name).filter(|guess| guess.c_type == group.c_type);
        let label = group.label.or(guess.and_then(|guess| guess.label));
        let value = match (value, self.types.number_type(&ty)) {
            (Evaluated::Text(text), _) if group.c_type == groups::TEXT => {
                ty = Type::Text;
                Literal::Text(text.clone())
            }
            (&Evaluated::Float(_, number), Some(NumberType::Float(size))) => {
                let is_exact = number.is_nan() || f64::from(number as f32) == number;
                (size == 8 || is_exact).then_some(Literal::Float(number))?
            }
            (&Evaluated::Integer(own, mut number), Some(to)) => {
                // A flag is converted as C does, and must lose no bit. All else keeps its value.
                if is_flag && own.wrap(to.wrap(number)) == number {
                    number = to.wrap(number);
                }
                let decimal = number < 10 || label.is_some_and(groups::is_counted);
                Literal::Integer { number, decimal }
            }
            _ => return None,
        };
        let constant = Constant { ty, value, label };
        verify::is_literal(&constant, &self.types).then_some(constant)
    }
}

/// The OpenCL type that is as wide as the value's own. It is signed only for a negative value.
fn by_c_type(value: &Evaluated, is_flag: bool) -> Group<'static> {
    Group::of(match *value {
        Evaluated::Text(_) => groups::TEXT,
        Evaluated::Float(own, _) if own.size() == 4 => "cl_float",
        Evaluated::Float(..) => "cl_double",
        Evaluated::Integer(own, number) => match (own.size(), number < 0 && !is_flag) {
            (8, true) => "cl_long",
            (8, false) => "cl_ulong",
            (_, true) => "cl_int",
            (_, false) => "cl_uint",
        },
    })
}
