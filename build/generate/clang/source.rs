//! The C file that bindgen reads: the headers, then an evaluation of each macro.

use super::super::model::LeftOut;
use super::super::request::Request;
use super::super::scan::{Index, Macro, without_literals, words};
use std::collections::HashSet;
use std::path::Path;

const MARKER: &str = "not a fault, but the start of part ";

/// A part of the source that an error can be blamed on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part<'a> {
    /// Our own C code, and clang's setup.
    Tools,
    Headers,
    ExtraHeader(&'a Path),
    /// The lines that hide a function's prototype.
    Prototype(&'a str),
    Macro(&'a str),
}

pub struct Source<'a> {
    parts: Vec<(Part<'a>, String)>,
}

impl<'a> Source<'a> {
    pub fn new(request: &Request<'a>, index: &'a Index, left_out: &mut Vec<LeftOut>) -> Self {
        let include = |path: &Path| format!("#include \"{}\"\n", path.display());
        // A header that ends inside a declaration is only noticed at the next one.
        let end = |number: usize| format!("enum {{ opencl_ffi_end_{number} }};\n");
        let mut parts = vec![(Part::Tools, String::new())];
        parts.push((Part::Headers, include(&request.wrapper()) + &end(0)));
        for header in request.extra_headers {
            let text = include(header) + &end(parts.len());
            parts.push((Part::ExtraHeader(header), text));
        }
        parts.push((Part::Tools, include_str!("values.h").to_owned()));

        // bindgen does not look into a function's body.
        parts.push((
            Part::Tools,
            "static void opencl_ffi_hide(void) {\n".to_owned(),
        ));
        for name in &index.with_pointer_type {
            parts.push((Part::Prototype(name), format!("FFI_HIDE({name})\n")));
        }
        parts.push((Part::Tools, "}\n".to_owned()));

        let macros = &index.macros;
        let texts = with_users(macros, &|definition| definition.contains(['"', '#']));
        let fragments = with_users(macros, &is_fragment);
        let mut members = Vec::new();
        for Macro {
            name, definition, ..
        } in macros.iter().filter(|found| !found.has_parameters)
        {
            let evaluation = |how: &str| {
                let text = format!("#ifdef {name}\n{how}({name})\n#endif\n");
                (Part::Macro(name), text)
            };
            if fragments.contains(name.as_str()) {
                left_out.push(LeftOut::new(name, "it is not an expression"));
                continue;
            }
            members.push(evaluation("FFI_EVALUATE"));
            match (texts.contains(name.as_str()), definition.starts_with('(')) {
                (true, true) => parts.push(evaluation("FFI_EVALUATE_ENCLOSED_TEXT")),
                (true, false) => parts.push(evaluation("FFI_EVALUATE_TEXT")),
                (false, _) => {}
            }
        }
        let start = "enum opencl_ffi_values : unsigned long long {\n";
        parts.push((Part::Tools, start.to_owned()));
        parts.extend(members);
        parts.push((Part::Tools, "opencl_ffi_last };\n".to_owned()));
        Self { parts }
    }

    /// The source, with an `#error` before each part whose index `is_marked`.
    ///
    /// clang reports errors in order, so a real one follows the marker of the part that caused it.
    /// Its own location is of no use, since that may be in any macro that the part expands.
    pub fn text(&self, is_marked: &dyn Fn(usize) -> bool) -> String {
        let mut source = String::new();
        for (index, (_, text)) in self.parts.iter().enumerate() {
            if is_marked(index) {
                source += &format!("#error {MARKER}{index}\n");
            }
            source += text;
        }
        source
    }

    pub fn part(&self, index: usize) -> Part<'a> {
        self.parts.get(index).map_or(Part::Tools, |found| found.0)
    }

    pub fn remove(&mut self, part: Part) {
        self.parts.retain(|(other, _)| *other != part);
    }
}

/// Each real error among those of a marked source, with the index of the marker before it.
pub fn after_markers(errors: &str) -> Vec<(usize, &str)> {
    let mut index = 0;
    let mut real = Vec::new();
    for error in errors.lines() {
        match error.rsplit_once(MARKER).and_then(|(_, n)| n.parse().ok()) {
            Some(next) => index = next,
            None => real.push((index, error)),
        }
    }
    real
}

/// Whether a definition is a statement or has a stray bracket. If clang were asked for its value,
/// it would report errors in the macros after it too.
fn is_fragment(definition: &str) -> bool {
    let mut depth = 0_u32;
    for byte in without_literals(definition).bytes() {
        match byte {
            b'(' | b'[' => depth += 1,
            b')' | b']' if depth > 0 => depth -= 1,
            b')' | b']' | b'{' | b'}' | b';' => return true,
            _ => {}
        }
    }
    depth > 0
}

/// The macros whose definitions pass `test`, and all that use one of those.
fn with_users<'a>(macros: &'a [Macro], test: &dyn Fn(&str) -> bool) -> HashSet<&'a str> {
    let passing = macros.iter().filter(|found| test(&found.definition));
    let mut found: HashSet<&str> = passing.map(|found| found.name.as_str()).collect();
    loop {
        let known = found.len();
        for Macro {
            name, definition, ..
        } in macros
        {
            if words(definition).any(|word| found.contains(word)) {
                found.insert(name);
            }
        }
        if found.len() == known {
            return found;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_belongs_to_the_marker_before_it() {
        let errors = format!("early\nf.h:1:2: error: {MARKER}4\nf.h:1:2: error: {MARKER}7\nlate\n");
        assert_eq!(after_markers(&errors), [(0, "early"), (7, "late")]);
    }

    #[test]
    fn brackets_count_only_outside_literals() {
        for expression in ["(1 << 2)", "'('", r#""a\";{""#] {
            assert!(!is_fragment(expression), "{expression}");
        }
        for fragment in ["(", ")(", "{1, 2}", "f();"] {
            assert!(is_fragment(fragment), "{fragment}");
        }
    }
}
