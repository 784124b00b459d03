//! Makes a typed constant of each macro that has a value.

use super::super::clang::{Evaluated, Observations};
use super::super::model::{Constant, Declaration, Kind, LeftOut, Scalar, Type, Types, Value};
use super::super::scan::{Macro, words};
use super::groups::{self, Group};
use std::collections::HashMap;

pub struct Evaluator<'a> {
    pub types: Types<'a>,
    pub declarations: &'a [Declaration],
    pub observations: &'a Observations,
    pub texts: &'a [(String, Value)],
}

impl<'a> Evaluator<'a> {
    pub fn constants(&self, macros: &'a [Macro], left_out: &mut Vec<LeftOut>) -> Vec<Declaration> {
        // A macro such as `#define GEAR GEAR` only announces an enum's member.
        let values = self.declarations.iter().filter(|d| !d.is_type());
        let declared: HashMap<&str, &Kind> = values.map(|d| (d.name.as_str(), &d.kind)).collect();
        let mut earlier: Vec<(&str, Group)> = Vec::new();
        let mut constants = Vec::new();
        for found in macros {
            let name = found.name.as_str();
            let Some(evaluated) = self.observations.evaluated(name) else {
                continue;
            };
            if declared.contains_key(name) {
                continue;
            }
            // The surest evidence comes first, and a type counts only if it can hold the value.
            let mut candidates = Vec::from_iter(groups::corrected(name));
            for heading in found.headings.iter().rev() {
                candidates.extend(self.by_heading(heading, &declared));
            }
            candidates.extend(groups::guessed(name));
            candidates.extend(self.by_cast(&found.definition));
            if found.definition.starts_with(char::is_alphabetic) {
                let original = earlier.iter().find(|row| row.0 == found.definition);
                candidates.extend(original.map(|row| row.1));
            }
            candidates.push(by_c_type(evaluated, &found.definition));

            let typed = |group: Group<'a>| Some((group, self.typed(name, evaluated, group)?));
            match candidates.into_iter().find_map(typed) {
                Some((group, constant)) => {
                    earlier.push((name, group));
                    let kind = Kind::Constant(constant);
                    constants.push(Declaration::new(name, kind, found.origin.clone()));
                }
                None => left_out.push(LeftOut::new(name, "its text cannot be a C string")),
            }
        }
        constants
    }

    /// A heading starts with the type, or with the `clGet*Info` function that takes the constants.
    fn by_heading(
        &self,
        heading: &'a str,
        declared: &HashMap<&str, &'a Kind>,
    ) -> Option<Group<'a>> {
        if let Some(group) = groups::described(heading) {
            return Some(group);
        }
        let first = words(heading).next()?;
        if let Some(Kind::Function(signature)) = declared.get(first) {
            let key = signature
                .parameters
                .iter()
                .find(|p| p.name == "param_name")?;
            return key.ty.name().map(Group::of);
        }
        let subject = words(heading).find(|word| !groups::is_filler(word))?;
        self.types.get(subject).map(|_| Group::of(subject))
    }

    /// The type of a definition such as `((cl_bitfield)1 << 40)`.
    fn by_cast(&self, definition: &'a str) -> Option<Group<'a>> {
        let first = words(definition).next()?;
        self.types.has(first).then(|| Group::of(first))
    }

    fn typed(&self, name: &str, evaluated: Evaluated, group: Group) -> Option<Constant> {
        let mut ty = Type::named(group.c_type);
        // A heading gives only the type, and the name may say what the constant is for.
        let guess = groups::guessed(name).filter(|guess| guess.c_type == group.c_type);
        let label = group.label.or(guess.and_then(|guess| guess.label));
        let value = match (evaluated, self.types.scalar(&ty)) {
            (Evaluated::Text(length), _) if group.c_type == groups::TEXT => {
                ty = Type::Text;
                let (_, text) = self.texts.iter().find(|row| row.0 == name)?;
                // bindgen cuts a string at its first NUL.
                let is_whole = matches!(text, Value::Text(bytes) if bytes.len() as u64 == length);
                is_whole.then(|| text.clone())?
            }
            (Evaluated::Float(_, number), Some(Scalar::Float(size))) => {
                let is_exact = number.is_nan() || f64::from(number as f32) == number;
                (size == 8 || is_exact).then_some(Value::Float(number))?
            }
            (
                Evaluated::Integer(own, number),
                Some(to @ (Scalar::Signed(_) | Scalar::Unsigned(_))),
            ) => {
                // The conversion is C's, and must lose no bit.
                (own.wrap(to.wrap(number)) == number).then(|| Value::Integer {
                    number: to.wrap(number),
                    decimal: to.wrap(number) < 10 || label.is_some_and(groups::is_counted),
                })?
            }
            _ => return None,
        };
        Some(Constant { ty, value, label })
    }
}

/// The OpenCL type that is as wide as the value's own. It is signed only for a negative value.
fn by_c_type(evaluated: Evaluated, definition: &str) -> Group<'static> {
    // `(1 << 31)` is negative in C, but it is a flag like the 31 before it.
    let is_flag = definition.contains("<<") && !definition.contains(['-', '~']);
    Group::of(match evaluated {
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
