//! Reads the snapshot, so that tests take their lists from the bindings.

pub const TYPES: &str = include_str!("../../src/c_api/snapshot/types.rs");
pub const FUNCTION_TYPES: &str = include_str!("../../src/c_api/snapshot/function_types.rs");
pub const CONSTANTS: &str = include_str!("../../src/c_api/snapshot/constants.rs");
pub const FUNCTIONS: &str = include_str!("../../src/c_api/snapshot/functions.rs");
pub const EXTENSIONS: &str = include_str!("../../src/c_api/snapshot/extensions.rs");

pub struct Constant {
    pub name: &'static str,
    pub rust_type: &'static str,
    pub value: &'static str,
    pub group: &'static str,
    pub beta: bool,
    /// Whether its documentation leads to a key in `info`.
    pub links_to_key: bool,
}

impl Constant {
    pub fn number(&self) -> i64 {
        match self.value.strip_prefix("0x") {
            Some(digits) => i64::from_str_radix(digits, 16).unwrap(),
            None => self.value.parse().unwrap(),
        }
    }
}

fn between(text: &'static str, start: &str, end: &str) -> Option<&'static str> {
    Some(text.split_once(start)?.1.split_once(end)?.0)
}

pub fn constants() -> Vec<Constant> {
    let constant = |item: &'static str| Constant {
        name: between(item, "pub const ", ":").unwrap(),
        rust_type: between(item, ": ", " = ").unwrap(),
        value: item
            .trim_end()
            .trim_end_matches(';')
            .rsplit_once(" = ")
            .unwrap()
            .1,
        group: between(item, "/// ", ". ").unwrap().trim_matches('`'),
        beta: item.starts_with("#[cfg"),
        links_to_key: item.contains("(crate::info::"),
    };
    CONSTANTS.split("\n\n").skip(1).map(constant).collect()
}

/// Each `pub type` of `TYPES`, with what it stands for.
pub fn aliases() -> Vec<(&'static str, &'static str)> {
    let alias = |line: &'static str| {
        line.strip_prefix("pub type ")?
            .strip_suffix(';')?
            .split_once(" = ")
    };
    TYPES.lines().filter_map(alias).collect()
}

/// The functions of `FUNCTIONS` or `EXTENSIONS`, each with its line of documentation.
pub fn functions(file: &'static str) -> Vec<(&'static str, &'static str)> {
    let pairs = file.lines().skip(1).zip(file.lines());
    pairs
        .filter_map(|(line, doc)| Some((between(line, "    fn ", "(")?, doc)))
        .collect()
}
