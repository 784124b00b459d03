//! Has clang evaluate the headers' macros.

use super::super::clang::{CFile, Evaluated};
use super::super::error::Error;
use super::super::index::Macro;
use super::super::model::{Target, prune};
use super::super::scan;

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

/// The fields of `Target`.
const TARGET: [&str; 4] = [
    "sizeof(void *)",
    "sizeof(long)",
    "_Alignof(long long)",
    "(char)-1 < 0",
];

/// Each macro with its value, or with the reason why it has none.
pub type Values<'a> = Vec<(&'a Macro, Result<Evaluated, String>)>;

fn is_switch(found: &Macro) -> bool {
    let name = &found.name;
    found.definition.is_empty()
        || SWITCH_PREFIXES.iter().any(|start| name.starts_with(start))
        || scan::version_number(name).is_some()
        || scan::extension(name).is_some() && found.definition == ["1"]
}

pub fn evaluate<'a>(c_file: &CFile, macros: &'a [Macro]) -> Result<(Target, Values<'a>), Error> {
    let fragments = macros.iter().filter(|found| is_fragment(&found.definition));
    let uses = |found: &'a Macro| found.definition.iter().map(|word| (&*found.name, &**word));
    let fragments = fragments.map(|found| found.name.as_str()).collect();
    let fragments = prune::with_users(fragments, macros.iter().flat_map(uses));
    let reason = |found: &Macro| match found {
        _ if is_switch(found) => Some(SWITCH),
        _ if found.has_parameters => Some("it is a function-like macro"),
        _ if fragments.contains(&*found.name) => Some("it is not an expression"),
        _ => None,
    };
    let mut expressions = TARGET.to_vec();
    let wanted = macros.iter().filter(|found| reason(found).is_none());
    expressions.extend(wanted.map(|found| found.name.as_str()));
    let mut results = c_file.evaluate(&expressions)?.into_iter();

    let mut number = || match results.next() {
        Some(Ok(Evaluated::Integer(_, number))) => Ok(number as u64),
        _ => Err(Error::Generator("clang cannot describe the target".into())),
    };
    let target = Target {
        pointer_size: number()?,
        long_size: number()?,
        wide_align: number()?,
        char_is_signed: number()? != 0,
    };
    let value = |found| match reason(found) {
        Some(reason) => Some((found, Err(reason.to_owned()))),
        None => Some((found, results.next()?)),
    };
    Ok((target, macros.iter().filter_map(value).collect()))
}

/// Whether a definition is a statement or has a stray bracket. If clang were asked for its value,
/// it would lose the macros after it too.
fn is_fragment(definition: &[String]) -> bool {
    let mut open = Vec::new();
    for token in definition {
        match token.as_str() {
            "(" => open.push(")"),
            "[" => open.push("]"),
            closer @ (")" | "]") if open.pop() != Some(closer) => return true,
            "{" | "}" | ";" => return true,
            _ => {}
        }
    }
    !open.is_empty()
}
