//! The tests that read the crate's source. It is the same for every target, so only the host runs them.

mod enum_rows;
mod query_types;
mod snapshot_docs;

use std::collections::BTreeMap;

/// Where two rows have one constant, the later counts. So `clGetImageInfo`'s rows follow Qualcomm's.
const QUERY_ROWS: &str = concat!(
    include_str!("../../../src/enums/queries/qcom.rs"),
    include_str!("../../../src/enums/queries/beta.rs"),
    include_str!("../../../src/enums/queries/device.rs"),
    include_str!("../../../src/enums/queries/extension.rs"),
    include_str!("../../../src/enums/queries/object.rs"),
);

const VALUE_ROWS: &str = concat!(
    include_str!("../../../src/enums/extension_values.rs"),
    include_str!("../../../src/enums/values.rs"),
);

/// The rows and aliases in the source of some enums, each under the constant that follows its `=`.
fn rows_by_constant(source: &str) -> BTreeMap<&str, &str> {
    let rows = source.lines().filter_map(|line| {
        let (constant, _) = line.split_once(" = ")?.1.split_once(' ')?;
        Some((constant, line))
    });
    rows.collect()
}
