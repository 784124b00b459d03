//! Has clang evaluate the headers' macros.

use super::super::clang::{CFile, Evaluated};
use super::super::error::Error;
use super::super::index::Macro;
use super::super::model::Target;
use super::super::model::graph::Graph;
use super::super::scan;
use std::collections::HashSet;

/// Macros that configure the headers and mean nothing to a program.
const SWITCH_PREFIXES: [&str; 11] = [
    "_",
    "CL_ALIGNED",
    "CL_API_",
    "CL_CALLBACK",
    "CL_ENABLE_BETA_EXTENSIONS",
    "CL_EXT_PREFIX_",
    "CL_EXT_SUFFIX_",
    "CL_HAS_",
    "CL_PROGRAM_STRING_DEBUG_INFO",
    "CL_TARGET_OPENCL_VERSION",
    "CL_USE_DEPRECATED_",
];

pub const SWITCH: &str = "it is empty, or named like a macro that configures a header";

/// The expressions that give the fields of `Target`, in their order.
const TARGET_EXPRESSIONS: [&str; 4] = [
    "sizeof(void *)",
    "sizeof(long)",
    "_Alignof(long long)",
    "(char)-1 < 0",
];

pub struct Evaluation<'a> {
    pub target: Target,
    pub values: Vec<MacroValue<'a>>,
}

pub struct MacroValue<'a> {
    pub c_macro: &'a Macro,
    /// An error is the reason why it has no value.
    pub value: Result<Evaluated, String>,
}

/// The target is described in the same run of clang, since each run parses the headers again.
pub fn evaluate<'a>(c_file: &CFile, macros: &'a [Macro]) -> Result<Evaluation<'a>, Error> {
    let fragments = fragments(macros);
    let mut expressions = TARGET_EXPRESSIONS.to_vec();
    for c_macro in macros {
        if reason_to_skip(c_macro, &fragments).is_none() {
            expressions.push(&c_macro.name);
        }
    }
    let mut results = c_file.evaluate(&expressions)?.into_iter();

    let target = Target {
        pointer_size: target_number(results.next())?,
        long_size: target_number(results.next())?,
        wide_align: target_number(results.next())?,
        char_is_signed: target_number(results.next())? != 0,
    };
    let mut values = Vec::new();
    for c_macro in macros {
        let value = match reason_to_skip(c_macro, &fragments) {
            Some(reason) => Err(reason.to_owned()),
            None => results.next().expect("each expression has a result"),
        };
        values.push(MacroValue { c_macro, value });
    }
    Ok(Evaluation { target, values })
}

fn target_number(result: Option<Result<Evaluated, String>>) -> Result<u64, Error> {
    match result {
        Some(Ok(Evaluated::Integer(_, number))) => Ok(number as u64),
        _ => Err(Error::Generator("clang cannot describe the target".into())),
    }
}

/// Why clang is not asked for a macro's value, if it is not.
fn reason_to_skip(c_macro: &Macro, fragments: &HashSet<&str>) -> Option<&'static str> {
    if is_switch(c_macro) {
        Some(SWITCH)
    } else if c_macro.has_parameters {
        Some("it is a function-like macro")
    } else if fragments.contains(c_macro.name.as_str()) {
        Some("it is not an expression")
    } else {
        None
    }
}

fn is_switch(c_macro: &Macro) -> bool {
    let Macro {
        name, definition, ..
    } = c_macro;
    let announces_extension = scan::extension(name).is_some() && definition == &["1"];
    definition.is_empty()
        || SWITCH_PREFIXES.iter().any(|start| name.starts_with(start))
        || scan::version_number(name).is_some()
        || announces_extension
}

/// The macros that are fragments, and those that use one.
fn fragments(macros: &[Macro]) -> HashSet<&str> {
    let mut users = Graph::default();
    let mut fragments = Vec::new();
    for c_macro in macros {
        for token in &c_macro.definition {
            users.add_edge(token, &c_macro.name);
        }
        if is_fragment(&c_macro.definition) {
            fragments.push(c_macro.name.as_str());
        }
    }
    users.reachable(fragments)
}

/// Whether a definition is a statement or has a stray bracket. If clang were asked for its value,
/// it would lose the macros after it too.
fn is_fragment(definition: &[String]) -> bool {
    let mut expected_closers = Vec::new();
    for token in definition {
        match token.as_str() {
            "(" => expected_closers.push(")"),
            "[" => expected_closers.push("]"),
            closer @ (")" | "]") => {
                let expected = expected_closers.pop();
                if expected != Some(closer) {
                    return true;
                }
            }
            "{" | "}" | ";" => return true,
            _ => {}
        }
    }
    !expected_closers.is_empty()
}
