//! Decides whether an added name really belongs where it stands in its header.
//!
//! No header marks the end of an extension, so a vendor's addition often follows one that it has
//! nothing to do with. The vendor's suffix in the name tells them apart.

use super::super::model::{Declaration, Home, Kind, Origin, Value};

pub struct Filing<'a> {
    /// The snapshot's extensions, and whether each is beta.
    extensions: Vec<(&'a [u8], bool)>,
    /// As in `NV` and `KHR`.
    suffixes: Vec<String>,
}

impl<'a> Filing<'a> {
    pub fn new(snapshot: &'a [Declaration]) -> Self {
        let (mut extensions, mut suffixes) = (Vec::new(), Vec::new());
        for declaration in snapshot {
            if let Kind::Constant(constant) = &declaration.kind
                && let Value::Text(name) = &constant.value
            {
                extensions.push((name.as_slice(), declaration.origin.beta));
                suffixes.push(vendor(&String::from_utf8_lossy(name)));
            }
        }
        Self {
            extensions,
            suffixes,
        }
    }

    /// The origin that an added declaration gets.
    pub fn origin(&self, declaration: &Declaration) -> Origin {
        let mut origin = declaration.origin.clone();
        origin.added = true;
        let name = declaration
            .name
            .trim_end_matches("_fn")
            .trim_end_matches("_t");
        let suffix = suffix(name);
        let belongs = match &origin.home {
            Home::Core => {
                let is_named_so = name.starts_with("cl") || name.starts_with("CL");
                origin.version.is_some() && is_named_so && !self.is_vendors(name)
            }
            Home::Extension(extension) => {
                let is_own = name.to_ascii_uppercase().ends_with(&vendor(extension));
                let known = self
                    .extensions
                    .iter()
                    .find(|row| row.0 == extension.as_bytes());
                // Older releases do not guard their beta extensions.
                origin.beta |= is_own && matches!(known, Some((_, true)));
                is_own || known.is_none() && !self.suffixes.contains(&suffix)
            }
            Home::Unfiled | Home::Foreign => true,
        };
        if !belongs {
            origin.home = Home::Unfiled;
        }
        origin
    }

    /// A core function's name ends in two capitals at most, as in `clCreateProgramWithIL`.
    fn is_vendors(&self, name: &str) -> bool {
        let suffix = suffix(name);
        self.suffixes.contains(&suffix) || suffix.len() > 2 && !name.contains('_')
    }
}

/// `NV` for `cl_nv_create_buffer`.
fn vendor(extension: &str) -> String {
    let vendor = extension.split('_').nth(1);
    vendor.unwrap_or_default().to_ascii_uppercase()
}

/// `NV` for `clCreateBufferNV`, `CL_MEM_PINNED_NV` and `cl_kernel_attribute_nv`.
fn suffix(name: &str) -> String {
    match name.rsplit_once('_') {
        Some((_, last_word)) => last_word.to_ascii_uppercase(),
        None => name[name
            .trim_end_matches(|c: char| c.is_ascii_uppercase())
            .len()..]
            .to_owned(),
    }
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

    fn filed(name: &str, home: &Home, version: Option<&str>) -> Origin {
        let mut declaration = Declaration::new(name, Kind::Opaque, Origin::default());
        declaration.origin.home = home.clone();
        declaration.origin.version = version.map(str::to_owned);
        Filing::new(&declarations(SNAPSHOT)).origin(&declaration)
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
        ] {
            let home = Home::Extension(extension.to_owned());
            assert_eq!(
                filed(name, &home, None).home == home,
                stays,
                "{name} in {extension}"
            );
        }
    }

    #[test]
    fn only_a_beta_extensions_own_names_are_beta() {
        let home = Home::Extension("cl_khr_beta".to_owned());
        assert!(filed("CL_OLD_KHR", &home, None).beta);
        assert!(!filed("CL_NEW_NV", &home, None).beta);
    }

    #[test]
    fn the_core_takes_only_versioned_names_of_no_vendor() {
        let is_core = |name, version| filed(name, &Home::Core, version).home == Home::Core;
        assert!(is_core("clLoadIL", Some("3.2")) && is_core("CL_NEW_QUERY", Some("3.2")));
        assert!(!is_core("clLoad", None));
        assert!(!is_core("clLoadNV", Some("1.2")) && !is_core("clLoadACME", Some("1.2")));
    }
}
