//! Decides whether an added name really belongs where it stands in its header.
//!
//! No header marks the end of an extension, so a vendor's addition often follows one that it has
//! nothing to do with. The vendor's suffix in the name tells them apart.

use super::super::model::{Declaration, Home, Kind, Literal, Origin};
use std::collections::HashMap;

/// The snapshot's extensions, and whether each is beta.
pub struct KnownExtensions<'a>(HashMap<&'a str, bool>);

impl<'a> KnownExtensions<'a> {
    pub fn new(snapshot: &'a [Declaration]) -> Self {
        let mut extensions = HashMap::new();
        for declaration in snapshot {
            if let Kind::Constant(constant) = &declaration.kind
                && let Literal::Text(name) = &constant.value
                && let Ok(name) = str::from_utf8(name)
            {
                extensions.insert(name, declaration.origin.beta);
            }
        }
        Self(extensions)
    }

    /// The origin that an added declaration gets.
    pub fn origin(&self, declaration: &Declaration) -> Origin {
        let mut origin = declaration.origin.clone();
        origin.added = true;
        let name = declaration.name.trim_end_matches("_fn");
        let name = name.trim_end_matches("_t");
        let has_known_suffix = self.0.keys().any(|known| has_suffix_of(known, name));
        let belongs = match &origin.home {
            Home::Core => {
                let is_named_so = name.starts_with("cl") || name.starts_with("CL");
                // A core function's name ends in two capitals at most, as in `clCreateProgramWithIL`.
                let capitals = name.bytes().rev().take_while(u8::is_ascii_uppercase);
                let is_vendors = has_known_suffix || capitals.count() > 2 && !name.contains('_');
                origin.version.is_some() && is_named_so && !is_vendors
            }
            Home::Extension(extension) => {
                let (is_own, known) = (has_suffix_of(extension, name), self.0.get(&**extension));
                // Older releases do not guard their beta extensions.
                origin.beta |= is_own && known == Some(&true);
                is_own || known.is_none() && !has_known_suffix
            }
            Home::NoExtension | Home::Foreign => true,
        };
        if !belongs {
            origin.home = Home::NoExtension;
        }
        origin
    }
}

/// `clCreateBufferNV` and `CL_MEM_PINNED_NV` have the suffix of `cl_nv_create_buffer`, and `clConv` does not.
fn has_suffix_of(extension: &str, name: &str) -> bool {
    let vendor = extension.split('_').nth(1).unwrap_or_default();
    let parts = name.split_at_checked(name.len().saturating_sub(vendor.len()));
    let (stem, end) = parts.unwrap_or_default();
    let is_word = stem.ends_with('_') || !stem.contains('_') && end.starts_with(char::is_uppercase);
    is_word && end.eq_ignore_ascii_case(vendor)
}

#[cfg(test)]
mod tests {
    use super::super::super::files::declarations;
    use super::*;

    const SNAPSHOT: &str = r#"
        const A: &CStr = c"cl_nv_stable";
        #[cfg(feature = "beta")]
        const B: &CStr = c"cl_khr_beta";
    "#;

    fn origin_of(name: &str, home: &Home, version: Option<&str>) -> Origin {
        let mut declaration = Declaration::new(name, Kind::Opaque, Origin::default());
        declaration.origin.home = home.clone();
        declaration.origin.version = version.map(str::to_owned);
        KnownExtensions::new(&declarations(SNAPSHOT)).origin(&declaration)
    }

    #[test]
    fn a_name_stays_only_under_its_vendors_extension() {
        for (name, extension, stays) in [
            ("clTurnNV", "cl_nv_stable", true),
            ("clTurnNV_fn", "cl_nv_stable", true),
            ("clTurnACME", "cl_nv_stable", false),
            ("clTurn", "cl_nv_stable", false),
            ("acmeTurn", "cl_acme_new", true),
            ("clTurnNV", "cl_acme_new", false),
            ("clTurnSVMNV", "cl_acme_new", false),
            ("clConv", "cl_nv_stable", false),
        ] {
            let home = Home::Extension(extension.to_owned());
            assert_eq!(
                origin_of(name, &home, None).home == home,
                stays,
                "{name} in {extension}"
            );
        }
    }

    #[test]
    fn only_a_beta_extensions_own_names_are_beta() {
        let home = Home::Extension("cl_khr_beta".to_owned());
        assert!(origin_of("CL_OLD_KHR", &home, None).beta);
        assert!(!origin_of("CL_NEW_NV", &home, None).beta);
    }

    #[test]
    fn the_core_takes_only_versioned_names_of_no_vendor() {
        let is_core = |name, version| origin_of(name, &Home::Core, version).home == Home::Core;
        assert!(is_core("clLoadIL", Some("3.2")) && is_core("CL_NEW_QUERY", Some("3.2")));
        assert!(!is_core("clLoad", None));
        assert!(!is_core("clLoadNV", Some("1.2")) && !is_core("clLoadACME", Some("1.2")));
    }
}
