//! The conventions and the documentation of the snapshot's items.

use support::snapshot;

#[test]
fn the_snapshot_keeps_the_conventions() {
    use snapshot::{CONSTANTS, EXTENSIONS, FUNCTION_TYPES, FUNCTIONS, TYPES};
    let text = [TYPES, FUNCTION_TYPES, CONSTANTS, FUNCTIONS, EXTENSIONS].concat();
    assert!(!text.contains("bindgen"));
    assert_eq!(
        text.matches("extern \"").count(),
        text.matches("Option<unsafe extern \"system\" fn").count()
    );

    let core = snapshot::functions(FUNCTIONS);
    assert_eq!(core.len(), 115);
    for (name, doc) in core.into_iter().chain(snapshot::functions(EXTENSIONS)) {
        assert!(
            doc.contains("/// OpenCL ") || doc.contains("/// `cl_"),
            "{name}"
        );
        assert!(doc.contains("[Khronos reference](https://"), "{name}");
    }
}

#[test]
fn a_type_lists_each_of_its_constants() {
    let mut constants = snapshot::constants();
    // These types are not declared by the headers, and so have no list.
    constants.retain(|constant| !["&CStr", "size_t", "intptr_t"].contains(&constant.rust_type));
    for constant in constants {
        let (name, rust_type) = (constant.name, constant.rust_type);
        let (_, after_link) = (snapshot::TYPES.split_once(&format!("- [`{name}`]"))).expect(name);
        let (_, next_type) = after_link.split_once("pub type ").unwrap();
        assert!(next_type.starts_with(&format!("{rust_type} =")), "{name}");
    }
}
