//! Runs bindgen, in a way that does not depend on the machine or the target.

use super::groups::Group;
use bindgen::callbacks::{MacroParsingBehavior, ParseCallbacks};

/// Marks the C constant that holds a macro's value, and the enum of such constants.
pub const CONSTANT_PREFIX: &str = "value_of_";

#[rustfmt::skip]
const CLANG_ARGUMENTS: [&str; 9] = [
    // One target for all: the output names C types, not their sizes.
    "--target=x86_64-unknown-linux-gnu",
    // The stand-ins replace libc, and no intrinsics header is read, which may be another clang's.
    "-nostdinc", "-U__SSE__", "-U__SSE2__", "-U__MMX__",
    // The headers then declare only the first member of each anonymous union.
    "-std=c99", "-U__clang__",
    "-Wno-everything",
    // Each `clFoo_fn` type repeats a prototype, and reading both takes a quarter longer.
    "-DCL_NO_PROTOTYPES",
];

#[derive(Debug)]
struct SkipMacros;

impl ParseCallbacks for SkipMacros {
    fn will_parse_macro(&self, _: &str) -> MacroParsingBehavior {
        MacroParsingBehavior::Ignore
    }

    fn read_env_var(&self, name: &str) {
        println!("cargo::rerun-if-env-changed={name}");
    }
}

/// Returns bindgen's output, as unformatted tokens.
pub fn bindgen(package: &str, include: &str, macros: &[(&str, Group)]) -> Result<String, String> {
    let stand_ins = format!("{package}/opencl-headers/stand-ins");
    let bindings = bindgen::builder()
        .header_contents("constants.h", &typed_constants(macros))
        .clang_args(CLANG_ARGUMENTS)
        .clang_args(["-include", &format!("{package}/wrapper.h")])
        .clang_args([
            "-I",
            &stand_ins,
            "-I",
            &format!("{stand_ins}/libc"),
            "-I",
            include,
        ])
        .detect_include_paths(false)
        .parse_callbacks(Box::new(SkipMacros))
        // Everything is wanted, so no time need go into following references.
        .allowlist_recursively(false)
        .prepend_enum_name(false)
        .generate_cstr(true)
        .generate_comments(false)
        .layout_tests(false)
        .derive_debug(false)
        .use_core()
        .formatter(bindgen::Formatter::None)
        .generate();
    match bindings {
        Ok(bindings) => Ok(bindings.to_string()),
        Err(error) => Err(error
            .to_string()
            .lines()
            .next()
            .unwrap_or_default()
            .to_owned()),
    }
}

/// bindgen guesses a macro's type, and drops one with a cast or a call, so each macro becomes a
/// typed C constant for clang to evaluate. Integers go into one enum for each type, which bindgen
/// reads much faster than variables.
fn typed_constants(macros: &[(&str, Group)]) -> String {
    let (mut source, mut checks) = (String::new(), String::new());
    let mut enums: Vec<(&str, String)> = Vec::new();
    for &(name, Group { c_type, .. }) in macros {
        let if_defined = |code: String| format!("#ifdef {name}\n{code}\n#endif\n");
        if let "cl_float" | "cl_double" | "char *const" = c_type {
            source += &if_defined(format!(
                "static const {c_type} {CONSTANT_PREFIX}{name} = {name};"
            ));
        } else {
            let value = format!("({c_type})({name})");
            let member = if_defined(format!("{CONSTANT_PREFIX}{name} = {value},"));
            match enums.iter_mut().rfind(|(other, _)| *other == c_type) {
                Some((_, members)) => *members += &member,
                None => enums.push((c_type, member)),
            }
            let fits = format!("(__typeof__({name})){value} == ({name})");
            checks += &if_defined(format!(
                "_Static_assert({fits}, \"{name} does not fit {c_type}\");"
            ));
        }
    }
    for (c_type, members) in enums {
        source += &format!("enum {CONSTANT_PREFIX}{c_type} : {c_type} {{\n{members}}};\n");
    }
    source + &format!("static void check(void) {{\n{checks}}}\n")
}
