//! The enums and their rows, held against the constants of the bindings.

use super::{QUERY_ROWS, VALUE_ROWS, rows_by_constant};
use crate::enums::with_enums;
use opencl_ffi::*;
use support::snapshot::{self, Constant};

struct Table {
    name: &'static str,
    group: &'static str,
    /// Each variant's Rust name, C name and value.
    variants: Vec<(String, &'static str, i64)>,
}

fn tables() -> Vec<Table> {
    macro_rules! tables {
        ($($(#[$cfg:meta])? $name:ident: $raw:ident,)*) => {
            vec![$($(#[$cfg])? Table {
                name: stringify!($name),
                group: match stringify!($raw) {
                    "cl_int" => "Command execution status",
                    c_type => c_type,
                },
                variants: $name::ALL.iter().map(|&v| (format!("{v:?}"), v.name(), v as i64)).collect(),
            },)*]
        };
    }
    with_enums!(tables)
}

fn available_constants() -> Vec<Constant> {
    let mut constants = snapshot::constants();
    constants.retain(|constant| cfg!(feature = "beta") || !constant.beta);
    constants
}

fn camel_case(name: &str) -> String {
    name.split('_')
        .map(|word| word[..1].to_uppercase() + &word[1..].to_lowercase())
        .collect()
}

#[test]
fn exactly_the_constants_that_have_a_key_link_to_one() {
    let rows = rows_by_constant(QUERY_ROWS);
    for constant in snapshot::constants() {
        let has_key = rows.contains_key(constant.name);
        assert_eq!(constant.links_to_key, has_key, "{}", constant.name);
    }
}

#[test]
fn every_constant_of_a_group_has_a_variant() {
    let constants = available_constants();
    let sources = [QUERY_ROWS, VALUE_ROWS].concat();
    let rows = rows_by_constant(&sources);
    for table in tables() {
        let members = constants
            .iter()
            .filter(|c| c.group == table.group && !c.name.contains("LIST_END"));
        for constant @ Constant { name, .. } in members {
            let has_value = table
                .variants
                .iter()
                .any(|variant| variant.2 == constant.number());
            assert!(has_value, "{} has no variant for {name}", table.name);
            // A row of values repeats the name, as its alias in the documentation.
            let is_whole = |row: &&str| row.contains("=>") || row.contains(&format!("\"{name}\""));
            assert!(
                rows.get(name).is_some_and(is_whole),
                "{name} has no row or alias"
            );
        }
    }
}

#[test]
fn every_info_type_has_an_enum() {
    let (tables, constants) = (tables(), snapshot::constants());
    for (c_type, target) in snapshot::aliases() {
        let is_beta = constants
            .iter()
            .find(|c| c.group == c_type)
            .is_some_and(|c| c.beta);
        if c_type.contains("_info") && target == "cl_uint" && (cfg!(feature = "beta") || !is_beta) {
            assert!(
                tables
                    .iter()
                    .any(|table| table.name == camel_case(&c_type[3..])),
                "{c_type}"
            );
        }
    }
}

#[test]
fn every_variant_has_its_constants_name_and_value() {
    let constants = available_constants();
    for table in tables() {
        for (variant, c_name, value) in table.variants {
            let constant = constants
                .iter()
                .find(|constant| constant.name == c_name)
                .unwrap();
            assert_eq!(constant.number(), value, "{c_name}");
            assert!(
                camel_case(c_name).ends_with(&variant),
                "{variant} is not named after {c_name}"
            );
        }
    }
}

#[test]
fn every_status_code_has_a_name() {
    let mut codes = snapshot::constants();
    codes.retain(|constant| constant.group == "Status code");
    assert!(codes.len() > 100);
    for code in &codes {
        let first = codes
            .iter()
            .find(|other| other.value == code.value)
            .unwrap();
        assert_eq!(ClError(code.number() as cl_int).name(), Some(first.name));
    }
}
