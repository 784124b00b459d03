//! Chooses the type of a macro's constant.

use super::super::clang::Evaluated;
use super::super::index::Macro;
use super::super::model::{Constant, Declaration, Kind, Literal, NumberType, Target, Type, Types};
use super::super::scan::words;
use super::groups::{self, Group};
use super::verify;
use std::collections::HashMap;

pub struct Typer<'a> {
    types: Types<'a>,
    /// The functions and constants that are not these macros.
    declared: HashMap<&'a str, &'a Kind>,
    /// What was chosen for each macro so far.
    chosen: HashMap<&'a str, Choice<'a>>,
}

#[derive(Clone, Copy)]
struct Choice<'a> {
    group: Group<'a>,
    /// Whether the value is a shifted number. `(1 << 31)` is negative in C, but it is a flag like the 31 before it.
    is_flag: bool,
}

impl<'a> Typer<'a> {
    /// A name in `declarations` hides the same one in `earlier`.
    pub fn new(
        declarations: &'a [Declaration],
        earlier: &'a [Declaration],
        target: Target,
    ) -> Self {
        let declared = earlier
            .iter()
            .chain(declarations)
            .filter(|d| !d.is_type())
            .map(|d| (d.name.as_str(), &d.kind))
            .collect();
        Self {
            types: Types::new(declarations, target).with_fallback(earlier),
            declared,
            chosen: HashMap::new(),
        }
    }

    /// The function or constant of this name, unless it is one of these macros.
    pub fn declared(&self, name: &str) -> Option<&'a Kind> {
        self.declared.get(name).copied()
    }

    /// The constant, with the first type that can hold its value.
    pub fn constant(&mut self, c_macro: &'a Macro, value: &Evaluated) -> Option<Constant> {
        let tokens = without_parentheses(&c_macro.definition);
        // A macro that only repeats another constant can be typed like that one.
        let repeated = match tokens[..] {
            [name] => self.choice_for(name),
            _ => None,
        };
        let is_flag = is_shifted_number(&tokens) || repeated.is_some_and(|choice| choice.is_flag);

        // The surest evidence comes first.
        let mut candidates = Vec::new();
        candidates.extend(groups::corrected(&c_macro.name));
        for heading in c_macro.headings.iter().rev() {
            candidates.extend(self.by_heading(heading));
        }
        candidates.extend(groups::guessed(&c_macro.name));
        candidates.extend(leading_cast(&c_macro.definition).map(Group::of));
        candidates.extend(repeated.map(|choice| choice.group));
        candidates.push(by_c_type(value, is_flag));

        for group in candidates {
            let choice = Choice { group, is_flag };
            if let Some(constant) = self.try_choice(&c_macro.name, value, choice) {
                self.chosen.insert(&c_macro.name, choice);
                return Some(constant);
            }
        }
        None
    }

    fn choice_for(&self, name: &str) -> Option<Choice<'a>> {
        if let Some(&choice) = self.chosen.get(name) {
            return Some(choice);
        }
        let Kind::Constant(constant) = self.declared(name)? else {
            return None;
        };
        Some(Choice {
            group: Group::of(constant.ty.name()?),
            is_flag: false,
        })
    }

    /// A heading starts with the type, or with the `clGet*Info` function that takes the constants.
    fn by_heading(&self, heading: &'a str) -> Option<Group<'a>> {
        if let Some(group) = groups::described(heading) {
            return Some(group);
        }
        let first_word = words(heading).next()?;
        if let Some(Kind::Function(signature)) = self.declared(first_word) {
            let key = signature
                .parameters
                .iter()
                .find(|parameter| parameter.name == "param_name")?;
            return key.ty.name().map(Group::of);
        }
        let subject = words(heading).find(|word| !groups::is_filler(word))?;
        let is_type = self.types.get(subject).is_some();
        is_type.then_some(Group::of(subject))
    }

    /// `None` if the group's type cannot hold the value.
    fn try_choice(&self, name: &str, value: &Evaluated, choice: Choice) -> Option<Constant> {
        let Choice { group, is_flag } = choice;
        let label = label(name, group);
        let mut ty = Type::named(group.c_type);
        let value = match (value, self.types.number_type(&ty)) {
            (Evaluated::Text(text), _) if group.c_type == groups::TEXT => {
                ty = Type::Text;
                Literal::Text(text.clone())
            }
            (&Evaluated::Float(_, number), Some(NumberType::Float(size)))
                if size == 8 || fits_f32(number) =>
            {
                Literal::Float(number)
            }
            (&Evaluated::Integer(from, mut number), Some(to)) => {
                // A flag is converted as C does, if that loses no bit. All else keeps its value.
                let converted = to.wrap(number);
                if is_flag && from.wrap(converted) == number {
                    number = converted;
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

fn without_parentheses(definition: &[String]) -> Vec<&str> {
    definition
        .iter()
        .map(String::as_str)
        .filter(|token| !matches!(*token, "(" | ")"))
        .collect()
}

fn is_shifted_number(tokens: &[&str]) -> bool {
    matches!(tokens, [number, "<<", _] if number.starts_with(char::is_numeric))
}

/// `cl_bitfield` for a definition such as `((cl_bitfield)1 << 40)`.
fn leading_cast(definition: &[String]) -> Option<&str> {
    let start = definition.iter().position(|token| token != "(")?;
    match &definition[start..] {
        [ty, closer, ..] if closer == ")" => Some(ty),
        _ => None,
    }
}

/// A heading often gives only the type. The name may then say what the constant is for.
fn label(name: &str, group: Group) -> Option<&'static str> {
    if group.label.is_some() {
        return group.label;
    }
    let guess = groups::guessed(name)?;
    if guess.c_type == group.c_type {
        guess.label
    } else {
        None
    }
}

fn fits_f32(number: f64) -> bool {
    number.is_nan() || f64::from(number as f32) == number
}

/// The OpenCL type that is as wide as the value's own. It is signed only for a negative value.
fn by_c_type(value: &Evaluated, is_flag: bool) -> Group<'static> {
    Group::of(match *value {
        Evaluated::Text(_) => groups::TEXT,
        Evaluated::Float(ty, _) if ty.size() == 4 => "cl_float",
        Evaluated::Float(..) => "cl_double",
        Evaluated::Integer(ty, number) => {
            let is_signed = number < 0 && !is_flag;
            match ty.size() {
                8 if is_signed => "cl_long",
                8 => "cl_ulong",
                _ if is_signed => "cl_int",
                _ => "cl_uint",
            }
        }
    })
}
