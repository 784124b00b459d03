//! Decides whether an added name really belongs where it stands in its header.
//!
//! No header marks the end of an extension, so a vendor's addition often follows one that it has
//! nothing to do with. The vendor's suffix in the name tells them apart.

use super::super::model::{Declaration, Home, Kind, Literal, Origin};
use std::collections::HashMap;

/// As in `clCreateProgramWithIL`. More capitals than these are a vendor's suffix.
const MAX_CAPITALS_ENDING_A_CORE_FUNCTION: usize = 2;

/// The snapshot's extensions.
pub struct KnownExtensions<'a> {
    is_beta_by_name: HashMap<&'a str, bool>,
}

impl<'a> KnownExtensions<'a> {
    /// The snapshot has each extension's name as a string constant, and no other strings.
    pub fn new(snapshot: &'a [Declaration]) -> Self {
        let mut is_beta_by_name = HashMap::new();
        for declaration in snapshot {
            if let Kind::Constant(constant) = &declaration.kind
                && let Literal::Text(name) = &constant.value
                && let Ok(name) = str::from_utf8(name)
            {
                is_beta_by_name.insert(name, declaration.origin.beta);
            }
        }
        Self { is_beta_by_name }
    }

    /// The origin that an added declaration gets.
    pub fn origin(&self, declaration: &Declaration) -> Origin {
        // `clFoo_fn` and `clFoo_t` go where `clFoo` does.
        let name = declaration
            .name
            .trim_end_matches("_fn")
            .trim_end_matches("_t");
        let mut origin = declaration.origin.clone();
        origin.added = true;
        // Older releases do not guard their beta extensions.
        if let Some(extension) = origin.extension()
            && self.is_beta(extension)
            && has_suffix_of(extension, name)
        {
            origin.beta = true;
        }
        let belongs = match &origin.home {
            Home::Core => origin.version.is_some() && self.fits_the_core(name),
            Home::Extension(extension) => self.fits_extension(extension, name),
            Home::NoExtension | Home::Foreign => true,
        };
        if !belongs {
            origin.home = Home::NoExtension;
        }
        origin
    }

    fn is_beta(&self, extension: &str) -> bool {
        self.is_beta_by_name.get(extension) == Some(&true)
    }

    fn fits_the_core(&self, name: &str) -> bool {
        let has_prefix = name.starts_with("cl") || name.starts_with("CL");
        has_prefix && !self.has_known_suffix(name) && !ends_like_a_vendors_function(name)
    }

    fn fits_extension(&self, extension: &str, name: &str) -> bool {
        if has_suffix_of(extension, name) {
            return true;
        }
        // A new extension may name its items freely, as long as they are not another vendor's.
        let is_new = !self.is_beta_by_name.contains_key(extension);
        is_new && !self.has_known_suffix(name)
    }

    fn has_known_suffix(&self, name: &str) -> bool {
        self.is_beta_by_name
            .keys()
            .any(|extension| has_suffix_of(extension, name))
    }
}

/// This also finds the functions of a vendor that the snapshot does not know.
fn ends_like_a_vendors_function(name: &str) -> bool {
    let is_camel_case = !name.contains('_');
    let capitals = name.bytes().rev().take_while(u8::is_ascii_uppercase);
    is_camel_case && capitals.count() > MAX_CAPITALS_ENDING_A_CORE_FUNCTION
}

/// `clCreateBufferNV` and `CL_MEM_PINNED_NV` have the suffix of `cl_nv_create_buffer`, and `clConv` does not.
fn has_suffix_of(extension: &str, name: &str) -> bool {
    let vendor = extension.split('_').nth(1).unwrap_or_default();
    let start = name.len().saturating_sub(vendor.len());
    let (stem, suffix) = name.split_at_checked(start).unwrap_or_default();
    let starts_a_word = if stem.contains('_') {
        stem.ends_with('_')
    } else {
        suffix.starts_with(char::is_uppercase)
    };
    starts_a_word && suffix.eq_ignore_ascii_case(vendor)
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

    /// `SNAPSHOT` has an extension of KHR's and none of AMD's, so only its capitals give `clLoadAMD` away.
    #[test]
    fn a_function_that_ends_in_three_capitals_is_not_core() {
        for name in ["clLoadKHR", "clLoadAMD", "clLoadAMD_fn", "clLoadAMD_t"] {
            let origin = origin_of(name, &Home::Core, Some("3.2"));
            assert_eq!(origin.home, Home::NoExtension, "{name}");
        }
    }
}
