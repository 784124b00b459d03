//! The tests that read the crate's source. It is the same for every target, so only the host runs them.

mod enum_rows;
mod query_types;
mod snapshot_docs;

const QUERY_ROWS: &str = concat!(
    include_str!("../../../src/enums/queries/beta.rs"),
    include_str!("../../../src/enums/queries/device.rs"),
    include_str!("../../../src/enums/queries/extension.rs"),
    include_str!("../../../src/enums/queries/object.rs"),
);

const VALUE_ROWS: &str = concat!(
    include_str!("../../../src/enums/extension_values.rs"),
    include_str!("../../../src/enums/values.rs"),
);
